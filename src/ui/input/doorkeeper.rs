//! Sees each of the system's events before eframe does, and sends all keys to the main window.
//!
//! eframe drops the input of a second window that is late for its frame or has closed.

use std::collections::HashMap;

use eframe::{EframeWinitApplication, UserEvent};
use winit::application::ApplicationHandler;
use winit::event::{ElementState, MouseButton, StartCause, TouchPhase, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::WindowId;

use super::dating::{Dater, seated};
use crate::platform::PressSource;
use crate::time::TimeSource;

const SHIFTS: [PhysicalKey; 2] =
    [PhysicalKey::Code(KeyCode::ShiftLeft), PhysicalKey::Code(KeyCode::ShiftRight)];

/// On X11, winit marks no first repeat after the focus has moved, and asks late which keys were down.
/// So a fresh press and a repeat look alike, until the one is released or the other comes again.
enum Heard {
    /// It was down when the focus left, which matters only for repeats queued as it comes back.
    Earlier,
    /// It was down when the focus came, and nothing has been heard of it since.
    Never,
    /// This press is in doubt.
    Once(Box<WindowEvent>),
    Repeating,
}

pub(in crate::ui) struct Doorkeeper<'a> {
    eframe: EframeWinitApplication<'a>,
    dater: &'a Dater,
    time: &'a dyn TimeSource,
    /// The first window to be heard of.
    main: Option<WindowId>,
    focused: Option<WindowId>,
    /// The presses of the keys that are still down.
    down: HashMap<PhysicalKey, WindowEvent>,
    /// The keys that may have been down when the focus came. They must not count when they repeat.
    held_before: HashMap<PhysicalKey, Heard>,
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
        let (place, is_press, is_repeat) = (key.physical_key, key.state.is_pressed(), key.repeat);
        if let PhysicalKey::Code(code) = &mut key.physical_key {
            *code = seated(*code);
        }
        if *is_synthetic {
            if is_press {
                self.held_before.insert(place, Heard::Never);
            }
            return false;
        }
        if !is_press {
            return self.release(place, event);
        }
        let is_linux = cfg!(target_os = "linux");
        match self.held_before.get_mut(&place).filter(|_| is_linux) {
            Some(heard @ (Heard::Earlier | Heard::Never)) => *heard = Heard::Once(Box::new(event)),
            Some(heard) => *heard = Heard::Repeating,
            None if !is_linux && is_repeat && !self.down.contains_key(&place) => {}
            None => {
                self.press(place, event);
                return true;
            }
        }
        false
    }

    fn press(&mut self, place: PhysicalKey, event: WindowEvent) {
        if let (None, PhysicalKey::Code(code)) = (self.down.insert(place, event.clone()), place) {
            self.deliver(PressSource::Key(code));
        }
        self.waiting.push(event);
    }

    /// Returns whether it shows that a doubtful press was a fresh one.
    fn release(&mut self, place: PhysicalKey, event: WindowEvent) -> bool {
        let mut was_fresh = false;
        if let Some(Heard::Once(press)) = self.held_before.remove(&place) {
            self.press(place, *press);
            was_fresh = true;
        }
        self.down.remove(&place);
        // Windows tells of only the later release when both Shift keys are down, as they often are in blitz.
        if cfg!(windows) && SHIFTS.contains(&place) {
            SHIFTS.into_iter().for_each(|shift| self.let_go(shift));
        }
        self.waiting.push(event);
        was_fresh
    }

    fn deliver(&self, what: PressSource) {
        self.dater.deliveries.borrow_mut().note(what, self.down.len() == 1, self.time.now());
    }

    fn end_reading(&mut self) {
        // Only now, so that no press goes unheard while the focus passes between our two windows.
        if self.focused.is_none() && !self.dater.lost_focus.get() {
            self.dater.set_focused(false);
        }
        self.held_before.retain(|_, heard| self.focused.is_none() || !matches!(heard, Heard::Earlier));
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
        self.held_before.values_mut().for_each(|heard| *heard = Heard::Earlier);
        self.held_before.extend(down.into_iter().map(|place| (place, Heard::Earlier)));
        self.waiting.extend(to.is_none().then(|| WindowEvent::ModifiersChanged(Default::default())));
        self.focused = to;
        if to.is_some() {
            self.dater.set_focused(true);
        }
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
                self.deliver(PressSource::Click);
                (true, Some(event))
            }
            WindowEvent::Touch(touch) if window == main && touch.phase == TouchPhase::Started => {
                self.deliver(PressSource::Touch);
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
