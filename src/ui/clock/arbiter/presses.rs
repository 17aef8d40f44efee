//! The game's list of presses and corrections, latest first.

use egui::{Rect, Ui};

use crate::clock::{Command, Correction, Setup};
use crate::session::GameSession;
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::DIM;
use crate::ui::kit::{Button, Text, panel, scrolled_rows};

/// Returns how many steps to take back, if the arbiter chose anew.
pub(super) fn ui(ui: &mut Ui, rect: Rect, open: &GameSession, back: usize) -> Option<usize> {
    let (setup, steps) = (open.setup(), open.keeper().steps());
    let mut inside = panel(ui, rect);
    Text::new("Go back to just before", 21.0).bold().show(ui, inside.cut_top(28.0));
    let one_more = Button::new("One step further back")
        .shortcut(ui, KeyAction::Undo)
        .size(17.0)
        .enabled(back < steps.len());
    let mut chosen = one_more.show(ui, inside.cut_top(42.0)).then_some(back + 1);
    if steps.is_empty() {
        Text::new("No presses yet", 18.0).colour(DIM).show(ui, inside.cut_top(30.0));
    }
    let reveal = chosen.map(|back| back - 1);
    scrolled_rows(ui, inside, "presses", (steps.len(), 58.0), reveal, |ui, index, row| {
        let step = &steps[steps.len() - 1 - index];
        let view = step.before.view(open.style());
        let label = match (&step.command, step.before.active()) {
            (Command::Correct(list), _) => {
                list.iter().map(|&one| in_words(setup, one)).collect::<Vec<_>>().join(", ")
            }
            (Command::Charge(gap), Some(side)) => {
                format!("{} charged {}", setup.short_name(side), gap.digits())
            }
            (_, None) => "Start".into(),
            (_, Some(side)) => {
                format!("{}. {}", view.sides[side].moves.saturating_add(1), setup.short_name(side))
            }
        };
        let times = setup.seats().map(|side| view.sides[side].large_digits()).join("  –  ");
        let name = format!("Go back to before {label}");
        let button = Button::new(&label).named(&name).note(&times).size(17.0).selected(back == index + 1);
        if button.unfocusable().show(ui, row.with_max_y(row.bottom() - 5.0)) {
            chosen = Some(if back == index + 1 { 0 } else { index + 1 });
        }
    });
    chosen
}

fn in_words(setup: &Setup, correction: Correction) -> String {
    match correction {
        // The panel adds time for nothing else, and the arbiter must see whether an offence is the second.
        Correction::AddTime(side, _) => {
            format!("Illegal move by {}", setup.short_name(side.other()))
        }
        Correction::SetTime(side, time) => {
            format!("{} set to {}", setup.short_name(side), super::write_time(time))
        }
        Correction::SetMoves(side, moves) => format!("{} at {moves}", setup.short_name(side)),
        Correction::OnMove(side) => format!("{} on move", setup.short_name(side)),
    }
}
