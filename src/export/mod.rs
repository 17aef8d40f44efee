//! Saved games and campaigns as files for other programs.

mod campaign;
mod game;
mod pgn;

#[cfg(test)]
mod tests;

pub use self::campaign::{log_as_csv, log_as_markdown};
pub use self::game::{game_as_csv, game_as_json};
pub use self::pgn::{Mismatch, TypedGame, game_as_pgn};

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
