//! Which column of a spreadsheet holds what, and reading one row by them.

use super::{Rolls, Row};
use crate::dm::dice::Dice;
use crate::dm::{Fault, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Roll,
    Name,
    Number,
    HitPoints,
    ArmourClass,
    Damage,
    Notes,
    Intelligent,
    /// One that is not known. Its cells join the notes under their heading.
    Other,
}

/// The order of a table without headings.
const USUAL: [Column; 7] = [
    Column::Roll,
    Column::Name,
    Column::Number,
    Column::HitPoints,
    Column::ArmourClass,
    Column::Damage,
    Column::Notes,
];
const MONTHS: [&str; 19] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "mär", "mrz", "mai",
    "okt", "dez", "fév", "avr",
];

pub(super) struct Columns {
    kinds: Vec<(Column, String)>,
    /// The dice that the roll column's heading names.
    pub die: Option<Dice>,
}

/// The dice in a heading such as `d6` or `Roll (2d6)`.
fn dice_in(heading: &str) -> Option<Dice> {
    all_dice_in(heading).next()
}

fn all_dice_in(heading: &str) -> impl Iterator<Item = Dice> {
    let words = heading.split(|c: char| c.is_whitespace() || "()[]:".contains(c));
    words.filter(|word| word.contains(['d', 'D'])).filter_map(|word| word.parse().ok())
}

/// Dice that are not one kind summed: `d12 + d8`, or the `d66` that reads two dice as digits.
fn names_other_dice(heading: &str) -> bool {
    let dice: Vec<_> = all_dice_in(heading).map(Dice::range).collect();
    let is_sum = dice.len() > 1 && heading.contains('+');
    is_sum || dice.first().map_or(names_dice(heading), |rolls| matches!(rolls.end(), 66 | 666))
}

fn names_dice(heading: &str) -> bool {
    heading.as_bytes().windows(3).any(|part| {
        part[0].is_ascii_digit() && part[1].eq_ignore_ascii_case(&b'd') && part[2].is_ascii_digit()
    })
}

/// The `2d4` of `2d4 (6d10)`, where a book gives a second figure.
fn before_brackets(cell: &str) -> &str {
    cell.split_once(" (").map_or(cell, |(first, _)| first)
}

/// The dice and the rest of a name such as `1d4 + 1 goblins`.
fn leading_dice(name: &str) -> (Option<Dice>, &str) {
    let splits = name.match_indices(' ').take(5).map(|(at, _)| (&name[..at], name[at..].trim()));
    let read = splits
        .filter(|(dice, _)| names_dice(dice))
        .filter_map(|(dice, rest)| Some((Some(dice.parse().ok()?), rest)));
    read.last().unwrap_or((None, name))
}

fn column_named(heading: &str) -> Column {
    let before_aside = heading.split(['(', '[']).next().unwrap_or_default().to_lowercase();
    let words: String = before_aside.chars().filter(|c| c.is_alphanumeric() || *c == '#').collect();
    match &*words {
        "roll" | "rolls" | "die" | "dice" | "range" | "dieroll" | "diceroll" => Column::Roll,
        "name" | "monster" | "monsters" | "encounter" | "encounters" | "creature" | "creatures"
        | "result" | "monstername" | "wanderingmonster" => Column::Name,
        "number" | "no" | "#" | "num" | "count" | "qty" | "quantity" | "amount" | "na" | "appearing"
        | "noappearing" | "numberappearing" | "#appearing" | "noenc" | "#encountered" => Column::Number,
        "hp" | "hitpoints" | "hits" => Column::HitPoints,
        "ac" | "armourclass" | "armorclass" | "armour" | "armor" => Column::ArmourClass,
        "damage" | "dmg" | "dam" | "maxdamage" => Column::Damage,
        "notes" | "note" | "comment" | "comments" | "description" => Column::Notes,
        "intelligent" | "reaction" => Column::Intelligent,
        _ if dice_in(heading).is_some() || names_dice(heading) => Column::Roll,
        _ => Column::Other,
    }
}

/// Whether a cell is what a spreadsheet makes of `1-3`: `3-Jan`, `Jan-03`, `1/3/2026`, `03.01.26`.
pub(super) fn is_date(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let date = lower.strip_suffix("00:00:00").unwrap_or(&lower);
    let parts: Vec<_> = date.split(['-', '/', '.', ' ', ',']).filter(|part| !part.is_empty()).collect();
    let numbers = parts.iter().filter(|part| part.bytes().all(|byte| byte.is_ascii_digit())).count();
    let months = parts
        .iter()
        .filter(|part| part.len() <= 9 && MONTHS.iter().any(|month| part.starts_with(month)))
        .count();
    numbers + months == parts.len()
        && (months == 1 && numbers >= 1 || numbers == 3 || numbers == 2 && date.contains('/'))
}

impl Columns {
    /// The usual order, with the rolls in column `first`.
    pub fn usual(first: usize) -> Self {
        let kinds = std::iter::repeat_n(Column::Other, first).chain(USUAL);
        Self { kinds: kinds.map(|kind| (kind, String::new())).collect(), die: None }
    }

    /// `None` if these cells are not a row of headings.
    pub fn headed(cells: &[String]) -> Option<Result<Self, Fault>> {
        let mut kinds: Vec<_> = cells.iter().map(|cell| (column_named(cell), cell.clone())).collect();
        let place = |kinds: &[(Column, String)], wanted| kinds.iter().position(|(kind, _)| *kind == wanted);
        let filled: Vec<_> = (0..cells.len()).filter(|&index| !cells[index].is_empty()).collect();
        if filled.len() < 2 || cells.iter().any(|cell| cell.parse::<Rolls>().is_ok() || is_date(cell)) {
            return None;
        }
        let unknown: Vec<_> = filled.into_iter().filter(|&index| kinds[index].0 == Column::Other).collect();
        let unclear = |what: &str| Some(Err(Fault(format!("it is not clear which column holds the {what}"))));
        let roll = match (place(&kinds, Column::Roll), place(&kinds, Column::Name)) {
            (None, None) => return None,
            (Some(roll), Some(_)) => roll,
            // The names may go by a heading of the DM's own, if only one column could be theirs.
            (Some(roll), None) => match (&unknown[..], place(&kinds, Column::Notes)) {
                (&[name], _) | (&[], Some(name)) => {
                    kinds[name].0 = Column::Name;
                    roll
                }
                _ => return unclear("names: head it \"Name\", and keep one table to a file"),
            },
            // Rolls can be headed "#" or nothing. Weights, levels and ids must not be taken for them.
            (None, Some(name)) => {
                match name.checked_sub(1).filter(|&roll| ["", "#"].contains(&&*cells[roll])) {
                    Some(roll) => {
                        kinds[roll].0 = Column::Roll;
                        roll
                    }
                    None => return unclear("rolls: head it \"Roll\" or \"d6\", with ranges like 1-3 in it"),
                }
            }
        };
        let repeated = kinds.iter().enumerate().find(|&(index, (kind, _))| {
            !matches!(kind, Column::Other | Column::Notes) && place(&kinds, *kind) != Some(index)
        });
        Some(match repeated {
            Some((_, (_, heading))) => Err(Fault(format!(
                "the column \"{heading}\" repeats an earlier one: keep one table to a file, and each column once"
            ))),
            None if names_other_dice(&cells[roll]) => Err(Fault(format!(
                "\"{}\" is not dice that can be rolled here: write one kind, like d20, 2d6 or 1d4+1",
                cells[roll]
            ))),
            None => Ok(Self { die: dice_in(&cells[roll]), kinds }),
        })
    }

    pub fn roll_column(&self) -> Option<usize> {
        self.kinds.iter().position(|(kind, _)| *kind == Column::Roll)
    }

    pub fn read(&self, cells: &[String]) -> Result<Row, Fault> {
        let blank = |cell: &&String| {
            cell.trim_matches(['-', '–', '—']).is_empty() || cell.eq_ignore_ascii_case("n/a")
        };
        let cell = |wanted| {
            self.kinds
                .iter()
                .zip(cells)
                .find(|((kind, _), _)| *kind == wanted)
                .map(|(_, cell)| cell)
                .filter(|cell| !blank(cell))
        };
        let undated = |wanted| {
            let cell = cell(wanted);
            // Damage of 3/3/6 is claw, claw and bite.
            let attacks = |cell: &str| {
                wanted == Column::Damage && cell.split('/').all(|part| part.trim().parse::<u8>().is_ok())
            };
            let date = cell.filter(|cell| is_date(cell) && !attacks(cell)).map_or("", |cell| cell);
            ensure!(
                date.is_empty(),
                "\"{date}\" is a date, which a spreadsheet makes of a range like 1-3: format the column as text and type the range again"
            );
            Ok(cell)
        };
        let dice = |wanted| undated(wanted)?.map(|cell| before_brackets(cell).parse::<Dice>()).transpose();
        if let Some(extra) = cells.iter().skip(self.kinds.len()).find(|cell| !cell.is_empty()) {
            return Err(Fault(format!(
                "\"{extra}\" is in no column: put quotes round a cell that holds the separator, or add a heading"
            )));
        }
        let notes = self.kinds.iter().zip(cells).filter(|(_, cell)| !blank(cell)).filter_map(
            |((kind, heading), cell)| match kind {
                Column::Other if !heading.is_empty() => Some(format!("{heading}: {cell}")),
                Column::Other | Column::Notes => Some(cell.clone()),
                _ => None,
            },
        );
        let intelligent = cell(Column::Intelligent).map_or("no".into(), |cell| cell.to_lowercase());
        let yes = ["yes", "y", "true", "x", "1"].contains(&&*intelligent);
        ensure!(
            yes || ["no", "n", "false", "0"].contains(&&*intelligent),
            "\"{intelligent}\" should be yes or no"
        );
        let name = cell(Column::Name).map_or("", |name| name);
        let (number, name) =
            dice(Column::Number)?.map_or_else(|| leading_dice(name), |number| (Some(number), name));
        Ok(Row {
            roll: undated(Column::Roll)?
                .ok_or_else(|| Fault("it has no roll: write one like 3 or 1-3".into()))?
                .parse()?,
            name: name.into(),
            number,
            hit_points: dice(Column::HitPoints)?,
            armour_class: cell(Column::ArmourClass).cloned(),
            damage: undated(Column::Damage)?.cloned(),
            notes: Some(notes.collect::<Vec<_>>().join("; ")).filter(|notes| !notes.is_empty()),
            intelligent: yes,
        })
    }
}
