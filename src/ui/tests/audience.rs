use super::dm::with_goblins;
use super::*;

#[test]
fn no_secret_reaches_the_screen_that_faces_the_players() {
    let mut rig = Rig::dm(with_goblins());
    rig.keys("48hlnthe duke lies")
        .key(Key::Enter)
        .keys("iAmbush")
        .fill("Timer length", "3d")
        .key(Key::Enter)
        .keys("o")
        .key(Key::F10);
    let mut labels = rig.keys("th").escape().labels();
    labels.retain(|label| {
        !["Time: ", "Day ", "Night falls in", "The sun rises in"].iter().any(|start| label.starts_with(start))
    });
    labels.sort();
    assert_eq!(labels, ["6 turns left", "Daylight", "Torch", "Turn back"]);
    rig.key(Key::F10).shows(["Goblin × 20", "6 turns left"]);
}

#[test]
fn spectators_see_both_clocks_and_names_while_the_players_keys_still_work() {
    let mut rig = Rig::playing(Setup {
        names: BySide { white: "Host".into(), black: "Guest".into() },
        ..game(Kind::Chess, "5")
    });
    rig.key(Key::F10)
        .key(Key::F2)
        .play("10s")
        .shows(["Host: 4:50", "Guest is running"])
        .lacks("Pause")
        .escape()
        .shows(["Pause", "Guest is running"]);
}

#[test]
fn no_run_of_keys_gets_past_a_campaign_that_faces_the_players() {
    let mut rig = Rig::chess("5");
    rig.ctrl(Key::Tab).key(Key::Enter).key(Key::F10).ctrl(Key::Tab).ctrl(Key::Tab).key(Key::F1).ctrl(Key::Q);
    assert!(!rig.shows(["Time: 08:00:00", "Turn back"]).lacks("Close help").closing);
}

impl Rig {
    fn send_to_second_window(&mut self, events: Vec<Event>) -> &mut Self {
        let (ctx, viewport_id) = (self.harness.ctx.clone(), ViewportId::from_hash_of("other"));
        self.harness
            .state_mut()
            .raw_input_hook(&ctx, &mut RawInput { viewport_id, events, ..RawInput::default() });
        self.wait("1s")
    }
}

#[test]
fn a_key_whose_release_went_with_the_second_window_counts_again() {
    let mut rig = Rig::chess("5");
    rig.send_to_second_window(vec![key_event(Key::Space, true, Modifiers::NONE)]).shows(["White is running"]);
    rig.send(vec![Event::WindowFocused(true)]).key(Key::Space).shows(["Black is running"]);
}

#[test]
fn a_desktop_shortcut_that_leaves_the_second_window_holds_no_key_down() {
    let mut rig = Rig::chess("5");
    rig.send_to_second_window(vec![
        key_event(Key::SuperLeft, true, Modifiers::NONE),
        Event::WindowFocused(false),
    ]);
    rig.send_to_second_window(vec![Event::WindowFocused(true), key_event(Key::Space, true, Modifiers::NONE)]);
    rig.shows(["White is running"]);
}
