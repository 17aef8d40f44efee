//! Reading a journal from its file, without taking it over.

use std::io;

use super::error::{JournalFault, StoreError};
use super::folders::Store;
use super::id::JournalId;
use super::journaled::Journaled;
use super::record::Record;
use super::replay::{Replayed, replay};
use super::summary::{self, PlayHistory, SummaryFile};
use super::text::JournalText;
use crate::text_file::{self, ReadError};
use crate::time::Span;

const MAX_JOURNAL_MIB: usize = 256;

/// A journal's file, and all that was learnt from it and from its summary.
pub(super) struct LoadedJournal<R: Journaled> {
    pub record: Record<R>,
    pub history: PlayHistory,
    pub version: u32,
    pub text: JournalText,
}

impl Store {
    /// Reads a game or a campaign, which may be in play elsewhere.
    pub fn read<R: Journaled>(&self, id: JournalId) -> Result<Record<R>, StoreError> {
        Ok(self.load(id)?.record)
    }

    pub(super) fn load<R: Journaled>(&self, id: JournalId) -> Result<LoadedJournal<R>, StoreError> {
        let bytes = self.read_bytes::<R>(id)?;
        let dir = self.dir::<R>();
        let zone = self.time.zone();
        let summary = SummaryFile::<R::Summary>::read(&dir, id, &zone);
        let heartbeat = match &summary {
            Some(summary) if summary.is_up_to_date(bytes.len() as u64) => summary.alive_at,
            _ => Span::ZERO,
        };
        let text = JournalText::new(bytes);
        let Replayed { record, version } = replay::<R>(&text, heartbeat, self.time.now())
            .map_err(|cause| self.unreadable::<R>(id, cause))?;

        let history = match summary {
            // A summary that is out of date still knows the history, unless it is another journal's.
            Some(summary) if summary.began == record.began => summary.history(),
            _ if version == 1 => {
                let played = summary::instant_of(record.began, &zone, &dir.journal(id));
                PlayHistory { played, copy_of: None }
            }
            _ => self.history_without_summary::<R>(id),
        };
        Ok(LoadedJournal { record, history, version, text })
    }

    pub(super) fn history_without_summary<R: Journaled>(&self, id: JournalId) -> PlayHistory {
        let played = summary::modified(&self.dir::<R>().journal(id)).unwrap_or_default();
        PlayHistory { played, copy_of: None }
    }

    pub(super) fn read_bytes<R: Journaled>(&self, id: JournalId) -> Result<Vec<u8>, StoreError> {
        let path = self.dir::<R>().journal(id);
        text_file::bytes(&path, MAX_JOURNAL_MIB).map_err(|cause| match cause {
            ReadError::Io(error) if error.kind() == io::ErrorKind::NotFound => {
                StoreError::Missing(R::NOUN, id)
            }
            cause => StoreError::Disk { path, cause },
        })
    }

    pub(super) fn unreadable<R: Journaled>(&self, id: JournalId, cause: JournalFault) -> StoreError {
        StoreError::Unreadable { id, path: self.dir::<R>().journal(id), cause }
    }
}
