use super::layout::SIZES;
use super::*;
use crate::store::settings::Sheet;
use crate::ui::keymap::KeyAction;
use crate::ui::kit::theme::{BACKGROUND, Theme};
use crate::ui::settings::Settings;

fn with_file(text: &str) -> Rig {
    let folder = Folder::new();
    folder.write("settings.ron", text);
    Rig::open_in(folder, Opening::AsLeft, SIZES[0], false)
}

fn read(text: &str) -> (Settings, Vec<String>) {
    Settings::read(Sheet::new(text.into()))
}

#[test]
fn the_first_file_holds_the_defaults() {
    assert_eq!(read(include_str!("../../../assets/settings.ron")), (read("()").0, Vec::new()));
}

#[test]
fn settings_in_format_1_open_whole() {
    let (settings, mistakes) = read(include_str!("../../../tests/fixtures/format-1/settings.ron"));
    assert_eq!(
        (mistakes, settings.theme, settings.volume.get(), settings.tenths_below.get()),
        (Vec::new(), Theme::Light, 90, 10)
    );
    assert_eq!(settings.keys.get(KeyAction::Pause).to_string(), "Backspace");
    assert_eq!(Vec::from_iter(settings.silenced), [crate::sound::Occasion::Switch]);
    assert_eq!(
        (&*settings.presets[0].name, settings.presets[0].setup.controls_in_brief()),
        ("Club", "4 min + 2 s".into())
    );
    assert_eq!(settings.last_setup.unwrap().controls_in_brief(), "4 min + 2 s");
}

#[test]
fn a_mistake_is_reported_with_its_line_and_spoils_only_its_own_setting() {
    for (line, words) in [
        ("volume: 101", "line 3, volume: it goes from 0 to 100"),
        ("volume: \"loud\"", "line 3, volume: "),
        ("silenced: [flag]", "line 3, silenced: \"flag\" is not one of Switch, Pause"),
        ("volumn: 5", "line 3: \"volumn\" is not one of version, volume, "),
        ("theme: Dark", "line 3: \"theme\" is given twice"),
        ("keys: {\nQuit: \"Ctrl+Nope\"}", "line 4, keys: \"Ctrl+Nope\" is not a key"),
        ("keys: {Rematch: \"R\"}", "Rematch cannot be R: this ends a game"),
        ("keys: {Help: \"F2\"}", "that is the key for \"Arbiter's panel\""),
        (
            "presets: [(name: \"x\", setup: (\n\ncontrol: \"180+2\"))]",
            "line 5, presets: \"180\" can be read two ways",
        ),
    ] {
        let (settings, mistakes) = read(&format!("(\ntheme: Light, // mine\n{line},\n)"));
        assert_eq!(settings, Settings { theme: Theme::Light, ..read("()").0 });
        assert!(mistakes.len() == 1 && mistakes[0].contains(words), "{mistakes:?}");
    }
}

#[test]
fn a_file_with_a_mistake_or_from_a_newer_release_is_left_alone_and_the_clock_starts() {
    for (text, words) in [
        ("(\n\nvolume: 5\ntheme: Light)", "line 4"),
        ("(version: 2, theme: Neon)", "format 2, from a newer"),
        ("(volume: -1)", "line 1"),
    ] {
        let mut rig = with_file(text);
        assert!(
            rig.labels().iter().any(|label| label.contains("settings.ron") && label.contains(words)),
            "{:?}",
            rig.labels()
        );
        rig.is_tidy().types("5").key(Key::Enter).play("").shows(["White is running"]);
        assert_eq!(rig.quit_into(Opening::AsLeft).folder.text("settings.ron"), text);
    }
}

#[test]
fn saving_changes_only_what_changed_and_keeps_comments_and_later_edits() {
    let mut rig = with_file("(theme: Dark)");
    rig.folder.write(
        "settings.ron",
        "// Mine.\n(\n    theme: /* a */ Dark, // easy on the eyes\n    volume: 7 // quiet\n)\n",
    );
    rig.ctrl(Key::Comma).click("Theme: Light").fill("Tenths below", "5");
    assert_eq!(BACKGROUND.of(&rig.harness.ctx), BACKGROUND.in_theme(Theme::Light));
    let text = "// Mine.\n(\n    theme: /* a */ Light, // easy on the eyes\n    volume: 7,\n    tenths_below: 5 // quiet\n)\n";
    assert_eq!(rig.quit_into(Opening::AsLeft).folder.text("settings.ron"), text);
}

#[test]
fn volume_silenced_sounds_and_tenths_reach_a_game_in_play() {
    let mut rig = Rig::chess("40s");
    rig.play("").ctrl(Key::Comma).fill("Volume", "30").fill("Tenths below", "60").click("Switch").escape();
    rig.shows(["White: 39.4"]).key(Key::Space);
    let plan = (rig.plans)().pop().unwrap();
    assert_eq!((plan.volume, plan.sounds.iter().map(|sound| sound.what).collect()), (30, vec![Sound::Bleep]));
}

#[test]
fn a_key_is_bound_by_pressing_it_and_shown_on_its_button_after_a_restart() {
    let mut rig = Rig::setup();
    rig.ctrl(Key::Comma).click("Key for: Pause, when any key switches").key(Key::F1);
    rig.shows(["Not F1: that is the key for \"Help\""]).key(Key::Backspace);
    rig.click("Key for: Help")
        .key(Key::H)
        .shows(["Not H: a slap could hit that: use a function key, or Ctrl and a key"]);
    rig.key(Key::ControlLeft).ctrl(Key::H).click("Key for: Arbiter's panel").key(Key::Escape).shows(["F2"]);
    let mut rig = rig.quit_into(Opening::Game(game(Kind::Chess, "5")));
    rig.play("").key(Key::P).shows(["Black is running"]).wait("1s").key(Key::Backspace).shows(["Paused"]);
    rig.key(Key::F1).lacks("Close help").ctrl(Key::H).shows(["Close help", "Backspace"]);
}

#[test]
fn the_last_setup_and_own_presets_come_back() {
    let mut rig = Rig::setup();
    rig.types("4+2").click("Tick indicator").fill("White's name", "Red").click("Game: Mine");
    rig.fill("Preset name", "Club").key(Key::Enter).shows(["Club"]).fill("Time control", "7").key(Key::Enter);
    let mut rig = rig.quit_into(Opening::AsLeft);
    rig.shows(["White: 7:00", "Red"])
        .click("Game: Mine")
        .is_tidy()
        .click("Club")
        .shows(["White: 4:02", "Red"]);
    rig.click("Remove preset");
    assert!(rig.quit_into(Opening::AsLeft).folder.text("settings.ron").contains("presets: [],"));
}

#[test]
fn the_settings_screen_is_tidy_at_every_size() {
    for size in SIZES {
        Rig::open(Opening::AsLeft, size, false).ctrl(Key::Comma).is_tidy();
    }
}

#[test]
fn mangled_settings_give_mistakes_and_no_panic() {
    crate::random::mangle(&[include_str!("../../../tests/fixtures/format-1/settings.ron")], |text| {
        read(text).1.is_empty()
    });
}

#[test]
fn presets_and_keys_that_reached_the_file_meanwhile_are_kept() {
    let mut rig = with_file("(presets: [(name: \"Old\", setup: (control: \"?\"))])");
    rig.folder.write("settings.ron", "(presets: [(name: \"Old\", setup: ())], keys: {Help: \"F4\"})");
    rig.click("Game: Mine").fill("Preset name", "New").key(Key::Enter);
    rig.ctrl(Key::Comma).click("Key for: Left player's button").key(Key::A);
    let (file, _) = read(&rig.quit_into(Opening::AsLeft).folder.text("settings.ron"));
    assert_eq!(file.presets.iter().map(|preset| &*preset.name).collect::<Vec<_>>(), ["Old", "New"]);
    assert_eq!(
        [KeyAction::Help, KeyAction::LeftButton].map(|action| file.keys.get(action).to_string()),
        ["F4", "A"]
    );
}

#[test]
fn the_setup_screen_has_the_keyboard_again_on_coming_back() {
    Rig::setup()
        .ctrl(Key::Comma)
        .escape()
        .types("7")
        .shows(["White: 7:00"])
        .key(Key::F1)
        .escape()
        .types("8")
        .shows(["White: 8:00"]);
}
