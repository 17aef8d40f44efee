//! The day, the big digits, and the switches that stand beside the clock.

use egui::{Rect, Ui, vec2};
use jiff::civil::DateTime;

use super::action::{DmAction, key_button};
use super::sky;
use crate::dm::{Campaign, CampaignCommand, CampaignSetting, Flow, SPEEDS};
use crate::time::Span;
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{CONTROL_RADIUS, Colour, DIM, RAISED, RESTING, STRONG};
use crate::ui::kit::{Button, Text, digits, panel};

/// `message` takes the place of the line about turns and checks.
pub(super) fn ui(
    ui: &mut Ui,
    rect: Rect,
    campaign: &Campaign,
    wall: DateTime,
    message: Option<(String, Colour)>,
) -> Option<DmAction> {
    let mut inside = panel(ui, rect).expand2(vec2(-4.0, 4.0));
    let (view, units) = (campaign.players_view((wall.month(), wall.day())), campaign.world().units);
    let mut top = inside.cut_top(30.0);
    Text::new(&campaign.readout(" "), 20.0)
        .colour(DIM)
        .show(ui, top.cut_right(if campaign.day() > 99 { 160.0 } else { 128.0 }));
    Text::new(&format!("{}  ·  {}", view.heading, view.sun), 23.0).show(ui, top);

    let (controls, status, mut sky) =
        (inside.cut_bottom(40.0), inside.cut_bottom(22.0), inside.cut_bottom(44.0));
    digits::show_steady(ui, inside.shrink(inside.height() * 0.05), "Time", &view.clock, STRONG);
    sky::bar(ui, sky.with_max_y(sky.top() + 24.0), &view);
    sky.min.y += 26.0;
    let [rise, set] = campaign.sun_today().map(|time| units.hh_mm(time));
    Text::new(&format!("Sunrise {rise}"), 15.0).colour(DIM).show(ui, sky.cut_left(112.0));
    Text::new(&format!("Nightfall {set}"), 15.0).colour(DIM).right().show(ui, sky.cut_right(112.0));
    sky::moons(ui, sky, &view.moons, 15.0, DIM);

    match message {
        Some((words, colour)) => Text::new(&words, 19.0).colour(colour).tell(ui, status, "message"),
        None => _ = Text::new(&status_line(campaign, wall), 19.0).colour(RESTING).show(ui, status),
    }
    controls_ui(ui, controls, campaign)
}

fn status_line(campaign: &Campaign, wall: DateTime) -> String {
    let world = campaign.world();
    let check = match campaign.next_check() {
        _ if world.check_spacings.is_empty() => None,
        Some(mark) => Some(format!("next check at {}", campaign.when_in_words(mark))),
        None if campaign.checks_on() => Some("no checks on the surface".into()),
        None => Some("checks are off".into()),
    };
    let real_turn = || {
        let flow = if campaign.flow() == Flow::STOPPED { world.fastest_flow() } else { campaign.flow() };
        // Rounded up at twice the size and then halved, it is the nearest millisecond.
        let twice = flow.rate().time_to_gain(world.turn_at(campaign.level()) * 2)?;
        Some(format!("a turn is {} real s", twice.divided_by(2).in_seconds()))
    };
    let rest = campaign.rest_due_at().map(|due| match due - campaign.time() {
        left if left > Span::ZERO => format!("rest at {}", campaign.when_in_words(due)),
        _ => "rest is due".into(),
    });
    let real = world.rules.shows_real_time;
    let parts = [
        Some(format!("Turn {}", campaign.turns_passed())),
        campaign.area().map(|area| format!("in {area}")),
        check,
        rest,
        real_turn().filter(|_| real),
        (!world.rules.speeds.is_empty()).then(|| format!("{:.1} moves a turn", campaign.moves_per_turn())),
        real.then(|| format!("real time {:02}:{:02}", wall.hour(), wall.minute())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

fn controls_ui(ui: &mut Ui, mut row: Rect, campaign: &Campaign) -> Option<DmAction> {
    let (world, width) = (campaign.world(), row.width());
    let set = |setting| DmAction::Do(CampaignCommand::Set(vec![setting]));
    let level = if campaign.level() == 0 { "Surface".into() } else { format!("Level {}", campaign.level()) };
    let step = nudged(ui, row.cut_left(width * 0.26), &level, ["Up a level", "Down a level"]);
    let mut act = step.map(|more| DmAction::Key(if more { KeyAction::Deeper } else { KeyAction::Shallower }));

    if !world.check_spacings.is_empty() {
        let button =
            key_button(ui, if campaign.checks_on() { "Checks on" } else { "Checks off" }, KeyAction::Checks);
        act = button.show(ui, row.cut_left(width * 0.2)).then_some(DmAction::Key(KeyAction::Checks)).or(act);
    }
    if let spacings @ [_, _, ..] = &world.check_spacings[..] {
        let degree = spacings.iter().position(|&spacing| spacing == campaign.check_spacing());
        let label = degree.map_or("Danger".into(), |degree| format!("Danger {}", degree + 1));
        let next = spacings[degree.map_or(0, |degree| (degree + 1) % spacings.len())];
        act = Button::new(&label)
            .size(17.0)
            .show(ui, row.cut_left(width * 0.15))
            .then(|| set(CampaignSetting::CheckSpacing(next)))
            .or(act);
    } else if !world.rules.speeds.is_empty() {
        let step = nudged(
            ui,
            row.cut_left(width * 0.27),
            &format!("Speed {:+}", campaign.speed()),
            ["Slower", "Faster"],
        );
        act = step
            .map(|more| {
                set(CampaignSetting::Speed(
                    (campaign.speed() + if more { 1 } else { -1 }).clamp(*SPEEDS.start(), *SPEEDS.end()),
                ))
            })
            .or(act);
    }

    // A rate of the DM's own takes the place of the last of the rule set's.
    let mut flows = world.flows.clone();
    if let Some(last) = flows
        .last_mut()
        .filter(|_| campaign.flow() != Flow::STOPPED && !world.flows.contains(&campaign.flow()))
    {
        *last = campaign.flow();
    }
    let stepped = row.cut_left(row.width() * 0.42);
    for (flow, cell) in
        [(Flow::STOPPED, stepped)].into_iter().chain(flows.iter().copied().zip(row.grid(flows.len(), 1)))
    {
        let label = if flow == Flow::STOPPED { "Stepped".into() } else { flow.to_string() };
        let keys = if flow == Flow::STOPPED { KeyAction::Flow.label(ui) } else { String::new() };
        if Button::new(&label).keys(&keys).size(17.0).selected(flow == campaign.flow()).show(ui, cell)
            && flow != campaign.flow()
        {
            act = Some(set(CampaignSetting::Flow(flow)));
        }
    }
    act
}

/// A value between − and +. Returns whether it was + that was clicked.
fn nudged(ui: &mut Ui, rect: Rect, label: &str, names: [&str; 2]) -> Option<bool> {
    ui.painter().rect_filled(rect, CONTROL_RADIUS, RAISED.of(ui));
    let cells = [rect.with_max_x(rect.left() + 38.0), rect.with_min_x(rect.right() - 38.0)];
    Text::new(label, 17.0).bold().centred().show(ui, rect.shrink2(vec2(38.0, 0.0)));
    let buttons = [("−", false), ("+", true)].into_iter().zip(names).zip(cells);
    buttons
        .filter(|&(((sign, _), name), cell)| Button::new(sign).named(name).size(22.0).show(ui, cell))
        .last()
        .map(|(((_, more), _), _)| more)
}
