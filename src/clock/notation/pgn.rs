//! The shapes of PGN's `TimeControl` tag that can only mean seconds.

use crate::clock::{Bonus, Method, Stage};
use crate::time::Span;

/// `*180`, or stages joined by colons such as `40/5400+30:1800+30`.
pub(super) fn read(text: &str) -> Option<Method> {
    if let Some(both_sides) = text.strip_prefix('*') {
        return Some(Method::Hourglass(Span::millis(500) * number(both_sides)?.into()));
    }
    let stages: Vec<_> = text.split(':').map(stage).collect::<Option<_>>()?;
    matches!(stages[..], [Stage { moves: Some(_), time, .. }, _, ..] if time >= Span::secs(180))
        .then_some(Method::Stages(stages))
}

fn stage(text: &str) -> Option<Stage> {
    let seconds = |text| Some(Span::secs(number(text)?.into()));
    let (moves, text) = match text.split_once('/') {
        Some((moves, rest)) => (Some(number(moves)?), rest),
        None => (None, text),
    };
    let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
    Some(Stage { moves, time: seconds(time)?, bonus: Bonus::Increment(seconds(increment)?) })
}

fn number(text: &str) -> Option<u32> {
    text.trim().parse().ok().filter(|_| !text.contains('+'))
}
