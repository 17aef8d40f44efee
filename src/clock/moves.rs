//! Where a game's time went, move by move.

use super::{BySide, Command, Game, Side};
use crate::time::{Rules, Span, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub side: Side,
    /// The side's counter after it.
    pub number: u32,
    /// All that the side's clock ran for it, delay included.
    pub spent: Span,
    /// The time behind the digits just after the press.
    pub left: Span,
}

/// The moves that a game's steps completed, in order.
pub(crate) fn moves(steps: &[Step<Game>]) -> Vec<Move> {
    let mut used = BySide::<Span>::default();
    let presses = steps.iter().filter(|step| matches!(step.command, Command::Press | Command::Button(_)));
    presses
        .filter_map(|step| {
            let (side, mut after) = (step.before.active()?, step.before.clone());
            after.apply(&step.command, &mut Vec::new()).ok()?;
            let reading = after.reading(side);
            let spent = reading.used - std::mem::replace(&mut used[side], reading.used);
            Some(Move { side, number: reading.moves, spent, left: reading.time })
        })
        .collect()
}

/// One side's moves, summed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Totals {
    pub moves: usize,
    pub spent: Span,
    pub average: Span,
    /// The first of them, if several are as long.
    pub longest: Move,
}

impl Totals {
    /// `None` if the side made no move.
    pub fn of(side: Side, moves: &[Move]) -> Option<Self> {
        let own = || moves.iter().filter(|made| made.side == side);
        let longest = *own().rev().max_by_key(|made| made.spent)?;
        let (moves, spent) = (own().count(), own().map(|made| made.spent).sum::<Span>());
        Some(Self { moves, spent, average: spent.divided_by(moves.try_into().ok()?), longest })
    }
}
