//! The X server's times for presses, from XInput2's raw events, and its screen saver.
//!
//! The server stamps each event as it comes, so no thread need wait for them: they are read when asked for.

use std::error::Error;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::protocol::xinput::{self, EventMask, KeyEventFlags, PointerEventFlags, XIEventMask};
use x11rb::protocol::xproto::Window;
use x11rb::protocol::{Event, screensaver};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt;

use super::presses::{PressSource, PressTimes, SystemPress};
use crate::time::{Moment, Span, TimeSource};

/// X numbers keys as the kernel does, but from 8.
const FIRST_KEYCODE: u32 = 8;
const LEFT_BUTTON: u32 = 1;
const RIGHT_BUTTON: u32 = 3;
/// The server's stamps are 32 bits of milliseconds, and so start again after 49 days.
const STAMP_PERIOD: Span = Span::millis(1 << 32);
/// A stamp that seems this old is taken to be from some other clock.
const MAX_STAMP_AGE: Span = Span::MINUTE;

pub(super) struct X11PressTimes {
    connection: RustConnection,
    root: Window,
    time: Arc<dyn TimeSource>,
    /// What the system's monotonic clock read at the origin of `time`.
    origin: Span,
    pending: Mutex<Vec<SystemPress>>,
}

impl X11PressTimes {
    /// `origin` is what the system's monotonic clock read at the origin of `time`.
    pub fn connect(time: Arc<dyn TimeSource>, origin: Duration) -> Result<Self, Box<dyn Error>> {
        let (connection, screen) = x11rb::connect(None)?;
        // From 2.1 on, raw events come even while a click has the pointer grabbed; 2.2 has touch.
        xinput::xi_query_version(&connection, 2, 2)?.reply()?;
        let root = connection.setup().roots[screen].root;
        let origin = Span::millis(origin.as_millis().try_into()?);
        Ok(Self { connection, root, time, origin, pending: Mutex::default() })
    }

    fn press_in(&self, event: Event) -> Option<SystemPress> {
        let (what, stamp) = match event {
            Event::XinputRawKeyPress(key) if !key.flags.contains(KeyEventFlags::KEY_REPEAT) => {
                (PressSource::Key(key_code(key.detail)?), key.time)
            }
            // A raw event has the button's place, so the main button of a left-handed mouse is the right one.
            Event::XinputRawButtonPress(button)
                if matches!(button.detail, LEFT_BUTTON | RIGHT_BUTTON)
                    && !button.flags.contains(PointerEventFlags::POINTER_EMULATED) =>
            {
                (PressSource::Click, button.time)
            }
            Event::XinputRawTouchBegin(touch) => (PressSource::Touch, touch.time),
            _ => return None,
        };
        let at = moment_of_stamp(stamp, self.origin, self.time.now())?;
        Some(SystemPress { at, what })
    }

    /// The pending presses, with those that the server has sent since they were last read.
    fn read_pending(&self) -> MutexGuard<'_, Vec<SystemPress>> {
        let mut pending = self.pending.lock().unwrap_or_else(PoisonError::into_inner);
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            pending.extend(self.press_in(event));
        }
        pending
    }
}

impl PressTimes for X11PressTimes {
    fn set_listening(&self, is_listening: bool) {
        let events = if is_listening {
            XIEventMask::RAW_KEY_PRESS | XIEventMask::RAW_BUTTON_PRESS | XIEventMask::RAW_TOUCH_BEGIN
        } else {
            XIEventMask::default()
        };
        let mask = EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask: vec![events] };
        // If the request fails there are no times, and each press is dated by its arrival.
        if let Ok(request) = xinput::xi_select_events(&self.connection, self.root, &[mask]) {
            let _ = request.check();
        }
    }

    fn pending(&self) -> Vec<SystemPress> {
        // The server has sent all earlier events by the time that it answers.
        let _ = self.connection.sync();
        self.read_pending().clone()
    }

    fn forget(&self, is_finished: &dyn Fn(&SystemPress) -> bool) {
        self.read_pending().retain(|press| !is_finished(press));
    }
}

/// The key that has this X keycode, unless the window will never be given it.
fn key_code(keycode: u32) -> Option<KeyCode> {
    match PhysicalKey::from_scancode(keycode.checked_sub(FIRST_KEYCODE)?) {
        // The desktop takes the volume keys, and the sound of a flag would wait for them in vain.
        PhysicalKey::Code(KeyCode::AudioVolumeUp | KeyCode::AudioVolumeDown | KeyCode::AudioVolumeMute) => {
            None
        }
        PhysicalKey::Code(code) => Some(code),
        PhysicalKey::Unidentified(_) => None,
    }
}

/// A server on this machine stamps its events by the system's monotonic clock, which read `origin` at
/// [`Moment::ORIGIN`]. Gives `None` for a stamp that is not recent by that clock.
fn moment_of_stamp(stamp: u32, origin: Span, now: Moment) -> Option<Moment> {
    let system_now = origin + now.since_origin();
    let age = (system_now - Span::millis(stamp.into())).past(STAMP_PERIOD);
    (age < MAX_STAMP_AGE).then(|| now - age)
}

/// The server's own screen saver and power saving are off for as long as the connection lives.
pub(super) fn suspend_screen_saver() -> Result<RustConnection, Box<dyn Error>> {
    let (connection, _) = x11rb::connect(None)?;
    screensaver::suspend(&connection, 1)?.check()?;
    Ok(connection)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamp_is_trusted_only_if_it_is_recent_even_as_the_servers_count_starts_again() {
        let at = |millis| Moment::ORIGIN + Span::millis(millis);
        let day = Span::hours(24);
        assert_eq!(moment_of_stamp(86_400_700, day, at(1000)), Some(at(700)));
        assert_eq!(moment_of_stamp(86_401_001, day, at(1000)), None);
        assert_eq!(moment_of_stamp(86_400_700, day, at(60_700)), None);
        assert_eq!(moment_of_stamp(u32::MAX, STAMP_PERIOD - Span::millis(500), at(1000)), Some(at(499)));
    }
}
