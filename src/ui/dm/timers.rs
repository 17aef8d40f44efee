//! The list of timers, with the one-click lights.

use egui::{Rect, Ui, vec2};

use super::action::{DmAction, key_button};
use crate::dm::{Campaign, CampaignCommand, TimeBase, TimerSpec, TimerView};
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, BLUE, Colour, DIM, GREEN, HOVERED, SOFT_RED};
use crate::ui::kit::{Button, Text, panel, part, scrolled_rows};

pub(super) fn ui(ui: &mut Ui, rect: Rect, campaign: &Campaign) -> Option<DmAction> {
    let mut inside = panel(ui, rect).expand2(vec2(0.0, 6.0));
    let (mut top, lights, mut act) = (inside.cut_top(36.0), &campaign.world().lights, None);
    let buttons = lights.len() + 1;
    if top.width() >= 100.0 + 108.0 * buttons as f32 {
        Text::new("Timers", 21.0).bold().show(ui, top.cut_left(top.width() - 112.0 * buttons as f32));
    }
    let mut cells = top.grid(buttons, 1);
    for ((index, light), cell) in lights.iter().enumerate().zip(&mut cells) {
        let (name, key) =
            (format!("Start {}", light.timer.name), light.key.map(String::from).unwrap_or_default());
        if Button::new(&light.timer.name).named(&name).keys(&key).size(17.0).show(ui, cell) {
            act = Some(DmAction::Light(index));
        }
    }
    act = key_button(ui, "+ Add", KeyAction::Timer)
        .named("Add a timer")
        .show(ui, cells.next()?)
        .then_some(DmAction::Key(KeyAction::Timer))
        .or(act);

    // The soonest come first, where a long list cannot hide them. Real time ranks only near its end.
    let mut timers: Vec<_> = campaign
        .timers()
        .iter()
        .map(|timer| (campaign.end_of(timer), timer.id, campaign.timer_view(timer)))
        .collect();
    timers.sort_by_key(|(end, _, view)| (view.paused, end.is_none() && !view.near_end, *end));
    if timers.is_empty() && inside.height() > 24.0 {
        Text::new("No timers are running.", 18.0).colour(DIM).show(ui, inside.cut_top(36.0));
    }
    let height = (inside.height() / timers.len().max(1) as f32).clamp(56.0, 72.0).floor();
    scrolled_rows(ui, inside, "timers", (timers.len(), height), None, |ui, index, row| {
        let (_, id, view) = &timers[index];
        let (ui, row) = (&mut part(ui, id), row.shrink2(vec2(2.0, 0.0)).at_most(vec2(f32::INFINITY, 52.0)));
        let pause = (
            if view.paused { "Resume" } else { "Pause" },
            66.0,
            DmAction::Do(CampaignCommand::PauseTimer(*id, !view.paused)),
        );
        let mut buttons = row.with_min_x(row.right() - 115.0).with_min_y(row.bottom() - 27.0);
        for (verb, width, does) in [pause, ("Edit", 46.0, DmAction::EditTimer(*id))] {
            let cell = buttons.with_max_x(buttons.left() + width);
            buttons.min.x = cell.right() + 3.0;
            if Button::new(verb).named(&format!("{verb} {}", view.name)).size(15.0).show(ui, cell) {
                act = Some(does);
            }
        }
        row_ui(ui, row, view, 1.0, 125.0);
    });
    act
}

/// One of the rule set's lights, numbered if its name is in use. A count gives its length in turns.
pub(super) fn light(campaign: &Campaign, index: usize, turns: Option<u32>) -> TimerSpec {
    let light = &campaign.world().lights[index].timer;
    let mut names =
        (1..).map(
            |number| if number == 1 { light.name.clone() } else { format!("{} {number}", light.name).into() },
        );
    let name =
        names.find(|name| campaign.timers().iter().all(|timer| timer.spec.name != *name)).unwrap_or_default();
    let length = turns.and_then(|turns| campaign.world().length(&format!("{turns} turns")).ok());
    TimerSpec { name, length: length.unwrap_or(light.length), ..light.clone() }
}

fn colour(view: &TimerView) -> Colour {
    match view.base {
        _ if view.paused => DIM,
        _ if view.near_end => SOFT_RED,
        TimeBase::Turns => AMBER,
        TimeBase::Game => BLUE,
        TimeBase::Real | TimeBase::RealAndSkips => GREEN,
    }
}

/// A timer's name and what is left of it, over its bar. `beside_bar` is kept free at the bar's right.
pub(super) fn row_ui(ui: &mut Ui, row: Rect, view: &TimerView, scale: f32, beside_bar: f32) {
    let (mut upper, lower) = row.split_top_bottom_at_fraction(0.48);
    let mut lower = lower.with_max_x(lower.right() - beside_bar);
    let words = format!("{}{}", view.left, if view.paused { ", paused" } else { "" });
    let left = Text::new(&words, 18.0 * scale).colour(colour(view)).right();
    let cell = upper.cut_right((left.width(ui) + 2.0).min(upper.width() * 0.68));
    left.show(ui, cell);
    if let Some(real) = &view.real_left {
        // A fixed width, or the bar would change its length with these words.
        let cell = lower.cut_right((124.0 * scale).min(lower.width() * 0.7));
        Text::new(real, 15.0 * scale).colour(DIM).right().show(ui, cell);
    }
    Text::new(&view.name, 20.0 * scale).show(ui, upper);
    let bar = lower.at_most(vec2(f32::INFINITY, 8.0 * scale));
    ui.painter().rect_filled(bar, bar.height() / 2.0, HOVERED.of(ui));
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + (bar.width() * view.fraction).max(bar.height())),
        bar.height() / 2.0,
        colour(view).of(ui),
    );
}
