//! Tells a fresh press from the rest of a slap, and a fresh click from the second half of a double one.

use crate::time::{Moment, Span};

/// Presses that land this soon after a counted one are the same slap.
const SLAP: Span = Span::millis(80);
/// A click this soon after one that changed the screen was not aimed at what is there now.
const DOUBLE_CLICK: Span = Span::millis(400);

pub(super) struct SlapGuard {
    face_shown_at: Moment,
    last_counted: Option<Moment>,
    last_footer_click: Option<Moment>,
}

impl SlapGuard {
    /// The key that led to the face counts as a press, or the rest of its slap would switch the clocks.
    pub fn new(face_shown_at: Moment) -> Self {
        Self { face_shown_at, last_counted: Some(face_shown_at), last_footer_click: None }
    }

    /// For a face that is shown by a press which is still in the queue, and which must count.
    pub fn awaiting_press(face_shown_at: Moment) -> Self {
        Self { last_counted: None, ..Self::new(face_shown_at) }
    }

    pub fn is_same_slap(&self, at: Moment) -> bool {
        self.last_counted.is_some_and(|last| at - last <= SLAP)
    }

    pub fn count_press(&mut self, at: Moment) {
        self.last_counted = Some(at);
    }

    /// Whether a click may be the second half of a double click on the button that led to the face.
    pub fn is_left_over_click(&self, at: Moment) -> bool {
        at - self.face_shown_at < DOUBLE_CLICK
    }

    /// The footer changes under the pointer, so the second half of a double click would hit another button.
    pub fn admit_footer_click(&mut self, at: Moment) -> bool {
        let is_second_half = self.last_footer_click.is_some_and(|last| at - last < DOUBLE_CLICK);
        if is_second_half || self.is_left_over_click(at) {
            return false;
        }
        self.last_footer_click = Some(at);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(millis: i64) -> Moment {
        Moment::ORIGIN + Span::millis(millis)
    }

    #[test]
    fn a_slap_lasts_80_ms_from_the_counted_press_or_from_the_key_that_showed_the_face() {
        let mut guard = SlapGuard::new(at(1000));
        assert_eq!([1080, 1081].map(|millis| guard.is_same_slap(at(millis))), [true, false]);
        guard.count_press(at(2000));
        assert_eq!([2000, 2080, 2081].map(|millis| guard.is_same_slap(at(millis))), [true, true, false]);
        assert!(!SlapGuard::awaiting_press(at(1000)).is_same_slap(at(1000)));
    }

    #[test]
    fn the_footer_takes_no_second_half_of_a_double_click() {
        let mut guard = SlapGuard::new(at(0));
        let admitted = [399, 400, 799, 800].map(|millis| guard.admit_footer_click(at(millis)));
        assert_eq!(admitted, [false, true, false, true]);
    }
}
