//! Whole-millisecond time, and what it takes to be a state that time acts on.

mod read;
mod rules;
#[cfg(feature = "app")]
mod source;
mod span;
#[cfg(test)]
mod test_time;
mod timeline;
mod units;
mod write;

pub use read::SpanError;
pub(crate) use read::{colon_time, thousandths, unit_named};
pub use rules::{Rules, Timed, Undoable};
pub(crate) use rules::{Sealed, Step};
#[cfg(feature = "app")]
pub(crate) use source::{Sleep, TimeSource};
pub use span::{Moment, Span};
#[cfg(test)]
pub(crate) use test_time::TestTime;
pub(crate) use timeline::{Countdown, Rate, Timeline};
pub(crate) use units::Units;
pub(crate) use write::counted;
