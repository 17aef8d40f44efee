//! Presses that the window sees late, with the system's times for them.

use winit::keyboard::KeyCode;

use super::*;
use crate::clock::KeyMode;
use crate::platform::PressSource;

impl Rig {
    /// Time passes with no frame, and then the system notes a press.
    fn unseen(&mut self, after: &str, what: PressSource) -> &mut Self {
        self.presses.0.lock().unwrap().push(SystemPress { at: self.folder.time.pass(after), what });
        self
    }

    /// A slow frame ends, and brings these keys.
    fn frame(&mut self, after: &str, keys: &[Key]) -> &mut Self {
        self.folder.time.pass(after);
        self.send(
            keys.iter()
                .flat_map(|&key| [true, false].map(|down| key_event(key, down, Modifiers::NONE)))
                .collect(),
        )
    }
}

const A: PressSource = PressSource::Key(KeyCode::KeyA);

fn running(keys: KeyMode) -> Rig {
    let mut rig = Rig::playing(Setup { keys, ..game(Kind::Chess, "10s") });
    rig.key(Key::Space);
    rig
}

#[test]
fn presses_within_one_slow_frame_keep_their_order_and_their_own_times() {
    let mut rig = running(KeyMode::Any);
    rig.unseen("1s", A)
        .unseen("0.3s", PressSource::Key(KeyCode::Numpad1))
        .unseen("0.2s", A)
        .frame("0.4s", &[Key::A, Key::Num6, Key::A]);
    rig.shows(["White: 8.8", "Black: 9.3", "Black is running"]);
    assert_eq!(rig.presses.unseen(), []);
}

#[test]
fn presses_keep_their_times_through_a_long_frame_that_began_before_them() {
    let mut rig = running(KeyMode::Any);
    rig.unseen("1s", A).unseen("0.3s", A).unseen("0.2s", A).frame("3s", &[]).frame("0.1s", &[Key::A; 3]);
    rig.shows(["White: 8.8", "Black: 6.6", "Black is running"]);
}

#[test]
fn a_press_before_zero_lifts_a_flag_that_a_long_frame_has_already_shown() {
    let mut rig = running(KeyMode::Sides);
    rig.unseen("9.5s", A).frame("3s", &[]).shows(["White has fallen"]);
    rig.frame("0.1s", &[Key::A]).shows(["White: 0.5", "Black: 6.9", "Black is running"]);
}

#[test]
fn two_keys_of_one_millisecond_are_one_press_though_a_slow_frame_splits_them() {
    let mut rig = running(KeyMode::Any);
    rig.unseen("1s", A).unseen("0s", PressSource::Key(KeyCode::KeyS));
    rig.frame("0s", &[Key::A]).frame("0.3s", &[Key::S]).shows(["Black is running"]);
    assert_eq!(rig.presses.unseen(), []);
}

#[test]
fn a_slap_is_one_press_though_a_slow_frame_splits_it() {
    let mut rig = running(KeyMode::Any);
    rig.unseen("1s", A)
        .frame("0s", &[Key::A])
        .unseen("0.02s", PressSource::Key(KeyCode::KeyS))
        .frame("0.3s", &[Key::S]);
    rig.shows(["Black is running"]);
}

#[test]
fn a_press_made_before_zero_is_in_time_and_calls_off_the_flag_sound() {
    let mut rig = running(KeyMode::Sides);
    let zero = rig.folder.time.now() + crate::time::Span::secs(10);
    rig.unseen("9.999s", A).frame("0.3s", &[Key::A]).shows(["White: 0.1", "Black is running"]);
    assert!((rig.plans)().pop().unwrap().from < zero);
    running(KeyMode::Sides).unseen("10s", A).frame("0.3s", &[Key::A]).shows(["White has fallen"]);
}

#[test]
fn a_press_that_the_window_never_got_does_nothing_dates_nothing_and_is_not_kept() {
    let mut rig = running(KeyMode::Any);
    rig.unseen("1s", A).unseen("1s", A).frame("0.5s", &[Key::A]).shows(["White: 8.0"]);
    rig.unseen("1s", A).wait("0.1s").wait("1s").shows(["Black is running"]);
    assert_eq!(rig.presses.unseen(), []);
}

#[test]
fn a_click_is_dated_too() {
    let mut rig = running(KeyMode::Any);
    rig.unseen("2s", PressSource::Click).folder.time.pass("0.5s");
    rig.click_at(Pos2::new(200.0, 400.0)).shows(["White: 8.0", "Black: 9.5"]);
}

#[test]
fn the_sound_device_is_held_only_while_a_press_or_a_timer_may_need_it() {
    let is_live = |rig: &mut Rig| (rig.plans)().pop().unwrap().live;
    let mut rig = running(KeyMode::Any);
    assert_eq!([is_live(&mut rig), is_live(rig.wait("11s"))], [true, false]);
    assert!(!is_live(running(KeyMode::Any).escape()));
    let mut rig = super::dm::safe();
    assert_eq!([is_live(&mut rig), is_live(rig.keys("f"))], [false, true]);
}

#[test]
fn a_click_that_eframe_hands_back_after_a_skipped_frame_counts_once() {
    let mut rig = running(KeyMode::Any);
    let (pos, button, modifiers) = (Pos2::new(200.0, 400.0), PointerButton::Primary, Modifiers::NONE);
    let mut input = RawInput::default();
    for event in
        [Event::PointerButton { pos, button, pressed: true, modifiers }, key_event(Key::A, true, modifiers)]
    {
        rig.folder.time.pass("1s");
        input.events.push(event);
        let ctx = rig.harness.ctx.clone();
        rig.harness.state_mut().raw_input_hook(&ctx, &mut input);
    }
    assert!(matches!(input.events[..], [Event::PointerButton { .. }]));
    rig.send(input.events).shows(["White is running", "White: 9.0", "Black: 9.0"]);
}

#[test]
fn what_was_typed_into_another_program_dates_nothing_and_is_not_kept() {
    let mut rig = running(KeyMode::Any);
    rig.unseen("1s", A).unseen("0.2s", A).unseen("0.1s", PressSource::Key(KeyCode::KeyS));
    rig.dater.set_focused(false);
    rig.frame("0.1s", &[Key::A]).shows(["White: 9.0", "Black is running"]);
    assert_eq!(rig.presses.unseen(), []);
}

impl Rig {
    /// The system's queue is read, and brings these keys with no times, each alone or not.
    fn reading(&mut self, after: &str, keys: &[(KeyCode, bool)]) -> &mut Self {
        let (now, mut deliveries) = (self.folder.time.pass(after), self.dater.deliveries.borrow_mut());
        deliveries.begin_reading(now);
        keys.iter().for_each(|&(code, is_alone)| deliveries.note(PressSource::Key(code), is_alone, now));
        deliveries.is_partial = false;
        drop(deliveries);
        self
    }
}

#[test]
fn with_no_times_from_the_system_a_long_frame_loses_no_move_and_splits_no_slap() {
    let (a, l) = (KeyCode::KeyA, KeyCode::KeyL);
    let mut rig = running(KeyMode::Any);
    rig.reading("3s", &[(a, true), (l, true), (a, true)]).frame("0.2s", &[Key::A, Key::L, Key::A]);
    rig.shows(["White: 6.9", "Black: 9.9", "Black is running"]);
    rig.reading("1s", &[(a, true), (l, false)]).frame("0s", &[Key::A, Key::L]).shows(["White is running"]);
    // A key that bounces within a short frame.
    rig.reading("1s", &[]).reading("0.02s", &[(l, true), (l, true)]).frame("0s", &[Key::L, Key::L]);
    rig.shows(["Black is running"]);
}

#[test]
fn presses_that_wait_for_a_hidden_windows_frame_are_dated_by_when_each_came() {
    let (a, l) = ([(KeyCode::KeyA, true)], [(KeyCode::KeyL, true)]);
    let mut rig = running(KeyMode::Any);
    rig.reading("1s", &a).reading("0.06s", &l).reading("0.14s", &a).frame("0.1s", &[Key::A, Key::L, Key::A]);
    rig.shows(["White: 8.9", "Black: 9.8", "White is running"]);
}

#[test]
fn a_flood_of_keys_behind_a_long_frame_holds_up_play_for_a_second_at_most() {
    let mut rig = running(KeyMode::Any);
    rig.reading("3s", &[(KeyCode::KeyA, true); 40]).frame("0s", &[Key::A; 40]).shows(["Black is running"]);
    rig.reading("1.1s", &[(KeyCode::KeyL, true)]).frame("0s", &[Key::L]).shows(["White is running"]);
}

#[test]
fn a_frame_in_the_middle_of_the_queue_gives_no_press_the_time_of_a_later_one() {
    let mut rig = running(KeyMode::Any);
    rig.unseen("1s", A).unseen("0.3s", A).unseen("0.2s", PressSource::Key(KeyCode::KeyL));
    rig.dater.deliveries.borrow_mut().note(A, true, rig.folder.time.pass("0.4s"));
    rig.frame("0s", &[Key::A]).reading("0s", &[(KeyCode::KeyA, true), (KeyCode::KeyL, true)]);
    rig.frame("0s", &[Key::A, Key::L]).shows(["White: 8.8", "Black: 9.3", "Black is running"]);
}

#[test]
fn keys_are_set_apart_too_when_the_hold_up_comes_in_the_middle_of_the_queue() {
    let mut rig = running(KeyMode::Any);
    let now = rig.reading("1s", &[]).reading("0.02s", &[]).folder.time.pass("1s");
    [A, A].into_iter().for_each(|key| rig.dater.deliveries.borrow_mut().note(key, true, now));
    rig.reading("0.1s", &[]).frame("0s", &[Key::A; 2]).shows(["Black: 9.9", "White is running"]);
}
