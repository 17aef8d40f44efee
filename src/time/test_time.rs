//! A clock that a test owns.

use std::sync::Mutex;

use jiff::Timestamp;
use jiff::civil::{DateTime, date};
use jiff::tz::TimeZone;

use super::{Moment, Sleep, Span, TimeSource};

pub(crate) struct TestTime {
    now: Mutex<Moment>,
    pub wall: Mutex<DateTime>,
    pub zone: Mutex<TimeZone>,
    sleeps: Mutex<Vec<Sleep>>,
}

impl TestTime {
    pub fn new() -> Self {
        Self {
            now: Mutex::default(),
            wall: Mutex::new(date(2026, 5, 10).at(20, 14, 0, 0)),
            zone: Mutex::new(TimeZone::UTC),
            sleeps: Mutex::default(),
        }
    }

    pub fn pass(&self, time: &str) -> Moment {
        self.advance(time.parse().unwrap())
    }

    pub fn advance(&self, span: Span) -> Moment {
        let mut now = self.now.lock().unwrap();
        *now = *now + span;
        *now
    }

    /// The machine sleeps now, and that is noticed `later` after it wakes.
    pub fn sleep(&self, lasted: &str, later: &str) {
        let sleep =
            Sleep { last_awake: self.now(), noticed: self.pass(later), lasted: lasted.parse().unwrap() };
        self.sleeps.lock().unwrap().push(sleep);
    }
}

impl TimeSource for TestTime {
    fn now(&self) -> Moment {
        *self.now.lock().unwrap()
    }

    fn wall(&self) -> DateTime {
        *self.wall.lock().unwrap()
    }

    fn timestamp(&self) -> Timestamp {
        self.zone().to_timestamp(self.wall()).unwrap()
    }

    fn zone(&self) -> TimeZone {
        self.zone.lock().unwrap().clone()
    }

    fn sleeps(&self) -> Vec<Sleep> {
        self.sleeps.lock().unwrap().clone()
    }
}
