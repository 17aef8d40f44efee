//! The two questions that can stand over a paused game: after a restart, and after the machine has slept.

use egui::{Rect, Ui, vec2};

use crate::session::{GameSession, Question};
use crate::time::{Moment, Span, counted};
use crate::ui::keymap::{KeyAction, pause_action};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{ALARM, AMBER, DIM, RESTING, STRONG};
use crate::ui::kit::{Button, Text, digits, overlay, part};

/// Returns whether the answer is yes, once there is one.
pub(super) fn ui(
    ui: &mut Ui,
    area: Rect,
    question: Question,
    open: &GameSession,
    now: Moment,
) -> Option<bool> {
    let (setup, game) = (open.setup(), open.at(now));
    let mover = setup.short_name(game.active().unwrap_or(setup.terms.first));
    let (title, words, answers) = match question {
        Question::Resume => (
            "An unfinished game".into(),
            format!(
                "{}, begun on {}.\nIt will wait paused, and {} restarts {mover}'s clock.",
                setup.controls_in_brief(),
                open.began().strftime("%-d %B at %R"),
                pause_action(setup.keys).label(ui)
            ),
            [("Set up a new game".into(), KeyAction::New), ("Resume it".into(), KeyAction::Confirm)],
        ),
        // Not Enter or Space, which are what people press to wake a machine.
        Question::Charge(gap) => (
            format!("The computer slept for {}", gap.round(Span::SECOND).digits()),
            format!("The clocks stopped as it fell asleep. Should {mover} be charged for that time?"),
            [
                ("No, leave the clocks".into(), KeyAction::No),
                (format!("Yes, charge {mover}"), KeyAction::Yes),
            ],
        ),
    };
    let mut inside = overlay(ui, area, vec2(860.0, 480.0));
    Text::new(&title, 34.0).bold().centred().tell(ui, inside.cut_top(44.0), "question");
    Text::new(&words, 20.0).colour(RESTING).centred().wrap().show(ui, inside.cut_top(52.0));
    let buttons = inside.cut_bottom(62.0).columns::<2>();
    let view = game.view(open.style());
    for (side, mut cell) in setup.seats().into_iter().zip(inside.shrink2(vec2(0.0, 10.0)).columns::<2>()) {
        let (reading, on_move) = (game.reading(side), game.active() == Some(side));
        let moves = counted(reading.moves, setup.kind.move_noun());
        let state = if reading.out && setup.terms.penalty().is_none() {
            "  ·  out of time"
        } else if on_move {
            "  ·  on move"
        } else {
            ""
        };
        Text::new(setup.name(side), 25.0).bold().centred().show(ui, cell.cut_top(32.0));
        Text::new(&format!("{moves}{state}"), 19.0)
            .colour(if on_move { AMBER } else { DIM })
            .centred()
            .show(ui, cell.cut_bottom(26.0));
        let colour = if reading.out { ALARM } else { STRONG };
        digits::show(
            ui,
            cell.shrink2(vec2(30.0, 8.0)),
            setup.name(side),
            &view.sides[side].large_digits(),
            colour,
        );
    }
    let mut answer = (question == Question::Resume && KeyAction::Escape.take(ui)).then_some(false);
    for (((label, action), cell), is_yes) in answers.into_iter().zip(buttons).zip([false, true]) {
        let button = Button::new(&label).shortcut(ui, action).size(21.0);
        let button = if action == KeyAction::Confirm { button.primary() } else { button };
        answer = answer.or(button.show(&mut part(ui, "answers"), cell).then_some(is_yes));
    }
    answer
}
