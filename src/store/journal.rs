//! A keeper whose every event is written down.

use std::fs::File;

use super::format::{self, Header, Line, Summary};
use super::record::{Loaded, stamp, stays_closed};
use super::scribe::{Existing, Scribe};
use super::{JournalId, Journaled, Record, Store};
use crate::keeper::Keeper;
use crate::time::{Moment, Span, Timed};

/// A record that is being played. No method waits for the disk.
pub struct Journal<R: Journaled> {
    record: Record<R>,
    store: Store,
    /// Nothing is saved until something has happened.
    scribe: Option<Scribe>,
}

impl<R: Journaled> Journal<R> {
    pub fn begin(store: &Store, start: R::Start, notes: R::Notes, now: Moment) -> Result<Self, String> {
        let keeper = Keeper::new(R::begin(&start, now)?);
        let record =
            Record { start, notes, began: store.time.wall(), keeper, closed: false, origin: now, last: now };
        Ok(Self { record, store: store.clone(), scribe: None })
    }

    /// Goes on with a saved one, stopped where it was last known to be.
    pub(super) fn resume(store: &Store, id: JournalId, lock: Option<File>, loaded: Loaded<R>) -> Self {
        let Loaded { record, existing } = loaded;
        let scribe = Some(Scribe::start(store, R::NOUN, Some((id, lock)), existing));
        let mut journal = Self { record, store: store.clone(), scribe };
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
        let undone = self.record.keeper.undo(now, steps);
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
        if notes != self.record.notes {
            self.record.notes = notes.clone();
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
        let (record, wall) = (&mut self.record, self.store.time.wall());
        let mut header = String::new();
        let scribe = self.scribe.get_or_insert_with(|| {
            record.began = wall;
            header = stamp::<R>()
                + &format::line(&Header::<R> {
                    began: wall,
                    start: record.start.clone(),
                    notes: record.notes.clone(),
                });
            Scribe::start(&self.store, R::NOUN, None, Existing::default())
        });
        let (summary, origin) = (record.summary(wall), record.origin);
        let summary_at = move |bytes, alive: Option<Moment>| {
            let alive_at = alive.map_or(summary.alive_at, |alive| summary.alive_at.max(alive - origin));
            format::line(&Summary { bytes, alive_at, ..summary.clone() })
        };
        scribe.append(&(header + line), Box::new(summary_at), record.latest().alive_until());
    }
}
