//! Reading a table as a spreadsheet saves it, or as it is pasted.

use super::columns::{Columns, is_date};
use super::{EncounterTable, Rolls};
use crate::dm::{Fault, ensure};

/// The likelier to be inside a cell, the later.
const SEPARATORS: [u8; 4] = [b'\t', b'|', b';', b','];

/// A row that is not blank, with the number that a spreadsheet shows beside it.
type Line = (usize, Vec<String>);

impl EncounterTable {
    pub fn import(text: &str) -> Result<Self, Fault> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        // Text copied from a book has only a space after each roll.
        let spaced =
            || text.split('\n').map(|line| line.trim().replacen(' ', "\t", 1)).collect::<Vec<_>>().join("\n");
        let (text, separator) = match separator_of(&text) {
            Some(separator) => (text, separator),
            None => Some(spaced())
                .filter(|text| separator_of(text).is_some())
                .map(|text| (text, b'\t'))
                .ok_or_else(|| {
                    Fault("no rows were found: each needs a roll and a name, like 1-3, Goblin".into())
                })?,
        };
        refuse_open_quote(&text, separator)?;
        let lines = lines(&text, separator);
        let (columns, body) = columns_and_body(&lines)?;
        let mut rows = Vec::new();
        // Words alone under the last row are a footnote. Anywhere else they may be part of a row.
        let is_footnote = |(_, cells): &&Line| {
            let filled: Vec<_> = cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()).collect();
            matches!(filled[..], [(column, cell)] if Some(column) <= columns.roll_column() && !cell.starts_with(|c: char| c.is_ascii_digit()))
        };
        for (number, cells) in &body[..body.len() - body.iter().rev().take_while(is_footnote).count()] {
            ensure!(
                !matches!(Columns::headed(cells), Some(Ok(_))),
                "row {number}: a second table begins here; keep one table to a file"
            );
            rows.push((*number, columns.read(cells).map_err(|fault| in_row(*number, fault))?));
        }
        Self::new(columns.die, rows)
    }
}

/// The separator that gives the most rows, if any gives one.
fn separator_of(text: &str) -> Option<u8> {
    let rows_in =
        |separator| lines(text, separator).iter().filter(|(_, cells)| looks_like_a_row(cells)).count();
    let counts = SEPARATORS.map(|separator| (separator, rows_in(separator)));
    let (separator, rows) = counts.into_iter().rev().max_by_key(|&(_, rows)| rows)?;
    (rows > 0).then_some(separator)
}

fn in_row(number: usize, fault: Fault) -> Fault {
    fault.within(format!("row {number}"))
}

/// Finds the headings, if there are any. What stands above them is a title.
fn columns_and_body(lines: &[Line]) -> Result<(Columns, &[Line]), Fault> {
    let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.is_empty()).count();
    let begins_with_roll =
        |cells: &[String]| cells.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| is_roll(cell));
    let first_row = lines.iter().position(|(_, cells)| begins_with_roll(cells) && looks_like_a_row(cells));
    let (above, body) = lines.split_at(first_row.unwrap_or(lines.len()));
    if let Some((index, columns)) =
        above.iter().enumerate().rev().find_map(|(index, (_, cells))| Some((index, Columns::headed(cells)?)))
    {
        return Ok((columns.map_err(|fault| in_row(lines[index].0, fault))?, &lines[index + 1..]));
    }
    let unknown = |(number, _): &Line| {
        in_row(
            *number,
            Fault(
                "these columns are not known: head them Roll, Name, Number, HP, AC, Damage and Notes".into(),
            ),
        )
    };
    match (above.last(), body.first()) {
        (Some(last), Some((_, first))) if filled(&last.1) >= filled(first).max(3) => Err(unknown(last)),
        (_, Some((_, first))) => {
            Ok((Columns::usual(first.iter().take_while(|cell| cell.is_empty()).count()), body))
        }
        (_, None) => Err(unknown(&lines[0])),
    }
}

/// A quote that is never closed would swallow the rows after it.
fn refuse_open_quote(text: &str, separator: u8) -> Result<(), Fault> {
    let is_row = |line: &str| line.split_once(char::from(separator)).is_some_and(|(first, _)| is_roll(first));
    let swallows = |record: &csv::StringRecord| record.iter().any(|cell| cell.lines().skip(1).any(is_row));
    let open = records(text, separator).into_iter().position(|record| swallows(&record));
    open.map_or(Ok(()), |index| {
        Err(in_row(
            index + 1,
            Fault("a cell opens a quote that is never closed: close it, or take it out".into()),
        ))
    })
}

fn is_roll(cell: &str) -> bool {
    cell.parse::<Rolls>().is_ok() || is_date(cell)
}

fn looks_like_a_row(cells: &[String]) -> bool {
    cells.iter().any(|cell| is_roll(cell))
        && cells.iter().any(|cell| cell.contains(char::is_alphabetic) && !is_roll(cell))
}

fn records(text: &str, separator: u8) -> Vec<csv::StringRecord> {
    // The reader skips empty lines without counting them as rows, so each is given an empty cell.
    let padded: String = text
        .split('\n')
        .map(|line| if line.is_empty() { " \n".into() } else { format!("{line}\n") })
        .collect();
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(padded.as_bytes());
    reader.into_records().map_while(Result::ok).collect()
}

fn lines(text: &str, separator: u8) -> Vec<Line> {
    let cells =
        records(text, separator).into_iter().map(|record| record.iter().map(tidy).collect::<Vec<_>>());
    // Markdown's ruled line is as good as blank.
    let has_content =
        |cells: &Vec<String>| cells.iter().any(|cell| !cell.trim_matches(['-', ':', '=']).is_empty());
    (1..).zip(cells).filter(|(_, cells)| has_content(cells)).collect()
}

/// Drops stray spaces, Markdown's emphasis, and the ".0" that a spreadsheet can give a whole number.
fn tidy(cell: &str) -> String {
    let cell = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    let cell = cell.trim_matches(['*', '`', '"']);
    let is_whole = |(whole, zeros): &(&str, &str)| {
        whole.parse::<i32>().is_ok() && (1..=2).contains(&zeros.len()) && zeros.trim_matches('0').is_empty()
    };
    cell.split_once('.').filter(is_whole).map_or(cell, |(whole, _)| whole).into()
}
