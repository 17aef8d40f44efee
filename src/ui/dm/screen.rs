//! The DM tab's main screen: where its parts go, and its rows of buttons.

use egui::{Rect, Ui, vec2};

use super::action::{DmAction, key_button};
use super::controls::Controls;
use super::{card, clock_panel, log, timers};
use crate::dm::Campaign;
use crate::session::{CampaignSession, Subject};
use crate::sound::Audible;
use crate::time::counted;
use crate::ui::frame::Frame;
use crate::ui::header;
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, DIM, INK, PANEL_RADIUS, SOFT_INK, SOFT_RED};
use crate::ui::kit::{Button, Text, part, sentence, speak};
use crate::ui::request::{Request, Tab};

const NOTICES_SHOWN: usize = 3;

/// What was clicked on the screen.
#[derive(Default)]
pub(super) struct Clicked {
    pub action: Option<DmAction>,
    /// A link that leads away from the tab.
    pub request: Option<Request>,
}

pub(super) fn ui(
    ui: &mut Ui,
    area: Rect,
    frame: &Frame,
    open: &CampaignSession,
    campaign: &Campaign,
    controls: &Controls,
) -> Clicked {
    let header = header::ui(ui, area, Tab::Dm);
    let mut main = header.below;
    let in_strip = strip_ui(ui, header.free, frame, open, area.is_portrait());
    let mut acts = vec![in_strip.action];

    let side = if area.is_portrait() {
        main.cut_bottom(main.height() * 0.4)
    } else {
        main.cut_right(main.width() * 0.365)
    };
    let main = if area.is_portrait() { main } else { main.with_max_x(main.right() - 8.0) };
    let mut rest = main;
    let clock = rest.cut_top((main.height() * 0.56).max(326.0));
    let (steps, actions) = (rest.cut_top((main.height() * 0.1).clamp(60.0, 82.0)), rest.cut_top(50.0));
    let message = match (&controls.refusal, controls.count) {
        (Some(refusal), _) => Some((sentence(refusal), SOFT_RED)),
        (None, count) => {
            count.map(|count| (format!("{count} ×  Now a step, a light, a level key, or a monster"), AMBER))
        }
    };
    acts.push(clock_panel::ui(ui, clock, campaign, frame.wall, message));
    acts.push(steps_ui(ui, steps, campaign, open.can_undo()));
    acts.push(actions_ui(ui, actions, campaign));
    log::log_ui(ui, rest, campaign, open.log());
    // Whatever last made a sound is read out.
    let heard =
        open.log().iter().rev().take(200).map(|entry| &entry.what).find(|entry| entry.sound().is_some());
    let heard = heard.map(|entry| format!("{} at {}", entry.what, campaign.world().units.hh_mm(entry.time)));
    speak(ui, rest.min, "news", &heard.unwrap_or_default());
    acts.push(side_ui(ui, side, open, campaign, controls.card_on_show(campaign), area.is_portrait()));
    Clicked { action: acts.into_iter().flatten().next(), request: header.request.or(in_strip.request) }
}

fn strip_ui(ui: &mut Ui, mut strip: Rect, frame: &Frame, open: &CampaignSession, narrow: bool) -> Clicked {
    let sound = frame.session.has_sound(Subject::Campaign);
    let mut request = None;
    let mut link = |ui: &mut Ui, label, action, has_room| {
        let button = header::link(ui, label, action, has_room);
        let cell = strip.cut_right(button.width(ui) - 14.0);
        button.show(ui, cell)
    };
    // A narrow strip has room for two links, and the Games tab opens campaigns too.
    let roomy = !narrow && ui.content_rect().width() > 1300.0;
    let mut links = vec![("New", KeyAction::New), ("Tables", KeyAction::Tables)];
    if !narrow && link(ui, "Open", KeyAction::Games, false) {
        request = Some(Request::ShowSaved(Subject::Campaign));
    }
    links.extend((!sound && !narrow).then_some(("Sound off", KeyAction::Sound)));
    let clicked = links.into_iter().filter(|&(label, action)| link(ui, label, action, roomy)).last();
    let rules = &open.world().rules.name;
    let (title, colour) = match &*open.notes().name {
        name if sound && frame.lacks_sound_device => {
            (format!("{name}{}No sound device", if name.is_empty() { "" } else { "  ·  " }), AMBER)
        }
        "" => (rules.clone(), DIM),
        name if narrow => (name.into(), DIM),
        name => (format!("{name}  ·  {rules}"), DIM),
    };
    if strip.width() > 60.0 {
        Text::new(&title, 18.0).colour(colour).centred().show(ui, strip);
    }
    Clicked { action: clicked.map(|(_, action)| DmAction::Key(action)), request }
}

fn steps_ui(ui: &mut Ui, row: Rect, campaign: &Campaign, can_undo: bool) -> Option<DmAction> {
    let world = campaign.world();
    let size = if world.steps.len() > 5 { 18.0 } else { 22.0 };
    let (mut cells, mut act) = (row.grid(world.steps.len() + 1, 1), None);
    for ((index, step), cell) in world.steps.iter().enumerate().zip(&mut cells) {
        let span = world.check_step(step.time_step, campaign.level());
        let note = span.map(|span| world.units.in_words(span, 4)).unwrap_or_default();
        let key = step.keys.first().map(char::to_string).unwrap_or_default();
        if Button::new(&step.name).note(&note).keys(&key).size(size).show(&mut part(ui, "steps"), cell) {
            act = Some(DmAction::Step(index));
        }
    }
    let undo = Button::new("Undo").size(size).enabled(can_undo);
    undo.note(&KeyAction::Undo.label(ui))
        .show(ui, cells.next()?)
        .then_some(DmAction::Key(KeyAction::Undo))
        .or(act)
}

fn actions_ui(ui: &mut Ui, row: Rect, campaign: &Campaign) -> Option<DmAction> {
    let world = campaign.world();
    let actions = [
        Some(("Advance by…", KeyAction::Advance)),
        Some((if campaign.is_daylight() { "Until dusk" } else { "Until dawn" }, KeyAction::UntilSun)),
        (!world.check_spacings.is_empty()).then_some(("Check now", KeyAction::CheckNow)),
        Some(("Note", KeyAction::Note)),
        world.calendar.is_some().then_some(("Calendar", KeyAction::Calendar)),
        Some(("Options", KeyAction::Options)),
    ];
    let cells = row.grid(actions.iter().flatten().count(), 1);
    let clicked = actions.into_iter().flatten().zip(cells).filter(|&((label, key), cell)| {
        key_button(ui, label, key).keys("").note(&key.label(ui)).show(ui, cell)
    });
    clicked.last().map(|((_, key), _)| DmAction::Key(key))
}

/// Notices, the offer to go on, the encounter and the timers.
fn side_ui(
    ui: &mut Ui,
    mut rect: Rect,
    open: &CampaignSession,
    campaign: &Campaign,
    shown: usize,
    beside: bool,
) -> Option<DmAction> {
    let mut act = None;
    if let Some(on_show) = campaign.cards().get(shown) {
        let cell = if beside {
            rect.cut_left(rect.width() * 0.5)
        } else {
            rect.cut_top(card::height(on_show, rect.width()).min(rect.height() * 0.56))
        };
        act = card::ui(ui, cell, campaign, shown);
    }
    if let Some(goal) = campaign.goal() {
        let label = format!("Go on to {}", campaign.when_in_words(goal));
        act = key_button(ui, &label, KeyAction::GoOn)
            .size(20.0)
            .primary()
            .show(ui, rect.cut_bottom(44.0))
            .then_some(DmAction::Key(KeyAction::GoOn))
            .or(act);
    }
    act = notices_ui(ui, &mut rect, campaign, open).or(act);
    timers::ui(ui, rect, campaign).or(act)
}

fn notices_ui(ui: &mut Ui, rect: &mut Rect, campaign: &Campaign, open: &CampaignSession) -> Option<DmAction> {
    let (all, most) = (open.notices().len(), if rect.height() < 420.0 { 1 } else { NOTICES_SHOWN });
    if all == 0 {
        return None;
    }
    let more = all.saturating_sub(most);
    let banner = rect.cut_bottom(22.0 + 30.0 * all.min(most) as f32 + if more > 0 { 16.0 } else { 0.0 });
    ui.painter().rect_filled(banner, PANEL_RADIUS, AMBER.of(ui));
    let mut inside = banner.shrink2(vec2(16.0, 11.0));
    let seen = key_button(ui, "Seen", KeyAction::Escape)
        .show(ui, inside.cut_right(104.0).at_most(vec2(f32::INFINITY, 30.0)).expand2(vec2(0.0, 3.0)));
    for (index, entry) in open.notices().take(most).enumerate() {
        let line = inside.with_max_y(inside.top() + 30.0).translate(vec2(0.0, 30.0 * index as f32));
        let words = format!("{}  {}", campaign.world().units.hh_mm(entry.time), entry.what);
        Text::new(&words, 22.0).bold().colour(INK).show(ui, line);
    }
    if more > 0 {
        let words = format!("and {} in the log", counted(more, "other"));
        Text::new(&words, 15.0).colour(SOFT_INK).show(ui, inside.with_min_y(inside.bottom() - 16.0));
    }
    seen.then_some(DmAction::Key(KeyAction::Escape))
}
