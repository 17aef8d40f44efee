//! Turns as a timeline of their own, which runs on game time at a rate set by the level.

use std::num::NonZeroU32;

use crate::dm::world::TICKS_PER_TURN;
use crate::time::{Moment, Rate, Span, Timeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TurnTimeline(Timeline);

impl TurnTimeline {
    pub fn starting(time: Span, length: Span) -> Self {
        let mut line = Self(Timeline::stopped_at(Span::ZERO));
        line.set_length(time, length);
        line
    }

    /// From game time `time` on, a turn lasts `length`. The turn under way keeps its fraction.
    pub fn set_length(&mut self, time: Span, length: Span) {
        let millis = length.as_millis().try_into().ok().and_then(NonZeroU32::new).unwrap_or(NonZeroU32::MAX);
        let rate = Rate::new(TICKS_PER_TURN, millis);
        if rate != self.0.rate() {
            self.0.set_rate(Moment::ORIGIN + time, rate);
        }
    }

    pub fn read(self, time: Span) -> Span {
        self.0.read(Moment::ORIGIN + time)
    }

    /// The game time at which the timeline gets to `reading`.
    pub fn when(self, reading: Span) -> Option<Span> {
        self.0.when(reading).map(Moment::since_origin)
    }
}
