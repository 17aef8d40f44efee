//! What the players may see. Their screen is drawn from this and from nothing else.

use super::calendar::MoonView;
use super::{Campaign, TimerView};
use crate::time::Span;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct PlayersView {
    /// The day or date, and the season.
    pub heading: String,
    pub clock: String,
    /// What the sun does next, and when.
    pub sun: String,
    pub daylight: bool,
    /// Sunrise, nightfall and the present, each as a fraction of the day.
    pub sky: [f32; 3],
    pub moons: Vec<MoonView>,
    pub timers: Vec<TimerView>,
}

impl Campaign {
    /// `real_date` is a month and day, for rules whose seasons follow it.
    pub fn players_view(&self, real_date: (i8, i8)) -> PlayersView {
        let units = self.world.units;
        let day =
            self.date().map_or(format!("Day {}", self.day()), |(calendar, date)| calendar.in_words(date));
        let ((next, rises), [rise, set]) = (self.next_sun(), self.sun_today());
        let wait = units.in_words((next - self.time).round_up(units.minute), 2);
        let fraction = |time: Span| time.past(units.day).as_millis() as f32 / units.day.as_millis() as f32;
        let public = self.timers.iter().filter(|timer| timer.spec.public);
        PlayersView {
            heading: [Some(&*day), self.season(real_date)]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join("  ·  "),
            clock: units.hh_mm_ss(self.time),
            sun: format!("{} in {wait}", if rises { "the sun rises" } else { "night falls" }),
            daylight: !rises,
            sky: [rise, set, self.time].map(fraction),
            moons: self
                .world
                .calendar
                .iter()
                .flat_map(|calendar| calendar.moons_on(self.day_number()))
                .collect(),
            timers: public.map(|timer| self.timer_view(timer)).collect(),
        }
    }
}
