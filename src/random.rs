//! Random input for tests. Every run tries the same cases, and `scripts/soak` asks for many more.

use proptest::test_runner::{Config, RngSeed};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// Settings for property tests.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1996), failure_persistence: None, ..Config::default() }
}

/// How many inputs to try: `usual`, unless more are asked for.
pub fn inputs(usual: u32) -> u32 {
    std::env::var("TURNCLOCK_SOAK").map_or(usual, |count| count.parse().unwrap())
}

const NUMBERS: &[&str] = &[
    "0",
    "1",
    "-1",
    "00",
    "0.5",
    "61",
    "255",
    "1000",
    "65536",
    "2147483647",
    "4294967296",
    "9223372036854775807",
    "-9223372036854775808",
    "1e308",
    "NaN",
];
const MARKS: &[&str] = &[
    " ", "\n", "\r", "\t", ",", ";", ":", "-", "+", "/", ".", "\"", "\\", "(", ")", "[", "]", "{", "}", "%",
    "$", "x", "d", "é", "–", "İ", "\0",
];

/// Hands `read` texts made by damaging good ones. It must not panic, and must accept some and refuse some.
#[track_caller]
pub fn mangle(good: &[&str], read: impl Fn(&str) -> bool) {
    assert!(good.iter().all(|text| read(text)));
    let mut luck = ChaCha8Rng::seed_from_u64(1996);
    let mut below = |limit: usize| luck.next_u32() as usize % limit;
    let mut outcomes = [0; 2];
    for _ in 0..inputs(1000) {
        let mut text = good[below(good.len())].to_owned();
        for _ in 0..=below(3) {
            let start = text.floor_char_boundary(below(text.len() + 1));
            let end = text.floor_char_boundary(start + below(8));
            match below(5) {
                0 => text.replace_range(start..end, ""),
                1 => text.replace_range(
                    start..end.min(text.ceil_char_boundary(start + below(2))),
                    MARKS[below(MARKS.len())],
                ),
                2 => {
                    let other = good[below(good.len())];
                    let from = other.floor_char_boundary(below(other.len()));
                    text.insert_str(start, &other[from..other.floor_char_boundary(from + below(40))]);
                }
                _ => {
                    let start =
                        text[start..].find(|c: char| c.is_ascii_digit()).map_or(start, |found| start + found);
                    let digits = text[start..].bytes().take_while(u8::is_ascii_digit).count();
                    text.replace_range(start..start + digits, NUMBERS[below(NUMBERS.len())]);
                }
            }
        }
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| read(&text)));
        outcomes[usize::from(outcome.unwrap_or_else(|_| panic!("on {text:?}")))] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 0), "{outcomes:?}");
}
