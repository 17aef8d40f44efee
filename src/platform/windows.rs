//! Windows.
#![expect(clippy::disallowed_methods, reason = "this is where the clock is read")]

use std::time::Duration;

use instant::Instant;
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::System::WindowsProgramming::QueryUnbiasedInterruptTimePrecise;

use super::presses::KeyQuirks;
use super::system::OperatingSystem;

pub(super) struct Windows {
    start: Instant,
    unbiased_at_start: Duration,
}

impl OperatingSystem for Windows {
    const KEY_QUIRKS: KeyQuirks = KeyQuirks { merges_shift_releases: true, ..KeyQuirks::NONE };

    fn start() -> Self {
        Self { start: Instant::now(), unbiased_at_start: unbiased_interrupt_time() }
    }

    fn time_awake(&self) -> Duration {
        unbiased_interrupt_time().saturating_sub(self.unbiased_at_start)
    }

    fn time_with_sleep(&self) -> Duration {
        self.start.elapsed()
    }
}

#[expect(unsafe_code, reason = "the standard library has no clock that stops in sleep on Windows")]
fn unbiased_interrupt_time() -> Duration {
    const NANOS_PER_TICK: u64 = 100;
    let mut ticks = 0;
    // SAFETY: the function writes one u64 through a pointer that is valid for the call.
    unsafe { QueryUnbiasedInterruptTimePrecise(&raw mut ticks) };
    Duration::from_nanos(ticks.saturating_mul(NANOS_PER_TICK))
}

/// A windowed program has no console of its own. This lets it print to the one that started it, if any,
/// and returns whether there was one.
#[expect(unsafe_code, reason = "the standard library cannot attach a console")]
pub(crate) fn attach_console() -> bool {
    // SAFETY: the function takes no pointers, and fails harmlessly if there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) != 0 }
}
