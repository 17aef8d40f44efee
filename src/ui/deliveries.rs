//! When the window was handed each press, which dates it where the system gives no time.

use crate::system::{Press, Source};
use crate::time::{Moment, Span};

/// How far apart separate presses are put when they come together. It is longer than a slap.
const APART: Span = Span::millis(100);
/// That runs no further ahead than this, or it would swallow the presses that follow.
const FURTHEST: Span = Span::SECOND;

#[derive(Default)]
pub(super) struct Deliveries {
    /// When the system's queue was last read, and the time before that.
    read_at: [Moment; 2],
    /// Whether that reading has brought a key yet.
    has_key: bool,
    /// No press is dated before the one before it.
    dated_at: Moment,
    presses: Vec<Press>,
    /// When the last was handed over. One made since then is not among this frame's events.
    pub latest: Option<Moment>,
    /// Whether more may be queued behind it. eframe can run a late or minimised window between any two events.
    pub is_partial: bool,
}

impl Deliveries {
    pub fn begin_reading(&mut self, now: Moment) {
        (self.read_at, self.has_key, self.is_partial) = ([now, self.read_at[0]], false, false);
    }

    /// Keys that queued behind a long frame come together, and would count as one slap. But a slap's
    /// keys are down together, so one that `is_alone` is set apart.
    pub fn note(&mut self, what: Source, is_alone: bool, now: Moment) {
        let is_key = matches!(what, Source::Key(_));
        let has_queued = is_key && self.has_key && now - self.read_at[1] > APART;
        let gap = if has_queued && is_alone { APART } else { Span::ZERO };
        self.dated_at = (self.dated_at + gap).clamp(now, now + FURTHEST);
        self.presses.push(Press { at: self.dated_at, what });
        (self.latest, self.has_key, self.is_partial) = (Some(now), self.has_key || is_key, true);
    }

    /// Those since the last frame, oldest first.
    pub fn take(&mut self) -> Vec<Press> {
        std::mem::take(&mut self.presses)
    }
}
