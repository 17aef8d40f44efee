//! The small file beside a journal, which spares a list the replay and holds the heartbeat.

use std::path::Path;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::checksum::{self, Integrity};
use super::dir::JournalDir;
use super::format::{RON, VERSION};
use super::id::JournalId;
use super::journaled::Journaled;
use super::record::Record;
use crate::text_file;
use crate::time::Span;

const MAX_SUMMARY_MIB: usize = 1;

/// All but `alive_at`, `played` and `copy_of` can be worked out again from the journal.
///
/// `P` is the type of `played`, which in format 1 was a local time.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SummaryFile<S, P = Timestamp> {
    pub version: u32,
    /// The journal's length. If that differs, the summary is out of date.
    pub bytes: usize,
    /// The heartbeat: the program was still running at this time since the start.
    pub alive_at: Span,
    pub began: DateTime,
    pub played: P,
    pub closed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<JournalId>,
    pub of: S,
}

/// What the store knows of a journal that the journal's own text does not say.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PlayHistory {
    /// When it was last given a command or an undo.
    pub played: Timestamp,
    /// The damaged journal that it was rescued from.
    pub copy_of: Option<JournalId>,
}

impl<S> SummaryFile<S> {
    /// A summary of a record as it stands. The writer fills in `bytes`.
    pub fn new<R: Journaled<Summary = S>>(record: &Record<R>, history: PlayHistory) -> Self {
        Self {
            version: VERSION,
            bytes: 0,
            alive_at: record.last - record.origin,
            began: record.began,
            played: history.played,
            closed: record.closed,
            copy_of: history.copy_of,
            of: record.latest().summary(&record.start, &record.notes),
        }
    }

    /// `None` if the file is missing or damaged. What is returned may be out of date.
    pub fn read(dir: &JournalDir, id: JournalId, zone: &TimeZone) -> Option<Self>
    where
        S: DeserializeOwned,
    {
        let line = text_file::bytes(&dir.summary(id), MAX_SUMMARY_MIB).ok()?;
        match checksum::check(&line) {
            Integrity::Intact(text) => RON.from_bytes(text).ok(),
            Integrity::Damaged => None,
            Integrity::Unchecked => {
                let old: SummaryFile<S, DateTime> = RON.from_bytes(&line).ok()?;
                let SummaryFile { version: 1, bytes, alive_at, began, played, closed, copy_of, of } = old
                else {
                    return None;
                };
                let played = instant_of(played, zone, &dir.journal(id));
                Some(Self { version: 1, bytes, alive_at, began, played, closed, copy_of, of })
            }
        }
    }

    /// Whether the summary was written for a journal of that length.
    pub fn is_up_to_date(&self, journal_length: u64) -> bool {
        self.version <= VERSION && self.bytes as u64 == journal_length
    }

    pub fn history(&self) -> PlayHistory {
        PlayHistory { played: self.played, copy_of: self.copy_of }
    }
}

/// The instant of a local time from format 1, which did not record the zone.
///
/// A journal was not played after it was last written, which corrects for a move westwards.
pub(super) fn instant_of(local: DateTime, zone: &TimeZone, journal: &Path) -> Timestamp {
    let instant = zone.to_timestamp(local).unwrap_or_default();
    modified(journal).map_or(instant, |written| instant.min(written))
}

/// When a file was last written.
pub(super) fn modified(path: &Path) -> Option<Timestamp> {
    path.metadata().ok()?.modified().ok()?.try_into().ok()
}
