//! Where everything is saved, and how the saving is going.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::dir::JournalDir;
use super::disk::{Disk, SystemDisk};
use super::journaled::Journaled;
use super::writer::{JournalWriter, SharedWriter, WriteTarget};
use crate::time::{Moment, TimeSource};

/// The folders, and the journals that are being written to them.
#[derive(Clone)]
pub struct Store {
    data: PathBuf,
    pub(super) config: PathBuf,
    exports: PathBuf,
    pub(super) disk: Arc<dyn Disk>,
    pub(super) time: Arc<dyn TimeSource>,
    writers: Arc<Mutex<Vec<Arc<SharedWriter>>>>,
    on_trouble: Arc<dyn Fn() + Send + Sync>,
}

impl Store {
    /// Keeps everything in one folder. Nothing is made until there is something to save.
    pub fn in_folder(folder: &Path, time: Arc<dyn TimeSource>) -> Self {
        Self {
            data: folder.into(),
            config: folder.into(),
            exports: folder.join("exports"),
            disk: Arc::new(SystemDisk),
            time,
            writers: Arc::default(),
            on_trouble: Arc::new(|| ()),
        }
    }

    /// Uses the system's usual folders, if the user has a home.
    pub fn in_usual_folders(time: Arc<dyn TimeSource>) -> Option<Self> {
        let project = directories::ProjectDirs::from("", "", "turnclock")?;
        let user = directories::UserDirs::new()?;
        Some(Self {
            config: project.config_dir().into(),
            exports: user.document_dir().unwrap_or(user.home_dir()).into(),
            ..Self::in_folder(project.data_local_dir(), time)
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

    /// Where the journals of one kind are.
    pub fn folder<R: Journaled>(&self) -> PathBuf {
        self.data.join(format!("{}s", R::NOUN))
    }

    /// Why something is not on the disk that should be by now.
    pub fn trouble(&self, now: Moment) -> Option<String> {
        self.active_writers().iter().find_map(|writer| writer.trouble(now))
    }

    /// Tries at once to save what is unsaved, waiting up to `patience` for each journal.
    /// Returns whether all is saved.
    pub fn flush(&self, patience: Duration) -> bool {
        let mut is_all_saved = true;
        for writer in self.active_writers() {
            is_all_saved &= writer.flush(patience);
        }
        is_all_saved
    }

    pub(super) fn dir<R: Journaled>(&self) -> JournalDir {
        JournalDir::new(self.folder::<R>())
    }

    pub(super) fn start_writer<R: Journaled>(&self, target: WriteTarget) -> JournalWriter {
        let shared = Arc::new(SharedWriter::new(
            self.dir::<R>(),
            Arc::clone(&self.disk),
            Arc::clone(&self.time),
            Arc::clone(&self.on_trouble),
        ));
        let writer = JournalWriter::start(Arc::clone(&shared), target);
        self.writers.lock().unwrap_or_else(PoisonError::into_inner).push(shared);
        writer
    }

    pub(super) fn active_writers(&self) -> Vec<Arc<SharedWriter>> {
        let mut writers = self.writers.lock().unwrap_or_else(PoisonError::into_inner);
        writers.retain(|writer| !writer.is_finished());
        writers.clone()
    }
}
