//! From characters to numbers, units and words.

use std::ops::Range;

use super::vocabulary::{PHRASES, Word};
use super::{NotationError, ambiguous};
use crate::time::{Span, colon_time, thousandths, unit_named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A number without a unit, in thousandths.
    Bare(i64),
    /// Written with colons.
    Clock(Span),
    /// Written with units, the largest of which is `unit`.
    Time {
        span: Span,
        unit: Span,
    },
    Unit(Span),
    Word(Word),
}

impl Token {
    pub fn is_amount(self) -> bool {
        matches!(self, Self::Bare(_) | Self::Clock(_) | Self::Time { .. })
    }
}

/// A token with the bytes of the text that it came from.
#[derive(Clone, Debug)]
pub(super) struct Placed {
    pub token: Token,
    pub place: Range<usize>,
}

pub(super) fn read(text: &str) -> Result<Vec<Placed>, NotationError> {
    // Lower-casing only ASCII keeps every byte in its place.
    let lower = text.to_ascii_lowercase();
    let places = pieces(&lower);
    let pieces: Vec<_> = places.iter().map(|place| &lower[place.clone()]).collect();
    refuse_decimal_comma(text, &pieces, &places)?;

    let (mut tokens, mut next) = (Vec::new(), 0);
    while let Some(&piece) = pieces.get(next) {
        let (token, length) = match phrase(&pieces[next..]) {
            Some((word, length)) => (word.map(Token::Word), length),
            None => {
                let token = (thousandths(piece).map(Token::Bare))
                    .or_else(|| colon_time(piece).map(Token::Clock))
                    .or_else(|| unit_named(piece).map(Token::Unit));
                (Some(token.ok_or_else(|| NotationError::Unknown(text[places[next].clone()].into()))?), 1)
            }
        };
        let place = places[next].start..places[next + length - 1].end;
        tokens.extend(token.map(|token| Placed { token, place }));
        next += length;
    }
    Ok(tokens)
}

/// The longest phrase that `pieces` start with, and how many of them it takes.
fn phrase(pieces: &[&str]) -> Option<(Option<Word>, usize)> {
    let spellings =
        PHRASES.iter().flat_map(|&(word, spellings)| spellings.iter().map(move |s| (word, s.split(' '))));
    spellings
        .filter(|(_, parts)| parts.clone().enumerate().all(|(index, part)| pieces.get(index) == Some(&part)))
        .map(|(word, parts)| (word, parts.count()))
        .max_by_key(|&(_, length)| length)
}

/// Cuts the text into numbers, words and signs, dropping spaces and punctuation that says nothing.
fn pieces(text: &str) -> Vec<Range<usize>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let (before, rest) = text.split_at(start);
        let after = &rest[first.len_utf8()..];
        let run = |within: &dyn Fn(char) -> bool| &rest[..rest.find(|c| !within(c)).unwrap_or(rest.len())];
        let after_letter = before.ends_with(char::is_alphabetic);
        let digit_follows = after.starts_with(|c: char| c.is_ascii_digit());
        let silent = match first {
            '.' => after_letter || !digit_follows,
            ':' => after_letter,
            // A hyphen in a word, as in "30-second". Before a digit it could be a minus.
            '-' | '‑' | '–' => after.starts_with(char::is_alphabetic),
            _ => first.is_whitespace(),
        };
        let length = if silent {
            start += first.len_utf8();
            continue;
        } else if first.is_ascii_digit() || first == '.' {
            run(&|c| c.is_ascii_digit() || c == '.' || c == ':').trim_end_matches('.').len()
        } else if first.is_alphabetic() {
            let letters = run(&char::is_alphabetic);
            first_word(letters, 3).unwrap_or(letters.len())
        } else {
            let doubled = run(&|c| c == first);
            if unit_named(doubled).is_some() { doubled.len() } else { first.len_utf8() }
        };
        pieces.push(start..start + length);
        start += length;
    }
    pieces
}

/// The length of the first word in `letters`, if they are up to `most` known words run together.
fn first_word(letters: &str, most: usize) -> Option<usize> {
    let known = |word: &str| {
        let mut parts = PHRASES.iter().flat_map(|(_, spellings)| *spellings).flat_map(|s| s.split(' '));
        unit_named(word).is_some() || parts.any(|part| part == word)
    };
    const MAX_WORD_CHARS: usize = 12;
    (1..=letters.len().min(MAX_WORD_CHARS)).rev().find(|&length| {
        letters.split_at_checked(length).is_some_and(|(word, rest)| {
            known(word) && (rest.is_empty() || most > 1 && first_word(rest, most - 1).is_some())
        })
    })
}

/// `1,5` is a decimal in much of the world, and two stages here.
fn refuse_decimal_comma(text: &str, pieces: &[&str], places: &[Range<usize>]) -> Result<(), NotationError> {
    for (piece, place) in pieces.windows(3).zip(places.windows(3)) {
        let touching = place[0].end + 1 == place[2].start;
        if let [whole, ",", digit] = piece
            && touching
            && digit.len() == 1
            && thousandths(whole).and(thousandths(digit)).is_some()
        {
            let readings =
                [("a decimal", format!("{whole}.{digit}")), ("two stages", format!("{whole}, {digit}"))];
            return Err(ambiguous(text, &(place[0].start..place[2].end), readings));
        }
    }
    Ok(())
}
