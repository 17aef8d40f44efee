//! What can be read off a campaign.

use std::sync::Arc;

use super::calendar::{Calendar, Date};
use super::rules::in_force;
use super::table::EncounterTable;
use super::turns::TURN;
use super::{Campaign, EncounterCard, Fault, Flow, Length, TablePlace, TimeBase, Timer, World, ensure};
use crate::time::{Moment, Span, Units, counted};

/// However fast time flows, the screen is redrawn no more often than this.
const SHORTEST_FRAME: Span = Span::TENTH;

/// A timer as it is shown.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct TimerView {
    pub name: Arc<str>,
    pub base: TimeBase,
    /// `1 turn left`, `12:40 real time`.
    pub left: String,
    /// The same in real time, while time flows.
    pub real_left: Option<String>,
    /// From 1 when new to 0 at its end.
    pub fraction: f32,
    pub near_end: bool,
    pub paused: bool,
}

impl Campaign {
    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    pub fn time(&self) -> Span {
        self.time
    }

    /// The campaign's day at a game time, from 1.
    pub fn day_at(&self, time: Span) -> i64 {
        time.whole(self.world.units.day) + 1
    }

    pub fn day(&self) -> i64 {
        self.day_at(self.time)
    }

    /// Today's number in the calendar.
    pub fn day_number(&self) -> i64 {
        self.first_day + self.day() - 1
    }

    pub fn date(&self) -> Option<(&Calendar, Date)> {
        self.date_at(self.time)
    }

    pub fn date_at(&self, time: Span) -> Option<(&Calendar, Date)> {
        let number = self.first_day + self.day_at(time) - 1;
        self.world.calendar.as_ref().map(|calendar| (calendar, calendar.date(number)))
    }

    /// The TI-58's `DDHHMMSS`, with `between` its four parts.
    pub fn readout(&self, between: &str) -> String {
        let [hour, minute, second] = self.world.units.on_the_clock(self.time);
        [self.day(), hour, minute, second].map(|part| format!("{part:02}")).join(between)
    }

    /// A time to come: `20:00` today, and otherwise with its day or date.
    pub fn when_in_words(&self, time: Span) -> String {
        let clock = self.world.units.hh_mm(time);
        match self.date_at(time) {
            _ if self.day_at(time - Span::MILLI) == self.day() => clock,
            Some((calendar, date)) => format!("{clock} on {}", calendar.in_words(date)),
            None => format!("{clock} on day {}", self.day_at(time)),
        }
    }

    /// `Day 3`, or with a calendar the date in numbers.
    pub fn day_in_brief(&self, time: Span) -> String {
        self.date_at(time).map_or_else(|| format!("Day {}", self.day_at(time)), |(_, date)| date.to_string())
    }

    pub fn sun_today(&self) -> [Span; 2] {
        self.world.sun_on(self.day_number())
    }

    pub fn is_daylight(&self) -> bool {
        !self.next_sun().1
    }

    pub fn turns_passed(&self) -> i64 {
        self.reading(TimeBase::Turns).whole(TURN)
    }

    pub fn level(&self) -> u8 {
        self.level
    }

    pub fn area(&self) -> Option<&Arc<str>> {
        self.area.as_ref()
    }

    pub fn flow(&self) -> Flow {
        self.flow
    }

    /// The rate at which a flow starts when the DM gives none: the last one used, or the rule set's fastest.
    pub fn usual_flow(&self) -> Flow {
        self.usual_flow
    }

    pub fn checks_on(&self) -> bool {
        self.checks_on
    }

    pub fn check_spacing(&self) -> Span {
        self.check_spacing
    }

    pub fn quick_judges(&self) -> bool {
        self.quick_judges
    }

    pub fn speed(&self) -> i16 {
        self.speed
    }

    pub fn moves_per_turn(&self) -> f64 {
        f64::from(in_force(&self.world.rules.speeds, self.speed).unwrap_or(10)) / 10.0
    }

    pub fn season_scheme(&self) -> usize {
        self.season_scheme
    }

    /// The calendar's season, or else the rule set's for a real month and day.
    pub fn season(&self, (month, day): (i8, i8)) -> Option<&str> {
        let by_calendar =
            self.world.calendar.as_ref().and_then(|calendar| calendar.season_on(self.day_number()));
        by_calendar.or_else(|| self.world.rules.real_seasons.get(self.season_scheme)?.on(month, day))
    }

    pub fn tables(&self) -> &[(TablePlace, Arc<EncounterTable>)] {
        &self.tables
    }

    /// The encounters not yet dismissed, oldest first.
    pub fn cards(&self) -> &[EncounterCard] {
        &self.cards
    }

    /// Which round of its fight a card is in, from 1.
    pub fn round_of(&self, card: &EncounterCard) -> i64 {
        let round = self
            .world
            .step_named("round")
            .and_then(|step| self.world.check_step(step.stride, self.level).ok());
        (self.time - card.came).whole(round.unwrap_or(self.world.turn_at(self.level))) + 1
    }

    /// Where the step that an encounter cut short would have ended.
    pub fn goal(&self) -> Option<Span> {
        self.goal.map(|goal| goal.time)
    }

    pub fn timers(&self) -> &[Timer] {
        &self.timers
    }

    pub fn left_of(&self, timer: &Timer) -> Length {
        Length { amount: timer.left(self.reading(timer.base())), ..timer.spec.length }
    }

    /// The game time at which a running timer on game time or turns ends.
    pub fn end_of(&self, timer: &Timer) -> Option<Span> {
        let left = self.left_of(timer).amount;
        match timer.base() {
            _ if timer.is_paused() => None,
            TimeBase::Game => Some(self.time + left),
            TimeBase::Turns => self.turns.when(self.reading(TimeBase::Turns) + left),
            TimeBase::Real | TimeBase::RealAndSkips => None,
        }
    }

    pub fn timer_view(&self, timer: &Timer) -> TimerView {
        let left = self.left_of(timer);
        let words = match left.base {
            TimeBase::Turns => format!("{} left", counted(left.whole_units(), "turn")),
            TimeBase::Game if left.round.is_some() => format!("{} left", self.world.in_words(left)),
            TimeBase::Game => {
                format!("{} left", self.world.units.in_words(left.amount.round_up(Span::SECOND), 2))
            }
            TimeBase::Real | TimeBase::RealAndSkips => {
                format!("{} real time", left.amount.round_up(Span::SECOND).digits())
            }
        };
        let real_left = self.end_of(timer).and_then(|end| self.flow.rate().time_to_gain(end - self.time));
        TimerView {
            name: Arc::clone(&timer.spec.name),
            base: left.base,
            left: words,
            real_left: real_left
                .map(|real| format!("{} real", Units::EARTH.in_words(real.round_up(Span::SECOND), 2))),
            fraction: (left.amount.as_millis() as f32 / timer.spec.length.amount.as_millis() as f32).min(1.0),
            near_end: left.amount <= timer.warning_left(),
            paused: timer.is_paused(),
        }
    }

    /// When the screen should next be drawn, if time alone will change it.
    pub fn next_change(&self) -> Option<Moment> {
        let next_second = self.flowing.when((self.time + Span::MILLI).round_up(Span::SECOND));
        let real_timers = self.timers.iter().filter(|timer| timer.base().is_real() && !timer.is_paused());
        let real_seconds =
            real_timers.map(|timer| self.now + self.left_of(timer).amount.fall_to_multiple(Span::SECOND));
        real_seconds.chain(next_second.map(|at| at.max(self.now + SHORTEST_FRAME))).min()
    }

    /// A length as [`World::length`] reads it, or `until` dawn, dusk, a time of day or a date.
    pub fn length_or_until(&self, text: &str) -> Result<Length, Fault> {
        let lower = text.trim().to_lowercase();
        let Some(end) =
            ["until ", "till ", "to "].iter().find_map(|word| lower.strip_prefix(word)).map(str::trim)
        else {
            return self.world.length(text);
        };
        let day = self.world.units.day;
        let midnight = self.time - self.time.past(day);
        let next = |on: &dyn Fn(i64) -> Span| {
            if midnight + on(0) > self.time { midnight + on(0) } else { midnight + day + on(1) }
        };
        let sun = |which: usize| next(&|ahead| self.world.sun_on(self.day_number() + ahead)[which]);
        let end = match (end, &self.world.calendar) {
            ("dawn" | "sunrise" | "morning", _) => sun(0),
            ("dusk" | "sunset" | "nightfall" | "night", _) => sun(1),
            ("midnight", _) => midnight + day,
            ("noon", _) => next(&|_| day.divided_by(2)),
            (end, Some(calendar)) if end.contains('-') => {
                let (date, time) = end.split_once(' ').map_or((end, None), |(date, time)| (date, Some(time)));
                let number = calendar.day_number(date.parse()?)?;
                let time =
                    time.map_or(Ok(self.world.sun_on(number)[0]), |time| self.world.units.time_of_day(time))?;
                day * (number - self.first_day) + time
            }
            (time, _) => {
                let time = self.world.units.time_of_day(time)?;
                next(&|_| time)
            }
        };
        ensure!(
            end > self.time,
            "that time has passed: it is now {}",
            self.date().map_or(self.readout(" "), |(_, date)| date.to_string())
        );
        ensure!(end <= self.end_of_time(), "that is past the end of the longest campaign");
        Ok(Length::game(end - self.time))
    }
}

/// Where the campaign stands, for the DM's notes.
impl std::fmt::Display for Campaign {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let date = self.date().map_or(String::new(), |(_, date)| format!(" ({date})"));
        writeln!(
            f,
            "day {}{date}, {}, level {}",
            self.day(),
            self.world.units.hh_mm_ss(self.time),
            self.level
        )?;
        self.timers.iter().try_for_each(|timer| {
            writeln!(f, "  {}: {} left", timer.spec.name, self.world.in_words(self.left_of(timer)))
        })
    }
}
