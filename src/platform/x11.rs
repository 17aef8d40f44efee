//! The X server's times for presses, from XInput2's raw events, and its screen saver.
//!
//! The server stamps each event as it comes, so no thread need wait for them: they are read when asked for.

use std::error::Error;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::protocol::xinput::{self, EventMask, KeyEventFlags, PointerEventFlags, XIEventMask};
use x11rb::protocol::xproto::Window;
use x11rb::protocol::{Event, screensaver};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt;

use super::{PressSource, PressTimes, SystemPress};
use crate::time::SystemClock;

/// X numbers keys as the kernel does, from 8.
const FIRST_KEYCODE: u32 = 8;

pub(crate) struct X11PressTimes {
    connection: RustConnection,
    root: Window,
    clock: Arc<SystemClock>,
    unseen: Mutex<Vec<SystemPress>>,
}

impl X11PressTimes {
    pub fn connect(clock: Arc<SystemClock>) -> Result<Self, Box<dyn Error>> {
        let (connection, screen) = x11rb::connect(None)?;
        // From 2.1 on, raw events come even while a click has the pointer grabbed; 2.2 has touch.
        xinput::xi_query_version(&connection, 2, 2)?.reply()?;
        let root = connection.setup().roots[screen].root;
        Ok(Self { connection, root, clock, unseen: Mutex::default() })
    }

    fn press_in(&self, event: Event) -> Option<SystemPress> {
        let (what, stamp) = match event {
            Event::XinputRawKeyPress(key) if !key.flags.contains(KeyEventFlags::KEY_REPEAT) => {
                match PhysicalKey::from_scancode(key.detail.checked_sub(FIRST_KEYCODE)?) {
                    // The desktop takes these, and a flag would wait for them in vain.
                    PhysicalKey::Code(
                        KeyCode::AudioVolumeUp | KeyCode::AudioVolumeDown | KeyCode::AudioVolumeMute,
                    ) => return None,
                    PhysicalKey::Code(code) => (PressSource::Key(code), key.time),
                    PhysicalKey::Unidentified(_) => return None,
                }
            }
            // A raw event has the button's place, so the main one of a left-handed mouse is the third.
            Event::XinputRawButtonPress(button)
                if matches!(button.detail, 1 | 3)
                    && !button.flags.contains(PointerEventFlags::POINTER_EMULATED) =>
            {
                (PressSource::Click, button.time)
            }
            Event::XinputRawTouchBegin(touch) => (PressSource::Touch, touch.time),
            _ => return None,
        };
        Some(SystemPress { at: self.clock.moment_of(stamp)?, what })
    }

    fn read_on(&self) -> MutexGuard<'_, Vec<SystemPress>> {
        let mut unseen = self.unseen.lock().unwrap_or_else(PoisonError::into_inner);
        let events = std::iter::from_fn(|| self.connection.poll_for_event().ok().flatten());
        unseen.extend(events.filter_map(|event| self.press_in(event)));
        unseen
    }
}

impl PressTimes for X11PressTimes {
    fn set_focused(&self, focused: bool) {
        let presses =
            XIEventMask::RAW_KEY_PRESS | XIEventMask::RAW_BUTTON_PRESS | XIEventMask::RAW_TOUCH_BEGIN;
        let mask = EventMask {
            deviceid: xinput::Device::ALL_MASTER.into(),
            mask: vec![if focused { presses } else { XIEventMask::default() }],
        };
        // Without the server there are no events either, and the frame dates each press.
        let _ = xinput::xi_select_events(&self.connection, self.root, &[mask]).map(|sent| sent.check());
    }

    fn unseen(&self) -> Vec<SystemPress> {
        // The server has sent all earlier events by the time that it answers.
        let _ = self.connection.sync();
        self.read_on().clone()
    }

    fn forget(&self, is_done: &dyn Fn(&SystemPress) -> bool) {
        self.read_on().retain(|press| !is_done(press));
    }
}

/// The server's own screen saver and power saving are off for as long as this lives.
pub(super) fn suspend_screen_saver() -> Result<RustConnection, Box<dyn Error>> {
    let (connection, _) = x11rb::connect(None)?;
    screensaver::suspend(&connection, 1)?.check()?;
    Ok(connection)
}
