//! The system's own times for presses. They only ever date what the window was also given.

use winit::keyboard::KeyCode;

use crate::time::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only X11 has a source"))]
pub(crate) enum Source {
    Key(KeyCode),
    Click,
    Touch,
}

/// Something that went down, and when.
pub(crate) type Press = crate::time::Timed<Source>;

/// The defaults are those of a system with no such times, where the frame dates each press.
pub(crate) trait PressTimes: Send + Sync {
    /// Presses are only listened for while one of our windows has the keyboard.
    fn set_focused(&self, _: bool) {}

    /// The presses that have not been [seen](Self::seen_until), oldest first.
    fn unseen(&self) -> Vec<Press> {
        Vec::new()
    }

    /// Forgets the presses up to this moment, since the window has dealt with them.
    fn seen_until(&self, _: Moment) {}

    fn earliest_unseen(&self) -> Option<Moment> {
        self.unseen().first().map(|press| press.at)
    }
}

pub(crate) struct NoPressTimes;

impl PressTimes for NoPressTimes {}
