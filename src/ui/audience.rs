//! The screen for players and spectators, in a second window or in this one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use egui::{Context, Rect, Ui, ViewportBuilder, ViewportCommand, ViewportId, vec2};
use jiff::civil::DateTime;

use super::frame::{Frame, Request, toggle_fullscreen, wake_at};
use super::keymap::KeyAction;
use super::kit::layout::Cut;
use super::kit::theme::DIM;
use super::kit::{Button, Text};
use super::{clock, dm};
use crate::clock::{Game, Setup};
use crate::dm::Campaign;
use crate::time::{Moment, Rules, TimeSource};

/// A copy of a state, which its screen can carry forward in time by itself.
pub(super) enum Spectacle {
    Nothing,
    Game(Box<(Setup, Game)>),
    Campaign(Box<Campaign>),
}

impl Spectacle {
    /// Draws it, and returns when it next changes.
    fn ui(&mut self, ui: &mut Ui, area: Rect, now: Moment, wall: DateTime) -> Option<Moment> {
        match self {
            Self::Nothing => {
                Text::new("Waiting for a game", area.height() * 0.05).colour(DIM).centred().show(ui, area);
                None
            }
            Self::Game(both) => {
                let (setup, game) = &mut **both;
                game.settle(now.max(game.now()), &mut Vec::new());
                clock::spectators_ui(ui, area, setup, game);
                game.next_change(setup.style)
            }
            Self::Campaign(campaign) => {
                campaign.settle(now.max(campaign.now()), &mut Vec::new());
                dm::players_ui(ui, area, &campaign.players_view((wall.month(), wall.day())));
                campaign.next_change()
            }
        }
    }
}

pub(super) fn in_this_window(
    ui: &mut Ui,
    mut area: Rect,
    frame: &mut Frame,
    mut spectacle: Spectacle,
) -> Option<Moment> {
    let back = area.cut_bottom(44.0).at_most(vec2(220.0, 36.0));
    if Button::new("Turn back").keys(&KeyAction::FacePlayers.label(ui)).quiet().unfocusable().show(ui, back) {
        frame.request = Some(Request::FacePlayers);
    }
    spectacle.ui(ui, area, frame.now, frame.wall)
}

/// It is open for as long as this value lives and is shown each frame.
pub(super) struct SecondWindow(Arc<Shared>);

struct Shared {
    spectacle: Mutex<Spectacle>,
    closed: AtomicBool,
}

pub(super) fn id() -> ViewportId {
    ViewportId::from_hash_of("players")
}

impl SecondWindow {
    pub fn new(spectacle: Spectacle) -> Self {
        Self(Arc::new(Shared { spectacle: Mutex::new(spectacle), closed: AtomicBool::new(false) }))
    }

    pub fn set(&self, ctx: &Context, spectacle: Spectacle) {
        *self.0.spectacle.lock().unwrap_or_else(PoisonError::into_inner) = spectacle;
        ctx.request_repaint_of(id());
    }

    /// Only a frame of the main window removes it, and on Wayland that gets none while this one covers it.
    pub fn step_aside(ctx: &Context) {
        ctx.send_viewport_cmd_to(id(), ViewportCommand::Fullscreen(false));
        ctx.send_viewport_cmd_to(id(), ViewportCommand::Minimized(true));
    }

    pub fn was_closed(&self) -> bool {
        self.0.closed.load(Ordering::Relaxed)
    }

    /// Deferred, so that neither window is redrawn for the other's sake.
    pub fn show(&self, ctx: &Context, time: Arc<dyn TimeSource>) {
        let shared = Arc::clone(&self.0);
        let builder =
            ViewportBuilder::default().with_title("turnclock: players").with_inner_size(vec2(640.0, 360.0));
        ctx.show_viewport_deferred(id(), builder, move |ui, _| {
            if ui.input(|input| input.viewport().close_requested()) {
                shared.closed.store(true, Ordering::Relaxed);
                Self::step_aside(ui);
                ui.request_repaint_of(ViewportId::ROOT);
            }
            if ui.input(|input| input.pointer.button_double_clicked(egui::PointerButton::Primary)) {
                toggle_fullscreen(ui, id());
            }
            let mut spectacle = shared.spectacle.lock().unwrap_or_else(PoisonError::into_inner);
            let change = spectacle.ui(ui, ui.max_rect(), time.now(), time.wall());
            wake_at(ui, &*time, change);
        });
    }
}
