//! Reading the RON files in which a DM writes rule sets and calendars.

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

/// Where a RON file cannot be read, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct RonError {
    line: usize,
    cause: Box<ron::Error>,
}

/// Reads RON in which `Some(…)` need not be written.
pub(super) fn from_ron<T: DeserializeOwned>(text: &str) -> Result<T, RonError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options
        .from_str(text)
        .map_err(|error| RonError { line: error.span.start.line, cause: Box::new(error.code) })
}
