//! Which keys are down, as the focus moves between our two windows and other programs.

use std::collections::{BTreeMap, BTreeSet};

use winit::keyboard::{KeyCode, PhysicalKey};

use crate::platform::KeyQuirks;

const SHIFT_KEYS: [PhysicalKey; 2] =
    [PhysicalKey::Code(KeyCode::ShiftLeft), PhysicalKey::Code(KeyCode::ShiftRight)];

/// What a key-down event turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KeyDownKind {
    Fresh,
    /// Auto-repeat of a key whose press the main window was given.
    Repeat,
    /// The key is, or may be, held from before the focus came, so the main window is not told.
    Withheld,
}

/// What is known of a key that may have been down when the focus came.
///
/// Where the first repeat after a move of the focus is not marked, it looks like a fresh press.
/// Only what follows tells them apart: a fresh press is released, and a repeat comes again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CarriedKey {
    /// The key was down when the focus left. This matters only for repeats queued as the focus returns.
    DownAtLeaving,
    /// The key was down when the focus came. winit asks late, so it may have gone down just afterwards.
    DownAtArrival,
    /// One key-down event has come since, which may be a press or a repeat.
    InDoubt,
    Repeating,
}

pub(super) struct HeldKeys {
    quirks: KeyQuirks,
    /// The keys that the main window believes to be down.
    down: BTreeSet<PhysicalKey>,
    /// The keys that may have been carried over a move of the focus. Their repeats must not count.
    carried: BTreeMap<PhysicalKey, CarriedKey>,
}

impl HeldKeys {
    pub fn new(quirks: KeyQuirks) -> Self {
        Self { quirks, down: BTreeSet::new(), carried: BTreeMap::new() }
    }

    /// How many keys the main window believes to be down.
    pub fn count(&self) -> usize {
        self.down.len()
    }

    pub fn press(&mut self, key: PhysicalKey, is_repeat: bool) -> KeyDownKind {
        if self.quirks.marks_every_repeat {
            if is_repeat && !self.down.contains(&key) {
                return KeyDownKind::Withheld;
            }
        } else if let Some(carried) = self.carried.get_mut(&key) {
            *carried = match carried {
                CarriedKey::DownAtLeaving | CarriedKey::DownAtArrival => CarriedKey::InDoubt,
                CarriedKey::InDoubt | CarriedKey::Repeating => CarriedKey::Repeating,
            };
            return KeyDownKind::Withheld;
        }
        let was_up = self.down.insert(key);
        if was_up { KeyDownKind::Fresh } else { KeyDownKind::Repeat }
    }

    /// Ends any doubt about a key that is being released. Returns whether a withheld press was fresh.
    pub fn resolve_doubt(&mut self, key: PhysicalKey) -> bool {
        self.carried.remove(&key) == Some(CarriedKey::InDoubt)
    }

    /// Returns the keys that go up: this one, and any whose own release the system will not report.
    pub fn release(&mut self, key: PhysicalKey) -> Vec<PhysicalKey> {
        self.down.remove(&key);
        let mut released = Vec::new();
        if self.quirks.merges_shift_releases && SHIFT_KEYS.contains(&key) {
            released.extend(self.down.extract_if(.., |other| SHIFT_KEYS.contains(other)));
        }
        released.push(key);
        released
    }

    pub fn note_found_down(&mut self, key: PhysicalKey) {
        self.carried.insert(key, CarriedKey::DownAtArrival);
    }

    /// Lets go of every key, since its release may now go to another program or to a closed window.
    /// Returns the keys that were down.
    pub fn release_for_focus_change(&mut self) -> BTreeSet<PhysicalKey> {
        let released = std::mem::take(&mut self.down);
        for carried in self.carried.values_mut() {
            *carried = CarriedKey::DownAtLeaving;
        }
        for &key in &released {
            self.carried.insert(key, CarriedKey::DownAtLeaving);
        }
        released
    }

    /// Forgets the keys that were down when the focus left, and were not heard of when it came back.
    pub fn forget_released_elsewhere(&mut self) {
        self.carried.retain(|_, carried| *carried != CarriedKey::DownAtLeaving);
    }
}
