//! A keeper whose every event is written down.

use std::fs::File;

use jiff::civil::DateTime;

use super::format::{self, Header, Line, Summary};
use super::record::{Loaded, stamp, stays_closed};
use super::scribe::{Existing, Scribe};
use super::{JournalId, Journaled, Record, Store};
use crate::dm::Campaign;
use crate::keeper::Keeper;
use crate::time::{Moment, Span, Timed};

/// A record that is being played. No method waits for the disk.
pub struct Journal<R: Journaled> {
    record: Record<R>,
    /// `None` if saving is off.
    store: Option<Store>,
    /// Nothing is saved until something has happened.
    scribe: Option<Scribe>,
}

impl<R: Journaled> Journal<R> {
    pub fn begin(store: &Store, start: R::Start, notes: R::Notes, now: Moment) -> Result<Self, String> {
        let mut journal = Self::begin_unsaved(start, notes, now)?;
        journal.record.began = store.time.wall();
        journal.store = Some(store.clone());
        Ok(journal)
    }

    /// Begins a journal that never touches the disk, as for a script.
    pub fn begin_unsaved(start: R::Start, notes: R::Notes, now: Moment) -> Result<Self, String> {
        let keeper = Keeper::new(R::begin(&start, now)?);
        let began = DateTime::default();
        let record = Record { start, notes, began, keeper, closed: false, seen: 0, origin: now, last: now };
        Ok(Self { record, store: None, scribe: None })
    }

    /// Goes on with what was read from another journal, under a new number.
    pub(super) fn resume_as_copy(store: &Store, loaded: Loaded<R>) -> Self {
        let scribe = Scribe::start(store, R::NOUN, None, Existing::default());
        let mut journal = Self { record: loaded.record, store: Some(store.clone()), scribe: Some(scribe) };
        journal.append(&String::from_utf8_lossy(&loaded.existing.text));
        journal.halt(journal.record.last);
        journal
    }

    /// Goes on with a saved one, stopped where it was last known to be.
    pub(super) fn resume(store: &Store, id: JournalId, lock: Option<File>, loaded: Loaded<R>) -> Self {
        let Loaded { record, existing } = loaded;
        let scribe = Some(Scribe::start(store, R::NOUN, Some((id, lock)), existing));
        let mut journal = Self { record, store: Some(store.clone()), scribe };
        let now = journal.record.last;
        journal.halt(now);
        if journal.record.latest().alive_until().is_some() {
            // Real timers run from here, and the heartbeat begins with a line.
            journal.tick(now);
            journal.write(now, |at| Line::Tick(at, Vec::new()));
        }
        journal
    }

    pub fn record(&self) -> &Record<R> {
        &self.record
    }

    /// Its number, once it has a file.
    pub fn id(&self) -> Option<JournalId> {
        self.scribe.as_ref()?.id()
    }

    /// Returns what the command itself made happen.
    pub fn command(
        &mut self,
        now: Moment,
        command: R::Command,
    ) -> Result<Vec<Timed<R::Happening>>, R::Refusal> {
        let logged = self.record.keeper.log().len();
        let happened = self.record.keeper.command(now, command.clone())?.to_vec();
        let rolls = self.rolls_since(logged);
        self.write(now, |at| Line::Do(at, command, rolls));
        Ok(happened)
    }

    pub fn undo(&mut self, now: Moment, steps: usize) -> bool {
        let undone = self.record.undo(now, steps);
        if undone {
            self.write(now, |at| Line::Undo(at, steps));
        }
        undone
    }

    pub fn tick(&mut self, now: Moment) {
        let logged = self.record.keeper.log().len();
        self.record.keeper.tick(now);
        if self.record.keeper.log().len() > logged {
            let rolls = self.rolls_since(logged);
            self.write(now, |at| Line::Tick(at, rolls));
        }
    }

    /// Stops a running clock or a flow without a sound, and says whether there was one.
    pub fn halt(&mut self, now: Moment) -> bool {
        self.record.keeper.at(now).halt().is_some_and(|command| self.command(now, command).is_ok())
    }

    pub fn set_notes(&mut self, now: Moment, notes: R::Notes) {
        if notes == self.record.notes {
            return;
        }
        let must_write = self.scribe.is_some() || R::is_worth_a_file(&self.record.notes, &notes);
        self.record.notes = notes.clone();
        if must_write {
            self.write(now, |at| Line::Notes(at, notes));
        }
    }

    /// Makes the file now, without waiting for something to happen.
    pub fn save(&mut self) {
        self.append("");
    }

    /// Stops it, and marks it as put away on purpose.
    pub fn close(&mut self, now: Moment) {
        self.halt(now);
        if self.scribe.is_some() && !self.record.closed {
            self.write(now, Line::Closed);
        }
    }

    fn rolls_since(&self, logged: usize) -> Vec<R::Roll> {
        self.record.keeper.log()[logged..].iter().filter_map(|entry| R::roll_in(&entry.what)).collect()
    }

    fn write(&mut self, now: Moment, line: impl FnOnce(Span) -> Line<R>) {
        let record = &mut self.record;
        let line = line((now - record.origin).max(Span::ZERO));
        (record.closed, record.last) = (stays_closed(record.closed, &line), record.last.max(now));
        self.append(&format::line(&line));
    }

    fn append(&mut self, line: &str) {
        let Some(store) = &self.store else { return };
        let (record, wall) = (&mut self.record, store.time.wall());
        let mut header = String::new();
        let scribe = self.scribe.get_or_insert_with(|| {
            record.began = wall;
            header = stamp::<R>()
                + &format::line(&Header::<R> {
                    began: wall,
                    start: record.start.clone(),
                    notes: record.notes.clone(),
                });
            Scribe::start(store, R::NOUN, None, Existing::default())
        });
        let (summary, origin) = (record.summary(wall), record.origin);
        let summary_at = move |bytes, alive: Option<Moment>| {
            let alive_at = alive.map_or(summary.alive_at, |alive| summary.alive_at.max(alive - origin));
            format::line(&Summary { bytes, alive_at, ..summary.clone() })
        };
        scribe.append(&(header + line), Box::new(summary_at), record.latest().alive_until());
    }
}

impl Journal<Campaign> {
    /// Records that the DM has seen every notice that is in the log so far.
    pub fn mark_seen(&mut self, now: Moment) {
        let logged = self.record.keeper.log().len();
        if self.record.seen < logged {
            self.record.seen = logged;
            self.write(now, Line::Seen);
        }
    }
}
