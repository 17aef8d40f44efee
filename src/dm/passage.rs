//! The passing of time, by a step or by the flow: each thing on the way happens at its own time.

use std::sync::Arc;

use super::timer::Alarm;
use super::world::MAX_CAMPAIGN_DAYS;
use super::{Campaign, Flow, LogEntry, LogEvent, TimeBase, Timer};
use crate::time::{Moment, Span, Timed};

/// A step or an undo logs this many endings of a repeating timer, and then only their count.
const ENDINGS_LOGGED_AT_ONCE: u32 = 100;
/// The same limit for all the time that passes between two commands. It counts from the command, so
/// it does not matter how that time is cut. It is high because an ending is heard only if it is logged.
const ENDINGS_LOGGED_BETWEEN_COMMANDS: u32 = 10_000;

/// What a step does about wandering checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Checks {
    Skip,
    Roll,
    StopAtEncounter,
}

struct Passage<'a> {
    happened: &'a mut Vec<Timed<LogEntry>>,
    /// A timer that has logged this many endings only counts the rest.
    max_endings_logged: u32,
}

impl Passage<'_> {
    fn only_counts(&self, timer: &Timer) -> bool {
        timer.endings_logged() >= self.max_endings_logged
    }
}

impl Campaign {
    pub(super) fn end_of_time(&self) -> Span {
        self.world.units.day * MAX_CAMPAIGN_DAYS
    }

    /// Skips to game time `end`, or as far as the first encounter.
    pub(super) fn skip_to(&mut self, end: Span, checks: Checks, happened: &mut Vec<Timed<LogEntry>>) {
        let mut passage = Passage { happened, max_endings_logged: ENDINGS_LOGGED_AT_ONCE };
        let start = self.time;
        while self.time < end {
            let burn = |reading: Span| Some(self.time + reading - self.burning.read(self.now));
            let burnt_out = self.alarms(&passage, TimeBase::RealAndSkips).filter_map(burn).min();
            let next =
                burnt_out.into_iter().chain([self.next_in_game(&passage, checks), end]).min().unwrap_or(end);
            self.burning.jump(next - self.time);
            if self.arrive(next, checks, &mut passage) && checks == Checks::StopAtEncounter {
                break;
            }
        }
        self.count_overdue_endings(&passage);
        self.log_counted_endings(happened);
        self.set_flow(self.flow);
        // The fight starts when the DM sees the card, which is when the step is over.
        for card in self.cards.iter_mut().filter(|card| card.came > start) {
            card.came = self.time;
        }
    }

    /// Lets real time pass, with the same result however it is cut into calls.
    pub(super) fn pass_real_time(&mut self, now: Moment, happened: &mut Vec<Timed<LogEntry>>) {
        self.run_until(now, Passage { happened, max_endings_logged: ENDINGS_LOGGED_BETWEEN_COMMANDS });
    }

    /// Brings the real timers of a state that undo has restored up to `now`, in one go.
    pub(super) fn catch_up(&mut self, now: Moment, happened: &mut Vec<Timed<LogEntry>>) {
        self.log_counted_endings(happened);
        self.run_until(now, Passage { happened, max_endings_logged: ENDINGS_LOGGED_AT_ONCE });
        self.log_counted_endings(happened);
    }

    fn run_until(&mut self, now: Moment, mut passage: Passage) {
        loop {
            let real = self.alarms(&passage, TimeBase::Real).map(|reading| Moment::ORIGIN + reading);
            let burning = self
                .alarms(&passage, TimeBase::RealAndSkips)
                .filter_map(|reading| self.burning.when(reading));
            let stop = real.chain(burning).fold(now, Moment::min).max(self.now);
            let next = self.next_in_game(&passage, Checks::Roll).min(self.end_of_time());
            if let Some(at) = self.flowing.when(next).filter(|&at| at <= stop) {
                self.now = self.now.max(at);
                self.arrive(next, Checks::Roll, &mut passage);
                if self.time == self.end_of_time() {
                    self.set_flow(Flow::STOPPED);
                }
            } else {
                (self.now, self.time) = (stop, self.flowing.read(stop));
                self.sound_alarms(&mut passage);
                if stop >= now {
                    break;
                }
            }
        }
        self.count_overdue_endings(&passage);
        self.goal = self.goal.filter(|goal| goal.time > self.time);
    }

    /// The readings at which the timers on `base` next do something.
    fn alarms(&self, passage: &Passage, base: TimeBase) -> impl Iterator<Item = Span> {
        let timers =
            self.timers.iter().filter(move |timer| timer.base() == base && !passage.only_counts(timer));
        timers.filter_map(|timer| Some(timer.next_alarm()?.0))
    }

    /// The next game time at which something happens.
    fn next_in_game(&self, passage: &Passage, checks: Checks) -> Span {
        let on_turns = self.alarms(passage, TimeBase::Turns).filter_map(|reading| self.turns.when(reading));
        let check = self.next_check().filter(|_| checks != Checks::Skip);
        let rest = self.rest_due_at().filter(|&due| due > self.time);
        self.alarms(passage, TimeBase::Game)
            .chain(on_turns)
            .chain(check)
            .chain(rest)
            .fold(self.next_sun().0, Span::min)
    }

    /// Moves game time to `time` and does what is due then. Returns whether something came.
    fn arrive(&mut self, time: Span, checks: Checks, passage: &mut Passage) -> bool {
        let (check, (sun, rises)) = (self.next_check(), self.next_sun());
        let rest_falls_due = self.rest_due_at() == Some(time) && time > self.time;
        self.time = time;
        self.sound_alarms(passage);
        if sun == time {
            self.next_sun = self.find_next_sun();
            self.log(passage.happened, if rises { LogEvent::Sunrise } else { LogEvent::Nightfall });
        }
        if rest_falls_due {
            self.log(passage.happened, LogEvent::RestDue);
        }
        checks != Checks::Skip && check == Some(time) && self.check(0, passage.happened)
    }

    fn sound_alarms(&mut self, passage: &mut Passage) {
        let mut index = 0;
        while let Some(timer) = self.timers.get(index) {
            let due = timer
                .next_alarm()
                .filter(|&(at, _)| at <= self.reading(timer.base()) && !passage.only_counts(timer));
            let (name, repeats) = (Arc::clone(&timer.spec.name), timer.spec.repeats);
            match due {
                None => index += 1,
                Some((_, Alarm::Warning)) => {
                    self.timers[index].pass_warning();
                    self.log(passage.happened, LogEvent::TimerWarning { name });
                }
                Some((_, Alarm::End)) => {
                    if repeats {
                        self.timers[index].repeat_logged();
                    } else {
                        self.timers.remove(index);
                    }
                    self.log(passage.happened, LogEvent::TimerEnded { name, repeats });
                }
            }
        }
    }

    /// Brings the timers that were only being counted up to date.
    fn count_overdue_endings(&mut self, passage: &Passage) {
        for index in 0..self.timers.len() {
            let reading = self.reading(self.timers[index].base());
            let timer = &mut self.timers[index];
            if passage.only_counts(timer) {
                timer.repeat_counted(reading);
            }
        }
    }

    /// Logs how many endings of each timer were only counted. After that each is logged again.
    pub(super) fn log_counted_endings(&mut self, happened: &mut Vec<Timed<LogEntry>>) {
        for index in 0..self.timers.len() {
            let times = self.timers[index].take_counted_endings();
            if times > 0 {
                let name = Arc::clone(&self.timers[index].spec.name);
                self.log(happened, LogEvent::TimerRepeated { name, times });
            }
        }
    }

    /// The next mark, if it will be rolled. Marks count from each midnight.
    pub fn next_check(&self) -> Option<Span> {
        let (day, spacing) = (self.world.units.day, self.check_spacing);
        let into_day = self.time.past(day);
        self.rolls_checks().then(|| self.time - into_day + (spacing * (into_day.whole(spacing) + 1)).min(day))
    }

    /// The next sunrise or nightfall, and whether it is a sunrise.
    pub fn next_sun(&self) -> (Span, bool) {
        self.next_sun
    }

    pub(super) fn find_next_sun(&self) -> (Span, bool) {
        let (day, [rise, set]) = (self.world.units.day, self.sun_today());
        let midnight = self.time - self.time.past(day);
        match self.time.past(day) {
            early if early < rise => (midnight + rise, true),
            light if light < set => (midnight + set, false),
            _ => (midnight + day + self.world.sun_on(self.day_number() + 1)[0], true),
        }
    }

    pub fn rest_due_at(&self) -> Option<Span> {
        self.world.rest_after.map(|after| self.rested_at + after)
    }
}
