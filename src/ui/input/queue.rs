//! The queue that every press passes through.

use std::rc::Rc;

use egui::{Context, Event, RawInput, ViewportId};

use super::dating::Dater;
use super::keyboard::{Input, Keyboard, Routing};
use crate::time::{Moment, Timed};

pub(in crate::ui) struct InputQueue {
    dater: Rc<Dater>,
    keyboard: Keyboard,
    /// How many events were last left for the widgets, until a frame uses them.
    offered: usize,
    /// Events that no frame used, because the window was hidden.
    unshown: Vec<Event>,
    /// Whether a text field of the main window had the focus when that was last drawn.
    typing: bool,
    more_wait: bool,
}

impl InputQueue {
    pub fn new(dater: Rc<Dater>) -> Self {
        Self {
            dater,
            keyboard: Keyboard::default(),
            offered: 0,
            unshown: Vec::new(),
            typing: false,
            more_wait: false,
        }
    }

    /// Offers the app each fresh press, and leaves in `input` what the widgets should get.
    /// It must be called for every window's input, and offers presses only for the main one's.
    pub fn deliver(
        &mut self,
        ctx: &Context,
        input: &mut RawInput,
        now: Moment,
        offer: impl FnMut(Timed<Input>) -> Routing,
    ) {
        // eframe hands back what no frame has used, to whichever window is next. That must not count twice.
        self.unshown.extend(input.events.drain(..std::mem::take(&mut self.offered).min(input.events.len())));
        if input.viewport_id != ViewportId::ROOT {
            return;
        }
        self.keyboard.accept(std::mem::take(&mut input.events), &self.dater, now);
        self.more_wait = self.keyboard.sort(ctx, &mut input.events, self.typing, offer);
        input.events.splice(..0, self.unshown.drain(..));
        self.offered = input.events.len();
        if self.more_wait {
            ctx.request_repaint();
        }
    }

    /// To be called once the speaker has been told what the delivered presses did, since it waits for this.
    pub fn confirm_handled(&mut self, now: Moment) {
        if !self.more_wait {
            self.dater.forget_dated(now);
        }
    }

    /// To be called after each frame of the main window.
    pub fn frame_drawn(&mut self, is_typing: bool) {
        self.offered = 0;
        self.typing = is_typing;
    }
}
