//! The user's settings.

mod file;
mod keys;
mod screen;

use std::collections::BTreeSet;

use egui::Context;
use serde::{Deserialize, Serialize};

pub(super) use self::file::SettingsFile;
pub(super) use self::screen::SettingsScreen;
use super::keymap::{KeyAction, Keymap};
use super::kit::theme::Theme;
use crate::clock::Setup;
use crate::sound::Occasion;
use crate::store::settings::{Field, Sheet};
use crate::time::Span;

/// A whole number from 0 to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u8")]
pub(super) struct UpTo<const MAX: u8>(u8);

impl<const MAX: u8> UpTo<MAX> {
    pub fn get(self) -> u8 {
        self.0
    }
}

impl<const MAX: u8> TryFrom<i64> for UpTo<MAX> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let within = u8::try_from(number).ok().filter(|&number| number <= MAX);
        within.map(Self).ok_or_else(|| format!("it goes from 0 to {MAX}"))
    }
}

impl<const MAX: u8> From<UpTo<MAX>> for u8 {
    fn from(number: UpTo<MAX>) -> Self {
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
    pub const MAX: usize = 60;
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

    /// The fields that bring the changes since `old` into `file`, which the user or another copy of
    /// the program may have changed too. Presets and keys are merged one by one.
    fn changes_to(&self, file: &Self, old: &Self) -> Vec<Field> {
        let (mut merged, mut keys) = (self.clone(), file.keys);
        if self.presets != old.presets && file.presets != old.presets {
            let is_ours = |preset: &&OwnPreset| !old.presets.contains(preset);
            let is_gone = |preset: &OwnPreset| {
                let has_name = |other: &OwnPreset| other.name == preset.name;
                self.presets.iter().filter(is_ours).any(has_name)
                    || old.presets.iter().any(has_name) && !self.presets.iter().any(has_name)
            };
            merged.presets = file
                .presets
                .iter()
                .filter(|preset| !is_gone(preset))
                .chain(self.presets.iter().filter(is_ours))
                .cloned()
                .collect();
        }
        let mut rebound =
            KeyAction::ALL.iter().filter(|&&action| self.keys.get(action) != old.keys.get(action));
        if self.keys != old.keys && rebound.all(|&action| keys.bind(action, self.keys.get(action)).is_ok()) {
            merged.keys = keys;
        }
        merged.changes_from(old)
    }

    /// Puts in force the settings that every widget reads.
    pub fn install(&self, ctx: &Context) {
        self.theme.install(ctx);
        self.keys.install(ctx);
    }
}
