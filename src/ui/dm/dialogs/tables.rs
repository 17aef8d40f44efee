//! The DM's own tables, and the named areas that the party can enter.

use egui::{Ui, vec2};

use super::{DialogOutcome, DmDialog, ImportForm, Kind, Sheet};
use crate::dm::{Campaign, CampaignCommand, CampaignSetting, TablePlace};
use crate::time::counted;
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{DIM, GREEN};
use crate::ui::kit::{Button, Text, scrolled_rows};

pub(super) fn ui(mut sheet: Sheet, ui: &mut Ui, campaign: &Campaign) -> Option<DialogOutcome> {
    let (tables, mut outcome) = (campaign.tables(), None);
    scrolled_rows(ui, sheet.body, "tables", (tables.len(), 56.0), None, |ui, index, row| {
        let ((place, table), mut row) = (&tables[index], row.shrink2(vec2(4.0, 7.0)));
        let (remove, enter) = (row.cut_right(110.0), row.cut_right(100.0));
        if let TablePlace::Area(name) = place {
            let inside = campaign.area() == Some(name);
            let verb = if inside { "Leave" } else { "Enter" };
            if Button::new(verb).named(&format!("{verb} {name}")).size(17.0).show(ui, enter) {
                outcome = Some(DialogOutcome::Do(CampaignCommand::Set(vec![CampaignSetting::Area(
                    (!inside).then(|| name.clone()),
                )])));
            }
        }
        if Button::new("Remove").named(&format!("Remove the table for {place}")).size(17.0).show(ui, remove) {
            outcome = Some(DialogOutcome::Do(CampaignCommand::SetTable(place.clone(), None)));
        }
        let in_use = campaign.own_table().is_some_and(|(used, _)| used == place);
        let rows = counted(table.rows().len(), "row");
        let facts = format!("{rows} on {}{}", table.die(), if in_use { ", in use" } else { "" });
        Text::new(&facts, 17.0)
            .colour(if in_use { GREEN } else { DIM })
            .show(ui, row.cut_right(row.width() * 0.45));
        Text::new(&place.to_string(), 21.0).show(ui, row);
    });
    let order =
        "An area's table comes first, then a level's, then the one for any level, then the rule set's.";
    Text::new(order, 17.0).colour(DIM).wrap().show(ui, sheet.reading);
    if Button::new("Add a table")
        .shortcut(ui, KeyAction::Confirm)
        .primary()
        .show(ui, sheet.buttons.cut_right(220.0))
    {
        outcome = Some(DialogOutcome::open(DmDialog::of(Kind::Import(ImportForm::new(campaign.level())))));
    }
    Button::new("Close")
        .shortcut(ui, KeyAction::Escape)
        .show(ui, sheet.buttons.cut_right(140.0))
        .then_some(DialogOutcome::Close)
        .or(outcome)
}
