//! Cutting text into rows of cells, by whichever separator it uses.

use super::cells::{is_roll, looks_like_a_row};
use super::error::{RowError, TableError};

/// The separators to try. A tie goes to the earlier, which is less likely to be inside a cell.
const SEPARATORS: [u8; 4] = [b'\t', b'|', b';', b','];

/// A row of cells that is not blank.
pub(super) struct GridRow {
    /// The number that a spreadsheet shows beside the row.
    pub number: usize,
    pub cells: Vec<String>,
}

/// The rows of a text, of which at least one looks like a table's.
pub(super) fn read(text: &str) -> Result<Vec<GridRow>, TableError> {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    let separator = match best_separator(&text) {
        Some(separator) => separator,
        None => {
            // Text copied from a book has only a space after each roll.
            text = text
                .split('\n')
                .map(|line| line.trim().replacen(' ', "\t", 1))
                .collect::<Vec<_>>()
                .join("\n");
            best_separator(&text).ok_or(TableError::NoRows)?;
            b'\t'
        }
    };
    refuse_open_quote(&text, separator)?;
    Ok(rows(&text, separator))
}

/// The separator that gives the most rows of a table, if any gives one.
fn best_separator(text: &str) -> Option<u8> {
    let mut best = None;
    let mut most_rows = 0;
    for separator in SEPARATORS {
        let count = rows(text, separator).iter().filter(|row| looks_like_a_row(&row.cells)).count();
        if count > most_rows {
            best = Some(separator);
            most_rows = count;
        }
    }
    best
}

/// A quote that is never closed would swallow the rows after it.
fn refuse_open_quote(text: &str, separator: u8) -> Result<(), TableError> {
    let is_row = |line: &str| line.split_once(char::from(separator)).is_some_and(|(first, _)| is_roll(first));
    let swallows_a_row = |cell: &str| cell.lines().skip(1).any(is_row);
    match records(text, separator).iter().position(|record| record.iter().any(swallows_a_row)) {
        Some(index) => Err(RowError::OpenQuote.in_row(index + 1)),
        None => Ok(()),
    }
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

fn rows(text: &str, separator: u8) -> Vec<GridRow> {
    // Markdown's ruled line is as good as blank.
    let has_content = |cell: &String| !cell.trim_matches(['-', ':', '=']).is_empty();
    (1..)
        .zip(records(text, separator))
        .map(|(number, record)| GridRow { number, cells: record.iter().map(tidy).collect() })
        .filter(|row| row.cells.iter().any(has_content))
        .collect()
}

/// Drops stray spaces, Markdown's emphasis, and the ".0" that a spreadsheet can give a whole number.
fn tidy(cell: &str) -> String {
    let cell = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    let cell = cell.trim_matches(['*', '`', '"']);
    match cell.split_once('.') {
        Some((whole, "0" | "00")) if whole.parse::<i32>().is_ok() => whole.into(),
        _ => cell.into(),
    }
}
