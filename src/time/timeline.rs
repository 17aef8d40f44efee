//! Timelines, which run, stop and jump, and the countdowns that are read against them.

use std::num::NonZeroU32;

use super::{Moment, Span};

/// How fast a timeline runs against real time, as an exact fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rate {
    gain: u32,
    per: NonZeroU32,
}

impl Rate {
    pub const STOPPED: Self = Self::times(0);
    pub const REAL: Self = Self::times(1);

    pub const fn times(gain: u32) -> Self {
        Self { gain, per: NonZeroU32::MIN }
    }

    /// `gain` milliseconds on the timeline for every `per` real ones.
    pub fn new(gain: u32, per: NonZeroU32) -> Self {
        let common = greatest_common_divisor(per.get(), gain);
        let per = NonZeroU32::new(per.get() / common).unwrap_or(NonZeroU32::MIN);
        Self { gain: gain / common, per }
    }

    pub const fn is_stopped(self) -> bool {
        self.gain == 0
    }

    /// What a timeline gains in `real` time, rounded down.
    pub fn gained_in(self, real: Span) -> Span {
        let gained = i128::from(real.as_millis()) * i128::from(self.gain);
        saturated(gained.div_euclid(self.per.get().into()))
    }

    /// The least real time in which a timeline gains `span`; `None` when stopped.
    pub fn time_to_gain(self, span: Span) -> Option<Span> {
        let scaled = i128::from(span.as_millis()) * i128::from(self.per.get());
        // Division rounds down, so dividing the negative rounds up.
        let rounded_up = -(-scaled).checked_div_euclid(self.gain.into())?;
        Some(saturated(rounded_up))
    }
}

fn greatest_common_divisor(one: u32, other: u32) -> u32 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

fn saturated(millis: i128) -> Span {
    Span::millis(millis.try_into().unwrap_or(if millis < 0 { i64::MIN } else { i64::MAX }))
}

/// A reading that grows with real time at some [`Rate`].
///
/// It is always read from its last change of rate, so rounding never adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timeline {
    since: Moment,
    reading: Span,
    rate: Rate,
}

impl Timeline {
    pub const fn stopped_at(reading: Span) -> Self {
        Self { since: Moment::ORIGIN, reading, rate: Rate::STOPPED }
    }

    pub const fn rate(&self) -> Rate {
        self.rate
    }

    pub fn read(&self, now: Moment) -> Span {
        self.reading + self.rate.gained_in(now - self.since)
    }

    /// The first moment at which it reads `reading` or more; `None` while it is stopped.
    pub fn when(&self, reading: Span) -> Option<Moment> {
        Some(self.since + self.rate.time_to_gain(reading - self.reading)?)
    }

    pub fn set_rate(&mut self, now: Moment, rate: Rate) {
        // A stopped timeline forgets when it stopped, so equal readings compare equal.
        let since = if rate.is_stopped() { Moment::ORIGIN } else { now };
        *self = Self { since, reading: self.read(now), rate };
    }

    pub fn jump(&mut self, by: Span) {
        self.reading += by;
    }
}

/// Something that ends when its timeline reaches a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Countdown {
    ends: Span,
}

impl Countdown {
    /// A countdown of `length`, set when its timeline reads `reading`.
    pub fn new(reading: Span, length: Span) -> Self {
        Self { ends: reading + length }
    }

    /// The reading at which it ends.
    pub const fn ends(self) -> Span {
        self.ends
    }

    /// What is left at `reading`; negative once it has ended.
    pub fn left(self, reading: Span) -> Span {
        self.ends - reading
    }

    pub fn extend(&mut self, by: Span) {
        self.ends += by;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(millis: i64) -> Moment {
        Moment::ORIGIN + Span::millis(millis)
    }

    #[test]
    fn when_names_the_first_moment_of_a_reading_at_any_rate() {
        for (gain, per) in [(1, 1), (45, 2), (1, 3), (7, 1000)] {
            let mut line = Timeline::stopped_at(Span::secs(5));
            line.set_rate(at(17), Rate::new(gain, NonZeroU32::new(per).unwrap()));
            for reading in (5001..5300).map(Span::millis) {
                let moment = line.when(reading).unwrap();
                assert!(line.read(moment) >= reading);
                assert!(line.read(moment - Span::MILLI) < reading);
            }
        }
    }

    #[test]
    fn a_stopped_timeline_keeps_its_reading_and_reaches_nothing() {
        let mut line = Timeline::stopped_at(Span::ZERO);
        line.set_rate(at(0), Rate::times(20));
        line.set_rate(at(50), Rate::STOPPED);
        line.jump(Span::SECOND);
        assert_eq!(line.read(at(9999)), Span::secs(2));
        assert_eq!(line.when(Span::secs(3)), None);
    }
}
