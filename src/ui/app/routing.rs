//! Who gets each input that comes out of the queue: a shortcut, the tab on show, or egui's widgets.

use egui::Context;

use super::App;
use crate::settings::KeyAction;
use crate::time::{Moment, Timed};
use crate::ui::input::{Input, KeyPress, Routing};
use crate::ui::request::{Handling, Request, Tab};

impl App {
    /// Whatever the input asks for is done at the input's own moment.
    pub(super) fn route(&mut self, ctx: &Context, Timed { at, what }: Timed<Input>) -> Routing {
        let navigation = &self.navigation;
        let clock_is_on_show =
            navigation.tab() == Tab::Clock && !navigation.shows_help() && !navigation.faces_players();
        let handling = match what {
            Input::Key(press) => self.handle_key(at, press),
            Input::Point(point) if clock_is_on_show => self.tabs.clock.point(&self.session, at, point),
            Input::Button(button) if clock_is_on_show => self.tabs.clock.button(&self.session, at, button),
            Input::Point(_) | Input::Button(_) => Handling::ForWidgets,
        };
        let Handling::Taken(requests) = handling else { return Routing::ForWidgets };
        for request in requests {
            // A press is drawn by the frame that follows anyway, and must not cost a second one.
            if !matches!(request, Request::Act(_)) {
                ctx.request_repaint();
            }
            self.grant(ctx, request, at);
        }
        Routing::Taken
    }

    fn handle_key(&mut self, at: Moment, press: KeyPress) -> Handling {
        let tab = self.navigation.tab();
        if tab == Tab::Settings && self.tabs.settings.takes_key(press) {
            return Handling::IGNORED;
        }
        let keymap = self.settings.values.keys;
        let is_escape = keymap.means(press, KeyAction::Escape);
        let shows_help = self.navigation.shows_help();
        let faces_players = self.navigation.faces_players();
        let request = match self.shortcut(press) {
            Some(request @ (Request::Fullscreen | Request::SecondWindow | Request::FacePlayers)) => request,
            // A campaign's secrets are one key away, so that must be a key that nobody hits by chance.
            _ if self.guards_secrets(at) => return Handling::IGNORED,
            Some(Request::Show(_)) if faces_players => return Handling::IGNORED,
            Some(Request::Quit) if tab == Tab::Clock && self.session.is_game_running(at) => {
                return Handling::IGNORED;
            }
            Some(request) => request,
            None if shows_help && is_escape => Request::CloseHelp,
            None if shows_help => return Handling::ForWidgets,
            None if faces_players && is_escape => Request::FacePlayers,
            None if faces_players => return self.tabs.clock.play_key(&self.session, &keymap, at, press),
            None if tab == Tab::Clock => return self.tabs.clock.key(&self.session, &keymap, at, press),
            None if tab == Tab::Dm => return self.tabs.dm.key(&self.session, &keymap, at, press),
            None => return Handling::ForWidgets,
        };
        if is_escape {
            self.tabs.clock.ignore_keys_briefly(at);
        }
        Handling::Taken(vec![request])
    }

    /// What a key asks for on every tab.
    fn shortcut(&self, press: KeyPress) -> Option<Request> {
        let next = self.navigation.tab().next();
        // There are three tabs in the round, so two on is one back.
        let next_tab = if press.modifiers.shift { next.next() } else { next };
        let shortcuts = [
            (KeyAction::Fullscreen, Request::Fullscreen),
            (KeyAction::SecondWindow, Request::SecondWindow),
            (KeyAction::FacePlayers, Request::FacePlayers),
            (KeyAction::NextTab, Request::Show(next_tab)),
            (KeyAction::Games, Request::Show(Tab::Games)),
            (KeyAction::Settings, Request::Show(Tab::Settings)),
            (KeyAction::Quit, Request::Quit),
            (KeyAction::Help, if self.navigation.shows_help() { Request::CloseHelp } else { Request::Help }),
        ];
        let keymap = &self.settings.values.keys;
        shortcuts.into_iter().find(|(action, _)| keymap.means(press, *action)).map(|(_, request)| request)
    }
}
