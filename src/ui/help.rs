//! The help overlay.

use egui::{Rect, Ui, vec2};

use super::frame::{Request, Tab};
use super::keymap::KeyAction;
use super::kit::layout::Cut;
use super::kit::theme::{AMBER, DIM};
use super::kit::{Button, Text, overlay};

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

pub(super) fn ui(ui: &mut Ui, area: Rect, sections: &[Section; 2], next_tab: Tab) -> Option<Request> {
    let mut inside =
        overlay(ui, area, if area.is_portrait() { vec2(760.0, 1180.0) } else { vec2(1280.0, 680.0) });
    Text::new("Keys", 32.0).bold().show(ui, inside.cut_top(40.0));
    let buttons = [
        ("Next tab", KeyAction::NextTab, Request::Show(next_tab)),
        ("Players' window", KeyAction::SecondWindow, Request::SecondWindow),
        ("Face the players", KeyAction::FacePlayers, Request::FacePlayers),
        ("Full screen", KeyAction::Fullscreen, Request::Fullscreen),
        ("Close help", KeyAction::Escape, Request::CloseHelp),
    ];
    let (mut chosen, rows) = (None, if area.is_portrait() { 2 } else { 1 });
    let cells = inside
        .cut_bottom(if area.is_portrait() { 122.0 } else { 56.0 })
        .grid(buttons.len().div_ceil(rows), rows);
    for ((label, shortcut, request), cell) in buttons.into_iter().zip(cells) {
        let keys = shortcut.label(ui);
        let button = Button::new(label).note(&keys).size(18.0);
        chosen = (if request == Request::CloseHelp { button.primary() } else { button })
            .show(ui, cell)
            .then_some(request)
            .or(chosen);
    }
    inside.cut_bottom(0.0);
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
    chosen
}
