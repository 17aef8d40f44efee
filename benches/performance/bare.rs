//! The floor for this toolkit: an eframe window that paints one rectangle once a second.
//! The rectangle is half of the screen, like a running side, and a key moves it to the other half.

use std::time::Duration;

use egui::{Color32, Event};

struct Bare {
    on_the_right: bool,
    is_small: bool,
}

impl eframe::App for Bare {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let presses = ui.input(|input| {
            input.events.iter().filter(|event| matches!(event, Event::Key { pressed: true, .. })).count()
        });
        self.on_the_right ^= presses % 2 == 1;
        let (left, right) = ui.content_rect().split_left_right_at_fraction(0.5);
        let left = if self.is_small {
            egui::Rect::from_center_size(left.left_center() + egui::vec2(50.0, 0.0), egui::Vec2::splat(100.0))
        } else {
            left
        };
        let [red, green, blue] = crate::desktop::LIT;
        ui.painter().rect_filled(
            if self.on_the_right { right } else { left },
            0.0,
            Color32::from_rgb(red, green, blue),
        );
        ui.request_repaint_after(Duration::from_secs(1));
    }
}

/// With `is_small` the rectangle is 100 pixels square, which leaves only the cost of an empty frame.
pub fn run(is_small: bool) {
    let viewport = egui::ViewportBuilder::default().with_fullscreen(true);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    // The rig finds a window by this name.
    eframe::run_native(
        "turnclock",
        options,
        Box::new(|_| Ok(Box::new(Bare { on_the_right: false, is_small }))),
    )
    .unwrap();
}
