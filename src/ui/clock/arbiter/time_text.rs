//! A clock's time as the arbiter reads and types it.

use crate::time::{Span, SpanError};

/// The time rounded as the digits are, but always in a form that [`read_time`] accepts.
pub(super) fn write_time(time: Span) -> String {
    if time < Span::ZERO { format!("-{}", time.digits()) } else { time.round_up(Span::SECOND).digits() }
}

/// The time that `text` spells, or a sentence that says what is wrong with it.
pub(super) fn read_time(text: &str) -> Result<Span, String> {
    if text.trim_start().starts_with('+') {
        return Err("Type the time that the clock should show, such as 4:30. The buttons add time.".into());
    }
    text.parse().map_err(|error: SpanError| format!("{error}."))
}
