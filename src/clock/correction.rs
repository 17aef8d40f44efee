//! The arbiter's corrections.

use serde::{Deserialize, Serialize};

use super::control::require;
use super::{Game, Method, Refusal, Side};
use crate::time::Span;

pub(crate) const MAX_MOVE_COUNTER: u32 = 9999;
pub(super) const MAX_TIME: Span = Span::hours(999);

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
            self.edit(correction)?;
        }
        for side in Side::BOTH {
            self.accept_time(side, &before)?;
        }
        let still_out = |side: &Side| self.dials[*side].out;
        self.first_out = self.first_out.and_then(|first| [first, first.other()].into_iter().find(still_out));
        self.frozen_at = self.frozen_at.filter(|_| self.must_freeze());
        Ok(())
    }

    fn shown(&self, side: Side) -> Span {
        self.dials[side].shown(self.now, &self.terms.controls[side])
    }

    fn set_time(&mut self, side: Side, time: Span) {
        self.dials[side].set_shown(self.now, &self.terms.controls[side], time);
    }

    fn edit(&mut self, correction: Correction) -> Result<(), Refusal> {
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
        let (shown, was) = (self.shown(side), before.reading(side).time);
        require(shown == was || shown.abs() <= MAX_TIME, Refusal::TimeRange)?;
        let past_limit = self.at_limit(side) && shown != was;
        let (dial, control) = (&mut self.dials[side], &self.terms.controls[side]);
        if *control.method() == Method::CountUp {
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
        dial.out = false;
        // A stage passed while out gave no time, and must not give it unseen at the next press.
        dial.stage = control.stage_by_count(dial.moves).unwrap_or(dial.stage);
        dial.reserve = dial.reserve.max(matches!(control.method(), Method::ByoYomi { .. }).into());
        if self.active != Some(side) {
            dial.renew_delay(self.now, control);
            dial.set_shown(self.now, control, shown);
            dial.fit_delay(self.now);
        }
        Ok(())
    }
}
