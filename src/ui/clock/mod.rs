//! The Clock tab: which of its screens is on show, and the ways between them.

mod announcer;
mod arbiter;
mod face;
mod footer;
mod half;
mod help;
mod question;
mod result;
mod setup;
mod spectators;
mod table;

use egui::{Pos2, Rect, Ui};

use self::arbiter::Arbiter;
use self::face::Face;
use self::question::Question;
use self::result::ResultScreen;
use self::setup::SetupScreen;
pub(super) use self::spectators::spectators_ui;
use self::table::Table;
use super::audience::Spectacle;
use super::frame::Frame;
use super::help::Section;
use super::input::{KeyPress, Routing};
use super::keymap::{self, KeyAction};
use super::kit::backdrop;
use super::settings::Settings;
use crate::clock::{Colours, Command, Game, Phase, Setup};
use crate::sound::SoundPlan;
use crate::store::{GameNotes, Journal, JournalId, Store};
use crate::time::{Moment, Sleep, Span};

/// How long keys are ignored after Esc or a flag, while hands are still coming down.
const DEAF: Span = Span::millis(500);

pub(super) struct ClockTab {
    /// The last game stays while the next is being set up, so that a slip loses nothing.
    table: Option<Table>,
    screen: Screen,
    question: Option<Question>,
    deaf_until: Moment,
    store: Store,
    /// Off if the program was started muted.
    sound: bool,
}

enum Screen {
    Setup(Box<SetupScreen>),
    Face(Face),
    Result(ResultScreen),
    Arbiter(Box<Arbiter>),
}

/// Where a screen leads.
enum Go {
    Play(Box<Setup>),
    Rematch(Colours),
    Setup,
    Face,
    Result,
    Arbiter,
}

impl ClockTab {
    pub fn new(store: &Store, setup: &Setup, sound: bool) -> Self {
        let (screen, store) = (Screen::Setup(Box::new(SetupScreen::new(setup))), store.clone());
        Self { table: None, screen, question: None, deaf_until: Moment::ORIGIN, store, sound }
    }

    /// Goes to a ready clock. The game before it is put away.
    pub fn play(&mut self, setup: Setup, now: Moment) {
        match Journal::begin(&self.store, setup.clone(), GameNotes::default(), now) {
            Ok(journal) => self.seat(Table::new(journal), now),
            // A setup is checked before it gets here. If one were not, its screen says what is wrong.
            Err(_) => self.screen = Screen::Setup(Box::new(SetupScreen::new(&setup))),
        }
    }

    pub fn rematch(&mut self, setup: &Setup, now: Moment) {
        self.play(Setup { sound: setup.sound && self.sound, ..setup.clone() }, now);
    }

    /// Goes on with a saved game, which is paused.
    pub fn resume(&mut self, journal: Journal<Game>, now: Moment) {
        let mut table = Table::new(journal);
        table.setup.sound &= self.sound;
        self.seat(table, now);
    }

    /// The same, but asks first.
    pub fn offer(&mut self, journal: Journal<Game>, now: Moment) {
        self.resume(journal, now);
        self.question = Some(Question::Resume);
    }

    fn seat(&mut self, table: Table, now: Moment) {
        self.put_away(now);
        (self.table, self.screen) = (Some(table), Screen::Face(Face::new(now)));
    }

    pub fn id(&self) -> Option<JournalId> {
        self.table.as_ref()?.session.id()
    }

    pub fn show_game(&mut self, now: Moment) {
        self.go(Go::Face, now);
    }

    /// Closes the game's journal and lets it go.
    pub fn put_away(&mut self, now: Moment) {
        if let Some(mut table) = self.table.take() {
            table.session.close(now);
            (self.screen, self.question) = (Screen::Setup(Box::new(SetupScreen::new(&table.setup))), None);
        }
    }

    /// A game that is left on the clock's face is adjourned, and the next start offers it.
    pub fn leave(&mut self, now: Moment) {
        let in_play = self.is_in_play();
        match &mut self.table {
            Some(table) if in_play && table.game(now).phase() != Phase::Flagged => {
                _ = table.session.halt(now)
            }
            _ => self.put_away(now),
        }
    }

    fn is_in_play(&self) -> bool {
        matches!(self.screen, Screen::Face(_) | Screen::Arbiter(_))
    }

    pub fn is_running(&self, now: Moment) -> bool {
        self.table.as_ref().is_some_and(|table| table.game(now).phase() == Phase::Running)
    }

    /// Pauses a running game as of falling asleep. Returns whether there was one.
    pub fn slept(&mut self, sleep: Sleep) -> bool {
        let was_running = self.table.as_mut().is_some_and(|table| table.session.slept(sleep));
        if was_running {
            self.question = Some(Question::Charge(sleep.lasted + (sleep.noticed - sleep.last_awake)));
        } else if let Some(Question::Charge(gap)) = &mut self.question {
            *gap += sleep.lasted;
        }
        // The key that wakes the machine must not start a clock.
        self.ignore_keys_briefly(sleep.noticed);
        was_running
    }

    pub fn point(&mut self, at: Moment, point: Pos2) {
        if let (Screen::Face(face), Some(table), None) = (&mut self.screen, &mut self.table, self.question) {
            face.point(table, at, point);
        }
    }

    pub fn key(&mut self, press: KeyPress) -> Routing {
        let frozen_at = self.table.as_ref().and_then(|table| table.game(press.at).frozen_at());
        if press.at < self.deaf_until || frozen_at.is_some_and(|frozen| press.at < frozen + DEAF) {
            return Routing::Taken;
        }
        if KeyAction::Escape.matches(press) {
            self.ignore_keys_briefly(press.at);
        }
        let (Screen::Face(face), Some(table), None) = (&mut self.screen, &mut self.table, self.question)
        else {
            return Routing::ForWidgets;
        };
        if let Some(go) = face.key(table, press) {
            self.go(go, press.at);
        }
        Routing::Taken
    }

    pub fn ignore_keys_briefly(&mut self, now: Moment) {
        self.deaf_until = now + DEAF;
    }

    pub fn pause(&mut self, now: Moment) {
        if let Some(table) = &mut self.table {
            let _ = table.command(now, Command::Pause);
        }
    }

    /// Stops a running game and shows its result. Returns whether there was one.
    pub fn stop_if_running(&mut self, now: Moment) -> bool {
        let running = self.is_running(now);
        if running {
            self.go(Go::Result, now);
        }
        running
    }

    /// Draws the tab, and returns when it next changes.
    pub fn ui(&mut self, ui: &mut Ui, area: Rect, frame: &mut Frame) -> Option<Moment> {
        let go = self.screen_ui(&mut backdrop(ui, "screen", self.question.is_some()), area, frame);
        if let Some(Go::Play(setup)) = &go {
            // Starting muted is for this once.
            let sound = setup.sound || !self.sound;
            frame.settings.values.last_setup = Some(Setup { sound, ..(**setup).clone() });
        }
        if let Some(go) = self.question_ui(ui, area, frame.now).or(go) {
            self.go(go, frame.now);
            ui.memory_mut(egui::Memory::stop_text_input);
            ui.request_repaint();
        }
        let table = self.table.as_mut()?;
        table.session.look(frame.now);
        table.game(frame.now).next_change(table.setup.style)
    }

    fn question_ui(&mut self, ui: &mut Ui, area: Rect, now: Moment) -> Option<Go> {
        let (question, table) = self.question.zip(self.table.as_mut())?;
        let is_yes = question.ui(ui, area, table, now)?;
        self.question = None;
        match (question, is_yes) {
            (Question::Resume, false) => {
                table.session.close(now);
                return Some(Go::Setup);
            }
            (Question::Charge(gap), true) => drop(table.command(now, Command::Charge(gap))),
            _ => {}
        }
        // On this face a key ends a move, so a second Enter must not reach it.
        self.ignore_keys_briefly(now);
        Some(Go::Face)
    }

    fn screen_ui(&mut self, ui: &mut Ui, area: Rect, frame: &mut Frame) -> Option<Go> {
        match (&mut self.screen, &mut self.table) {
            (Screen::Setup(screen), table) => {
                let has_game =
                    table.as_ref().is_some_and(|table| table.game(frame.now).phase() != Phase::Ready);
                screen.ui(ui, area, frame, has_game)
            }
            (Screen::Face(face), Some(table)) => face.ui(ui, area, frame, table),
            (Screen::Result(screen), Some(table)) => screen.ui(ui, area, frame, table),
            (Screen::Arbiter(arbiter), Some(table)) => arbiter.ui(ui, area, frame.now, table),
            (_, None) => None,
        }
    }

    fn go(&mut self, go: Go, now: Moment) {
        if !matches!(go, Go::Face) {
            self.pause(now);
        }
        self.screen = match (go, &self.table) {
            (Go::Play(setup), _) => return self.play(*setup, now),
            (Go::Rematch(colours), Some(table)) => return self.play(table.setup.rematch(colours), now),
            (Go::Setup, Some(table)) => Screen::Setup(Box::new(SetupScreen::new(&table.setup))),
            (Go::Face, Some(_)) => Screen::Face(Face::new(now)),
            (Go::Result, Some(table)) => Screen::Result(ResultScreen::new(table)),
            (Go::Arbiter, Some(table)) => {
                let from_result = matches!(self.screen, Screen::Result(_));
                Screen::Arbiter(Box::new(Arbiter::new(table, from_result)))
            }
            (_, None) => return,
        };
    }

    pub fn mark_changed(&mut self, now: Moment) {
        self.table.iter_mut().for_each(|table| table.session.mark_changed(now));
    }

    pub fn is_seated(&self) -> bool {
        self.table.is_some()
    }

    pub fn take_plan(&mut self, now: Moment, settings: &Settings) -> Option<SoundPlan> {
        let in_play = self.is_in_play();
        self.table.as_mut()?.take_plan(now, in_play, settings)
    }

    pub fn next_sound(&self, now: Moment) -> Option<Moment> {
        self.table.as_ref()?.session.next_sound(now)
    }

    /// How the game stands, if it has made a sound since it was last on show.
    pub fn news(&self, now: Moment) -> Option<String> {
        let table = self.table.as_ref().filter(|table| table.session.has_news(now))?;
        Some(announcer::news(&table.setup, &table.game(now).view(table.setup.style)))
    }

    /// Takes only the keys that switch and pause, for when spectators have the screen.
    pub fn play_key(&mut self, press: KeyPress) -> Routing {
        let plays =
            self.table.as_ref().is_some_and(|table| keymap::play_key(press, table.setup.keys).is_some());
        if plays && matches!(self.screen, Screen::Face(_)) { self.key(press) } else { Routing::Taken }
    }

    pub fn spectacle(&self, now: Moment) -> Option<Spectacle> {
        self.table.as_ref().map(|table| Spectacle::Game(Box::new((table.setup.clone(), table.game(now)))))
    }

    pub fn help(&self, ui: &Ui) -> [Section; 2] {
        match (&self.screen, &self.table) {
            (Screen::Setup(screen), _) => help::sections(ui, screen.key_mode()),
            (_, table) => {
                help::sections(ui, table.as_ref().map(|table| table.setup.keys).unwrap_or_default())
            }
        }
    }

    /// The last game's result as text; empty if none was started.
    pub fn printed_result(&self, now: Moment) -> String {
        let started = self
            .table
            .as_ref()
            .map(|table| (table, table.game(now)))
            .filter(|(_, game)| game.phase() != Phase::Ready);
        started.map(|(table, game)| table.report(&game).to_string()).unwrap_or_default()
    }
}
