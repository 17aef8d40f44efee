//! The list of keys, each changed by pressing the new one.

use egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::ui::keyboard::Stroke;
use crate::ui::keymap::{Action, Binding, Keymap, Scope};
use crate::ui::layout::Cut;
use crate::ui::theme::{AMBER, DIM, RESTING, SOFT_RED};
use crate::ui::widgets::{Button, Text, sentence};

const ROW: f32 = 44.0;

#[derive(Default)]
pub(super) struct KeyList {
    listening: Option<Action>,
    heard: Option<Stroke>,
    refusal: Option<String>,
}

impl KeyList {
    pub fn takes_key(&mut self, stroke: Stroke) -> bool {
        if self.listening.is_some() && !Binding::is_modifier(stroke.key) {
            self.heard = Some(stroke);
        }
        self.listening.is_some()
    }

    pub fn ui(&mut self, ui: &mut Ui, mut rect: Rect, keymap: &mut Keymap) {
        if let Some((action, stroke)) = self.listening.zip(self.heard.take()) {
            self.refusal = match Binding::of(stroke.key, stroke.modifiers, stroke.chord) {
                _ if Action::Escape.matches(stroke) => None,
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
            for &action in Action::ALL.iter().filter(|action| action.scope() != Scope::Fixed) {
                let mut row = ui.allocate_space(vec2(ui.available_width(), ROW)).1.shrink2(vec2(0.0, 4.0));
                let (is_listening, key) = (self.listening == Some(action), keymap.get(action).to_string());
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
