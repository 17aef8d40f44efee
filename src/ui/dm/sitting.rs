//! A campaign being played, with its notices and its sounds.

use crate::dm::{Campaign, CampaignCommand, Fault, LogEntry, LogEvent};
use crate::sound::{SoundPlan, Voice};
use crate::store::{CampaignNotes, Journal};
use crate::time::{Moment, Span, Timed};
use crate::ui::session::Session;
use crate::ui::settings::Settings;

/// A flow has no end, so the speaker is told this far ahead, and again halfway there.
const LOOK_AHEAD: Span = Span::secs(20);
/// Of sounds closer together than this, only the most pressing is played.
const APART: Span = Span::millis(400);

pub(super) struct Sitting {
    pub session: Session<Campaign>,
    /// The places in the log of what the DM has not yet acknowledged.
    notices: Vec<usize>,
    /// How much of the log has been looked through for those.
    noticed: usize,
    replan_at: Option<Moment>,
}

impl Sitting {
    pub fn new(journal: Journal<Campaign>) -> Self {
        let noticed = journal.record().seen();
        Self { session: Session::new(journal), notices: Vec::new(), noticed, replan_at: None }
    }

    pub fn notes(&self) -> &CampaignNotes {
        &self.session.record().notes
    }

    pub fn campaign(&self, now: Moment) -> Campaign {
        self.session.keeper().at(now)
    }

    pub fn log(&self) -> &[Timed<LogEntry>] {
        self.session.keeper().log()
    }

    pub fn can_undo(&self) -> bool {
        !self.session.keeper().steps().is_empty()
    }

    pub fn command(&mut self, now: Moment, command: CampaignCommand) -> Result<(), Fault> {
        self.session.command(now, command)?;
        self.tick(now);
        Ok(())
    }

    pub fn undo(&mut self, now: Moment) -> bool {
        self.tick(now);
        let Some(step) = self.session.keeper().steps().last() else { return false };
        let (kept, log) = (step.logged, self.session.keeper().log());
        let unseen: Vec<_> = self
            .notices
            .extract_if(.., |index| *index >= kept)
            .map(|index| log[index].what.what.clone())
            .collect();
        self.session.undo(now, 1);
        // Timers on real time are logged again. Those that the DM has seen need no second notice.
        let log = self.session.keeper().log();
        self.notices.extend((kept..log.len()).filter(|&index| unseen.contains(&log[index].what.what)));
        self.noticed = log.len();
        true
    }

    /// Logs what time has done, and picks out what the DM must not miss.
    pub fn tick(&mut self, now: Moment) {
        self.session.tick(now);
        let log = self.session.keeper().log();
        for index in std::mem::replace(&mut self.noticed, log.len())..log.len() {
            let what = &log[index].what.what;
            if matches!(what, LogEvent::TimerEnded { .. } | LogEvent::RestDue) {
                // Two torches are two notices, but a repeating timer is one however often it ends.
                let once = !matches!(what, LogEvent::TimerEnded { repeats: false, .. });
                self.notices.retain(|&earlier| !(once && log[earlier].what.what == *what));
                self.notices.push(index);
            }
        }
    }

    /// Newest first.
    pub fn notices(&self) -> impl ExactSizeIterator<Item = &LogEntry> {
        self.notices.iter().rev().map(|&index| &self.log()[index].what)
    }

    pub fn clear_notices(&mut self, now: Moment) {
        if !std::mem::take(&mut self.notices).is_empty() {
            self.session.mark_seen(now);
        }
    }

    pub fn replan_at(&self) -> Option<Moment> {
        self.replan_at
    }

    pub fn take_plan(&mut self, now: Moment, sound: bool, settings: &Settings) -> Option<SoundPlan> {
        if self.replan_at.is_some_and(|at| at <= now) {
            self.tick(now);
            self.session.mark_changed(now);
        }
        let mut planned = self.session.take_sounds(LOOK_AHEAD, settings)?;
        self.replan_at = self.campaign(now).next_change().map(|_| now + LOOK_AHEAD.divided_by(2));
        for next in std::mem::take(&mut planned.sounds) {
            match planned.sounds.last_mut().filter(|last| next.at - last.at < APART) {
                Some(last) if next.what.0 > last.what.0 => *last = next,
                Some(_) => {}
                None => planned.sounds.push(next),
            }
        }
        Some(planned.plan(Voice::Campaign, sound, self.replan_at.is_some()))
    }
}
