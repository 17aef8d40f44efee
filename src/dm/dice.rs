//! Dice expressions, and rolls that come out the same each time that they are asked for.

use std::ops::RangeInclusive;
use std::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Fault, ensure};
use crate::time::Span;

const MAX_DICE: i32 = 100;
const MAX_SIDES: i32 = 1000;
const MAX_NUMBER: i32 = 10_000;

/// `count` dice of `sides`, plus `bonus`, times `times`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dice {
    count: i32,
    sides: i32,
    bonus: i32,
    times: i32,
}

impl Dice {
    /// Any number in `range`, each as likely as the next.
    fn uniform(range: RangeInclusive<i32>) -> Self {
        Self { count: 1, sides: range.end() - range.start() + 1, bonus: range.start() - 1, times: 1 }
    }

    pub fn range(self) -> RangeInclusive<i32> {
        (self.count + self.bonus) * self.times..=(self.count * self.sides + self.bonus) * self.times
    }

    pub fn roll(self, luck: &mut Luck) -> i32 {
        ((0..self.count).map(|_| luck.die(self.sides)).sum::<i32>() + self.bonus) * self.times
    }

    fn read(text: &str) -> Option<Self> {
        // Too large a number must reach the limits' own message, and stay past them even when divided.
        let number = |text: &str| {
            let digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
            digits.then(|| text.parse().unwrap_or(i32::MAX).min(MAX_DICE * MAX_SIDES * 2))
        };
        let (roll, times) = text.split_once(['x', '×', '*']).unwrap_or((text, "1"));
        let (roll, times) = (roll.trim_start_matches('(').trim_end_matches(')'), number(times)?);
        let Some((count, rest)) = roll.split_once('d') else {
            let (low, high) = roll.split_once('-').unwrap_or((roll, roll));
            let (low, high) = (number(low)?, number(high)?);
            let as_dice = low < high && (1..=MAX_DICE).contains(&low) && high % low == 0;
            let dice = if as_dice {
                Self { count: low, sides: high / low, bonus: 0, times }
            } else {
                Self::uniform(low..=high)
            };
            return (low <= high).then_some(Self { times, ..dice });
        };
        let (sides, bonus) = match (rest.split_once('+'), rest.split_once('-')) {
            (Some((sides, bonus)), _) => (sides, number(bonus)?),
            (_, Some((sides, bonus))) => (sides, -number(bonus)?),
            _ => (rest, 0),
        };
        let count = if count.is_empty() { 1 } else { number(count)? };
        Some(Self { count, sides: if sides == "%" { 100 } else { number(sides)? }, bonus, times })
    }
}

impl FromStr for Dice {
    type Err = Fault;

    /// Reads `2d4`, `1d6+1`, `d%`, `1d4x3`, `3` or `2-8`.
    fn from_str(text: &str) -> Result<Self, Fault> {
        let unreadable =
            || Fault(format!("\"{text}\" is not a roll: write it like 2d4, 1d6+1, 1d4x3, 2-8 or 3"));
        let words: Vec<_> = text.split_whitespace().collect();
        let is_digit = |c: char| c.is_ascii_digit();
        if words.windows(2).any(|pair| pair[0].ends_with(is_digit) && pair[1].starts_with(is_digit)) {
            return Err(unreadable());
        }
        let dice = Self::read(&words.concat().to_lowercase().replace(['–', '—', '−'], "-"))
            .ok_or_else(unreadable)?;
        ensure!(
            (1..=MAX_DICE).contains(&dice.count)
                && (1..=MAX_SIDES).contains(&dice.sides)
                && dice.bonus.abs() < MAX_NUMBER
                && (1..=MAX_SIDES).contains(&dice.times),
            "\"{text}\" is past the limits: 1 to {MAX_DICE} dice of 1 to {MAX_SIDES} sides, a bonus under {MAX_NUMBER}, and times 1 to {MAX_SIDES}"
        );
        Ok(dice)
    }
}

impl TryFrom<String> for Dice {
    type Error = Fault;

    fn try_from(text: String) -> Result<Self, Fault> {
        text.parse()
    }
}

impl From<Dice> for String {
    fn from(Dice { count, sides, bonus, times }: Dice) -> Self {
        let part = |needed: bool, text: String| if needed { text } else { Self::new() };
        format!(
            "{count}d{sides}{}{}",
            part(bonus != 0, format!("{bonus:+}")),
            part(times != 1, format!("x{times}"))
        )
    }
}

/// Which check a roll belongs to. The same key always gives the same dice, so undo cannot fish for luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LuckKey {
    pub seed: u64,
    pub time: Span,
    /// 0 for a check at a mark; otherwise which check on demand this is.
    pub demand: u32,
    pub rerolls: u32,
}

/// A stream of rolls. ChaCha's output is fixed by its standard, so it cannot change with a release.
pub struct Luck(ChaCha8Rng);

impl Luck {
    pub fn new(key: LuckKey) -> Self {
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&key.seed.to_le_bytes());
        seed[8..16].copy_from_slice(&key.time.as_millis().to_le_bytes());
        seed[16..20].copy_from_slice(&key.demand.to_le_bytes());
        seed[20..24].copy_from_slice(&key.rerolls.to_le_bytes());
        Self(ChaCha8Rng::from_seed(seed))
    }

    /// From 1 to `sides`. The bias of taking 64 bits modulo a die is under one in 10^15.
    pub fn die(&mut self, sides: i32) -> i32 {
        let face = self.0.next_u64() % u64::from(sides.unsigned_abs().max(1));
        i32::try_from(face).unwrap_or(0) + 1
    }
}

impl std::fmt::Display for Dice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.sides, self.bonus) {
            (1, bonus) => write!(f, "{}", self.count + bonus)?,
            (sides, 0) => write!(f, "{}d{sides}", self.count)?,
            (sides, bonus) => write!(f, "{}d{sides}{bonus:+}", self.count)?,
        }
        if self.times == 1 { Ok(()) } else { write!(f, "×{}", self.times) }
    }
}
