//! The rules that few games change: who starts, the increment's timing, and what happens at zero.

use egui::{Rect, Ui, vec2};

use super::form::Form;
use crate::clock::{AtZero, Credit, Penalty, TimesFollow};
use crate::time::Span;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{DIM, RESTING};
use crate::ui::kit::{Stepper, Text, choice};

pub(super) fn ui(ui: &mut Ui, rect: Rect, form: &mut Form) {
    let mut rows = rect.grid(1, 6);
    let mut row = |ui: &mut Ui, caption| {
        let mut row = rows.next().unwrap_or(rect).at_most(vec2(f32::INFINITY, 50.0));
        Text::new(caption, 18.0).colour(RESTING).wrap().show(ui, row.cut_left(row.width() * 0.27));
        row
    };
    let (must_stop, handicap) = (form.always_stops_at_zero(), form.handicap);
    let choices = &mut form.choices;
    let sides = choices.seats().map(|side| (side, choices.kind.side_name(side)));
    let terms = &mut choices.terms;

    let cell = row(ui, "First to move");
    choice(ui, cell, "First to move", &mut terms.first, &sides);
    let cell = row(ui, "Increment comes");
    choice(
        ui,
        cell,
        "Increment",
        &mut terms.credit,
        &[(Credit::Before, "Before the move (FIDE)"), (Credit::After, "After it (online)")],
    );
    if handicap {
        let cell = row(ui, "In a rematch, times stay with");
        choice(
            ui,
            cell,
            "Times stay with",
            &mut choices.times_follow,
            &[(TimesFollow::Person, "The person"), (TimesFollow::Colour, "The colour")],
        );
    }

    let cell = row(ui, "At zero");
    if must_stop {
        Text::new("Hourglass, byo-yomi and Canadian always stop.", 18.0).colour(DIM).show(ui, cell);
        return;
    }
    let overtime =
        AtZero::Overtime { penalty: terms.penalty().unwrap_or_default(), limit: terms.overtime_limit() };
    choice(
        ui,
        cell,
        "At zero",
        &mut terms.at_zero,
        &[(AtZero::Stop, "Both stop"), (AtZero::RunOn, "Other runs on"), (overtime, "Overtime")],
    );
    if let AtZero::Overtime { penalty, limit } = &mut terms.at_zero {
        let cell = row(ui, "Overtime costs");
        choice(ui, cell, "Penalty", penalty, &Penalty::ALL.map(|rule| (rule, rule.in_words())));
        let [stepper, note] = row(ui, "Overtime limit").columns();
        let minutes = limit.map_or(0, |limit| limit.begun(Span::MINUTE)).try_into().unwrap_or(u32::MAX);
        if let Some(minutes) = Stepper::new("Overtime limit in minutes", 0..=999).show(ui, stepper, minutes) {
            *limit = (minutes > 0).then(|| Span::mins(minutes.into()));
        }
        Text::new(if limit.is_some() { "minutes, then a loss" } else { "0 is no limit" }, 18.0)
            .colour(DIM)
            .show(ui, note);
    }
}
