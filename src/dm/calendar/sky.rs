//! Seasons, sunrise and sunset, and moons.

use serde::{Deserialize, Serialize};

use super::{Calendar, Date};
use crate::dm::{Fault, ensure};
use crate::time::Span;

const PHASES: [&str; 8] = [
    "New",
    "Waxing crescent",
    "First quarter",
    "Waxing gibbous",
    "Full",
    "Waning gibbous",
    "Last quarter",
    "Waning crescent",
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Season {
    pub name: String,
    pub month: u32,
    pub day: u32,
    /// Times of day on the season's first day. They slide day by day to the next season's.
    #[serde(default)]
    pub sunrise: Option<String>,
    #[serde(default)]
    pub sunset: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Moon {
    pub name: String,
    /// In days.
    pub cycle: f64,
    pub new_on: Date,
    /// Days added to its age.
    #[serde(default)]
    pub offset: f64,
    /// Names and lengths in days, from the new moon on. The usual eight if there are none.
    #[serde(default)]
    pub phases: Vec<(String, f64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MoonView {
    pub name: String,
    pub phase: String,
    /// How far through its cycle it is: 0 when new, a half when full.
    pub age: f64,
}

impl Moon {
    fn phase_at(&self, age: f64) -> &str {
        // Without phases of its own, each quarter gets the day of its middle, and the rest is shared.
        let quarter_day = (self.cycle / 8.0).min(1.0);
        let usual = PHASES.into_iter().zip([quarter_day, self.cycle / 4.0 - quarter_day].into_iter().cycle());
        let own = self.phases.iter().map(|(name, length)| (&**name, *length));
        let phases: Vec<_> = if self.phases.is_empty() { usual.collect() } else { own.collect() };
        let mut ends = phases.iter().scan(0.0, |end, &(name, length)| {
            *end += length;
            Some((name, *end))
        });
        ends.find(|&(_, end)| age < end).map_or(phases[0].0, |(name, _)| name)
    }
}

impl Calendar {
    pub(super) fn check_sky(&self) -> Result<(), Fault> {
        for season in &self.seasons {
            let within = |fault: Fault| fault.within(&season.name);
            self.check_year_and_month(Date { year: 0, month: season.month, day: 1 }).map_err(within)?;
            let longest = self.months[season.month as usize - 1]
                .length(true)
                .max(self.months[season.month as usize - 1].days);
            ensure!(
                (1..=longest.max(1)).contains(&season.day),
                "{}: its month has no day {}",
                season.name,
                season.day
            );
            self.sun_of(season).map_err(within)?;
        }
        for moon in &self.moons {
            let sound = (1.0..=1e6).contains(&moon.cycle) && moon.offset.abs() <= 1e6;
            ensure!(sound, "{}: a moon's cycle lasts from 1 to 1000000 days", moon.name);
            self.check_year_and_month(moon.new_on).map_err(|fault| fault.within(&moon.name))?;
        }
        Ok(())
    }

    fn sun_of(&self, season: &Season) -> Result<Option<[Span; 2]>, Fault> {
        let (Some(rise), Some(set)) = (&season.sunrise, &season.sunset) else {
            ensure!(
                season.sunrise.is_none() && season.sunset.is_none(),
                "give both sunrise and sunset, or neither"
            );
            return Ok(None);
        };
        let (rise, set) = (self.units().time_of_day(rise)?, self.units().time_of_day(set)?);
        ensure!(rise < set, "sunrise must come before sunset");
        Ok(Some([rise, set]))
    }

    /// Among `seasons`, the one that the day is in and the next, each with its first day's number.
    fn seasons_around<'a>(
        &self,
        day_number: i64,
        seasons: impl Iterator<Item = &'a Season>,
    ) -> Option<[(i64, &'a Season); 2]> {
        let year = self.date(day_number).year;
        let starts_of = |season: &'a Season| {
            (year - 2..=year + 1)
                .map(move |year| (self.count_to(Date { year, month: season.month, day: season.day }), season))
        };
        let (begun, coming): (Vec<_>, Vec<_>) =
            seasons.flat_map(starts_of).partition(|&(start, _)| start <= day_number);
        Some([
            begun.into_iter().max_by_key(|&(start, _)| start)?,
            coming.into_iter().min_by_key(|&(start, _)| start)?,
        ])
    }

    pub fn season_on(&self, day_number: i64) -> Option<&str> {
        self.seasons_around(day_number, self.seasons.iter()).map(|[(_, season), _]| &*season.name)
    }

    /// Sunrise and sunset, if any season gives them.
    pub fn sun_on(&self, day_number: i64) -> Option<[Span; 2]> {
        let [(began, this), (ends, next)] =
            self.seasons_around(day_number, self.seasons.iter().filter(|season| season.sunrise.is_some()))?;
        let (from, to, minute) = (self.sun_of(this).ok()??, self.sun_of(next).ok()??, self.units().minute);
        let slid = |which: usize| {
            from[which]
                + Span::millis((to[which] - from[which]).as_millis() * (day_number - began) / (ends - began))
        };
        // On whole minutes, as an almanac has them.
        let [rise, set] = [0, 1].map(|which| slid(which) - slid(which).past(minute));
        Some([rise, set.max(rise + Span::SECOND)])
    }

    pub fn moons_on(&self, day_number: i64) -> impl Iterator<Item = MoonView> {
        self.moons.iter().map(move |moon| {
            let age = ((day_number - self.count_to(moon.new_on)) as f64 + moon.offset).rem_euclid(moon.cycle);
            MoonView { name: moon.name.clone(), phase: moon.phase_at(age).into(), age: age / moon.cycle }
        })
    }
}
