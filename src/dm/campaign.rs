//! A campaign's state, and how one begins.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::calendar::Date;
use super::dice::{Luck, LuckKey};
use super::table::{EncounterTable, Row};
use super::turns::TurnLine;
use super::{
    CampaignCommand, Encounter, EncounterCard, Fault, Flow, LogEntry, LogEvent, Roll, TimeBase, Timer, World,
    ensure,
};
use crate::time::{Moment, Rate, Rules, Sealed, Span, Timed, Timeline, Undoable};

/// Older cards give way to new ones past this many. The log still has them.
const MAX_CARDS: usize = 5;

/// How a campaign begins.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CampaignStart {
    pub world: Arc<World>,
    /// The time of day; 08:00, or a third of the way through the day, if not given.
    pub start: Option<Span>,
    /// The calendar's own start if not given.
    pub date: Option<Date>,
    pub level: u8,
    pub seed: u64,
    pub quick_judges: bool,
    pub tables: Vec<(TablePlace, Arc<EncounterTable>)>,
}

impl CampaignStart {
    pub fn new(world: World, seed: u64) -> Self {
        Self {
            world: Arc::new(world),
            start: None,
            date: None,
            level: 1,
            seed,
            quick_judges: false,
            tables: Vec::new(),
        }
    }
}

/// Where one of the DM's own tables applies. The most particular one wins.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TablePlace {
    Area(Arc<str>),
    Level(u8),
    AnyLevel,
}

impl fmt::Display for TablePlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Area(name) => f.write_str(name),
            Self::Level(level) => write!(f, "Level {level}"),
            Self::AnyLevel => f.write_str("Any dungeon level"),
        }
    }
}

/// The end of a long step that an encounter cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goal {
    pub time: Span,
    pub rests: bool,
}

/// A campaign at one moment. Game times count from the first day's midnight.
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    pub(super) world: Arc<World>,
    pub(super) seed: u64,
    /// The calendar's number for day 1.
    pub(super) first_day: i64,
    pub(super) now: Moment,
    /// The game time up to which everything has happened.
    pub(super) time: Span,
    /// Kept, since a calendar takes some work to find it.
    pub(super) next_sun: (Span, bool),
    pub(super) flow: Flow,
    /// The last rate at which time flowed, or before any flow the rule set's fastest.
    pub(super) usual_flow: Flow,
    /// Game time while it flows.
    pub(super) flowing: Timeline,
    /// Real time, plus the game time that has been skipped.
    pub(super) burning: Timeline,
    pub(super) turns: TurnLine,
    pub(super) level: u8,
    pub(super) area: Option<Arc<str>>,
    pub(super) checks_on: bool,
    pub(super) check_spacing: Span,
    pub(super) checks_demanded: u32,
    pub(super) quick_judges: bool,
    pub(super) speed: i16,
    pub(super) season_scheme: usize,
    pub(super) tables: Vec<(TablePlace, Arc<EncounterTable>)>,
    pub(super) timers: Vec<Timer>,
    pub(super) timers_made: u32,
    pub(super) cards: Vec<EncounterCard>,
    pub(super) goal: Option<Goal>,
    pub(super) rested_at: Span,
    /// Rolls from a saved campaign, which are used up before any die is thrown.
    pub(super) past_rolls: VecDeque<Roll>,
}

impl Campaign {
    pub fn new(plan: CampaignStart, now: Moment) -> Result<Self, Fault> {
        let CampaignStart { world, start, date, level, seed, quick_judges, tables } = plan;
        let first_day = match (&world.calendar, date) {
            (Some(calendar), date) => calendar.day_number(date.unwrap_or(calendar.start()))?,
            (None, Some(_)) => return Err(Fault("a date needs a calendar, such as gregorian".into())),
            (None, None) => 0,
        };
        let units = world.units;
        let time = start.unwrap_or(units.hour * (units.day.whole(units.hour) / 3));
        ensure!((Span::ZERO..units.day).contains(&time), "the starting time must be within a day");
        let mut burning = Timeline::stopped_at(Span::ZERO);
        burning.set_rate(now, Rate::REAL);
        let campaign = Self {
            next_sun: (time, true),
            seed,
            first_day,
            now,
            time,
            flow: Flow::STOPPED,
            usual_flow: world.fastest_flow(),
            flowing: Timeline::stopped_at(time),
            burning,
            turns: TurnLine::starting(time, world.turn_at(level)),
            level,
            area: None,
            checks_on: world.rules.check.as_ref().is_some_and(|check| !check.starts_off),
            check_spacing: world.check_spacings.first().copied().unwrap_or(units.day),
            checks_demanded: 0,
            quick_judges,
            speed: 0,
            season_scheme: 0,
            tables,
            timers: Vec::new(),
            timers_made: 0,
            cards: Vec::new(),
            goal: None,
            rested_at: time,
            past_rolls: VecDeque::new(),
            world,
        };
        Ok(Self { next_sun: campaign.find_next_sun(), ..campaign })
    }

    pub(super) fn reading(&self, base: TimeBase) -> Span {
        match base {
            TimeBase::Game => self.time,
            TimeBase::Turns => self.turns.read(self.time),
            TimeBase::Real => self.now.since_origin(),
            TimeBase::RealAndSkips => self.burning.read(self.now),
        }
    }

    /// Also anchors the flow afresh, as is needed after game time has jumped.
    pub(super) fn set_flow(&mut self, flow: Flow) {
        self.flow = flow;
        if flow != Flow::STOPPED {
            self.usual_flow = flow;
        }
        self.flowing = Timeline::stopped_at(self.time);
        self.flowing.set_rate(self.now, flow.rate());
        // Flowing faster than real time is skipping, and burns a real-time torch too.
        self.burning.set_rate(self.now, flow.max(Flow::REAL).rate());
    }

    pub(super) fn log(&self, happened: &mut Vec<Timed<LogEntry>>, what: LogEvent) {
        happened.push(Timed { at: self.now, what: LogEntry { time: self.time, what } });
    }

    /// The DM's own table for where the party is.
    pub fn own_table(&self) -> Option<&(TablePlace, Arc<EncounterTable>)> {
        let applies = |place: &TablePlace| match place {
            TablePlace::Area(name) => self.area.as_ref() == Some(name),
            TablePlace::Level(level) => *level == self.level,
            TablePlace::AnyLevel => self.level > 0,
        };
        self.tables.iter().filter(|(place, _)| applies(place)).min_by_key(|(place, _)| place)
    }

    /// The surface has no checks, unless the DM has given it a table.
    pub(super) fn rolls_checks(&self) -> bool {
        self.checks_on && (self.level > 0 || self.own_table().is_some())
    }

    /// Rolls a wandering check, and returns whether something came.
    pub(super) fn check(&mut self, demand: u32, happened: &mut Vec<Timed<LogEntry>>) -> bool {
        let Some(rule) = &self.world.rules.check else { return false };
        let key = LuckKey { seed: self.seed, time: self.time, demand, rerolls: 0 };
        let mut luck = Luck::new(key);
        let (roll, encounter) = match self.past_rolls.pop_front() {
            Some(Roll::Check(roll, encounter)) => (roll, encounter),
            _ => {
                let roll = luck.die(rule.die);
                (roll, rule.on.contains(&roll).then(|| self.roll_encounter(&mut luck)))
            }
        };
        self.log(happened, LogEvent::Check { roll, encounter: encounter.clone() });
        let Some(encounter) = encounter else { return false };
        if self.cards.len() == MAX_CARDS {
            self.cards.remove(0);
        }
        self.cards.push(EncounterCard::new(encounter, self.time, key));
        self.set_flow(Flow::STOPPED);
        true
    }

    pub(super) fn roll_encounter(&self, luck: &mut Luck) -> Arc<Encounter> {
        Arc::new(Encounter::roll(self.pick_row(luck), luck, self.quick_judges))
    }

    /// Makes the next rolls come out as they did when they were saved.
    pub fn repeat_rolls(&mut self, rolls: Vec<Roll>) {
        self.past_rolls = rolls.into();
    }

    fn pick_row(&self, luck: &mut Luck) -> Option<&Row> {
        if let Some((_, table)) = self.own_table() {
            return table.roll(luck);
        }
        let rules = &self.world.rules;
        let depth = usize::from(self.level.saturating_sub(1));
        let table = match rules.table_by_level.get(depth).or(rules.table_by_level.last()) {
            Some(tops) => {
                let roll = luck.die(*tops.last()?);
                rules.tables.get(tops.iter().position(|&top| roll <= top)?)
            }
            None => rules.tables.get(depth).or(rules.tables.last()),
        };
        table?.roll(luck)
    }
}

impl Sealed for Campaign {}

impl Rules for Campaign {
    type Command = CampaignCommand;
    type Happening = LogEntry;
    type Refusal = Fault;

    fn now(&self) -> Moment {
        self.now
    }

    fn settle(&mut self, now: Moment, happened: &mut Vec<Timed<LogEntry>>) {
        self.pass_real_time(now, happened);
    }

    fn apply(
        &mut self,
        command: &CampaignCommand,
        happened: &mut Vec<Timed<LogEntry>>,
    ) -> Result<Undoable, Fault> {
        self.log_counted_endings(happened);
        self.carry_out(command, happened)?;
        Ok(if *command == CampaignCommand::Halt { Undoable::No } else { Undoable::Yes })
    }

    // Real time is never rewound: timers that run on it catch up.
    fn restore(&mut self, now: Moment, happened: &mut Vec<Timed<LogEntry>>) {
        self.past_rolls.clear();
        self.set_flow(Flow::STOPPED);
        self.catch_up(now, happened);
    }
}
