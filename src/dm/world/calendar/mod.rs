//! Calendars. Nothing outside this module knows how long a week, a month or a day is.

mod check;
mod date;
mod day_numbers;
mod definition;
mod moons;
mod read;
mod seasons;
mod simple_calendar;
mod words;

pub use date::{Date, DateError};
pub use definition::Calendar;
pub use moons::MoonView;
pub use seasons::SunTimes;
