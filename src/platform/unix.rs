//! Reading the clocks of Linux and macOS.

use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};

pub(super) fn read_clock(clock: ClockId) -> Duration {
    clock_gettime(clock).try_into().unwrap_or_default()
}
