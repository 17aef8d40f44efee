//! Reading what the DM types into the values that commands take.

use std::ops::RangeInclusive;

use super::command::CampaignSetting;
use super::state::Campaign;
use crate::dm::ensure::ensure;
use crate::dm::world::calendar::{Calendar, Date, DateError};
use crate::dm::world::{FlowError, Length, LengthError, TimeOfDayError, TimerNameError};
use crate::time::Span;

pub const SPEEDS: RangeInclusive<i16> = -999..=999;

/// Why something that the DM typed cannot be used. Each message shows a form that would do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    #[error(transparent)]
    Length(#[from] LengthError),
    #[error(transparent)]
    TimeOfDay(#[from] TimeOfDayError),
    #[error(transparent)]
    Date(#[from] DateError),
    #[error(transparent)]
    Flow(#[from] FlowError),
    #[error(transparent)]
    TimerName(#[from] TimerNameError),
    #[error("a level is a whole number from 0 to 255")]
    Level,
    #[error("a speed is a whole number from {} to {}, like 10", SPEEDS.start(), SPEEDS.end())]
    Speed,
    #[error("that time has passed: it is now {today}")]
    Passed { today: Date },
    #[error("that is past the end of the longest campaign")]
    PastEndOfTime,
}

impl CampaignSetting {
    /// Reads a speed.
    pub fn speed(text: &str) -> Result<Self, InputError> {
        match text.trim().parse() {
            Ok(speed) if SPEEDS.contains(&speed) => Ok(Self::Speed(speed)),
            _ => Err(InputError::Speed),
        }
    }
}

impl Campaign {
    /// Reads a length as the world does, or `until` dawn, dusk, a time of day or a date.
    pub fn length_or_until(&self, text: &str) -> Result<Length, InputError> {
        let lower = text.trim().to_lowercase();
        let Some(end) = ["until ", "till ", "to "].iter().find_map(|word| lower.strip_prefix(word)) else {
            return Ok(self.world.length(text)?);
        };
        let end = self.read_end(end.trim())?;
        ensure!(end <= self.end_of_time(), InputError::PastEndOfTime);
        Ok(Length::game(end - self.time))
    }

    /// Reads what follows `until`, as a game time that is still to come.
    fn read_end(&self, text: &str) -> Result<Span, InputError> {
        let world = &self.world;
        Ok(match (text, &world.calendar) {
            ("dawn" | "sunrise" | "morning", _) => self.next_daily(|day| world.sun_on(day).rise),
            ("dusk" | "sunset" | "nightfall" | "night", _) => self.next_daily(|day| world.sun_on(day).set),
            ("midnight", _) => self.next_daily(|_| Span::ZERO),
            ("noon", _) => self.next_daily(|_| world.units.day.divided_by(2)),
            (_, Some(calendar)) if text.contains('-') => self.read_date_and_time(text, calendar)?,
            _ => {
                let time = world.units.time_of_day(text)?;
                self.next_daily(|_| time)
            }
        })
    }

    /// The next game time of something that happens daily. `time_on` gives its time of day by day number.
    fn next_daily(&self, time_on: impl Fn(i64) -> Span) -> Span {
        let day = self.world.units.day;
        let midnight = self.time - self.time.past(day);
        let today = midnight + time_on(self.day_number());
        if today > self.time { today } else { midnight + day + time_on(self.day_number() + 1) }
    }

    /// Reads `1492-3-15 14:00`. A date alone means its sunrise.
    fn read_date_and_time(&self, text: &str, calendar: &Calendar) -> Result<Span, InputError> {
        let (date, time) = match text.split_once(' ') {
            Some((date, time)) => (date, Some(time)),
            None => (text, None),
        };
        let day_number = calendar.day_number(date.parse()?)?;
        let time_of_day = match time {
            Some(time) => self.world.units.time_of_day(time)?,
            None => self.world.sun_on(day_number).rise,
        };
        let end = self.world.units.day * (day_number - self.first_day) + time_of_day;
        ensure!(end > self.time, InputError::Passed { today: calendar.date(self.day_number()) });
        Ok(end)
    }
}
