//! The Dungeon Master's timekeeper.
//!
//! A [`campaign`] is what changes in play: time, timers, encounters and the log. It is played in a
//! [`world`], which never changes: a rule set, a calendar, tables and dice.
//!
//! # Adding a command
//!
//! In `campaign/`:
//!
//! 1. Add a variant to `CampaignCommand` in `command.rs`. Journals hold it by name from then on.
//!    A plain option is a `CampaignSetting` instead, and needs only an arm in `settings.rs`.
//! 2. Give it an arm in `apply.rs`, and put the work in the file for its subject, such as
//!    `timer_commands.rs`. Undo and saving need nothing more, as long as all that it changes is a
//!    field of `Campaign` in `state.rs`, and its dice come from a `DiceKey`.
//! 3. Say what it logs in `action.rs`, and why it may be refused in `error.rs`. Pin both in `tests/log.rs`.
//!
//! Then give it a word in the scripts (`cli`), a key or a button (`ui/dm`), a line in `docs/dm.md`, and
//! a place among the random commands that the store's tests replay.

mod campaign;
mod ensure;
mod world;

#[cfg(test)]
mod tests;

pub use campaign::{
    Campaign, CampaignCommand, CampaignError, CampaignSetting, CampaignStart, Encounter, EncounterCard,
    InputError, LogEntry, LogEvent, PlayersView, Roll, SPEEDS, TablePlace, TimerId, TimerView,
};
pub use world::{Flow, Length, TimeBase, TimeStep, TimerSpec, World, calendar, rules, table};
