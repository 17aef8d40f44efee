//! The list of timers, with the one-click lights.

use egui::{Rect, Ui, Vec2, vec2};

use super::action::DmAction;
use super::widgets::{compact_row, key_button};
use crate::dm::{Campaign, CampaignCommand, TimeBase, TimerId, TimerView};
use crate::settings::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, BLUE, Colour, DIM, GREEN, HOVERED, PANEL, PANEL_RADIUS, SOFT_RED};
use crate::ui::kit::{Button, Label, ScrollList, TextSize, Width, columns, full_width, region, slab, space};

/// Less than other panels have above and below, so that a timer fits under an encounter.
const PADDING: Vec2 = vec2(space::WIDE, space::GAP);
const HEADER_HEIGHT: f32 = TextSize::Small.control_height();
/// The width of a light's button, where there is room for the heading too.
const LIGHT_WIDTH: f32 = 102.0;

/// The height of the line with a timer's bar and its buttons.
const BAR_LINE_HEIGHT: f32 = 32.0;
const ROW_HEIGHT: f32 = TextSize::Body.line_height() + BAR_LINE_HEIGHT;
const BAR_THICKNESS: f32 = 8.0;
/// Pause and Resume share a width, and the real time has a fixed one, so that the bar keeps its length.
const PAUSE_WIDTH: f32 = 70.0;
const EDIT_WIDTH: f32 = 46.0;
const REAL_TIME_WIDTH: f32 = 124.0;
/// The most of a line that the words on its right may take.
const MAX_WORDS_SHARE: f32 = 0.7;

pub(super) fn ui(ui: &mut Ui, rect: Rect, campaign: &Campaign) -> Option<DmAction> {
    slab(ui, rect, PANEL_RADIUS, PANEL);
    region(ui, rect.shrink2(PADDING), |ui| {
        let in_header = header_ui(ui, campaign);
        list_ui(ui, campaign).or(in_header)
    })
}

fn header_ui(ui: &mut Ui, campaign: &Campaign) -> Option<DmAction> {
    let heading = Label::heading("Timers").min_height(HEADER_HEIGHT);
    let buttons = campaign.world().lights.len() + 1;
    let buttons_width = buttons as f32 * (LIGHT_WIDTH + space::GAP) - space::GAP;
    if heading.width(ui) + space::GAP + buttons_width > ui.available_width() {
        return lights_ui(ui, campaign);
    }
    columns(ui, [Width::FILL, Width::Fixed(buttons_width)], |[heading_cell, buttons_cell]| {
        heading.ui(heading_cell);
        lights_ui(buttons_cell, campaign)
    })
}

/// A button for each of the rule set's lights, and one for any other timer.
fn lights_ui(ui: &mut Ui, campaign: &Campaign) -> Option<DmAction> {
    let lights = &campaign.world().lights;
    let names: Vec<_> = lights.iter().map(|light| format!("Start {}", light.timer.name)).collect();
    let mut buttons = Vec::new();
    for (index, light) in lights.iter().enumerate() {
        let key = light.key.map(String::from).unwrap_or_default();
        let button = Button::new(&light.timer.name).named(&names[index]).keys(&key);
        buttons.push((button.text_size(TextSize::Caption).min_height(HEADER_HEIGHT), DmAction::Light(index)));
    }
    let add = key_button(ui, "+ Add", KeyAction::Timer).named("Add a timer").min_height(HEADER_HEIGHT);
    buttons.push((add, DmAction::Key(KeyAction::Timer)));
    compact_row(ui, buttons)
}

fn list_ui(ui: &mut Ui, campaign: &Campaign) -> Option<DmAction> {
    let timers = soonest_first(campaign);
    if timers.is_empty() {
        if ui.available_height() >= HEADER_HEIGHT {
            Label::new("No timers are running.").colour(DIM).min_height(HEADER_HEIGHT).ui(ui);
        }
        return None;
    }
    let mut list = ScrollList::new("timers", timers.len());
    let is_crowded = timers.len() as f32 * (ROW_HEIGHT + space::GAP) > ui.available_height();
    if is_crowded {
        ui.add_space(space::TIGHT - space::GAP);
        list = list.tight();
    } else {
        ui.add_space(space::TIGHT);
    }
    let mut action = None;
    list.ui(ui, |ui, index| {
        let (id, view) = &timers[index];
        ui.spacing_mut().item_spacing.y = 0.0;
        name_line_ui(ui, view);
        if let Some(clicked) = ui.push_id(id, |ui| bar_line_ui(ui, *id, view)).inner {
            action = Some(clicked);
        }
    });
    action
}

/// The soonest come first, where a long list cannot hide them. Real time ranks only near its end.
fn soonest_first(campaign: &Campaign) -> Vec<(TimerId, TimerView)> {
    let mut timers = Vec::new();
    for timer in campaign.timers() {
        timers.push((campaign.end_of(timer), timer.id, campaign.timer_view(timer)));
    }
    timers.sort_by_key(|(end, _, view)| (view.paused, end.is_none() && !view.near_end, *end));
    timers.into_iter().map(|(_, id, view)| (id, view)).collect()
}

/// A timer's name, and what is left of it.
fn name_line_ui(ui: &mut Ui, view: &TimerView) {
    let words = time_left(view);
    let left = Label::caption(&words).colour(colour(view)).right().min_height(TextSize::Body.line_height());
    let left_width = left.width(ui).min(ui.available_width() * MAX_WORDS_SHARE);
    columns(ui, [Width::FILL, Width::Fixed(left_width)], |[name_cell, left_cell]| {
        Label::new(&view.name).ui(name_cell);
        left.ui(left_cell);
    });
}

/// A timer's bar, with its buttons.
fn bar_line_ui(ui: &mut Ui, id: TimerId, view: &TimerView) -> Option<DmAction> {
    let button_ui = |ui: &mut Ui, verb: &str| {
        let name = format!("{verb} {}", view.name);
        Button::new(verb).named(&name).text_size(TextSize::Small).min_height(BAR_LINE_HEIGHT).ui(ui)
    };
    let widths = [Width::FILL, Width::Fixed(PAUSE_WIDTH), Width::Fixed(EDIT_WIDTH)];
    columns(ui, widths, |[bar_cell, pause_cell, edit_cell]| {
        bar_ui(bar_cell, view);
        let mut action = None;
        if button_ui(pause_cell, if view.paused { "Resume" } else { "Pause" }) {
            action = Some(DmAction::Do(CampaignCommand::PauseTimer(id, !view.paused)));
        }
        if button_ui(edit_cell, "Edit") {
            action = Some(DmAction::EditTimer(id));
        }
        action
    })
}

/// The bar, and beside it the real time that is left, while time flows.
fn bar_ui(ui: &mut Ui, view: &TimerView) {
    let bar_alone_ui = |ui: &mut Ui| {
        let line = full_width(ui, BAR_LINE_HEIGHT);
        paint_bar(ui, line, BAR_THICKNESS, view);
    };
    let Some(real_left) = &view.real_left else { return bar_alone_ui(ui) };
    let words_width = REAL_TIME_WIDTH.min(ui.available_width() * MAX_WORDS_SHARE);
    columns(ui, [Width::FILL, Width::Fixed(words_width)], |[bar_cell, words_cell]| {
        bar_alone_ui(bar_cell);
        let words = Label::new(real_left).size(TextSize::Small).colour(DIM);
        words.right().min_height(BAR_LINE_HEIGHT).ui(words_cell);
    });
}

pub(super) fn time_left(view: &TimerView) -> String {
    if view.paused { format!("{}, paused", view.left) } else { view.left.clone() }
}

pub(super) fn colour(view: &TimerView) -> Colour {
    match view.base {
        _ if view.paused => DIM,
        _ if view.near_end => SOFT_RED,
        TimeBase::Turns => AMBER,
        TimeBase::Game => BLUE,
        TimeBase::Real | TimeBase::RealAndSkips => GREEN,
    }
}

/// Paints a bar along the middle of `line`, lit for the share of the timer that is left.
pub(super) fn paint_bar(ui: &Ui, line: Rect, thickness: f32, view: &TimerView) {
    let track = line.at_most(vec2(f32::INFINITY, thickness));
    let radius = track.height() / 2.0;
    let lit_width = (track.width() * view.fraction).max(track.height());
    ui.painter().rect_filled(track, radius, HOVERED.of(ui));
    ui.painter().rect_filled(track.with_max_x(track.left() + lit_width), radius, colour(view).of(ui));
}
