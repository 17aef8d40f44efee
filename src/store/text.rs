//! A journal's bytes as lines, apart from a last line that a crash cut short.

use serde::de::IgnoredAny;

use super::checksum::{self, Integrity};
use super::format::RON;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) struct JournalText {
    /// The whole lines, each with its newline.
    pub whole: Vec<u8>,
    /// What follows them in the file, and is dropped at the next write.
    pub torn: Vec<u8>,
}

impl JournalText {
    pub fn new(mut bytes: Vec<u8>) -> Self {
        let last_line_start = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
        // After a power cut, a file can end in zeros where its last write should be.
        let zeros_start = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        if is_whole_line(&bytes[last_line_start..zeros_start]) {
            let torn = bytes.split_off(zeros_start);
            bytes.push(b'\n');
            Self { whole: bytes, torn }
        } else {
            let torn = bytes.split_off(last_line_start);
            Self { whole: bytes, torn }
        }
    }

    /// The lines that are not blank, each with its number, counting from 1.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &[u8])> + Clone + Send {
        let text = self.whole.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&self.whole);
        let numbered = (1..).zip(text.split(|&byte| byte == b'\n'));
        numbered.filter(|(_, line)| !line.trim_ascii().is_empty())
    }

    /// Drops the line with that number, and all after it.
    pub fn cut_before(&mut self, line: usize) {
        let kept = self.whole.split_inclusive(|&byte| byte == b'\n').take(line.saturating_sub(1));
        let length = kept.map(<[u8]>::len).sum();
        self.whole.truncate(length);
        self.torn.clear();
    }
}

/// Whether a line with no newline was written to its end. It may still be damaged.
fn is_whole_line(line: &[u8]) -> bool {
    match checksum::check(line) {
        Integrity::Intact(_) | Integrity::Damaged => true,
        // A line is one bracketed value, so no part of one can pass for a whole one.
        Integrity::Unchecked => {
            line.trim_ascii_end().ends_with(b")") && RON.from_bytes::<IgnoredAny>(line).is_ok()
        }
    }
}
