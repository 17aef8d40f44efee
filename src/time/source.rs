//! The one place that asks the operating system for the time.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use jiff::civil::DateTime;

use super::{Moment, Span};

/// Less than this between the two system clocks is not taken for a sleep.
const SHORTEST_SLEEP: Duration = Duration::from_millis(250);

/// Where the window and its threads get the time. Tests supply their own.
pub(crate) trait TimeSource: Send + Sync {
    /// It stands still while the machine sleeps.
    fn now(&self) -> Moment;

    /// The local date and time. It is only ever shown: no clock is read against it.
    fn wall(&self) -> DateTime;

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

/// The system's monotonic clock, counted from when this value was made.
pub(crate) struct SystemClock {
    clocks: os::Clocks,
    watch: Mutex<SleepWatch>,
}

impl SystemClock {
    pub fn start() -> Self {
        let clocks = os::Clocks::start();
        let watch = SleepWatch {
            asleep: clocks.with_sleep().saturating_sub(clocks.awake()),
            ..SleepWatch::default()
        };
        Self { clocks, watch: Mutex::new(watch) }
    }

    /// The moment of a stamp in milliseconds of the system's monotonic clock, which an X server on
    /// this machine gives its events. `None` if it is not recent, and so is from some other clock.
    #[cfg(target_os = "linux")]
    pub fn moment_of(&self, stamp: u32) -> Option<Moment> {
        let now = self.now();
        let system = self.clocks.monotonic_at_start + now.since_origin();
        let age = (system - Span::millis(stamp.into())).past(Span::millis(1 << 32));
        (age < Span::MINUTE).then(|| now - age)
    }
}

impl TimeSource for SystemClock {
    fn now(&self) -> Moment {
        let mut watch = self.watch.lock().unwrap_or_else(PoisonError::into_inner);
        watch.note(self.clocks.awake(), self.clocks.with_sleep(), self.clocks.awake())
    }

    #[expect(clippy::disallowed_methods, reason = "this is the one reader of the clock")]
    fn wall(&self) -> DateTime {
        let now = jiff::Zoned::now().datetime();
        now.with().subsec_nanosecond(0).build().unwrap_or(now)
    }

    fn sleeps(&self) -> Vec<Sleep> {
        self.watch.lock().unwrap_or_else(PoisonError::into_inner).sleeps.clone()
    }
}

/// Each system has a clock that counts sleep and one that does not. A jump in their difference is a sleep.
#[derive(Default)]
struct SleepWatch {
    asleep: Duration,
    last: Moment,
    sleeps: Vec<Sleep>,
}

impl SleepWatch {
    /// The awake clock is read on both sides of the other, so that a thread held up between readings fakes nothing.
    fn note(&mut self, before: Duration, with_sleep: Duration, after: Duration) -> Moment {
        // The stamp is rounded, never the span between two stamps, so nothing drifts.
        let now = Moment::ORIGIN + whole_millis(before);
        let lasted = with_sleep.saturating_sub(after).saturating_sub(self.asleep);
        if lasted >= SHORTEST_SLEEP {
            self.sleeps.push(Sleep { last_awake: self.last, noticed: now, lasted: whole_millis(lasted) });
        }
        (self.asleep, self.last) = (self.asleep + lasted, now);
        now
    }
}

fn whole_millis(duration: Duration) -> Span {
    Span::millis(duration.as_millis().try_into().unwrap_or(i64::MAX))
}

#[cfg(unix)]
#[expect(clippy::disallowed_methods, reason = "this is the one reader of the clock")]
mod os {
    use std::time::Duration;

    use instant::Instant;
    use rustix::time::{ClockId, clock_gettime};

    pub struct Clocks {
        start: Instant,
        #[cfg(target_os = "linux")]
        pub monotonic_at_start: super::Span,
    }

    fn read(clock: ClockId) -> Duration {
        clock_gettime(clock).try_into().unwrap_or_default()
    }

    impl Clocks {
        /// Starts on a whole millisecond of the system's clock, so that its stamps and ours round alike.
        pub fn start() -> Self {
            let (system, start) = (read(ClockId::Monotonic), Instant::now());
            let fraction = Duration::from_nanos((system.subsec_nanos() % 1_000_000).into());
            Self {
                start: start.checked_sub(fraction).unwrap_or(start),
                #[cfg(target_os = "linux")]
                monotonic_at_start: super::whole_millis(system),
            }
        }

        pub fn awake(&self) -> Duration {
            self.start.elapsed()
        }

        pub fn with_sleep(&self) -> Duration {
            #[cfg(target_os = "linux")]
            return read(ClockId::Boottime);
            // On macOS it is this clock that counts sleep, and `Instant` is another.
            #[cfg(not(target_os = "linux"))]
            return read(ClockId::Monotonic);
        }
    }
}

#[cfg(windows)]
#[expect(clippy::disallowed_methods, reason = "this is the one reader of the clock")]
mod os {
    use std::time::Duration;

    use instant::Instant;
    use windows_sys::Win32::System::WindowsProgramming::QueryUnbiasedInterruptTimePrecise;

    pub struct Clocks {
        start: Instant,
        unbiased_at_start: Duration,
    }

    #[expect(unsafe_code, reason = "the standard library has no clock that stops in sleep on Windows")]
    fn unbiased() -> Duration {
        let mut ticks = 0;
        // SAFETY: it writes one u64 through a pointer that is valid for the call.
        unsafe { QueryUnbiasedInterruptTimePrecise(&raw mut ticks) };
        Duration::from_nanos(ticks.saturating_mul(100))
    }

    impl Clocks {
        pub fn start() -> Self {
            Self { start: Instant::now(), unbiased_at_start: unbiased() }
        }

        pub fn awake(&self) -> Duration {
            unbiased().saturating_sub(self.unbiased_at_start)
        }

        pub fn with_sleep(&self) -> Duration {
            self.start.elapsed()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_between_the_clocks_is_a_sleep_and_a_held_up_thread_is_not() {
        let mut watch = SleepWatch::default();
        for readings in [
            [100, 100, 100],
            [200, 5200, 5200],
            [5300, 5300, 9000],
            [9100, 69_100, 9100],
            [9200, 69_200, 9200],
        ] {
            let [before, with_sleep, after] = readings.map(Duration::from_millis);
            watch.note(before, with_sleep, after);
        }
        let at = |millis| Moment::ORIGIN + Span::millis(millis);
        assert_eq!(watch.sleeps, [Sleep { last_awake: at(5300), noticed: at(9100), lasted: Span::MINUTE }]);
    }
}
