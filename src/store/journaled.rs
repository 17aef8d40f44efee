//! What a journal needs to know of the state that it keeps.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::time::{Moment, Rules, Span};

/// Longer than any game or evening.
pub(super) const FOR_EVER: Span = Span::hours(24 * 365);

/// A value that can be written into a journal and read back.
pub trait Stored: Serialize + DeserializeOwned + Clone + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Clone + Send + 'static> Stored for T {}

/// A state that is kept in a journal: a game or a campaign.
pub(crate) trait Journaled: Rules<Command: Stored> + 'static {
    /// Names the kind of journal, and with an `s` its folder.
    const NOUN: &str;
    /// All that the state begins from.
    type Start: Stored;
    /// What can change without being a step to undo.
    type Notes: Stored + PartialEq;
    /// What a throw of the dice gave.
    type Roll: Stored;
    /// What a list shows of the state.
    type Summary: Stored;

    fn begin(start: &Self::Start, now: Moment) -> Result<Self, String>;

    fn summary(&self, start: &Self::Start, notes: &Self::Notes) -> Self::Summary;

    /// The command that stops the clock or the flow, if one is running.
    fn halt(&self) -> Option<Self::Command>;

    /// Until when time alone changes the state, and so a heartbeat is needed.
    fn alive_until(&self) -> Option<Moment>;

    /// Whether this change of notes is reason enough to save what has no file yet.
    fn is_worth_a_file(_old: &Self::Notes, _new: &Self::Notes) -> bool {
        true
    }

    /// Takes out of the notes the index with which format 1 told how much of the log had been seen.
    fn take_format_1_seen(_: &mut Self::Notes) -> usize {
        0
    }

    /// The dice that a happening threw, which are saved with its event.
    fn roll_in(_: &Self::Happening) -> Option<Self::Roll> {
        None
    }

    /// Makes the next throws come out as these saved ones did.
    fn repeat_rolls(&mut self, _: Vec<Self::Roll>) {}
}
