//! From tokens to a method.

use super::tokens::{Placed, Token};
use super::vocabulary::Word;
use super::{NotationError, ambiguous};
use crate::clock::{Bonus, ControlError, Method, Stage};
use crate::time::Span;

const JOINERS: &[Word] = &[Word::Plus, Word::With, Word::Comma, Word::Semicolon, Word::Then];
const BONUS_WORDS: &[Word] = &[Word::Increment, Word::Delay, Word::Bronstein, Word::PerMove];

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

/// A stage whose bonus may still come from a closing one.
struct Draft {
    moves: Option<u32>,
    time: Span,
    bonus: Option<Bonus>,
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
    rest: &'a [Placed],
}

impl<'a> Reader<'a> {
    fn peek(&self, ahead: usize) -> Option<Token> {
        Some(self.rest.get(ahead)?.token)
    }

    fn sees(&self, ahead: usize, words: &[Word]) -> bool {
        matches!(self.peek(ahead), Some(Token::Word(word)) if words.contains(&word))
    }

    fn take(&mut self, word: Word) -> bool {
        !self.take_all(&[word]).is_empty()
    }

    /// Takes a run of any of `words`.
    fn take_all(&mut self, words: &[Word]) -> Vec<Word> {
        let mut taken = Vec::new();
        while let Some(Token::Word(word)) = self.peek(0).filter(|_| self.sees(0, words)) {
            taken.push(word);
            self.rest = &self.rest[1..];
        }
        taken
    }

    fn expected(&self, expected: &'static str, example: &'static str) -> NotationError {
        let found = self
            .rest
            .first()
            .map_or("nothing".into(), |next| format!("\"{}\"", &self.text[next.place.clone()]));
        NotationError::Expected { expected, found, example }
    }

    fn amount(&mut self, expected: &'static str, example: &'static str) -> Result<&'a Placed, NotationError> {
        let (first, rest) = (self.rest.split_first())
            .filter(|(first, _)| first.token.is_amount())
            .ok_or_else(|| self.expected(expected, example))?;
        self.rest = rest;
        Ok(first)
    }

    fn count(&mut self, example: &'static str) -> Result<u32, NotationError> {
        match self.peek(0) {
            Some(Token::Bare(count)) if count % 1000 == 0 => {
                self.rest = &self.rest[1..];
                Ok((count / 1000).try_into().unwrap_or(u32::MAX))
            }
            _ => Err(self.expected("a whole number", example)),
        }
    }

    /// A main time, refused where a reader could take it two ways.
    fn main_time(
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
            _ => return Ok(time),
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
        let main = self.time_before_overtime(Word::ByoYomi, 1 + usize::from(counted), BYO_YOMI)?;
        let count_first = counted && matches!(self.peek(0), Some(Token::Bare(_)));
        let mut periods = if count_first { self.count(BYO_YOMI)? } else { 1 };
        self.take_all(&marks);
        let period = span_of(self.amount("the length of a period", BYO_YOMI)?, Span::SECOND);
        if !count_first && self.take(Word::Times) {
            periods = self.count(BYO_YOMI)?;
        }
        self.take_all(&[Word::ByoYomi, Word::Periods, Word::PerMove]);
        Ok(Method::ByoYomi { main, periods, period })
    }

    fn canadian(&mut self) -> Result<Method, NotationError> {
        let main = self.time_before_overtime(Word::Canadian, 2, CANADIAN)?;
        let (moves, block) =
            self.counted_time(CANADIAN)?.ok_or_else(|| self.expected("moves in a time", CANADIAN))?;
        self.take_all(&[Word::Comma, Word::Canadian, Word::ByoYomi]);
        Ok(Method::Canadian { main, moves, block: span_of(block, Span::MINUTE) })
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

    fn game_prefix(&mut self) -> bool {
        let prefixed = self.take(Word::Game);
        if prefixed {
            self.take(Word::Slash);
        }
        prefixed
    }

    /// `40/90`, `40 moves in 90`, `90 min/40` or `90 for 40 moves`; nothing is taken for a lone time.
    fn counted_time(&mut self, example: &'static str) -> Result<Option<(u32, &'a Placed)>, NotationError> {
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

    fn stage(&mut self) -> Result<Draft, NotationError> {
        let after_game = self.game_prefix();
        let (moves, amount) = match self.counted_time("40/90, 30")? {
            Some((moves, amount)) => (Some(moves), amount),
            None => (None, self.amount("a main time", "5, 3+2 or 0 d5")?),
        };
        Ok(Draft { moves, time: self.main_time(amount, moves, after_game)?, bonus: None })
    }

    fn stages(&mut self, us_style: bool) -> Result<Method, NotationError> {
        let mut drafts = vec![self.stage()?];
        let mut closing_covers_all = us_style;
        while !self.rest.is_empty() {
            let before = *self;
            let joiners = self.take_all(JOINERS);
            let last = drafts.len() - 1;
            if self.rest.is_empty() && joiners == [Word::Comma] && !self.text.ends_with(',') {
                // Only filler followed, as in "7 min, sudden death".
                break;
            } else if self.sees_bonus(&joiners, &drafts[last]) {
                if drafts[last].bonus.is_some() {
                    return Err(self.expected("one increment or delay to a stage", "3+2 or 25 d5"));
                }
                let bonus = self.bonus()?;
                let set_apart = joiners.contains(&Word::Semicolon) || joiners.contains(&Word::Comma);
                let from = match self.first_move_of_bonus()? {
                    Some(first_move) => stage_beginning_at(&drafts, first_move)?,
                    None if self.rest.is_empty() && (closing_covers_all || set_apart) => 0,
                    None => last,
                };
                for draft in &mut drafts[from..] {
                    draft.bonus.get_or_insert(bonus);
                }
            } else if joiners.is_empty() && !self.sees(0, &[Word::Game]) {
                *self = before;
                break;
            } else {
                // Announcements that join stages with a plus put the one increment at the end.
                closing_covers_all |= joiners.contains(&Word::Plus);
                drafts.push(self.stage()?);
            }
        }
        let stage = |Draft { moves, time, bonus }| Stage { moves, time, bonus: bonus.unwrap_or_default() };
        Ok(Method::Stages(drafts.into_iter().map(stage).collect()))
    }

    fn sees_bonus(&self, joiners: &[Word], stage: &Draft) -> bool {
        // In "30 d5" the word names the number after it; in "5 s delay", the one before.
        let mut ahead = Self { rest: self.rest.get(1..).unwrap_or_default(), ..*self };
        let named_after = !ahead.take_all(BONUS_WORDS).is_empty() && {
            ahead.take(Word::Slash);
            !ahead.peek(0).is_some_and(Token::is_amount)
        };
        // In "40/90 + 30 min" the plus joins a stage on: no increment is that long.
        let stage_sized = matches!(self.peek(0), Some(Token::Time { span, unit }) if span >= Span::mins(5) && unit > Span::SECOND);
        let is_stage = stage.moves.is_some() && stage_sized
            || self.sees(0, &[Word::Game])
            || self.sees(1, &[Word::Slash, Word::Moves]);
        self.sees(0, BONUS_WORDS) || named_after || joiners.contains(&Word::Plus) && !is_stage
    }

    fn bonus(&mut self) -> Result<Bonus, NotationError> {
        let mut words = self.take_all(BONUS_WORDS);
        self.take_all(&[Word::Slash, Word::Plus]);
        let example = if words.contains(&Word::Delay) { "25 d5" } else { "3+2" };
        let span = span_of(self.amount("the seconds for each move", example)?, Span::SECOND);
        words.extend(self.take_all(BONUS_WORDS));
        Ok(if words.contains(&Word::Bronstein) {
            Bonus::Bronstein(span)
        } else if words.contains(&Word::Delay) {
            Bonus::Delay(span)
        } else {
            Bonus::Increment(span)
        })
    }

    /// The move in "from move 1" or "from move 61".
    fn first_move_of_bonus(&mut self) -> Result<Option<u32>, NotationError> {
        if self.sees(1, &[Word::FromStart, Word::FromMove]) {
            self.take(Word::Comma);
        }
        if self.take(Word::FromMove) {
            return self.count("90+30 from move 1").map(Some);
        }
        Ok(self.take(Word::FromStart).then_some(1))
    }
}

fn span_of(amount: &Placed, bare_unit: Span) -> Span {
    match amount.token {
        Token::Bare(count) => bare_unit.times_thousandths(count),
        Token::Clock(span) | Token::Time { span, .. } => span,
        Token::Unit(_) | Token::Word(_) => Span::ZERO,
    }
}

fn stage_beginning_at(drafts: &[Draft], first_move: u32) -> Result<usize, NotationError> {
    let mut begins = 1_u32;
    for (index, draft) in drafts.iter().enumerate() {
        if begins == first_move {
            return Ok(index);
        }
        let Some(moves) = draft.moves else { break };
        begins = begins.checked_add(moves).ok_or(ControlError::MoveCount)?;
    }
    Err(NotationError::NoStageAtMove(first_move))
}
