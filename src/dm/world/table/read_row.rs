//! Reading one row of a spreadsheet by its columns.

use super::cells::{has_dice, is_date};
use super::columns::TableColumns;
use super::definition::EncounterRow;
use super::error::RowError;
use super::headings::ColumnKind;
use crate::dm::ensure::ensure;
use crate::dm::world::dice::Dice;

/// Dice at the start of a name take at most this many words, as `1d4 + 1 x 2` does.
const MAX_DICE_WORDS: usize = 5;

pub(super) fn read_row(columns: &TableColumns, cells: &[String]) -> Result<EncounterRow, RowError> {
    if let Some(extra) = cells.iter().skip(columns.0.len()).find(|cell| !cell.is_empty()) {
        return Err(RowError::ExtraCell(extra.clone()));
    }
    let cell = |kind| cells.get(columns.position(kind)?).map(String::as_str).filter(|cell| !is_blank(cell));
    let intelligent = cell(ColumnKind::Intelligent).map_or(Ok(false), read_yes_or_no)?;
    let name = cell(ColumnKind::Name).unwrap_or_default();
    let (number, name) = match cell(ColumnKind::Number) {
        Some(number) => (Some(read_dice(number)?), name),
        None => split_leading_dice(name),
    };
    let roll = cell(ColumnKind::Roll).ok_or(RowError::NoRoll)?;
    refuse_date(roll)?;
    Ok(EncounterRow {
        roll: roll.parse()?,
        name: name.into(),
        number,
        hit_points: cell(ColumnKind::HitPoints).map(read_dice).transpose()?,
        armour_class: cell(ColumnKind::ArmourClass).map(String::from),
        damage: cell(ColumnKind::Damage).map(read_damage).transpose()?,
        notes: gather_notes(columns, cells),
        intelligent,
    })
}

fn is_blank(cell: &str) -> bool {
    cell.trim_matches(['-', '–', '—']).is_empty() || cell.eq_ignore_ascii_case("n/a")
}

fn refuse_date(cell: &str) -> Result<(), RowError> {
    ensure!(!is_date(cell), RowError::DateInCell(cell.into()));
    Ok(())
}

fn read_yes_or_no(cell: &str) -> Result<bool, RowError> {
    let word = cell.to_lowercase();
    match word.as_str() {
        "yes" | "y" | "true" | "x" | "1" => Ok(true),
        "no" | "n" | "false" | "0" => Ok(false),
        _ => Err(RowError::NotYesOrNo(word)),
    }
}

/// Reads `2d4`, or the first figure where a book gives two, as in `2d4 (6d10)`.
fn read_dice(cell: &str) -> Result<Dice, RowError> {
    refuse_date(cell)?;
    let first_figure = cell.split_once(" (").map_or(cell, |(first, _)| first);
    Ok(first_figure.parse()?)
}

fn read_damage(cell: &str) -> Result<String, RowError> {
    // Damage of 3/3/6 is claw, claw and bite, though it looks like a date.
    let is_attacks = cell.split('/').all(|part| part.trim().parse::<u8>().is_ok());
    if !is_attacks {
        refuse_date(cell)?;
    }
    Ok(cell.into())
}

/// The dice and the rest of a name such as `1d4 + 1 goblins`. The longest reading of the dice wins.
fn split_leading_dice(name: &str) -> (Option<Dice>, &str) {
    let mut split = (None, name);
    for (space, _) in name.match_indices(' ').take(MAX_DICE_WORDS) {
        let (start, rest) = name.split_at(space);
        if has_dice(start)
            && let Ok(dice) = start.parse()
        {
            split = (Some(dice), rest.trim());
        }
    }
    split
}

/// The notes, together with the cells of unknown columns.
fn gather_notes(columns: &TableColumns, cells: &[String]) -> Option<String> {
    let mut notes = Vec::new();
    for (column, cell) in columns.0.iter().zip(cells).filter(|(_, cell)| !is_blank(cell)) {
        match column.kind {
            ColumnKind::Other if !column.heading.is_empty() => {
                notes.push(format!("{}: {cell}", column.heading))
            }
            ColumnKind::Other | ColumnKind::Notes => notes.push(cell.clone()),
            _ => {}
        }
    }
    (!notes.is_empty()).then(|| notes.join("; "))
}
