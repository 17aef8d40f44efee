//! The Dungeon Master's timekeeper: rule sets, the campaign, timers, encounters, dice and calendars.

pub mod calendar;
mod campaign;
mod command;
mod day;
mod dice;
mod encounter;
mod flow;
mod log;
mod passage;
mod players;
pub mod rules;
pub mod table;
mod timer;
mod turns;
mod view;
mod world;

#[cfg(test)]
mod tests;

pub use campaign::{Campaign, CampaignStart, TablePlace};
pub use command::{CampaignCommand, CampaignSetting, SPEEDS, TimeStep};
pub use encounter::{Encounter, EncounterCard, Roll};
pub use flow::Flow;
pub use log::{LogEntry, LogEvent};
pub use players::PlayersView;
pub use timer::{Length, TimeBase, Timer, TimerId, TimerSpec};
pub use view::TimerView;
pub use world::World;

/// Why the DM's text, file or command cannot be used, in words that show a correct form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub String);

impl Fault {
    /// Says where the fault is.
    fn within(self, place: impl std::fmt::Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}

/// Returns a [`Fault`] with a formatted message unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err($crate::dm::Fault(format!($($message)+)));
        }
    };
}
use ensure;

/// Reads a file of the DM's own. `Some(…)` need not be written, and errors give the line.
fn from_ron<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| Fault(format!("line {}: {}", error.span.start.line, error.code)))
}
