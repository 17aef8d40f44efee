//! The list of what is saved, from the summaries where those can be trusted.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;
use std::path::Path;

use jiff::Zoned;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::dir::{DirContents, JournalDir};
use super::error::StoreError;
use super::folders::Store;
use super::id::JournalId;
use super::journaled::Journaled;
use super::summary::{PlayHistory, SummaryFile};

/// One game or campaign in a list.
#[derive(Clone, Debug)]
pub struct Listed<S> {
    pub id: JournalId,
    pub began: DateTime,
    /// The instant of its last command or undo, in the present time zone.
    pub played: Zoned,
    pub closed: bool,
    /// Whether some turnclock has it open.
    pub in_play: bool,
    pub summary: S,
    pub(super) copy_of: Option<JournalId>,
}

/// Highest number first. A file that cannot be read is among the faults, and spoils nothing else.
pub struct Listing<S> {
    pub entries: Vec<Listed<S>>,
    pub faults: Vec<StoreError>,
}

impl<S> Listing<S> {
    pub fn last_played_first(mut self) -> Self {
        self.entries.sort_by_key(|entry| Reverse(entry.played.timestamp()));
        self
    }
}

/// A journal that cannot be opened, with what its summary still tells.
pub(super) struct UnreadableJournal<S> {
    pub id: JournalId,
    pub history: PlayHistory,
    pub summary: Option<S>,
    pub error: StoreError,
}

/// What was found on looking at some of a folder's journals.
pub(super) struct FolderScan<S> {
    pub readable: Vec<Listed<S>>,
    pub unreadable: Vec<UnreadableJournal<S>>,
}

impl Store {
    /// Like [`Self::try_list`], with an unusable folder as the only fault.
    pub fn list<R: Journaled>(&self) -> Listing<R::Summary> {
        self.try_list::<R>().unwrap_or_else(|error| Listing { entries: Vec::new(), faults: vec![error] })
    }

    /// Lists every game or campaign. It fails only if the folder itself cannot be read.
    pub fn try_list<R: Journaled>(&self) -> Result<Listing<R::Summary>, StoreError> {
        let contents = self.tidy_contents::<R>()?;
        let scan = self.scan::<R>(&contents.journals);
        let unreadable = scan.unreadable.into_iter().map(|journal| journal.error);
        let misnamed = contents.misnamed.iter().map(|path| misnamed_error(path));
        Ok(Listing { entries: scan.readable, faults: unreadable.chain(misnamed).collect() })
    }

    /// Reads the folder's names, and removes the temporary files that kills have left in it.
    pub(super) fn tidy_contents<R: Journaled>(&self) -> Result<DirContents, StoreError> {
        let dir = self.dir::<R>();
        let contents = dir.contents().map_err(|error| StoreError::disk(dir.path(), error))?;
        dir.remove_abandoned_files(&contents);
        Ok(contents)
    }

    /// Looks at these journals in order. A copy should come before the journal that it was made from.
    pub(super) fn scan<R: Journaled>(&self, ids: &[JournalId]) -> FolderScan<R::Summary> {
        let dir = self.dir::<R>();
        let zone = self.time.zone();
        let mut scan = FolderScan { readable: Vec::new(), unreadable: Vec::new() };
        // A journal that was copied was damaged, however sound its summary looks.
        let mut copied = HashSet::new();
        for &id in ids {
            let summary = SummaryFile::<R::Summary>::read(&dir, id, &zone);
            let is_suspect = copied.contains(&id);
            copied.extend(summary.as_ref().and_then(|summary| summary.copy_of));
            match summary {
                Some(summary) if !is_suspect && describes_journal(&summary, &dir, id) => {
                    scan.readable.push(list_entry(summary, &dir, id, &zone));
                }
                stale => match self.load::<R>(id) {
                    Ok(loaded) => {
                        let summary = SummaryFile::new(&loaded.record, loaded.history);
                        scan.readable.push(list_entry(summary, &dir, id, &zone));
                    }
                    Err(error) if error.is_nothing_saved() => {}
                    Err(error) => {
                        let history = match &stale {
                            Some(summary) => summary.history(),
                            None => self.history_without_summary::<R>(id),
                        };
                        let summary = stale.map(|summary| summary.of);
                        scan.unreadable.push(UnreadableJournal { id, history, summary, error });
                    }
                },
            }
        }
        scan
    }
}

/// Whether the journal has the length that its summary gives, and has not been written since.
fn describes_journal<S>(summary: &SummaryFile<S>, dir: &JournalDir, id: JournalId) -> bool {
    let (Ok(journal_file), Ok(summary_file)) = (dir.journal(id).metadata(), dir.summary(id).metadata())
    else {
        return false;
    };
    summary.is_up_to_date(journal_file.len()) && journal_file.modified().ok() <= summary_file.modified().ok()
}

fn list_entry<S>(summary: SummaryFile<S>, dir: &JournalDir, id: JournalId, zone: &TimeZone) -> Listed<S> {
    Listed {
        id,
        began: summary.began,
        played: summary.played.to_zoned(zone.clone()),
        closed: summary.closed,
        in_play: !summary.closed && dir.is_locked(id),
        summary: summary.of,
        copy_of: summary.copy_of,
    }
}

fn misnamed_error(path: &Path) -> StoreError {
    StoreError::disk(path, io::Error::other("a journal is named by a free number, like 000123.journal"))
}
