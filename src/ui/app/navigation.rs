//! Which tab is on show, and what stands over it.

use crate::session::Subject;
use crate::ui::request::Tab;

pub(super) struct Navigation {
    tab: Tab,
    /// The subject of the Clock or DM tab, whichever was on show last.
    home: Subject,
    cover: Cover,
}

/// What hides the tab.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    Nothing,
    Help,
    PlayersScreen,
    HelpOverPlayersScreen,
}

impl Navigation {
    pub fn new(home: Subject) -> Self {
        Self { tab: Tab::of(home), home, cover: Cover::Nothing }
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn home(&self) -> Subject {
        self.home
    }

    pub fn shows_help(&self) -> bool {
        matches!(self.cover, Cover::Help | Cover::HelpOverPlayersScreen)
    }

    /// Whether the main window shows only what the players may see.
    pub fn faces_players(&self) -> bool {
        matches!(self.cover, Cover::PlayersScreen | Cover::HelpOverPlayersScreen)
    }

    pub fn show(&mut self, tab: Tab) {
        self.tab = tab;
        self.close_help();
        match tab {
            Tab::Clock => self.home = Subject::Game,
            Tab::Dm => self.home = Subject::Campaign,
            Tab::Games | Tab::Settings => {}
        }
    }

    /// Shows the Clock tab with nothing over it, because the game needs attention.
    pub fn interrupt_with_clock(&mut self) {
        *self = Self::new(Subject::Game);
    }

    pub fn uncover(&mut self) {
        self.cover = Cover::Nothing;
    }

    pub fn open_help(&mut self) {
        self.cover = if self.faces_players() { Cover::HelpOverPlayersScreen } else { Cover::Help };
    }

    pub fn close_help(&mut self) {
        self.cover = if self.faces_players() { Cover::PlayersScreen } else { Cover::Nothing };
    }

    /// Turns to face the players, or back from them.
    pub fn turn_round(&mut self) {
        self.cover = if self.faces_players() { Cover::Nothing } else { Cover::PlayersScreen };
    }
}
