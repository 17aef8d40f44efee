//! The DM tab's page of the help overlay.

use crate::dm::World;
use crate::ui::help::Section;
use crate::ui::keymap::DmKey;

pub(super) fn sections(world: Option<&World>) -> [Section; 2] {
    let keys = |keys: &[DmKey]| keys.iter().map(|key| key.label()).collect::<Vec<_>>().join(", ");
    let letters = |letters: Vec<char>| letters.iter().map(char::to_string).collect::<Vec<_>>().join(", ");
    let steps = world.map_or("Letters".into(), |world| {
        letters(world.steps.iter().filter_map(|step| step.keys.first().copied()).collect())
    });
    let lights = world
        .map_or("L".into(), |world| letters(world.lights.iter().filter_map(|light| light.key).collect()));
    let time = [
        (&*steps, "The steps, as their buttons show. Type a number first for several"),
        (&keys(&[DmKey::Advance, DmKey::UntilSun]), "Advance by any length; until dawn or dusk"),
        (&keys(&[DmKey::GoOn]), "Go on with a step that an encounter cut short"),
        (&keys(&[DmKey::Flow]), "Let time flow, or stop it"),
        (&keys(&[DmKey::Calendar]), "The month, to advance to a date or set a reminder"),
        (&keys(&[DmKey::Undo]), "Undo anything"),
        (&keys(&[DmKey::Options, DmKey::Sound]), "Options; sound off or on"),
    ];
    let dungeon = [
        (&*keys(&[DmKey::Shallower, DmKey::Deeper]), "Up or down a level"),
        (&keys(&[DmKey::Checks, DmKey::CheckNow]), "Checks off or on; check now"),
        (&keys(&[DmKey::Reroll, DmKey::Dismiss]), "Reroll or dismiss the encounter"),
        ("Click, right-click", "Wound or heal a monster, by 1 or by a number typed first"),
        (&lights, "The one-click timers. A number first gives the length in turns"),
        (&keys(&[DmKey::Timer, DmKey::Note]), "Add a timer; write a note"),
        (&keys(&[DmKey::Clear]), "Clear the notices"),
    ];
    [Section::new("Time", time), Section::new("The dungeon", dungeon)]
}
