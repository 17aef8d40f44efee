//! What the tracker is told, and what it answers.

use egui::{Event, Pos2};
use winit::keyboard::PhysicalKey;
use winit::window::WindowId;

/// One of the system's events, cut down to what the tracker needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum SystemEvent {
    /// The event loop has woken, and starts on the batch of events that the system has queued.
    BatchBegan,
    /// The system has no more events queued. This may be reported more than once for a batch.
    BatchEnded,
    /// A key went down or repeated, in either window. Not every system marks every repeat.
    KeyDown {
        key: PhysicalKey,
        is_repeat: bool,
    },
    KeyUp(PhysicalKey),
    /// A window that has just gained the focus found this key already down.
    KeyFoundDown(PhysicalKey),
    /// The left or right mouse button went down in the main window.
    Click,
    /// A finger went down in the main window.
    Touch,
    FocusGained(WindowId),
    /// The window lost the focus, or was closed.
    FocusLost(WindowId),
}

/// What the tracker wants done about a [`SystemEvent`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum TrackerAction {
    /// Give the main window the latest press of this key.
    ForwardPress(PhysicalKey),
    /// Tell the main window that this key is up, whether or not the system has said so.
    ForwardRelease(PhysicalKey),
    /// Tell the main window that Ctrl, Alt, Shift and Super are up.
    ClearModifiers,
    /// Start or stop collecting the system's times for presses.
    Listen(bool),
}

/// One of egui's events, with what the tracker has made of it.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct TrackedEvent {
    pub event: Event,
    pub role: EventRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum EventRole {
    /// A key that was up has gone down. `chord` is whether Ctrl, Alt or Super is held.
    FreshKey { chord: bool },
    /// The main mouse button or a finger has gone down.
    Point(Pos2),
    /// The click that egui makes up for a first finger, whose touch has already been a [`Self::Point`].
    EmulatedClick,
    /// Anything else, such as auto-repeat, a release or text.
    Other,
}
