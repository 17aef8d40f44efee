//! An on and off switch with its label.

use egui::accesskit::Role;
use egui::{Align2, Key, Rect, Response, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::room::full_width;
use super::scope::show_focus;
use super::sizes::{TextSize, space};
use super::theme::{GREEN, INK, OUTLINE, STRONG, font};

const TRACK: Vec2 = vec2(58.0, 32.0);
const KNOB_RADIUS: f32 = 12.5;

/// A label that wraps, with a switch to the right of it. Returns whether the switch was flipped.
pub(in crate::ui) fn toggle_row(ui: &mut Ui, label: &str, on: &mut bool) -> bool {
    let label_width = (ui.available_width() - TRACK.x - space::GAP).max(1.0);
    let font = font(TextSize::Body.points(), false);
    let galley = ui.painter().layout(label.into(), font, STRONG.of(ui), label_width);
    let row = full_width(ui, galley.size().y.max(TextSize::Caption.control_height()));
    let (response, flipped) = interact(ui, row, label, on);
    paint_switch(ui, row, *on);
    let place = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), row);
    ui.painter().galley(place.min, galley, STRONG.of(ui));
    show_focus(ui, &response.with_new_rect(row.expand2(vec2(space::TIGHT, 0.0))));
    flipped
}

/// Makes the whole row the switch. Returns its response, and whether it was flipped.
fn interact(ui: &Ui, row: Rect, label: &str, on: &mut bool) -> (Response, bool) {
    let response = ui.interact(row, ui.make_persistent_id(label), Sense::click());
    // Space flips the switch. Enter is left to confirm the screen.
    let flipped = response.clicked() && !ui.input(|input| input.key_pressed(Key::Enter));
    if flipped {
        *on = !*on;
        ui.request_repaint();
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, label));
    (response, flipped)
}

/// Paints the switch at the right of `row`.
fn paint_switch(ui: &Ui, row: Rect, on: bool) {
    let track = Align2::RIGHT_CENTER.align_size_within_rect(TRACK, row);
    let radius = TRACK.y / 2.0;
    let (knob_x, track_colour, knob_colour) =
        if on { (track.right() - radius, GREEN, INK) } else { (track.left() + radius, OUTLINE, STRONG) };
    ui.painter().rect_filled(track, radius, track_colour.of(ui));
    ui.painter().circle_filled(pos2(knob_x, track.center().y), KNOB_RADIUS, knob_colour.of(ui));
}
