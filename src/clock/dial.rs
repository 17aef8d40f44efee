//! One side's clock: a countdown on a timeline that runs while that side is on move.

use super::{Bonus, Control, Credit, Method};
use crate::time::{Countdown, Moment, Span, Timeline};

/// One side's clock at one moment, to the millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The time behind the digits: left, negative in overtime, or used when counting up.
    pub time: Span,
    /// All the time charged to this side, delays included.
    pub used: Span,
    /// Moves completed.
    pub moves: u32,
    /// Counted from 1. Byo-yomi and Canadian overtime are stage 2.
    pub stage: usize,
    /// Simple delay left for this move, or for the side's next.
    pub delay: Span,
    /// Byo-yomi periods left, the running one included.
    pub periods: Option<u32>,
    /// Moves left to make in the Canadian block.
    pub stones: Option<u32>,
    /// Whether the side has reached zero.
    pub out: bool,
    /// Points lost to overtime under the game's rule.
    pub penalty: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dial {
    pub used: Timeline,
    /// Ends when the side's time does. It includes the delay, whichever way that is shown.
    pub zero: Countdown,
    delay: Countdown,
    pub moves: u32,
    /// Counted from 0.
    pub stage: usize,
    /// Byo-yomi periods, or moves in the Canadian block.
    pub reserve: u32,
    pub out: bool,
    /// Whether the low-time warning has sounded in this stage.
    pub warned: bool,
}

impl Dial {
    pub fn new(control: &Control, credit: Credit) -> Self {
        let main_or = |main, overtime| if main > Span::ZERO { (0, main) } else { (1, overtime) };
        let ((stage, time), reserve) = match *control.method() {
            Method::Stages(_) => ((0, control.time_through(0)), 0),
            Method::Hourglass(time) => ((0, time), 0),
            Method::ByoYomi { main, periods, period } => (main_or(main, period), periods),
            Method::Canadian { main, moves, block } => (main_or(main, block), moves),
            Method::CountUp => ((0, Span::ZERO), 0),
        };
        let mut dial = Self {
            used: Timeline::stopped_at(Span::ZERO),
            zero: Countdown::new(Span::ZERO, time),
            delay: Countdown::new(Span::ZERO, Span::ZERO),
            moves: 0,
            stage,
            reserve,
            out: false,
            warned: false,
        };
        if credit == Credit::Before {
            dial.zero.extend(dial.bonus(control).increment());
        }
        dial.renew_delay(Moment::ORIGIN, control);
        dial
    }

    pub fn bonus(&self, control: &Control) -> Bonus {
        control.stage(self.stage).map_or(Bonus::None, |stage| stage.bonus)
    }

    /// Time until zero, the delay included.
    pub fn left(&self, now: Moment) -> Span {
        self.zero.left(self.used.read(now))
    }

    fn delay_left(&self, now: Moment) -> Span {
        self.delay.left(self.used.read(now)).max(Span::ZERO)
    }

    /// The part of the time left that is shown apart from the digits.
    pub fn simple_delay_left(&self, now: Moment, control: &Control) -> Span {
        match self.bonus(control) {
            Bonus::Delay(_) => self.delay_left(now),
            _ => Span::ZERO,
        }
    }

    pub fn shown(&self, now: Moment, control: &Control) -> Span {
        match control.method() {
            Method::CountUp => -self.left(now),
            _ => self.left(now) - self.simple_delay_left(now, control),
        }
    }

    pub fn set_shown(&mut self, now: Moment, control: &Control, time: Span) {
        let change = time - self.shown(now, control);
        self.zero.extend(if *control.method() == Method::CountUp { -change } else { change });
    }

    /// Cuts a Bronstein delay that a correction has left longer than the digits that include it.
    pub fn fit_delay(&mut self, now: Moment) {
        self.delay = Countdown::new(self.used.read(now), self.delay_left(now).min(self.left(now)));
    }

    /// Drops what is left of the delay and grants a whole one for the next move.
    pub fn renew_delay(&mut self, now: Moment, control: &Control) {
        let delay = self.bonus(control).delay();
        self.zero.extend(delay - self.delay_left(now));
        self.delay = Countdown::new(self.used.read(now), delay);
    }

    /// Moves to another stage of a staged control, giving or taking the time between.
    pub fn enter_stage(&mut self, control: &Control, stage: usize) {
        if stage != self.stage {
            self.zero.extend(control.time_through(stage) - control.time_through(self.stage));
            (self.stage, self.warned) = (stage, false);
        }
    }

    pub fn complete_move(&mut self, now: Moment, control: &Control, credit: Credit) {
        self.moves = self.moves.saturating_add(1);
        if self.out {
            return;
        }
        match *control.method() {
            Method::Stages(_) => {
                let earned = self.bonus(control);
                self.enter_stage(control, control.stage_by_count(self.moves).unwrap_or(self.stage));
                let credited = if credit == Credit::Before { self.bonus(control) } else { earned };
                self.zero.extend(credited.increment());
                self.renew_delay(now, control);
            }
            Method::ByoYomi { period, .. } if self.stage > 0 => self.refill(now, period),
            Method::Canadian { moves, block, .. } if self.stage > 0 => {
                self.reserve -= 1;
                if self.reserve == 0 {
                    self.reserve = moves;
                    self.refill(now, block);
                }
            }
            _ => {}
        }
    }

    pub fn refill(&mut self, now: Moment, time: Span) {
        self.zero = Countdown::new(self.used.read(now), time);
    }
}
