//! Joining numbers with their units: `1 h 30 min` is one amount, `90 min 30 s increment` two.

use super::tokens::{PlacedToken, Token};
use super::vocabulary::Word;
use crate::time::Span;

/// The same tokens, with each number and its units made into one time.
pub(super) fn join(tokens: &[PlacedToken]) -> Vec<PlacedToken> {
    let mut joined: Vec<PlacedToken> = Vec::new();
    // The smallest unit of the amount that `joined` ends with.
    let mut open_unit = None;
    let mut rest = tokens;
    while let [first, after @ ..] = rest {
        let (unit, place, after) = match (first.token, after) {
            (Token::Bare(_), [PlacedToken { token: Token::Unit(unit), place }, after @ ..]) => {
                (Some(*unit), first.place.start..place.end, after)
            }
            _ => (None, first.place.clone(), after),
        };
        rest = after;
        let Token::Bare(count) = first.token else {
            // "1 hour and 30 minutes" is one amount.
            let minutes_follow = after.get(1).is_some_and(|next| next.token == Token::Unit(Span::MINUTE));
            if first.token == Token::Word(Word::And) && open_unit == Some(Span::HOUR) && minutes_follow {
                continue;
            }
            // "Game" and "SD" only mean something before a time.
            if first.token != Token::Word(Word::Game) || begins_with_amount(after) {
                joined.push(first.clone());
            }
            open_unit = None;
            continue;
        };
        if let Some(smaller) = open_unit.and_then(|open| continuing_unit(&joined, open, unit, first, after))
            && let Some(PlacedToken { token: Token::Time { span, .. }, place: whole }) = joined.last_mut()
        {
            *span += smaller.times_thousandths(count);
            whole.end = place.end;
            open_unit = Some(smaller);
        } else {
            let token =
                unit.map_or(first.token, |unit| Token::Time { span: unit.times_thousandths(count), unit });
            joined.push(PlacedToken { token, place });
            open_unit = unit;
        }
    }
    joined
}

/// Whether the first token that is not a slash is an amount.
fn begins_with_amount(tokens: &[PlacedToken]) -> bool {
    let first = tokens.iter().find(|placed| placed.token != Token::Word(Word::Slash));
    first.is_some_and(|placed| placed.token.is_amount())
}

/// The unit with which `number` carries on the amount before it, if it does.
fn continuing_unit(
    before: &[PlacedToken],
    open: Span,
    unit: Option<Span>,
    number: &PlacedToken,
    after: &[PlacedToken],
) -> Option<Span> {
    let word = |placed: Option<&PlacedToken>| match placed?.token {
        Token::Word(word) => Some(word),
        _ => None,
    };
    let touching = before.last()?.place.end == number.place.start;
    let named_by_next_word = match word(after.first()) {
        Some(Word::PerMove) => true,
        Some(Word::Increment | Word::Delay | Word::Bronstein | Word::ByoYomi) => {
            !begins_with_amount(&after[1..])
        }
        _ => false,
    };
    let already_a_bonus = matches!(
        word(before.iter().nth_back(1)),
        Some(Word::Plus | Word::With | Word::And | Word::Increment | Word::Delay | Word::Bronstein)
    );
    let is_count = match word(after.first()) {
        Some(Word::Moves | Word::Stones | Word::Periods | Word::Slash) => unit.is_none(),
        Some(Word::Times) => unit.is_none() || !touching,
        _ => false,
    };
    // The 30 of "1h30 inc" belongs to the hour, and that of "1 min 30 s inc" does not.
    let glued_on = touching && unit.is_none();
    let is_a_bonus = named_by_next_word && !already_a_bonus && !glued_on;
    if is_count || is_a_bonus {
        return None;
    }
    match (unit, open) {
        (Some(unit), _) => (unit < open).then_some(unit),
        (None, Span::HOUR) => Some(Span::MINUTE),
        (None, Span::MINUTE) if touching => Some(Span::SECOND),
        (None, _) => None,
    }
}
