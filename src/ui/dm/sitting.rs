//! A campaign being played, with its notices and its sounds.

use crate::dm::{Campaign, Command, Entry, Fault, Flow, Logged};
use crate::keeper::Keeper;
use crate::sound::{Plan, Sound};
use crate::time::{Moment, Span, Timed};

/// A flow has no end, so the speaker is told this far ahead, and again halfway there.
const LOOK_AHEAD: Span = Span::secs(20);
/// Of sounds closer together than this, only the most pressing is played.
const APART: Span = Span::millis(400);

pub(super) struct Sitting {
    keeper: Keeper<Campaign>,
    /// The places in the log of what the DM has not yet acknowledged.
    notices: Vec<usize>,
    /// How much of the log has been looked through for those.
    noticed: usize,
    last_flow: Option<Flow>,
    unsounded: Vec<Timed<Entry>>,
    changed: bool,
    replan_at: Option<Moment>,
}

impl Sitting {
    pub fn new(campaign: Campaign) -> Self {
        Self {
            keeper: Keeper::new(campaign),
            notices: Vec::new(),
            noticed: 0,
            last_flow: None,
            unsounded: Vec::new(),
            changed: true,
            replan_at: None,
        }
    }

    pub fn campaign(&self, now: Moment) -> Campaign {
        self.keeper.at(now)
    }

    pub fn log(&self) -> &[Timed<Entry>] {
        self.keeper.log()
    }

    pub fn can_undo(&self) -> bool {
        !self.keeper.steps().is_empty()
    }

    pub fn command(&mut self, now: Moment, command: Command) -> Result<(), Fault> {
        self.unsounded.extend_from_slice(self.keeper.command(now, command)?);
        self.last_flow =
            Some(self.campaign(now).flow()).filter(|&flow| flow != Flow::STOPPED).or(self.last_flow);
        self.changed = true;
        self.tick(now);
        Ok(())
    }

    pub fn undo(&mut self, now: Moment) -> bool {
        self.tick(now);
        let Some(step) = self.keeper.steps().last() else { return false };
        let (kept, log) = (step.logged, self.keeper.log());
        let unseen: Vec<_> = self
            .notices
            .extract_if(.., |index| *index >= kept)
            .map(|index| log[index].what.what.clone())
            .collect();
        self.changed = self.keeper.undo(now, 1);
        // Timers on real time are logged again. Those that the DM has seen need no second notice.
        let log = self.keeper.log();
        self.notices.extend((kept..log.len()).filter(|&index| unseen.contains(&log[index].what.what)));
        self.noticed = log.len();
        true
    }

    /// Logs what time has done, and picks out what the DM must not miss.
    pub fn tick(&mut self, now: Moment) {
        self.keeper.tick(now);
        let log = self.keeper.log();
        for index in std::mem::replace(&mut self.noticed, log.len())..log.len() {
            let what = &log[index].what.what;
            if matches!(what, Logged::TimerEnded { .. } | Logged::RestDue) {
                // Two torches are two notices, but a repeating timer is one however often it ends.
                let once = !matches!(what, Logged::TimerEnded { repeats: false, .. });
                self.notices.retain(|&earlier| !(once && log[earlier].what.what == *what));
                self.notices.push(index);
            }
        }
    }

    /// Newest first.
    pub fn notices(&self) -> impl ExactSizeIterator<Item = &Entry> {
        self.notices.iter().rev().map(|&index| &self.log()[index].what)
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    /// The rate that the flow key starts: the last one used, or the rule set's fastest.
    pub fn usual_flow(&self) -> Flow {
        self.last_flow.unwrap_or_else(|| self.campaign(Moment::ORIGIN).world().fastest_flow())
    }

    pub fn mark_changed(&mut self) {
        self.changed = true;
    }

    pub fn take_changed(&mut self, now: Moment) -> bool {
        std::mem::take(&mut self.changed) || self.replan_at.is_some_and(|at| at <= now)
    }

    pub fn replan_at(&self) -> Option<Moment> {
        self.replan_at
    }

    pub fn sound_plan(&mut self, now: Moment, sound: bool) -> Plan {
        self.tick(now);
        self.replan_at = self.campaign(now).next_change().map(|_| now + LOOK_AHEAD.divided_by(2));
        let coming = self.keeper.coming(now + LOOK_AHEAD);
        let mut sounds: Vec<Timed<(u8, Sound)>> = Vec::new();
        for Timed { at, what: entry } in self.unsounded.drain(..).chain(coming).filter(|_| sound) {
            let Some(what) = sound_of(&entry.what) else { continue };
            match sounds.last_mut().filter(|last| at - last.at < APART) {
                Some(last) if what.0 > last.what.0 => *last = Timed { at, what },
                Some(_) => {}
                None => sounds.push(Timed { at, what }),
            }
        }
        Plan {
            from: now,
            live: sound,
            sounds: sounds.into_iter().map(|Timed { at, what }| Timed { at, what: what.1 }).collect(),
        }
    }
}

/// A sound, after how pressing it is.
fn sound_of(what: &Logged) -> Option<(u8, Sound)> {
    match what {
        Logged::Check { encounter: Some(_), .. } => Some((3, Sound::Rising)),
        Logged::TimerEnded { repeats: false, .. } => Some((2, Sound::Falling)),
        Logged::TimerWarning { .. } | Logged::RestDue => Some((1, Sound::Beep)),
        Logged::TimerEnded { repeats: true, .. } => Some((0, Sound::Pip)),
        _ => None,
    }
}
