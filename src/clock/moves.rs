//! Where a game's time went, move by move.

use super::{BySide, Command, Game, Reading, Side};
use crate::time::{Rules, Span, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub side: Side,
    /// The side's move counter after this move.
    pub number: u32,
    /// All that the side's clock ran for this move, delay included.
    pub spent: Span,
    /// The time behind the digits just after the press.
    pub left: Span,
}

/// The moves that a game's steps completed, in order.
pub(crate) fn moves(steps: &[Step<Game>]) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut used_before = BySide::<Span>::default();
    for step in steps {
        if let Some((side, reading)) = reading_after_move(step) {
            let spent = reading.used - used_before[side];
            used_before[side] = reading.used;
            moves.push(Move { side, number: reading.moves, spent, left: reading.time });
        }
    }
    moves
}

/// If the step completed a move: the side that made it, and that side's clock just after the press.
fn reading_after_move(step: &Step<Game>) -> Option<(Side, Reading)> {
    if !matches!(step.command, Command::Press | Command::Button(_)) {
        return None;
    }
    let side = step.before.active()?;
    let mut after = step.before.clone();
    after.apply(&step.command, &mut Vec::new()).ok()?;
    Some((side, after.reading(side)))
}

/// One side's moves, summed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Totals {
    pub moves: usize,
    pub spent: Span,
    pub average: Span,
    /// The longest move; the first, if several are as long.
    pub longest: Move,
}

impl Totals {
    /// `None` if the side made no move.
    pub fn of(side: Side, moves: &[Move]) -> Option<Self> {
        let own = || moves.iter().filter(|made| made.side == side);
        let longest = *own().rev().max_by_key(|made| made.spent)?;
        let moves = own().count();
        let spent: Span = own().map(|made| made.spent).sum();
        Some(Self { moves, spent, average: spent.divided_by(moves.try_into().ok()?), longest })
    }
}
