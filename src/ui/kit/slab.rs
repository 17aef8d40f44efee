//! Filling a large rounded rectangle cheaply.
//!
//! In software OpenGL, egui's textured and blended fill of the two halves is most of a frame's
//! cost. Clearing to a colour is several times cheaper, so only the corners are drawn.

use std::sync::Arc;

use eframe::egui_glow::CallbackFn;
use eframe::glow::{COLOR_BUFFER_BIT, HasContext};
use egui::emath::GuiRounding;
use egui::{PaintCallback, Rect, Ui, vec2};

use crate::ui::kit::theme::Colour;

pub(in crate::ui) fn slab(ui: &Ui, rect: Rect, radius: f32, colour: Colour) {
    let colour = colour.of(ui);
    // A clear cannot be faded, as a screen under a dialog is.
    if !ui.is_enabled() || rect.size().min_elem() < 4.0 * radius {
        ui.painter().rect_filled(rect, radius, colour);
        return;
    }
    let rect = rect.round_to_pixels(ui.pixels_per_point());
    let middle = rect.shrink(radius);
    for centre in [middle.left_top(), middle.right_top(), middle.left_bottom(), middle.right_bottom()] {
        ui.painter().circle_filled(centre, radius, colour);
    }
    let [red, green, blue, alpha] = colour.to_normalized_gamma_f32();
    #[expect(unsafe_code, reason = "glow marks every OpenGL call unsafe")]
    // SAFETY: egui calls this with its context current and the clip rectangle as the scissor, and restores its state after.
    let clear = CallbackFn::new(move |_, painter| unsafe {
        painter.gl().clear_color(red, green, blue, alpha);
        painter.gl().clear(COLOR_BUFFER_BIT);
    });
    let clear = Arc::new(clear);
    let tall = rect.shrink2(vec2(radius - 1.0, 0.0));
    let wide = rect.shrink2(vec2(0.0, radius - 1.0));
    for part in [tall, wide.with_max_x(middle.left()), wide.with_min_x(middle.right())] {
        ui.painter().with_clip_rect(part).add(PaintCallback { rect: part, callback: clear.clone() });
    }
}
