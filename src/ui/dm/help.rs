//! The DM tab's page of the help dialog. Keys that do nothing in the open campaign go unlisted.

use egui::Ui;

use crate::dm::World;
use crate::settings::KeyAction;
use crate::ui::help::Section;

pub(super) fn sections(ui: &Ui, world: Option<&World>) -> [Section; 2] {
    [time_section(ui, world), dungeon_section(ui, world)]
}

fn time_section(ui: &Ui, world: Option<&World>) -> Section {
    let steps = match world {
        Some(world) => letters(world.steps.iter().filter_map(|step| step.keys.first().copied())),
        None => "Letters".into(),
    };
    let mut rows = vec![
        (steps, "The steps, as their buttons show. Type a number first for several"),
        (keys(ui, &[KeyAction::Advance, KeyAction::UntilSun]), "Advance by any length; until dawn or dusk"),
    ];
    if has_checks(world) {
        rows.push((keys(ui, &[KeyAction::GoOn]), "Go on with a step that an encounter cut short"));
    }
    rows.push((keys(ui, &[KeyAction::Flow]), "Let time flow, or stop it"));
    if world.is_none_or(|world| world.calendar.is_some()) {
        rows.push((keys(ui, &[KeyAction::Calendar]), "The month, to advance to a date or set a reminder"));
    }
    rows.push((keys(ui, &[KeyAction::Undo]), "Undo anything"));
    rows.push((keys(ui, &[KeyAction::Options, KeyAction::Sound]), "Options; sound off or on"));
    section("Time", rows)
}

fn dungeon_section(ui: &Ui, world: Option<&World>) -> Section {
    let lights = match world {
        Some(world) => letters(world.lights.iter().filter_map(|light| light.key)),
        None => "L".into(),
    };
    let mut rows = vec![(keys(ui, &[KeyAction::Shallower, KeyAction::Deeper]), "Up or down a level")];
    if has_checks(world) {
        rows.extend([
            (keys(ui, &[KeyAction::Checks, KeyAction::CheckNow]), "Checks off or on; check now"),
            (keys(ui, &[KeyAction::Reroll, KeyAction::Dismiss]), "Reroll or dismiss the encounter"),
            ("Click, Shift+click".into(), "Wound or heal a monster, by 1 or by a number typed first"),
        ]);
    }
    rows.extend([
        (lights, "The one-click timers. A number first gives the length in turns"),
        (keys(ui, &[KeyAction::Timer, KeyAction::Note]), "Add a timer; write a note"),
        (keys(ui, &[KeyAction::Escape]), "Clear the notices"),
    ]);
    section("The dungeon", rows)
}

/// A section of the rows that have a key.
fn section(title: &'static str, mut rows: Vec<(String, &str)>) -> Section {
    rows.retain(|(keys, _)| !keys.is_empty());
    Section { title, rows: rows.into_iter().map(|(keys, meaning)| (keys, meaning.into())).collect() }
}

fn has_checks(world: Option<&World>) -> bool {
    world.is_none_or(|world| !world.check_spacings.is_empty())
}

fn keys(ui: &Ui, actions: &[KeyAction]) -> String {
    actions.iter().map(|action| action.label(ui)).collect::<Vec<_>>().join(", ")
}

fn letters(letters: impl Iterator<Item = char>) -> String {
    letters.map(String::from).collect::<Vec<_>>().join(", ")
}
