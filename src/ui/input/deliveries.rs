//! When the window was handed each press, which dates it where the system gives no time.

use crate::platform::{PressSource, SystemPress};
use crate::time::{Moment, Span};

/// How far apart separate presses are put when they come together. It is longer than a slap.
const APART: Span = Span::millis(100);
/// That runs no further ahead than this, or it would swallow the presses that follow.
const FURTHEST: Span = Span::SECOND;

#[derive(Default)]
pub(in crate::ui) struct Deliveries {
    /// When the reading of the system's queue began.
    this_reading: Moment,
    last_reading: Moment,
    /// Whether this reading has brought a key yet.
    has_key: bool,
    /// No press is dated before the one before it.
    dated_at: Moment,
    presses: Vec<SystemPress>,
    /// When the last was handed over. One made since then is not among this frame's events.
    pub latest: Option<Moment>,
    /// Whether more may be queued behind it. eframe can run a late or minimised window between any two events.
    pub is_partial: bool,
}

impl Deliveries {
    pub fn begin_reading(&mut self, now: Moment) {
        self.last_reading = std::mem::replace(&mut self.this_reading, now);
        (self.has_key, self.is_partial) = (false, false);
    }

    /// Keys that queued behind a long frame come together, and would count as one slap. But a slap's
    /// keys are down together, so one that `is_alone` is set apart.
    pub fn note(&mut self, what: PressSource, is_alone: bool, now: Moment) {
        let is_key = matches!(what, PressSource::Key(_));
        let has_queued = is_key && self.has_key && now - self.last_reading > APART;
        let gap = if has_queued && is_alone { APART } else { Span::ZERO };
        self.dated_at = (self.dated_at + gap).clamp(now, now + FURTHEST);
        self.presses.push(SystemPress { at: self.dated_at, what });
        (self.latest, self.has_key, self.is_partial) = (Some(now), self.has_key || is_key, true);
    }

    /// Those since the last frame, oldest first.
    pub fn take(&mut self) -> Vec<SystemPress> {
        std::mem::take(&mut self.presses)
    }
}
