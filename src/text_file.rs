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

pub(crate) fn read(path: &Path, max_mib: usize) -> Result<String, ReadError> {
    read_from(File::open(path)?, max_mib)
}

pub(crate) fn bytes(path: &Path, max_mib: usize) -> Result<Vec<u8>, ReadError> {
    bytes_from(File::open(path)?, max_mib)
}

fn bytes_from(source: impl Read, max_mib: usize) -> Result<Vec<u8>, ReadError> {
    let max_bytes = max_mib * 1024 * 1024;
    let mut bytes = Vec::new();
    source.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > max_bytes {
        return Err(ReadError::TooLarge(max_mib));
    }
    Ok(bytes)
}

pub(crate) fn read_from(source: impl Read, max_mib: usize) -> Result<String, ReadError> {
    let bytes = bytes_from(source, max_mib)?;
    // A byte order mark is dropped, and one for UTF-16 is obeyed.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed { Err(ReadError::NotText) } else { Ok(text.into_owned()) }
}

/// Reads a user's file with `parse`. The error names the file.
pub(crate) fn load<T, E: std::fmt::Display>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, String> {
    let name = path.file_name().unwrap_or(path.as_os_str()).display();
    let text = read(path, MAX_MIB).map_err(|error| format!("{name}: {error}"))?;
    parse(&text).map_err(|error| format!("{name}: {error}"))
}
