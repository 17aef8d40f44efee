//! Random input for tests. Every run tries the same cases, and `scripts/soak` asks for many more.

use std::panic::{AssertUnwindSafe, catch_unwind};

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
    let mut mangler = Mangler { rng: ChaCha8Rng::seed_from_u64(1996), good };
    let mut accepted = 0;
    let mut refused = 0;
    for _ in 0..inputs(1000) {
        let text = mangler.next_text();
        match catch_unwind(AssertUnwindSafe(|| read(&text))) {
            Ok(true) => accepted += 1,
            Ok(false) => refused += 1,
            Err(_) => panic!("on {text:?}"),
        }
    }
    assert!(accepted > 0 && refused > 0, "{accepted} accepted and {refused} refused");
}

/// Makes damaged copies of good texts.
struct Mangler<'a> {
    rng: ChaCha8Rng,
    good: &'a [&'a str],
}

impl Mangler<'_> {
    fn below(&mut self, limit: usize) -> usize {
        self.rng.next_u32() as usize % limit
    }

    fn pick<'a>(&mut self, texts: &[&'a str]) -> &'a str {
        texts[self.below(texts.len())]
    }

    /// A good text, damaged in one to three places.
    fn next_text(&mut self) -> String {
        let mut text = self.pick(self.good).to_owned();
        for _ in 0..=self.below(3) {
            let start = text.floor_char_boundary(self.below(text.len() + 1));
            let end = text.floor_char_boundary(start + self.below(8));
            match self.below(5) {
                0 => text.replace_range(start..end, ""),
                1 => self.put_mark(&mut text, start, end),
                2 => self.insert_good_piece(&mut text, start),
                _ => self.replace_next_number(&mut text, start),
            }
        }
        text
    }

    /// Puts a mark at `start`, before the character there or in its place.
    fn put_mark(&mut self, text: &mut String, start: usize, latest_end: usize) {
        let end = text.ceil_char_boundary(start + self.below(2)).min(latest_end);
        text.replace_range(start..end, self.pick(MARKS));
    }

    fn insert_good_piece(&mut self, text: &mut String, at: usize) {
        let other = self.pick(self.good);
        let start = other.floor_char_boundary(self.below(other.len()));
        let end = other.floor_char_boundary(start + self.below(40));
        text.insert_str(at, &other[start..end]);
    }

    fn replace_next_number(&mut self, text: &mut String, from: usize) {
        let start = from + text[from..].find(|c: char| c.is_ascii_digit()).unwrap_or(0);
        let digits = text[start..].bytes().take_while(u8::is_ascii_digit).count();
        text.replace_range(start..start + digits, self.pick(NUMBERS));
    }
}
