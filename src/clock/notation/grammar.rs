//! From tokens to a method.

use super::tokens::{Placed, Token};
use super::vocabulary::Word;
use super::{NotationError, ambiguous};
use crate::clock::Method;
use crate::time::Span;

pub(super) const JOINERS: &[Word] =
    &[Word::Plus, Word::With, Word::And, Word::Comma, Word::Semicolon, Word::Then];

pub(super) fn read(text: &str, tokens: &[Placed]) -> Result<Method, NotationError> {
    let has =
        |words: &[Word]| tokens.iter().any(|t| matches!(t.token, Token::Word(word) if words.contains(&word)));
    let mut reader = Reader { text, rest: tokens };
    let (method, example) = if reader.take(Word::Up) {
        (Method::CountUp, "up")
    } else if has(&[Word::Hourglass]) {
        (reader.hourglass()?, HOURGLASS)
    } else if has(&[Word::Canadian, Word::Stones]) {
        (reader.canadian()?, CANADIAN)
    } else if has(&[Word::ByoYomi, Word::Times, Word::Periods]) {
        (reader.byo_yomi()?, BYO_YOMI)
    } else if let Some(method) = reader.time_per_move() {
        (method, "10 s per move")
    } else {
        (reader.stages(has(&[Word::Game]))?, "3+2, 25 d5, 10 25/5 canadian or 40/90, 30")
    };
    if reader.rest.is_empty() { Ok(method) } else { Err(reader.expected("the end", example)) }
}

const HOURGLASS: &str = "1 hourglass";
const BYO_YOMI: &str = "10 5x30";
const CANADIAN: &str = "10 25/5 canadian";

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub text: &'a str,
    pub rest: &'a [Placed],
}

impl<'a> Reader<'a> {
    pub fn peek(&self, ahead: usize) -> Option<Token> {
        Some(self.rest.get(ahead)?.token)
    }

    pub fn sees(&self, ahead: usize, words: &[Word]) -> bool {
        matches!(self.peek(ahead), Some(Token::Word(word)) if words.contains(&word))
    }

    pub fn take(&mut self, word: Word) -> bool {
        !self.take_all(&[word]).is_empty()
    }

    /// Takes a run of any of `words`.
    pub fn take_all(&mut self, words: &[Word]) -> Vec<Word> {
        let mut taken = Vec::new();
        while let Some(Token::Word(word)) = self.peek(0).filter(|_| self.sees(0, words)) {
            taken.push(word);
            self.rest = &self.rest[1..];
        }
        taken
    }

    pub fn expected(&self, expected: &'static str, example: &'static str) -> NotationError {
        let found = self
            .rest
            .first()
            .map_or("nothing".into(), |next| format!("\"{}\"", &self.text[next.place.clone()]));
        NotationError::Expected { expected, found, example }
    }

    pub fn amount(
        &mut self,
        expected: &'static str,
        example: &'static str,
    ) -> Result<&'a Placed, NotationError> {
        let (first, rest) = (self.rest.split_first())
            .filter(|(first, _)| first.token.is_amount())
            .ok_or_else(|| self.expected(expected, example))?;
        self.rest = rest;
        Ok(first)
    }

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
        amount: &Placed,
        moves: Option<u32>,
        after_game: bool,
    ) -> Result<Span, NotationError> {
        let (time, written) = (span_of(amount, Span::MINUTE), &self.text[amount.place.clone()]);
        let in_units =
            |one, other| [one, other].map(|(name, unit): (_, &str)| (name, format!("{written}{unit}")));
        let readings = match amount.token {
            Token::Bare(_) if time >= Span::mins(180) && !after_game => {
                in_units(("minutes", "m"), ("seconds", "s"))
            }
            Token::Bare(1..=3000) if moves.is_some_and(|moves| moves >= 20) => {
                in_units(("hours", "h"), ("minutes", "m"))
            }
            Token::Clock(_)
                if (Span::MINUTE..Span::mins(3)).contains(&time) && written.matches(':').count() == 1 =>
            {
                [("hours", format!("{written}:00")), ("minutes", time.to_string())]
            }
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

    fn hourglass(&mut self) -> Result<Method, NotationError> {
        self.take(Word::Hourglass);
        let amount = self.amount("a time", HOURGLASS)?;
        self.take_all(&[Word::Comma, Word::Hourglass]);
        Ok(Method::Hourglass(self.main_time(amount, None, false)?))
    }

    /// The main time before an overtime system, with the words up to that system's first number.
    /// It is zero when the text holds only the system's own `numbers`.
    fn time_before_overtime(
        &mut self,
        name: Word,
        numbers: usize,
        example: &'static str,
    ) -> Result<Span, NotationError> {
        self.take(name);
        if self.rest.iter().filter(|next| next.token.is_amount()).count() <= numbers {
            return Ok(Span::ZERO);
        }
        let after_game = self.game_prefix();
        let amount = self.amount("a main time", example)?;
        self.take_all(&[JOINERS, &[name]].concat());
        self.main_time(amount, None, after_game)
    }

    fn byo_yomi(&mut self) -> Result<Method, NotationError> {
        let marks = [Word::Times, Word::Periods, Word::ByoYomi];
        let counted = (0..self.rest.len()).any(|ahead| self.sees(ahead, &marks[..2]));
        let start = *self;
        let main = self.time_before_overtime(Word::ByoYomi, 1 + usize::from(counted), BYO_YOMI)?;
        let has_main = start.rest.len() > self.rest.len();
        let count_first = counted && matches!(self.peek(0), Some(Token::Bare(_)));
        let mut periods = if count_first { self.count(BYO_YOMI)? } else { 1 };
        self.take_all(&marks);
        let period = span_of(self.amount("the length of a period", BYO_YOMI)?, Span::SECOND);
        if !count_first && self.take(Word::Times) {
            periods = self.count(BYO_YOMI)?;
        }
        self.take_all(&[Word::ByoYomi, Word::Periods, Word::PerMove]);
        // "2 x 25 min" is two players' time, and no byo-yomi.
        if !has_main && period >= Span::mins(5) {
            return Err(start.expected("a main time before the periods", "25 or 0 2x25m"));
        }
        Ok(Method::ByoYomi { main, periods, period })
    }

    fn canadian(&mut self) -> Result<Method, NotationError> {
        let main = self.time_before_overtime(Word::Canadian, 2, CANADIAN)?;
        let (moves, block) =
            self.counted_time(CANADIAN)?.ok_or_else(|| self.expected("moves in a time", CANADIAN))?;
        self.take_all(&[Word::Comma, Word::Canadian, Word::ByoYomi]);
        Ok(Method::Canadian { main, moves, block: self.main_time(block, None, false)? })
    }

    /// `10 s per move` with nothing else is one byo-yomi period.
    fn time_per_move(&mut self) -> Option<Method> {
        let [
            Placed { token: Token::Time { span: period, .. }, .. },
            Placed { token: Token::Word(Word::PerMove), .. },
        ] = *self.rest
        else {
            return None;
        };
        self.rest = &[];
        Some(Method::ByoYomi { main: Span::ZERO, periods: 1, period })
    }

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
    ) -> Result<Option<(u32, &'a Placed)>, NotationError> {
        const NOUNS: &[Word] = &[Word::Moves, Word::Stones];
        let bare = |ahead| matches!(self.peek(ahead), Some(Token::Bare(_)));
        let slash = self.sees(1, &[Word::Slash]);
        let count_at = 1 + usize::from(slash);
        if bare(count_at) && self.sees(count_at + 1, NOUNS) || slash && !bare(0) {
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

pub(super) fn span_of(amount: &Placed, bare_unit: Span) -> Span {
    match amount.token {
        Token::Bare(count) => bare_unit.times_thousandths(count),
        Token::Clock(span) | Token::Time { span, .. } => span,
        Token::Unit(_) | Token::Word(_) => Span::ZERO,
    }
}
