//! The DM tab's main screen: where its panels go, and its rows of buttons.

use egui::{Pos2, Rect, Ui};

use super::action::{Clicked, DmAction};
use super::clock_panel::{self, ClockMessage};
use super::controls::Controls;
use super::widgets::compact_row;
use super::{log, side, strip};
use crate::dm::Campaign;
use crate::session::CampaignSession;
use crate::settings::KeyAction;
use crate::sound::Audible;
use crate::ui::frame::Frame;
use crate::ui::header;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, TextSize, region, space, speak};
use crate::ui::request::Tab;

/// The side column's share of the width, in a landscape window.
const SIDE_WIDTH_SHARE: f32 = 0.365;
/// The side column's share of the height, in a portrait window, where it lies along the bottom.
const SIDE_HEIGHT_SHARE: f32 = 0.4;
const CLOCK_HEIGHT_SHARE: f32 = 0.56;
const MIN_CLOCK_HEIGHT: f32 = 326.0;
const STEPS_HEIGHT_SHARE: f32 = 0.1;
/// A rule set with more steps than this gets smaller labels for them.
const MAX_LARGE_STEPS: usize = 5;
/// How many units a step's length is told in, as in "1 h 30 min".
const MAX_STEP_UNITS: usize = 4;
/// With less room than this for each action, the longest label is shortened.
const ROOMY_ACTION_WIDTH: f32 = 120.0;
/// How far back in the log the latest sound is looked for, in entries.
const NEWS_REACH: usize = 200;

pub(super) fn ui(
    ui: &mut Ui,
    area: Rect,
    frame: &Frame,
    open: &CampaignSession,
    campaign: &Campaign,
    controls: &Controls,
) -> Clicked {
    let is_portrait = area.is_portrait();
    let header = header::ui(ui, area, Tab::Dm);
    let in_strip = region(ui, header.free, |ui| strip::ui(ui, frame, open, is_portrait));

    let mut main = header.below;
    let side = if is_portrait {
        main.cut_bottom(main.height() * SIDE_HEIGHT_SHARE)
    } else {
        let side = main.cut_right(main.width() * SIDE_WIDTH_SHARE);
        main.max.x = side.left() - space::WIDE;
        side
    };
    let steps_height = (main.height() * STEPS_HEIGHT_SHARE).min(TextSize::Banner.control_height());
    let clock = main.cut_top((main.height() * CLOCK_HEIGHT_SHARE).max(MIN_CLOCK_HEIGHT));

    let in_clock = clock_panel::ui(ui, clock, campaign, frame.wall, status_message(controls));
    let in_rows = region(ui, main, |ui| {
        let step = ui.push_id("steps", |ui| steps_ui(ui, campaign, open.can_undo(), steps_height)).inner;
        let action = actions_ui(ui, campaign);
        let rest = ui.available_rect_before_wrap();
        log::log_ui(ui, rest, campaign, open.log());
        speak_news(ui, rest.min, open, campaign);
        step.or(action)
    });
    let in_side = side::ui(ui, side, open, campaign, controls.card_on_show(campaign), is_portrait);
    Clicked {
        action: in_strip.action.or(in_clock).or(in_rows).or(in_side),
        request: header.request.or(in_strip.request),
    }
}

fn status_message(controls: &Controls) -> Option<ClockMessage<'_>> {
    match &controls.refusal {
        Some(refusal) => Some(ClockMessage::Refusal(refusal)),
        None => controls.count.map(ClockMessage::Count),
    }
}

/// The rule set's steps, and Undo.
fn steps_ui(ui: &mut Ui, campaign: &Campaign, can_undo: bool, height: f32) -> Option<DmAction> {
    let world = campaign.world();
    let size = if world.steps.len() > MAX_LARGE_STEPS { TextSize::Body } else { TextSize::Large };
    let mut lengths = Vec::new();
    for step in world.steps.iter() {
        let span = world.check_step(step.time_step, campaign.level());
        lengths.push(span.map(|span| world.units.in_words(span, MAX_STEP_UNITS)).unwrap_or_default());
    }

    let mut buttons = Vec::new();
    for (index, step) in world.steps.iter().enumerate() {
        let key = step.keys.first().map(char::to_string).unwrap_or_default();
        let button = Button::new(&step.name).note(&lengths[index]).keys(&key);
        buttons.push((button.text_size(size).min_height(height), DmAction::Step(index)));
    }
    let undo_key = KeyAction::Undo.label(ui);
    let undo = Button::new("Undo").note(&undo_key).enabled(can_undo);
    buttons.push((undo.text_size(size).min_height(height), DmAction::Key(KeyAction::Undo)));
    compact_row(ui, buttons)
}

fn actions_ui(ui: &mut Ui, campaign: &Campaign) -> Option<DmAction> {
    let world = campaign.world();
    let until_sun = if campaign.is_daylight() { "Until dusk" } else { "Until dawn" };
    let mut actions = vec![("Advance by…", KeyAction::Advance), (until_sun, KeyAction::UntilSun)];
    if !world.check_spacings.is_empty() {
        actions.push(("Check now", KeyAction::CheckNow));
    }
    actions.push(("Note", KeyAction::Note));
    if world.calendar.is_some() {
        actions.push(("Calendar", KeyAction::Calendar));
    }
    actions.push(("Options", KeyAction::Options));

    let keys: Vec<_> = actions.iter().map(|(_, action)| action.label(ui)).collect();
    let is_crowded = ui.available_width() < actions.len() as f32 * ROOMY_ACTION_WIDTH;
    let mut buttons = Vec::new();
    for ((name, action), key) in actions.into_iter().zip(&keys) {
        let label = if is_crowded && action == KeyAction::Advance { "Advance…" } else { name };
        let button = Button::new(label).named(name).note(key).text_size(TextSize::Caption);
        buttons.push((button, DmAction::Key(action)));
    }
    compact_row(ui, buttons)
}

/// Has screen readers read out the log entry that last made a sound.
fn speak_news(ui: &mut Ui, place: Pos2, open: &CampaignSession, campaign: &Campaign) {
    let mut recent = open.log().iter().rev().take(NEWS_REACH).map(|entry| &entry.what);
    if let Some(entry) = recent.find(|entry| entry.sound().is_some()) {
        let news = format!("{} at {}", entry.what, campaign.world().units.hh_mm(entry.time));
        speak(ui, place, "news", &news);
    }
}
