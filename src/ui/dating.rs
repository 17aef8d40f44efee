//! Dating each press by the system's own time for it, and not by the frame that sees it.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::sync::Arc;

use egui::{Event, Key, PointerButton, TouchPhase};
use winit::keyboard::KeyCode;

use crate::system::{Press, PressTimes, Source};
use crate::time::{Moment, Span};

/// A press that the window has not been given this long after its next frame never will be.
const NEVER_CAME: Span = Span::SECOND;

pub(super) struct Dater {
    pub times: Arc<dyn PressTimes>,
    /// When the window was last handed a press. One made since then is not among this frame's events.
    pub delivered_at: Cell<Option<Moment>>,
    /// The presses that have dated an event, and are still to be forgotten.
    used: RefCell<Vec<Press>>,
    /// No press made before this is still on its way to the window.
    done_before: Cell<Option<Moment>>,
    /// The frame that [`NEVER_CAME`] is being counted from. A press's own age says nothing, since one
    /// frame can be held up for any time while presses queue behind it.
    waiting_since: Cell<Moment>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pressed {
    Key(Key),
    Click,
    Touch,
}

/// egui gives the number pad's 1 to 5 the place of the top row's, which are the left player's keys.
/// They take the place of a key on the right.
pub(super) fn seated(code: KeyCode) -> KeyCode {
    match code {
        KeyCode::Numpad1 | KeyCode::NumpadDecimal => KeyCode::Numpad6,
        KeyCode::Numpad2 | KeyCode::NumpadMultiply => KeyCode::Numpad7,
        KeyCode::Numpad3 => KeyCode::Numpad8,
        KeyCode::Numpad4 => KeyCode::Numpad9,
        KeyCode::Numpad5 => KeyCode::Numpad0,
        other => other,
    }
}

fn as_egui_has_it(source: Source) -> Option<Pressed> {
    match source {
        // Both libraries know keys by the web's names for them.
        Source::Key(code) => Key::from_name(&format!("{:?}", seated(code))).map(Pressed::Key),
        Source::Click => Some(Pressed::Click),
        Source::Touch => Some(Pressed::Touch),
    }
}

impl Dater {
    pub fn new(times: Arc<dyn PressTimes>) -> Self {
        Self {
            times,
            delivered_at: Cell::default(),
            used: RefCell::default(),
            done_before: Cell::default(),
            waiting_since: Cell::default(),
        }
    }

    /// Gives each event its moment. `held` is the keys that were down before these events.
    pub fn date(&self, events: Vec<Event>, now: Moment, mut held: HashSet<Key>) -> Vec<(Moment, Event)> {
        let mut fresh = |event: &Event| match *event {
            Event::Key { physical_key: Some(key), pressed: true, .. } => {
                held.insert(key).then_some(Pressed::Key(key))
            }
            Event::Key { physical_key: Some(key), .. } => {
                held.remove(&key);
                None
            }
            Event::WindowFocused(_) => {
                held.clear();
                None
            }
            Event::PointerButton {
                button: PointerButton::Primary | PointerButton::Secondary,
                pressed: true,
                ..
            } => Some(Pressed::Click),
            Event::Touch { phase: TouchPhase::Start, .. } => Some(Pressed::Touch),
            _ => None,
        };
        let mut fresh: Vec<_> =
            events.iter().enumerate().filter_map(|(index, event)| Some((index, fresh(event)?))).collect();
        let mut presses = if fresh.is_empty() { Vec::new() } else { self.times.unseen() };
        let mut used = self.used.borrow_mut();
        presses.retain(|press| press.at <= self.delivered_at.get().unwrap_or(now) && !used.contains(press));
        // The system also reports presses that were not for us. Those are older than ours, such as a
        // shortcut that the desktop took, unless we have just lost the keyboard to another window.
        let lost_focus = events.contains(&Event::WindowFocused(false));
        if !lost_focus {
            presses.reverse();
            fresh.reverse();
        }
        let mut dated: Vec<_> = events.into_iter().map(|event| (now, event)).collect();
        for (index, pressed) in fresh {
            if let Some(place) = presses.iter().position(|press| as_egui_has_it(press.what) == Some(pressed))
            {
                dated[index].0 = presses[place].at;
                used.push(presses.remove(place));
            }
        }
        let latest = used.iter().map(|press| press.at).max().max(lost_focus.then_some(now + Span::MILLI));
        self.done_before.set(self.done_before.get().max(latest));
        dated
    }

    /// To be called once the speaker has been told what the presses did, since it waits for this.
    pub fn forget_dated(&self, now: Moment) {
        let given_up =
            (now - self.waiting_since.get() >= NEVER_CAME).then(|| self.waiting_since.replace(now));
        let (used, done_before) = (self.used.take(), self.done_before.take().max(given_up));
        self.times.forget(&|press| used.contains(press) || Some(press.at) < done_before);
    }
}
