//! The app: joins the screens to the system, and sleeps until the next change.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Event, RawInput, Ui, ViewportCommand, ViewportId};

use super::dating::Dater;
use super::frame::{Frame, wake_at};
use super::keyboard::Keyboard;
use super::opening::Opening;
use super::screens::Screens;
use super::settings::SettingsFile;
use super::{notice, theme};
use crate::job::Jobs;
use crate::sound::Speaker;
use crate::store::Store;
use crate::system::Vigil;
use crate::time::{Moment, TimeSource};

/// How long quitting waits for a slow disk.
const LAST_SAVE: Duration = Duration::from_secs(5);

pub(super) struct Services {
    pub time: Arc<dyn TimeSource>,
    pub speaker: Speaker,
    pub vigil: Vigil,
    pub store: Store,
    pub dater: Rc<Dater>,
    pub jobs: Jobs,
    pub fresh_seed: fn() -> u64,
}

/// What there is to say after the window has closed.
#[derive(Clone)]
pub(crate) struct Farewell {
    pub printed: String,
    /// Why not everything was saved.
    pub unsaved: Option<String>,
}

pub(super) struct App {
    services: Services,
    settings: SettingsFile,
    keyboard: Keyboard,
    /// How many events were last left for the widgets, until a frame uses them.
    offered: usize,
    /// Those that none did, since the window was hidden.
    unshown: Vec<Event>,
    /// Whether a text field of the main window had the focus when that was last drawn.
    typing: bool,
    screens: Screens,
    sleeps_handled: usize,
    started_muted: bool,
    farewell: Rc<OnceCell<Farewell>>,
}

impl App {
    pub fn new(
        ctx: &Context,
        opening: Opening,
        sound: bool,
        services: Services,
        settings: SettingsFile,
        farewell: Rc<OnceCell<Farewell>>,
    ) -> Self {
        theme::install_fonts(ctx);
        settings.values.install(ctx);
        let mut screens =
            opening.screens(&services.store, &services.jobs, &settings.values, sound, services.time.now());
        screens.notices.extend(settings.mistakes());
        Self {
            services,
            settings,
            keyboard: Keyboard::default(),
            offered: 0,
            unshown: Vec::new(),
            typing: false,
            screens,
            sleeps_handled: 0,
            started_muted: !sound,
            farewell,
        }
    }

    pub fn printed(&self) -> String {
        self.screens.printed(self.services.time.now())
    }

    #[cfg(test)]
    pub fn keeps_awake(&self) -> bool {
        self.services.vigil.is_kept()
    }

    /// Puts everything away, and waits for it to be saved.
    pub fn leave(&mut self) -> Farewell {
        let (now, printed, store) = (self.now(), self.printed(), &self.services.store);
        self.screens.leave(now);
        self.settings.finish(&self.services.jobs, store, LAST_SAVE);
        self.services.jobs.wait_for_all(LAST_SAVE);
        let is_saved = store.flush(LAST_SAVE);
        let unsaved = (!is_saved).then(|| store.trouble(self.services.time.now()).unwrap_or_default());
        Farewell { printed, unsaved }
    }

    /// Reads the time. If the machine has slept, everything is first stopped where it fell asleep.
    fn now(&mut self) -> Moment {
        let now = self.services.time.now();
        for sleep in self.services.time.sleeps().into_iter().skip(self.sleeps_handled) {
            self.screens.slept(sleep);
            self.sleeps_handled += 1;
        }
        now
    }

    /// Tells the speaker and the second window of any change. Both carry on by themselves in between.
    fn pass_on_changes(&mut self, ctx: &Context, now: Moment) {
        let plans = self.screens.take_sound_plans(now, &self.settings.values);
        if !plans.is_empty() {
            self.screens.note_change(ctx, now);
        }
        plans.into_iter().for_each(|plan| self.services.speaker.follow(plan));
        self.services.vigil.keep(self.screens.is_running(now));
    }
}

impl eframe::App for App {
    // Presses are taken here, since this runs even while the window is hidden.
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // eframe hands back what no frame has used, to whichever window is next. That must not count twice.
        self.unshown.extend(input.events.drain(..std::mem::take(&mut self.offered).min(input.events.len())));
        if input.viewport_id != ViewportId::ROOT {
            return;
        }
        let now = self.now();
        self.screens.has_keyboard = input.focused;
        self.keyboard.accept(std::mem::take(&mut input.events), &self.services.dater, now);
        let more_wait =
            self.keyboard.sort(ctx, &mut input.events, self.typing, |press| self.screens.press(ctx, press));
        input.events.splice(..0, self.unshown.drain(..));
        self.offered = input.events.len();
        self.pass_on_changes(ctx, now);
        if more_wait {
            ctx.request_repaint();
        } else {
            self.services.dater.forget_dated(now);
        }
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let now = self.now();
        if ctx.input(|input| input.viewport().close_requested()) && self.screens.hold_up_quitting(now) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
        self.pass_on_changes(ctx, now);
        wake_at(ctx, &*self.services.time, self.screens.next_unseen_change(now));
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.offered = 0;
        let (now, mut area) = (self.now(), ui.content_rect());
        let (notice, before) = (self.screens.notice(now), self.settings.values.clone());
        // The screens are zoomed out a little to make room for a notice.
        let share = if notice.is_some() { notice::SHARE_LEFT } else { 1.0 };
        ui.set_zoom_factor(theme::zoom_for(area.size() * ui.zoom_factor() * egui::vec2(1.0, share)));
        let bar = notice.is_some().then(|| notice::cut_bar(&mut area));
        let mut frame = Frame {
            now,
            wall: self.services.time.wall(),
            lacks_sound_device: self.services.speaker.lacks_device(),
            started_muted: self.started_muted,
            settings: &mut self.settings,
            jobs: &self.services.jobs,
            fresh_seed: self.services.fresh_seed,
            request: None,
            notice: None,
        };
        // First, so that Enter on its button is not the screen's.
        let answer = notice.as_ref().zip(bar).and_then(|(notice, bar)| notice.ui(ui, bar));
        let change = self.screens.ui(ui, area, &mut frame);
        self.screens.notices.extend(frame.notice);
        if let Some(request) = frame.request.or(answer) {
            self.screens.grant(ui, request, now);
        }
        if self.settings.values != before {
            self.settings.values.install(ui);
            self.screens.settings_changed(now);
            ui.request_repaint();
        }
        self.screens.notices.extend(self.settings.save(&self.services.jobs, &self.services.store));
        self.typing = ui.text_edit_focused();
        self.screens.show_second_window(ui, &self.services.time);
        self.pass_on_changes(ui, now);
        if self.screens.notice(now) != notice {
            ui.request_repaint();
        }
        wake_at(
            ui,
            &*self.services.time,
            change.into_iter().chain(self.screens.next_unseen_change(now)).min(),
        );
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::BACKGROUND.in_theme(self.settings.values.theme).to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if self.farewell.get().is_none() {
            let farewell = self.leave();
            self.farewell.get_or_init(|| farewell);
        }
    }
}
