//! Times for presses that a test makes up.

use std::sync::Mutex;

use super::presses::{PressSource, PressTimes, SystemPress};
use crate::time::Moment;

#[derive(Default)]
pub(crate) struct TestPressTimes(Mutex<Vec<SystemPress>>);

impl TestPressTimes {
    pub fn add(&self, at: Moment, what: PressSource) {
        self.0.lock().unwrap().push(SystemPress { at, what });
    }
}

impl PressTimes for TestPressTimes {
    fn set_listening(&self, _: bool) {}

    fn pending(&self) -> Vec<SystemPress> {
        self.0.lock().unwrap().clone()
    }

    fn forget(&self, is_finished: &dyn Fn(&SystemPress) -> bool) {
        self.0.lock().unwrap().retain(|press| !is_finished(press));
    }
}
