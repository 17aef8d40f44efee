//! The app: routes input, draws the screen on show, and sleeps until the next change.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use egui::{Context, RawInput, Rect, Ui, ViewportCommand, ViewportId};
use jiff::civil::DateTime;

use super::audience::{self, SecondWindow, Spectacle};
use super::clock::ClockTab;
use super::dm::DmTab;
use super::keyboard::{Fate, Keyboard, Stroke};
use super::widgets::backdrop;
use super::{help, keymap, theme};
use crate::clock::{Kind, Setup};
use crate::dm::Campaign;
use crate::sound::{Plan, Speaker};
use crate::time::{Moment, Span, TimeSource};

/// The screen that the window opens on.
pub(crate) enum Opening {
    Setup(Setup),
    Game(Setup),
    Campaign(Box<Campaign>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tab {
    Clock,
    Dm,
}

impl Tab {
    fn other(self) -> Self {
        if self == Self::Dm { Self::Clock } else { Self::Dm }
    }
}

/// What a key or a screen asks of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Show(Tab),
    Help,
    CloseHelp,
    Fullscreen,
    SecondWindow,
    FacePlayers,
    Quit,
}

/// What every screen is told about the frame, and its way to answer.
pub(super) struct Frame {
    pub now: Moment,
    pub wall: DateTime,
    pub lacks_sound_device: bool,
    pub request: Option<Request>,
}

pub(super) struct App {
    time: Arc<dyn TimeSource>,
    speaker: Speaker,
    keyboard: Keyboard,
    /// Whether a text field of the main window had the focus when that was last drawn.
    typing: bool,
    screens: Screens,
    /// Set on exit to what should be printed.
    farewell: Rc<OnceCell<String>>,
}

struct Screens {
    clock: ClockTab,
    dm: DmTab,
    tab: Tab,
    help_open: bool,
    /// Whether this window shows only what the players may see.
    facing_players: bool,
    second_window: Option<SecondWindow>,
}

impl App {
    pub fn new(
        ctx: &Context,
        opening: Opening,
        sound: bool,
        time: Arc<dyn TimeSource>,
        speaker: Speaker,
        farewell: Rc<OnceCell<String>>,
    ) -> Self {
        theme::install(ctx);
        let (clock, campaign) = match opening {
            Opening::Setup(setup) => (ClockTab::at_setup(&setup), None),
            Opening::Game(setup) => (ClockTab::at_game(setup, time.now()), None),
            Opening::Campaign(campaign) => {
                (ClockTab::at_setup(&Setup { sound, ..Setup::new(Kind::Chess) }), Some(*campaign))
            }
        };
        let tab = if campaign.is_some() { Tab::Dm } else { Tab::Clock };
        let dm = DmTab::new(campaign, sound);
        let screens =
            Screens { clock, dm, tab, help_open: false, facing_players: false, second_window: None };
        Self { time, speaker, keyboard: Keyboard::default(), typing: false, screens, farewell }
    }

    pub fn farewell(&self) -> String {
        let now = self.time.now();
        self.screens.clock.printed_result(now) + &self.screens.dm.printed_state(now)
    }

    /// Tells the speaker and the second window of any change. Both carry on by themselves in between.
    fn pass_on_changes(&mut self, ctx: &Context, now: Moment) {
        let Screens { clock, dm, .. } = &mut self.screens;
        if clock.take_changed() | dm.take_changed(now) {
            let (game, campaign) = (clock.sound_plan(now), dm.sound_plan(now));
            self.speaker.follow(Plan {
                from: now,
                live: game.live || campaign.live,
                sounds: [game.sounds, campaign.sounds].concat(),
            });
            if let Some(window) = &self.screens.second_window {
                window.set(ctx, self.screens.spectacle(now));
            }
        }
    }
}

/// Asks for the next frame at `moment`, if there is one.
pub(super) fn wake_at(ctx: &Context, time: &dyn TimeSource, moment: Option<Moment>) {
    if let Some(moment) = moment {
        // Never zero, for which egui would draw two frames.
        ctx.request_repaint_after((moment - time.now()).max(Span::MILLI).to_duration());
    }
}

impl Screens {
    fn key(&mut self, ctx: &Context, stroke: Stroke) -> Fate {
        let escape = keymap::ESCAPE.matches(stroke);
        let shortcuts = [
            (keymap::FULLSCREEN, Request::Fullscreen),
            (keymap::SECOND_WINDOW, Request::SecondWindow),
            (keymap::FACE_PLAYERS, Request::FacePlayers),
            (keymap::OTHER_TAB, Request::Show(self.tab.other())),
            (keymap::HELP, if self.help_open { Request::CloseHelp } else { Request::Help }),
        ];
        let request = match shortcuts.into_iter().find(|(shortcut, _)| shortcut.matches(stroke)) {
            Some((_, request)) => request,
            None if self.help_open && escape => Request::CloseHelp,
            None if self.help_open => return Fate::ForWidgets,
            None if self.facing_players => match self.spectacle(stroke.at) {
                // A campaign's secrets are one key away, so that must be a key that nobody hits by chance.
                Spectacle::Campaign(_) => return Fate::Taken,
                _ if escape => Request::FacePlayers,
                _ => return self.clock.play_key(stroke),
            },
            None if self.tab == Tab::Dm => return self.dm.key(stroke),
            None => return self.clock.key(stroke),
        };
        if escape {
            self.clock.ignore_keys_briefly(stroke.at);
        }
        self.grant(ctx, request, stroke.at);
        Fate::Taken
    }

    fn grant(&mut self, ctx: &Context, request: Request, now: Moment) {
        match request {
            Request::Show(tab) => {
                (self.tab, self.help_open) = (tab, false);
                self.second_window.iter().for_each(|window| window.set(ctx, self.spectacle(now)));
            }
            Request::Help => {
                // The overlay takes all keys, so a clock must not run under it.
                if self.tab == Tab::Clock {
                    self.clock.pause(now);
                }
                self.help_open = true;
            }
            Request::CloseHelp => self.help_open = false,
            Request::Fullscreen => {
                let fullscreen =
                    ctx.input_for(ViewportId::ROOT, |input| input.viewport().fullscreen.unwrap_or(false));
                ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Fullscreen(!fullscreen));
            }
            Request::SecondWindow if self.second_window.is_some() => self.second_window = None,
            Request::SecondWindow => self.second_window = Some(SecondWindow::new(self.spectacle(now))),
            Request::FacePlayers => (self.facing_players, self.help_open) = (!self.facing_players, false),
            Request::Quit if self.hold_up_quitting(now) => {}
            Request::Quit => ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Close),
        }
        ctx.request_repaint();
    }

    /// Shows what quitting would lose, if that has not been shown yet. Returns whether it did.
    fn hold_up_quitting(&mut self, now: Moment) -> bool {
        if self.facing_players && matches!(self.spectacle(now), Spectacle::Campaign(_)) {
            // The DM's screen must not be turned on the players, so the DM has to turn back first.
            return true;
        }
        self.tab = if self.clock.stop_if_running(now) {
            Tab::Clock
        } else if self.dm.holds_up_quitting() {
            Tab::Dm
        } else {
            return false;
        };
        (self.facing_players, self.help_open) = (false, false);
        true
    }

    /// The tab on show if it has something going, and otherwise the other one.
    fn spectacle(&self, now: Moment) -> Spectacle {
        let (game, campaign) = (
            self.clock.spectacle(now),
            self.dm.campaign(now).map(|campaign| Spectacle::Campaign(Box::new(campaign))),
        );
        if self.tab == Tab::Dm { campaign.or(game) } else { game.or(campaign) }.unwrap_or(Spectacle::Nothing)
    }

    /// Draws what is on show, and returns when that next changes.
    fn ui(&mut self, ui: &mut Ui, area: Rect, frame: &mut Frame) -> Option<Moment> {
        let screen = &mut backdrop(ui, self.tab, self.help_open);
        let change = match self.tab {
            _ if self.facing_players => {
                audience::in_this_window(screen, area, frame, self.spectacle(frame.now))
            }
            Tab::Clock => {
                self.clock.ui(screen, area, frame);
                self.clock.next_change(frame.now)
            }
            Tab::Dm => self.dm.ui(screen, area, frame),
        };
        if self.help_open {
            let sections = if self.tab == Tab::Dm { self.dm.help() } else { self.clock.help() };
            frame.request = help::ui(ui, area, &sections, self.tab.other());
        }
        change
    }
}

impl eframe::App for App {
    // Game keys are taken here, since this sees each event exactly once even while the window is hidden.
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = self.time.now();
        if input.viewport_id != ViewportId::ROOT {
            // The second window can have the focus, and a press made there must still count.
            if self.keyboard.forward(&mut input.events, now) {
                ctx.request_repaint_of(ViewportId::ROOT);
            }
            return;
        }
        if self.keyboard.sort(&mut input.events, now, self.typing, |stroke| self.screens.key(ctx, stroke)) {
            ctx.request_repaint();
        }
        self.pass_on_changes(ctx, now);
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let now = self.time.now();
        if ctx.input(|input| input.viewport().close_requested()) && self.screens.hold_up_quitting(now) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
        self.pass_on_changes(ctx, now);
        wake_at(ctx, &*self.time, self.screens.dm.next_sound_plan());
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let area = ui.content_rect();
        ui.set_zoom_factor(theme::zoom_for(area.size() * ui.zoom_factor()));
        let mut frame = Frame {
            now: self.time.now(),
            wall: self.time.wall(),
            lacks_sound_device: self.speaker.lacks_device(),
            request: None,
        };
        let change = self.screens.ui(ui, area, &mut frame);
        if let Some(request) = frame.request {
            self.screens.grant(ui, request, frame.now);
        }
        self.typing = ui.text_edit_focused();
        self.screens.second_window.take_if(|window| window.was_closed());
        if let Some(window) = &self.screens.second_window {
            window.show(ui, Arc::clone(&self.time));
        }
        self.pass_on_changes(ui, frame.now);
        wake_at(ui, &*self.time, change.into_iter().chain(self.screens.dm.next_sound_plan()).min());
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::BACKGROUND.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.farewell.get_or_init(|| self.farewell());
    }
}
