//! A cursor over tokens, with the pieces of grammar that all methods share.

use super::error::{NotationError, ambiguous};
use super::tokens::{PlacedToken, Token};
use super::vocabulary::Word;
use crate::time::Span;

/// The words that can stand between two parts of a control.
pub(super) const JOINERS: &[Word] =
    &[Word::Plus, Word::With, Word::And, Word::Comma, Word::Semicolon, Word::Then];

/// The tokens that are still to be read, and the whole text for errors to quote.
#[derive(Clone, Copy)]
pub(super) struct TokenReader<'a> {
    pub text: &'a str,
    pub rest: &'a [PlacedToken],
}

impl<'a> TokenReader<'a> {
    pub fn peek(&self, ahead: usize) -> Option<Token> {
        Some(self.rest.get(ahead)?.token)
    }

    /// Whether the token `ahead` places on is one of `words`.
    pub fn sees(&self, ahead: usize, words: &[Word]) -> bool {
        matches!(self.peek(ahead), Some(Token::Word(word)) if words.contains(&word))
    }

    /// Takes a run of `word`, and says whether there was one.
    pub fn take(&mut self, word: Word) -> bool {
        !self.take_all(&[word]).is_empty()
    }

    /// Takes a run of any of `words`.
    pub fn take_all(&mut self, words: &[Word]) -> Vec<Word> {
        let mut taken = Vec::new();
        while let Some(Token::Word(word)) = self.peek(0)
            && words.contains(&word)
        {
            taken.push(word);
            self.rest = &self.rest[1..];
        }
        taken
    }

    /// The error for finding the next token where something else was expected.
    pub fn expected(&self, expected: &'static str, example: &'static str) -> NotationError {
        let found = self
            .rest
            .first()
            .map_or("nothing".into(), |next| format!("\"{}\"", &self.text[next.place.clone()]));
        NotationError::Expected { expected, found, example }
    }

    /// Takes a number or a time.
    pub fn amount(
        &mut self,
        expected: &'static str,
        example: &'static str,
    ) -> Result<&'a PlacedToken, NotationError> {
        match self.rest.split_first() {
            Some((first, rest)) if first.token.is_amount() => {
                self.rest = rest;
                Ok(first)
            }
            _ => Err(self.expected(expected, example)),
        }
    }

    /// Takes a whole number.
    pub fn count(&mut self, example: &'static str) -> Result<u32, NotationError> {
        match self.peek(0) {
            Some(Token::Bare(count)) if count % 1000 == 0 => {
                self.rest = &self.rest[1..];
                Ok((count / 1000).try_into().unwrap_or(u32::MAX))
            }
            _ => Err(self.expected("a whole number", example)),
        }
    }

    /// A main time, refused where a reader could take it two ways.
    pub fn main_time(
        &self,
        amount: &PlacedToken,
        moves: Option<u32>,
        after_game: bool,
    ) -> Result<Span, NotationError> {
        let time = span_of(amount, Span::MINUTE);
        let written = &self.text[amount.place.clone()];
        let with_unit = |unit: &str| format!("{written}{unit}");
        let readings = match amount.token {
            // Online, "300" is seconds.
            Token::Bare(_) if time >= Span::mins(180) && !after_game => {
                [("minutes", with_unit("m")), ("seconds", with_unit("s"))]
            }
            // The 2 of "40/2" is hours by custom. Bare numbers count in thousandths.
            Token::Bare(1..=3000) if moves.is_some_and(|moves| moves >= 20) => {
                [("hours", with_unit("h")), ("minutes", with_unit("m"))]
            }
            // "1:30" is as likely an hour and a half as a minute and a half.
            Token::Clock(_)
                if (Span::MINUTE..Span::mins(3)).contains(&time) && written.matches(':').count() == 1 =>
            {
                [("hours", format!("{written}:00")), ("minutes", time.to_string())]
            }
            // "1.30" is as likely 1 h 30 min as a decimal.
            _ => match written.trim_end_matches(['h', 'H']).split_once('.') {
                Some((hours, minutes @ ("10" | "15" | "20" | "30" | "40" | "45" | "50")))
                    if !hours.is_empty() =>
                {
                    [("hours and minutes", format!("{hours}h{minutes}")), ("a decimal", time.to_string())]
                }
                _ => return Ok(time),
            },
        };
        Err(ambiguous(self.text, &amount.place, readings))
    }

    /// Takes US Chess's `G/` or `SD/`, and says whether it was there.
    pub fn game_prefix(&mut self) -> bool {
        let prefixed = self.take(Word::Game);
        if prefixed {
            self.take(Word::Slash);
        }
        prefixed
    }

    /// `40/90`, `40 moves in 90`, `90 min/40` or `90 for 40 moves`; nothing is taken for a lone time.
    pub fn counted_time(
        &mut self,
        example: &'static str,
    ) -> Result<Option<(u32, &'a PlacedToken)>, NotationError> {
        const NOUNS: &[Word] = &[Word::Moves, Word::Stones];
        let bare = |ahead| matches!(self.peek(ahead), Some(Token::Bare(_)));
        let slash = self.sees(1, &[Word::Slash]);
        let count_at = if slash { 2 } else { 1 };
        let count_is_second = bare(count_at) && self.sees(count_at + 1, NOUNS);
        if count_is_second || (slash && !bare(0)) {
            let time = self.amount("a time", example)?;
            self.take(Word::Slash);
            let moves = self.count(example)?;
            self.take_all(NOUNS);
            Ok(Some((moves, time)))
        } else if slash || self.sees(1, NOUNS) {
            let moves = self.count(example)?;
            self.take_all(&[NOUNS, &[Word::Slash]].concat());
            Ok(Some((moves, self.amount("a time for those moves", example)?)))
        } else {
            Ok(None)
        }
    }
}

/// An amount as a time, counting in `bare_unit` if it has no unit of its own.
pub(super) fn span_of(amount: &PlacedToken, bare_unit: Span) -> Span {
    match amount.token {
        Token::Bare(count) => bare_unit.times_thousandths(count),
        Token::Clock(span) | Token::Time { span, .. } => span,
        Token::Unit(_) | Token::Word(_) => Span::ZERO,
    }
}
