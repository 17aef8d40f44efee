//! Rewriting a journal of an earlier format in the present one.

use super::error::JournalFault;
use super::format::{self, JournalEvent};
use super::journaled::Journaled;
use super::replay::{read_start, replay_and_watch};
use super::text::JournalText;
use crate::time::{Moment, Span};

/// The text, in the present format, of a journal that replays to the same record.
pub(super) fn upgraded<R: Journaled>(text: &JournalText) -> Result<Vec<u8>, JournalFault> {
    let mut events = Vec::new();
    replay_and_watch::<R>(text, Span::ZERO, Moment::ORIGIN, |event, record| {
        // The keeper counts a stamp from before its last change as the moment of that change.
        let last_change = record.keeper.at(record.origin).now() - record.origin;
        let mut event = event.clone();
        event.set_time(event.time().max(last_change));
        events.push(event);
    })?;
    put_times_in_order(&mut events);

    let mut upgraded = read_start::<R>(text)?.header.with_stamp();
    upgraded.extend(events.iter().map(format::write_line));
    Ok(upgraded.into_bytes())
}

/// Lowers each time that is later than the next.
///
/// Only events that did not change the keeper, such as notes, can still be out of order. To raise
/// the next time instead would move a press, and so change the game.
fn put_times_in_order<R: Journaled>(events: &mut [JournalEvent<R>]) {
    for index in (1..events.len()).rev() {
        let time = events[index - 1].time().min(events[index].time());
        events[index - 1].set_time(time);
    }
}
