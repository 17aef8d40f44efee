//! The list of keys, each changed by pressing the new one.

use egui::Ui;

use crate::settings::{Binding, KeyAction, KeyScope, Keymap};
use crate::ui::input::KeyPress;
use crate::ui::keymap::binding_of;
use crate::ui::kit::theme::{AMBER, DIM, RESTING, SOFT_RED};
use crate::ui::kit::{Button, Label, TextSize, Width, columns, scrolling, sentence, space};

const WAITING_LABEL: &str = "Press a key";
const ROW_HEIGHT: f32 = 36.0;
/// The advice has room for two lines, so that the list does not move when the advice changes.
const ADVICE_HEIGHT: f32 = 2.0 * TextSize::Caption.line_height();

#[derive(Default)]
pub(super) struct KeyList {
    /// The action whose new key is awaited.
    rebinding: Option<KeyAction>,
    /// The key that was pressed for that action since the last frame.
    pressed: Option<KeyPress>,
    /// Why the last key that was pressed cannot be bound.
    refusal: Option<String>,
}

impl KeyList {
    /// Takes the key if the list is waiting for one to bind, and says whether it was waiting.
    pub fn takes_key(&mut self, press: KeyPress) -> bool {
        if self.rebinding.is_some() && !Binding::is_modifier(press.key) {
            self.pressed = Some(press);
        }
        self.rebinding.is_some()
    }

    pub fn ui(&mut self, ui: &mut Ui, keymap: &mut Keymap) {
        self.bind_pressed_key(keymap);
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        self.heading_ui(ui, keymap);
        self.advice_ui(ui);
        // Every row is laid out, and not only those in sight, so that Tab reaches them all.
        scrolling(ui, "keys", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0 * space::TIGHT;
            let button_width = widest_key_button(ui, keymap);
            for action in changeable_actions() {
                self.row_ui(ui, action, keymap, button_width);
            }
        });
    }

    /// Binds the key that was pressed, or goes on waiting if that key is refused.
    fn bind_pressed_key(&mut self, keymap: &mut Keymap) {
        let Some(press) = self.pressed.take() else { return };
        let Some(action) = self.rebinding else { return };
        let outcome =
            if keymap.means(press, KeyAction::Escape) { Ok(()) } else { bind(keymap, action, press) };
        if outcome.is_ok() {
            self.rebinding = None;
        }
        self.refusal = outcome.err();
    }

    fn heading_ui(&mut self, ui: &mut Ui, keymap: &mut Keymap) {
        let reset = small_button("Reset all").named("Reset all keys").enabled(*keymap != Keymap::default());
        columns(ui, [Width::FILL, Width::Fixed(reset.width(ui))], |[left, right]| {
            Label::heading("Keys").min_height(ROW_HEIGHT).ui(left);
            if reset.ui(right) {
                *keymap = Keymap::default();
                *self = Self::default();
            }
        });
    }

    fn advice_ui(&self, ui: &mut Ui) {
        let (words, colour) = match (&self.refusal, self.rebinding) {
            (Some(refusal), _) => (sentence(refusal), SOFT_RED),
            (None, Some(_)) => ("Press the new key, or Esc to keep the old one.".into(), AMBER),
            (None, None) => ("Choose a key to change it.".into(), DIM),
        };
        Label::caption(&words).colour(colour).min_height(ADVICE_HEIGHT).live("keys").ui(ui);
    }

    fn row_ui(&mut self, ui: &mut Ui, action: KeyAction, keymap: &Keymap, button_width: f32) {
        let is_rebinding = self.rebinding == Some(action);
        let key = key_label(keymap, action);
        let name = format!("Key for: {}", action.title());
        let button = if is_rebinding { small_button(WAITING_LABEL).primary() } else { small_button(&key) };
        let clicked = columns(ui, [Width::FILL, Width::Fixed(button_width)], |[left, right]| {
            Label::caption(action.title()).colour(RESTING).min_height(ROW_HEIGHT).silent().ui(left);
            button.named(&name).value(&key).ui(right)
        });
        if clicked {
            self.rebinding = if is_rebinding { None } else { Some(action) };
            self.refusal = None;
        }
    }
}

/// Binds the key of `press` to `action`, or says why not.
fn bind(keymap: &mut Keymap, action: KeyAction, press: KeyPress) -> Result<(), String> {
    let binding = binding_of(press).ok_or("Alt and Super are left to the desktop")?;
    keymap.bind(action, binding).map_err(|cause| format!("not {binding}: {cause}"))
}

fn changeable_actions() -> impl Iterator<Item = KeyAction> {
    KeyAction::ALL.iter().copied().filter(|action| action.scope() != KeyScope::Fixed)
}

fn key_label(keymap: &Keymap, action: KeyAction) -> String {
    keymap.get(action).map_or("No key".into(), |binding| binding.to_string())
}

fn small_button(label: &str) -> Button<'_> {
    Button::new(label).text_size(TextSize::Caption).min_height(ROW_HEIGHT)
}

fn widest_key_button(ui: &Ui, keymap: &Keymap) -> f32 {
    let widths = changeable_actions().map(|action| small_button(&key_label(keymap, action)).width(ui));
    widths.fold(small_button(WAITING_LABEL).width(ui), f32::max)
}
