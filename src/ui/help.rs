//! The help overlay.

use egui::{Context, Rect, Ui, ViewportCommand, vec2};

use super::keymap;
use super::layout::Cut;
use super::theme::{AMBER, DIM, VEIL};
use super::widgets::{Button, Text, panel};

/// A heading over pairs of keys and what they do.
pub(super) struct Section {
    pub title: &'static str,
    pub rows: Vec<(String, String)>,
}

impl Section {
    pub fn new<const N: usize>(title: &'static str, rows: [(&str, &str); N]) -> Self {
        Self { title, rows: rows.map(|(keys, meaning)| (keys.into(), meaning.into())).into() }
    }
}

pub(super) fn toggle_fullscreen(ctx: &Context) {
    let fullscreen = ctx.input(|input| input.viewport().fullscreen.unwrap_or(false));
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!fullscreen));
}

/// Returns whether the overlay stays open.
pub(super) fn ui(ui: &mut Ui, area: Rect, sections: &[Section; 2]) -> bool {
    ui.painter().rect_filled(area, 0.0, VEIL);
    let largest = if area.is_portrait() { vec2(760.0, 1180.0) } else { vec2(1280.0, 660.0) };
    let mut inside = panel(ui, area.shrink(24.0).at_most(largest)).shrink(10.0);
    Text::new("Keys", 32.0).bold().show(ui, inside.cut_top(44.0));
    let mut buttons = inside.cut_bottom(52.0);
    let close =
        Button::new("Close help").shortcut(keymap::ESCAPE).primary().show(ui, buttons.cut_right(220.0));
    if Button::new("Full screen").shortcut(keymap::FULLSCREEN).show(ui, buttons.cut_right(220.0)) {
        toggle_fullscreen(ui);
    }
    let cells = if area.is_portrait() { inside.rows::<2>() } else { inside.columns() };
    let most_rows = sections.iter().map(|section| section.rows.len()).max().unwrap_or(0);
    for (section, mut cell) in sections.iter().zip(cells) {
        Text::new(section.title, 19.0).colour(DIM).show(ui, cell.cut_top(30.0));
        for ((keys, meaning), mut row) in section.rows.iter().zip(cell.grid(1, most_rows)) {
            let row_height = row.height() + 8.0;
            row.set_height(row_height);
            Text::new(keys, 19.0).bold().colour(AMBER).wrap().show(ui, row.cut_left(175.0));
            Text::new(meaning, 19.0).wrap().show(ui, row.with_max_x(row.right() - 16.0));
        }
    }
    !close
}
