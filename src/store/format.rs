//! The lines of a journal, and the summary beside it.

use std::sync::LazyLock;

use jiff::civil::DateTime;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Journaled;
use crate::time::Span;

/// Raise it with any change that an earlier release could not read, and add a fixture.
pub(super) const VERSION: u32 = 1;

/// The first line, which every release must be able to read.
#[derive(Serialize, Deserialize)]
pub(super) struct Stamp {
    pub turnclock: String,
    pub version: u32,
}

/// The second line.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub(super) struct Header<R: Journaled> {
    pub began: DateTime,
    pub start: R::Start,
    pub notes: R::Notes,
}

/// Each later line. It begins with the time since the start, not counting time while closed.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) enum Line<R: Journaled> {
    Do(Span, R::Command, #[serde(default, skip_serializing_if = "Vec::is_empty")] Vec<R::Roll>),
    Undo(Span, usize),
    /// What time had done by then was logged.
    Tick(Span, #[serde(default, skip_serializing_if = "Vec::is_empty")] Vec<R::Roll>),
    Notes(Span, R::Notes),
    /// The DM has seen every notice that was logged by then.
    Seen(Span),
    /// It was put away on purpose, so the next start need not offer it.
    Closed(Span),
}

impl<R: Journaled> Line<R> {
    pub fn at(&self) -> Span {
        let (Self::Do(at, ..)
        | Self::Undo(at, _)
        | Self::Tick(at, _)
        | Self::Notes(at, _)
        | Self::Seen(at)
        | Self::Closed(at)) = self;
        *at
    }
}

/// A line's time, without reading the rest.
pub(super) fn time_of(line: &[u8]) -> Option<Span> {
    let text = line.split(|byte| b"(,)".contains(byte)).nth(1)?;
    str::from_utf8(text).ok()?.trim().parse().ok().map(Span::millis)
}

/// The small file beside a journal. It can be worked out again, all but `alive_at`.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Summary<S> {
    pub version: u32,
    /// The journal's length. If that differs, the summary is out of date.
    pub bytes: usize,
    /// The heartbeat: the program was still running at this time since the start.
    pub alive_at: Span,
    pub began: DateTime,
    pub played: DateTime,
    pub closed: bool,
    pub of: S,
}

pub(super) static RON: LazyLock<ron::Options> = LazyLock::new(|| {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
});

pub(super) fn line(value: &impl Serialize) -> String {
    RON.to_string(value).expect("every stored type is plain data") + "\n"
}

pub(super) fn read<T: DeserializeOwned>(line: &[u8]) -> Result<T, String> {
    RON.from_bytes(line).map_err(|error| in_words(&error.code))
}

pub(super) fn in_words(error: &ron::Error) -> String {
    match error {
        ron::Error::NoSuchEnumVariant { expected, found, .. }
        | ron::Error::NoSuchStructField { expected, found, .. } => {
            format!("\"{found}\" is not one of {}", expected.join(", "))
        }
        ron::Error::ExpectedIdentifier => "a word without quotes belongs here".into(),
        ron::Error::ExpectedComma => "a comma is missing just before this".into(),
        other => other.to_string(),
    }
}
