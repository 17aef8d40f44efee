//! Time controls as text. `docs/time-controls.md` has the grammar.
//!
//! Reading goes from characters to [`tokens`], from those to a method by the [`grammar`]
//! or as [`pgn`], and from that to a checked control.

mod amount;
mod error;
mod grammar;
mod parse;
mod pgn;
mod print;
mod reader;
mod stages;
mod tokens;
mod vocabulary;

pub use error::NotationError;
