//! Sorting raw input before egui sees it: fresh key presses from auto-repeat, each with its moment.

use std::collections::{BTreeSet, HashSet, VecDeque};

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, TouchId, TouchPhase};

use super::dating::Dater;
use super::press::{Input, KeyPress, Routing};
use crate::time::{Moment, Timed};
use crate::ui::keymap::Keymap;

#[derive(Default)]
pub(in crate::ui) struct Keyboard {
    held: HashSet<Key>,
    /// The held keys that the widgets were given.
    for_widgets: HashSet<Key>,
    /// The held keys whose auto-repeat the widgets get.
    repeating: HashSet<Key>,
    /// Presses are matched to their times from the latest back, so none is dated until all have come.
    undated: Vec<Event>,
    waiting: VecDeque<(Moment, Event)>,
    /// Whether the text that the last key typed should reach the widgets.
    text_allowed: Option<bool>,
    /// The touch that has just begun, for which egui may go on to emulate a click.
    new_touch: Option<(Pos2, Routing)>,
    /// The fingers whose touch the app took.
    taken_touches: BTreeSet<TouchId>,
    /// Whether the app took the last click.
    is_click_taken: bool,
}

impl Keyboard {
    pub fn accept(&mut self, events: Vec<Event>, dater: &Dater, now: Moment) {
        self.undated.extend(events);
        if !dater.deliveries.borrow().is_partial {
            self.waiting.extend(dater.date(std::mem::take(&mut self.undated), now, self.held.clone()));
        }
    }

    /// Offers each fresh press to `offer`, and leaves in `events` what the widgets should get.
    ///
    /// egui acts once a frame, so a key that may move the focus or change the screen gets a
    /// frame to itself, and later events wait with their own moments. Returns whether any wait.
    pub fn sort(
        &mut self,
        ctx: &Context,
        events: &mut Vec<Event>,
        typing: bool,
        mut offer: impl FnMut(Timed<Input>) -> Routing,
    ) -> bool {
        let keymap = Keymap::of(ctx);
        while let Some((at, event)) = self.waiting.pop_front() {
            let acts_at_once = |key, modifiers: Modifiers| is_command(key) || modifiers.command || !typing;
            if matches!(event, Event::Key { key, modifiers, pressed: true, .. } if acts_at_once(key, modifiers))
                && events
                    .iter()
                    .any(|earlier| matches!(earlier, Event::Text(_) | Event::Key { pressed: true, .. }))
            {
                self.waiting.push_front((at, event));
                break;
            }
            let mut ends_frame = false;
            let new_touch = self.new_touch.take();
            let for_widgets = match event {
                Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    let place = physical_key.unwrap_or(key);
                    let has_super =
                        self.held.contains(&Key::SuperLeft) || self.held.contains(&Key::SuperRight);
                    let chord = modifiers.ctrl || modifiers.alt || modifiers.command || has_super;
                    if self.held.insert(place)
                        && offer(Timed {
                            at,
                            what: Input::Key(KeyPress { at, key, place, modifiers, chord, keymap }),
                        }) == Routing::ForWidgets
                    {
                        ends_frame = acts_at_once(key, modifiers);
                        self.for_widgets.insert(place);
                        self.pass_on(place, key, typing && !chord);
                        *self.text_allowed.insert(true)
                    } else {
                        *self.text_allowed.insert(self.repeating.contains(&place))
                    }
                }
                Event::Key { key, physical_key, .. } => {
                    let place = physical_key.unwrap_or(key);
                    self.held.remove(&place);
                    self.repeating.remove(&place);
                    self.text_allowed = None;
                    // egui draws a second frame after any event, so it gets none that it has no use for.
                    self.for_widgets.remove(&place)
                }
                // A second finger gives no pointer event, only a touch.
                Event::Touch { id, pos, phase: TouchPhase::Start, .. } => {
                    let routing = offer(Timed { at, what: Input::Point(pos) });
                    self.new_touch = Some((pos, routing));
                    if routing == Routing::Taken {
                        self.taken_touches.insert(id);
                    }
                    routing == Routing::ForWidgets
                }
                Event::Touch { id, phase: TouchPhase::Move, .. } => !self.taken_touches.contains(&id),
                Event::Touch { id, .. } => !self.taken_touches.remove(&id),
                Event::PointerMoved(_) => {
                    self.new_touch = new_touch;
                    true
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                    let routing = match new_touch {
                        Some((touched, routing)) if touched == pos => routing,
                        _ => offer(Timed { at, what: Input::Point(pos) }),
                    };
                    self.is_click_taken = routing == Routing::Taken;
                    !self.is_click_taken
                }
                Event::PointerButton { button: PointerButton::Primary, .. } => !self.is_click_taken,
                Event::Text(_) => self.text_allowed.take().unwrap_or(true),
                _ => true,
            };
            events.extend(for_widgets.then_some(event));
            if ends_frame {
                // Its text goes with it, or it would be typed into a field of the screen that it opens.
                events.extend(
                    self.waiting
                        .pop_front_if(|(_, next)| matches!(next, Event::Text(_)))
                        .map(|(_, text)| text),
                );
                break;
            }
        }
        !self.waiting.is_empty() || !self.undated.is_empty()
    }

    /// Only keys that edit text or move the focus may repeat; a held Enter must not confirm twice.
    fn pass_on(&mut self, place: Key, key: Key, edits_text: bool) {
        let moves =
            matches!(key, Key::Tab | Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
        if moves || edits_text && !is_command(key) {
            self.repeating.insert(place);
        }
    }
}

fn is_command(key: Key) -> bool {
    matches!(key, Key::Tab | Key::Enter | Key::Escape) || (Key::F1..=Key::F35).contains(&key)
}
