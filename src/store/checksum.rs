//! The checksum that ends each stored line, as a RON comment: `Do(1000,Press) // 0123abcd`.

const MARK: &str = " // ";
const DIGITS: usize = 8;
const LENGTH: usize = MARK.len() + DIGITS;

/// What a line's checksum says about the line.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Integrity<'a> {
    /// The checksum matches. This is the text before it.
    Intact(&'a [u8]),
    /// The line has no checksum, as when it was written by hand.
    Unchecked,
    Damaged,
}

/// The text as a whole line: with its checksum and a newline.
pub(super) fn seal(text: &str) -> String {
    format!("{text}{MARK}{:08x}\n", crc32fast::hash(text.as_bytes()))
}

pub(super) fn check(line: &[u8]) -> Integrity<'_> {
    let line = line.trim_ascii();
    match split(line) {
        Some((text, sum)) if crc32fast::hash(text) == sum => Integrity::Intact(text),
        Some(_) => Integrity::Damaged,
        // A damaged newline joins two lines, and the second would pass for part of a comment.
        None if begins_with_sealed_text(line) => Integrity::Damaged,
        None => Integrity::Unchecked,
    }
}

/// The text before the checksum, and the checksum, if the line ends in one.
fn split(line: &[u8]) -> Option<(&[u8], u32)> {
    let (text, comment) = line.split_at(line.len().checked_sub(LENGTH)?);
    let digits = str::from_utf8(comment.strip_prefix(MARK.as_bytes())?).ok()?;
    Some((text, u32::from_str_radix(digits, 16).ok()?))
}

/// Whether some checksum inside the line matches the text before it. A note can hold a lookalike.
fn begins_with_sealed_text(line: &[u8]) -> bool {
    let mut hasher = crc32fast::Hasher::new();
    let mut hashed = 0;
    for (text, sum) in (LENGTH..line.len()).filter_map(|end| split(&line[..end])) {
        hasher.update(&text[hashed..]);
        hashed = text.len();
        if hasher.clone().finalize() == sum {
            return true;
        }
    }
    false
}
