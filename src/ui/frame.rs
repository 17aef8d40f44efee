//! What every screen is told about the frame, and its way to answer.

use egui::{Context, ViewportCommand, ViewportId};
use jiff::civil::DateTime;

use super::settings::SettingsFile;
use crate::job::Jobs;
use crate::time::{Moment, Span, TimeSource};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tab {
    Clock,
    Dm,
    Games,
    Settings,
}

impl Tab {
    pub fn next(self) -> Self {
        match self {
            Self::Clock => Self::Dm,
            Self::Dm => Self::Games,
            Self::Games | Self::Settings => Self::Clock,
        }
    }
}

/// What a key or a screen asks of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Show(Tab),
    /// The tab that the games or the settings were opened from.
    Back,
    Campaigns,
    Help,
    CloseHelp,
    DismissNotice,
    Fullscreen,
    SecondWindow,
    FacePlayers,
    Quit,
}

pub(super) struct Frame<'a> {
    pub now: Moment,
    pub wall: DateTime,
    pub lacks_sound_device: bool,
    pub started_muted: bool,
    pub settings: &'a mut SettingsFile,
    pub jobs: &'a Jobs,
    /// Gives the seed of a new campaign's dice.
    pub fresh_seed: fn() -> u64,
    pub request: Option<Request>,
    /// Something to tell in the bar along the top.
    pub notice: Option<String>,
}

/// Asks for the next frame at `moment`, if there is one.
pub(super) fn wake_at(ctx: &Context, time: &dyn TimeSource, moment: Option<Moment>) {
    if let Some(moment) = moment {
        // Never zero, for which egui would draw two frames.
        ctx.request_repaint_after((moment - time.now()).max(Span::MILLI).to_duration());
    }
}

pub(super) fn toggle_fullscreen(ctx: &Context, window: ViewportId) {
    let is_fullscreen = ctx.input_for(window, |input| input.viewport().fullscreen.unwrap_or(false));
    ctx.send_viewport_cmd_to(window, ViewportCommand::Fullscreen(!is_fullscreen));
}
