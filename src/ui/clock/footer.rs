//! Under the face: key hints that can be clicked, and the pause overlay.

use egui::{Rect, Ui, vec2};

use super::Go;
use crate::clock::{Command, KeyMode, Kind, Phase, Setup, View};
use crate::ui::keymap::{KeyAction, pause_action, start_label};
use crate::ui::kit::layout::{Cut, GAP};
use crate::ui::kit::theme::{AMBER, INK, PANEL_RADIUS};
use crate::ui::kit::{Button, Text, part};

/// What a hint does when clicked.
pub(super) enum Hint {
    Do(Command),
    Go(Go),
    Help,
}

struct Item {
    label: String,
    keys: String,
    hint: Hint,
}

fn item(label: &str, keys: &str, hint: Hint) -> Item {
    Item { label: label.into(), keys: keys.into(), hint }
}

pub(super) fn ui(ui: &mut Ui, rect: Rect, setup: &Setup, view: &View, two_rows: bool) -> Option<Hint> {
    let word = setup.kind == Kind::Word;
    let help = item("Help", &KeyAction::Help.label(ui), Hint::Help);
    let arbiter = item("Arbiter", &KeyAction::Arbiter.label(ui), Hint::Go(Go::Arbiter));
    let result = |label| item(label, &KeyAction::Escape.label(ui), Hint::Go(Go::Result));
    let items = match view.phase {
        Phase::Ready => {
            let start = item(
                &format!("Start {}", setup.short_name(setup.terms.first)),
                &start_label(ui, setup.keys),
                Hint::Do(Command::Press),
            );
            vec![
                start,
                item("Change the setup", &KeyAction::New.label(ui), Hint::Go(Go::Setup)),
                arbiter,
                help,
            ]
        }
        Phase::Running => vec![
            item(
                "Switch",
                &if setup.keys == KeyMode::Any {
                    start_label(ui, setup.keys)
                } else {
                    "Your side's keys".into()
                },
                Hint::Do(Command::Press),
            ),
            item(
                if word { "Pause for a challenge" } else { "Pause" },
                &pause_action(setup.keys).label(ui),
                Hint::Do(Command::Pause),
            ),
            result(if word { "Stop and score" } else { "Stop" }),
            help,
        ],
        Phase::Paused => {
            let others = [arbiter, result("Result"), help];
            return paused(ui, rect, setup, view, two_rows, others);
        }
        Phase::Flagged => vec![result("Result and rematch"), arbiter, help],
    };

    let widths: Vec<f32> = items.iter().map(|item| quiet(item).width(ui).min(380.0)).collect();
    let per_row = if two_rows { 2 } else { items.len() };
    let mut cells = Vec::new();
    for (widths, row) in widths.chunks(per_row).zip(rect.grid(1, 1 + usize::from(two_rows))) {
        let mut row = row.at_most(vec2(widths.iter().map(|width| width + GAP).sum::<f32>() - GAP, 42.0));
        cells.extend(widths.iter().map(|&width| row.cut_left(width)));
    }
    let clicked = items.into_iter().zip(cells).filter(|(item, cell)| quiet(item).show(ui, *cell));
    clicked.last().map(|(item, _)| item.hint)
}

fn quiet(item: &Item) -> Button<'_> {
    Button::new(&item.label).keys(&item.keys).quiet().unfocusable()
}

fn solid(item: &Item) -> Button<'_> {
    Button::new(&item.label).keys(&item.keys).size(18.0).unfocusable()
}

/// An amber bar that covers neither clock, so that an arbiter can read both.
fn paused(
    ui: &mut Ui,
    rect: Rect,
    setup: &Setup,
    view: &View,
    two_rows: bool,
    others: [Item; 3],
) -> Option<Hint> {
    ui.painter().rect_filled(rect, PANEL_RADIUS, AMBER.of(ui));
    let mut inside = rect.shrink(7.0);
    let (mut title, mut starts, rest) = if two_rows {
        let [mut top, bottom] = inside.rows();
        (top.cut_left(170.0), bottom, top)
    } else {
        let (title, rest) = (inside.cut_left(170.0), inside.cut_right(370.0));
        (title, inside, rest)
    };
    super::half::paint_pause_sign(
        ui,
        title.cut_left(40.0).translate(vec2(8.0, 0.0)).at_most(vec2(22.0, 26.0)),
        INK,
    );
    Text::new("Paused", 28.0).bold().colour(INK).show(ui, title);

    let start = |side| {
        let keys = match (view.active == Some(side), setup.keys) {
            (true, mode) => pause_action(mode).label(ui),
            (false, KeyMode::Any) => {
                format!("{} ends the {}", start_label(ui, setup.keys), setup.kind.move_noun())
            }
            (false, KeyMode::Sides) if side == setup.left => KeyAction::RightButton.label(ui),
            (false, KeyMode::Sides) => KeyAction::LeftButton.label(ui),
        };
        item(&format!("Start {}", setup.short_name(side)), &keys, Hint::Do(Command::Button(side.other())))
    };
    let both = setup.seats().map(start);
    let [left, right] = both.each_ref().map(|item| solid(item).width(ui));
    // Equal halves, unless one needs more.
    let room = starts.width() - GAP;
    let left = starts.cut_left(if left + right < room {
        (room / 2.0).max(left).min(room - right)
    } else {
        room * left / (left + right)
    });
    let (items, cells) = (both.into_iter().chain(others), [left, starts].into_iter().chain(rest.grid(3, 1)));
    let clicked = items.zip(cells).enumerate().filter(|(index, (item, cell))| {
        let mut ui = part(ui, index);
        solid(item).show(&mut ui, *cell)
    });
    clicked.last().map(|(_, (item, _))| item.hint)
}
