//! One side's time control, and what makes a control valid.

use serde::{Deserialize, Serialize};

use crate::time::Span;

pub(crate) const MAX_STAGES: usize = 8;
pub(crate) const MAX_MOVES: u32 = 999;
pub(crate) const MAX_PERIODS: u32 = 99;
const MAX_STAGE: Span = Span::hours(99);
const MAX_BONUS: Span = Span::HOUR;

/// What a side gets for each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Bonus {
    #[default]
    None,
    /// Fischer: added to the time, whether it is used or not.
    Increment(Span),
    /// Simple delay: main time waits this long.
    Delay(Span),
    /// The same clock as simple delay, with the delay included in the digits.
    Bronstein(Span),
}

impl Bonus {
    pub fn span(self) -> Span {
        self.increment() + self.delay()
    }

    pub(super) fn increment(self) -> Span {
        match self {
            Self::Increment(span) => span,
            _ => Span::ZERO,
        }
    }

    pub(super) fn delay(self) -> Span {
        match self {
            Self::Delay(span) | Self::Bronstein(span) => span,
            _ => Span::ZERO,
        }
    }
}

/// Time for a number of moves, or with no count until a side reaches zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub moves: Option<u32>,
    pub time: Span,
    pub bonus: Bonus,
}

/// A way of timing one side, not yet checked. [`Control::new`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Sudden death, increment or delay, in one stage or several. A last stage with a count repeats.
    Stages(Vec<Stage>),
    /// What one side uses, the other gains.
    Hourglass(Span),
    /// After main time, periods that a press refills.
    ByoYomi { main: Span, periods: u32, period: Span },
    /// After main time, `moves` moves in each `block`.
    Canadian { main: Span, moves: u32, block: Span },
    /// No limit: shows the time used.
    CountUp,
}

/// Why a control that was understood cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages are the documentation")]
pub enum ControlError {
    #[error("a side must start with at least 1 second of time or delay, as in 5, 0+6 or 0 d5")]
    NoTime,
    #[error("stage {0} would add no time: give it some, as in 40/90, 30")]
    EmptyStage(usize),
    #[error("a stage or period lasts from 0 to 99 hours, as in 99h")]
    TooLong,
    #[error("an increment or delay lasts from 0 to 1 hour, as in 3+2")]
    BonusTooLong,
    #[error("times are set to a tenth of a second at the finest, as in 1+0.5")]
    TooFine,
    #[error("a control has from 1 to {MAX_STAGES} stages, as in 40/90, 30")]
    StageCount,
    #[error("a move count is from 1 to {MAX_MOVES}, as in 40/90")]
    MoveCount,
    #[error("byo-yomi has from 1 to {MAX_PERIODS} periods, as in 10 5x30")]
    PeriodCount,
    #[error("an overtime period lasts at least 1 second, as in 10 5x30")]
    ShortPeriod,
    #[error(
        "give every stage before the last a move count (40/120, 20/60, 30), or give no stage one (120, 60, 30); for Canadian overtime write 10 25/5 canadian"
    )]
    MixedStages,
}

/// FIDE's classes of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Class {
    Blitz,
    Rapid,
    Standard,
}

impl Class {
    pub fn name(self) -> &'static str {
        match self {
            Self::Blitz => "blitz",
            Self::Rapid => "rapid",
            Self::Standard => "standard",
        }
    }

    /// What the opponent is given for an illegal move.
    pub fn illegal_move_award(self) -> Span {
        Span::mins(if self == Self::Standard { 2 } else { 1 })
    }
}

/// A valid time control for one side. It parses from, and prints as, notation such as `3+2`,
/// `25 d5`, `40/90+30, 30+30` or `10 5x30`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Control(Method);

impl Control {
    /// # Errors
    /// The first thing about `method` that is past a limit or makes no sense.
    pub(crate) fn new(mut method: Method) -> Result<Self, ControlError> {
        match &mut method {
            Method::Stages(stages) => {
                for stage in stages.iter_mut().filter(|stage| stage.bonus.span() == Span::ZERO) {
                    stage.bonus = Bonus::None;
                }
                check_stages(stages)?;
            }
            Method::Hourglass(time) => {
                check_time(*time)?;
                require(*time >= Span::SECOND, ControlError::NoTime)?;
            }
            Method::ByoYomi { main, periods, period } => {
                require((1..=MAX_PERIODS).contains(periods), ControlError::PeriodCount)?;
                check_overtime(*main, *period)?;
            }
            Method::Canadian { main, moves, block } => {
                require((1..=MAX_MOVES).contains(moves), ControlError::MoveCount)?;
                check_overtime(*main, *block)?;
            }
            Method::CountUp => {}
        }
        Ok(Self(method))
    }

    /// Plain sudden death, for the built-in defaults.
    pub(super) fn sudden_death(time: Span) -> Self {
        Self(Method::Stages(vec![Stage { moves: None, time, bonus: Bonus::None }]))
    }

    pub(crate) fn method(&self) -> &Method {
        &self.0
    }

    /// The FIDE class, by the time for 60 moves. Methods that FIDE does not use have none.
    pub(crate) fn class(&self) -> Option<Class> {
        const MOVES: u32 = 60;
        let last = self.stages().len().checked_sub(1)?;
        let reached = self.stage_by_count(MOVES - 1).unwrap_or(last);
        let bonus_of = |made| self.stage(self.stage_by_count(made).unwrap_or(0)).map(|s| s.bonus.span());
        let time = self.time_through(reached) + (0..MOVES).filter_map(bonus_of).sum();
        Some(match time {
            _ if time <= Span::mins(10) => Class::Blitz,
            _ if time < Span::HOUR => Class::Rapid,
            _ => Class::Standard,
        })
    }

    pub(super) fn stages(&self) -> &[Stage] {
        match &self.0 {
            Method::Stages(stages) => stages,
            _ => &[],
        }
    }

    /// The stage at `index`, counting repeats of the last one.
    pub(super) fn stage(&self, index: usize) -> Option<&Stage> {
        self.stages().get(index).or(self.stages().last())
    }

    /// The main time of all stages up to and including `index`.
    pub(super) fn time_through(&self, index: usize) -> Span {
        let repeats = (index + 1).saturating_sub(self.stages().len());
        let repeated = self.stage(index).map_or(Span::ZERO, |stage| stage.time);
        let listed: Span = self.stages().iter().take(index + 1).map(|stage| stage.time).sum();
        listed + repeated * repeats.try_into().unwrap_or(i64::MAX)
    }

    /// The stage that a side is in after `made` moves, if stages go by count.
    pub(super) fn stage_by_count(&self, made: u32) -> Option<usize> {
        Some(self.place_by_count(made)?.0)
    }

    /// That stage, and the moves still to make in it if it has a count.
    pub(super) fn place_by_count(&self, mut made: u32) -> Option<(usize, Option<u32>)> {
        self.stages().first()?.moves?;
        let (last, earlier) = self.stages().split_last()?;
        for (index, count) in earlier.iter().filter_map(|stage| stage.moves).enumerate() {
            if made < count {
                return Some((index, Some(count - made)));
            }
            made -= count;
        }
        Some(match last.moves {
            Some(count) => (earlier.len() + (made / count) as usize, Some(count - made % count)),
            None => (earlier.len(), None),
        })
    }

    /// How many stages follow one another at zero, if there are several.
    pub(super) fn stages_at_zero(&self) -> Option<usize> {
        match self.stages() {
            stages @ [Stage { moves: None, .. }, _, ..] => Some(stages.len()),
            _ => None,
        }
    }

    pub(crate) fn always_stops_at_zero(&self) -> bool {
        matches!(self.0, Method::Hourglass(_) | Method::ByoYomi { .. } | Method::Canadian { .. })
    }
}

pub(super) fn require<E>(holds: bool, error: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(error) }
}

fn check_time(time: Span) -> Result<(), ControlError> {
    require((Span::ZERO..=MAX_STAGE).contains(&time), ControlError::TooLong)?;
    require(time.past(Span::TENTH) == Span::ZERO, ControlError::TooFine)
}

fn check_overtime(main: Span, period: Span) -> Result<(), ControlError> {
    check_time(main)?;
    check_time(period)?;
    require(period >= Span::SECOND, ControlError::ShortPeriod)
}

fn check_stages(stages: &[Stage]) -> Result<(), ControlError> {
    require((1..=MAX_STAGES).contains(&stages.len()), ControlError::StageCount)?;
    for stage in stages {
        check_time(stage.time)?;
        require((Span::ZERO..=MAX_BONUS).contains(&stage.bonus.span()), ControlError::BonusTooLong)?;
        check_time(stage.bonus.span())?;
        require(stage.moves.is_none_or(|moves| (1..=MAX_MOVES).contains(&moves)), ControlError::MoveCount)?;
    }
    require(stages[0].time + stages[0].bonus.span() >= Span::SECOND, ControlError::NoTime)?;
    let at_zero = stages.iter().all(|stage| stage.moves.is_none());
    for (index, (before, stage)) in stages.iter().zip(&stages[1..]).enumerate() {
        require(at_zero || before.moves.is_some(), ControlError::MixedStages)?;
        let bonus_helps = if at_zero {
            stage.bonus.increment() > before.bonus.increment()
        } else {
            stage.bonus != Bonus::None
        };
        require(stage.time > Span::ZERO || bonus_helps, ControlError::EmptyStage(index + 2))?;
    }
    Ok(())
}
