//! The list of timers, with the one-click lights.

use egui::{Color32, Rect, Ui, vec2};

use super::Act;
use super::screen::keyed;
use crate::dm::{Base, Campaign, Command, TimerView};
use crate::ui::keymap::DmKey;
use crate::ui::layout::Cut;
use crate::ui::theme::{AMBER, BLUE, DIM, GREEN, HOVERED, SOFT_RED};
use crate::ui::widgets::{Button, Text, panel, part, scrolled_rows};

pub(super) fn ui(ui: &mut Ui, rect: Rect, campaign: &Campaign) -> Option<Act> {
    let mut inside = panel(ui, rect).expand2(vec2(0.0, 6.0));
    let (mut top, lights, mut act) = (inside.cut_top(36.0), &campaign.world().lights, None);
    let buttons = lights.len() + 1;
    if top.width() >= 100.0 + 108.0 * buttons as f32 {
        Text::new("Timers", 21.0).bold().show(ui, top.cut_left(top.width() - 112.0 * buttons as f32));
    }
    let mut cells = top.grid(buttons, 1);
    for (light, cell) in lights.iter().zip(&mut cells) {
        let (name, key) =
            (format!("Start {}", light.timer.name), light.key.map(String::from).unwrap_or_default());
        if Button::new(&light.timer.name).named(&name).keys(&key).size(17.0).unfocusable().show(ui, cell) {
            act = Some(Act::Do(Command::AddTimer(light.timer.clone())));
        }
    }
    act = keyed("+ Add", DmKey::Timer)
        .named("Add a timer")
        .show(ui, cells.next()?)
        .then_some(Act::Key(DmKey::Timer))
        .or(act);

    // Those about to end come first, where a long list cannot hide them.
    let mut timers: Vec<_> =
        campaign.timers().iter().map(|timer| (timer.id, campaign.timer_view(timer))).collect();
    timers.sort_by_key(|(_, view)| view.paused || !view.near_end);
    if timers.is_empty() && inside.height() > 24.0 {
        Text::new("No timers are running.", 18.0).colour(DIM).show(ui, inside.cut_top(36.0));
    }
    let height = (inside.height() / timers.len().max(1) as f32).clamp(46.0, 70.0).floor();
    scrolled_rows(ui, inside, "timers", (timers.len(), height), None, |ui, index, row| {
        let (id, view) = &timers[index];
        let (ui, mut row) = (&mut part(ui, id), row.at_most(vec2(f32::INFINITY, 42.0)));
        let pause = (
            if view.paused { "Resume" } else { "Pause" },
            66.0,
            Act::Do(Command::PauseTimer(*id, !view.paused)),
        );
        let mut buttons = row.cut_right(116.0).shrink2(vec2(0.0, 5.0));
        for (verb, width, does) in [pause, ("Edit", 46.0, Act::EditTimer(*id))] {
            let cell = buttons.with_max_x(buttons.left() + width);
            buttons.min.x = cell.right() + 3.0;
            if Button::new(verb).named(&format!("{verb} {}", view.name)).size(15.0).show(ui, cell) {
                act = Some(does);
            }
        }
        row_ui(ui, row, view, 1.0);
    });
    act
}

fn colour(view: &TimerView) -> Color32 {
    match view.base {
        _ if view.paused => DIM,
        _ if view.near_end => SOFT_RED,
        Base::Turns => AMBER,
        Base::Game => BLUE,
        Base::Real | Base::RealAndSkips => GREEN,
    }
}

/// A timer's name and what is left of it, over its bar.
pub(super) fn row_ui(ui: &mut Ui, row: Rect, view: &TimerView, scale: f32) {
    let (mut words, bar) =
        (row.with_max_y(row.bottom() - 12.0 * scale), row.with_min_y(row.bottom() - 8.0 * scale));
    let left = match (&view.real_left, view.paused) {
        (_, true) => format!("{}, paused", view.left),
        (Some(real), _) => format!("{}  ·  {real}", view.left),
        (None, _) => view.left.clone(),
    };
    let left = Text::new(&left, 18.0 * scale).colour(colour(view)).right();
    let cell = words.cut_right((left.width(ui) + 2.0).min(words.width() * 0.68));
    Text::new(&view.name, 20.0 * scale).show(ui, words);
    left.show(ui, cell);
    ui.painter().rect_filled(bar, bar.height() / 2.0, HOVERED);
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + (bar.width() * view.fraction).max(bar.height())),
        bar.height() / 2.0,
        colour(view),
    );
}
