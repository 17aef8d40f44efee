//! Reading the text files that users bring: scripts, rule sets, tables, calendars, settings and games.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The largest rule set, table, calendar or PGN game.
pub(crate) const MAX_MIB: usize = 1;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than {0} MiB")]
    TooLarge(usize),
    #[error("it is not UTF-8 text: save it as UTF-8, which in a spreadsheet is \"CSV UTF-8\"")]
    NotText,
}

pub(crate) fn read(path: &Path, largest_mib: usize) -> Result<String, ReadError> {
    read_from(File::open(path)?, largest_mib)
}

pub(crate) fn bytes(path: &Path, largest_mib: usize) -> Result<Vec<u8>, ReadError> {
    bytes_from(File::open(path)?, largest_mib)
}

fn bytes_from(source: impl Read, largest_mib: usize) -> Result<Vec<u8>, ReadError> {
    let (largest, mut bytes) = (largest_mib << 20, Vec::new());
    source.take(largest as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > largest {
        return Err(ReadError::TooLarge(largest_mib));
    }
    Ok(bytes)
}

pub(crate) fn read_from(source: impl Read, largest_mib: usize) -> Result<String, ReadError> {
    match encoding_rs::UTF_8.decode(&bytes_from(source, largest_mib)?) {
        (text, _, false) => Ok(text.into_owned()),
        (_, _, true) => Err(ReadError::NotText),
    }
}

/// Reads a user's file with `parse`. The error names the file.
pub(crate) fn load<T, E: std::fmt::Display>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, String> {
    let parsed = read(path, MAX_MIB)
        .map_err(|error| error.to_string())
        .and_then(|text| parse(&text).map_err(|error| error.to_string()));
    parsed.map_err(|cause| format!("{}: {cause}", path.file_name().unwrap_or(path.as_os_str()).display()))
}
