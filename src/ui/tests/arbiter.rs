use super::*;

fn at_panel(control: &str, moves: &str) -> Rig {
    let mut rig = Rig::chess(control);
    rig.play(moves).key(Key::P).key(Key::F2);
    rig
}

#[test]
fn a_typed_time_is_previewed_and_applied_with_enter() {
    let mut rig = at_panel("5", "10s");
    rig.types("4:30")
        .shows(["White: 4:30", "4 min 30 s, was 4:50"])
        .key(Key::Enter)
        .shows(["Applied. The clocks are still stopped."]);
    rig.escape().shows(["Paused", "White: 4:30"]);
}

#[test]
fn esc_drops_a_preview() {
    at_panel("5", "10s").types("1:00").escape().shows(["Paused", "White: 4:50"]);
}

#[test]
fn the_mouse_alone_nudges_a_time_and_a_counter() {
    let mut rig = at_panel("5", "10s");
    rig.click("White +1m")
        .click("White −10s")
        .click("Black's moves up 10")
        .click("Black's moves down")
        .click("Apply")
        .click("Close");
    rig.shows(["White: 5:40", "9 moves"]);
}

#[test]
fn a_counters_preview_includes_the_stages_time() {
    at_panel("40/90, 30", "1m")
        .key(Key::Tab)
        .types("4")
        .types("0")
        .shows(["White: 1:59:00", "1 h 59 min, was 1:29:00  ·  now in stage 2"]);
}

#[test]
fn keys_that_arrive_in_one_frame_reach_the_fields_that_they_were_meant_for() {
    let tap = |key| [key_event(key, true, Modifiers::NONE), key_event(key, false, Modifiers::NONE)];
    let text = |text: &str| [Event::Text(text.into())];
    let mut rig = Rig::chess("5");
    rig.play("10s")
        .key(Key::P)
        .send([&tap(Key::F2)[..], &text("4:30"), &tap(Key::Tab), &text("7"), &tap(Key::Enter)].concat());
    rig.escape().shows(["White: 4:30", "7 moves"]);
}

#[test]
fn a_correction_that_cannot_apply_says_why_and_changes_nothing() {
    let mut rig = at_panel("5", "10s");
    rig.types("0:00").key(Key::Enter).shows(["That would put White out of time. Set a time above zero."]);
    rig.types("45").key(Key::Enter).shows(["\"45\" needs a unit: write 45m for minutes or 45s for seconds."]);
    rig.escape().shows(["White: 4:50"]);
}

#[test]
fn the_game_can_go_back_to_any_press() {
    let mut rig = at_panel("5", "10s 20s 30s 40s");
    rig.ctrl(Key::Z).shows(["Black: 4:00"]).click("Go back to before 1. Black").click("Apply").escape();
    rig.shows(["White: 4:50", "Black: 4:40", "Black is on move", "1 move", "0 moves"]);
}

#[test]
fn an_illegal_move_takes_the_press_back_and_pays_the_opponent_by_class() {
    at_panel("3+2", "5s")
        .key(Key::F5)
        .key(Key::F7)
        .shows(["White is running", "White: 2:57", "Black: 4:02"])
        .lacks("1 move")
        .wait("1s")
        .key(Key::P)
        .key(Key::F2)
        .shows(["Go back to before Illegal move by White"]);
    at_panel("90+30", "5s")
        .click("Illegal move by White")
        .shows(["Black: 1:32:30"])
        .click("The opponent gets: 1 min")
        .shows(["Black: 1:31:30"]);
    at_panel("3+2", "5s")
        .key(Key::F6)
        .shows(["Preview. No press is taken back, and White gets 1 min.", "White: 3:59"]);
}

#[test]
fn either_side_can_be_resumed_without_counting_a_move() {
    at_panel("5+3", "10s").click("Resume White").shows([
        "White is running",
        "1 move",
        "0 moves",
        "Black: 5:03",
    ]);
}

#[test]
fn time_given_after_a_flag_lets_the_game_go_on() {
    let mut rig = Rig::chess("10s");
    rig.play("")
        .wait("1m")
        .key(Key::F2)
        .key(Key::F7)
        .shows(["Arbiter"])
        .types("2m")
        .key(Key::F7)
        .shows(["White is running", "White: 2:00"]);
}

#[test]
fn an_illegal_move_keeps_corrections_both_applied_and_pending() {
    let mut rig = at_panel("5", "1s 1s");
    rig.types("2:00").key(Key::Enter).key(Key::F6).shows(["White: 3:00"]).fill("Black's time", "1:00");
    rig.click("The opponent gets: 2 min")
        .shows(["White: 4:00", "Black: 1:00"])
        .key(Key::F6)
        .shows(["White: 2:00"]);
}

#[test]
fn a_typed_time_stands_whatever_the_counter_then_does() {
    at_panel("40/90, 30", "1m")
        .types("15:00")
        .key(Key::Tab)
        .types("45")
        .key(Key::Enter)
        .escape()
        .shows(["White: 15:00", "Stage 2 of 2"]);
}

#[test]
fn the_pause_key_resumes_once_a_correction_is_applied() {
    let mut rig = Rig::chess("5");
    rig.play("")
        .key(Key::P)
        .key(Key::F2)
        .types("4:30")
        .key(Key::Enter)
        .keys("p")
        .shows(["White is running", "White: 4:30"]);
}
