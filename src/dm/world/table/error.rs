//! Why a table cannot be used.

use super::roll_range::{RollRange, RollRangeError};
use crate::dm::world::dice::{Dice, DiceError};

pub(super) const MAX_ROWS: usize = 1000;
pub(super) const MAX_APPEARING: i32 = 1000;

/// Why a text or a list of rows is not an encounter table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    #[error("no rows were found: each needs a roll and a name, like 1-3, Goblin")]
    NoRows,
    #[error("a table has from 1 to {MAX_ROWS} rows, each a roll and a name, like 1-3, Goblin")]
    RowCount,
    /// The rolls imply a die that is past the limits.
    #[error(transparent)]
    Die(#[from] DiceError),
    /// `number` is the one by which the table's author knows the row.
    #[error("row {number}: {cause}")]
    Row { number: usize, cause: RowError },
}

/// What is wrong with one row of a table, or with its row of headings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowError {
    #[error("a cell opens a quote that is never closed: close it, or take it out")]
    OpenQuote,
    #[error("a second table begins here; keep one table to a file")]
    SecondTable,

    #[error("these columns are not known: head them Roll, Name, Number, HP, AC, Damage and Notes")]
    UnknownColumns,
    #[error("it is not clear which column holds the names: head it \"Name\", and keep one table to a file")]
    NoNameColumn,
    #[error(
        "it is not clear which column holds the rolls: head it \"Roll\" or \"d6\", with ranges like 1-3 in it"
    )]
    NoRollColumn,
    #[error("the column \"{0}\" repeats an earlier one: keep one table to a file, and each column once")]
    RepeatedColumn(String),
    #[error("\"{0}\" is not dice that can be rolled here: write one kind, like d20, 2d6 or 1d4+1")]
    UnsupportedDice(String),

    #[error("\"{0}\" is in no column: put quotes round a cell that holds the separator, or add a heading")]
    ExtraCell(String),
    #[error(
        "\"{0}\" is a date, which a spreadsheet makes of a range like 1-3: format the column as text and type the range again"
    )]
    DateInCell(String),
    #[error("\"{0}\" should be yes or no")]
    NotYesOrNo(String),
    #[error("it has no roll: write one like 3 or 1-3")]
    NoRoll,
    #[error(transparent)]
    Roll(#[from] RollRangeError),
    #[error(transparent)]
    Dice(#[from] DiceError),
    #[error("it has no name, or only a number for one; head the column of names \"Name\"")]
    NoName,
    #[error("at most {MAX_APPEARING} can appear")]
    TooManyAppear,

    #[error("there is no row for a roll of 1; add one, or name the dice in the heading, like 2d6")]
    NoRowForOne,
    #[error("there is a gap before it, with no row for a roll of {0}")]
    GapBefore(RollRange),
    #[error("there is a gap after it, with no row for a roll of {missing} on {die}")]
    GapAfter { missing: RollRange, die: Dice },
    #[error("its roll of {roll} overlaps row {other}")]
    Overlap { roll: RollRange, other: usize },
    #[error("{die} cannot roll {roll}")]
    ImpossibleRoll { die: Dice, roll: i32 },
}

impl RowError {
    pub(super) fn in_row(self, number: usize) -> TableError {
        TableError::Row { number, cause: self }
    }
}
