//! What becomes of a game when the window sees presses late. The rules of dating are tested in `ui/input`.

use winit::keyboard::KeyCode;

use super::*;
use crate::clock::KeyMode;
use crate::platform::{PressSource, PressTimes};
use crate::ui::input::SystemEvent;

impl Rig {
    /// Time passes with no frame, and then the system notes a press.
    fn unseen(&mut self, after: &str, what: PressSource) -> &mut Self {
        self.presses.add(self.folder.time.pass(after), what);
        self
    }

    /// A slow frame ends, and brings these keys.
    fn frame(&mut self, after: &str, keys: &[Key]) -> &mut Self {
        self.folder.time.pass(after);
        let tap = |&key| [key_event(key, true, Modifiers::NONE), key_event(key, false, Modifiers::NONE)];
        self.send(keys.iter().flat_map(tap).collect())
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
    assert_eq!(rig.presses.pending(), []);
}

#[test]
fn a_press_before_zero_lifts_a_flag_that_a_long_frame_has_already_shown() {
    let mut rig = running(KeyMode::Sides);
    rig.unseen("9.5s", A).frame("3s", &[]).shows(["White has fallen"]);
    rig.frame("0.1s", &[Key::A]).shows(["White: 0.5", "Black: 6.9", "Black is running"]);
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
fn with_no_times_from_the_system_the_keys_behind_a_long_frame_are_not_one_slap() {
    let mut rig = running(KeyMode::Any);
    let mut batch = vec![SystemEvent::BatchBegan];
    for key in [KeyCode::KeyA, KeyCode::KeyL, KeyCode::KeyA].map(Into::into) {
        batch.extend([SystemEvent::KeyDown { key, is_repeat: false }, SystemEvent::KeyUp(key)]);
    }
    batch.push(SystemEvent::BatchEnded);
    let now = rig.folder.time.pass("3s");
    for event in batch {
        rig.tracker.borrow_mut().track(event, now);
    }
    rig.frame("0.2s", &[Key::A, Key::L, Key::A]).shows(["White: 6.9", "Black: 9.9", "Black is running"]);
}

#[test]
fn a_key_slapped_with_the_arbiters_resume_key_ends_no_move() {
    let mut rig = Rig::chess("5+2");
    rig.play("").key(Key::P).key(Key::F2);
    rig.unseen("1s", PressSource::Key(KeyCode::F7)).unseen("0.005s", A).frame("0.02s", &[Key::F7, Key::A]);
    rig.shows(["White is running"]).lacks("1 move");
}

#[test]
fn a_click_on_the_footer_is_charged_at_the_systems_time_for_it() {
    let mut rig = running(KeyMode::Any);
    let pos = rig.centre_of("Switch");
    rig.unseen("2s", PressSource::Click).folder.time.pass("3s");
    let modifiers = Modifiers::NONE;
    rig.send(vec![Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, modifiers }]);
    rig.shows(["White: 8.0", "Black: 7.0"]);
}
