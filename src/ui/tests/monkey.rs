//! Random keys, text and clicks, none of which may make a screen panic.

use proptest::prelude::*;

use super::layout::SIZES;
use super::*;

const TEXTS: &[&str] = &[
    "0",
    "7",
    "9999",
    "-1",
    "1s",
    "2:30",
    "0 1x5",
    "1/0 d1, 0+1",
    "3 rounds",
    "until dawn",
    "9999 turns",
    "1-1-1",
    "é",
    " ",
];
#[rustfmt::skip]
const KEYS: &[Key] = &[
    Key::Space, Key::Enter, Key::Enter, Key::Escape, Key::Tab, Key::Tab, Key::Backspace, Key::ArrowUp, Key::ArrowDown,
    Key::PageUp, Key::Num9, Key::F1, Key::F2, Key::F5, Key::F7, Key::F10, Key::ShiftLeft, Key::P, Key::T, Key::H, Key::L,
    Key::F, Key::G, Key::I, Key::V, Key::O, Key::Q, Key::E, Key::X, Key::Y,
];

proptest! {
    #![proptest_config(proptest::test_runner::Config { max_shrink_iters: 0, ..crate::seeded(12) })]

    #[test]
    fn no_run_of_input_makes_a_screen_panic(size in 0..SIZES.len(), on_dm: bool, inputs in prop::collection::vec((0..10_u8, any::<prop::sample::Index>()), 250)) {
        let mut rig = Rig::open(Opening::Setup(Setup::new(Kind::Chess)), SIZES[size], false);
        if on_dm {
            rig.click("DM tab").click("Calendar: Gregorian").key(Key::Enter);
        }
        for (kind, pick) in inputs {
            match kind {
                0..=3 => rig.key(*pick.get(KEYS)),
                4 => rig.ctrl(*pick.get(&[Key::Z, Key::Z, Key::N, Key::R, Key::S, Key::B, Key::E, Key::T])),
                5 => rig.types(pick.get::<&str>(TEXTS)),
                6 => rig.wait(pick.get::<&str>(&["0.1s", "1s", "3m"])),
                _ => {
                    let controls = rig.harness.root().children_recursive().filter(|node| node.accesskit_node().label().is_some());
                    let places: Vec<_> = controls.map(|node| node.rect().center()).collect();
                    rig.click_at(*pick.get(&places))
                }
            };
            prop_assert!(!rig.labels().is_empty());
        }
    }
}
