//! The queue that every press passes through.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Context, Event, RawInput, ViewportId};

use super::dating::Dater;
use super::keyboard::Keyboard;
use super::press::{Input, Routing};
use crate::time::{Moment, Timed};

/// A handle on the queue. Its clones share one queue.
#[derive(Clone)]
pub(in crate::ui) struct InputQueue {
    dater: Rc<Dater>,
    state: Rc<RefCell<QueueState>>,
    /// Apart from `state`, so that the app may push while a press is being delivered.
    pushed: Rc<RefCell<Vec<Timed<Input>>>>,
    request_frame: Rc<dyn Fn()>,
}

#[derive(Default)]
struct QueueState {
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
    /// `request_frame` asks for a frame of the main window.
    pub fn new(dater: Rc<Dater>, request_frame: impl Fn() + 'static) -> Self {
        Self { dater, state: Rc::default(), pushed: Rc::default(), request_frame: Rc::new(request_frame) }
    }

    /// Adds a press that did not come from the system, and asks for the frame that will deliver it.
    #[allow(dead_code, reason = "no screen pushes its buttons yet")]
    pub fn push(&self, input: Timed<Input>) {
        self.pushed.borrow_mut().push(input);
        (self.request_frame)();
    }

    /// Offers the app each fresh press, and leaves in `input` what the widgets should get.
    /// It must be called for every window's input, and offers presses only for the main one's.
    pub fn deliver(
        &self,
        ctx: &Context,
        input: &mut RawInput,
        now: Moment,
        mut offer: impl FnMut(Timed<Input>) -> Routing,
    ) {
        let state = &mut *self.state.borrow_mut();
        // eframe hands back what no frame has used, to whichever window is next. That must not count twice.
        let handed_back = std::mem::take(&mut state.offered).min(input.events.len());
        state.unshown.extend(input.events.drain(..handed_back));
        if input.viewport_id != ViewportId::ROOT {
            return;
        }
        state.keyboard.accept(std::mem::take(&mut input.events), &self.dater, now);
        let mut pushed = self.pushed.take();
        pushed.sort_by_key(|input| input.at);
        state.more_wait = state.keyboard.sort(ctx, &mut input.events, state.typing, |press| {
            for earlier in pushed.extract_if(.., |input| input.at <= press.at) {
                offer(earlier);
            }
            offer(press)
        });
        for later in pushed {
            offer(later);
        }
        input.events.splice(..0, state.unshown.drain(..));
        state.offered = input.events.len();
        if state.more_wait {
            ctx.request_repaint();
        }
    }

    /// To be called once the speaker has been told what the delivered presses did, since it waits for this.
    pub fn confirm_handled(&self, now: Moment) {
        if !self.state.borrow().more_wait {
            self.dater.forget_dated(now);
        }
    }

    /// To be called after each frame of the main window.
    pub fn frame_drawn(&self, is_typing: bool) {
        let mut state = self.state.borrow_mut();
        state.offered = 0;
        state.typing = is_typing;
    }
}
