//! What every key means.

mod actions;
mod play;

use std::collections::BTreeMap;
use std::fmt;

use egui::{Context, Id, Key, Modifiers};
use serde::{Deserialize, Serialize};

pub(super) use self::actions::{KeyAction, KeyScope};
pub(super) use self::play::{PlayKey, pause_action, play_key, start_label};
use super::input::KeyPress;

/// A key, by itself or with Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Binding {
    pub key: Key,
    pub ctrl: bool,
}

const SHIFTS: [(Key, &str); 2] = [(Key::ShiftLeft, "Left Shift"), (Key::ShiftRight, "Right Shift")];

impl Binding {
    const fn plain(key: Key) -> Self {
        Self { key, ctrl: false }
    }

    const fn ctrl(key: Key) -> Self {
        Self { key, ctrl: true }
    }

    pub fn is_modifier(key: Key) -> bool {
        use Key::{AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight};
        matches!(key, AltLeft | AltRight | ControlLeft | ControlRight | SuperLeft | SuperRight)
    }

    /// `None` for a chord with Alt or Super, which belongs to the desktop.
    pub fn of(key: Key, modifiers: Modifiers, chord: bool) -> Option<Self> {
        let ctrl = modifiers.command || modifiers.ctrl;
        (!modifiers.alt && (ctrl || !chord)).then_some(Self { key, ctrl })
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = match (self.key, SHIFTS.into_iter().find(|&(key, _)| key == self.key)) {
            (_, Some((_, name))) => name,
            (Key::Escape, _) => "Esc",
            (Key::Plus | Key::Minus | Key::Comma, _) => self.key.symbol_or_name(),
            (key, _) => key.name(),
        };
        let held = if cfg!(target_os = "macos") && self.key != Key::Tab { "Cmd+" } else { "Ctrl+" };
        write!(f, "{}{key}", if self.ctrl { held } else { "" })
    }
}

impl From<Binding> for String {
    fn from(binding: Binding) -> Self {
        binding.to_string()
    }
}

impl TryFrom<String> for Binding {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let lower = text.to_lowercase().replace(' ', "");
        let (ctrl, name) = ["ctrl+", "cmd+"]
            .iter()
            .find_map(|held| lower.strip_prefix(held))
            .map_or((false, &*lower), |name| (true, name));
        let is_named = |key: &Key| {
            [key.name(), &Self::plain(*key).to_string().replace(' ', "")]
                .iter()
                .any(|known| known.eq_ignore_ascii_case(name))
        };
        let key = Key::from_name(name).or_else(|| Key::ALL.iter().copied().find(is_named));
        key.map(|key| Self { key, ctrl })
            .ok_or_else(|| format!("\"{text}\" is not a key: write it like P, F4, Space or Ctrl+M"))
    }
}

/// Every action's key. No two that meet share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Changes", into = "Changes")]
pub(super) struct Keymap([Binding; KeyAction::ALL.len()]);

type Changes = BTreeMap<KeyAction, Binding>;

impl Default for Keymap {
    fn default() -> Self {
        Self(std::array::from_fn(|index| KeyAction::ALL[index].usual()))
    }
}

impl From<Keymap> for Changes {
    fn from(keymap: Keymap) -> Self {
        KeyAction::ALL
            .iter()
            .copied()
            .zip(keymap.0)
            .filter(|(action, binding)| action.usual() != *binding)
            .collect()
    }
}

impl TryFrom<Changes> for Keymap {
    type Error = String;

    fn try_from(changes: Changes) -> Result<Self, String> {
        let mut keymap = Self::default();
        changes.iter().for_each(|(&action, &binding)| keymap.0[action as usize] = binding);
        for (action, binding) in changes {
            keymap
                .bind(action, binding)
                .map_err(|cause| format!("{action:?} cannot be {binding}: {cause}"))?;
        }
        Ok(keymap)
    }
}

impl Keymap {
    pub fn get(&self, action: KeyAction) -> Binding {
        self.0[action as usize]
    }

    pub fn bind(&mut self, action: KeyAction, binding: Binding) -> Result<(), String> {
        action.allows(binding)?;
        if let Some(other) =
            KeyAction::ALL.iter().find(|other| other.meets(action) && self.get(**other) == binding)
        {
            return Err(format!("that is the key for \"{}\"", other.title()));
        }
        self.0[action as usize] = binding;
        Ok(())
    }

    /// The one in force, which every button reads.
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}

impl KeyAction {
    pub fn label(self, ctx: &Context) -> String {
        Keymap::of(ctx).get(self).to_string()
    }

    pub fn matches(self, press: KeyPress) -> bool {
        Binding::of(press.key, press.modifiers, press.chord) == Some(press.keymap.get(self))
    }

    /// Takes its key out of the frame's input, if that was pressed and `ui` is listening.
    pub fn take(self, ui: &egui::Ui) -> bool {
        let Binding { key, ctrl } = Keymap::of(ui).get(self);
        let modifiers = if ctrl { Modifiers::COMMAND } else { Modifiers::NONE };
        ui.is_enabled() && ui.input_mut(|input| input.consume_key(modifiers, key))
    }
}

/// What a key does on the DM's screen. A rule set gives other letters to its steps and lights.
pub(super) fn dm_action(press: KeyPress) -> Option<KeyAction> {
    let shared = [KeyAction::Undo, KeyAction::New, KeyAction::Sound, KeyAction::Escape];
    let mut own =
        KeyAction::ALL.iter().copied().filter(|action| action.scope() == KeyScope::Dm).chain(shared);
    own.find(|action| action.matches(press)).or(match press.key {
        _ if press.chord => None,
        Key::PageUp => Some(KeyAction::Shallower),
        Key::PageDown | Key::Equals => Some(KeyAction::Deeper),
        _ => None,
    })
}

/// The digit or capital letter of a key pressed by itself.
pub(super) fn character(press: KeyPress) -> Option<char> {
    press.key.name().parse().ok().filter(|c: &char| c.is_ascii_alphanumeric() && !press.chord)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rule_sets_are_kept_off_exactly_the_letters_that_the_dm_tab_uses() {
        let usual = KeyAction::ALL
            .iter()
            .filter(|action| action.scope() == KeyScope::Dm)
            .map(|action| action.usual());
        let mut letters: Vec<_> =
            usual.filter(|key| !key.ctrl).map(|key| key.key.name()).filter(|name| name.len() == 1).collect();
        letters.sort_unstable();
        assert_eq!(letters.concat(), crate::dm::rules::RESERVED_KEYS);
    }

    #[test]
    fn the_usual_keys_obey_the_rules_for_binding() {
        for &action in KeyAction::ALL.iter().filter(|action| action.scope() != KeyScope::Fixed) {
            assert_eq!(Keymap::default().bind(action, action.usual()), Ok(()), "{action:?}");
        }
    }

    #[test]
    fn every_key_reads_back_from_its_name_in_any_case() {
        for binding in Key::ALL.iter().flat_map(|&key| [Binding::plain(key), Binding::ctrl(key)]) {
            for text in [binding.to_string(), binding.to_string().to_uppercase()] {
                assert_eq!(Binding::try_from(text), Ok(binding));
            }
        }
    }
}
