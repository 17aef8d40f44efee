//! Room in a layout for a widget that paints itself.

use egui::{Rect, Ui, Vec2, vec2};

/// Takes the next `height` points of `ui`, across its whole width, for something that paints itself.
pub(in crate::ui) fn full_width(ui: &mut Ui, height: f32) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height).max(Vec2::ZERO));
    rect
}
