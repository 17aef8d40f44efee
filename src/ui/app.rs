//! The app: routes input, draws the screen on show, and sleeps until the next change.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use egui::{Context, RawInput, Ui, UiBuilder, ViewportCommand};

use super::clock::ClockTab;
use super::keyboard::{Fate, Keyboard, Stroke};
use super::{help, keymap, theme};
use crate::clock::Setup;
use crate::sound::Speaker;
use crate::time::{Moment, Span, TimeSource};

/// The screen that the window opens on.
pub(crate) enum Opening {
    Setup(Setup),
    Game(Setup),
}

/// What a screen asks of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Help,
    Quit,
}

/// What every screen is told about the frame, and its way to answer.
pub(super) struct Frame {
    pub now: Moment,
    pub lacks_sound_device: bool,
    pub request: Option<Request>,
}

pub(super) struct App {
    time: Arc<dyn TimeSource>,
    speaker: Speaker,
    keyboard: Keyboard,
    screens: Screens,
    /// Set on exit to what should be printed.
    farewell: Rc<OnceCell<String>>,
}

struct Screens {
    clock: ClockTab,
    help_open: bool,
}

impl App {
    pub fn new(
        ctx: &Context,
        opening: Opening,
        time: Arc<dyn TimeSource>,
        speaker: Speaker,
        farewell: Rc<OnceCell<String>>,
    ) -> Self {
        theme::install(ctx);
        let clock = match opening {
            Opening::Setup(setup) => ClockTab::at_setup(&setup),
            Opening::Game(setup) => ClockTab::at_game(setup, time.now()),
        };
        Self {
            time,
            speaker,
            keyboard: Keyboard::default(),
            screens: Screens { clock, help_open: false },
            farewell,
        }
    }

    pub fn farewell(&self) -> String {
        self.screens.clock.printed_result(self.time.now())
    }

    fn update_speaker(&mut self, now: Moment) {
        if let Some(plan) = self.screens.clock.new_sound_plan(now) {
            self.speaker.follow(plan);
        }
    }
}

impl Screens {
    fn key(&mut self, ctx: &Context, stroke: Stroke) -> Fate {
        if keymap::FULLSCREEN.matches(stroke) {
            help::toggle_fullscreen(ctx);
        } else if self.help_open {
            if !keymap::HELP.matches(stroke) && !keymap::ESCAPE.matches(stroke) {
                return Fate::ForWidgets;
            }
            self.help_open = false;
            self.clock.ignore_keys_briefly(stroke.at);
        } else if keymap::HELP.matches(stroke) {
            self.open_help(stroke.at);
        } else {
            return self.clock.key(stroke);
        }
        Fate::Taken
    }

    /// The overlay takes all keys, so a clock must not run under it.
    fn open_help(&mut self, now: Moment) {
        self.clock.pause(now);
        self.help_open = true;
    }
}

impl eframe::App for App {
    // Game keys are taken here, since this sees each event exactly once even while the window is hidden.
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = self.time.now();
        if self
            .keyboard
            .sort(&mut input.events, now, ctx.text_edit_focused(), |stroke| self.screens.key(ctx, stroke))
        {
            ctx.request_repaint();
        }
        self.update_speaker(now);
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let now = self.time.now();
        if ctx.input(|input| input.viewport().close_requested()) && self.screens.clock.stop_if_running(now) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.update_speaker(now);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let area = ui.content_rect();
        ui.set_zoom_factor(theme::zoom_for(area.size() * ui.zoom_factor()));
        let mut frame =
            Frame { now: self.time.now(), lacks_sound_device: self.speaker.lacks_device(), request: None };

        let under_help = self.screens.help_open;
        let builder = UiBuilder::new().id_salt("screen").max_rect(area);
        let mut screen = ui.new_child(if under_help { builder.disabled() } else { builder });
        self.screens.clock.ui(&mut screen, area, &mut frame);
        if under_help {
            self.screens.help_open = help::ui(ui, area, &self.screens.clock.help());
        }
        match frame.request {
            Some(Request::Help) => self.screens.open_help(frame.now),
            Some(Request::Quit) => ui.send_viewport_cmd(ViewportCommand::Close),
            None => {}
        }

        self.update_speaker(frame.now);
        if let Some(change) = self.screens.clock.next_change(frame.now) {
            // Never zero, for which egui would draw two frames.
            ui.request_repaint_after((change - self.time.now()).max(Span::MILLI).to_duration());
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::BACKGROUND.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.farewell.get_or_init(|| self.farewell());
    }
}
