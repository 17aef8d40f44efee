//! The strip of tabs along the top.

use egui::{Rect, Ui, vec2};

use super::keymap::KeyAction;
use super::kit::Button;
use super::kit::layout::Cut;
use super::kit::theme::AMBER;
use super::request::{Request, Tab};

/// What drawing the strip leaves.
pub(super) struct Header {
    /// The part of the strip that the screen may put its own links in.
    pub free: Rect,
    /// The room under the strip.
    pub below: Rect,
    pub request: Option<Request>,
}

pub(super) fn ui(ui: &mut Ui, area: Rect, on_show: Tab) -> Header {
    let mut clicked = None;
    let mut area =
        area.shrink2(vec2(24.0, 0.0)).with_min_y(area.top() + 10.0).with_max_y(area.bottom() - 22.0);
    let mut strip = area.cut_top(46.0);
    let underline = |ui: &Ui, cell: Rect| {
        ui.painter().rect_filled(
            cell.with_min_y(cell.bottom() - 4.0).shrink2(vec2(10.0, 0.0)),
            2.0,
            AMBER.of(ui),
        );
    };
    for (tab, label, width) in
        [(Tab::Clock, "Clock", 84.0), (Tab::Dm, "DM", 58.0), (Tab::Games, "Games", 98.0)]
    {
        let cell = strip.cut_left(width);
        let (name, state) = (format!("{label} tab"), if tab == on_show { "on show" } else { "" });
        if Button::new(label).named(&name).value(state).quiet().size(23.0).show(ui, cell) {
            clicked = Some(Request::Show(tab));
        }
        if tab == on_show {
            underline(ui, cell);
        }
    }
    let links = [
        ("Settings", KeyAction::Settings, Request::Show(Tab::Settings)),
        ("Help", KeyAction::Help, Request::Help),
        ("Quit", KeyAction::Quit, Request::Quit),
    ];
    // The DM's screen has links of its own to fit in.
    let has_room = |action| !area.is_portrait() && (action == KeyAction::Help || on_show != Tab::Dm);
    let buttons = links.each_ref().map(|&(label, action, _)| link(ui, label, action, has_room(action)));
    let widths = buttons.each_ref().map(|button| button.width(ui) - 8.0);
    let mut row = strip.cut_right(widths.iter().sum());
    for ((button, width), (_, action, request)) in buttons.into_iter().zip(widths).zip(links) {
        let cell = row.with_max_x(row.left() + width);
        row.min.x = cell.right();
        if button.show(ui, cell) {
            clicked = Some(request);
        }
        if action == KeyAction::Settings && on_show == Tab::Settings {
            underline(ui, cell);
        }
    }
    Header { free: strip, below: area, request: clicked }
}

/// A button for the strip, showing its key if it `has_room`.
pub(super) fn link<'a>(ui: &Ui, label: &'a str, action: KeyAction, has_room: bool) -> Button<'a> {
    Button::new(label).quiet().keys(&if has_room { action.label(ui) } else { String::new() })
}
