//! All that is kept on disk: journals of games and campaigns, and the settings file.
//!
//! `docs/files.md` has the formats.

mod disk;
mod format;
mod journal;
mod kinds;
mod record;
mod scribe;
pub mod settings;
mod shelf;

#[cfg(test)]
pub mod tests;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use self::journal::Journal;
pub(crate) use self::kinds::Journaled;
pub use self::kinds::{CampaignNotes, GameNotes, GameSummary};
pub use self::record::Record;
#[cfg_attr(not(test), expect(unused_imports, reason = "the window does not offer a copy yet"))]
pub use self::shelf::DamagedJournal;
pub use self::shelf::{JournalId, Listed, Listing, StoreError};
use crate::time::{Moment, TimeSource};

/// The folders, and the journals that are being written to them.
#[derive(Clone)]
pub struct Store {
    data: PathBuf,
    config: PathBuf,
    exports: PathBuf,
    disk: Arc<dyn disk::Disk>,
    time: Arc<dyn TimeSource>,
    scribes: Arc<Mutex<Vec<Arc<scribe::Desk>>>>,
    on_trouble: Arc<dyn Fn() + Send + Sync>,
}

impl Store {
    /// Everything in one folder. Nothing is made until there is something to save.
    pub fn in_folder(folder: &Path, time: Arc<dyn TimeSource>) -> Self {
        Self {
            data: folder.into(),
            config: folder.into(),
            exports: folder.join("exports"),
            disk: Arc::new(disk::Real),
            time,
            scribes: Arc::default(),
            on_trouble: Arc::new(|| ()),
        }
    }

    /// The system's usual folders, if the user has a home.
    pub fn in_usual_folders(time: Arc<dyn TimeSource>) -> Option<Self> {
        let (ours, user) =
            (directories::ProjectDirs::from("", "", "turnclock")?, directories::UserDirs::new()?);
        Some(Self {
            config: ours.config_dir().into(),
            exports: user.document_dir().unwrap_or(user.home_dir()).into(),
            ..Self::in_folder(ours.data_local_dir(), time)
        })
    }

    /// `call` is made, on any thread, when [`Self::trouble`] may have changed.
    pub fn telling(self, call: impl Fn() + Send + Sync + 'static) -> Self {
        Self { on_trouble: Arc::new(call), ..self }
    }

    /// Where exports go unless the user says otherwise.
    pub fn export_folder(&self) -> &Path {
        &self.exports
    }

    /// Why something is not on the disk that should be by now.
    pub fn trouble(&self, now: Moment) -> Option<String> {
        self.desks().iter().find_map(|desk| desk.trouble(now))
    }

    /// Tries at once to save what is unsaved, and says whether that was done within `patience` each.
    pub fn flush(&self, patience: Duration) -> bool {
        self.desks().iter().filter(|desk| !desk.flush(patience)).count() == 0
    }

    fn desks(&self) -> Vec<Arc<scribe::Desk>> {
        let mut desks = locked(&self.scribes);
        desks.retain(|desk| !desk.is_finished());
        desks.clone()
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
