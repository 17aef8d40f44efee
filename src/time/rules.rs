//! What it takes to be a state that time acts on.

use std::fmt::Debug;

use super::Moment;

/// Something with the moment at which it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timed<T> {
    pub at: Moment,
    pub what: T,
}

/// Whether an accepted command is a step that undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undoable {
    Yes,
    No,
}

/// A small state that changes by commands and by time, and does no I/O.
pub trait Rules: Clone {
    type Command: Clone + Debug;
    type Happening: Clone + Debug;
    type Refusal: std::error::Error;

    /// The moment up to which this state is settled.
    fn now(&self) -> Moment;

    /// Lets time pass until `now`, and reports each thing on the way at its exact moment.
    /// Settling in several pieces must give the same as settling at once.
    fn settle(&mut self, now: Moment, happened: &mut Vec<Timed<Self::Happening>>);

    /// Carries out a command at [`Self::now`].
    ///
    /// # Errors
    /// Why it does not apply. The state may then be half changed, so apply to a copy.
    fn apply(
        &mut self,
        command: &Self::Command,
        happened: &mut Vec<Timed<Self::Happening>>,
    ) -> Result<Undoable, Self::Refusal>;

    /// Brings an earlier state back at `now`, stopped where it was.
    fn restore(&mut self, now: Moment, happened: &mut Vec<Timed<Self::Happening>>);
}
