//! Encounter tables, and importing one from a spreadsheet.
//!
//! Importing goes from text to a [`grid`] of cells, finds the [`columns`] by their [`headings`],
//! and has [`read_row`] make each row. The rows are then checked as a [`definition`]'s always are.

mod cells;
mod columns;
mod definition;
mod error;
mod grid;
mod headings;
mod import;
mod read_row;
mod roll_range;

pub use definition::{EncounterRow, EncounterTable};
