//! Advancing by any length, or until a time or date.

use egui::Ui;

use super::{DialogOutcome, Sheet, suggestions};
use crate::dm::{Campaign, CampaignCommand, Fault, TimeStep};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Field, toggle};

pub(super) struct Advance {
    length: String,
    rolls_checks: bool,
}

impl Advance {
    /// A jump to a date, like the day step, skips checks unless the DM asks for them.
    pub fn new(until_date: &str) -> Self {
        Self { length: until_date.into(), rolls_checks: until_date.is_empty() }
    }

    pub fn ui(&mut self, mut sheet: Sheet, ui: &mut Ui, campaign: &Campaign) -> Option<DialogOutcome> {
        let field =
            Field::new("Advance by", &mut self.length).size(24.0).hint("8h, 3 turns, 2 days, until 14:30");
        field.take_focus(sheet.fresh).show(ui, sheet.body.cut_top(54.0));
        suggestions(
            ui,
            sheet.body.cut_top(40.0),
            &mut self.length,
            &["4h", "8h", "3 days", "until dawn", "until dusk"],
        );
        if campaign.next_check().is_some() {
            toggle(ui, sheet.body.cut_top(44.0), "Roll wandering checks on the way", &mut self.rolls_checks);
        }
        let proposal = if self.length.trim().is_empty() {
            Err(String::new())
        } else {
            self.propose(campaign).map_err(|fault| fault.to_string())
        };
        sheet.finish(ui, "Advance", proposal)
    }

    fn propose(&self, campaign: &Campaign) -> Result<(String, DialogOutcome), Fault> {
        let stride = TimeStep {
            skips_checks: !self.rolls_checks,
            ..TimeStep::by(campaign.length_or_until(&self.length)?)
        };
        let end = campaign.time() + campaign.world().check_step(stride, campaign.level())?;
        let stops = if self.rolls_checks && campaign.next_check().is_some_and(|mark| mark < end) {
            ", or to the first encounter"
        } else {
            ""
        };
        Ok((
            format!("To {}{stops}.", campaign.when_in_words(end)),
            DialogOutcome::Do(CampaignCommand::Advance(stride)),
        ))
    }
}
