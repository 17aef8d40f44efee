//! Timers: countdowns on game time, on turns or on real time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Fault, ensure};
use crate::time::{Countdown, Span};

const MAX_NAME_CHARS: usize = 60;
/// A timer warns when one part in this many is left: the last turn of a torch.
const WARNING_PART: i64 = 6;

/// The timeline that a timer is read against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TimeBase {
    Game,
    Turns,
    Real,
    /// Real time, and any game time that is skipped as well.
    RealAndSkips,
}

impl TimeBase {
    pub fn is_real(self) -> bool {
        matches!(self, Self::Real | Self::RealAndSkips)
    }

    /// Whether lengths on the two can stand for one another.
    pub fn is_like(self, other: Self) -> bool {
        self == other || self.is_real() && other.is_real()
    }
}

/// A stretch of one timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Length {
    pub base: TimeBase,
    pub(super) amount: Span,
    /// The length of a round, if it was given in rounds and so is shown in them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) round: Option<Span>,
}

impl Length {
    pub(super) fn new(base: TimeBase, amount: Span) -> Self {
        Self { base, amount, round: None }
    }

    pub fn game(amount: Span) -> Self {
        Self::new(TimeBase::Game, amount)
    }

    /// As time. It means nothing for a length in turns.
    pub fn span(self) -> Span {
        self.amount
    }

    /// Turns or seconds, rounded up.
    pub fn whole_units(self) -> i64 {
        self.amount.begun(if self.base == TimeBase::Turns { super::turns::TURN } else { Span::SECOND })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TimerId(pub(super) u32);

/// What the DM says about a timer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimerSpec {
    pub name: Arc<str>,
    pub length: Length,
    pub repeats: bool,
    /// Whether the players' screen shows it.
    pub public: bool,
}

impl TimerSpec {
    pub fn new(name: &str, length: Length) -> Result<Self, Fault> {
        ensure!(
            (1..=MAX_NAME_CHARS).contains(&name.trim().chars().count()),
            "a timer needs a name of up to {MAX_NAME_CHARS} characters, like Bless"
        );
        Ok(Self { name: name.trim().into(), length, repeats: false, public: false })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timer {
    pub id: TimerId,
    pub spec: TimerSpec,
    state: State,
    /// Whether the warning is behind it.
    warned: bool,
    endings: Endings,
}

/// How often a repeating timer has ended since the last command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Endings {
    /// Endings that each have an entry in the log.
    logged: u32,
    /// Later endings, which will share one entry.
    counted: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Running(Countdown),
    Paused { left: Span },
}

/// What a timer did on reaching a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alarm {
    Warning,
    End,
}

impl Timer {
    pub(super) fn new(id: TimerId, spec: TimerSpec, reading: Span) -> Self {
        Self {
            id,
            state: State::Running(Countdown::new(reading, spec.length.amount)),
            spec,
            warned: false,
            endings: Endings::default(),
        }
    }

    pub(super) fn base(&self) -> TimeBase {
        self.spec.length.base
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.state, State::Paused { .. })
    }

    pub(super) fn left(&self, reading: Span) -> Span {
        match self.state {
            State::Running(countdown) => countdown.left(reading),
            State::Paused { left } => left,
        }
    }

    pub(super) fn set_left(&mut self, reading: Span, left: Span, paused: bool) {
        self.state =
            if paused { State::Paused { left } } else { State::Running(Countdown::new(reading, left)) };
        self.warned = left <= self.warning_left();
    }

    /// A repeating timer never runs out, so it gives no warning.
    pub(super) fn warning_left(&self) -> Span {
        let Length { amount, round, .. } = self.spec.length;
        let part = amount.divided_by(WARNING_PART).round_up(round.unwrap_or(Span::MILLI));
        if self.spec.repeats || part >= amount { Span::ZERO } else { part }
    }

    /// The reading at which it next does something.
    pub(super) fn next_alarm(&self) -> Option<(Span, Alarm)> {
        let State::Running(countdown) = self.state else { return None };
        Some(match self.warning_left() {
            warning if warning > Span::ZERO && !self.warned => (countdown.ends() - warning, Alarm::Warning),
            _ => (countdown.ends(), Alarm::End),
        })
    }

    pub(super) fn pass_warning(&mut self) {
        self.warned = true;
    }

    pub(super) fn endings_logged(&self) -> u32 {
        self.endings.logged
    }

    /// Starts a repeating timer over, after an ending that is logged.
    pub(super) fn repeat_logged(&mut self) {
        self.endings.logged += 1;
        self.repeat(1);
    }

    /// Starts a repeating timer over for each of its endings up to `reading`, and counts them.
    pub(super) fn repeat_counted(&mut self, reading: Span) {
        let overdue = -self.left(reading);
        if overdue >= Span::ZERO {
            let times = overdue.whole(self.spec.length.amount) + 1;
            self.endings.counted += times;
            self.repeat(times);
        }
    }

    /// Returns how many endings were only counted, and begins both tallies again.
    pub(super) fn take_counted_endings(&mut self) -> i64 {
        std::mem::take(&mut self.endings).counted
    }

    fn repeat(&mut self, times: i64) {
        if let State::Running(countdown) = &mut self.state {
            countdown.extend(self.spec.length.amount * times);
        }
    }
}
