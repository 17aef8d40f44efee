//! The DM tab's page of the help overlay.

use egui::Ui;

use crate::dm::World;
use crate::ui::help::Section;
use crate::ui::keymap::KeyAction;

const WOUND: &str = "Click, Shift+click";

pub(super) fn sections(ui: &Ui, world: Option<&World>) -> [Section; 2] {
    let keys = |keys: &[KeyAction]| keys.iter().map(|key| key.label(ui)).collect::<Vec<_>>().join(", ");
    let letters = |letters: Vec<char>| letters.iter().map(char::to_string).collect::<Vec<_>>().join(", ");
    let steps = world.map_or("Letters".into(), |world| {
        letters(world.steps.iter().filter_map(|step| step.keys.first().copied()).collect())
    });
    let lights = world
        .map_or("L".into(), |world| letters(world.lights.iter().filter_map(|light| light.key).collect()));
    let time = [
        (&*steps, "The steps, as their buttons show. Type a number first for several"),
        (&keys(&[KeyAction::Advance, KeyAction::UntilSun]), "Advance by any length; until dawn or dusk"),
        (&keys(&[KeyAction::GoOn]), "Go on with a step that an encounter cut short"),
        (&keys(&[KeyAction::Flow]), "Let time flow, or stop it"),
        (&keys(&[KeyAction::Calendar]), "The month, to advance to a date or set a reminder"),
        (&keys(&[KeyAction::Undo]), "Undo anything"),
        (&keys(&[KeyAction::Options, KeyAction::Sound]), "Options; sound off or on"),
    ];
    let dungeon = [
        (&*keys(&[KeyAction::Shallower, KeyAction::Deeper]), "Up or down a level"),
        (&keys(&[KeyAction::Checks, KeyAction::CheckNow]), "Checks off or on; check now"),
        (&keys(&[KeyAction::Reroll, KeyAction::Dismiss]), "Reroll or dismiss the encounter"),
        (WOUND, "Wound or heal a monster, by 1 or by a number typed first"),
        (&lights, "The one-click timers. A number first gives the length in turns"),
        (&keys(&[KeyAction::Timer, KeyAction::Note]), "Add a timer; write a note"),
        (&keys(&[KeyAction::Escape]), "Clear the notices"),
    ];
    let mut sections = [Section::new("Time", time), Section::new("The dungeon", dungeon)];
    // Keys that do nothing in this campaign go unlisted.
    let (has_checks, has_calendar) =
        world.map_or((true, true), |world| (!world.check_spacings.is_empty(), world.calendar.is_some()));
    let for_checks = [
        keys(&[KeyAction::GoOn]),
        keys(&[KeyAction::Checks, KeyAction::CheckNow]),
        keys(&[KeyAction::Reroll, KeyAction::Dismiss]),
        WOUND.into(),
    ];
    for section in &mut sections {
        section.rows.retain(|(row, _)| {
            !row.is_empty()
                && (has_checks || !for_checks.contains(row))
                && (has_calendar || *row != keys(&[KeyAction::Calendar]))
        });
    }
    sections
}
