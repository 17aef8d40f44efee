//! Corrections that the arbiter has entered but not yet applied.

use crate::clock::{BySide, Command, Correction, Game, Refusal, Side};
use crate::keeper::Keeper;
use crate::time::{Moment, Rules, Span, Step};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Draft {
    /// How many steps to take back first.
    pub back: usize,
    /// Corrections that going back for an illegal move would otherwise lose.
    kept: Vec<Correction>,
    /// Who made an illegal move, and what the opponent gets.
    pub illegal: Option<(Side, Span)>,
    pub moves: BySide<Option<u32>>,
    /// These come last, so a time that the arbiter has set stands whatever the counter does.
    pub times: BySide<Option<Span>>,
    pub on_move: Option<Side>,
}

impl Draft {
    pub fn going_back(back: usize) -> Self {
        Self { back, ..Self::default() }
    }

    /// Takes back the offender's press, if it is the last one, and pays the opponent. `None` withdraws that.
    pub fn set_illegal(&mut self, keeper: &Keeper<Game>, illegal: Option<(Side, Span)>) {
        let withdrawn = self.illegal.map(|(offender, award)| (offender, -award));
        for (offender, award) in withdrawn.into_iter().chain(illegal) {
            self.times[offender.other()] = self.times[offender.other()].map(|time| time + award);
        }
        let corrections_in = |step: &Step<Game>| {
            if let Command::Correct(list) = &step.command { Some(list.clone()) } else { None }
        };
        let since: Vec<_> = keeper.steps().iter().rev().map_while(corrections_in).collect();
        let last_mover = keeper
            .steps()
            .iter()
            .nth_back(since.len())
            .filter(|step| !matches!(step.command, Command::Charge(_)))
            .and_then(|press| press.before.active());
        (self.back, self.kept) = match illegal {
            Some((offender, _)) if last_mover == Some(offender) => {
                (since.len() + 1, since.into_iter().rev().flatten().collect())
            }
            _ => (0, Vec::new()),
        };
        self.illegal = illegal;
    }

    pub fn is_empty(&self) -> bool {
        self.back == 0 && self.corrections().is_empty()
    }

    pub fn corrections(&self) -> Vec<Correction> {
        let moves = Side::BOTH.map(|side| self.moves[side].map(|moves| Correction::SetMoves(side, moves)));
        let times = Side::BOTH.map(|side| self.times[side].map(|time| Correction::SetTime(side, time)));
        let award = self.illegal.map(|(offender, award)| Correction::AddTime(offender.other(), award));
        let entered =
            moves.into_iter().chain([award]).chain(times).chain([self.on_move.map(Correction::OnMove)]);
        self.kept.iter().copied().chain(entered.flatten()).collect()
    }

    /// The game after going back, before the corrections.
    pub fn base(&self, keeper: &Keeper<Game>, now: Moment) -> Game {
        keeper.undone(now, self.back).unwrap_or_else(|| keeper.at(now))
    }

    /// The game as applying this would leave it, or why it cannot be applied.
    pub fn outcome(&self, keeper: &Keeper<Game>, now: Moment) -> Result<Game, Refusal> {
        let (mut game, corrections) = (self.base(keeper, now), self.corrections());
        if !corrections.is_empty() {
            game.apply(&Command::Correct(corrections), &mut Vec::new())?;
        }
        Ok(game)
    }
}
