//! Adding or editing a timer.

use egui::Ui;

use super::{DialogOutcome, Sheet, suggestions};
use crate::dm::{Campaign, CampaignCommand, Fault, Length, TimeBase, TimerId, TimerSpec};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Field, captioned, toggle};

#[derive(Default)]
pub(super) struct TimerForm {
    editing: Option<Editing>,
    name: String,
    length: String,
    repeats: bool,
    public: bool,
}

/// The texts are rounded, so one that the DM leaves alone must not be read back.
struct Editing {
    id: TimerId,
    left: String,
    left_as_shown: String,
    length_as_shown: (String, Length),
}

impl TimerForm {
    pub fn new(length: &str) -> Self {
        Self { length: length.into(), ..Self::default() }
    }

    pub fn editing(campaign: &Campaign, id: TimerId) -> Option<Self> {
        let (timer, world) = (campaign.timers().iter().find(|timer| timer.id == id)?, campaign.world());
        let (left, length) = (world.in_words(campaign.left_of(timer)), world.in_words(timer.spec.length));
        let editing = Editing {
            id,
            left_as_shown: left.clone(),
            left,
            length_as_shown: (length.clone(), timer.spec.length),
        };
        Some(Self {
            editing: Some(editing),
            name: timer.spec.name.to_string(),
            length,
            repeats: timer.spec.repeats,
            public: timer.spec.public,
        })
    }

    pub fn title(&self) -> &'static str {
        if self.editing.is_some() { "Edit the timer" } else { "New timer" }
    }

    pub fn ui(&mut self, mut sheet: Sheet, ui: &mut Ui, campaign: &Campaign) -> Option<DialogOutcome> {
        let mut cells = sheet.body.cut_top(78.0).grid(2 + usize::from(self.editing.is_some()), 1);
        let cell = captioned(ui, cells.next()?, "Name");
        Field::new("Timer name", &mut self.name)
            .hint("Timer")
            .longest(60)
            .take_focus(sheet.fresh)
            .show(ui, cell);
        if let Some(editing) = &mut self.editing {
            let cell = captioned(ui, cells.next()?, "Time left");
            Field::new("Timer's time left", &mut editing.left).show(ui, cell);
        }
        let cell =
            captioned(ui, cells.next()?, if self.editing.is_some() { "Whole length" } else { "Length" });
        Field::new("Timer length", &mut self.length).hint("3 turns, 2d, 15m real").show(ui, cell);
        let text = self.editing.as_mut().map_or(&mut self.length, |editing| &mut editing.left);
        suggestions(
            ui,
            sheet.body.cut_top(40.0),
            text,
            &[
                if campaign.world().length("round").is_ok() { "3 rounds" } else { "1 min" },
                "1 turn",
                "6 turns",
                "1 day",
                "until dawn",
                "15m real",
            ],
        );
        toggle(ui, sheet.body.cut_top(44.0), "Repeat", &mut self.repeats);
        toggle(ui, sheet.body.cut_top(44.0), "Show it on the players' screen", &mut self.public);
        if let Some(editing) = &self.editing
            && Button::new("Remove").show(ui, sheet.buttons.cut_left(140.0))
        {
            return Some(DialogOutcome::Do(CampaignCommand::RemoveTimer(editing.id)));
        }
        let proposal = if self.length.trim().is_empty() {
            Err(String::new())
        } else {
            self.propose(campaign).map_err(|fault| fault.to_string())
        };
        sheet.finish(ui, if self.editing.is_some() { "Save" } else { "Start" }, proposal)
    }

    fn propose(&self, campaign: &Campaign) -> Result<(String, DialogOutcome), Fault> {
        let edited_left = self.editing.as_ref().filter(|editing| editing.left != editing.left_as_shown);
        let left = edited_left.map(|editing| campaign.length_or_until(&editing.left)).transpose()?;
        let length = match self.editing.as_ref().map(|editing| &editing.length_as_shown) {
            // Time left of another kind moves the whole timer over to that kind.
            Some((shown, length)) if *shown == self.length => {
                left.filter(|left| !left.base.is_like(length.base)).unwrap_or(*length)
            }
            _ => campaign.length_or_until(&self.length)?,
        };
        let name = if self.name.trim().is_empty() { "Timer" } else { &self.name };
        let spec = TimerSpec { repeats: self.repeats, public: self.public, ..TimerSpec::new(name, length)? };
        let words = campaign.world().in_words(length);
        let reading = match length.base {
            TimeBase::Game if self.editing.is_none() => format!(
                "{words} of game time, to {}.",
                campaign.when_in_words(campaign.time() + length.span())
            ),
            TimeBase::Game => format!("{words} of game time."),
            TimeBase::Turns => format!("{words}."),
            TimeBase::Real | TimeBase::RealAndSkips => format!("{words} time."),
        };
        let command = match &self.editing {
            Some(editing) => CampaignCommand::EditTimer { id: editing.id, spec, left },
            None => CampaignCommand::AddTimer(spec),
        };
        Ok((reading, DialogOutcome::Do(command)))
    }
}
