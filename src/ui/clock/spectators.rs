//! Both clocks and names, with nothing to press.

use egui::{Rect, Ui};

use super::half::Half;
use crate::clock::Side;
use crate::session::PublicGame;
use crate::ui::kit::digits::{self, Room};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::RESTING;
use crate::ui::kit::{Text, speak};

pub(in crate::ui) fn spectators_ui(ui: &mut Ui, area: Rect, PublicGame { setup, view }: &PublicGame) {
    let scale = area.size().min_elem() / 810.0;
    let mut inside = area.shrink(12.0 * scale);
    Text::new(&setup.controls_in_brief(), 26.0 * scale)
        .colour(RESTING)
        .centred()
        .show(ui, inside.cut_top(40.0 * scale));
    speak(ui, area.min, "announcer", &super::announcer::news(setup, view));
    // With no memory between frames, the room goes by the count of digits alone.
    let width =
        |side: Side| digits::steady_width(&view.sides[side].large_digits()).max(digits::width("0:00"));
    for (side, cell) in
        setup.seats().into_iter().zip(if area.is_portrait() { inside.rows::<2>() } else { inside.columns() })
    {
        let room = Room { own: width(side), widest: width(side).max(width(side.other())) };
        Half { setup, view, side, room }.ui(ui, cell);
    }
}
