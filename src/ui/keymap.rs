//! What every key means.

use egui::{Key, Modifiers};

use super::keyboard::Stroke;
use crate::clock::KeyMode;

/// A key with one meaning, which its button shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shortcut {
    pub key: Key,
    pub modifiers: Modifiers,
}

impl Shortcut {
    const fn plain(key: Key) -> Self {
        Self { key, modifiers: Modifiers::NONE }
    }

    const fn ctrl(key: Key) -> Self {
        Self { key, modifiers: Modifiers::COMMAND }
    }

    pub fn label(self) -> String {
        let key = match self.key {
            Key::Escape => "Esc",
            Key::Plus | Key::Minus => self.key.symbol_or_name(),
            key => key.name(),
        };
        let held = match (self.modifiers.command, cfg!(target_os = "macos")) {
            (false, _) => "",
            (true, true) => "Cmd+",
            (true, false) => "Ctrl+",
        };
        format!("{held}{key}")
    }

    pub fn matches(self, stroke: Stroke) -> bool {
        stroke.key == self.key
            && if self.modifiers.command {
                stroke.modifiers.command || stroke.modifiers.ctrl
            } else {
                !stroke.chord
            }
    }

    /// Takes this key out of the frame's input, if it was pressed and `ui` is listening.
    pub fn take(self, ui: &egui::Ui) -> bool {
        ui.is_enabled() && ui.input_mut(|input| input.consume_key(self.modifiers, self.key))
    }
}

pub(super) const CONFIRM: Shortcut = Shortcut::plain(Key::Enter);
pub(super) const ESCAPE: Shortcut = Shortcut::plain(Key::Escape);
pub(super) const HELP: Shortcut = Shortcut::plain(Key::F1);
pub(super) const ARBITER: Shortcut = Shortcut::plain(Key::F2);
pub(super) const SOUND: Shortcut = Shortcut::plain(Key::F3);
pub(super) const FULLSCREEN: Shortcut = Shortcut::plain(Key::F11);
pub(super) const SECOND_WINDOW: Shortcut = Shortcut::plain(Key::F9);
pub(super) const FACE_PLAYERS: Shortcut = Shortcut::plain(Key::F10);
pub(super) const OTHER_TAB: Shortcut = Shortcut::ctrl(Key::Tab);
/// For the left player, then the right.
pub(super) const ILLEGAL_MOVE: [Shortcut; 2] = [Shortcut::plain(Key::F5), Shortcut::plain(Key::F6)];
pub(super) const START_SIDE: [Shortcut; 2] = [Shortcut::plain(Key::F7), Shortcut::plain(Key::F8)];
// Whatever throws a game away takes two keys, which a slap cannot hit.
pub(super) const NEW_GAME: Shortcut = Shortcut::ctrl(Key::N);
pub(super) const REMATCH: Shortcut = Shortcut::ctrl(Key::R);
pub(super) const REMATCH_SWAPPED: Shortcut = Shortcut::ctrl(Key::S);
pub(super) const BACK_TO_GAME: Shortcut = Shortcut::ctrl(Key::B);
pub(super) const EDIT_STAGES: Shortcut = Shortcut::ctrl(Key::E);
pub(super) const UNDO: Shortcut = Shortcut::ctrl(Key::Z);
pub(super) const QUIT: Shortcut = Shortcut::ctrl(Key::Q);

/// What a key does on the face of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlayKey {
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

pub(super) fn play_key(stroke: Stroke, mode: KeyMode) -> Option<PlayKey> {
    match (mode, stroke.place) {
        _ if stroke.chord => None,
        (_, Key::ShiftLeft) => Some(PlayKey::LeftButton),
        (_, Key::ShiftRight) => Some(PlayKey::RightButton),
        (KeyMode::Any, _) if stroke.key == Key::P => Some(PlayKey::Pause),
        (KeyMode::Any, place) => switches(place).then_some(PlayKey::Press),
        (KeyMode::Sides, Key::Space) => Some(PlayKey::StartOrPause),
        (KeyMode::Sides, place) if LEFT_HALF.contains(&place) => Some(PlayKey::LeftButton),
        (KeyMode::Sides, place) => {
            (switches(place) || place == Key::Backspace).then_some(PlayKey::RightButton)
        }
    }
}

pub(super) fn pause_key_label(mode: KeyMode) -> &'static str {
    match mode {
        KeyMode::Any => "P",
        KeyMode::Sides => "Space",
    }
}

/// The DM tab's own keys. A rule set gives other letters to its steps and lights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DmKey {
    Advance,
    UntilSun,
    GoOn,
    Flow,
    Calendar,
    Undo,
    Shallower,
    Deeper,
    Checks,
    CheckNow,
    Reroll,
    Dismiss,
    Timer,
    Note,
    Options,
    Tables,
    NewCampaign,
    Sound,
    Clear,
    Digit(u32),
}

/// Where a meaning has several keys, its button shows the first.
const DM_KEYS: &[(Shortcut, DmKey)] = &[
    (Shortcut::plain(Key::V), DmKey::Advance),
    (Shortcut::plain(Key::U), DmKey::UntilSun),
    (Shortcut::plain(Key::G), DmKey::GoOn),
    (Shortcut::plain(Key::F), DmKey::Flow),
    (Shortcut::plain(Key::Y), DmKey::Calendar),
    (UNDO, DmKey::Undo),
    (Shortcut::plain(Key::Minus), DmKey::Shallower),
    (Shortcut::plain(Key::PageUp), DmKey::Shallower),
    (Shortcut::plain(Key::Plus), DmKey::Deeper),
    (Shortcut::plain(Key::Equals), DmKey::Deeper),
    (Shortcut::plain(Key::PageDown), DmKey::Deeper),
    (Shortcut::plain(Key::W), DmKey::Checks),
    (Shortcut::plain(Key::Q), DmKey::CheckNow),
    (Shortcut::plain(Key::E), DmKey::Reroll),
    (Shortcut::plain(Key::X), DmKey::Dismiss),
    (Shortcut::plain(Key::I), DmKey::Timer),
    (Shortcut::plain(Key::N), DmKey::Note),
    (Shortcut::plain(Key::O), DmKey::Options),
    (Shortcut::ctrl(Key::T), DmKey::Tables),
    (NEW_GAME, DmKey::NewCampaign),
    (SOUND, DmKey::Sound),
    (ESCAPE, DmKey::Clear),
];

impl DmKey {
    pub fn shortcut(self) -> Shortcut {
        DM_KEYS.iter().find(|(_, meaning)| *meaning == self).map_or(ESCAPE, |&(shortcut, _)| shortcut)
    }

    pub fn label(self) -> String {
        self.shortcut().label()
    }
}

pub(super) fn dm_key(stroke: Stroke) -> Option<DmKey> {
    let digit = stroke.key.name().parse().ok().filter(|_| !stroke.chord).map(DmKey::Digit);
    digit.or_else(|| {
        DM_KEYS.iter().find(|(shortcut, _)| shortcut.matches(stroke)).map(|&(_, meaning)| meaning)
    })
}

/// The capital letter of a key pressed by itself.
pub(super) fn letter(stroke: Stroke) -> Option<char> {
    stroke.key.name().parse().ok().filter(|letter: &char| letter.is_ascii_uppercase() && !stroke.chord)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rule_sets_are_kept_off_exactly_the_letters_that_the_dm_tab_uses() {
        let plain = DM_KEYS.iter().filter(|(shortcut, _)| !shortcut.modifiers.command);
        let mut letters: Vec<_> =
            plain.map(|(shortcut, _)| shortcut.key.name()).filter(|name| name.len() == 1).collect();
        letters.sort_unstable();
        assert_eq!(letters.concat(), crate::dm::rules::RESERVED_KEYS);
    }
}
