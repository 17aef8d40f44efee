//! The strip along the top of the screens that are not a game's face.

use egui::{Rect, Ui};

use super::app::{Frame, Request};
use super::keymap;
use super::layout::Cut;
use super::theme::AMBER;
use super::widgets::{Button, Text};

/// Draws the strip, and returns the room under it.
pub(super) fn ui(ui: &mut Ui, area: Rect, frame: &mut Frame) -> Rect {
    let mut area =
        area.shrink2(egui::vec2(24.0, 0.0)).with_min_y(area.top() + 12.0).with_max_y(area.bottom() - 24.0);
    let mut strip = area.cut_top(48.0);
    let title = Text::new("turnclock", 23.0).bold().show(ui, strip.cut_left(140.0));
    ui.painter().rect_filled(
        title.with_min_y(title.bottom() + 4.0).with_max_y(title.bottom() + 8.0),
        2.0,
        AMBER,
    );
    if Button::new("Quit").shortcut(keymap::QUIT).quiet().unfocusable().show(ui, strip.cut_right(130.0)) {
        frame.request = Some(Request::Quit);
    }
    if Button::new("Help").shortcut(keymap::HELP).quiet().unfocusable().show(ui, strip.cut_right(100.0)) {
        frame.request = Some(Request::Help);
    }
    area
}
