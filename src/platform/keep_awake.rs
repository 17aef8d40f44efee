//! While a clock runs: keeping the screen on, and noticing at once if the machine sleeps anyway.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use crate::time::TimeSource;

/// A sleep is placed at the last reading of the time before it, so this bounds the error.
const WATCH: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(crate) struct KeepAwake {
    threads: Vec<Sender<bool>>,
    kept: bool,
}

impl KeepAwake {
    /// `on_waking` is called when a sleep has been noticed.
    pub fn start(time: Arc<dyn TimeSource>, on_waking: impl Fn() + Send + 'static) -> Self {
        let ((watcher, to_watch), (holder, to_hold)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || watch(&to_watch, &*time, on_waking));
        // On a thread of its own, since the desktop can be slow to answer.
        std::thread::spawn(move || hold_screen_on(&to_hold));
        Self { threads: vec![watcher, holder], kept: false }
    }

    pub fn keep(&mut self, kept: bool) {
        if std::mem::replace(&mut self.kept, kept) != kept {
            self.threads.retain(|thread| thread.send(kept).is_ok());
        }
    }

    #[cfg(test)]
    pub fn is_kept(&self) -> bool {
        self.kept
    }
}

fn watch(orders: &Receiver<bool>, time: &dyn TimeSource, on_waking: impl Fn()) {
    let (mut kept, mut sleeps) = (false, 0);
    loop {
        match orders.recv_timeout(if kept { WATCH } else { Duration::MAX }) {
            Ok(order) => kept = order,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        time.now();
        if std::mem::replace(&mut sleeps, time.sleeps().len()) != sleeps {
            on_waking();
        }
    }
}

fn hold_screen_on(orders: &Receiver<bool>) {
    let ask = |display| {
        let mut request = keepawake::Builder::default();
        request.display(display).idle(!display).reason("A clock is running");
        request.app_name("turnclock").app_reverse_domain("turnclock").create().ok()
    };
    while orders.iter().any(|kept| kept) {
        // A bare window manager has no service to ask, and leaves the screen to the X server.
        #[cfg(target_os = "linux")]
        let _x11 = super::x11::suspend_screen_saver();
        // Apart, since a desktop may have a service for one and not the other.
        let held = [ask(true), ask(false)];
        orders.iter().find(|kept| !kept);
        // keepawake panics on being dropped if the desktop's service has gone.
        let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| drop(held)));
    }
}
