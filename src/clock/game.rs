//! A game: what presses and passing time do to the two clocks.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::control::require;
use super::correction::MAX_TIME;
use super::dial::Dial;
use super::{
    AtZero, BySide, Correction, Credit, FaceStyle, MAX_MOVE_COUNTER, Method, Reading, Side, Terms, TermsError,
};
use crate::time::{Moment, Rate, Rules, Sealed, Span, Timed, Undoable};

/// The last seconds of an overtime period are counted down aloud from here.
const COUNTED_DOWN: Span = Span::secs(5);

/// What a player or an arbiter can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// A key that belongs to neither side: starts the game, or completes the move.
    Press,
    /// This side's own button: starts the opponent's clock.
    Button(Side),
    /// Stops the running clock.
    Pause,
    /// Restarts the side on move, with the delay that it had left.
    Resume,
    /// Corrections made in order, as one step. Only their outcome is checked.
    Correct(Vec<Correction>),
    /// While paused: the side on move is charged this much, as if its clock had run.
    Charge(Span),
}

/// Something that the players should hear. All but `Start` concern the side on move at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    /// This side's clock starts.
    Start(Side),
    /// The game is paused.
    Pause,
    /// The time left has fallen to [`Terms::warn`].
    LowTime,
    /// The time left has reached zero.
    Flag,
    /// Main time, or a stage without a count, has ended and the next has begun.
    Stage,
    /// A byo-yomi period is used up, and another begins.
    PeriodLost,
    /// One of the last seconds of an overtime period.
    Countdown,
    /// Overtime has reached its limit.
    OvertimeLimit,
}

/// Whether the clocks are running, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Phase {
    /// Not yet started.
    Ready,
    /// One side's clock runs.
    Running,
    /// Stopped by a pause, an undo or a correction.
    Paused,
    /// Frozen by time.
    Flagged,
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It does not apply in this phase, or to this side.
    #[error("that does not apply at this moment")]
    NotNow,
    /// A correction would leave this side no time.
    #[error("that would put a side out of time")]
    OutOfTime(Side),
    /// A time is negative or too long.
    #[error("a clock holds from 0 to 999 hours")]
    TimeRange,
    /// A move counter is too high.
    #[error("a move counter goes up to {MAX_MOVE_COUNTER}")]
    CounterRange,
}

/// Both clocks of one game at one moment. Drive it through a [`Keeper`](crate::keeper::Keeper).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) terms: Arc<Terms>,
    pub(super) now: Moment,
    pub(super) dials: BySide<Dial>,
    pub(super) active: Option<Side>,
    pub(super) first_out: Option<Side>,
    pub(super) frozen_at: Option<Moment>,
}

impl Game {
    /// A ready clock.
    ///
    /// # Errors
    /// Why the terms do not go together.
    pub fn new(terms: Terms) -> Result<Self, TermsError> {
        terms.check()?;
        Ok(Self {
            dials: BySide::from_fn(|side| Dial::new(&terms.controls[side], terms.credit)),
            terms: Arc::new(terms),
            now: Moment::ORIGIN,
            active: None,
            first_out: None,
            frozen_at: None,
        })
    }

    /// The terms that it began with.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Whether the clocks are running, and if not, why.
    pub fn phase(&self) -> Phase {
        match self.active {
            None => Phase::Ready,
            Some(_) if self.frozen_at.is_some() => Phase::Flagged,
            Some(_) if self.running().is_some() => Phase::Running,
            Some(_) => Phase::Paused,
        }
    }

    /// The side on move, once the game has started.
    pub fn active(&self) -> Option<Side> {
        self.active
    }

    /// The first side to reach zero.
    pub fn flag(&self) -> Option<Side> {
        self.first_out
    }

    /// When time froze the clocks.
    pub fn frozen_at(&self) -> Option<Moment> {
        self.frozen_at
    }

    /// The side whose time ended the game. In overtime that takes reaching the limit.
    pub fn lost_on_time(&self) -> Option<Side> {
        match self.terms.at_zero {
            AtZero::Overtime { .. } => Side::BOTH.into_iter().find(|&side| self.at_limit(side)),
            AtZero::Stop | AtZero::RunOn => self.first_out,
        }
    }

    /// One side's clock.
    pub fn reading(&self, side: Side) -> Reading {
        let (dial, control) = (&self.dials[side], &self.terms.controls[side]);
        let penalty = self.terms.penalty().filter(|_| dial.out);
        let time = if dial.out && penalty.is_none() { Span::ZERO } else { dial.shown(self.now, control) };
        Reading {
            time,
            used: dial.used.read(self.now),
            moves: dial.moves,
            stage: dial.stage + 1,
            delay: dial.simple_delay_left(self.now, control),
            periods: matches!(control.method(), Method::ByoYomi { .. }).then_some(dial.reserve),
            stones: matches!(control.method(), Method::Canadian { .. }).then_some(dial.reserve),
            out: dial.out,
            penalty: penalty.map_or(0, |rule| rule.points(-time)),
        }
    }

    /// The side's time as a clock shows it: rounded up, with tenths below 20 s, and a minus in overtime.
    pub fn digits(&self, side: Side) -> String {
        self.view(FaceStyle::default()).sides[side].digits.clone()
    }

    pub(super) fn running(&self) -> Option<Side> {
        self.active.filter(|&side| !self.dials[side].used.rate().is_stopped())
    }

    /// Whether the side is in byo-yomi or Canadian overtime.
    pub(super) fn in_periods(&self, side: Side) -> bool {
        let method = self.terms.controls[side].method();
        self.dials[side].stage > 0 && matches!(method, Method::ByoYomi { .. } | Method::Canadian { .. })
    }

    pub(super) fn at_limit(&self, side: Side) -> bool {
        let dial = &self.dials[side];
        dial.out && self.terms.overtime_limit().is_some_and(|limit| dial.left(self.now) <= -limit)
    }

    pub(super) fn must_freeze(&self) -> bool {
        match self.terms.at_zero {
            AtZero::RunOn => self.dials.iter().all(|dial| dial.out),
            AtZero::Stop | AtZero::Overtime { .. } => self.lost_on_time().is_some(),
        }
    }

    /// The next thing that time will do to the running side, and when.
    pub(super) fn next_mark(&self) -> Option<(Moment, Mark)> {
        let side = self.running()?;
        let (dial, control) = (&self.dials[side], &self.terms.controls[side]);
        let (left, shown) = (dial.left(self.now), dial.shown(self.now, control));
        let (left_then, mark) = if *control.method() == Method::CountUp {
            return None;
        } else if dial.out {
            (-self.terms.overtime_limit()?, Mark::Limit)
        } else {
            let warning = self.terms.warn.filter(|&warn| !dial.warned && shown > warn);
            let second = (left - left.fall_to_multiple(Span::SECOND)).min(COUNTED_DOWN);
            let countdown = (self.in_periods(side) && second > Span::ZERO).then_some(second);
            [(Some(Span::ZERO), Mark::Zero), (countdown, Mark::Countdown), (warning, Mark::Warning)]
                .into_iter()
                .filter_map(|(left, mark)| Some((left?, mark)))
                .max_by_key(|&(left, _)| left)?
        };
        Some((dial.used.when(dial.zero.ends() - left_then)?.max(self.now), mark))
    }

    fn pass_time(&mut self, until: Moment) {
        if let Some(side) = self.running().filter(|&side| self.terms.is_hourglass(side)) {
            self.dials[side.other()].zero.extend(until - self.now);
        }
        self.now = until;
    }

    fn reach(&mut self, side: Side, mark: Mark) -> Cue {
        let cue = match mark {
            Mark::Warning => {
                self.dials[side].warned = true;
                Cue::LowTime
            }
            Mark::Countdown => Cue::Countdown,
            Mark::Zero => self.reach_zero(side),
            Mark::Limit => Cue::OvertimeLimit,
        };
        if self.must_freeze() {
            self.stop();
            self.frozen_at = Some(self.now);
        }
        cue
    }

    fn reach_zero(&mut self, side: Side) -> Cue {
        let (dial, control) = (&mut self.dials[side], &self.terms.controls[side]);
        match *control.method() {
            Method::ByoYomi { period: time, .. } | Method::Canadian { block: time, .. }
                if dial.stage == 0 =>
            {
                (dial.stage, dial.warned) = (1, false);
                dial.refill(self.now, time);
                return Cue::Stage;
            }
            Method::ByoYomi { period, .. } => {
                dial.reserve -= 1;
                if dial.reserve > 0 {
                    dial.refill(self.now, period);
                    return Cue::PeriodLost;
                }
            }
            _ if control.stages_at_zero().is_some_and(|stages| dial.stage + 1 < stages) => {
                self.next_stage_for_both(side);
                return Cue::Stage;
            }
            _ => {}
        }
        dial.out = true;
        self.first_out.get_or_insert(side);
        Cue::Flag
    }

    fn next_stage_for_both(&mut self, running: Side) {
        for side in Side::BOTH {
            let (dial, control) = (&mut self.dials[side], &self.terms.controls[side]);
            let credited = dial.bonus(control).increment();
            dial.enter_stage(control, dial.stage + 1);
            if self.terms.credit == Credit::Before {
                dial.zero.extend((dial.bonus(control).increment() - credited).max(Span::ZERO));
            }
            if side != running {
                dial.renew_delay(self.now, control);
            }
        }
    }

    pub(super) fn stop(&mut self) {
        for side in Side::BOTH {
            self.dials[side].used.set_rate(self.now, Rate::STOPPED);
        }
    }

    fn start(&mut self, side: Side) -> Cue {
        self.stop();
        self.dials[side].used.set_rate(self.now, Rate::REAL);
        self.active = Some(side);
        Cue::Start(side)
    }

    fn charge(&mut self, side: Side, gap: Span, happened: &mut Vec<Timed<Cue>>) -> Result<(), Refusal> {
        require((Span::ZERO..=MAX_TIME).contains(&gap), Refusal::TimeRange)?;
        let (now, mut cues) = (self.now, Vec::new());
        self.start(side);
        self.settle(now + gap, &mut cues);
        self.stop();
        // With both clocks stopped, nothing else depends on the moment.
        (self.now, self.frozen_at) = (now, self.frozen_at.map(|_| now));
        let last = cues.into_iter().rfind(|cue| cue.what != Cue::Countdown);
        happened.extend(last.map(|cue| Timed { at: now, ..cue }));
        Ok(())
    }

    fn button(&mut self, side: Side) -> Result<(Cue, Undoable), Refusal> {
        let on_move = self.active == Some(side);
        let undoable = match self.phase() {
            Phase::Ready => Undoable::Yes,
            Phase::Running | Phase::Paused if on_move => {
                self.dials[side].complete_move(self.now, &self.terms.controls[side], self.terms.credit);
                Undoable::Yes
            }
            Phase::Paused => Undoable::No,
            Phase::Running | Phase::Flagged => return Err(Refusal::NotNow),
        };
        Ok((self.start(side.other()), undoable))
    }
}

/// A time left at which something happens.
#[derive(Clone, Copy, Debug)]
pub(super) enum Mark {
    Warning,
    Countdown,
    Zero,
    Limit,
}

impl Sealed for Game {}

impl Rules for Game {
    type Command = Command;
    type Happening = Cue;
    type Refusal = Refusal;

    fn now(&self) -> Moment {
        self.now
    }

    fn settle(&mut self, now: Moment, happened: &mut Vec<Timed<Cue>>) {
        while let Some(side) = self.running()
            && let Some((at, mark)) = self.next_mark().filter(|&(at, _)| at <= now)
        {
            self.pass_time(at);
            happened.push(Timed { at, what: self.reach(side, mark) });
        }
        self.pass_time(now.max(self.now));
    }

    fn apply(&mut self, command: &Command, happened: &mut Vec<Timed<Cue>>) -> Result<Undoable, Refusal> {
        let (cue, undoable) = match (command, self.active) {
            (Command::Press, active) => self.button(active.unwrap_or(self.terms.first.other()))?,
            (Command::Button(side), _) => self.button(*side)?,
            (Command::Pause, _) => {
                require(self.phase() == Phase::Running, Refusal::NotNow)?;
                self.stop();
                (Cue::Pause, Undoable::No)
            }
            (Command::Resume, Some(side)) if self.phase() == Phase::Paused => {
                (self.start(side), Undoable::No)
            }
            (Command::Resume, _) => return Err(Refusal::NotNow),
            (Command::Charge(gap), Some(side)) if self.phase() == Phase::Paused => {
                return self.charge(side, *gap, happened).map(|()| Undoable::Yes);
            }
            (Command::Charge(_), _) => return Err(Refusal::NotNow),
            (Command::Correct(corrections), _) => return self.correct(corrections).map(|()| Undoable::Yes),
        };
        happened.push(Timed { at: self.now, what: cue });
        Ok(undoable)
    }

    fn restore(&mut self, now: Moment, _: &mut Vec<Timed<Cue>>) {
        self.stop();
        self.now = now;
    }
}
