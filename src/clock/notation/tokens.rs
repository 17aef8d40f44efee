//! From characters to numbers, units and words.

use std::ops::Range;

use super::error::{NotationError, ambiguous};
use super::vocabulary::{PHRASES, Word};
use crate::time::{Span, colon_time, thousandths, unit_named};

/// Up to this many known words can be written with no space between them.
const MAX_WORDS_RUN_TOGETHER: usize = 3;
/// No known word is longer.
const MAX_WORD_CHARS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A number without a unit, in thousandths.
    Bare(i64),
    /// A time written with colons.
    Clock(Span),
    /// A time written with units, the largest of which is `unit`.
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
pub(super) struct PlacedToken {
    pub token: Token,
    pub place: Range<usize>,
}

pub(super) fn read(text: &str) -> Result<Vec<PlacedToken>, NotationError> {
    // Lower-casing only ASCII keeps every byte in its place.
    let lower = text.to_ascii_lowercase();
    let places = pieces(&lower);
    let pieces: Vec<_> = places.iter().map(|place| &lower[place.clone()]).collect();
    refuse_decimal_comma(text, &pieces, &places)?;

    let mut tokens = Vec::new();
    let mut next = 0;
    while next < pieces.len() {
        let (token, length) = match phrase(&pieces[next..]) {
            Some((word, length)) => (word.map(Token::Word), length),
            None => {
                let unknown = || NotationError::Unknown(text[places[next].clone()].into());
                (Some(number_or_unit(pieces[next]).ok_or_else(unknown)?), 1)
            }
        };
        // Filler gives no token.
        if let Some(token) = token {
            tokens.push(PlacedToken { token, place: places[next].start..places[next + length - 1].end });
        }
        next += length;
    }
    Ok(tokens)
}

fn number_or_unit(piece: &str) -> Option<Token> {
    thousandths(piece)
        .map(Token::Bare)
        .or_else(|| colon_time(piece).map(Token::Clock))
        .or_else(|| unit_named(piece).map(Token::Unit))
}

/// The longest phrase that `pieces` start with, and how many of them it takes.
fn phrase(pieces: &[&str]) -> Option<(Option<Word>, usize)> {
    let mut longest = None;
    for &(word, spellings) in PHRASES {
        for spelling in spellings {
            let length = spelling.split(' ').count();
            let matches = pieces.iter().copied().take(length).eq(spelling.split(' '));
            if matches && longest.is_none_or(|(_, longest)| length >= longest) {
                longest = Some((word, length));
            }
        }
    }
    longest
}

/// Cuts the text into numbers, words and signs, dropping spaces and punctuation that says nothing.
fn pieces(text: &str) -> Vec<Range<usize>> {
    let mut pieces = Vec::new();
    let mut start = 0;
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
        if silent {
            start += first.len_utf8();
            continue;
        }
        let length = if first.is_ascii_digit() || first == '.' {
            run(&|c| c.is_ascii_digit() || c == '.' || c == ':').trim_end_matches('.').len()
        } else if first.is_alphabetic() {
            let letters = run(&char::is_alphabetic);
            first_word(letters, MAX_WORDS_RUN_TOGETHER).unwrap_or(letters.len())
        } else {
            let doubled = run(&|c| c == first);
            if unit_named(doubled).is_some() { doubled.len() } else { first.len_utf8() }
        };
        pieces.push(start..start + length);
        start += length;
    }
    pieces
}

/// The length of the first word in `letters`, if they are up to `max_words` known words run together.
fn first_word(letters: &str, max_words: usize) -> Option<usize> {
    let known = |word: &str| {
        let mut parts = PHRASES.iter().flat_map(|(_, spellings)| *spellings).flat_map(|s| s.split(' '));
        unit_named(word).is_some() || parts.any(|part| part == word)
    };
    (1..=letters.len().min(MAX_WORD_CHARS)).rev().find(|&length| {
        letters.split_at_checked(length).is_some_and(|(word, rest)| {
            known(word) && (rest.is_empty() || (max_words > 1 && first_word(rest, max_words - 1).is_some()))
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
