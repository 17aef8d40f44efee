//! Dating each press by the system's own time for it, and not by the frame that sees it.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::sync::Arc;

use egui::{Event, Key, PointerButton, TouchPhase};
use winit::keyboard::{KeyCode, PhysicalKey};

use crate::system::{Press, PressTimes, Source};
use crate::time::{Moment, Span};

/// A press that the window has not been given this long after its next frame never will be.
const NEVER_CAME: Span = Span::SECOND;
/// How far apart separate presses are put when nothing tells their times. It is longer than a slap.
const APART: Span = Span::millis(100);

pub(super) struct Dater {
    pub times: Arc<dyn PressTimes>,
    /// Whether the keyboard has gone to another program.
    lost_focus: Cell<bool>,
    /// When the window was last handed a press. One made since then is not among this frame's events.
    pub delivered_at: Cell<Option<Moment>>,
    /// The presses that have dated an event, and are still to be forgotten.
    used: RefCell<Vec<Press>>,
    /// The frame that [`NEVER_CAME`] is being counted from. A press's own age says nothing, since one
    /// frame can be held up for any time while presses queue behind it.
    waiting_since: Cell<Moment>,
    last_frame: Cell<Moment>,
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

/// With no times from the system, presses that queued behind a long frame would count as one slap.
/// But a slap's keys are down together, so each press that follows a release of them all is set apart.
fn guess_moments(events: &[Event], earliest: Moment, latest: Moment) -> Vec<Moment> {
    let mut down = HashSet::new();
    let begins_a_slap = |event: &Event| match *event {
        Event::Key { physical_key, pressed: true, .. } => down.insert(physical_key) && down.len() == 1,
        Event::Key { physical_key, .. } => {
            down.remove(&physical_key);
            false
        }
        _ => false,
    };
    let beginnings: Vec<_> = events.iter().map(begins_a_slap).collect();
    let (mut moments, mut at) = (vec![latest; events.len()], latest);
    for (moment, begins) in moments.iter_mut().zip(beginnings).rev() {
        *moment = at;
        if begins {
            at = (at - APART).max(earliest).min(latest);
        }
    }
    moments
}

impl Dater {
    pub fn new(times: Arc<dyn PressTimes>) -> Self {
        Self {
            times,
            delivered_at: Cell::default(),
            used: RefCell::default(),
            lost_focus: Cell::new(false),
            waiting_since: Cell::default(),
            last_frame: Cell::default(),
        }
    }

    pub fn set_focused(&self, focused: bool) {
        self.times.set_focused(focused);
        self.lost_focus.set(!focused);
    }

    /// Whether the system has told of a press of that key, which the window has yet to deal with.
    pub fn awaits(&self, key: PhysicalKey) -> bool {
        let is_of_key = |press: &Press| matches!(press.what, Source::Key(code) if key == code);
        self.times.unseen().iter().any(|press| is_of_key(press) && !self.used.borrow().contains(press))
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
        let mut presses = if fresh.is_empty() { Vec::new() } else { self.times.unseen() };
        let mut used = self.used.borrow_mut();
        let delivered_at = self.delivered_at.get().unwrap_or(now);
        presses.retain(|press| press.at <= delivered_at && !used.contains(press));
        // The system also reports presses that were not for us. Those are older than ours, such as a
        // shortcut that the desktop took, unless we have just lost the keyboard to another window.
        if !self.lost_focus.get() {
            presses.reverse();
            fresh.reverse();
        }
        let guesses = guess_moments(&events, self.last_frame.replace(now), delivered_at);
        let mut dated: Vec<_> = guesses.into_iter().zip(events).collect();
        for (index, pressed) in fresh {
            if let Some(place) = presses.iter().position(|press| as_egui_has_it(press.what) == Some(pressed))
            {
                dated[index].0 = presses[place].at;
                used.push(presses.remove(place));
            }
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
