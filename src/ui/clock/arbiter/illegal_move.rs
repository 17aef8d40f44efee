//! The part of the arbiter's panel that says who made an illegal move, and what the opponent gets.

use egui::Ui;

use super::draft::IllegalMove;
use crate::clock::{Setup, Side};
use crate::settings::KeyAction;
use crate::time::Span;
use crate::ui::kit::{
    Button, CONTROL_HEIGHT, TextSize, Width, choice_row, columns, equal_columns, space, under_caption,
};

/// The height of a panel that holds one row of buttons under their captions.
pub(super) const PANEL_HEIGHT: f32 =
    TextSize::Caption.line_height() + space::TIGHT + CONTROL_HEIGHT + 2.0 * space::WIDE;
/// The share of the row that the choice of award takes.
const AWARD_SHARE: f32 = 0.3;

/// Returns the illegal move as it is now entered. `award` is kept even while there is no offender.
pub(super) fn ui(
    ui: &mut Ui,
    setup: &Setup,
    mut offender: Option<Side>,
    award: &mut Span,
) -> Option<IllegalMove> {
    columns(ui, [Width::Share(1.0 - AWARD_SHARE), Width::Share(AWARD_SHARE)], |[left, right]| {
        under_caption(left, "Illegal move by", |ui| offender_ui(ui, setup, &mut offender));
        let awards = [(Span::mins(1), "1 min"), (Span::mins(2), "2 min")];
        under_caption(right, "The opponent gets", |ui| choice_row(ui, "The opponent gets", award, &awards));
    });
    offender.map(|offender| IllegalMove { offender, award: *award })
}

fn offender_ui(ui: &mut Ui, setup: &Setup, offender: &mut Option<Side>) {
    let keys = [KeyAction::IllegalLeft, KeyAction::IllegalRight];
    equal_columns(ui, keys.len(), |ui, seat| {
        let side = setup.seats()[seat];
        let name = format!("Illegal move by {}", setup.name(side));
        let is_chosen = *offender == Some(side);
        let button = Button::new(setup.short_name(side)).named(&name).shortcut(ui, keys[seat]);
        // Two players can share a name.
        if ui.push_id(side, |ui| button.selected(is_chosen).ui(ui)).inner {
            *offender = if is_chosen { None } else { Some(side) };
        }
    });
}
