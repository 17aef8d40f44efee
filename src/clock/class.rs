//! FIDE's classes of game: blitz, rapid and standard.

use super::Control;
use crate::time::Span;

/// A control is classed by the time that it gives for this many moves.
const MOVES: u32 = 60;

/// FIDE's classes of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Class {
    Blitz,
    Rapid,
    Standard,
}

impl Class {
    pub fn name(self) -> &'static str {
        match self {
            Self::Blitz => "blitz",
            Self::Rapid => "rapid",
            Self::Standard => "standard",
        }
    }

    /// What the opponent is given for an illegal move.
    pub fn illegal_move_award(self) -> Span {
        Span::mins(if self == Self::Standard { 2 } else { 1 })
    }
}

impl Control {
    /// The FIDE class. Methods that FIDE does not use have none.
    pub(crate) fn class(&self) -> Option<Class> {
        let last_stage = self.stages().len().checked_sub(1)?;
        let stage_reached = self.stage_by_count(MOVES - 1).unwrap_or(last_stage);
        let bonus_after = |made| {
            let stage = self.stage(self.stage_by_count(made).unwrap_or(0))?;
            Some(stage.bonus.span())
        };
        let time = self.time_through(stage_reached) + (0..MOVES).filter_map(bonus_after).sum();
        Some(if time <= Span::mins(10) {
            Class::Blitz
        } else if time < Span::HOUR {
            Class::Rapid
        } else {
            Class::Standard
        })
    }
}
