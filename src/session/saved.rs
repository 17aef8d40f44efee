//! Opening, renaming and deleting saved games and campaigns, in the background.

use super::Session;
use super::action::{ActionError, SavedAction, SavedId, Subject};
use crate::clock::Game;
use crate::dm::Campaign;
use crate::job::{Job, Jobs};
use crate::store::{CampaignNotes, Journal, JournalId, Journaled, Store, StoreError};
use crate::time::Moment;

/// A [`SavedAction`] that has been carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finished {
    Opened(Subject),
    Renamed,
    Deleted,
}

/// Why a saved game or campaign cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub(crate) struct SavedError {
    pub subject: Subject,
    pub cause: StoreError,
}

impl SavedError {
    /// The damaged journal, if there is something before its damage to open a copy of.
    pub fn copyable(&self) -> Option<SavedId> {
        let damaged = self.cause.damaged_journal()?;
        Some(SavedId { subject: self.subject, id: damaged.id })
    }
}

/// The store, and the work that is being done on it.
pub(super) struct SavedWork {
    store: Store,
    jobs: Jobs,
    opening: Job<Result<OpenedJournal, SavedError>>,
    editing: Job<Result<Finished, SavedError>>,
}

enum OpenedJournal {
    Game(Box<Journal<Game>>),
    Campaign(Box<Journal<Campaign>>),
}

#[derive(Clone, Copy)]
enum OpenAs {
    Original,
    Copy,
}

impl SavedWork {
    pub fn new(store: Store, jobs: Jobs) -> Self {
        Self { store, jobs, opening: Job::default(), editing: Job::default() }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    fn start_opening(&mut self, SavedId { subject, id }: SavedId, open_as: OpenAs) {
        let store = self.store.clone();
        self.opening = self.jobs.start(move || {
            let opened = match subject {
                Subject::Game => open(&store, id, open_as).map(OpenedJournal::Game),
                Subject::Campaign => open(&store, id, open_as).map(OpenedJournal::Campaign),
            };
            opened.map_err(|cause| SavedError { subject, cause })
        });
    }

    fn start_edit(
        &mut self,
        subject: Subject,
        finished: Finished,
        edit: impl FnOnce(&Store) -> Result<(), StoreError> + Send + 'static,
    ) {
        let store = self.store.clone();
        self.editing = self.jobs.start(move || match edit(&store) {
            Ok(()) => Ok(finished),
            Err(cause) => Err(SavedError { subject, cause }),
        });
    }
}

fn open<R: Journaled>(store: &Store, id: JournalId, open_as: OpenAs) -> Result<Box<Journal<R>>, StoreError> {
    match open_as {
        OpenAs::Original => store.open(id).map(Box::new),
        OpenAs::Copy => store.open_copy(id).map(Box::new),
    }
}

fn rename_closed_campaign(store: &Store, id: JournalId, name: &str) -> Result<(), StoreError> {
    let mut journal = store.open::<Campaign>(id)?;
    let now = journal.record().last_moment();
    journal.set_notes(now, CampaignNotes::named(name));
    journal.close(now);
    Ok(())
}

impl Session {
    pub(super) fn act_on_saved(&mut self, at: Moment, action: SavedAction) -> Result<(), ActionError> {
        match action {
            SavedAction::Open(saved) => {
                self.check_may_replace(saved.subject, at)?;
                self.saved_work()?.start_opening(saved, OpenAs::Original);
            }
            SavedAction::OpenCopy(saved) => {
                self.check_may_replace(saved.subject, at)?;
                self.saved_work()?.start_opening(saved, OpenAs::Copy);
            }
            SavedAction::RenameCampaign(id, name) => self.rename_campaign(at, id, name)?,
            SavedAction::Delete(saved) => self.delete(at, saved)?,
        }
        Ok(())
    }

    /// Drops what is being opened, because the user has gone on to other things.
    pub fn cancel_opening(&mut self) {
        if let Some(work) = &mut self.saved {
            work.opening = Job::default();
        }
    }

    /// Whether a [`SavedAction`] has yet to finish.
    pub fn is_busy(&self) -> bool {
        self.saved.as_ref().is_some_and(|work| work.opening.is_busy() || work.editing.is_busy())
    }

    /// Completes a [`SavedAction`] whose work on the disk is done, and says how it went.
    pub fn finish_work(&mut self, now: Moment) -> Option<Result<Finished, SavedError>> {
        let work = self.saved.as_mut()?;
        let Some(opened) = work.opening.take() else { return work.editing.take() };
        match opened {
            // A clock was started while the other game was being read, and it matters more.
            Ok(OpenedJournal::Game(_)) if self.is_game_running(now) => None,
            Ok(OpenedJournal::Game(journal)) => {
                self.replace_game(Some(*journal), now);
                Some(Ok(Finished::Opened(Subject::Game)))
            }
            Ok(OpenedJournal::Campaign(journal)) => {
                self.replace_campaign(Some(*journal), now);
                Some(Ok(Finished::Opened(Subject::Campaign)))
            }
            Err(error) => Some(Err(error)),
        }
    }

    fn rename_campaign(&mut self, at: Moment, id: JournalId, name: String) -> Result<(), ActionError> {
        let open = self.campaign.as_mut().filter(|campaign| campaign.id() == Some(id));
        let is_open = open.is_some();
        if let Some(campaign) = open {
            let change = campaign.rename(at, &name);
            self.note_campaign_change(change);
        }
        self.saved_work()?.start_edit(Subject::Campaign, Finished::Renamed, move |store| {
            if is_open { Ok(()) } else { rename_closed_campaign(store, id, &name) }
        });
        Ok(())
    }

    fn delete(&mut self, at: Moment, saved: SavedId) -> Result<(), ActionError> {
        if self.is_open(saved) {
            self.check_may_replace(saved.subject, at)?;
            match saved.subject {
                Subject::Game => self.replace_game(None, at),
                Subject::Campaign => self.replace_campaign(None, at),
            }
        }
        self.saved_work()?.start_edit(saved.subject, Finished::Deleted, move |store| match saved.subject {
            Subject::Game => store.delete::<Game>(saved.id),
            Subject::Campaign => store.delete::<Campaign>(saved.id),
        });
        Ok(())
    }

    fn saved_work(&mut self) -> Result<&mut SavedWork, ActionError> {
        self.saved.as_mut().ok_or(ActionError::SavingOff)
    }
}
