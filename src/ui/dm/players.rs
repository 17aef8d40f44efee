//! The campaign as the players see it. It is given a [`PlayersView`], so it cannot leak a secret.

use egui::{Rect, Ui, vec2};

use super::{sky, timers};
use crate::dm::PlayersView;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, BLUE, DIM, RESTING, STRONG};
use crate::ui::kit::{Text, digits, sentence};

const TIMERS_SHOWN: usize = 8;

pub(in crate::ui) fn players_ui(ui: &mut Ui, area: Rect, view: &PlayersView) {
    let scale =
        (area.width() / 1300.0).min(area.height() / 810.0).max(area.width().min(area.height()) / 1000.0);
    let mut inside = area.shrink(44.0 * scale).at_most(vec2(f32::INFINITY, area.width() * 1.2));
    Text::new(&view.heading, 52.0 * scale).bold().centred().show(ui, inside.cut_top(66.0 * scale));
    Text::new(&sentence(&view.sun), 32.0 * scale)
        .colour(if view.daylight { AMBER } else { BLUE })
        .centred()
        .show(ui, inside.cut_top(40.0 * scale));

    if view.timers.len() > TIMERS_SHOWN {
        let more = format!("and {} more", view.timers.len() - TIMERS_SHOWN);
        Text::new(&more, 22.0 * scale).colour(DIM).centred().show(ui, inside.cut_bottom(24.0 * scale));
    }
    let shown = &view.timers[..view.timers.len().min(TIMERS_SHOWN)];
    if !shown.is_empty() {
        let columns = if area.is_portrait() { 1 } else { shown.len().min(2) };
        let rows = shown.len().div_ceil(columns);
        let list = inside.cut_bottom(rows as f32 * (if rows > 2 { 76.0 } else { 96.0 }) * scale);
        for (timer, cell) in shown.iter().zip(list.grid(columns, rows)) {
            timers::row_ui(
                ui,
                cell.shrink2(vec2(20.0 * scale, 0.0)).at_most(vec2(760.0, 76.0) * scale),
                timer,
                1.6 * scale,
                0.0,
            );
        }
    }
    if !view.moons.is_empty() {
        sky::moons(ui, inside.cut_bottom(52.0 * scale), &view.moons, 30.0 * scale, RESTING);
    }
    sky::bar(ui, inside.cut_bottom(64.0 * scale).shrink(14.0 * scale), view);
    digits::show_steady(ui, inside.shrink(14.0 * scale), "Time", &view.clock, STRONG);
}
