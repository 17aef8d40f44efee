//! Calendars. Nothing outside this module knows how long a week, a month or a day is.

mod dates;
mod simple_calendar;
mod sky;

use serde::{Deserialize, Serialize};

pub use self::dates::Date;
pub use self::sky::MoonView;
use self::sky::{Moon, Season};
use super::{Fault, ensure, from_ron};
use crate::time::{Span, Units};

const GREGORIAN: &str = include_str!("../../../assets/calendars/gregorian.ron");
const MAX_MONTHS: usize = 100;
const MAX_DAYS: u32 = 1000;
const MAX_WEEKDAYS: usize = 30;
const MAX_SEASONS: usize = 100;
const MAX_MOONS: usize = 12;

/// `docs/example-calendar.ron` explains each field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calendar {
    pub name: String,
    #[serde(default)]
    day: DayLength,
    months: Vec<Month>,
    #[serde(default)]
    leap: Leap,
    #[serde(default)]
    weekdays: Vec<String>,
    #[serde(default)]
    anchor: Anchor,
    #[serde(default)]
    year_prefix: String,
    #[serde(default)]
    year_suffix: String,
    #[serde(default)]
    start: Option<Date>,
    #[serde(default)]
    seasons: Vec<Season>,
    #[serde(default)]
    moons: Vec<Moon>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct DayLength {
    hours: u16,
    minutes: u16,
    seconds: u16,
}

impl Default for DayLength {
    fn default() -> Self {
        Self { hours: 24, minutes: 60, seconds: 60 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Month {
    name: String,
    days: u32,
    #[serde(default)]
    leap_days: Option<u32>,
    /// A festival's days have no weekday.
    #[serde(default)]
    outside_week: bool,
    /// The weekday, from 1, on which this month always begins.
    #[serde(default)]
    starts_on: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum Leap {
    #[default]
    Never,
    Gregorian,
    Every {
        years: u32,
        #[serde(default)]
        from: i32,
    },
}

/// A year, and the weekday (from 1) of its first day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Anchor {
    year: i32,
    weekday: i32,
}

impl Default for Anchor {
    fn default() -> Self {
        Self { year: 1, weekday: 1 }
    }
}

impl Calendar {
    pub fn gregorian() -> Self {
        Self::read(GREGORIAN).expect("a test reads the Gregorian calendar")
    }

    /// Reads this program's RON, or Simple Calendar's JSON.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let calendar = if text.trim_start().starts_with('{') {
            simple_calendar::import(text)?
        } else {
            from_ron::<Self>(text)?
        };
        calendar.checked()
    }

    pub(super) fn checked(self) -> Result<Self, Fault> {
        self.check_frame()?;
        self.check_sky()?;
        self.day_number(self.start()).map_err(|fault| fault.within("start"))?;
        Ok(self)
    }

    /// Checks what dates are worked out from.
    fn check_frame(&self) -> Result<(), Fault> {
        let DayLength { hours, minutes, seconds } = self.day;
        let sized = [hours, minutes, seconds].iter().all(|count| (2..=1000).contains(count));
        ensure!(
            sized && (Span::HOUR..=Span::hours(1000)).contains(&self.units().day),
            "a day has 2 to 1000 hours, minutes in each and seconds in each, and from 3600 to 3,600,000 seconds in all"
        );
        ensure!(
            (1..=MAX_MONTHS).contains(&self.months.len()),
            "a calendar has 1 to {MAX_MONTHS} months and festivals"
        );
        for month in &self.months {
            ensure!(
                month.days.max(month.length(true)) <= MAX_DAYS,
                "{}: a month has at most {MAX_DAYS} days",
                month.name
            );
        }
        let has_days = |leap| self.months.iter().any(|month| month.length(leap) > 0);
        ensure!(has_days(false) && has_days(true), "a year needs at least one day");
        ensure!(!matches!(self.leap, Leap::Every { years: 0, .. }), "leap: `years` must be at least 1");
        self.check_year_and_month(Date { year: self.anchor.year.into(), month: 1, day: 1 })
            .map_err(|fault| fault.within("anchor"))?;
        ensure!(self.weekdays.len() <= MAX_WEEKDAYS, "a week has at most {MAX_WEEKDAYS} days");
        ensure!(
            self.seasons.len() <= MAX_SEASONS && self.moons.len() <= MAX_MOONS,
            "a calendar has at most {MAX_SEASONS} seasons and {MAX_MOONS} moons"
        );
        Ok(())
    }

    pub fn units(&self) -> Units {
        let minute = Span::secs(self.day.seconds.into());
        let hour = minute * self.day.minutes.into();
        Units { day: hour * self.day.hours.into(), hour, minute }
    }

    /// Where a campaign begins if the DM gives no date.
    pub fn start(&self) -> Date {
        self.start.unwrap_or_else(|| self.date(self.first_day_of(self.anchor.year.into())))
    }

    pub fn weekdays(&self) -> &[String] {
        &self.weekdays
    }

    pub fn month_name(&self, date: Date) -> &str {
        &self.month(date).name
    }

    pub fn weekday_name(&self, date: Date) -> Option<&str> {
        self.weekday(date).map(|index| &*self.weekdays[index])
    }

    /// `March 2024`, or a festival's name with its year.
    pub fn month_in_words(&self, date: Date) -> String {
        format!("{} {}{}{}", self.month_name(date), self.year_prefix, date.year, self.year_suffix)
    }

    /// `Friday, 1 March 2024`. A festival of one day goes by its name alone.
    pub fn in_words(&self, date: Date) -> String {
        let weekday = self.weekday_name(date).map_or(String::new(), |name| format!("{name}, "));
        let day = if self.days_in_month(date) == 1 { String::new() } else { format!("{} ", date.day) };
        format!("{weekday}{day}{}", self.month_in_words(date))
    }
}
