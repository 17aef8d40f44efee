//! A game in progress, with all that belongs to it and must not outlive it.

use crate::clock::{BySide, Command, Game, Outcome, Phase, Refusal, Report, Setup, Side};
use crate::keeper::Keeper;
use crate::sound::{SoundPlan, Voice};
use crate::store::{GameNotes, Journal};
use crate::time::{Moment, Span};
use crate::ui::session::Session;
use crate::ui::settings::Settings;

/// Longer than any game, so that the speaker knows every cue to the end.
const TO_THE_END: Span = Span::hours(24 * 365);

pub(super) struct Table {
    pub setup: Setup,
    /// The raw scores as typed.
    pub scores: BySide<String>,
    pub session: Session<Game>,
    /// Whether the speaker was told to stand ready.
    live: bool,
}

impl Table {
    pub fn new(journal: Journal<Game>) -> Self {
        let record = journal.record();
        let scores = BySide::from_fn(|side| {
            record.notes.scores[side].map(|score| score.to_string()).unwrap_or_default()
        });
        let setup = Setup { sound: record.has_sound(), ..record.start.clone() };
        Self { setup, scores, session: Session::new(journal), live: false }
    }

    pub fn keeper(&self) -> &Keeper<Game> {
        self.session.keeper()
    }

    pub fn game(&self, now: Moment) -> Game {
        self.keeper().at(now)
    }

    pub fn command(&mut self, now: Moment, command: Command) -> Result<(), Refusal> {
        self.session.command(now, command)
    }

    pub fn toggle_sound(&mut self, now: Moment) {
        self.setup.sound = !self.setup.sound;
        let notes = GameNotes { sound: Some(self.setup.sound), ..self.session.record().notes };
        self.session.set_notes(now, notes);
        self.session.mark_changed(now);
    }

    /// `in_play` is whether a press could reach the game from the screen on show.
    pub fn take_plan(&mut self, now: Moment, in_play: bool, settings: &Settings) -> Option<SoundPlan> {
        self.setup.style.tenths_below = settings.tenths_below();
        let live = in_play && self.game(now).phase() != Phase::Flagged;
        if std::mem::replace(&mut self.live, live) != live {
            self.session.mark_changed(now);
        }
        Some(self.session.take_sounds(TO_THE_END, settings)?.plan(Voice::Game, self.setup.sound, live))
    }

    pub fn raw_score(&self, side: Side) -> Option<i32> {
        self.scores[side].trim().replace('−', "-").parse().ok()
    }

    /// Saves the scores as they are now typed, and the outcome.
    pub fn enter_verdict(&mut self, now: Moment, outcome: Option<Outcome>) {
        let scores = BySide::from_fn(|side| self.raw_score(side));
        self.session.set_notes(now, GameNotes { scores, outcome, ..self.session.record().notes });
    }

    pub fn report<'a>(&'a self, game: &'a Game) -> Report<'a> {
        self.session.record().report(game)
    }
}
