//! A game in progress, with all that belongs to it and must not outlive it.

use crate::clock::{BySide, Command, Cue, Game, Refusal, Report, Setup, Side, TermsError};
use crate::keeper::Keeper;
use crate::sound::Plan;
use crate::time::{Moment, Span, Timed};

/// Longer than any game, so that the speaker knows every cue to the end.
const TO_THE_END: Span = Span::hours(24 * 365);

pub(super) struct Table {
    pub setup: Setup,
    /// The raw scores as typed.
    pub scores: BySide<String>,
    keeper: Keeper<Game>,
    /// Cues of commands that the speaker has yet to be told of.
    unsounded: Vec<Timed<Cue>>,
    changed: bool,
}

impl Table {
    pub fn new(setup: Setup) -> Result<Self, TermsError> {
        let keeper = Keeper::new(Game::new(setup.terms.clone())?);
        Ok(Self { setup, scores: BySide::default(), keeper, unsounded: Vec::new(), changed: true })
    }

    pub fn keeper(&self) -> &Keeper<Game> {
        &self.keeper
    }

    pub fn game(&self, now: Moment) -> Game {
        self.keeper.at(now)
    }

    pub fn command(&mut self, now: Moment, command: Command) -> Result<(), Refusal> {
        self.unsounded.extend_from_slice(self.keeper.command(now, command)?);
        self.changed = true;
        Ok(())
    }

    pub fn undo(&mut self, now: Moment, steps: usize) {
        self.changed |= self.keeper.undo(now, steps);
    }

    pub fn toggle_sound(&mut self) {
        self.setup.sound = !self.setup.sound;
        self.changed = true;
    }

    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub fn sound_plan(&mut self, now: Moment) -> Plan {
        let coming = self.keeper.coming(now + TO_THE_END).into_iter().filter(|cue| cue.at > now);
        let cues = self.unsounded.drain(..).chain(coming).filter(|_| self.setup.sound);
        Plan {
            from: now,
            live: self.setup.sound,
            sounds: cues.map(|cue| Timed { at: cue.at, what: cue.what.into() }).collect(),
        }
    }

    pub fn raw_score(&self, side: Side) -> Option<i64> {
        self.scores[side].trim().replace('−', "-").parse::<i32>().ok().map(i64::from)
    }

    pub fn report<'a>(&'a self, game: &'a Game) -> Report<'a> {
        Report { setup: &self.setup, game, raw_scores: BySide::from_fn(|side| self.raw_score(side)) }
    }
}
