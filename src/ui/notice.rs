//! The bar along the top that tells of trouble, or of news from another tab. It never takes the keyboard.

use egui::{Rect, Ui, vec2};

use super::frame::Request;
use super::kit::layout::Cut;
use super::kit::theme::{AMBER, INK, SOFT_RED};
use super::kit::{Button, Text, sentence};

const HEIGHT: f32 = 44.0;
/// How much of the window's height the bar leaves, at the least.
pub(super) const SHARE_LEFT: f32 = 0.935;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Notice {
    pub words: String,
    /// With no button it is trouble, and stays until that ends.
    pub button: Option<(&'static str, Request)>,
}

pub(super) fn cut_bar(area: &mut Rect) -> Rect {
    let bar = area.with_max_y((area.top() + HEIGHT).min(area.bottom()));
    area.min.y = bar.bottom();
    bar
}

impl Notice {
    pub fn ui(&self, ui: &mut Ui, bar: Rect) -> Option<Request> {
        let (fill, words) = (if self.button.is_some() { AMBER } else { SOFT_RED }, sentence(&self.words));
        ui.painter().rect_filled(bar, 0.0, fill.of(ui));
        let mut inside = bar.shrink2(vec2(20.0, 4.0));
        let clicked = self.button.filter(|&(label, _)| {
            let button = Button::new(label).size(16.0);
            let cell = inside.cut_right(button.width(ui) + 8.0);
            button.show(ui, cell)
        });
        Text::new(&words, 18.0).bold().colour(INK).wrap().tell(ui, inside, "notice");
        clicked.map(|(_, request)| request)
    }
}
