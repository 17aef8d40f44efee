//! Lengths of time and points in time.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A signed length of time in whole milliseconds. Arithmetic saturates.
///
/// It parses from, and prints as, text such as `30s`, `1h30` or `4:30`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Span(i64);

impl Span {
    /// No time.
    pub const ZERO: Self = Self(0);
    pub(crate) const MILLI: Self = Self(1);
    pub(crate) const TENTH: Self = Self(100);
    pub(crate) const SECOND: Self = Self::secs(1);
    pub(crate) const MINUTE: Self = Self::mins(1);
    pub(crate) const HOUR: Self = Self::hours(1);
    pub(crate) const DAY: Self = Self::hours(24);

    /// So many milliseconds.
    pub const fn millis(count: i64) -> Self {
        Self(count)
    }

    /// So many seconds.
    pub const fn secs(count: i64) -> Self {
        Self(count.saturating_mul(1000))
    }

    /// So many minutes.
    pub const fn mins(count: i64) -> Self {
        Self(count.saturating_mul(60_000))
    }

    /// So many hours.
    pub const fn hours(count: i64) -> Self {
        Self(count.saturating_mul(3_600_000))
    }

    /// The length in milliseconds.
    pub const fn as_millis(self) -> i64 {
        self.0
    }

    /// How many whole `unit`s fit, rounded down. `unit` must be above zero.
    pub(crate) const fn whole(self, unit: Self) -> i64 {
        self.0.div_euclid(unit.0)
    }

    /// How many `unit`s it takes to cover this span, rounded up.
    pub(crate) const fn begun(self, unit: Self) -> i64 {
        self.whole(unit) + (self.past(unit).0 > 0) as i64
    }

    /// What is left over after the whole `unit`s; never negative.
    pub(crate) const fn past(self, unit: Self) -> Self {
        Self(self.0.rem_euclid(unit.0))
    }

    /// One of `parts` equal parts, rounded toward zero. `parts` must be above zero.
    pub(crate) const fn divided_by(self, parts: i64) -> Self {
        Self(self.0 / parts)
    }

    /// Rounded up to a multiple of `unit`.
    pub(crate) fn round_up(self, unit: Self) -> Self {
        unit * self.begun(unit)
    }

    /// Rounded to the nearest multiple of `unit`, a half upward.
    pub(crate) fn round(self, unit: Self) -> Self {
        unit * (self + unit.divided_by(2)).whole(unit)
    }

    /// How far this span must fall to land on the next lower multiple of `unit`.
    pub(crate) fn fall_to_multiple(self, unit: Self) -> Self {
        (self - Self::MILLI).past(unit) + Self::MILLI
    }

    pub(crate) fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// The same length for the standard library; a negative span gives zero.
    pub(crate) fn to_duration(self) -> Duration {
        Duration::from_millis(self.0.try_into().unwrap_or(0))
    }
}

impl Add for Span {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Span {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Span {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Span {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl Mul<i64> for Span {
    type Output = Self;
    fn mul(self, times: i64) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

impl std::iter::Sum for Span {
    fn sum<I: Iterator<Item = Self>>(spans: I) -> Self {
        spans.fold(Self::ZERO, Add::add)
    }
}

/// A point in real time, as an offset from an origin that the caller chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Moment(Span);

impl Moment {
    /// Where a new game stands. No stamp counts as earlier.
    pub const ORIGIN: Self = Self(Span::ZERO);

    /// How long after the origin it is.
    pub const fn since_origin(self) -> Span {
        self.0
    }
}

impl Add<Span> for Moment {
    type Output = Self;
    fn add(self, span: Span) -> Self {
        Self(self.0 + span)
    }
}

impl Sub<Span> for Moment {
    type Output = Self;
    fn sub(self, span: Span) -> Self {
        Self(self.0 - span)
    }
}

impl Sub for Moment {
    type Output = Span;
    fn sub(self, earlier: Self) -> Span {
        self.0 - earlier.0
    }
}
