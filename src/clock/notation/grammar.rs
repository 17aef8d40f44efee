//! From tokens to a method: telling which method they mean, and reading each but stages.

use super::error::NotationError;
use super::reader::{JOINERS, TokenReader, span_of};
use super::tokens::{PlacedToken, Token};
use super::vocabulary::Word;
use crate::clock::Method;
use crate::time::Span;

pub(super) fn read(text: &str, tokens: &[PlacedToken]) -> Result<Method, NotationError> {
    let has = |words: &[Word]| {
        tokens.iter().any(|placed| matches!(placed.token, Token::Word(word) if words.contains(&word)))
    };
    let mut reader = TokenReader { text, rest: tokens };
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

impl TokenReader<'_> {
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
        let has_count = (0..self.rest.len()).any(|ahead| self.sees(ahead, &[Word::Times, Word::Periods]));
        let own_numbers = if has_count { 2 } else { 1 };
        let start = *self;
        let main = self.time_before_overtime(Word::ByoYomi, own_numbers, BYO_YOMI)?;
        let has_main = start.rest.len() > self.rest.len();
        let count_first = has_count && matches!(self.peek(0), Some(Token::Bare(_)));
        let mut periods = if count_first { self.count(BYO_YOMI)? } else { 1 };
        self.take_all(&[Word::Times, Word::Periods, Word::ByoYomi]);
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
            PlacedToken { token: Token::Time { span: period, .. }, .. },
            PlacedToken { token: Token::Word(Word::PerMove), .. },
        ] = *self.rest
        else {
            return None;
        };
        self.rest = &[];
        Some(Method::ByoYomi { main: Span::ZERO, periods: 1, period })
    }
}
