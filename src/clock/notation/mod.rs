//! Time controls as text. `docs/time-controls.md` has the grammar.
//!
//! Reading goes from characters to [`tokens`], from those to a [`Method`] by the [`grammar`]
//! or as [`pgn`], and from that to a checked [`Control`].

mod amount;
mod grammar;
mod pgn;
mod print;
mod stages;
mod tokens;
mod vocabulary;

use std::str::FromStr;

use super::{Control, ControlError, Method};

const MAX_TEXT_CHARS: usize = 200;

/// Why a text is not a time control. Each message shows a form that would do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages are the documentation")]
pub enum NotationError {
    #[error(
        "a time control has at most {MAX_TEXT_CHARS} characters, and most are as short as 40/90+30, 30+30"
    )]
    TooLong,
    #[error("\"{0}\" is not part of a time control: write one like 5, 3+2, 25 d5 or 40/90+30, 30+30")]
    Unknown(String),
    #[error("expected {expected}, but found {found}: write it like {example}")]
    #[non_exhaustive]
    Expected { expected: &'static str, found: String, example: &'static str },
    /// Two readings are likely. Each is given as a meaning and the text that says it.
    #[error("\"{part}\" can be read two ways: write \"{}\" for {}, or \"{}\" for {}", one.1, one.0, other.1, other.0)]
    #[non_exhaustive]
    Ambiguous { part: String, one: (&'static str, String), other: (&'static str, String) },
    #[error("a bonus can begin only with a stage, and none begins at move {0}: write it like 60/120, 15+30")]
    NoStageAtMove(u32),
    #[error(transparent)]
    Invalid(#[from] ControlError),
}

impl FromStr for Method {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if text.chars().nth(MAX_TEXT_CHARS).is_some() {
            return Err(NotationError::TooLong);
        }
        let text = text.trim();
        pgn::read(text).map_or_else(|| grammar::read(text, &amount::join(&tokens::read(text)?)), Ok)
    }
}

impl FromStr for Control {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Ok(Self::new(text.parse()?)?)
    }
}

impl TryFrom<String> for Control {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        control.to_string()
    }
}

/// The error for a `part` of `text` that has two likely readings, each a meaning and a replacement.
fn ambiguous(
    text: &str,
    part: &std::ops::Range<usize>,
    readings: [(&'static str, String); 2],
) -> NotationError {
    let (before, after) = (&text[..part.start], &text[part.end..]);
    let [one, other] = readings.map(|(meaning, clear)| (meaning, format!("{before}{clear}{after}")));
    NotationError::Ambiguous { part: text[part.clone()].trim().into(), one, other }
}
