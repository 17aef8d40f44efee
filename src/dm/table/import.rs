//! Reading a table as a spreadsheet saves it, or as it is pasted.

use super::columns::{Columns, is_date};
use super::{Rolls, Table};
use crate::dm::{Fault, ensure};

/// The likelier to be inside a cell, the later.
const SEPARATORS: [u8; 4] = [b'\t', b'|', b';', b','];

/// A row that is not blank, with the number that a spreadsheet shows beside it.
type Line = (usize, Vec<String>);

impl Table {
    pub fn import(text: &str) -> Result<Self, Fault> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let readings = SEPARATORS.map(|separator| lines(&text, separator));
        let rows_in = |lines: &&Vec<Line>| lines.iter().filter(|(_, cells)| looks_like_a_row(cells)).count();
        let lines = readings.iter().rev().max_by_key(rows_in).filter(|lines| rows_in(lines) > 0).ok_or_else(|| {
            Fault("no rows were found: each needs a roll and a name, set apart by a comma, semicolon, tab or |, like 1-3, Goblin".into())
        })?;

        let in_row = |number: usize| move |fault: Fault| fault.within(format!("row {number}"));
        let first_row = lines.iter().position(|(_, cells)| looks_like_a_row(cells)).unwrap_or(0);
        let heading = (0..first_row).rev().find_map(|index| Some((index, Columns::headed(&lines[index].1)?)));
        let (columns, body) = match heading {
            Some((index, columns)) => (columns.map_err(in_row(lines[index].0))?, &lines[index + 1..]),
            None => (
                Columns::usual(lines[first_row].1.iter().take_while(|cell| cell.is_empty()).count()),
                &lines[first_row..],
            ),
        };
        let mut rows = Vec::new();
        for (number, cells) in body {
            // A line of words alone is a title or a footnote. A lost row still shows as a gap.
            let mut filled = cells.iter().filter(|cell| !cell.is_empty());
            if filled.clone().count() > 1 || filled.any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()))
            {
                ensure!(
                    Columns::headed(cells).is_none(),
                    "row {number}: a second table begins here; keep one table to a file"
                );
                rows.push((*number, columns.read(cells).map_err(in_row(*number))?));
            }
        }
        Self::new(columns.die, rows)
    }
}

fn looks_like_a_row(cells: &[String]) -> bool {
    let is_roll = |cell: &String| cell.parse::<Rolls>().is_ok() || is_date(cell);
    cells.iter().any(is_roll) && cells.iter().any(|cell| cell.contains(char::is_alphabetic) && !is_roll(cell))
}

fn lines(text: &str, separator: u8) -> Vec<Line> {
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
    let cells =
        reader.into_records().map_while(Result::ok).map(|record| record.iter().map(tidy).collect::<Vec<_>>());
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
