//! Which events egui's widgets get: none that belongs to a press that the app took.

use std::collections::{BTreeSet, HashSet};

use egui::{Event, Key, PointerButton, TouchId, TouchPhase};

use super::press::Routing;
use super::tracker::{EventRole, TrackedEvent};

#[derive(Default)]
pub(super) struct WidgetFilter {
    /// Whether a text field of the main window had the focus when that window was last drawn.
    pub is_typing: bool,
    /// The held keys whose press the widgets were given.
    given_keys: HashSet<Key>,
    /// The held keys whose auto-repeat the widgets get.
    repeating_keys: HashSet<Key>,
    /// Whether the last key was kept from the widgets, so that the text that it types must be too.
    is_text_blocked: bool,
    /// The fingers that are down, and whose touch the app took.
    taken_touches: BTreeSet<TouchId>,
    /// Whether the app took the latest touch. The click that egui emulates for a touch goes the same way.
    is_latest_touch_taken: bool,
    /// Whether the app took the latest click.
    is_click_taken: bool,
}

impl WidgetFilter {
    /// Whether the event is a key that may move the focus or change the screen.
    /// egui acts only once a frame, so such a key needs a frame with no other key in it.
    pub fn needs_own_frame(&self, event: &Event) -> bool {
        let Event::Key { key, modifiers, pressed: true, .. } = *event else { return false };
        !self.is_typing || modifiers.command || is_command_key(key)
    }

    /// Whether the widgets get this event. `routing` is the app's answer, if the event was a press.
    pub fn admits(&mut self, tracked: &TrackedEvent, routing: Option<Routing>) -> bool {
        let is_taken = routing == Some(Routing::Taken);
        match tracked.event {
            Event::Key { key, physical_key, pressed: true, .. } => {
                let place = physical_key.unwrap_or(key);
                let is_admitted = match tracked.role {
                    EventRole::FreshKey { chord } if !is_taken => {
                        self.give_key(place, key, chord);
                        true
                    }
                    _ => self.repeating_keys.contains(&place),
                };
                self.is_text_blocked = !is_admitted;
                is_admitted
            }
            Event::Key { key, physical_key, pressed: false, .. } => {
                let place = physical_key.unwrap_or(key);
                self.repeating_keys.remove(&place);
                self.is_text_blocked = false;
                // egui draws a second frame after any event, so it gets none that it has no use for.
                self.given_keys.remove(&place)
            }
            Event::Text(_) => {
                let is_admitted = !self.is_text_blocked;
                self.is_text_blocked = false;
                is_admitted
            }
            Event::Touch { id, phase, .. } => self.admits_touch(id, phase, is_taken),
            Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                if tracked.role == EventRole::EmulatedClick {
                    self.is_click_taken = self.is_latest_touch_taken;
                } else if pressed {
                    self.is_click_taken = is_taken;
                }
                !self.is_click_taken
            }
            _ => true,
        }
    }

    fn give_key(&mut self, place: Key, key: Key, chord: bool) {
        self.given_keys.insert(place);
        // Only keys that move the focus or edit text may repeat: a held Enter must not confirm twice.
        let moves_focus =
            matches!(key, Key::Tab | Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
        let edits_text = self.is_typing && !chord && !is_command_key(key);
        if moves_focus || edits_text {
            self.repeating_keys.insert(place);
        }
    }

    fn admits_touch(&mut self, finger: TouchId, phase: TouchPhase, is_taken: bool) -> bool {
        match phase {
            TouchPhase::Start => {
                self.is_latest_touch_taken = is_taken;
                if is_taken {
                    self.taken_touches.insert(finger);
                }
                !is_taken
            }
            TouchPhase::Move => !self.taken_touches.contains(&finger),
            TouchPhase::End | TouchPhase::Cancel => !self.taken_touches.remove(&finger),
        }
    }
}

/// Whether the key acts on the screen even while text is being typed.
fn is_command_key(key: Key) -> bool {
    matches!(key, Key::Tab | Key::Enter | Key::Escape) || (Key::F1..=Key::F35).contains(&key)
}
