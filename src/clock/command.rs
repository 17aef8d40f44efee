//! What can be done to a game, and why a game may refuse it.
//!
//! Journals hold these commands by name, so each keeps its spelling and its meaning for ever.

use serde::{Deserialize, Serialize};

use super::Side;
use crate::time::Span;

pub(crate) const MAX_MOVE_COUNTER: u32 = 9999;
pub(super) const MAX_TIME: Span = Span::hours(999);

/// What a player or an arbiter can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// A key that belongs to neither side: starts the game, or completes the move.
    Press,
    /// This side's own button: starts the opponent's clock.
    Button(Side),
    /// Stops the running clock.
    Pause,
    /// Restarts the side on move, with the delay that it had left.
    Resume,
    /// Corrections made in order, as one step. Only their outcome is checked.
    Correct(Vec<Correction>),
    /// While paused: the side on move is charged this much, as if its clock had run.
    Charge(Span),
}

/// One change by the arbiter. Times are those behind the digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Correction {
    /// Gives time, or takes it if negative.
    AddTime(Side, Span),
    /// Sets the time.
    SetTime(Side, Span),
    /// Crossing a stage boundary gives or takes that stage's time, but no increments.
    SetMoves(Side, u32),
    /// Puts this side on move without counting a move for the other.
    OnMove(Side),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The command does not apply in this phase, or to this side.
    #[error("that does not apply at this moment")]
    NotNow,
    /// A correction would leave this side no time.
    #[error("that would put a side out of time")]
    OutOfTime(Side),
    /// A time is negative or too long.
    #[error("a clock holds from 0 to 999 hours")]
    TimeRange,
    /// A move counter is too high.
    #[error("a move counter goes up to {MAX_MOVE_COUNTER}")]
    CounterRange,
}
