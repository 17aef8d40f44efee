//! A folder of numbered journals: listing, opening, locking and deleting them.
//!
//! Files are named by number alone, so nothing that a user types becomes a path.

use std::fmt;
use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::civil::DateTime;

use super::format::{self, Summary, VERSION};
use super::record::{Loaded, Unreadable};
use super::{Journal, Journaled, Record, Store};
use crate::text_file::{self, ReadError};
use crate::time::Span;

const MAX_JOURNAL_MIB: usize = 256;
/// So many of the highest numbers, and of those last written, are looked through for one to offer.
const RECENT: usize = 20;

/// A game's or a campaign's number. Later ones have higher numbers, whatever the wall clock says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct JournalId(pub u32);

impl fmt::Display for JournalId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no {0} {1}: turnclock {0}s lists those that there are")]
    Missing(&'static str, JournalId),
    #[error("{0} {1} is open in another turnclock")]
    InUse(&'static str, JournalId),
    #[error("cannot open {}: {cause}. It has been left as it is, and the manual's page on files says what can be done", path.display())]
    Unreadable { id: JournalId, path: PathBuf, cause: Unreadable },
    #[error("cannot use {}: {cause}", path.display())]
    Disk { path: PathBuf, cause: ReadError },
}

/// A journal of which the part before `line` can be rescued with [`Store::open_copy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamagedJournal {
    pub id: JournalId,
    /// The first damaged line, counting from 1.
    pub line: usize,
}

impl StoreError {
    /// `None` for other errors, and for damage in the first two lines, which leaves nothing to copy.
    pub fn damaged_journal(&self) -> Option<DamagedJournal> {
        match *self {
            Self::Unreadable { id, cause: Unreadable::Damaged { line: line @ 3.., .. }, .. } => {
                Some(DamagedJournal { id, line })
            }
            _ => None,
        }
    }
}

fn on_disk(path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    move |error| StoreError::Disk { path: path.into(), cause: error.into() }
}

/// A line of a list.
#[derive(Clone, Debug)]
pub struct Listed<S> {
    pub id: JournalId,
    pub began: DateTime,
    pub played: DateTime,
    pub closed: bool,
    /// Whether some copy of the program has it open.
    pub in_play: bool,
    pub summary: S,
}

/// Highest number first. A file that cannot be read is among the faults, and spoils nothing else.
pub struct Listing<S> {
    pub entries: Vec<Listed<S>>,
    pub faults: Vec<StoreError>,
}

impl<S> Listing<S> {
    pub fn last_played_first(mut self) -> Self {
        self.entries.sort_by_key(|entry| std::cmp::Reverse(entry.played));
        self
    }
}

pub(super) struct Shelf(PathBuf);

impl Shelf {
    pub fn folder(&self) -> &Path {
        &self.0
    }

    fn file(&self, id: JournalId, extension: &str) -> PathBuf {
        self.0.join(format!("{:06}.{extension}", id.0))
    }

    pub fn journal(&self, id: JournalId) -> PathBuf {
        self.file(id, "journal")
    }

    pub fn summary(&self, id: JournalId) -> PathBuf {
        self.file(id, "summary")
    }

    /// The files whose names end so, each with its number if it is named as we would name it.
    fn files(&self, extensions: &[&str]) -> io::Result<Vec<(Option<JournalId>, PathBuf)>> {
        let entries = match std::fs::read_dir(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut files = Vec::new();
        for entry in entries {
            let path = entry?.path();
            if let Some(extension) =
                extensions.iter().find(|&&ending| path.extension() == Some(ending.as_ref()))
            {
                let id = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok()).map(JournalId);
                files.push((id.filter(|&id| self.file(id, extension) == path), path));
            }
        }
        files.sort_unstable_by_key(|(id, _)| std::cmp::Reverse(*id));
        Ok(files)
    }

    /// `None` if it is held. The lock is on a file of its own, since on Windows a locked file cannot be read.
    pub fn lock(&self, id: JournalId) -> io::Result<Option<File>> {
        let file = File::options().write(true).create(true).truncate(false).open(self.file(id, "lock"))?;
        // Another copy that is only looking holds the lock for an instant.
        for _ in 0..5 {
            match file.try_lock() {
                Ok(()) => return Ok(Some(file)),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(4)),
            }
        }
        Ok(None)
    }

    fn is_held(&self, id: JournalId) -> bool {
        File::open(self.file(id, "lock"))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Takes the next number. Lock files are never deleted, so no number is used twice.
    pub fn claim(&self) -> io::Result<(JournalId, File)> {
        let highest = self.files(&["journal", "lock"])?.first().and_then(|(id, _)| *id);
        for id in (highest.map_or(0, |id| id.0)..u32::MAX).map(|before| JournalId(before + 1)) {
            match File::create_new(self.file(id, "lock")) {
                Ok(file) => return file.lock().map(|()| (id, file)),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error),
            }
        }
        Err(io::Error::other("no number is left"))
    }

    /// The summary, if it is up to date with a journal of that length.
    fn read_summary<R: Journaled>(&self, id: JournalId, bytes: u64) -> Option<Summary<R::Summary>> {
        let summary: Summary<_> = format::read(&text_file::bytes(&self.summary(id), 1).ok()?).ok()?;
        (summary.version == VERSION && summary.bytes as u64 == bytes).then_some(summary)
    }
}

impl Store {
    pub(super) fn shelf(&self, noun: &str) -> Shelf {
        Shelf(self.data.join(format!("{noun}s")))
    }

    fn load<R: Journaled>(&self, id: JournalId) -> Result<Loaded<R>, StoreError> {
        let shelf = self.shelf(R::NOUN);
        let path = shelf.journal(id);
        let bytes = text_file::bytes(&path, MAX_JOURNAL_MIB).map_err(|cause| match cause {
            ReadError::Io(error) if error.kind() == io::ErrorKind::NotFound => {
                StoreError::Missing(R::NOUN, id)
            }
            cause => StoreError::Disk { path: path.clone(), cause },
        })?;
        let heartbeat =
            shelf.read_summary::<R>(id, bytes.len() as u64).map_or(Span::ZERO, |summary| summary.alive_at);
        Record::read(bytes, heartbeat, self.time.now()).map_err(|cause| StoreError::Unreadable {
            id,
            path,
            cause,
        })
    }

    /// Reads one without taking it over, so it may be in play elsewhere.
    pub fn read<R: Journaled>(&self, id: JournalId) -> Result<Record<R>, StoreError> {
        Ok(self.load(id)?.record)
    }

    /// On a disk that cannot be written there is no lock to be had, and none is needed until it can.
    fn take<R: Journaled>(&self, id: JournalId) -> Result<Option<File>, StoreError> {
        let shelf = self.shelf(R::NOUN);
        for desk in self.desks().iter().filter(|desk| desk.is_leaving(&shelf.journal(id))) {
            desk.flush(Duration::from_secs(5));
        }
        if !shelf.journal(id).exists() {
            return Err(StoreError::Missing(R::NOUN, id));
        }
        match shelf.lock(id) {
            Ok(None) => Err(StoreError::InUse(R::NOUN, id)),
            Ok(lock) => Ok(lock),
            Err(_) => self.check_free::<R>(id).map(|()| None),
        }
    }

    /// Takes one over to go on with it.
    pub fn open<R: Journaled>(&self, id: JournalId) -> Result<Journal<R>, StoreError> {
        let lock = self.take::<R>(id)?;
        Ok(Journal::resume(self, id, lock, self.load(id)?))
    }

    /// Opens a new copy of everything before a journal's damaged line. The damaged file stays as it is.
    #[cfg_attr(not(test), expect(dead_code, reason = "the window does not offer a copy yet"))]
    pub fn open_copy<R: Journaled>(&self, id: JournalId) -> Result<Journal<R>, StoreError> {
        let error = match self.load(id) {
            Ok(loaded) => return Ok(Journal::resume_as_copy(self, loaded)),
            Err(error) => error,
        };
        let damaged = error.damaged_journal().ok_or(error)?;
        let path = self.shelf(R::NOUN).journal(id);
        let bytes = std::fs::read(&path).map_err(on_disk(&path))?;
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').take(damaged.line - 1);
        let loaded = Record::read(lines.flatten().copied().collect(), Span::ZERO, self.time.now())
            .map_err(|cause| StoreError::Unreadable { id, path, cause })?;
        Ok(Journal::resume_as_copy(self, loaded))
    }

    pub fn delete<R: Journaled>(&self, id: JournalId) -> Result<(), StoreError> {
        let (_lock, shelf) = (self.take::<R>(id)?, self.shelf(R::NOUN));
        std::fs::remove_file(shelf.journal(id)).map_err(on_disk(&shelf.journal(id)))?;
        // There may be none, and one without its journal does no harm.
        let _ = std::fs::remove_file(shelf.summary(id));
        Ok(())
    }

    pub fn list<R: Journaled>(&self) -> Listing<R::Summary> {
        self.list_latest::<R>(usize::MAX)
    }

    /// The highest number that holds anything, whether or not it can be read.
    pub fn latest<R: Journaled>(&self) -> Result<Option<JournalId>, StoreError> {
        let shelf = self.shelf(R::NOUN);
        // A summary shows that there is something, with no need to replay it.
        let is_empty = |id| {
            !shelf.summary(id).exists()
                && matches!(self.read::<R>(id), Err(StoreError::Unreadable { cause: Unreadable::Empty, .. }))
        };
        let files = shelf.files(&["journal"]).map_err(on_disk(shelf.folder()))?;
        Ok(files.into_iter().filter_map(|(id, _)| id).find(|&id| !is_empty(id)))
    }

    pub fn folder<R: Journaled>(&self) -> PathBuf {
        self.shelf(R::NOUN).0
    }

    fn list_latest<R: Journaled>(&self, most: usize) -> Listing<R::Summary> {
        let (shelf, mut entries, mut faults) = (self.shelf(R::NOUN), Vec::new(), Vec::new());
        let files = shelf.files(&["journal"]).map_err(|error| faults.push(on_disk(shelf.folder())(error)));
        let written = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        let mut files = files.unwrap_or_default();
        if let Some(older) = files.get_mut(most..) {
            older.sort_by_cached_key(|(_, path)| std::cmp::Reverse(written(path)));
        }
        for (id, path) in files.into_iter().take(most.saturating_mul(2)) {
            let Some(id) = id else {
                faults.push(on_disk(&path)(io::Error::other(
                    "a journal is named by a free number, like 000123.journal",
                )));
                continue;
            };
            let untouched =
                path.metadata().ok().filter(|file| file.modified().ok() <= written(&shelf.summary(id)));
            let kept = untouched.and_then(|file| shelf.read_summary::<R>(id, file.len()));
            match kept.map_or_else(|| self.read::<R>(id).map(|record| record.summary(record.began)), Ok) {
                Ok(Summary { began, played, closed, of, .. }) => entries.push(Listed {
                    id,
                    began,
                    played,
                    closed,
                    in_play: !closed && shelf.is_held(id),
                    summary: of,
                }),
                Err(StoreError::Unreadable { cause: Unreadable::Empty, .. } | StoreError::Missing(..)) => {}
                Err(fault) => faults.push(fault),
            }
        }
        Listing { entries, faults }
    }

    /// Among those that no other copy of the program has open.
    pub fn last_played<R: Journaled>(&self) -> Option<JournalId> {
        let shelf = self.shelf(R::NOUN);
        self.list::<R>()
            .last_played_first()
            .entries
            .into_iter()
            .map(|entry| entry.id)
            .find(|&id| !shelf.is_held(id))
    }

    pub fn check_free<R: Journaled>(&self, id: JournalId) -> Result<(), StoreError> {
        if self.shelf(R::NOUN).is_held(id) { Err(StoreError::InUse(R::NOUN, id)) } else { Ok(()) }
    }

    /// The latest ones that were never put away, and that no other copy of the program has open.
    pub fn unfinished<R: Journaled>(&self) -> Listing<R::Summary> {
        let mut listing = self.list_latest::<R>(RECENT);
        // An old fault is for the list of games to tell, not every start.
        let is_latest_read =
            self.latest::<R>().ok().is_none_or(|id| id == listing.entries.first().map(|entry| entry.id));
        listing.faults.truncate(usize::from(!is_latest_read));
        listing.entries.retain(|entry| !entry.closed && !entry.in_play);
        listing.last_played_first()
    }
}
