//! The Clock tab's page of the help overlay.

use egui::Ui;

use crate::clock::KeyMode;
use crate::ui::help::Section;
use crate::ui::keymap::{Action, pause_action};

pub(super) fn sections(ui: &Ui, mode: KeyMode) -> [Section; 2] {
    let (switch, pause) = match mode {
        KeyMode::Any => {
            (("Any key", "Starts the game, then ends each move"), "Pauses, and resumes the same player")
        }
        KeyMode::Sides => (
            ("Left or right keys", "Each half of the keyboard ends the move of the player on that side"),
            "Starts, pauses and resumes",
        ),
    };
    let buttons = [Action::LeftButton, Action::RightButton].map(|action| action.label(ui)).join(", ");
    let playing = [
        switch,
        (&buttons, "End the move of the player on that side"),
        ("Click or touch", "Ends the move of the player on that half"),
        (&pause_action(mode).label(ui), pause),
        (&Action::Escape.label(ui), "Stops the clocks and shows the result. Again quits and prints it"),
        (&Action::Sound.label(ui), "Turns the sound off or on"),
    ];
    let results =
        [Action::LeftWon, Action::Drawn, Action::RightWon].map(|action| action.label(ui)).join(", ");
    let stopped = [
        (&*Action::Arbiter.label(ui), "The arbiter's panel: times, counters, going back, illegal moves"),
        (&results, "Left won, a draw, right won"),
        (&Action::Rematch.label(ui), "Rematch, from the result"),
        (&Action::RematchSwapped.label(ui), "Rematch with the colours swapped"),
        (&Action::New.label(ui), "Sets up a new game"),
        (&Action::Games.label(ui), "Saved games: charts, resuming and export"),
        ("Tab, Space", "Move between controls, and work one"),
        ("Enter", "Starts, applies or goes back to the game"),
    ];
    [Section::new("While playing", playing), Section::new("With the clocks stopped", stopped)]
}
