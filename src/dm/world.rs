//! A rule set and a calendar, checked against each other: all of a campaign that never changes.

use serde::{Deserialize, Serialize};

use super::calendar::Calendar;
use super::rules::{RESERVED_KEYS, RuleSet, in_force};
use super::turns::TURN;
use super::{Fault, Flow, Length, TimeBase, TimeStep, TimerSpec, ensure};
use crate::time::{Span, Units, counted, thousandths};

pub(super) const MAX_STEP_DAYS: i64 = 3660;
pub(super) const MAX_CAMPAIGN_DAYS: i64 = 36_600;
const MAX_STEPS: usize = 7;
const MAX_LIGHTS: usize = 4;
const MAX_CHOICES: usize = 3;
const MAX_TURNS: i64 = 10_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Sources", into = "Sources")]
pub struct World {
    pub rules: RuleSet,
    pub calendar: Option<Calendar>,
    pub units: Units,
    pub steps: Vec<Step>,
    pub lights: Vec<Light>,
    /// The spacing of checks for each degree of danger. Empty where the rules have no checks.
    pub check_spacings: Vec<Span>,
    pub flows: Vec<Flow>,
    pub(super) rest_after: Option<Span>,
    turn: Span,
    sun: [Span; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub name: String,
    pub keys: Vec<char>,
    pub stride: TimeStep,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    pub key: Option<char>,
    pub timer: TimerSpec,
}

/// All that a world is made from, which is what a saved campaign keeps.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sources {
    rules: RuleSet,
    calendar: Option<Calendar>,
}

impl From<World> for Sources {
    fn from(World { rules, calendar, .. }: World) -> Self {
        Self { rules, calendar }
    }
}

impl TryFrom<Sources> for World {
    type Error = Fault;

    fn try_from(Sources { rules, calendar }: Sources) -> Result<Self, Fault> {
        // A later release may reserve more letters, and the campaign must still open.
        Self::build(rules, calendar.map(Calendar::checked).transpose()?, "")
    }
}

impl World {
    /// The world of a new campaign.
    pub fn new(rules: RuleSet, calendar: Option<Calendar>) -> Result<Self, Fault> {
        Self::build(rules, calendar, RESERVED_KEYS)
    }

    fn build(rules: RuleSet, calendar: Option<Calendar>, reserved_keys: &str) -> Result<Self, Fault> {
        let units = calendar.as_ref().map_or(Units::EARTH, Calendar::units);
        let mut world = Self {
            rules: rules.clone(),
            calendar,
            units,
            steps: Vec::new(),
            lights: Vec::new(),
            check_spacings: Vec::new(),
            flows: Vec::new(),
            rest_after: None,
            turn: units.minute * 10,
            // 05:00 and 21:00, or as far through a day of another length.
            sun: [5, 21].map(|hour| Span::secs((units.day * hour).whole(Span::SECOND) / 24)),
        };
        world.read_times(&rules)?;
        world.read_steps_and_lights(&rules, reserved_keys)?;
        world.read_checks(&rules)?;
        Ok(world)
    }

    fn read_times(&mut self, rules: &RuleSet) -> Result<(), Fault> {
        if let Some(turn) = &rules.turn {
            self.turn = self.units.read(turn).map_err(|error| Fault(format!("turn: {error}")))?;
        }
        let fits = |level| (Span::SECOND..=Span::DAY).contains(&self.turn_at(level));
        ensure!((0..=u8::MAX).all(fits), "turn: on every level it must last from 1 second to 24 hours");
        for (index, (name, text)) in
            [("sunrise", &rules.sunrise), ("nightfall", &rules.nightfall)].into_iter().enumerate()
        {
            if let Some(text) = text {
                self.sun[index] = self.units.time_of_day(text).map_err(|fault| fault.within(name))?;
            }
        }
        ensure!(self.sun[0] < self.sun[1], "sunrise must come before nightfall");
        let flows = rules.flows.clone().unwrap_or_else(|| vec!["1".into(), "20".into()]);
        self.flows = flows
            .iter()
            .map(|text| text.parse())
            .collect::<Result<_, Fault>>()
            .map_err(|fault| fault.within("flows"))?;
        ensure!(
            (1..=MAX_CHOICES).contains(&self.flows.len()) && !self.flows.contains(&Flow::STOPPED),
            "flows: give 1 to {MAX_CHOICES} rates above zero"
        );
        ensure!(rules.real_seasons.len() <= MAX_CHOICES, "real_seasons: give at most {MAX_CHOICES} schemes");
        Ok(())
    }

    fn read_steps_and_lights(&mut self, rules: &RuleSet, reserved_keys: &str) -> Result<(), Fault> {
        ensure!((1..=MAX_STEPS).contains(&rules.steps.len()), "steps: give 1 to {MAX_STEPS}");
        ensure!(rules.lights.len() <= MAX_LIGHTS, "lights: give at most {MAX_LIGHTS}");
        let (mut used_keys, mut used_names) = (Vec::new(), Vec::new());
        let mut claim = |name: &str, keys: &mut dyn Iterator<Item = char>| {
            ensure!(
                !name.trim().is_empty() && !used_names.contains(&name.to_lowercase()),
                "each step and light needs a name of its own"
            );
            used_names.push(name.to_lowercase());
            let keys: Vec<_> = keys.map(|key| key.to_ascii_uppercase()).collect();
            for &key in &keys {
                let free =
                    key.is_ascii_uppercase() && !reserved_keys.contains(key) && !used_keys.contains(&key);
                ensure!(free, "the key {key} is not free: use each letter once, and none of {RESERVED_KEYS}");
                used_keys.push(key);
            }
            Ok(keys)
        };
        for rule in &rules.steps {
            let within = |fault: Fault| fault.within(format!("step \"{}\"", rule.name));
            let stride = TimeStep {
                skips_checks: rule.skips_checks,
                rests: rule.rests,
                ..self.stride(&rule.length).map_err(within)?
            };
            self.steps.push(Step {
                name: rule.name.clone(),
                keys: claim(&rule.name, &mut rule.keys.chars()).map_err(within)?,
                stride,
            });
        }
        for rule in &rules.lights {
            let within = |fault: Fault| fault.within(format!("light \"{}\"", rule.name));
            let mut length = self.length(&rule.length).map_err(within)?;
            if rule.skips_burn && length.base == TimeBase::Real {
                length.base = TimeBase::RealAndSkips;
            }
            let timer = TimerSpec {
                repeats: rule.repeats,
                public: !rule.repeats,
                ..TimerSpec::new(&rule.name, length).map_err(within)?
            };
            let keys = claim(&rule.name, &mut rule.key.into_iter()).map_err(within)?;
            self.lights.push(Light { key: keys.first().copied(), timer });
        }
        let rest_after = rules.rest_after.as_ref().map(|text| self.game_span(text, 1));
        self.rest_after = rest_after.transpose().map_err(|fault| fault.within("rest_after"))?;
        Ok(())
    }

    fn read_checks(&mut self, rules: &RuleSet) -> Result<(), Fault> {
        if let Some(check) = &rules.check {
            ensure!(
                (1..=MAX_CHOICES).contains(&check.every.len()),
                "check: give 1 to {MAX_CHOICES} spacings in `every`"
            );
            let on_die = |face: &i32| (1..=check.die).contains(face);
            ensure!(
                check.die <= 100 && !check.on.is_empty() && check.on.iter().all(on_die),
                "check: `on` must list faces of a die of up to 100 sides"
            );
            let spacings =
                check.every.iter().map(|text| self.check_spacing(text, 1)).collect::<Result<_, _>>();
            self.check_spacings = spacings.map_err(|fault| fault.within("check"))?;
        }
        let picks_every_table = |tops: &Vec<i32>| {
            tops.len() == rules.tables.len()
                && tops.is_sorted()
                && tops.last().is_some_and(|top| (1..=1000).contains(top))
        };
        ensure!(
            rules.table_by_level.iter().all(picks_every_table),
            "table_by_level: each level needs one rising roll, up to 1000, for each table"
        );
        Ok(())
    }

    pub fn fastest_flow(&self) -> Flow {
        self.flows.iter().copied().max().unwrap_or_default()
    }

    pub fn turn_at(&self, level: u8) -> Span {
        self.turn * in_force(&self.rules.turn_by_level, level).unwrap_or(1).into()
    }

    /// Sunrise and nightfall on the calendar's day of that number.
    pub(super) fn sun_on(&self, day_number: i64) -> [Span; 2] {
        self.calendar.as_ref().and_then(|calendar| calendar.sun_on(day_number)).unwrap_or(self.sun)
    }

    pub(super) fn step_named(&self, name: &str) -> Option<&Step> {
        let is = |name: &str| self.steps.iter().find(|step| step.name.to_lowercase() == name);
        is(name).or_else(|| is(name.strip_suffix('s')?))
    }

    /// Reads `3 turns`, `2d`, `3 rounds`, `1h30` or `15m real`.
    pub fn length(&self, text: &str) -> Result<Length, Fault> {
        let lower = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let (count, noun) =
            lower.split_at(lower.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(lower.len()));
        let times = |one: Length| {
            let count = if count.is_empty() { 1000 } else { thousandths(count)? };
            Some(Length { amount: (one.amount * count).divided_by(1000), ..one })
        };
        let length = match (lower.trim_end_matches(" time").strip_suffix("real"), noun.trim()) {
            (Some(real), _) => real.parse().ok().map(|amount| Length::new(TimeBase::Real, amount)),
            (_, "turn" | "turns") => times(Length::new(TimeBase::Turns, TURN)),
            (_, noun) => match (self.step_named(noun), self.units.named(noun).filter(|_| count.is_empty())) {
                (Some(Step { stride: TimeStep { length, .. }, .. }), _) => {
                    let in_rounds = length.base == TimeBase::Game && noun.starts_with("round");
                    times(Length { round: in_rounds.then_some(length.amount), ..*length })
                }
                (_, Some((unit, _))) => Some(Length::game(unit)),
                _ => self.units.read(&lower).ok().map(Length::game),
            },
        };
        let unreadable = || {
            Fault(format!(
                "\"{text}\" is not a length of time within the limits: write it like 3 turns, 2d, 1h30 or 15m real"
            ))
        };
        let length = length.ok_or_else(unreadable)?;
        self.check_length(length).map(|()| length)
    }

    pub(super) fn check_length(&self, length: Length) -> Result<(), Fault> {
        let shortest = length.amount.min(length.round.unwrap_or(length.amount));
        ensure!(shortest > Span::ZERO, "a length must be above zero, like 3 turns or 2d");
        let longest = if length.base == TimeBase::Turns {
            TURN * MAX_TURNS
        } else {
            self.units.day * MAX_CAMPAIGN_DAYS
        };
        ensure!(
            length.amount <= longest,
            "that is too long: the limit is {MAX_CAMPAIGN_DAYS} days, or {MAX_TURNS} turns"
        );
        Ok(())
    }

    /// A length to advance by.
    pub fn stride(&self, text: &str) -> Result<TimeStep, Fault> {
        let stride = TimeStep::by(self.length(text)?);

        self.check_step(stride, 1).map(|_| stride)
    }

    /// One of the rule set's steps, or a unit such as `hour`, `count` times over.
    pub fn counted_step(&self, name: &str, count: u32) -> Result<TimeStep, Fault> {
        let stride = self
            .step_named(&name.to_lowercase())
            .map_or_else(|| self.stride(name), |step| Ok(step.stride))?
            .times(count);
        self.check_step(stride, 1).map(|_| stride)
    }

    /// The game time that a stride takes on a level, if it is within the limits.
    pub fn check_step(&self, stride: TimeStep, level: u8) -> Result<Span, Fault> {
        let Length { base, amount, .. } = stride.length;
        ensure!(!base.is_real(), "real time cannot be skipped: write a game length, like 8h or 3 turns");
        let turn = self.turn_at(level);
        let span = if base == TimeBase::Turns {
            turn * amount.whole(TURN) + Span::millis((turn * amount.past(TURN).as_millis()).begun(TURN))
        } else {
            amount
        };
        let round_is_sound = stride.length.round.is_none_or(|round| round > Span::ZERO);
        ensure!(span > Span::ZERO && round_is_sound, "a step must be above zero, like 1 turn or 8h");
        ensure!(span <= self.units.day * MAX_STEP_DAYS, "one step can be at most {MAX_STEP_DAYS} days");
        Ok(span)
    }

    fn game_span(&self, text: &str, level: u8) -> Result<Span, Fault> {
        self.check_step(self.stride(text)?, level)
    }

    pub fn check_spacing(&self, text: &str, level: u8) -> Result<Span, Fault> {
        self.allowed_spacing(self.game_span(text, level)?)
    }

    pub(super) fn allowed_spacing(&self, spacing: Span) -> Result<Span, Fault> {
        ensure!(
            (self.units.minute..=self.units.day).contains(&spacing),
            "checks can be from a minute to a day apart, like 30m or 4h"
        );
        Ok(spacing)
    }

    /// A length in words that [`Self::length`] reads back, rounded up to a turn or a second.
    pub fn in_words(&self, length: Length) -> String {
        let seconds = length.amount.round_up(Span::SECOND);
        match length.base {
            TimeBase::Turns => counted(length.amount.begun(TURN), "turn"),
            TimeBase::Game => length.round.map_or_else(
                || self.units.in_words(seconds, 4),
                |round| counted(length.amount.begun(round), "round"),
            ),
            TimeBase::Real | TimeBase::RealAndSkips => format!("{} real", Units::EARTH.in_words(seconds, 4)),
        }
    }
}
