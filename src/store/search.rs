//! Finding the journal that a user means: the latest, the last played, an unfinished one, or one by name.
//!
//! A journal that cannot be read is found like any other, so that opening it names the fault. To
//! pass over it would silently open the wrong one. Once it has a copy, the copy takes its place.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::Deserialize;

use super::campaign::CampaignNotes;
use super::error::StoreError;
use super::folders::Store;
use super::id::JournalId;
use super::journaled::Journaled;
use super::listing::{FolderScan, Listing};
use super::summary;
use crate::dm::Campaign;

/// So many of the highest numbers, and as many of the others by last write, are searched for unfinished play.
const MAX_RECENT: usize = 20;

impl Store {
    /// The highest number that holds anything.
    pub fn latest<R: Journaled>(&self) -> Result<Option<JournalId>, StoreError> {
        let dir = self.dir::<R>();
        let holds_something = |&id: &JournalId| {
            // A summary shows that there is something, with no need to replay it.
            dir.summary(id).exists() || !self.read::<R>(id).is_err_and(|error| error.is_nothing_saved())
        };
        Ok(self.tidy_contents::<R>()?.journals.into_iter().find(holds_something))
    }

    /// The last played of those that no turnclock has open.
    pub fn last_played<R: Journaled>(&self) -> Option<JournalId> {
        let dir = self.dir::<R>();
        let contents = self.tidy_contents::<R>().ok()?;
        self.scan::<R>(&contents.journals).last_played_first().into_iter().find(|&id| !dir.is_locked(id))
    }

    /// The recent ones that were never put away and that no turnclock has open, last played first.
    ///
    /// The faults are only those of the newest and of the last played. An older fault is for the
    /// whole list to tell, and not for every start.
    pub fn unfinished<R: Journaled>(&self) -> Listing<R::Summary> {
        let ids = match self.tidy_contents::<R>() {
            Ok(contents) => self.recent::<R>(contents.journals),
            Err(error) => return Listing { entries: Vec::new(), faults: vec![error] },
        };
        let scan = self.scan::<R>(&ids);
        let by_play = scan.last_played_first();
        let worth_telling = [by_play.first().copied(), by_play.iter().max().copied()];
        let unreadable = scan.unreadable.into_iter();
        let faults = unreadable.filter(|journal| worth_telling.contains(&Some(journal.id)));
        let entries = scan.readable.into_iter().filter(|entry| !entry.closed && !entry.in_play);
        Listing { entries: entries.collect(), faults: faults.map(|journal| journal.error).collect() }
            .last_played_first()
    }

    /// The campaigns that a name or a number, as typed, can mean. A name wins over a number.
    pub fn find_campaigns(&self, typed: &str) -> Result<Vec<JournalId>, StoreError> {
        let scan = self.scan::<Campaign>(&self.tidy_contents::<Campaign>()?.journals);
        let is_meant = |title: &str| CampaignNotes::is_called(title, typed);
        let readable = scan.readable.iter().filter(|entry| is_meant(&entry.summary.title));
        let mut found: Vec<_> = readable.map(|entry| entry.id).collect();

        // The damage may come before a renaming, and the copy then has an earlier name.
        let mut copy_of_named = None;
        for journal in &scan.unreadable {
            let title = match &journal.summary {
                Some(summary) => Some(summary.title.clone()),
                None => self.salvage_campaign_name(journal.id),
            };
            if title.is_some_and(|title| is_meant(&title)) {
                match scan.latest_copy_of(journal.id) {
                    Some(copy) => copy_of_named = copy_of_named.max(Some(copy)),
                    None => found.push(journal.id),
                }
            }
        }
        if found.is_empty() {
            let numbered = typed.parse().ok().map(JournalId).filter(|&id| scan.contains(id));
            found.extend(copy_of_named.or(numbered));
        }
        found.sort();
        Ok(found)
    }

    /// The copy that has taken a damaged journal's place, if one has been made.
    pub fn existing_copy<R: Journaled>(&self, id: JournalId) -> Option<JournalId> {
        let contents = self.tidy_contents::<R>().ok()?;
        self.scan::<R>(&contents.journals).latest_copy_of(id)
    }

    /// Picks the recent ones from `ids`, which has the highest number first.
    fn recent<R: Journaled>(&self, mut ids: Vec<JournalId>) -> Vec<JournalId> {
        let dir = self.dir::<R>();
        if let Some(older) = ids.get_mut(MAX_RECENT..) {
            older.sort_by_cached_key(|&id| Reverse(summary::modified(&dir.journal(id))));
        }
        ids.truncate(2 * MAX_RECENT);
        ids.sort_by_key(|&id| Reverse(id));
        ids
    }

    /// The last name that can be made out in a campaign's journal that cannot be replayed.
    fn salvage_campaign_name(&self, id: JournalId) -> Option<String> {
        let bytes = self.read_bytes::<Campaign>(id).ok()?;
        String::from_utf8_lossy(&bytes).lines().rev().find_map(|line| {
            let before_name = if line.starts_with("Notes(") { "(name:" } else { ",notes:(name:" };
            let (_, from_name) = line.split_once(before_name)?;
            String::deserialize(&mut ron::Deserializer::from_str(from_name).ok()?).ok()
        })
    }
}

impl<S> FolderScan<S> {
    fn contains(&self, id: JournalId) -> bool {
        self.readable.iter().any(|entry| entry.id == id)
            || self.unreadable.iter().any(|journal| journal.id == id)
    }

    /// Every journal but the unreadable ones that have a copy.
    fn last_played_first(&self) -> Vec<JournalId> {
        let mut played: Vec<(Timestamp, JournalId)> =
            self.readable.iter().map(|entry| (entry.played.timestamp(), entry.id)).collect();
        for journal in &self.unreadable {
            if self.latest_copy_of(journal.id).is_none() {
                played.push((journal.history.played, journal.id));
            }
        }
        played.sort();
        played.into_iter().rev().map(|(_, id)| id).collect()
    }

    /// The newest copy of a journal, or of that copy if it was copied in its turn.
    fn latest_copy_of(&self, original: JournalId) -> Option<JournalId> {
        let readable = self.readable.iter().map(|entry| (entry.id, entry.copy_of));
        let unreadable = self.unreadable.iter().map(|journal| (journal.id, journal.history.copy_of));
        let copies =
            readable.chain(unreadable).filter(|&(id, source)| source == Some(original) && id > original);
        let copy = copies.map(|(id, _)| id).max()?;
        Some(self.latest_copy_of(copy).unwrap_or(copy))
    }
}
