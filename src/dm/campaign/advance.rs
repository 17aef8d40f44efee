//! Taking a step in game time, and going on with one that an encounter cut short.

use super::error::CampaignError;
use super::log::{LogEntry, LogEvent};
use super::logged_action::LoggedAction;
use super::passage::CheckPolicy;
use super::state::{Campaign, StepGoal};
use crate::dm::ensure::ensure;
use crate::dm::world::{Length, TimeStep};
use crate::time::Timed;

impl Campaign {
    pub(super) fn advance(
        &mut self,
        step: TimeStep,
        happened: &mut Vec<Timed<LogEntry>>,
    ) -> Result<(), CampaignError> {
        let span = self.world.check_step(step, self.level)?;
        let end = self.time + span;
        ensure!(end <= self.end_of_time(), CampaignError::PastEndOfTime);
        let is_long = span > self.world.turn_at(self.level);
        if step.rests {
            self.log(happened, LoggedAction::Rested(step.length, self.world.units).into());
        } else if is_long {
            self.log(happened, LoggedAction::Advanced(step.length, self.world.units).into());
        }
        if step.skips_checks && self.next_check().is_some_and(|mark| mark <= end) {
            self.log(happened, LogEvent::ChecksSkipped);
        }
        let checks = match (step.skips_checks, is_long) {
            (true, _) => CheckPolicy::Skip,
            (false, true) => CheckPolicy::StopAtEncounter,
            (false, false) => CheckPolicy::Roll,
        };

        // A party that is resting is not reminded to rest.
        let rested_before = self.rested_at;
        if step.rests {
            self.rested_at = end;
        }
        self.skip_to(end, checks, happened);

        let was_cut_short = self.time < end;
        if was_cut_short {
            // A fight's step can be cut short too, and must not replace the goal of the step that led to it.
            if self.goal.is_none_or(|goal| goal.time <= end) {
                self.goal = Some(StepGoal { time: end, rests: step.rests });
            }
            // A party that is disturbed has not rested.
            self.rested_at = rested_before;
            if step.rests && self.rest_due_at().is_some_and(|due| due <= self.time) {
                self.log(happened, LogEvent::RestDue);
            }
        }
        self.drop_reached_goal();
        Ok(())
    }

    pub(super) fn continue_step(&mut self, happened: &mut Vec<Timed<LogEntry>>) -> Result<(), CampaignError> {
        let goal = self.goal.take().ok_or(CampaignError::NothingToContinue)?;
        let length = Length::game(goal.time - self.time);
        self.advance(TimeStep { length, skips_checks: false, rests: goal.rests }, happened)
    }
}
