//! Reading a table as a spreadsheet saves it, or as it is pasted.

use super::cells::{is_roll, looks_like_a_row};
use super::columns::TableColumns;
use super::definition::EncounterTable;
use super::error::{RowError, TableError};
use super::grid::{self, GridRow};
use super::headings::ColumnKind;
use super::read_row::read_row;
use crate::dm::ensure::ensure;

impl EncounterTable {
    pub fn import(text: &str) -> Result<Self, TableError> {
        let grid = grid::read(text)?;
        let (columns, body) = columns_and_body(&grid)?;
        // Words alone under the last row are a footnote. Anywhere else they may be part of a row.
        let footnotes = body.iter().rev().take_while(|row| is_footnote(row, &columns)).count();
        let mut rows = Vec::new();
        for GridRow { number, cells } in &body[..body.len() - footnotes] {
            let is_headings = matches!(TableColumns::headed(cells), Some(Ok(_)));
            ensure!(!is_headings, RowError::SecondTable.in_row(*number));
            let row = read_row(&columns, cells).map_err(|cause| cause.in_row(*number))?;
            rows.push((*number, row));
        }
        Self::new(columns.die(), rows)
    }
}

/// Finds the headings, if there are any, and the rows under them. What stands above them is a title.
fn columns_and_body(grid: &[GridRow]) -> Result<(TableColumns, &[GridRow]), TableError> {
    let first_row = grid.iter().position(|row| begins_with_roll(row) && looks_like_a_row(&row.cells));
    let (above, body) = grid.split_at(first_row.unwrap_or(grid.len()));
    for (index, row) in above.iter().enumerate().rev() {
        if let Some(columns) = TableColumns::headed(&row.cells) {
            let columns = columns.map_err(|cause| cause.in_row(row.number))?;
            return Ok((columns, &grid[index + 1..]));
        }
    }
    let Some(first) = body.first() else {
        return Err(RowError::UnknownColumns.in_row(grid[0].number));
    };
    // A line as wide as the table is not its title, but headings that are not known.
    if let Some(last_above) = above.last()
        && filled_cells(last_above).count() >= filled_cells(first).count().max(3)
    {
        return Err(RowError::UnknownColumns.in_row(last_above.number));
    }
    let roll_column = first.cells.iter().take_while(|cell| cell.is_empty()).count();
    Ok((TableColumns::usual(roll_column), body))
}

/// The cells that are not empty, each after its column.
fn filled_cells(row: &GridRow) -> impl Iterator<Item = (usize, &String)> {
    row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty())
}

fn begins_with_roll(row: &GridRow) -> bool {
    filled_cells(row).next().is_some_and(|(_, cell)| is_roll(cell))
}

/// Whether a row has only one cell, no further right than the rolls, that does not begin with a digit.
fn is_footnote(row: &GridRow, columns: &TableColumns) -> bool {
    let [(column, cell)] = filled_cells(row).collect::<Vec<_>>()[..] else { return false };
    let is_at_the_left = columns.position(ColumnKind::Roll).is_some_and(|rolls| column <= rolls);
    is_at_the_left && !cell.starts_with(|c: char| c.is_ascii_digit())
}
