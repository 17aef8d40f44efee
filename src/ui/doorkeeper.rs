//! Sees each of the system's events before eframe does, and sends all keys to the main window.
//!
//! eframe drops the input of a second window that is late for its frame or has closed.

use std::collections::{HashMap, HashSet};

use eframe::{EframeWinitApplication, UserEvent};
use winit::application::ApplicationHandler;
use winit::event::{ElementState, MouseButton, StartCause, TouchPhase, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::WindowId;

use super::dating::{Dater, seated};
use crate::system::Source;
use crate::time::TimeSource;

const SHIFTS: [PhysicalKey; 2] =
    [PhysicalKey::Code(KeyCode::ShiftLeft), PhysicalKey::Code(KeyCode::ShiftRight)];

pub(super) struct Doorkeeper<'a> {
    eframe: EframeWinitApplication<'a>,
    dater: &'a Dater,
    time: &'a dyn TimeSource,
    /// The first window to be heard of.
    main: Option<WindowId>,
    focused: Option<WindowId>,
    /// The presses of the keys that are still down.
    down: HashMap<PhysicalKey, WindowEvent>,
    /// The keys that were down when the focus came. They must not count when they repeat.
    held_before: HashSet<PhysicalKey>,
    /// What the main window is yet to be given.
    waiting: Vec<WindowEvent>,
}

impl<'a> Doorkeeper<'a> {
    pub fn new(eframe: EframeWinitApplication<'a>, dater: &'a Dater, time: &'a dyn TimeSource) -> Self {
        let (down, held_before, waiting) = Default::default();
        Self { eframe, dater, time, main: None, focused: None, down, held_before, waiting }
    }

    /// Returns whether the main window needs it at once. A release changes nothing on screen, so it
    /// waits for the next key and costs no frame of its own.
    fn take_key(&mut self, mut event: WindowEvent) -> bool {
        let WindowEvent::KeyboardInput { event: key, is_synthetic, .. } = &mut event else { return false };
        let (place, is_press) = (key.physical_key, key.state.is_pressed());
        if *is_synthetic {
            self.held_before.extend(is_press.then_some(place));
            return false;
        }
        if let PhysicalKey::Code(code) = &mut key.physical_key {
            *code = seated(*code);
        }
        if is_press {
            // On X11, winit's mark of a repeat is unsound just after the focus has moved. It also asks late
            // which keys are down, so a fresh press can be among them.
            let is_old = if cfg!(target_os = "linux") {
                self.held_before.contains(&place) && !self.dater.awaits(place)
            } else {
                key.repeat && !self.down.contains_key(&place)
            };
            if is_old {
                return false;
            }
            if let (None, PhysicalKey::Code(code)) = (self.down.insert(place, event.clone()), place) {
                self.deliver(Source::Key(code));
            }
        } else {
            self.down.remove(&place);
            // Windows tells of only the later release when both Shift keys are down, as they often are in blitz.
            if cfg!(windows) && SHIFTS.contains(&place) {
                SHIFTS.into_iter().for_each(|shift| self.let_go(shift));
            }
        }
        self.held_before.remove(&place);
        self.waiting.push(event);
        is_press
    }

    fn deliver(&self, what: Source) {
        self.dater.deliveries.borrow_mut().note(what, self.down.len() == 1, self.time.now());
    }

    fn end_reading(&self) {
        self.dater.deliveries.borrow_mut().is_partial = false;
    }

    fn let_go(&mut self, place: PhysicalKey) {
        let mut event = self.down.remove(&place);
        if let Some(WindowEvent::KeyboardInput { event: key, .. }) = &mut event {
            (key.state, key.repeat, key.text) = (ElementState::Released, false, None);
        }
        self.waiting.extend(event);
    }

    /// Lets go of every key, since its release may now go to another program or a closed window.
    fn move_focus(&mut self, to: Option<WindowId>) {
        let down: Vec<_> = self.down.keys().copied().collect();
        down.iter().for_each(|&place| self.let_go(place));
        // Only the system's times can tell the repeat of such a key from its next press.
        if self.dater.has_times.get() {
            self.held_before.extend(down);
        } else if to.is_none() {
            self.held_before.clear();
        }
        self.waiting.extend(to.is_none().then(|| WindowEvent::ModifiersChanged(Default::default())));
        self.focused = to;
        self.dater.set_focused(to.is_some());
    }
}

impl ApplicationHandler<UserEvent> for Doorkeeper<'_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        let main = *self.main.get_or_insert(window);
        let (is_urgent, own) = match event {
            WindowEvent::KeyboardInput { .. } => (self.take_key(event), None),
            WindowEvent::ModifiersChanged(_) => {
                self.waiting.push(event);
                (true, None)
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left | MouseButton::Right, .. }
                if window == main && state.is_pressed() =>
            {
                self.deliver(Source::Click);
                (true, Some(event))
            }
            WindowEvent::Touch(touch) if window == main && touch.phase == TouchPhase::Started => {
                self.deliver(Source::Touch);
                (true, Some(event))
            }
            WindowEvent::Focused(true) => {
                self.move_focus(Some(window));
                (true, Some(event))
            }
            // A window that is closed is not told that it has lost the focus.
            WindowEvent::Focused(false) | WindowEvent::Destroyed if self.focused == Some(window) => {
                self.move_focus(None);
                (true, Some(event))
            }
            WindowEvent::RedrawRequested => {
                self.end_reading();
                (false, Some(event))
            }
            _ => (false, Some(event)),
        };
        if is_urgent {
            self.waiting.drain(..).for_each(|event| self.eframe.window_event(event_loop, main, event));
        }
        own.into_iter().for_each(|event| self.eframe.window_event(event_loop, window, event));
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.resumed(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.suspended(event_loop);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.dater.deliveries.borrow_mut().begin_reading(self.time.now());
        self.eframe.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.end_reading();
        self.eframe.user_event(event_loop, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.end_reading();
        self.eframe.about_to_wait(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.exiting(event_loop);
    }
}
