//! The Clock tab's page of the help overlay.

use crate::clock::KeyMode;
use crate::ui::help::Section;
use crate::ui::keymap::{ARBITER, ESCAPE, NEW_GAME, REMATCH, REMATCH_SWAPPED, SOUND, pause_key_label};

pub(super) fn sections(mode: KeyMode) -> [Section; 2] {
    let (switch, pause) = match mode {
        KeyMode::Any => {
            (("Any key", "Starts the game, then ends each move"), "Pauses, and resumes the same player")
        }
        KeyMode::Sides => (
            ("Left or right keys", "Each half of the keyboard ends the move of the player on that side"),
            "Starts, pauses and resumes",
        ),
    };
    let playing = [
        switch,
        ("Left or right Shift", "Ends the move of the player on that side"),
        ("Click or touch", "Ends the move of the player on that half"),
        (pause_key_label(mode), pause),
        (&ESCAPE.label(), "Stops the clocks and shows the result. Again quits and prints it"),
        (&SOUND.label(), "Turns the sound off or on"),
    ];
    let stopped = [
        (&*ARBITER.label(), "The arbiter's panel: times, counters, going back, illegal moves"),
        (&REMATCH.label(), "Rematch, from the result"),
        (&REMATCH_SWAPPED.label(), "Rematch with the colours swapped"),
        (&NEW_GAME.label(), "Sets up a new game"),
        ("Tab, Space", "Move between controls, and work one"),
        ("Enter", "Starts, applies or goes back to the game"),
    ];
    [Section::new("While playing", playing), Section::new("With the clocks stopped", stopped)]
}
