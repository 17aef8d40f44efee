//! The DM tab's script commands and JSON.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use super::script::ScriptPlayer;
use crate::dm::{
    Campaign, CampaignCommand, CampaignSetting, CampaignStart, Encounter, LogEntry, LogEvent, TimeBase,
    TimerSpec, World,
};
use crate::session::{Action, ActionError, CampaignAction, Session};
use crate::store::CampaignNotes;
use crate::time::{Moment, Timed};

const COMMANDS: &str = "advance 8h, continue, level 2, danger 3, checks on, checks off, check, reroll, flow 20, light torch, timer NAME 3 turns, speed 10, note TEXT, undo or show";

/// Why a line cannot be read. It is only ever printed.
type LineError = Box<dyn std::error::Error>;

pub(super) struct DmScript {
    world: Arc<World>,
    session: Session,
    /// How much of the log has been shown.
    shown: usize,
}

pub(super) enum DmLine {
    Do(CampaignCommand),
    RerollLatest,
    Undo,
}

impl DmScript {
    pub fn new(start: CampaignStart) -> Result<Self, ActionError> {
        let world = Arc::clone(&start.world);
        let begin = CampaignAction::Begin(Box::new(start), CampaignNotes::default());
        let mut session = Session::unsaved();
        session.act(Timed { at: Moment::ORIGIN, what: Action::Campaign(begin) })?;
        Ok(Self { world, session, shown: 0 })
    }

    fn command(&self, words: &[&str]) -> Result<DmLine, LineError> {
        let world = &self.world;
        let (verb, rest) =
            words.split_first().map_or((String::new(), words), |(verb, rest)| (verb.to_lowercase(), rest));
        let argument = rest.join(" ");
        let set = |setting| CampaignCommand::Set(vec![setting]);
        let expected = |form: &str| LineError::from(format!("{verb} takes {form}"));
        Ok(DmLine::Do(match (&*verb, &*argument.to_lowercase()) {
            ("undo", "") => return Ok(DmLine::Undo),
            ("reroll", "") => return Ok(DmLine::RerollLatest),
            ("continue", "") => CampaignCommand::Continue,
            ("check", "") => CampaignCommand::CheckNow,
            ("checks", "on") => set(CampaignSetting::Checks(true)),
            ("checks", "off") => set(CampaignSetting::Checks(false)),
            ("advance", length) => CampaignCommand::Advance(world.time_step(length)?),
            ("flow", rate) => set(CampaignSetting::Flow(rate.parse()?)),
            ("level", level) => set(CampaignSetting::Level(
                level.parse().map_err(|_| expected("a number from 0 to 255, as in level 2"))?,
            )),
            ("speed", speed) => set(CampaignSetting::speed(speed)?),
            ("danger", degree) => {
                let spacing = degree
                    .parse::<usize>()
                    .ok()
                    .and_then(|degree| world.check_spacings.get(degree.checked_sub(1)?));
                let fault = || {
                    expected(&format!(
                        "one of the {} degrees that these rules have, as in danger 1",
                        world.check_spacings.len()
                    ))
                };
                set(CampaignSetting::CheckSpacing(*spacing.ok_or_else(fault)?))
            }
            ("light", name) => {
                let names: Vec<_> =
                    world.lights.iter().map(|light| light.timer.name.to_lowercase()).collect();
                let index = names
                    .iter()
                    .position(|known| known == name)
                    .ok_or_else(|| expected(&format!("one of these rules' lights: {}", names.join(", "))))?;
                CampaignCommand::AddTimer(TimerSpec {
                    name: argument.into(),
                    ..world.lights[index].timer.clone()
                })
            }
            ("timer", _) => CampaignCommand::AddTimer(self.timer(rest)?),
            ("note", _) => CampaignCommand::Note(argument.into()),
            // A rule set's steps come last, so a word above hides a step of the same name.
            _ => self.step(words)?,
        }))
    }

    /// The name is the fewest words that leave a length.
    fn timer(&self, words: &[&str]) -> Result<TimerSpec, LineError> {
        let begins_length = |&at: &usize| words[at].starts_with(|c: char| c.is_ascii_digit() || c == '-');
        let mut readings = (1..words.len().min(32)).filter(begins_length).map(|at| {
            Ok(TimerSpec::new(
                words[..at].join(" ").trim_matches('"'),
                self.world.length(&words[at..].join(" "))?,
            )?)
        });
        let no_length = || Err(LineError::from("timer takes a name and a length, as in timer bless 6 turns"));
        readings.clone().find(Result::is_ok).or_else(|| readings.next_back()).unwrap_or_else(no_length)
    }

    fn step(&self, words: &[&str]) -> Result<CampaignCommand, LineError> {
        let (name, count) = match words.split_last() {
            Some((count, name)) if count.starts_with(|c: char| !c.is_alphabetic()) => {
                (name.join(" "), *count)
            }
            _ => (words.join(" "), "1"),
        };
        if self.world.counted_step(&name, 1).is_err() {
            let steps: Vec<_> = self.world.steps.iter().map(|step| step.name.to_lowercase()).collect();
            return Err(LineError::from(format!(
                "after the time comes a step with an optional count ({}), or {COMMANDS}",
                steps.join(", ")
            )));
        }
        let count = count.parse().map_err(|_| {
            LineError::from(format!("a step's count is a whole number above zero, as in {name} 3"))
        })?;
        Ok(CampaignCommand::Advance(self.world.counted_step(&name, count)?))
    }
}

impl ScriptPlayer for DmScript {
    type Command = DmLine;

    fn read(&self, words: &[&str]) -> Result<DmLine, String> {
        self.command(words).map_err(|fault| fault.to_string())
    }

    fn act(&mut self, at: Moment, line: DmLine) {
        let Some(open) = self.session.campaign() else { return };
        let action = match line {
            DmLine::Do(command) => CampaignAction::Do(command),
            DmLine::RerollLatest => {
                let latest = open.at(at).cards().len().saturating_sub(1);
                CampaignAction::Do(CampaignCommand::Reroll(latest))
            }
            DmLine::Undo => {
                if let Some(step) = open.keeper().steps().last() {
                    self.shown = self.shown.min(step.logged);
                }
                CampaignAction::Undo
            }
        };
        // A refused action changes nothing, and the script goes on.
        let _ = self.session.act(Timed { at, what: Action::Campaign(action) });
    }

    fn show(&mut self, at: Moment) -> impl Serialize {
        self.session.tick_campaign(at);
        let Some(open) = self.session.campaign() else { return Value::Null };
        let campaign = open.at(at);
        let timers = campaign.timers().iter().map(|timer| {
            let left = campaign.left_of(timer);
            let unit = match left.base {
                TimeBase::Turns => "turns",
                TimeBase::Game => "game_s",
                TimeBase::Real | TimeBase::RealAndSkips => "real_s",
            };
            json!({"name": timer.spec.name, "left": left.whole_units(), "unit": unit})
        });
        let date = campaign.date().map(|(calendar, date)| {
            json!({"year": date.year, "month": calendar.month_name(date), "day": date.day, "weekday": calendar.weekday_name(date)})
        });
        let new = &open.log()[self.shown..];
        self.shown = open.log().len();
        json!({
            "day": campaign.day(),
            "time": self.world.units.hh_mm_ss(campaign.time()),
            "ddhhmmss": campaign.readout(""),
            "daylight": campaign.is_daylight(),
            "turns": campaign.turns_passed(),
            "moves_per_turn": campaign.moves_per_turn(),
            "date": date,
            "timers": timers.collect::<Value>(),
            "log": new.iter().map(|entry| entry_json(&campaign, &entry.what)).collect::<Value>(),
        })
    }
}

fn entry_json(campaign: &Campaign, entry: &LogEntry) -> Value {
    let mut json = match &entry.what {
        LogEvent::Check { roll, encounter } => {
            json!({"kind": "check", "roll": roll, "encounter": encounter.as_deref().map(encounter_json)})
        }
        LogEvent::Rerolled(encounter) => json!({"kind": "reroll", "encounter": encounter_json(encounter)}),
        LogEvent::TimerEnded { name, .. } => json!({"kind": "timer", "name": name}),
        LogEvent::TimerRepeated { name, times } => json!({"kind": "repeats", "name": name, "times": times}),
        LogEvent::TimerWarning { name } => json!({"kind": "warning", "name": name}),
        LogEvent::ChecksSkipped => json!({"kind": "skipped"}),
        LogEvent::RestDue => json!({"kind": "rest"}),
        LogEvent::Sunrise => json!({"kind": "sunrise"}),
        LogEvent::Nightfall => json!({"kind": "nightfall"}),
        LogEvent::Note(_) => json!({"kind": "note"}),
        LogEvent::Action(_) => json!({"kind": "action"}),
    };
    json["day"] = campaign.day_at(entry.time).into();
    json["time"] = campaign.world().units.hh_mm_ss(entry.time).into();
    json["text"] = entry.what.to_string().into();
    json
}

fn encounter_json(encounter: &Encounter) -> Value {
    let number_or_text = |stat: &Option<String>| {
        stat.as_ref().map(|text| text.parse::<i64>().map_or_else(|_| json!(text), Value::from))
    };
    json!({
        "name": encounter.name,
        "count": encounter.count,
        "hp": encounter.hit_points,
        "ac": number_or_text(&encounter.armour_class),
        "damage": number_or_text(&encounter.damage),
        "reaction": encounter.reaction.map(|reaction| reaction.word()),
        "notes": encounter.notes,
    })
}
