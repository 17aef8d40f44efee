//! The arbiter's corrections.

use super::command::{MAX_MOVE_COUNTER, MAX_TIME};
use super::require::require;
use super::{Correction, Game, Method, Refusal, Side};
use crate::time::Span;

impl Game {
    pub(super) fn correct(&mut self, corrections: &[Correction]) -> Result<(), Refusal> {
        require(!corrections.is_empty(), Refusal::NotNow)?;
        self.stop();
        let before = self.clone();
        for side in Side::BOTH {
            // A side that ran on at zero is corrected from the zero that it shows.
            self.set_time(side, before.reading(side).time);
        }
        for &correction in corrections {
            self.make_correction(correction)?;
        }
        for side in Side::BOTH {
            self.accept_time(side, &before)?;
        }
        if let Some(first) = self.first_out {
            // If the first flag has been lifted, the other side's may take its place.
            self.first_out = [first, first.other()].into_iter().find(|&side| self.dials[side].out);
        }
        if !self.must_freeze() {
            self.frozen_at = None;
        }
        Ok(())
    }

    fn shown(&self, side: Side) -> Span {
        self.dials[side].shown(self.now, &self.terms.controls[side])
    }

    fn set_time(&mut self, side: Side, time: Span) {
        self.dials[side].set_shown(self.now, &self.terms.controls[side], time);
    }

    fn make_correction(&mut self, correction: Correction) -> Result<(), Refusal> {
        match correction {
            Correction::AddTime(side, span) => self.set_time(side, self.shown(side) + span),
            Correction::SetTime(side, time) => self.set_time(side, time),
            Correction::SetMoves(side, moves) => {
                require(moves <= MAX_MOVE_COUNTER, Refusal::CounterRange)?;
                let (dial, control) = (&mut self.dials[side], &self.terms.controls[side]);
                let bonus = dial.bonus(control);
                dial.moves = moves;
                dial.enter_stage(control, control.stage_by_count(moves).unwrap_or(dial.stage));
                if dial.bonus(control) != bonus && !dial.out {
                    dial.renew_delay(self.now, control);
                }
            }
            Correction::OnMove(side) => {
                let (dial, control) = (&mut self.dials[side.other()], &self.terms.controls[side.other()]);
                if self.active == Some(side.other()) && !dial.out {
                    dial.renew_delay(self.now, control);
                }
                self.active = Some(side);
            }
        }
        Ok(())
    }

    /// Checks a side's corrected time, and lifts its flag if it is above zero again.
    fn accept_time(&mut self, side: Side, before: &Self) -> Result<(), Refusal> {
        let shown = self.shown(side);
        let was = before.reading(side).time;
        require(shown == was || shown.abs() <= MAX_TIME, Refusal::TimeRange)?;
        let past_limit = self.at_limit(side) && shown != was;
        let (dial, control) = (&mut self.dials[side], &self.terms.controls[side]);
        if control.counts_up() {
            return require(shown >= Span::ZERO, Refusal::TimeRange);
        }
        if !dial.out {
            let has_time = shown >= Span::ZERO && dial.left(self.now) > Span::ZERO;
            dial.fit_delay(self.now);
            return require(has_time || shown == was, Refusal::OutOfTime(side));
        }
        if shown <= Span::ZERO {
            let can_show = shown == Span::ZERO || self.terms.penalty().is_some();
            return require(can_show && !past_limit, Refusal::OutOfTime(side));
        }
        self.lift_flag(side, shown);
        Ok(())
    }

    /// Brings a side that was out back into the game, with `shown` on its clock.
    fn lift_flag(&mut self, side: Side, shown: Span) {
        let (dial, control) = (&mut self.dials[side], &self.terms.controls[side]);
        dial.out = false;
        // A stage passed while out gave no time, and must not give it unseen at the next press.
        dial.stage = control.stage_by_count(dial.moves).unwrap_or(dial.stage);
        if matches!(control.method(), Method::ByoYomi { .. }) {
            // The side gets back the period in which its flag fell.
            dial.periods_or_stones = dial.periods_or_stones.max(1);
        }
        if self.active != Some(side) {
            dial.renew_delay(self.now, control);
            dial.set_shown(self.now, control, shown);
            dial.fit_delay(self.now);
        }
    }
}
