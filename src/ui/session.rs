//! What both tabs keep around a journal: what the speaker has not been told, and the user has not seen.

use super::settings::Settings;
use crate::keeper::Keeper;
use crate::sound::{Audible, Occasion, Sound, SoundPlan, Voice};
use crate::store::{Journal, JournalId, Journaled, Record};
use crate::time::{Moment, Sleep, Span, Timed};

pub(super) struct Session<R: Journaled> {
    journal: Journal<R>,
    /// From when the speaker's plan is out of date, with what has happened since.
    stale: Option<(Moment, Vec<Timed<R::Happening>>)>,
    /// When its screen was last drawn.
    looked_at: Moment,
    /// When time alone will next make a sound, as far as the last plan looked.
    coming_sounds: Vec<Moment>,
}

impl<R: Journaled<Happening: Audible>> Session<R> {
    pub fn new(journal: Journal<R>) -> Self {
        let now = journal.record().last_moment();
        Self { journal, stale: Some((now, Vec::new())), looked_at: now, coming_sounds: Vec::new() }
    }

    pub fn id(&self) -> Option<JournalId> {
        self.journal.id()
    }

    pub fn record(&self) -> &Record<R> {
        self.journal.record()
    }

    pub fn keeper(&self) -> &Keeper<R> {
        &self.record().keeper
    }

    pub fn command(&mut self, now: Moment, command: R::Command) -> Result<(), R::Refusal> {
        let (at, logged) = (self.keeper().at(now).now(), self.keeper().log().len());
        let own = self.journal.command(now, command)?;
        let (from, unsounded) = self.stale.get_or_insert((at, Vec::new()));
        let log = self.journal.record().keeper.log();
        let on_the_way = log[logged..log.len() - own.len()].iter().filter(|happening| happening.at > *from);
        unsounded.extend(on_the_way.cloned().chain(own));
        Ok(())
    }

    pub fn undo(&mut self, now: Moment, steps: usize) -> bool {
        self.mark_changed(now);
        self.journal.undo(now, steps)
    }

    pub fn tick(&mut self, now: Moment) {
        self.journal.tick(now);
    }

    /// Stops it without a sound, and says whether it was moving.
    pub fn halt(&mut self, now: Moment) -> bool {
        self.mark_changed(now);
        self.journal.halt(now)
    }

    /// Stops it where the machine fell asleep, and says whether it was moving.
    pub fn slept(&mut self, sleep: Sleep) -> bool {
        self.stale = Some((sleep.noticed, Vec::new()));
        self.journal.halt(sleep.last_awake)
    }

    pub fn set_notes(&mut self, now: Moment, notes: R::Notes) {
        self.journal.set_notes(now, notes);
    }

    pub fn close(&mut self, now: Moment) {
        self.journal.close(now);
    }

    pub fn mark_changed(&mut self, now: Moment) {
        self.stale.get_or_insert((now, Vec::new()));
    }

    /// If anything has changed, all that sounds from then until `ahead` later.
    pub fn take_sounds(&mut self, ahead: Span, settings: &Settings) -> Option<Sounds> {
        let (from, unsounded) = self.stale.take()?;
        let coming = self.keeper().coming(from + ahead).into_iter().filter(|happening| happening.at > from);
        let audible = |Timed { at, what }: Timed<R::Happening>| Some(Timed { at, what: what.sound()? });
        let mut sounds: Vec<_> = unsounded.into_iter().chain(coming).filter_map(audible).collect();
        self.coming_sounds = sounds.iter().map(|sound| sound.at).collect();
        sounds.retain(|sound| !settings.silenced.contains(&sound.what.0));
        Some(Sounds { from, sounds, volume: settings.volume.get() })
    }

    pub fn next_sound(&self, now: Moment) -> Option<Moment> {
        self.coming_sounds.iter().copied().find(|&at| at > now)
    }

    pub fn look(&mut self, now: Moment) {
        self.looked_at = now;
    }

    /// Whether something has sounded, or would have, since its screen was last drawn.
    pub fn has_news(&self, now: Moment) -> bool {
        let coming = self.keeper().coming(now);
        let latest_first = self.keeper().log().iter().chain(&coming).rev();
        latest_first.take_while(|happening| happening.at > self.looked_at).any(|happening| {
            happening
                .what
                .sound()
                .is_some_and(|(occasion, _)| !matches!(occasion, Occasion::Switch | Occasion::Pause))
        })
    }
}

impl Session<crate::dm::Campaign> {
    pub fn mark_seen(&mut self, now: Moment) {
        self.journal.mark_seen(now);
    }
}

pub(super) struct Sounds {
    pub from: Moment,
    pub sounds: Vec<Timed<(Occasion, Sound)>>,
    volume: u8,
}

impl Sounds {
    pub fn plan(self, voice: Voice, sound_on: bool, live: bool) -> SoundPlan {
        let Self { from, sounds, volume } = self;
        let heard = sound_on && volume > 0;
        let sounds =
            sounds.into_iter().filter(|_| heard).map(|Timed { at, what }| Timed { at, what: what.1 });
        SoundPlan { voice, from, live: heard && live, volume, sounds: sounds.collect() }
    }
}
