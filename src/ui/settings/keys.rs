//! The list of keys, each changed by pressing the new one.

use egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::settings::{Binding, KeyAction, KeyScope, Keymap};
use crate::ui::input::KeyPress;
use crate::ui::keymap::binding_of;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, DIM, RESTING, SOFT_RED};
use crate::ui::kit::{Button, Text, sentence};

const ROW: f32 = 44.0;

#[derive(Default)]
pub(super) struct KeyList {
    listening: Option<KeyAction>,
    heard: Option<KeyPress>,
    refusal: Option<String>,
}

impl KeyList {
    pub fn takes_key(&mut self, press: KeyPress) -> bool {
        if self.listening.is_some() && !Binding::is_modifier(press.key) {
            self.heard = Some(press);
        }
        self.listening.is_some()
    }

    pub fn ui(&mut self, ui: &mut Ui, mut rect: Rect, keymap: &mut Keymap) {
        if let Some((action, press)) = self.listening.zip(self.heard.take()) {
            self.refusal = match binding_of(press) {
                _ if keymap.means(press, KeyAction::Escape) => None,
                Some(binding) => {
                    keymap.bind(action, binding).err().map(|cause| format!("not {binding}: {cause}"))
                }
                None => Some("Alt and Super are left to the desktop".into()),
            };
            self.listening.take_if(|_| self.refusal.is_none());
        }
        let mut top = rect.cut_top(38.0);
        let is_changed = *keymap != Keymap::default();
        if Button::new("Reset all")
            .named("Reset all keys")
            .size(17.0)
            .enabled(is_changed)
            .show(ui, top.cut_right(120.0))
        {
            (*keymap, *self) = Default::default();
        }
        Text::new("Keys", 23.0).bold().show(ui, top);
        let (words, colour) = match (&self.refusal, self.listening) {
            (Some(refusal), _) => (sentence(refusal), SOFT_RED),
            (None, Some(_)) => ("Press the new key, or Esc to keep the old one.".into(), AMBER),
            (None, None) => ("Choose a key to change it.".into(), DIM),
        };
        Text::new(&words, 17.0).colour(colour).wrap().tell(ui, rect.cut_top(36.0), "keys");

        // Every row is laid out, and not only those in sight, so that Tab reaches them all.
        let mut list = ui.new_child(UiBuilder::new().id_salt("keys").max_rect(rect));
        list.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut list, |ui| {
            for &action in KeyAction::ALL.iter().filter(|action| action.scope() != KeyScope::Fixed) {
                let mut row = ui.allocate_space(vec2(ui.available_width(), ROW)).1.shrink2(vec2(0.0, 4.0));
                let is_listening = self.listening == Some(action);
                let key = keymap.get(action).map_or("No key".into(), |binding| binding.to_string());
                let button = Button::new(if is_listening { "Press a key" } else { &key }).size(17.0);
                let button = if is_listening { button.primary() } else { button };
                let cell = row.cut_right(142.0).translate(vec2(-6.0, 0.0));
                if button.named(&format!("Key for: {}", action.title())).value(&key).show(ui, cell) {
                    (self.listening, self.refusal) = ((!is_listening).then_some(action), None);
                }
                Text::new(action.title(), 17.0).colour(RESTING).paint(ui, row.with_max_x(row.right() - 8.0));
            }
        });
    }
}
