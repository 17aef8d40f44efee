//! The timer that a one-click light starts.

use std::sync::Arc;

use crate::dm::{Campaign, TimerSpec};

/// The rule set's light with that index. `turns`, if the DM typed a count, replaces its length.
pub(super) fn timer_spec(campaign: &Campaign, index: usize, turns: Option<u32>) -> TimerSpec {
    let light = &campaign.world().lights[index].timer;
    let length = turns.and_then(|turns| campaign.world().length(&format!("{turns} turns")).ok());
    TimerSpec {
        name: unused_name(campaign, &light.name),
        length: length.unwrap_or(light.length),
        ..light.clone()
    }
}

/// `name`, with a number after it if a timer has that name already.
fn unused_name(campaign: &Campaign, name: &str) -> Arc<str> {
    let mut candidate = name.to_owned();
    let mut number = 1;
    while campaign.timers().iter().any(|timer| *timer.spec.name == *candidate) {
        number += 1;
        candidate = format!("{name} {number}");
    }
    candidate.into()
}
