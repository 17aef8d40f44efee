//! The saved games and campaigns, for reading only.

use std::path::Path;
use std::time::Duration;

use crate::store::{JournalId, Journaled, Listing, Record, Store, StoreError};

/// A list waits this long for what is in play to reach the disk.
const CATCH_UP: Duration = Duration::from_secs(1);

/// Listing and reading wait for the disk, so a screen does them in a job.
#[derive(Clone)]
pub(crate) struct Library(Store);

impl Library {
    pub fn new(store: &Store) -> Self {
        Self(store.clone())
    }

    pub fn list<R: Journaled>(&self) -> Listing<R::Summary> {
        self.0.flush(CATCH_UP);
        self.0.list::<R>()
    }

    pub fn read<R: Journaled>(&self, id: JournalId) -> Result<Record<R>, StoreError> {
        self.0.read(id)
    }

    /// Where exports go unless the user says otherwise.
    pub fn export_folder(&self) -> &Path {
        self.0.export_folder()
    }
}
