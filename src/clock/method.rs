//! The ways of timing one side.

use crate::time::Span;

/// What a side gets for each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Bonus {
    #[default]
    None,
    /// Fischer: added to the time, whether it is used or not.
    Increment(Span),
    /// Simple delay: main time waits this long.
    Delay(Span),
    /// The same clock as simple delay, with the delay included in the digits.
    Bronstein(Span),
}

impl Bonus {
    /// The increment or the delay, whichever this is.
    pub fn span(self) -> Span {
        self.increment() + self.delay()
    }

    pub(super) fn increment(self) -> Span {
        match self {
            Self::Increment(span) => span,
            _ => Span::ZERO,
        }
    }

    pub(super) fn delay(self) -> Span {
        match self {
            Self::Delay(span) | Self::Bronstein(span) => span,
            _ => Span::ZERO,
        }
    }
}

/// Time for a number of moves, or with no count until a side reaches zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub moves: Option<u32>,
    pub time: Span,
    pub bonus: Bonus,
}

/// A way of timing one side, not yet checked. [`Control::new`](super::Control::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Sudden death, increment or delay, in one stage or several. A last stage with a count repeats.
    Stages(Vec<Stage>),
    /// What one side uses, the other gains.
    Hourglass(Span),
    /// After main time, periods that a press refills.
    ByoYomi { main: Span, periods: u32, period: Span },
    /// After main time, `moves` moves in each `block`.
    Canadian { main: Span, moves: u32, block: Span },
    /// No limit: shows the time used.
    CountUp,
}
