//! Where the settings file is, and replacing it safely. What it holds is for [`crate::settings`].

use std::io;
use std::path::PathBuf;

use super::folders::Store;

impl Store {
    pub fn settings_path(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    /// Replaces the whole file, or leaves it as it was.
    pub fn replace_settings(&self, text: &str) -> io::Result<()> {
        // A link to the file stays a link.
        let path = self.settings_path().canonicalize().unwrap_or_else(|_| self.settings_path());
        self.disk.make_folder(&self.config)?;
        self.disk.replace(&path, text)
    }
}
