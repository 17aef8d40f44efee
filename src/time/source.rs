//! The one place that asks the operating system for the time.

use instant::Instant;
use jiff::civil::DateTime;

use super::{Moment, Span};

/// Where the window and the speaker get the time. Tests supply their own.
pub(crate) trait TimeSource: Send + Sync {
    fn now(&self) -> Moment;

    /// The local date and time. It is only ever shown: no clock is read against it.
    fn wall(&self) -> DateTime;
}

/// The system's monotonic clock, counted from when this value was made.
pub(crate) struct Monotonic(Instant);

#[expect(clippy::disallowed_methods, reason = "this is the one reader of the clock")]
impl Monotonic {
    pub(crate) fn start() -> Self {
        Self(Instant::now())
    }
}

#[expect(clippy::disallowed_methods, reason = "this is the one reader of the clock")]
impl TimeSource for Monotonic {
    // The stamp is rounded, never the span between two stamps, so nothing drifts.
    fn now(&self) -> Moment {
        Moment::ORIGIN + Span::millis(self.0.elapsed().as_millis().try_into().unwrap_or(i64::MAX))
    }

    fn wall(&self) -> DateTime {
        jiff::Zoned::now().datetime()
    }
}
