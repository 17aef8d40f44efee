//! An on and off switch with its label.

use egui::accesskit::Role;
use egui::{Align2, Key, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::{Text, show_focus};
use crate::ui::kit::theme::{GREEN, INK, OUTLINE, STRONG};

/// The whole row is the switch. Returns whether it was flipped.
pub(in crate::ui) fn toggle(ui: &mut Ui, row: Rect, label: &str, on: &mut bool) -> bool {
    let response = ui.interact(row, ui.make_persistent_id(label), Sense::click());
    // Space flips it. Enter is left to confirm the screen.
    let flipped = response.clicked() && !ui.input(|input| input.key_pressed(Key::Enter));
    if flipped {
        *on = !*on;
        ui.request_repaint();
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, label));
    let inside = row.shrink2(vec2(4.0, 0.0));
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(58.0, 32.0), inside);
    let knob = pos2(if *on { track.right() - 16.0 } else { track.left() + 16.0 }, track.center().y);
    ui.painter().rect_filled(track, 16.0, if *on { GREEN.of(ui) } else { OUTLINE.of(ui) });
    ui.painter().circle_filled(knob, 12.5, if *on { INK } else { STRONG }.of(ui));
    Text::new(label, 19.0).paint(ui, inside.with_max_x(track.left() - 8.0));
    show_focus(ui, &response);
    flipped
}
