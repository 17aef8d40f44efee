//! Importing the JSON of Simple Calendar, the Foundry VTT module: a preset or a user's export.
//!
//! Its months and days count from 0. Real files hold indexes out of range, which are brought into it.

use serde::Deserialize;

use super::dates::FURTHEST_YEAR;
use super::sky::{Moon, Season};
use super::{Anchor, Calendar, Date, DayLength, Leap, Month};
use crate::dm::Fault;
use crate::time::Span;

#[derive(Deserialize)]
struct File {
    calendar: Option<Theirs>,
    #[serde(default)]
    calendars: Vec<Theirs>,
}

/// Declares structs in which any field may be missing or null.
macro_rules! lenient {
    ($($name:ident { $($field:ident: $kind:ty),* })*) => {$(
        #[derive(Default, Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct $name {
            $(#[serde(default, deserialize_with = "or_default")] $field: $kind),*
        }
    )*};
}

fn or_default<'de, D: serde::Deserializer<'de>, T: Default + Deserialize<'de>>(
    from: D,
) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

lenient! {
    Theirs {
        name: Option<String>, current_date: Option<Day>, year: Year, months: Vec<TheirMonth>, leap_year: LeapYear,
        weekdays: Vec<Weekday>, time: Time, seasons: Vec<TheirSeason>, moons: Vec<TheirMoon>
    }
    Day { year: i64, month: i64, day: i64 }
    Year { prefix: String, postfix: String, year_zero: i32, first_weekday: i32 }
    TheirMonth {
        name: String, number_of_days: i64, number_of_leap_year_days: Option<i64>, intercalary: bool,
        intercalary_include: bool, starting_weekday: Option<i64>
    }
    LeapYear { rule: String, custom_mod: i64, starting_year: i32 }
    Weekday { name: String }
    Time { hours_in_day: Option<u16>, minutes_in_hour: Option<u16>, seconds_in_minute: Option<u16> }
    TheirSeason { name: String, starting_month: i64, starting_day: i64, sunrise_time: i64, sunset_time: i64 }
    TheirMoon { name: String, cycle_length: f64, cycle_day_adjust: f64, phases: Vec<Phase>, first_new_moon: Day }
    Phase { name: String, length: f64 }
}

fn count(number: i64) -> u32 {
    number.max(0).try_into().unwrap_or(u32::MAX)
}

pub(super) fn import(text: &str) -> Result<Calendar, Fault> {
    let file: File = serde_json::from_str(text)
        .map_err(|error| Fault(format!("this is not Simple Calendar's JSON: {error}")))?;
    let theirs = file.calendar.or(file.calendars.into_iter().next());
    let theirs = theirs.ok_or_else(|| {
        Fault("there is no \"calendar\" or \"calendars\" in it: export it from Simple Calendar 2".into())
    })?;
    let calendar = frame(&theirs);
    calendar.check_frame()?;

    let units = calendar.units();
    let seasons = theirs.seasons.iter().map(|season| {
        let Date { month, day, .. } = nearest(
            &calendar,
            &Day { year: 0, month: season.starting_month, day: season.starting_day },
            false,
        );
        let [rise, set] = [season.sunrise_time, season.sunset_time]
            .map(|seconds| Span::secs(seconds).clamp(Span::ZERO, units.day - Span::SECOND));
        // Both are zero where the author never set them.
        let [sunrise, sunset] = [rise, set].map(|time| (rise < set).then(|| units.hh_mm_ss(time)));
        Season { name: season.name.clone(), month, day, sunrise, sunset }
    });
    let moons = theirs.moons.iter().filter(|moon| moon.cycle_length >= 1.0).map(|moon| Moon {
        name: moon.name.clone(),
        cycle: moon.cycle_length,
        // A day past its month's end runs on into the next, which keeps the moon where its author saw it.
        new_on: Date {
            day: count(moon.first_new_moon.day.saturating_add(1)),
            ..nearest(&calendar, &moon.first_new_moon, true)
        },
        offset: moon.cycle_day_adjust,
        phases: moon.phases.iter().map(|phase| (phase.name.clone(), phase.length)).collect(),
    });
    let start =
        theirs.current_date.map(|day| calendar.date(calendar.count_to(nearest(&calendar, &day, true))));
    let (seasons, moons) = (seasons.collect(), moons.collect());
    Ok(Calendar { seasons, moons, start, ..calendar })
}

fn frame(theirs: &Theirs) -> Calendar {
    let (usual, time, leap) = (DayLength::default(), &theirs.time, &theirs.leap_year);
    let month = |month: &TheirMonth| Month {
        name: month.name.clone(),
        days: count(month.number_of_days),
        leap_days: month.number_of_leap_year_days.map(count),
        outside_week: month.intercalary && !month.intercalary_include,
        starts_on: month.starting_weekday.filter(|&weekday| weekday > 0).map(count),
    };
    Calendar {
        name: theirs.name.clone().unwrap_or_else(|| "Imported calendar".into()),
        day: DayLength {
            hours: time.hours_in_day.unwrap_or(usual.hours),
            minutes: time.minutes_in_hour.unwrap_or(usual.minutes),
            seconds: time.seconds_in_minute.unwrap_or(usual.seconds),
        },
        months: theirs.months.iter().map(month).collect(),
        leap: match &*leap.rule {
            "gregorian" => Leap::Gregorian,
            "custom" if leap.custom_mod > 0 => {
                Leap::Every { years: count(leap.custom_mod), from: leap.starting_year }
            }
            _ => Leap::Never,
        },
        weekdays: theirs.weekdays.iter().map(|weekday| weekday.name.clone()).collect(),
        anchor: Anchor { year: theirs.year.year_zero, weekday: theirs.year.first_weekday.saturating_add(1) },
        year_prefix: theirs.year.prefix.clone(),
        year_suffix: theirs.year.postfix.clone(),
        start: None,
        seasons: Vec::new(),
        moons: Vec::new(),
    }
}

/// The date nearest to their indexes. Unless `in_its_year`, a day need only exist in some year.
fn nearest(calendar: &Calendar, day: &Day, in_its_year: bool) -> Date {
    let months = u32::try_from(calendar.months.len()).unwrap_or(u32::MAX);
    let date = Date {
        year: day.year.clamp(-FURTHEST_YEAR, FURTHEST_YEAR),
        month: count(day.month.saturating_add(1)).clamp(1, months),
        day: 1,
    };
    let days = if in_its_year { calendar.days_in_month(date) } else { calendar.month(date).days };
    Date { day: count(day.day.saturating_add(1)).min(days).max(1), ..date }
}
