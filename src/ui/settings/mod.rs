//! The user's settings, and keeping their file up to date.

mod keys;
mod screen;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use egui::Context;
use serde::{Deserialize, Serialize};

pub(super) use self::screen::SettingsScreen;
use super::job::Job;
use super::keymap::Keymap;
use super::theme::Theme;
use crate::clock::Setup;
use crate::sound::Occasion;
use crate::store::Store;
use crate::store::settings::{Field, Sheet};
use crate::time::Span;

/// A whole number from 0 to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u8")]
pub(super) struct UpTo<const MOST: u8>(u8);

impl<const MOST: u8> UpTo<MOST> {
    pub fn get(self) -> u8 {
        self.0
    }
}

impl<const MOST: u8> TryFrom<i64> for UpTo<MOST> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let within = u8::try_from(number).ok().filter(|&number| number <= MOST);
        within.map(Self).ok_or_else(|| format!("it goes from 0 to {MOST}"))
    }
}

impl<const MOST: u8> From<UpTo<MOST>> for u8 {
    fn from(number: UpTo<MOST>) -> Self {
        number.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OwnPreset {
    pub name: String,
    pub setup: Setup,
}

impl OwnPreset {
    /// The setup screen saves no more than this.
    pub const MOST: usize = 60;
}

/// Each setting is named once: here it gets its field, its default, its reading and its writing.
macro_rules! settings {
    ($($name:ident: $kind:ty = $default:expr,)+) => {
        /// `assets/settings.ron` explains each.
        #[derive(Clone, Debug, PartialEq)]
        pub(super) struct Settings { $(pub $name: $kind,)+ }

        impl Settings {
            /// With the mistakes, each of which has left its setting at the default.
            pub fn read(mut sheet: Sheet) -> (Self, Vec<String>) {
                (Self { $($name: sheet.take(stringify!($name)).unwrap_or($default),)+ }, sheet.mistakes())
            }

            fn changes_from(&self, old: &Self) -> Vec<Field> {
                let changes = [$((self.$name != old.$name).then(|| Field::new(stringify!($name), &self.$name)),)+];
                changes.into_iter().flatten().collect()
            }
        }
    };
}

settings! {
    volume: UpTo<100> = UpTo(100),
    silenced: BTreeSet<Occasion> = BTreeSet::new(),
    theme: Theme = Theme::Dark,
    tenths_below: UpTo<60> = UpTo(20),
    keys: Keymap = Keymap::default(),
    event_time: bool = true,
    presets: Vec<OwnPreset> = Vec::new(),
    last_setup: Option<Setup> = None,
}

impl Settings {
    pub fn tenths_below(&self) -> Span {
        Span::secs(self.tenths_below.get().into())
    }

    /// Puts in force the settings that every widget reads.
    pub fn install(&self, ctx: &Context) {
        self.theme.install(ctx);
        self.keys.install(ctx);
    }
}

pub(super) struct SettingsFile {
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
        self.fault.as_ref().map(|fault| format!("A mistake in {}, {fault}", self.path.display()))
    }

    /// Writes what has changed. Returns what to tell the user if that has begun to fail.
    pub fn save(&mut self, ctx: &Context, store: &Store) -> Option<String> {
        let was_sound = self.fault.is_none();
        let written = self.writing.take();
        self.note(written);
        if !self.writing.is_busy() && self.values != self.tried {
            self.write(ctx, store);
        }
        self.fault.as_ref().filter(|_| was_sound).map(|fault| format!("The settings are not saved: {fault}"))
    }

    pub fn finish(&mut self, ctx: &Context, store: &Store, patience: Duration) {
        let written = self.writing.wait(patience);
        self.note(written);
        if !self.writing.is_busy() && self.values != self.saved {
            self.write(ctx, store);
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

    fn write(&mut self, ctx: &Context, store: &Store) {
        let (store, changes) = (store.clone(), self.values.changes_from(&self.saved));
        self.tried = self.values.clone();
        self.writing =
            Job::start(ctx, move || store.write_settings(&changes, |sheet| Settings::read(sheet).1));
    }
}
