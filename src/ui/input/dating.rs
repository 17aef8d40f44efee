//! Dating each press by the system's own time for it, and not by the frame that sees it.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::sync::Arc;

use egui::{Event, Key, PointerButton, TouchPhase};
use winit::keyboard::KeyCode;

use super::deliveries::Deliveries;
use crate::platform::{PressSource, PressTimes, SystemPress};
use crate::time::{Moment, Span};

/// A press that the window has not been given this long after its next frame never will be.
const NEVER_CAME: Span = Span::SECOND;

pub(in crate::ui) struct Dater {
    pub times: Arc<dyn PressTimes>,
    /// Whether the keyboard has gone to another program.
    pub lost_focus: Cell<bool>,
    pub deliveries: RefCell<Deliveries>,
    /// The presses that have dated an event, and are still to be forgotten.
    used: RefCell<Vec<SystemPress>>,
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
pub(in crate::ui) fn seated(code: KeyCode) -> KeyCode {
    match code {
        KeyCode::Numpad1 | KeyCode::NumpadDecimal => KeyCode::Numpad6,
        KeyCode::Numpad2 | KeyCode::NumpadMultiply => KeyCode::Numpad7,
        KeyCode::Numpad3 => KeyCode::Numpad8,
        KeyCode::Numpad4 => KeyCode::Numpad9,
        KeyCode::Numpad5 => KeyCode::Numpad0,
        other => other,
    }
}

fn as_egui_has_it(source: PressSource) -> Option<Pressed> {
    match source {
        // Both libraries know keys by the web's names for them.
        PressSource::Key(code) => Key::from_name(&format!("{:?}", seated(code))).map(Pressed::Key),
        PressSource::Click => Some(Pressed::Click),
        PressSource::Touch => Some(Pressed::Touch),
    }
}

/// Gives each event's place the first press of its kind that is left.
fn pair(
    fresh: &[(usize, Pressed)],
    mut presses: Vec<SystemPress>,
) -> impl Iterator<Item = (usize, SystemPress)> {
    fresh.iter().filter_map(move |&(index, pressed)| {
        let place = presses.iter().position(|press| as_egui_has_it(press.what) == Some(pressed))?;
        Some((index, presses.remove(place)))
    })
}

impl Dater {
    pub fn new(times: Arc<dyn PressTimes>) -> Self {
        Self {
            times,
            deliveries: RefCell::default(),
            used: RefCell::default(),
            lost_focus: Cell::new(false),
            waiting_since: Cell::default(),
        }
    }

    pub fn set_focused(&self, focused: bool) {
        self.times.set_focused(focused);
        self.lost_focus.set(!focused);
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
        let mut dated: Vec<_> = events.into_iter().map(|event| (now, event)).collect();
        let (mut deliveries, mut used) = (self.deliveries.borrow_mut(), self.used.borrow_mut());
        pair(&fresh, deliveries.take()).for_each(|(index, press)| dated[index].0 = press.at);

        let mut presses = if fresh.is_empty() { Vec::new() } else { self.times.unseen() };
        presses.retain(|press| press.at <= deliveries.latest.unwrap_or(now) && !used.contains(press));
        // The system also reports presses that were not for us. Those are older than ours, such as a
        // shortcut that the desktop took, unless we have just lost the keyboard to another window.
        if !self.lost_focus.get() {
            presses.reverse();
            fresh.reverse();
        }
        for (index, press) in pair(&fresh, presses) {
            dated[index].0 = press.at;
            used.push(press);
        }
        dated
    }

    /// To be called once the speaker has been told what the presses did, since it waits for this.
    pub fn forget_dated(&self, now: Moment) {
        let given_up =
            (now - self.waiting_since.get() >= NEVER_CAME).then(|| self.waiting_since.replace(now));
        let used = self.used.take();
        // Presses come in order, so none from before the latest that came is still on its way.
        let done_before = used.iter().map(|press| press.at).max().max(given_up);
        self.times
            .forget(&|press| self.lost_focus.get() || used.contains(press) || Some(press.at) < done_before);
    }
}
