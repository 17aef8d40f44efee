//! The units in which lengths of time are read and written.

use super::Span;

/// The lengths of a day, an hour and a minute, which a calendar can choose for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Units {
    pub day: Span,
    pub hour: Span,
    pub minute: Span,
}

impl Units {
    pub const EARTH: Self = Self { day: Span::DAY, hour: Span::HOUR, minute: Span::MINUTE };
}
