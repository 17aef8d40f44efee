//! The strip of tabs along the top.

use egui::{Rect, Ui, vec2};

use super::app::{Frame, Request, Tab};
use super::keymap;
use super::layout::Cut;
use super::theme::AMBER;
use super::widgets::Button;

/// Draws the strip. Returns what is free of it, and the room under it.
pub(super) fn ui(ui: &mut Ui, area: Rect, frame: &mut Frame, on_show: Tab) -> (Rect, Rect) {
    let mut area =
        area.shrink2(vec2(24.0, 0.0)).with_min_y(area.top() + 10.0).with_max_y(area.bottom() - 22.0);
    let mut strip = area.cut_top(46.0);
    for (tab, label, width) in [(Tab::Clock, "Clock", 84.0), (Tab::Dm, "DM", 60.0)] {
        let cell = strip.cut_left(width);
        if Button::new(label).named(&format!("{label} tab")).quiet().size(23.0).unfocusable().show(ui, cell) {
            frame.request = Some(Request::Show(tab));
        }
        if tab == on_show {
            ui.painter().rect_filled(
                cell.with_min_y(cell.bottom() - 4.0).shrink2(vec2(10.0, 0.0)),
                2.0,
                AMBER,
            );
        }
    }
    for (label, shortcut, request) in
        [("Quit", keymap::QUIT, Request::Quit), ("Help", keymap::HELP, Request::Help)]
    {
        if link(ui, &mut strip, label, shortcut, area.is_portrait()) {
            frame.request = Some(request);
        }
    }
    (strip, area)
}

/// A button cut from the right of the strip. In a `narrow` one its key goes unshown.
pub(super) fn link(
    ui: &mut Ui,
    strip: &mut Rect,
    label: &str,
    shortcut: keymap::Shortcut,
    narrow: bool,
) -> bool {
    let button = Button::new(label).shortcut(shortcut).quiet().unfocusable();
    let button = if narrow { button.keys("") } else { button };
    let cell = strip.cut_right(button.width(ui) - 4.0);
    button.show(ui, cell)
}
