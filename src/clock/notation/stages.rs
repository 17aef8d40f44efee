//! The grammar of stages and their bonuses.

use super::error::{NotationError, ambiguous};
use super::reader::{JOINERS, TokenReader, span_of};
use super::tokens::{PlacedToken, Token};
use super::vocabulary::Word;
use crate::clock::{Bonus, ControlError, Method, Stage};
use crate::time::Span;

const BONUS_WORDS: &[Word] = &[Word::Increment, Word::Delay, Word::Bronstein, Word::PerMove];
/// No stage counts more moves than this in practice, so `90/40` may well be minutes first.
const USUAL_MAX_MOVES: u32 = 60;

/// A stage whose bonus may still come from another's.
struct StageDraft {
    moves: Option<u32>,
    time: Span,
    bonus: Option<Bonus>,
}

/// Whether an amount is written in minutes or hours, and is too long for a likely bonus.
fn is_stage_sized(token: Option<Token>) -> bool {
    matches!(token, Some(Token::Time { span, unit }) if span >= Span::mins(5) && unit > Span::SECOND)
}

impl TokenReader<'_> {
    /// Reads stages and their bonuses. `us_style` says that the text has US Chess's `G` or `SD`.
    pub fn stages(&mut self, us_style: bool) -> Result<Method, NotationError> {
        let mut drafts = vec![self.stage(None)?];
        let mut joined_by_plus = false;
        // A bonus given "from move N" also serves the stages that are written after it.
        let mut lasting_bonus: Option<(usize, Bonus)> = None;
        while !self.rest.is_empty() {
            let before = *self;
            let joiners = self.take_all(JOINERS);
            let last = drafts.len() - 1;
            if self.rest.is_empty() && joiners == [Word::Comma] && !self.text.ends_with(',') {
                // Only filler followed, as in "7 min, sudden death".
                break;
            }
            self.refuse_stage_or_bonus(before, &joiners, &drafts[last], joined_by_plus)?;
            if self.sees_bonus(&joiners, &drafts[last]) {
                if drafts[last].bonus.is_some() {
                    return Err(self.expected("one increment or delay to a stage", "3+2 or 25 d5"));
                }
                let bonus = self.bonus()?;
                let set_apart = joiners.contains(&Word::Semicolon) || joiners.contains(&Word::Comma);
                let first_stage = match self.first_move_of_bonus()? {
                    Some(first_move) => {
                        lasting_bonus.get_or_insert((last, bonus));
                        stage_beginning_at(&drafts, first_move)?
                    }
                    // Announcements that join stages with a plus put the one increment at the end.
                    None if self.rest.is_empty() && (us_style || joined_by_plus || set_apart) => 0,
                    None => last,
                };
                for draft in &mut drafts[first_stage..] {
                    draft.bonus.get_or_insert(bonus);
                }
            } else if self.sees_stage(&joiners, &drafts[last]) {
                joined_by_plus |= joiners.contains(&Word::Plus);
                drafts.push(self.stage(drafts[0].moves)?);
            } else {
                *self = before;
                break;
            }
        }
        if let Some((written_after, bonus)) = lasting_bonus {
            for draft in &mut drafts[written_after + 1..] {
                draft.bonus.get_or_insert(bonus);
            }
        }
        let stage =
            |StageDraft { moves, time, bonus }| Stage { moves, time, bonus: bonus.unwrap_or_default() };
        Ok(Method::Stages(drafts.into_iter().map(stage).collect()))
    }

    /// Whether another stage follows. One needs no joiner if it begins like `SD/30`, or like `20/60` after a count.
    fn sees_stage(&self, joiners: &[Word], previous: &StageDraft) -> bool {
        let another_count = previous.moves.is_some() && self.sees(1, &[Word::Slash]);
        !joiners.is_empty() || self.sees(0, &[Word::Game]) || another_count
    }

    fn stage(&mut self, moves_of_first: Option<u32>) -> Result<StageDraft, NotationError> {
        let after_game = self.game_prefix();
        if let [
            PlacedToken { token: Token::Bare(first), place: start },
            PlacedToken { token: Token::Word(Word::Slash), .. },
            PlacedToken { token: Token::Bare(second), place: end },
            ..,
        ] = self.rest
            && (second / 1000..first / 1000).contains(&USUAL_MAX_MOVES.into())
            && !self.sees(3, &[Word::Moves])
        {
            let (first, second) = (&self.text[start.clone()], &self.text[end.clone()]);
            let readings = [
                ("minutes first", format!("{second}/{first}m")),
                ("moves first", format!("{first}/{second}m")),
            ];
            return Err(ambiguous(self.text, &(start.start..end.end), readings));
        }
        let (moves, amount) = match self.counted_time("40/90, 30")? {
            Some((moves, amount)) => (Some(moves), amount),
            None => (None, self.amount("a main time", "5, 3+2 or 0 d5")?),
        };
        // The 1 of "40/2, SD/1" is in hours if the 2 is.
        let time = self.main_time(amount, moves.or(moves_of_first.filter(|_| after_game)), after_game)?;
        if is_stage_sized(Some(amount.token))
            && !self.sees(1, &[Word::Slash])
            && !self.peek(1).is_some_and(Token::is_amount)
        {
            // "Then 15 minutes added".
            self.take(Word::Increment);
        }
        Ok(StageDraft { moves, time, bonus: None })
    }

    /// Refuses a last amount that is as likely another stage as a bonus. `before` is at its joiners.
    fn refuse_stage_or_bonus(
        &self,
        before: Self,
        joiners: &[Word],
        stage: &StageDraft,
        joined_by_plus: bool,
    ) -> Result<(), NotationError> {
        let Some(amount) = self.rest.first() else { return Ok(()) };
        let next_word_decides = self.sees(1, &[Word::Slash, Word::Moves]) || self.sees(1, BONUS_WORDS);
        if next_word_decides {
            return Ok(());
        }
        let plus = joiners.contains(&Word::Plus);
        let unclear = match amount.token {
            Token::Bare(_) => plus && joined_by_plus && stage.moves.is_some(),
            // The canonical "90m, 30s" is two stages.
            Token::Time { unit: Span::SECOND, .. } => {
                !plus
                    && joiners != [Word::With]
                    && self.text[amount.place.clone()].to_lowercase().contains("sec")
                    && stage.time >= Span::mins(5)
            }
            token => plus && stage.moves.is_none() && is_stage_sized(Some(token)),
        };
        if !unclear {
            return Ok(());
        }
        let readings = [
            ("an increment", format!("+{}s", span_of(amount, Span::SECOND).in_seconds())),
            ("another stage", format!(", {}", span_of(amount, Span::MINUTE))),
        ];
        let start = self.text[..before.rest[0].place.start].trim_end().len();
        Err(ambiguous(self.text, &(start..amount.place.end), readings))
    }

    /// Whether an increment or a delay for `stage` follows.
    fn sees_bonus(&self, joiners: &[Word], stage: &StageDraft) -> bool {
        // In "30 d5" the word names the number after it; in "5 s delay", the one before.
        let mut ahead = Self { rest: self.rest.get(1..).unwrap_or_default(), ..*self };
        let words_after = ahead.take_all(BONUS_WORDS);
        ahead.take(Word::Slash);
        let stage_sized =
            stage.moves.is_some() && is_stage_sized(self.peek(0)) && !words_after.contains(&Word::PerMove);
        let named_after = !words_after.is_empty() && !ahead.peek(0).is_some_and(Token::is_amount);
        let with_seconds =
            joiners == [Word::With] && matches!(self.peek(0), Some(Token::Time { unit: Span::SECOND, .. }));
        let is_stage =
            stage_sized || self.sees(0, &[Word::Game]) || self.sees(1, &[Word::Slash, Word::Moves]);
        self.sees(0, BONUS_WORDS)
            || (!is_stage && (named_after || with_seconds || joiners.contains(&Word::Plus)))
    }

    fn bonus(&mut self) -> Result<Bonus, NotationError> {
        const EXPECTED: &str = "the seconds for each move";
        let mut words = self.take_all(BONUS_WORDS);
        self.take_all(&[Word::Slash, Word::Plus]);
        let example = if words.contains(&Word::Delay) {
            "25 d5, with the main time first"
        } else {
            "3+2, with the main time first"
        };
        if is_stage_sized(self.peek(0)) && !self.sees(1, &[Word::PerMove]) {
            return Err(self.expected(EXPECTED, example));
        }
        let span = span_of(self.amount(EXPECTED, example)?, Span::SECOND);
        words.extend(self.take_all(BONUS_WORDS));
        Ok(if words.contains(&Word::Bronstein) {
            Bonus::Bronstein(span)
        } else if words.contains(&Word::Delay) {
            Bonus::Delay(span)
        } else {
            Bonus::Increment(span)
        })
    }

    /// The move in "from move 1", "from move 61" or "after move 60".
    fn first_move_of_bonus(&mut self) -> Result<Option<u32>, NotationError> {
        if self.sees(1, &[Word::FromStart, Word::FromMove, Word::AfterMove]) {
            self.take(Word::Comma);
        }
        let after = self.take(Word::AfterMove);
        if after || self.take(Word::FromMove) {
            return self.count("90+30 from move 1").map(|number| Some(number.saturating_add(after.into())));
        }
        Ok(self.take(Word::FromStart).then_some(1))
    }
}

/// The place of the stage whose first move has this number.
fn stage_beginning_at(drafts: &[StageDraft], first_move: u32) -> Result<usize, NotationError> {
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
