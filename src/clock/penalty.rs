//! What overtime costs in a word game.

use serde::{Deserialize, Serialize};

use crate::time::Span;

/// A rule for turning overtime into points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Penalty {
    /// 1 point for each full 6 seconds.
    #[default]
    Tenths,
    /// The tournament rule: 10 points for each minute or part of one.
    Minutes,
}

impl Penalty {
    pub(crate) const ALL: [Self; 2] = [Self::Tenths, Self::Minutes];

    /// The points lost for `overtime`. Only whole seconds count, so digits and points agree.
    pub fn points(self, overtime: Span) -> i64 {
        let shown = Span::secs(overtime.whole(Span::SECOND).max(0));
        match self {
            Self::Tenths => shown.whole(Span::secs(6)),
            Self::Minutes => shown.begun(Span::MINUTE) * 10,
        }
    }

    /// The rule, for a caption.
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Tenths => "1 point per 6 s",
            Self::Minutes => "10 points per minute or part",
        }
    }
}
