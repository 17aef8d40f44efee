//! Which tab is on show, where presses go, and what stands over the tabs.

use std::sync::Arc;

use egui::{Context, Rect, Ui, ViewportCommand, ViewportId};

use super::audience::{self, SecondWindow, Spectacle};
use super::clock::ClockTab;
use super::dm::DmTab;
use super::frame::{Frame, Request, Tab, toggle_fullscreen};
use super::games::{GamesTab, Shelf};
use super::help;
use super::input::{Input, KeyPress, Routing};
use super::keymap::KeyAction;
use super::kit::backdrop;
use super::notice::Notice;
use super::settings::{Settings, SettingsScreen};
use crate::job::Jobs;
use crate::sound::{SoundPlan, Voice};
use crate::store::Store;
use crate::time::{Moment, Sleep, TimeSource, Timed};

pub(super) struct Screens {
    store: Store,
    clock: ClockTab,
    dm: DmTab,
    games: GamesTab,
    settings: SettingsScreen,
    tab: Tab,
    /// The Clock or DM tab, whichever was on show last.
    home: Tab,
    help_open: bool,
    /// Whether this window shows only what the players may see.
    facing_players: bool,
    second_window: Option<SecondWindow>,
    /// Whether keys come from this window, and not the second.
    pub has_keyboard: bool,
    /// Things to be told once. Starting a clock clears them.
    pub notices: Vec<String>,
    /// Tells of an unfinished game that was passed over at the start.
    pub unfinished: Option<String>,
    /// Whether the user has been told that quitting now would lose something.
    warned_of_quitting: bool,
    was_running: bool,
    /// Whether there was a game, and a campaign, when the speaker was last told.
    seated: [bool; 2],
}

impl Screens {
    pub fn new(store: &Store, jobs: &Jobs, clock: ClockTab, dm: DmTab, tab: Tab) -> Self {
        Self {
            store: store.clone(),
            clock,
            dm,
            games: GamesTab::new(store, jobs),
            settings: SettingsScreen::default(),
            tab,
            home: tab,
            help_open: false,
            facing_players: false,
            second_window: None,
            has_keyboard: true,
            notices: Vec::new(),
            unfinished: None,
            warned_of_quitting: false,
            was_running: false,
            seated: [false; 2],
        }
    }

    pub fn press(&mut self, ctx: &Context, input: Timed<Input>) -> Routing {
        let at = input.at;
        match input.what {
            Input::Key(press) => return self.key(ctx, press),
            Input::Point(point) if self.tab == Tab::Clock && !self.help_open && !self.facing_players => {
                self.clock.point(at, point);
            }
            Input::Point(..) | Input::Button(_) => {}
        }
        Routing::ForWidgets
    }

    fn key(&mut self, ctx: &Context, press: KeyPress) -> Routing {
        if self.tab == Tab::Settings && self.settings.takes_key(press) {
            return Routing::Taken;
        }
        let escape = KeyAction::Escape.matches(press);
        let next_tab = if press.modifiers.shift { self.tab.next().next() } else { self.tab.next() };
        let shortcuts = [
            (KeyAction::Fullscreen, Request::Fullscreen),
            (KeyAction::SecondWindow, Request::SecondWindow),
            (KeyAction::FacePlayers, Request::FacePlayers),
            (KeyAction::NextTab, Request::Show(next_tab)),
            (KeyAction::Games, Request::Show(Tab::Games)),
            (KeyAction::Settings, Request::Show(Tab::Settings)),
            (KeyAction::Quit, Request::Quit),
            (KeyAction::Help, if self.help_open { Request::CloseHelp } else { Request::Help }),
        ];
        let request = match shortcuts.into_iter().find(|(action, _)| action.matches(press)) {
            Some((_, request @ (Request::Fullscreen | Request::SecondWindow | Request::FacePlayers))) => {
                request
            }
            // A campaign's secrets are one key away, so that must be a key that nobody hits by chance.
            _ if self.guards_secrets(press.at) => return Routing::Taken,
            Some((_, Request::Show(_))) if self.facing_players => return Routing::Taken,
            Some((_, Request::Quit)) if self.tab == Tab::Clock && self.clock.is_running(press.at) => {
                return Routing::Taken;
            }
            Some((_, request)) => request,
            None if self.help_open && escape => Request::CloseHelp,
            None if self.help_open => return Routing::ForWidgets,
            None if self.facing_players && escape => Request::FacePlayers,
            None if self.facing_players => return self.clock.play_key(press),
            None if self.tab == Tab::Dm => return self.dm.key(press),
            None if self.tab == Tab::Clock => return self.clock.key(press),
            None => return Routing::ForWidgets,
        };
        if escape {
            self.clock.ignore_keys_briefly(press.at);
        }
        self.grant(ctx, request, press.at);
        Routing::Taken
    }

    pub fn grant(&mut self, ctx: &Context, request: Request, now: Moment) {
        match request {
            Request::Show(Tab::Dm) if self.tab == Tab::Dm && self.dm.is_seated() => self.dm.show_campaign(),
            Request::Show(Tab::Games) if self.home == Tab::Dm && self.dm.is_seated() => {
                self.show_saved(ctx, Shelf::Campaigns, now)
            }
            Request::Show(Tab::Games) => self.show_saved(ctx, Shelf::Games, now),
            Request::Show(tab) => self.show(ctx, tab, now),
            Request::Back => {
                self.clock.ignore_keys_briefly(now);
                self.show(ctx, self.home, now);
            }
            Request::Campaigns => self.show_saved(ctx, Shelf::Campaigns, now),
            Request::Help => {
                // The overlay takes all keys, so a clock must not run under it.
                if self.tab == Tab::Clock {
                    self.clock.pause(now);
                }
                (self.help_open, self.settings) = (true, SettingsScreen::default());
            }
            Request::CloseHelp => self.help_open = false,
            Request::DismissNotice => drop(self.notices.drain(..self.notices.len().min(1))),
            Request::Fullscreen if self.second_window.is_some() && !self.has_keyboard => {
                toggle_fullscreen(ctx, audience::id())
            }
            Request::Fullscreen => toggle_fullscreen(ctx, ViewportId::ROOT),
            Request::SecondWindow if self.second_window.is_some() => {
                self.second_window = None;
                SecondWindow::step_aside(ctx);
            }
            Request::SecondWindow => self.second_window = Some(SecondWindow::new(self.spectacle(now))),
            Request::FacePlayers => (self.facing_players, self.help_open) = (!self.facing_players, false),
            Request::Quit if self.hold_up_quitting(now) => {}
            Request::Quit => ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Close),
        }
        ctx.request_repaint();
    }

    fn show(&mut self, ctx: &Context, tab: Tab, now: Moment) {
        (self.tab, self.help_open, self.settings) = (tab, false, SettingsScreen::default());
        if matches!(tab, Tab::Clock | Tab::Dm) {
            self.home = tab;
        }
        self.second_window.iter().for_each(|window| window.set(ctx, self.spectacle(now)));
    }

    fn show_saved(&mut self, ctx: &Context, shelf: Shelf, now: Moment) {
        self.show(ctx, Tab::Games, now);
        self.unfinished = None;
        self.games.show(shelf);
    }

    fn guards_secrets(&self, now: Moment) -> bool {
        self.facing_players && matches!(self.spectacle(now), Spectacle::Campaign(_))
    }

    /// Shows what quitting would stop or lose, if that has not been shown yet. Returns whether it did.
    pub fn hold_up_quitting(&mut self, now: Moment) -> bool {
        if self.guards_secrets(now) {
            // The DM's screen must not be turned on the players, so the DM has to turn back first.
            return true;
        }
        if self.clock.stop_if_running(now) {
            (self.tab, self.home) = (Tab::Clock, Tab::Clock);
        } else if self.store.trouble(now).is_none() || std::mem::replace(&mut self.warned_of_quitting, true) {
            return false;
        }
        (self.facing_players, self.help_open) = (false, false);
        true
    }

    pub fn slept(&mut self, sleep: Sleep) {
        if self.clock.slept(sleep) {
            (self.tab, self.home, self.help_open, self.facing_players) =
                (Tab::Clock, Tab::Clock, false, false);
        }
        self.dm.slept(sleep);
    }

    pub fn leave(&mut self, now: Moment) {
        self.clock.leave(now);
        self.dm.put_away(now);
    }

    pub fn printed(&self, now: Moment) -> String {
        self.clock.printed_result(now) + &self.dm.printed_state(now)
    }

    pub fn is_running(&self, now: Moment) -> bool {
        self.clock.is_running(now) || self.dm.is_running(now)
    }

    pub fn settings_changed(&mut self, now: Moment) {
        self.clock.mark_changed(now);
        self.dm.mark_changed(now);
    }

    /// The plans that have changed. A game or campaign that has gone takes its sounds with it.
    pub fn take_sound_plans(&mut self, now: Moment, settings: &Settings) -> Vec<SoundPlan> {
        let seated = [self.clock.is_seated(), self.dm.is_seated()];
        let were_seated = std::mem::replace(&mut self.seated, seated);
        let gone = [Voice::Game, Voice::Campaign]
            .into_iter()
            .enumerate()
            .filter(|&(index, _)| were_seated[index] && !seated[index]);
        let plans = [
            self.clock.take_plan(now, settings),
            self.dm.take_plan(now, settings),
            self.settings.take_sample(),
        ];
        gone.map(|(_, voice)| SoundPlan { voice, from: now, ..SoundPlan::default() })
            .chain(plans.into_iter().flatten())
            .collect()
    }

    pub fn note_change(&mut self, ctx: &Context, now: Moment) {
        self.second_window.iter().for_each(|window| window.set(ctx, self.spectacle(now)));
        if !std::mem::replace(&mut self.was_running, self.clock.is_running(now)) && self.was_running {
            (self.notices, self.unfinished) = Default::default();
        }
    }

    /// When something must be done for a tab, whether or not that is on show.
    pub fn next_unseen_change(&self, now: Moment) -> Option<Moment> {
        self.clock.next_sound(now).into_iter().chain(self.dm.next_unseen_change(now)).min()
    }

    pub fn notice(&mut self, now: Moment) -> Option<Notice> {
        let trouble = self.store.trouble(now);
        self.warned_of_quitting &= trouble.is_some();
        let leading_to = |tab, words: String| Notice { words, button: Some(("Show", Request::Show(tab))) };
        let of_clock =
            (self.tab != Tab::Clock).then(|| self.clock.news(now)).flatten().map(|news| (Tab::Clock, news));
        let of_campaign = (self.tab != Tab::Dm || self.dm.is_covered()) && self.dm.has_news(now);
        let news = of_clock
            .or_else(|| of_campaign.then(|| (Tab::Dm, "Something has happened in the campaign".into())));
        if let Some(cause) = trouble.filter(|_| !self.guards_secrets(now)) {
            let advice = if self.warned_of_quitting {
                "Quit again to lose what is unsaved"
            } else {
                "It will keep trying"
            };
            let news = news.map_or(String::new(), |(_, news)| format!("{news}. "));
            Some(Notice { words: format!("{news}Not saving: {cause}. {advice}"), button: None })
        } else if self.facing_players {
            None
        } else if let Some((tab, news)) = news {
            Some(leading_to(tab, news))
        } else if let Some(words) = self.notices.first().cloned() {
            Some(Notice { words, button: Some(("Dismiss", Request::DismissNotice)) })
        } else {
            Some(leading_to(Tab::Games, self.unfinished.clone()?))
        }
    }

    /// The tab last on show if it has something going, and otherwise the other one.
    fn spectacle(&self, now: Moment) -> Spectacle {
        let (game, campaign) = (
            self.clock.spectacle(now),
            self.dm.campaign(now).map(|campaign| Spectacle::Campaign(Box::new(campaign))),
        );
        if self.home == Tab::Dm { campaign.or(game) } else { game.or(campaign) }.unwrap_or(Spectacle::Nothing)
    }

    pub fn show_second_window(&mut self, ctx: &Context, time: &Arc<dyn TimeSource>) {
        self.second_window.take_if(|window| window.was_closed());
        self.second_window.iter().for_each(|window| window.show(ctx, Arc::clone(time)));
    }

    /// Draws what is on show, and returns when that next changes.
    pub fn ui(&mut self, ui: &mut Ui, area: Rect, frame: &mut Frame) -> Option<Moment> {
        let screen = &mut backdrop(ui, self.tab, self.help_open);
        let change = match self.tab {
            _ if self.facing_players => {
                audience::in_this_window(screen, area, frame, self.spectacle(frame.now))
            }
            Tab::Clock => self.clock.ui(screen, area, frame),
            Tab::Dm => self.dm.ui(screen, area, frame),
            Tab::Games => {
                self.games.ui(screen, area, frame, &mut self.clock, &mut self.dm);
                None
            }
            Tab::Settings => {
                self.settings.ui(screen, area, frame);
                None
            }
        };
        if self.help_open {
            let sections = match self.tab {
                Tab::Clock => self.clock.help(ui),
                Tab::Dm => self.dm.help(ui),
                Tab::Games | Tab::Settings => GamesTab::help(ui),
            };
            frame.request = help::ui(ui, area, &sections, self.tab.next());
        }
        change
    }
}
