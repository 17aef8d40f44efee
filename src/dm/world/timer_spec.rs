//! The description of a timer, as the DM or a rule set's light gives it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::length::Length;
use crate::dm::ensure::ensure;

const MAX_NAME_CHARS: usize = 60;

/// A timer's name is empty or too long.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a timer needs a name of up to {MAX_NAME_CHARS} characters, like Bless")]
pub struct TimerNameError;

/// What the DM says about a timer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimerSpec {
    pub name: Arc<str>,
    pub length: Length,
    pub repeats: bool,
    /// Whether the players' screen shows the timer.
    pub public: bool,
}

impl TimerSpec {
    /// A secret timer that ends once.
    pub fn new(name: &str, length: Length) -> Result<Self, TimerNameError> {
        let name = name.trim();
        ensure!((1..=MAX_NAME_CHARS).contains(&name.chars().count()), TimerNameError);
        Ok(Self { name: name.into(), length, repeats: false, public: false })
    }
}
