//! Where the program gets the time. `platform::SystemClock` is the real source.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::{Moment, Span};

/// Where the window and its threads get the time. Tests supply their own.
pub(crate) trait TimeSource: Send + Sync {
    /// The time now, which stands still while the machine sleeps.
    fn now(&self) -> Moment;

    /// The local date and time. It is only ever shown: no clock is read against it.
    fn wall(&self) -> DateTime;

    /// The present instant, for telling which journal was played last.
    fn timestamp(&self) -> Timestamp;

    /// The time zone in which instants are shown.
    fn zone(&self) -> TimeZone;

    /// Each time that the machine has slept, as far as the last call of [`Self::now`] knew.
    fn sleeps(&self) -> Vec<Sleep>;
}

/// The machine slept for `lasted`, somewhere between two readings of the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sleep {
    pub last_awake: Moment,
    pub noticed: Moment,
    pub lasted: Span,
}
