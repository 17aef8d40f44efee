//! Saved games and campaigns as files for other programs.

mod campaign;
mod game;
mod pgn;

#[cfg(test)]
mod tests;

use self::campaign::{log_as_csv, log_as_markdown};
use self::game::{game_as_csv, game_as_json};
use self::pgn::game_as_pgn;
pub use self::pgn::{Mismatch, TypedGame, contradiction};
use crate::clock::Game;
use crate::dm::Campaign;
use crate::store::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Json,
    Csv,
    Pgn,
    #[value(alias = "md")]
    Markdown,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Pgn => "pgn",
            Self::Markdown => "md",
        }
    }
}

/// The text, and for PGN with `typed` moves any difference in their count.
pub fn game(
    record: &Record<Game>,
    format: Format,
    typed: Option<&TypedGame>,
) -> Result<(String, Option<Mismatch>), &'static str> {
    match format {
        Format::Json => Ok((game_as_json(record), None)),
        Format::Csv => Ok((game_as_csv(record), None)),
        Format::Pgn => Ok(game_as_pgn(record, typed)),
        Format::Markdown => Err("a game's format is json, csv or pgn; markdown is for a campaign"),
    }
}

pub fn campaign(record: &Record<Campaign>, format: Format) -> Result<String, &'static str> {
    match format {
        Format::Markdown => Ok(log_as_markdown(record)),
        Format::Csv => Ok(log_as_csv(record)),
        Format::Json | Format::Pgn => Err("a campaign's format is markdown or csv"),
    }
}

/// A user's text on one line, with nothing in it that a terminal or a file format would act on.
pub fn one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ")
}

/// A user's text as a cell that no spreadsheet takes for a formula.
fn text_cell(text: &str) -> String {
    let text = one_line(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}

/// Text is always quoted, so that a semicolon in it starts no cell where that is the separator.
fn csv<const N: usize>(heading: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    for row in std::iter::once(heading.map(String::from)).chain(rows) {
        writer.write_record(row).expect("rows of one length go into memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
