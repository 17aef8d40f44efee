//! The thread that syncs a journal and replaces its summary, after new lines and at each heartbeat.

use std::fs::File;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::shared::{SharedWriter, WriterState};
use crate::store::id::JournalId;
use crate::time::{Moment, Span};

const HEARTBEAT: Span = Span::SECOND;

/// One sync, taken from the state so that it can be done without the state's lock.
struct SyncTask {
    id: JournalId,
    /// `None` if there are no new lines, as at a heartbeat.
    file: Option<Arc<File>>,
    /// How much of the text has been written.
    length: usize,
    /// `None` if more lines are on their way, and would put it out of date at once.
    summary: Option<String>,
    failures: usize,
    began: Moment,
}

pub(super) fn run(shared: &SharedWriter) {
    let mut next_beat = Moment::ORIGIN;
    while let Some(task) = wait_for_task(shared, next_beat) {
        next_beat = task.began + HEARTBEAT;
        match task.write(shared) {
            Ok(()) => task.record_success(shared),
            Err(error) => shared.record_failure(&error),
        }
    }
}

/// `None` once the writer has finished.
fn wait_for_task(shared: &SharedWriter, next_beat: Moment) -> Option<SyncTask> {
    let mut state = shared.lock();
    while !state.is_finished {
        let now = shared.time.now();
        // The heartbeat goes one beat past the end, so that a flag is on record.
        let is_beating = state.alive_until.is_some_and(|until| next_beat < until + HEARTBEAT);
        let is_beat_due = is_beating && now >= next_beat;
        let is_due = is_beat_due || state.written > state.synced || state.fault.is_some();
        if is_due && let Some(task) = SyncTask::new(&state, now) {
            return Some(task);
        }
        let waits_for_beat = is_beating && state.file.is_some();
        let longest = if waits_for_beat { (next_beat - now).to_duration() } else { Duration::MAX };
        state = shared.wait_for_change(state, longest);
    }
    None
}

impl SyncTask {
    /// `None` while the file is not open.
    fn new(state: &WriterState, now: Moment) -> Option<Self> {
        let file = state.file.as_ref()?;
        let summary_line = state.summary_line.as_ref()?;
        let length = state.written;
        let heartbeat = state.alive_until.map(|until| until.min(now));
        Some(Self {
            id: state.id?,
            file: (length > state.synced).then(|| Arc::clone(file)),
            length,
            summary: (length == state.text.len()).then(|| summary_line(length, heartbeat)),
            failures: state.failures,
            began: now,
        })
    }

    fn write(&self, shared: &SharedWriter) -> io::Result<()> {
        if let Some(file) = &self.file {
            shared.disk.sync(file)?;
        }
        // Writes to a file that has been deleted or replaced succeed, and are lost.
        if std::fs::metadata(shared.dir.journal(self.id))?.len() < self.length as u64 {
            return Err(io::Error::other("the journal was replaced"));
        }
        if let Some(summary) = &self.summary {
            shared.disk.replace(&shared.dir.summary(self.id), summary)?;
        }
        Ok(())
    }

    fn record_success(&self, shared: &SharedWriter) {
        let now = shared.time.now();
        let is_trouble_over = shared.update(|state| {
            if state.failures != self.failures {
                return false;
            }
            let was_troubled = state.fault.is_some() || state.is_slow(now);
            state.fault = None;
            state.synced = self.length;
            state.waiting_since = if state.is_saved() { None } else { Some(self.began) };
            was_troubled
        });
        if is_trouble_over {
            (shared.on_trouble)();
        }
    }
}
