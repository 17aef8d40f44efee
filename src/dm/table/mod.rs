//! Encounter tables, and what makes one valid.

mod columns;
mod import;

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::dice::{Dice, Luck};
use super::{Fault, ensure};

const MAX_ROWS: usize = 1000;
const MAX_APPEARING: i32 = 1000;
const MAX_ROLL: i32 = 1000;

/// Rows that cover every roll of a die exactly once, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written")]
pub struct EncounterTable {
    die: Dice,
    rows: Vec<Row>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(default)]
    die: Option<Dice>,
    rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub roll: Rolls,
    pub name: String,
    #[serde(default)]
    pub number: Option<Dice>,
    #[serde(default)]
    pub hit_points: Option<Dice>,
    #[serde(default)]
    pub armour_class: Option<String>,
    #[serde(default)]
    pub damage: Option<String>,
    #[serde(default)]
    pub notes: Option<String>,
    /// Whether it rolls for a reaction.
    #[serde(default)]
    pub intelligent: bool,
}

/// The rolls that pick a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rolls(RangeInclusive<i32>);

impl FromStr for Rolls {
    type Err = Fault;

    /// Reads `3`, `1-3`, `01–04` or `96-00`.
    fn from_str(text: &str) -> Result<Self, Fault> {
        let number = |text: &str| match text.trim().trim_end_matches('.') {
            "00" => Some(100),
            "000" => Some(1000),
            text => text
                .parse::<u16>()
                .ok()
                .map(i32::from)
                .filter(|&roll| roll <= MAX_ROLL && !text.starts_with('+')),
        };
        let plain = text.replace(['–', '—', '−', '‑'], "-").replace(" to ", "-");
        let (low, high) = plain.split_once('-').unwrap_or((&plain, &plain));
        match (number(low), number(high)) {
            (Some(low), Some(high)) if low <= high => Ok(Self(low..=high)),
            _ => Err(Fault(format!(
                "\"{text}\" is not a roll: write it like 3, 1-3 or 96-00, up to {MAX_ROLL}"
            ))),
        }
    }
}

impl TryFrom<String> for Rolls {
    type Error = Fault;

    fn try_from(text: String) -> Result<Self, Fault> {
        text.parse()
    }
}

impl From<Rolls> for String {
    fn from(rolls: Rolls) -> Self {
        rolls.to_string()
    }
}

impl std::fmt::Display for Rolls {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (low, high) = (self.0.start(), self.0.end());
        if low == high { write!(f, "{low}") } else { write!(f, "{low}-{high}") }
    }
}

impl TryFrom<Written> for EncounterTable {
    type Error = Fault;

    fn try_from(written: Written) -> Result<Self, Fault> {
        Self::new(written.die, (1..).zip(written.rows).collect())
    }
}

impl EncounterTable {
    /// Each row comes with the number by which its author knows it. Without a die, the rolls give one.
    fn new(die: Option<Dice>, mut rows: Vec<(usize, Row)>) -> Result<Self, Fault> {
        ensure!(
            (1..=MAX_ROWS).contains(&rows.len()),
            "a table has from 1 to {MAX_ROWS} rows, each a roll and a name, like 1-3, Goblin"
        );
        rows.sort_by_key(|(_, row)| *row.roll.0.start());
        let (lowest, highest) =
            (*rows[0].1.roll.0.start(), rows.iter().map(|(_, row)| *row.roll.0.end()).max().unwrap_or(1));
        let die = match (die, lowest) {
            (Some(die), _) => die,
            (None, ..=1) => format!("{lowest}-{highest}").parse()?,
            // 2 to 12 is two dice. Other ranges that begin above 1 more likely lack their first row.
            (None, _) => {
                let usual = highest % lowest == 0
                    && lowest <= 4
                    && [4, 6, 8, 10, 12, 20].contains(&(highest / lowest));
                ensure!(
                    usual,
                    "row {}: there is no row for a roll of 1; add one, or name the dice in the heading, like 2d6",
                    rows[0].0
                );
                format!("{lowest}d{}", highest / lowest).parse()?
            }
        };
        let (mut next, top) = die.range().into_inner();
        for (place, (number, row)) in rows.iter().enumerate() {
            let (low, high) = row.roll.0.clone().into_inner();
            ensure!(
                low <= next,
                "row {number}: there is a gap before it, with no row for a roll of {}",
                Rolls(next..=low - 1)
            );
            ensure!(place > 0 || low == next, "row {number}: {die} cannot roll {low}");
            ensure!(low == next, "row {number}: its roll of {} overlaps row {}", row.roll, rows[place - 1].0);
            ensure!(high <= top, "row {number}: {die} cannot roll {high}");
            ensure!(
                row.name.contains(|c: char| !c.is_ascii_digit() && !c.is_whitespace()),
                "row {number}: it has no name, or only a number for one; head the column of names \"Name\""
            );
            ensure!(
                row.number.is_none_or(|dice| *dice.range().end() <= MAX_APPEARING),
                "row {number}: at most {MAX_APPEARING} can appear"
            );
            next = high + 1;
        }
        ensure!(
            next > top,
            "row {}: there is a gap after it, with no row for a roll of {} on {die}",
            rows[rows.len() - 1].0,
            Rolls(next..=top)
        );
        Ok(Self { die, rows: rows.into_iter().map(|(_, row)| row).collect() })
    }

    pub fn die(&self) -> Dice {
        self.die
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(super) fn roll(&self, luck: &mut Luck) -> Option<&Row> {
        let roll = self.die.roll(luck);
        self.rows.iter().find(|row| row.roll.0.contains(&roll))
    }
}
