//! The setup screen's groups of presets.

use egui::{Rect, Ui};

use super::form::{Form, MAX_MATCH_POINTS};
use super::mine::{Mine, PresetEvent};
use crate::clock::presets::{self, Group};
use crate::settings::SettingsFile;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Stepper, captioned, choice};

pub(super) fn ui(
    ui: &mut Ui,
    mut rect: Rect,
    form: &mut Form,
    mine: &mut Option<Mine>,
    settings: &SettingsFile,
) -> Option<PresetEvent> {
    let mut clicked = false;
    let groups = presets::groups();
    let has_kind = |group: &Group| group.presets.iter().any(|preset| preset.kind == form.choices.kind);
    let mut index = if mine.is_some() { groups.len() } else { groups.iter().position(has_kind).unwrap_or(0) };
    let names: Vec<_> = groups.iter().map(|group| &*group.name).chain(["Mine"]).enumerate().collect();
    if choice(ui, rect.cut_top(48.0), "Game", &mut index, &names) {
        *mine = (index == groups.len()).then(Mine::default);
        groups
            .get(index)
            .filter(|group| !has_kind(group))
            .into_iter()
            .for_each(|group| form.set_to(&group.presets[0]));
    }
    rect.cut_top(0.0);
    if let Some(mine) = mine {
        return mine.ui(ui, rect, form, settings);
    }

    let presets = &groups[index].presets;
    let columns = match presets.len() {
        ..=4 => 2,
        5..=9 => 3,
        _ => 4,
    };
    let mut cells = rect.grid(columns, if columns == 2 { 2 } else { 3 });
    for (preset, cell) in presets.iter().zip(&mut cells) {
        let name = format!("{}, {}", preset.title, preset.note);
        if Button::new(&preset.title)
            .note(&preset.note)
            .named(&name)
            .size(28.0)
            .selected(form.is_set_to(preset))
            .show(ui, cell)
        {
            form.set_to(preset);
            clicked = ui.input(|input| input.pointer.any_click());
        }
    }

    if let (Some(first), Some(cell)) = (presets.iter().find(|preset| preset.per_point), cells.next()) {
        let chosen = presets.iter().find(|preset| form.is_set_to(preset)).unwrap_or(first);
        let cell =
            captioned(ui, cell.at_most(egui::vec2(f32::INFINITY, 78.0)), "How many points is the match?");
        if let Some(points) =
            Stepper::new("Match length", 1..=MAX_MATCH_POINTS).show(ui, cell, form.match_points)
        {
            form.match_points = points;
            form.set_to(chosen);
        }
    }
    clicked.then_some(PresetEvent::Clicked)
}
