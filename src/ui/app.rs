//! The app: joins the screens to the system, and sleeps until the next change.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, RawInput, Ui, ViewportCommand, ViewportId};

use super::frame::{Frame, wake_at};
use super::input::InputQueue;
use super::kit::theme;
use super::notice;
use super::opening::Opening;
use super::screens::Screens;
use super::settings::SettingsFile;
use crate::job::Jobs;
use crate::platform::KeepAwake;
use crate::sound::Speaker;
use crate::store::Store;
use crate::time::{Moment, TimeSource};

/// How long quitting waits for a slow disk.
const LAST_SAVE: Duration = Duration::from_secs(5);

pub(super) struct Services {
    pub time: Arc<dyn TimeSource>,
    pub speaker: Speaker,
    pub keep_awake: KeepAwake,
    pub store: Store,
    pub input: InputQueue,
    pub jobs: Jobs,
    pub fresh_seed: fn() -> u64,
}

/// What there is to say after the window has closed.
#[derive(Clone)]
pub(crate) struct ExitReport {
    pub printed: String,
    /// Why not everything was saved.
    pub unsaved: Option<String>,
}

pub(super) struct App {
    services: Services,
    settings: SettingsFile,
    screens: Screens,
    sleeps_handled: usize,
    started_muted: bool,
    exit_report: Rc<OnceCell<ExitReport>>,
}

impl App {
    pub fn new(
        ctx: &Context,
        opening: Opening,
        sound: bool,
        services: Services,
        settings: SettingsFile,
        exit_report: Rc<OnceCell<ExitReport>>,
    ) -> Self {
        theme::install_fonts(ctx);
        settings.values.install(ctx);
        let mut screens =
            opening.screens(&services.store, &services.jobs, &settings.values, sound, services.time.now());
        screens.notices.extend(settings.mistakes());
        Self { services, settings, screens, sleeps_handled: 0, started_muted: !sound, exit_report }
    }

    pub fn printed(&self) -> String {
        self.screens.printed(self.services.time.now())
    }

    #[cfg(test)]
    pub fn keeps_awake(&self) -> bool {
        self.services.keep_awake.is_kept()
    }

    /// Puts everything away, and waits for it to be saved.
    pub fn leave(&mut self) -> ExitReport {
        let (now, printed, store) = (self.now(), self.printed(), &self.services.store);
        self.screens.leave(now);
        self.settings.finish(&self.services.jobs, store, LAST_SAVE);
        self.services.jobs.wait_for_all(LAST_SAVE);
        let is_saved = store.flush(LAST_SAVE);
        let unsaved = (!is_saved).then(|| store.trouble(self.services.time.now()).unwrap_or_default());
        ExitReport { printed, unsaved }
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
        self.services.keep_awake.keep(self.screens.is_running(now));
    }
}

impl eframe::App for App {
    // Presses are taken here, since this runs even while the window is hidden.
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = self.now();
        let is_main_window = input.viewport_id == ViewportId::ROOT;
        if is_main_window {
            self.screens.has_keyboard = input.focused;
        }
        self.services.input.deliver(ctx, input, now, |input| self.screens.press(ctx, input));
        if is_main_window {
            self.pass_on_changes(ctx, now);
            self.services.input.confirm_handled(now);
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
        self.services.input.frame_drawn(ui.text_edit_focused());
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
        if self.exit_report.get().is_none() {
            let exit_report = self.leave();
            self.exit_report.get_or_init(|| exit_report);
        }
    }
}
