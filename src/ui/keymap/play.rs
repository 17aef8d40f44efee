//! The keys that switch and pause.

use egui::Key;

use crate::clock::KeyMode;
use crate::settings::{KeyAction, Keymap};
use crate::ui::input::KeyPress;

/// What a key does on the face of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum PlayKey {
    Press,
    LeftButton,
    RightButton,
    /// Pauses and resumes.
    Pause,
    /// Starts, pauses and resumes.
    StartOrPause,
}

#[rustfmt::skip]
const LEFT_HALF: &[Key] = &[
    Key::Backtick, Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5,
    Key::Tab, Key::Q, Key::W, Key::E, Key::R, Key::T,
    Key::CapsLock, Key::A, Key::S, Key::D, Key::F, Key::G,
    Key::IntlBackslash, Key::Z, Key::X, Key::C, Key::V, Key::B,
];

/// A letter, digit, punctuation mark, arrow, Space or Enter.
fn switches(key: Key) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, IntlBackslash, Quote, Space};
    matches!(key, ArrowDown | ArrowLeft | ArrowRight | ArrowUp | Enter | Space | Quote | IntlBackslash)
        || key.symbol_or_name().chars().count() == 1
}

pub(in crate::ui) fn play_key(keymap: &Keymap, press: KeyPress, mode: KeyMode) -> Option<PlayKey> {
    match (mode, press.place) {
        _ if press.chord => None,
        _ if keymap.means(press, KeyAction::LeftButton) => Some(PlayKey::LeftButton),
        _ if keymap.means(press, KeyAction::RightButton) => Some(PlayKey::RightButton),
        (KeyMode::Any, _) if keymap.means(press, KeyAction::Pause) => Some(PlayKey::Pause),
        (KeyMode::Any, place) => switches(place).then_some(PlayKey::Press),
        (KeyMode::Sides, _) if keymap.means(press, KeyAction::StartOrPause) => Some(PlayKey::StartOrPause),
        // The space bar lies in both halves.
        (KeyMode::Sides, Key::Space) => None,
        (KeyMode::Sides, place) if LEFT_HALF.contains(&place) => Some(PlayKey::LeftButton),
        (KeyMode::Sides, place) => {
            (switches(place) || place == Key::Backspace).then_some(PlayKey::RightButton)
        }
    }
}

pub(in crate::ui) fn pause_action(mode: KeyMode) -> KeyAction {
    match mode {
        KeyMode::Any => KeyAction::Pause,
        KeyMode::Sides => KeyAction::StartOrPause,
    }
}

/// The name of a key that starts a game.
pub(in crate::ui) fn start_label(ctx: &egui::Context, mode: KeyMode) -> String {
    let own_keys =
        [KeyAction::Pause, KeyAction::LeftButton, KeyAction::RightButton].map(|action| action.label(ctx));
    match mode {
        KeyMode::Any if own_keys.contains(&"Space".into()) => "Any key".into(),
        KeyMode::Any => "Space".into(),
        KeyMode::Sides => KeyAction::StartOrPause.label(ctx),
    }
}
