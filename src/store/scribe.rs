//! Writing one journal, off the window's thread.
//!
//! One thread hands lines to the system at once, which is enough to outlive the process. Another
//! syncs them and replaces the summary, so that a slow sync never holds a press back. The whole
//! text stays in memory: after any failure the file is opened afresh and brought up to date.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::disk::Disk;
use super::shelf::Shelf;
use super::{JournalId, Store, locked};
use crate::time::{Moment, Span, TimeSource};

const HEARTBEAT: Span = Span::SECOND;
const RETRY: Duration = Duration::from_secs(1);
/// A disk that has taken this long is reported.
const SLOW: Span = Span::secs(5);

/// The summary's text, given the journal's length and the heartbeat.
type SummaryAt = Box<dyn Fn(usize, Option<Moment>) -> String + Send>;

/// What a journal's file already holds: whole lines, and perhaps part of one more.
#[derive(Default)]
pub(super) struct Existing {
    pub text: Vec<u8>,
    pub torn: Vec<u8>,
}

/// The journal's handle. When it is dropped, the threads finish what is left and let the file go.
pub(super) struct Scribe(Arc<Desk>);

pub(super) struct Desk {
    state: Mutex<State>,
    changed: Condvar,
    shelf: Shelf,
    disk: Arc<dyn Disk>,
    time: Arc<dyn TimeSource>,
    on_trouble: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct State {
    text: Vec<u8>,
    id: Option<JournalId>,
    /// `None` until it is opened, and after a failure.
    file: Option<Arc<File>>,
    /// How much of the text the system has been given.
    written: usize,
    /// How much of it is on the disk, with its summary.
    synced: usize,
    summary_at: Option<SummaryAt>,
    alive_until: Option<Moment>,
    next_beat: Moment,
    /// When the oldest line that is not yet synced was added.
    waiting_since: Option<Moment>,
    fault: Option<String>,
    failures: usize,
    retry_at_once: bool,
    dropped: bool,
    finished: bool,
}

impl State {
    fn is_saved(&self) -> bool {
        self.synced == self.text.len()
    }
}

impl Scribe {
    pub fn start(
        store: &Store,
        noun: &str,
        held: Option<(JournalId, Option<File>)>,
        existing: Existing,
    ) -> Self {
        let ((id, lock), length) = (held.unzip(), existing.text.len());
        let state = State { text: existing.text, id, written: length, synced: length, ..State::default() };
        let desk = Arc::new(Desk {
            state: Mutex::new(state),
            changed: Condvar::new(),
            shelf: store.shelf(noun),
            disk: Arc::clone(&store.disk),
            time: Arc::clone(&store.time),
            on_trouble: Arc::clone(&store.on_trouble),
        });
        locked(&store.scribes).push(Arc::clone(&desk));
        let (writer, syncer) = (Arc::clone(&desk), Arc::clone(&desk));
        std::thread::spawn(move || writer.keep_writing(lock.flatten(), &existing.torn));
        std::thread::spawn(move || syncer.keep_syncing());
        Self(desk)
    }

    pub fn id(&self) -> Option<JournalId> {
        locked(&self.0.state).id
    }

    pub fn append(&self, lines: &str, summary_at: SummaryAt, alive_until: Option<Moment>) {
        let now = self.0.time.now();
        self.0.update(|state| {
            state.text.extend_from_slice(lines.as_bytes());
            (state.summary_at, state.alive_until) = (Some(summary_at), alive_until);
            if !state.is_saved() {
                state.waiting_since.get_or_insert(now);
            }
        });
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.0.update(|state| (state.dropped, state.alive_until) = (true, None));
    }
}

impl Desk {
    pub fn trouble(&self, now: Moment) -> Option<String> {
        let state = locked(&self.state);
        let is_slow = state.waiting_since.is_some_and(|since| now - since >= SLOW);
        state.fault.clone().or_else(|| is_slow.then(|| "the disk is not answering".into()))
    }

    pub fn is_finished(&self) -> bool {
        locked(&self.state).finished
    }

    /// Whether it is only finishing the file at `path`, and will then let it go.
    pub fn is_leaving(&self, path: &Path) -> bool {
        let state = locked(&self.state);
        state.dropped && state.id.is_some_and(|id| self.shelf.journal(id) == path)
    }

    /// Waits until all is saved, or one more try has failed. Returns whether all is saved.
    pub fn flush(&self, patience: Duration) -> bool {
        let mut state = locked(&self.state);
        let failures = state.failures;
        state.retry_at_once = state.fault.is_some();
        self.changed.notify_all();
        let is_done = |state: &State| if state.dropped { state.finished } else { state.is_saved() };
        let waited = self
            .changed
            .wait_timeout_while(state, patience, |state| !is_done(state) && state.failures == failures);
        is_done(&waited.unwrap_or_else(PoisonError::into_inner).0)
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut locked(&self.state));
        self.changed.notify_all();
    }

    fn wait<'a>(&self, state: MutexGuard<'a, State>, longest: Duration) -> MutexGuard<'a, State> {
        self.changed.wait_timeout(state, longest).unwrap_or_else(PoisonError::into_inner).0
    }

    /// After a failed sync the system may have dropped what it was given, so that is written again.
    fn fail(&self, error: &io::Error) {
        let cause = error.to_string();
        let cause = cause.split(" (os error").next().unwrap_or_default().to_lowercase();
        let mut is_news = false;
        self.update(|state| {
            is_news = state.fault.replace(format!("{cause} at {}", self.shelf.folder().display())).is_none();
            (state.file, state.written, state.failures) = (None, state.synced, state.failures + 1);
        });
        if is_news {
            (self.on_trouble)();
        }
    }

    fn keep_writing(&self, mut lock: Option<File>, torn: &[u8]) {
        let (mut state, mut failures, mut was_slow) = (locked(&self.state), 0, false);
        while !(state.dropped && state.is_saved()) {
            if state.failures > failures {
                failures = state.failures;
                let waited = self.changed.wait_timeout_while(state, RETRY, |state| !state.retry_at_once);
                state = waited.unwrap_or_else(PoisonError::into_inner).0;
                state.retry_at_once = false;
            }
            let must_reopen = state.file.is_none() && state.fault.is_some();
            if state.written == state.text.len() && !must_reopen {
                // The other thread may be stuck in a sync, and a still screen would not learn of it.
                let until_slow = state.waiting_since.map(|since| since + SLOW - self.time.now());
                let is_slow = until_slow.is_some_and(|wait| wait <= Span::ZERO);
                if !std::mem::replace(&mut was_slow, is_slow) && is_slow {
                    drop(state);
                    (self.on_trouble)();
                    state = locked(&self.state);
                    continue;
                }
                let until_slow = until_slow.filter(|&wait| wait > Span::ZERO);
                state = self.wait(state, until_slow.map_or(Duration::MAX, Span::to_duration));
                continue;
            }
            drop(state);
            if let Err(error) = self.write(&mut lock, torn, failures > 0) {
                self.fail(&error);
            }
            state = locked(&self.state);
        }
        drop(lock);
        (state.file, state.finished) = (None, true);
        self.changed.notify_all();
    }

    fn write(&self, lock: &mut Option<File>, torn: &[u8], has_failed: bool) -> io::Result<()> {
        let open = locked(&self.state).file.clone();
        let file = open.map_or_else(|| self.open(lock, torn, has_failed), Ok)?;
        let state = locked(&self.state);
        let (from, bytes, failures) = (state.written, state.text[state.written..].to_vec(), state.failures);
        drop(state);
        self.disk.write_at(&file, from, &bytes)?;
        self.update(|state| {
            if state.failures == failures {
                (state.file, state.written) = (Some(file), from + bytes.len());
            }
        });
        Ok(())
    }

    /// Opens the journal's own file if that holds nothing but a beginning of the text, and else a new one.
    fn open(&self, lock: &mut Option<File>, torn: &[u8], has_failed: bool) -> io::Result<Arc<File>> {
        self.disk.make_folder(self.shelf.folder())?;
        loop {
            let id = locked(&self.state).id;
            if let Some(id) = id.filter(|_| has_failed || lock.is_none()) {
                // The folder may have been away, and the old lock with it.
                drop(lock.take());
                *lock = self.shelf.lock(id)?;
            }
            let Some(id) = id.filter(|_| lock.is_some()) else {
                let (id, held) = self.shelf.claim()?;
                *lock = Some(held);
                self.update(|state| (state.id, state.written, state.synced) = (Some(id), 0, 0));
                return self.open(lock, &[], false);
            };
            let mut file = File::options()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(self.shelf.journal(id))?;
            let mut found = Vec::new();
            let most = locked(&self.state).text.len() + torn.len() + 1;
            (&mut file).take(most as u64).read_to_end(&mut found)?;

            let mut state = locked(&self.state);
            let whole =
                found.strip_suffix(torn).filter(|_| !state.text.starts_with(&found)).unwrap_or(&found);
            if state.text.starts_with(whole) {
                state.synced = state.synced.min(whole.len());
                state.written = state.synced;
                drop(state);
                file.set_len(whole.len() as u64)?;
                return Ok(Arc::new(file));
            }
            state.id = None;
        }
    }

    fn keep_syncing(&self) {
        let mut state = locked(&self.state);
        while !state.finished {
            let now = self.time.now();
            // One beat past the end, so that a flag is on record.
            let beats = state.alive_until.is_some_and(|until| state.next_beat < until + HEARTBEAT);
            let is_due =
                state.written > state.synced || state.fault.is_some() || beats && now >= state.next_beat;
            let (Some(file), Some(id), Some(summary_at), true) =
                (&state.file, state.id, &state.summary_at, is_due)
            else {
                let until_beat = (state.next_beat - now).to_duration();
                let longest = if beats && state.file.is_some() { until_beat } else { Duration::MAX };
                state = self.wait(state, longest);
                continue;
            };
            let (file, length, failures) = (Arc::clone(file), state.written, state.failures);
            let summary = (length == state.text.len())
                .then(|| summary_at(length, state.alive_until.map(|until| until.min(now))));
            let has_lines = length > state.synced;
            state.next_beat = now + HEARTBEAT;
            drop(state);
            match self.sync(has_lines.then_some(&file), id, length, summary) {
                Ok(()) => self.succeed(length, failures, now),
                Err(error) => self.fail(&error),
            }
            state = locked(&self.state);
        }
    }

    fn sync(
        &self,
        file: Option<&Arc<File>>,
        id: JournalId,
        length: usize,
        summary: Option<String>,
    ) -> io::Result<()> {
        file.map_or(Ok(()), |file| self.disk.sync(file))?;
        // Writes to a file that has been deleted or replaced succeed, and are lost.
        if std::fs::metadata(self.shelf.journal(id))?.len() < length as u64 {
            return Err(io::Error::other("the journal was replaced"));
        }
        summary.map_or(Ok(()), |summary| self.disk.replace(&self.shelf.summary(id), &summary))
    }

    fn succeed(&self, length: usize, failures: usize, began: Moment) {
        let (now, mut was_troubled) = (self.time.now(), false);
        self.update(|state| {
            if state.failures == failures {
                was_troubled = state.fault.take().is_some()
                    || state.waiting_since.is_some_and(|since| now - since >= SLOW);
                state.synced = length;
                state.waiting_since = (!state.is_saved()).then_some(began);
            }
        });
        if was_troubled {
            (self.on_trouble)();
        }
    }
}
