//! Work that may wait for a disk or a dialog, done off the window's thread since clocks may be running.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use egui::Context;

pub(super) struct Job<T>(Option<Receiver<T>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (ctx, (answer, inbox)) = (ctx.clone(), mpsc::channel());
        std::thread::spawn(move || {
            let _ = answer.send(work());
            ctx.request_repaint();
        });
        Self(Some(inbox))
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once. Tests wait for it, so that each frame of theirs is the same in every run.
    pub fn take(&mut self) -> Option<T> {
        self.wait(if cfg!(test) { Duration::MAX } else { Duration::ZERO })
    }

    pub fn wait(&mut self, patience: Duration) -> Option<T> {
        let result = self.0.as_ref()?.recv_timeout(patience);
        self.0.take_if(|_| !matches!(result, Err(mpsc::RecvTimeoutError::Timeout)));
        result.ok()
    }
}
