//! What a system tells of presses beyond winit's events: their times, and the quirks of its keyboard.

use winit::keyboard::KeyCode;

use crate::time::Timed;

/// What went down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PressSource {
    Key(KeyCode),
    /// The left or the right mouse button.
    Click,
    Touch,
}

/// Something that went down, and when. Auto-repeat is not a press.
pub(crate) type SystemPress = Timed<PressSource>;

/// A source of the system's own times for presses.
///
/// A time only ever dates a press that the window was also given, so a source may report presses that
/// were for others. The window and the speaker's thread both ask it.
pub(crate) trait PressTimes: Send + Sync {
    /// Presses are listened for only while one of our windows has the keyboard.
    fn set_listening(&self, is_listening: bool);

    /// Every press up to this instant that has not been [forgotten](Self::forget), oldest first.
    fn pending(&self) -> Vec<SystemPress>;

    /// Forgets the presses that the window has finished with.
    fn forget(&self, is_finished: &dyn Fn(&SystemPress) -> bool);
}

/// The source for a system that gives no times.
pub(crate) struct NoPressTimes;

impl PressTimes for NoPressTimes {
    fn set_listening(&self, _: bool) {}

    fn pending(&self) -> Vec<SystemPress> {
        Vec::new()
    }

    fn forget(&self, _: &dyn Fn(&SystemPress) -> bool) {}
}

/// How winit's key events differ from one system to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyQuirks {
    /// Whether auto-repeat is always marked as such, even just after the focus has moved.
    pub marks_every_repeat: bool,
    /// Whether only the later release is reported when both Shift keys are down, as they often are in blitz.
    pub merges_shift_releases: bool,
}

impl KeyQuirks {
    pub const NONE: Self = Self { marks_every_repeat: true, merges_shift_releases: false };
}
