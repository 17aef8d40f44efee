//! Telling which of egui's events are presses.

use std::collections::HashSet;

use egui::{Event, Key, PointerButton, Pos2, TouchPhase};

use super::events::EventRole;

#[derive(Default)]
pub(super) struct RoleFinder {
    /// The places of the keys that are down. egui marks repeats only after the app's hook has run.
    down: HashSet<Key>,
    /// Where a finger has just gone down. egui follows a first finger with a move and a click there.
    new_touch: Option<Pos2>,
}

impl RoleFinder {
    /// Must be given every event of the main window, in order.
    pub fn role_of(&mut self, event: &Event) -> EventRole {
        let new_touch = self.new_touch.take();
        match *event {
            Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                // egui's modifiers leave out Super, except on macOS.
                let has_super = self.down.contains(&Key::SuperLeft) || self.down.contains(&Key::SuperRight);
                let chord = modifiers.ctrl || modifiers.alt || modifiers.command || has_super;
                let was_up = self.down.insert(physical_key.unwrap_or(key));
                if was_up { EventRole::FreshKey { chord } } else { EventRole::Other }
            }
            Event::Key { key, physical_key, pressed: false, .. } => {
                self.down.remove(&physical_key.unwrap_or(key));
                EventRole::Other
            }
            Event::Touch { pos, phase: TouchPhase::Start, .. } => {
                self.new_touch = Some(pos);
                EventRole::Point(pos)
            }
            Event::PointerMoved(_) => {
                self.new_touch = new_touch;
                EventRole::Other
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                if new_touch == Some(pos) { EventRole::EmulatedClick } else { EventRole::Point(pos) }
            }
            _ => EventRole::Other,
        }
    }
}
