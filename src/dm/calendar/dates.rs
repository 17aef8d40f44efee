//! Dates and day numbers. Day 0 is the first of year 0, and years before it are negative.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Calendar, Leap, Month};
use crate::dm::{Fault, ensure};

pub(super) const FURTHEST_YEAR: i64 = 1_000_000;

/// Months count from 1, festivals among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Date {
    pub year: i64,
    pub month: u32,
    pub day: u32,
}

impl FromStr for Date {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let mut parts = text.trim().rsplitn(3, '-');
        let mut read = || {
            Some(Self {
                day: parts.next()?.parse().ok()?,
                month: parts.next()?.parse().ok()?,
                year: parts.next()?.parse().ok()?,
            })
        };
        read().ok_or_else(|| {
            Fault(format!("\"{text}\" is not a date: write year-month-day in numbers, like 1492-3-15"))
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.year, self.month, self.day)
    }
}

impl Month {
    pub(super) fn length(&self, leap: bool) -> u32 {
        self.leap_days.filter(|_| leap).unwrap_or(self.days)
    }
}

impl Calendar {
    /// The leap years from year 0 up to `year`, which is not counted. Negative before year 0.
    fn leaps_before(&self, year: i64) -> i64 {
        let multiples =
            |every: i64, from: i64| (year - from - 1).div_euclid(every) - (-from - 1).div_euclid(every);
        match self.leap {
            Leap::Never => 0,
            Leap::Gregorian => multiples(4, 0) - multiples(100, 0) + multiples(400, 0),
            Leap::Every { years, from } => multiples(years.into(), from.into()),
        }
    }

    pub(super) fn is_leap(&self, year: i64) -> bool {
        self.leaps_before(year + 1) > self.leaps_before(year)
    }

    /// How many days of the months that `count` come before the first of `month` in `year`.
    fn days_before(&self, year: i64, month: u32, count: impl Fn(&Month) -> bool) -> i64 {
        let days = |leap, months| -> i64 {
            self.months
                .iter()
                .take(months)
                .filter(|month| count(month))
                .map(|month| i64::from(month.length(leap)))
                .sum()
        };
        let (leaps, all) = (self.leaps_before(year), self.months.len());
        (year - leaps) * days(false, all)
            + leaps * days(true, all)
            + days(self.is_leap(year), month as usize - 1)
    }

    pub(super) fn first_day_of(&self, year: i64) -> i64 {
        self.days_before(year, 1, |_| true)
    }

    /// The day's number, counting on past the month's end if need be. The month must exist.
    pub(super) fn count_to(&self, date: Date) -> i64 {
        self.days_before(date.year, date.month, |_| true) + i64::from(date.day) - 1
    }

    pub(super) fn check_year_and_month(&self, date: Date) -> Result<(), Fault> {
        ensure!(
            (-FURTHEST_YEAR..=FURTHEST_YEAR).contains(&date.year),
            "a year is from -{FURTHEST_YEAR} to {FURTHEST_YEAR}"
        );
        let months = self.months.len();
        ensure!(
            (1..=months).contains(&(date.month as usize)),
            "there is no month {}: they count from 1 to {months}, festivals among them",
            date.month
        );
        Ok(())
    }

    pub fn day_number(&self, date: Date) -> Result<i64, Fault> {
        self.check_year_and_month(date)?;
        let days = self.days_in_month(date);
        ensure!(
            (1..=days).contains(&date.day),
            "there is no day {} in {}, which has {days}",
            date.day,
            self.month_in_words(date)
        );
        Ok(self.count_to(date))
    }

    pub fn date(&self, day_number: i64) -> Date {
        // A year has at least one day, so the year lies between 0 and the day's own number.
        let (mut year, mut later) = (day_number.min(0), day_number.max(0) + 1);
        while later - year > 1 {
            let middle = year + (later - year) / 2;
            *(if self.first_day_of(middle) <= day_number { &mut year } else { &mut later }) = middle;
        }
        let mut date = Date {
            year,
            month: 1,
            day: u32::try_from(day_number - self.first_day_of(year)).unwrap_or(0) + 1,
        };
        while date.day > self.days_in_month(date) {
            (date.day, date.month) = (date.day - self.days_in_month(date), date.month + 1);
        }
        date
    }

    pub(super) fn month(&self, date: Date) -> &Month {
        &self.months[date.month as usize - 1]
    }

    pub fn days_in_month(&self, date: Date) -> u32 {
        self.month(date).length(self.is_leap(date.year))
    }

    /// Its place in [`Self::weekdays`]; `None` on a festival outside the week.
    pub fn weekday(&self, date: Date) -> Option<usize> {
        let (month, in_week) = (self.month(date), |month: &Month| !month.outside_week);
        let first = month.starts_on.map(i64::from).unwrap_or_else(|| {
            let since_anchor = self.days_before(date.year, date.month, in_week)
                - self.days_before(self.anchor.year.into(), 1, in_week);
            since_anchor + i64::from(self.anchor.weekday)
        });
        let index =
            (first - 1 + i64::from(date.day) - 1).checked_rem_euclid(self.weekdays.len().try_into().ok()?)?;
        index.try_into().ok().filter(|_| in_week(month))
    }
}
