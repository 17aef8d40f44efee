//! What a journal needs to know of a game, and of a campaign.

use serde::{Deserialize, Serialize};

use super::journaled::{FOR_EVER, Journaled};
use super::listing::Listed;
use super::record::Record;
use crate::clock::{self, BySide, Game, Outcome, Phase, Report, Setup, Verdict};
use crate::dm::{self, Campaign, CampaignStart, Flow, Roll};
use crate::time::{Moment, Rules};

/// What is kept with a game, and is no step to undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameNotes {
    /// A word game's scores before any penalty.
    pub scores: BySide<Option<i32>>,
    pub outcome: Option<Outcome>,
    /// Set once the players have turned the sound on or off. It then wins over the setup's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound: Option<bool>,
}

impl GameNotes {
    pub fn verdict(&self) -> Verdict {
        Verdict { scores: self.scores, outcome: self.outcome }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    pub names: BySide<String>,
    pub control: String,
    /// `None` if neither the clock nor the players have decided it.
    pub result: Option<String>,
    pub moves: u32,
}

impl Journaled for Game {
    const NOUN: &str = "game";
    type Start = Setup;
    type Notes = GameNotes;
    type Roll = ();
    type Summary = GameSummary;

    fn begin(setup: &Setup, now: Moment) -> Result<Self, String> {
        let mut game = Self::new(setup.terms.clone()).map_err(|error| error.to_string())?;
        game.restore(now, &mut Vec::new());
        Ok(game)
    }

    fn summary(&self, setup: &Setup, notes: &GameNotes) -> GameSummary {
        let report = Report { setup, game: self, verdict: notes.verdict() };
        GameSummary {
            names: BySide::from_fn(|side| setup.name(side).into()),
            control: setup.terms.controls_in_brief(clock::Side::White),
            result: (report.outcome().is_some() || self.lost_on_time().is_some()).then(|| report.headline()),
            moves: clock::Side::BOTH.map(|side| self.reading(side).moves).into_iter().max().unwrap_or(0),
        }
    }

    fn halt(&self) -> Option<clock::Command> {
        (self.phase() == Phase::Running).then_some(clock::Command::Pause)
    }

    fn alive_until(&self) -> Option<Moment> {
        self.halt()?;
        let mut later = self.clone();
        later.settle(self.now() + FOR_EVER, &mut Vec::new());
        Some(later.frozen_at().unwrap_or(later.now()))
    }

    fn is_worth_a_file(old: &GameNotes, new: &GameNotes) -> bool {
        old.verdict() != new.verdict()
    }
}

impl GameSummary {
    fn result(&self, closed: bool) -> &str {
        self.result.as_deref().unwrap_or(if closed { "Stopped" } else { "Unfinished" })
    }
}

impl Listed<GameSummary> {
    pub fn result(&self) -> &str {
        if self.in_play && self.summary.result.is_none() {
            "In play"
        } else {
            self.summary.result(self.closed)
        }
    }
}

impl Record<Game> {
    pub fn report<'a>(&'a self, game: &'a Game) -> Report<'a> {
        Report { setup: &self.start, game, verdict: self.notes.verdict() }
    }

    pub fn has_sound(&self) -> bool {
        self.notes.sound.unwrap_or(self.start.sound)
    }

    pub fn result(&self) -> String {
        self.latest().summary(&self.start, &self.notes).result(self.closed).into()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CampaignNotes {
    pub name: String,
    /// Only ever read, and zero once a journal is open.
    #[serde(rename = "seen", skip_serializing)]
    format_1_seen: usize,
}

impl CampaignNotes {
    pub const MAX_NAME_CHARS: usize = 60;

    pub fn named(name: &str) -> Self {
        Self { name: name.trim().into(), format_1_seen: 0 }
    }

    /// Whether a name, as typed, means the campaign with that title.
    pub fn is_called(title: &str, typed: &str) -> bool {
        title.to_lowercase() == typed.trim().to_lowercase()
    }

    pub fn title(&self) -> &str {
        if self.name.is_empty() { "Unnamed campaign" } else { &self.name }
    }
}

impl Record<Campaign> {
    /// How many entries at the start of the log the DM has acknowledged.
    pub fn seen(&self) -> usize {
        self.seen
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CampaignSummary {
    pub title: String,
    pub rules: String,
    pub stands: String,
}

impl Journaled for Campaign {
    const NOUN: &str = "campaign";
    type Start = CampaignStart;
    type Notes = CampaignNotes;
    type Roll = Roll;
    type Summary = CampaignSummary;

    fn begin(plan: &CampaignStart, now: Moment) -> Result<Self, String> {
        Self::new(plan.clone(), now).map_err(|fault| fault.to_string())
    }

    fn summary(&self, _: &CampaignStart, notes: &CampaignNotes) -> CampaignSummary {
        let (world, time) = (self.world(), self.time());
        CampaignSummary {
            title: notes.title().into(),
            rules: world.rules.name.clone(),
            stands: format!("{}, {}", self.day_in_brief(time), world.units.hh_mm(time)),
        }
    }

    fn halt(&self) -> Option<dm::CampaignCommand> {
        (self.flow() != Flow::STOPPED).then_some(dm::CampaignCommand::Halt)
    }

    fn alive_until(&self) -> Option<Moment> {
        self.next_change().map(|_| self.now() + FOR_EVER)
    }

    fn take_format_1_seen(notes: &mut CampaignNotes) -> usize {
        std::mem::take(&mut notes.format_1_seen)
    }

    fn roll_in(entry: &dm::LogEntry) -> Option<Roll> {
        entry.what.roll()
    }

    fn repeat_rolls(&mut self, rolls: Vec<Roll>) {
        self.repeat_rolls(rolls);
    }
}
