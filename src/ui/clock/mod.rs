//! The Clock tab: which of its screens is on show, and the ways between them.

mod arbiter;
mod face;
mod footer;
mod half;
mod help;
mod result;
mod setup;
mod spectators;
mod table;

use egui::{Rect, Ui};

use self::arbiter::Arbiter;
use self::face::Face;
use self::result::ResultScreen;
use self::setup::SetupScreen;
pub(super) use self::spectators::spectators_ui;
use self::table::Table;
use super::app::Frame;
use super::audience::Spectacle;
use super::help::Section;
use super::keyboard::{Fate, Stroke};
use super::keymap;
use crate::clock::{Colours, Command, Phase, Setup};
use crate::sound::Plan;
use crate::time::{Moment, Span};

/// How long keys are ignored after Esc or a flag, while hands are still coming down.
const DEAF: Span = Span::millis(500);

pub(super) struct ClockTab {
    /// The last game stays while the next is being set up, so that a slip loses nothing.
    table: Option<Table>,
    screen: Screen,
    deaf_until: Moment,
    /// What the speaker has not been told yet.
    replan: bool,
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
    pub fn at_setup(setup: &Setup) -> Self {
        let screen = Screen::Setup(Box::new(SetupScreen::new(setup)));
        Self { table: None, screen, deaf_until: Moment::ORIGIN, replan: false }
    }

    pub fn at_game(setup: Setup, now: Moment) -> Self {
        let mut tab = Self::at_setup(&setup);
        tab.go(Go::Play(Box::new(setup)), now);
        tab
    }

    pub fn key(&mut self, stroke: Stroke) -> Fate {
        let frozen_at = self.table.as_ref().and_then(|table| table.game(stroke.at).frozen_at());
        if stroke.at < self.deaf_until || frozen_at.is_some_and(|frozen| stroke.at < frozen + DEAF) {
            return Fate::Taken;
        }
        if keymap::ESCAPE.matches(stroke) {
            self.ignore_keys_briefly(stroke.at);
        }
        let (Screen::Face(face), Some(table)) = (&mut self.screen, &mut self.table) else {
            return Fate::ForWidgets;
        };
        if let Some(go) = face.key(table, stroke) {
            self.go(go, stroke.at);
        }
        Fate::Taken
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
        let running = self.table.as_ref().is_some_and(|table| table.game(now).phase() == Phase::Running);
        if running {
            self.go(Go::Result, now);
        }
        running
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect, frame: &mut Frame) {
        let go = match (&mut self.screen, &mut self.table) {
            (Screen::Setup(screen), table) => {
                let has_game =
                    table.as_ref().is_some_and(|table| table.game(frame.now).phase() != Phase::Ready);
                screen.ui(ui, area, frame, has_game)
            }
            (Screen::Face(face), Some(table)) => face.ui(ui, area, frame, table),
            (Screen::Result(screen), Some(table)) => screen.ui(ui, area, frame, table),
            (Screen::Arbiter(arbiter), Some(table)) => arbiter.ui(ui, area, frame.now, table),
            (_, None) => None,
        };
        if let Some(go) = go {
            self.go(go, frame.now);
            ui.memory_mut(egui::Memory::stop_text_input);
            ui.request_repaint();
        }
    }

    fn go(&mut self, go: Go, now: Moment) {
        if !matches!(go, Go::Face) {
            self.pause(now);
        }
        self.screen = match (go, &self.table) {
            (Go::Play(setup), _) => {
                // A setup is checked before it gets here. If one were not, its screen says what is wrong.
                let Ok(table) = Table::new((*setup).clone()) else {
                    self.screen = Screen::Setup(Box::new(SetupScreen::new(&setup)));
                    return;
                };
                self.table = Some(table);
                Screen::Face(Face::new(now))
            }
            (Go::Rematch(colours), Some(table)) => {
                return self.go(Go::Play(Box::new(table.setup.rematch(colours))), now);
            }
            (Go::Setup, Some(table)) => Screen::Setup(Box::new(SetupScreen::new(&table.setup))),
            (Go::Face, Some(_)) => Screen::Face(Face::new(now)),
            (Go::Result, Some(table)) => Screen::Result(ResultScreen::new(table)),
            (Go::Arbiter, Some(table)) => {
                let from_result = matches!(self.screen, Screen::Result(_));
                Screen::Arbiter(Box::new(Arbiter::new(table, from_result)))
            }
            (_, None) => return,
        };
        self.replan = true;
    }

    pub fn next_change(&self, now: Moment) -> Option<Moment> {
        let table = self.table.as_ref()?;
        table.game(now).next_change(table.setup.style)
    }

    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.replan) | self.table.as_mut().is_some_and(Table::take_changed)
    }

    pub fn sound_plan(&mut self, now: Moment) -> Plan {
        let in_play = self.table.as_mut().filter(|_| !matches!(self.screen, Screen::Setup(_)));
        in_play.map(|table| table.sound_plan(now)).unwrap_or_default()
    }

    /// Takes only the keys that switch and pause, for when spectators have the screen.
    pub fn play_key(&mut self, stroke: Stroke) -> Fate {
        let plays =
            self.table.as_ref().is_some_and(|table| keymap::play_key(stroke, table.setup.keys).is_some());
        if plays && matches!(self.screen, Screen::Face(_)) { self.key(stroke) } else { Fate::Taken }
    }

    pub fn spectacle(&self, now: Moment) -> Option<Spectacle> {
        self.table.as_ref().map(|table| Spectacle::Game(Box::new((table.setup.clone(), table.game(now)))))
    }

    pub fn help(&self) -> [Section; 2] {
        match (&self.screen, &self.table) {
            (Screen::Setup(screen), _) => help::sections(screen.key_mode()),
            (_, table) => help::sections(table.as_ref().map(|table| table.setup.keys).unwrap_or_default()),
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
