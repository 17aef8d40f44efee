//! Corrections that the arbiter has entered but not yet applied.

use std::mem::discriminant;

use crate::clock::{Command, Correction, Game, Refusal, Side};
use crate::keeper::{Keeper, Step};
use crate::time::{Moment, Rules, Span};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Draft {
    /// How many steps to take back first.
    pub back: usize,
    pub corrections: Vec<Correction>,
    /// The side being penalised for an illegal move.
    pub offender: Option<Side>,
}

impl Draft {
    pub fn going_back(back: usize) -> Self {
        Self { back, ..Self::default() }
    }

    /// Takes back the offender's press, if it is the last one, and gives the opponent `award`.
    pub fn illegal_move(keeper: &Keeper<Game>, offender: Side, award: Span) -> Self {
        let is_press = |step: &Step<Game>| !matches!(step.command, Command::Correct(_));
        let last_press = keeper.steps().iter().rev().enumerate().find(|(_, step)| is_press(step));
        let back = last_press
            .filter(|(_, step)| step.before.active() == Some(offender))
            .map_or(0, |(later, _)| later + 1);
        Self {
            back,
            corrections: vec![Correction::AddTime(offender.other(), award)],
            offender: Some(offender),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.back == 0 && self.corrections.is_empty()
    }

    /// Adds a correction. Setting the same thing again straight away replaces it.
    pub fn set(&mut self, correction: Correction) {
        let side_set = |correction: &Correction| match *correction {
            Correction::SetTime(side, _) | Correction::SetMoves(side, _) => Some(side),
            _ => None,
        };
        self.corrections.pop_if(|last| {
            discriminant(last) == discriminant(&correction) && side_set(last) == side_set(&correction)
        });
        self.corrections.push(correction);
    }

    /// The game after going back, before the corrections.
    pub fn base(&self, keeper: &Keeper<Game>, now: Moment) -> Game {
        keeper.undone(now, self.back).unwrap_or_else(|| keeper.at(now))
    }

    /// The game as applying this would leave it, or why it cannot be applied.
    pub fn outcome(&self, keeper: &Keeper<Game>, now: Moment) -> Result<Game, Refusal> {
        let mut game = self.base(keeper, now);
        if !self.corrections.is_empty() {
            game.apply(&Command::Correct(self.corrections.clone()), &mut Vec::new())?;
        }
        Ok(game)
    }

    /// The time that the latest correction sets `side` to, even if it is refused.
    pub fn last_time(&self, side: Side) -> Option<Span> {
        match *self.corrections.last()? {
            Correction::SetTime(of, time) if of == side => Some(time),
            _ => None,
        }
    }

    /// The move counter that the arbiter has entered for `side`, even if it is refused.
    pub fn moves(&self, side: Side) -> Option<u32> {
        self.corrections.iter().rev().find_map(|correction| match *correction {
            Correction::SetMoves(of, moves) if of == side => Some(moves),
            _ => None,
        })
    }
}
