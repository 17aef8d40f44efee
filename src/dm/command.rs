//! What the DM can do. Each command but `Halt` is one step for undo.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::campaign::Goal;
use super::dice::{Luck, LuckKey};
use super::passage::Checks;
use super::table::EncounterTable;
use super::world::MAX_CAMPAIGN_DAYS;
use super::{
    Campaign, EncounterCard, Fault, Flow, Length, LogEntry, LogEvent, Roll, TablePlace, TimeBase, Timer,
    TimerId, TimerSpec, ensure,
};
use crate::time::{Span, Timed};

pub const SPEEDS: std::ops::RangeInclusive<i16> = -999..=999;
const MAX_TIMERS: usize = 50;
const MAX_TABLES: usize = 100;

/// A step forward in game time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeStep {
    pub length: Length,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub skips_checks: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rests: bool,
}

impl TimeStep {
    pub fn by(length: Length) -> Self {
        Self { length, skips_checks: false, rests: false }
    }

    pub fn times(self, count: u32) -> Self {
        Self { length: Length { amount: self.length.amount * count.into(), ..self.length }, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CampaignCommand {
    Advance(TimeStep),
    /// Goes on to the end of the step that an encounter cut short.
    Continue,
    Set(Vec<CampaignSetting>),
    CheckNow,
    /// These three take a card's place in [`Campaign::cards`].
    Reroll(usize),
    Dismiss(usize),
    Wound {
        card: usize,
        monster: usize,
        points: i32,
    },
    AddTimer(TimerSpec),
    /// `left` stays as it is unless given.
    EditTimer {
        id: TimerId,
        spec: TimerSpec,
        left: Option<Length>,
    },
    PauseTimer(TimerId, bool),
    RemoveTimer(TimerId),
    Note(Arc<str>),
    /// `None` removes the table.
    SetTable(TablePlace, Option<Arc<EncounterTable>>),
    /// Stops the flow because the campaign is closed or reopened, or the machine has slept.
    /// The DM did not ask for that, so it is not a step to undo.
    Halt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CampaignSetting {
    Level(u8),
    Area(Option<Arc<str>>),
    Checks(bool),
    CheckSpacing(Span),
    QuickJudges(bool),
    Speed(i16),
    SeasonScheme(usize),
    Flow(Flow),
}

impl CampaignSetting {
    pub fn speed(text: &str) -> Result<Self, Fault> {
        let speed = text.trim().parse().ok().filter(|speed| SPEEDS.contains(speed));
        let (least, most) = SPEEDS.into_inner();
        speed
            .map(Self::Speed)
            .ok_or_else(|| Fault(format!("a speed is a whole number from {least} to {most}, like 10")))
    }
}

impl Campaign {
    pub(super) fn carry_out(
        &mut self,
        command: &CampaignCommand,
        happened: &mut Vec<Timed<LogEntry>>,
    ) -> Result<(), Fault> {
        let deed = match command {
            CampaignCommand::Advance(stride) => return self.advance(*stride, happened),
            CampaignCommand::Continue => {
                let goal = self.goal.take().ok_or_else(|| Fault("no step is waiting to go on".into()))?;
                return self.advance(
                    TimeStep { rests: goal.rests, ..TimeStep::by(Length::game(goal.time - self.time)) },
                    happened,
                );
            }
            CampaignCommand::Set(settings) => return self.set_all(settings, happened),
            CampaignCommand::Halt => return self.set_all(&[CampaignSetting::Flow(Flow::STOPPED)], happened),
            CampaignCommand::CheckNow => {
                self.need_checks()?;
                self.checks_demanded += 1;
                self.check(self.checks_demanded, happened);
                return Ok(());
            }
            CampaignCommand::Reroll(index) => {
                let key = self.card(*index)?.key;
                let key = LuckKey { rerolls: key.rerolls + 1, ..key };
                let encounter = match self.past_rolls.pop_front() {
                    Some(Roll::Again(encounter)) => encounter,
                    _ => self.roll_encounter(&mut Luck::new(key)),
                };
                self.cards[*index] = EncounterCard::new(encounter, self.time, key);
                LogEvent::Rerolled(Arc::clone(&self.cards[*index].encounter))
            }
            CampaignCommand::Dismiss(index) => {
                let title = self.card(*index)?.encounter.title();
                self.cards.remove(*index);
                LogEvent::Action(format!("{title} dismissed"))
            }
            CampaignCommand::Wound { card, monster, points } => return self.wound(*card, *monster, *points),
            CampaignCommand::AddTimer(spec) => self.add_timer(spec)?,
            CampaignCommand::EditTimer { id, spec, left } => self.edit_timer(*id, spec, *left)?,
            CampaignCommand::PauseTimer(id, paused) => {
                let (index, reading) = self.timer(*id)?;
                let timer = &mut self.timers[index];
                timer.set_left(reading, timer.left(reading), *paused);
                LogEvent::Action(format!(
                    "{} {}",
                    timer.spec.name,
                    if *paused { "paused" } else { "resumed" }
                ))
            }
            CampaignCommand::RemoveTimer(id) => {
                let (index, _) = self.timer(*id)?;
                LogEvent::Action(format!("{} removed", self.timers.remove(index).spec.name))
            }
            CampaignCommand::Note(text) => {
                ensure!(!text.trim().is_empty(), "a note needs some words");
                LogEvent::Note(text.trim().into())
            }
            CampaignCommand::SetTable(place, table) => self.set_table(place, table.as_ref())?,
        };
        self.log(happened, deed);
        Ok(())
    }

    fn advance(&mut self, stride: TimeStep, happened: &mut Vec<Timed<LogEntry>>) -> Result<(), Fault> {
        let span = self.world.check_step(stride, self.level)?;
        let (end, long) = (self.time + span, span > self.world.turn_at(self.level));
        ensure!(end <= self.end_of_time(), "a campaign can last at most {MAX_CAMPAIGN_DAYS} days");
        if long || stride.rests {
            let verb = if stride.rests { "Resting for" } else { "Advancing by" };
            self.log(happened, LogEvent::Action(format!("{verb} {}", self.world.in_words(stride.length))));
        }
        if stride.skips_checks && self.next_check().is_some_and(|mark| mark <= end) {
            self.log(happened, LogEvent::ChecksSkipped);
        }
        let checks = match (stride.skips_checks, long) {
            (true, _) => Checks::Skip,
            (false, true) => Checks::StopAtEncounter,
            (false, false) => Checks::Roll,
        };
        // A party that is resting is not reminded to rest; one that is disturbed has not rested.
        let rested_before = self.rested_at;
        self.rested_at = if stride.rests { end } else { rested_before };
        self.skip_to(end, checks, happened);
        if self.time < end {
            // A fight can be cut short too, and must not end the offer of the step that led to it.
            self.goal =
                self.goal.filter(|goal| goal.time > end).or(Some(Goal { time: end, rests: stride.rests }));
            self.rested_at = rested_before;
            if stride.rests && self.rest_due_at().is_some_and(|due| due <= self.time) {
                self.log(happened, LogEvent::RestDue);
            }
        }
        self.goal = self.goal.filter(|goal| goal.time > self.time);
        Ok(())
    }

    fn need_checks(&self) -> Result<(), Fault> {
        ensure!(self.world.rules.check.is_some(), "these rules have no wandering checks");
        Ok(())
    }

    fn set_all(
        &mut self,
        settings: &[CampaignSetting],
        happened: &mut Vec<Timed<LogEntry>>,
    ) -> Result<(), Fault> {
        let logged = happened.len();
        for setting in settings {
            if let Some(words) = self.set(setting)? {
                self.log(happened, LogEvent::Action(words));
            }
        }
        ensure!(happened.len() > logged, "that changes nothing");
        Ok(())
    }

    /// Returns the change in words, if it is one.
    fn set(&mut self, setting: &CampaignSetting) -> Result<Option<String>, Fault> {
        fn change<T: PartialEq + Clone>(field: &mut T, value: &T, words: String) -> Option<String> {
            (std::mem::replace(field, value.clone()) != *value).then_some(words)
        }
        let on_or_off = |on: &bool| if *on { "on" } else { "off" };
        Ok(match setting {
            CampaignSetting::Level(level) => {
                self.turns.set_length(self.time, self.world.turn_at(*level));
                change(
                    &mut self.level,
                    level,
                    if *level == 0 { "On the surface".into() } else { format!("Level {level}") },
                )
            }
            CampaignSetting::Area(area) => change(
                &mut self.area,
                area,
                area.as_ref().map_or("Left the area".into(), |name| format!("Entered {name}")),
            ),
            CampaignSetting::Checks(on) => {
                on.then(|| self.need_checks()).transpose()?;
                change(&mut self.checks_on, on, format!("Wandering checks {}", on_or_off(on)))
            }
            CampaignSetting::CheckSpacing(spacing) => change(
                &mut self.check_spacing,
                &self.world.allowed_spacing(*spacing)?,
                format!("A check every {}", self.world.units.in_words(*spacing, 4)),
            ),
            CampaignSetting::QuickJudges(on) => {
                change(&mut self.quick_judges, on, format!("Quick judges {}", on_or_off(on)))
            }
            CampaignSetting::Speed(speed) => change(&mut self.speed, speed, format!("Speed {speed:+}")),
            CampaignSetting::SeasonScheme(index) => {
                let scheme = self.world.rules.real_seasons.get(*index);
                scheme.and_then(|scheme| {
                    change(&mut self.season_scheme, index, format!("Seasons: {}", scheme.name))
                })
            }
            CampaignSetting::Flow(flow) if *flow == self.flow => None,
            CampaignSetting::Flow(flow) => {
                self.set_flow(*flow);
                Some(if *flow == Flow::STOPPED {
                    "Time stands still".into()
                } else {
                    format!("Time flows at {flow}")
                })
            }
        })
    }

    fn card(&self, index: usize) -> Result<&EncounterCard, Fault> {
        self.cards.get(index).ok_or_else(|| Fault("there is no encounter".into()))
    }

    /// Negative points heal, up to what the monster came with.
    fn wound(&mut self, index: usize, monster: usize, points: i32) -> Result<(), Fault> {
        let card = self.card(index)?;
        let (Some(&left), Some(&most)) =
            (card.hit_points.get(monster), card.encounter.hit_points.get(monster))
        else {
            return Err(Fault("there is no such monster".into()));
        };
        let after = left.saturating_sub(points).min(most).max(0);
        ensure!(after != left, "that monster is already {}", if left == 0 { "down" } else { "unhurt" });
        Arc::make_mut(&mut self.cards[index].hit_points)[monster] = after;
        Ok(())
    }

    /// A timer's place in the list, and its timeline's reading.
    fn timer(&self, id: TimerId) -> Result<(usize, Span), Fault> {
        let index = self
            .timers
            .iter()
            .position(|timer| timer.id == id)
            .ok_or_else(|| Fault("that timer has ended".into()))?;
        Ok((index, self.reading(self.timers[index].base())))
    }

    fn add_timer(&mut self, spec: &TimerSpec) -> Result<LogEvent, Fault> {
        ensure!(self.timers.len() < MAX_TIMERS, "there can be at most {MAX_TIMERS} timers");
        self.check_timer(spec)?;
        self.timers_made += 1;
        self.timers.push(Timer::new(TimerId(self.timers_made), spec.clone(), self.reading(spec.length.base)));
        Ok(LogEvent::Action(format!("{} started: {}", spec.name, self.world.in_words(spec.length))))
    }

    fn edit_timer(&mut self, id: TimerId, spec: &TimerSpec, left: Option<Length>) -> Result<LogEvent, Fault> {
        let (index, reading) = self.timer(id)?;
        let (old, mut spec) = (&self.timers[index], spec.clone());
        // Typed text cannot say that skips burn a timer, so one that stays on real time stays as it was.
        if old.base().is_real() && spec.length.base.is_real() {
            spec.length.base = old.base();
        }
        let left = left.unwrap_or(Length { amount: old.left(reading), ..old.spec.length });
        let same_base = left.base.is_like(spec.length.base);
        ensure!(
            same_base,
            "give the time left and the whole length in the same kind of time: both turns, both game time or both real"
        );
        self.check_timer(&spec)?;
        self.world.check_length(left)?;
        let (paused, reading) = (old.is_paused(), self.reading(spec.length.base));
        let words = format!("{} edited: {} left", spec.name, self.world.in_words(left));
        self.timers[index].spec = spec;
        self.timers[index].set_left(reading, left.amount, paused);
        Ok(LogEvent::Action(words))
    }

    fn set_table(
        &mut self,
        place: &TablePlace,
        table: Option<&Arc<EncounterTable>>,
    ) -> Result<LogEvent, Fault> {
        self.tables.retain(|(of, _)| of != place);
        self.tables.extend(table.map(|table| (place.clone(), Arc::clone(table))));
        ensure!(self.tables.len() <= MAX_TABLES, "a campaign can have at most {MAX_TABLES} tables");
        self.tables.sort_by(|(one, _), (other, _)| one.cmp(other));
        self.area.take_if(|area| table.is_none() && *place == TablePlace::Area(Arc::clone(area)));
        Ok(LogEvent::Action(format!(
            "Table {} for: {place}",
            if table.is_some() { "set" } else { "removed" }
        )))
    }

    fn check_timer(&self, spec: &TimerSpec) -> Result<(), Fault> {
        self.world.check_length(spec.length)?;
        let shortest = if spec.length.base == TimeBase::Turns { super::turns::TURN } else { Span::SECOND };
        ensure!(
            !spec.repeats || spec.length.amount >= shortest,
            "a repeating timer must last at least a second, or a turn"
        );
        Ok(())
    }
}
