//! Which column of a spreadsheet holds what.

use super::cells::is_roll;
use super::error::RowError;
use super::headings::{ColumnKind, column_named, dice_in, names_unsupported_dice};
use crate::dm::ensure::ensure;
use crate::dm::world::dice::Dice;

/// The order of a table without headings.
const USUAL_ORDER: [ColumnKind; 7] = [
    ColumnKind::Roll,
    ColumnKind::Name,
    ColumnKind::Number,
    ColumnKind::HitPoints,
    ColumnKind::ArmourClass,
    ColumnKind::Damage,
    ColumnKind::Notes,
];

pub(super) struct TableColumn {
    pub kind: ColumnKind,
    /// Empty in a table without headings.
    pub heading: String,
}

pub(super) struct TableColumns(pub Vec<TableColumn>);

impl TableColumns {
    /// The usual order, with the rolls in column `first`.
    pub fn usual(first: usize) -> Self {
        let kinds = std::iter::repeat_n(ColumnKind::Other, first).chain(USUAL_ORDER);
        Self(kinds.map(|kind| TableColumn { kind, heading: String::new() }).collect())
    }

    /// The columns that these cells head, or `None` if the cells are not a row of headings.
    pub fn headed(cells: &[String]) -> Option<Result<Self, RowError>> {
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        if filled < 2 || cells.iter().any(|cell| is_roll(cell)) {
            return None;
        }
        let column = |cell: &String| TableColumn { kind: column_named(cell), heading: cell.clone() };
        let mut columns = Self(cells.iter().map(column).collect());
        let completed = match (columns.position(ColumnKind::Roll), columns.position(ColumnKind::Name)) {
            (None, None) => return None,
            (Some(_), Some(_)) => Ok(()),
            (Some(_), None) => columns.guess_name_column(),
            (None, Some(name)) => columns.guess_roll_column(name),
        };
        Some(completed.and_then(|()| columns.checked()))
    }

    /// The place of the first column of a kind.
    pub fn position(&self, kind: ColumnKind) -> Option<usize> {
        self.0.iter().position(|column| column.kind == kind)
    }

    /// The dice that the roll column's heading names.
    pub fn die(&self) -> Option<Dice> {
        dice_in(self.roll_heading())
    }

    fn roll_heading(&self) -> &str {
        self.position(ColumnKind::Roll).map_or("", |place| &self.0[place].heading)
    }

    /// The names may go by a heading of the DM's own, if only one column could be theirs.
    fn guess_name_column(&mut self) -> Result<(), RowError> {
        let is_unknown =
            |column: &TableColumn| column.kind == ColumnKind::Other && !column.heading.is_empty();
        let unknown: Vec<_> = (0..self.0.len()).filter(|&place| is_unknown(&self.0[place])).collect();
        let place = match unknown[..] {
            [only] => only,
            [] => self.position(ColumnKind::Notes).ok_or(RowError::NoNameColumn)?,
            _ => return Err(RowError::NoNameColumn),
        };
        self.0[place].kind = ColumnKind::Name;
        Ok(())
    }

    /// The rolls may be headed "#" or nothing, just before the names. Weights, levels and ids are not rolls.
    fn guess_roll_column(&mut self, name_place: usize) -> Result<(), RowError> {
        match self.0[..name_place].last_mut() {
            Some(column) if ["", "#"].contains(&column.heading.as_str()) => {
                column.kind = ColumnKind::Roll;
                Ok(())
            }
            _ => Err(RowError::NoRollColumn),
        }
    }

    fn checked(self) -> Result<Self, RowError> {
        for (place, column) in self.0.iter().enumerate() {
            let may_repeat = matches!(column.kind, ColumnKind::Other | ColumnKind::Notes);
            let is_first = self.position(column.kind) == Some(place);
            ensure!(is_first || may_repeat, RowError::RepeatedColumn(column.heading.clone()));
        }
        let roll_heading = self.roll_heading();
        ensure!(!names_unsupported_dice(roll_heading), RowError::UnsupportedDice(roll_heading.into()));
        Ok(self)
    }
}
