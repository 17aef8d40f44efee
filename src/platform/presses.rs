//! The system's own times for presses. They only ever date what the window was also given.

use winit::keyboard::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PressSource {
    Key(KeyCode),
    Click,
    Touch,
}

/// Something that went down, and when.
pub(crate) type SystemPress = crate::time::Timed<PressSource>;

/// The defaults are those of a system with no such times, where the frame dates each press.
pub(crate) trait PressTimes: Send + Sync {
    /// Presses are only listened for while one of our windows has the keyboard.
    fn set_focused(&self, _: bool) {}

    /// The presses that have not been [forgotten](Self::forget), oldest first.
    fn unseen(&self) -> Vec<SystemPress> {
        Vec::new()
    }

    /// Forgets the presses that the window is done with.
    fn forget(&self, _is_done: &dyn Fn(&SystemPress) -> bool) {}
}

pub(crate) struct NoPressTimes;

impl PressTimes for NoPressTimes {}
