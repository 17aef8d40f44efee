//! Games and campaigns on disk, each as a journal. `docs/files.md` has the formats.
//!
//! A [`Store`] lists and opens them. A [`Journal`] is one that is being played, and a [`Record`] is
//! what a journal holds.

mod checksum;
mod dir;
mod disk;
mod error;
mod folders;
mod format;
mod id;
mod journal;
mod journaled;
mod kinds;
mod listing;
mod load;
mod open;
mod record;
mod replay;
mod search;
mod settings;
mod summary;
mod text;
mod upgrade;
mod writer;

#[cfg(test)]
pub mod tests;

pub use self::error::{DamagedJournal, StoreError};
pub use self::folders::Store;
pub(crate) use self::format::{RON, in_words as ron_error_in_words};
pub use self::id::JournalId;
pub use self::journal::Journal;
pub(crate) use self::journaled::Journaled;
pub use self::kinds::{CampaignNotes, GameNotes, GameSummary};
pub use self::listing::{Listed, Listing};
pub use self::record::Record;
