//! Keeping the settings file up to date, off the window's thread.

use std::path::PathBuf;
use std::time::Duration;

use super::Settings;
use crate::job::{Job, Jobs};
use crate::store::Store;

pub(in crate::ui) struct SettingsFile {
    pub values: Settings,
    pub path: PathBuf,
    /// Why changes are not being saved.
    pub fault: Option<String>,
    saved: Settings,
    /// What the last write was to save. A failed one is tried again at the next change, and on quitting.
    tried: Settings,
    writing: Job<Result<(), String>>,
}

impl SettingsFile {
    pub fn read(store: &Store) -> Self {
        let (values, mistakes) = Settings::read(store.read_settings());
        Self {
            saved: values.clone(),
            tried: values.clone(),
            values,
            path: store.settings_path(),
            fault: (!mistakes.is_empty()).then(|| mistakes.join("; ")),
            writing: Job::default(),
        }
    }

    /// What to tell the user at the start.
    pub fn mistakes(&self) -> Option<String> {
        self.fault
            .as_ref()
            .map(|fault| format!("no setting is saved until {} is put right: {fault}", self.path.display()))
    }

    /// Writes what has changed. Returns what to tell the user if that has begun to fail.
    pub fn save(&mut self, jobs: &Jobs, store: &Store) -> Option<String> {
        let was_sound = self.fault.is_none();
        let written = self.writing.take();
        self.note(written);
        if !self.writing.is_busy() && self.values != self.tried {
            self.write(jobs, store);
        }
        self.fault.as_ref().filter(|_| was_sound).map(|fault| format!("The settings are not saved: {fault}"))
    }

    pub fn finish(&mut self, jobs: &Jobs, store: &Store, patience: Duration) {
        let written = self.writing.wait(patience);
        self.note(written);
        if !self.writing.is_busy() && self.values != self.saved {
            self.write(jobs, store);
            self.writing.wait(patience);
        }
    }

    fn note(&mut self, written: Option<Result<(), String>>) {
        match written {
            Some(Ok(())) => (self.saved, self.fault) = (self.tried.clone(), None),
            Some(Err(fault)) => self.fault = Some(fault),
            None => {}
        }
    }

    fn write(&mut self, jobs: &Jobs, store: &Store) {
        let (store, values, saved) = (store.clone(), self.values.clone(), self.saved.clone());
        self.tried = self.values.clone();
        let changes = move |sheet| match Settings::read(sheet) {
            (file, mistakes) if mistakes.is_empty() => Ok(values.changes_to(&file, &saved)),
            (_, mistakes) => Err(mistakes.join("; ")),
        };
        self.writing = jobs.start(move || store.write_settings(changes));
    }
}
