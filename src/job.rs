//! Work that may wait for a disk or a dialog. It gets a thread of its own, since clocks may be running.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

/// Starts jobs, and knows how many are still running.
#[derive(Clone)]
pub(crate) struct Jobs {
    running: Arc<(Mutex<usize>, Condvar)>,
    on_finish: Arc<dyn Fn() + Send + Sync>,
}

impl Jobs {
    /// `on_finish` is called on a job's thread, once its result can be taken.
    pub fn new(on_finish: impl Fn() + Send + Sync + 'static) -> Self {
        Self { running: Arc::default(), on_finish: Arc::new(on_finish) }
    }

    pub fn start<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let (sender, receiver) = mpsc::channel();
        let running = RunningJob::count(self.clone());
        std::thread::spawn(move || {
            // The job may have been dropped, and then nobody wants its result.
            let _ = sender.send(work());
            drop(running);
        });
        Job(Some(receiver))
    }

    /// Waits until no job is running, or `patience` is used up.
    pub fn wait_for_all(&self, patience: Duration) {
        let (count, changed) = &*self.running;
        let count = count.lock().unwrap_or_else(PoisonError::into_inner);
        drop(changed.wait_timeout_while(count, patience, |count| *count > 0));
    }

    fn change_count(&self, change: impl FnOnce(&mut usize)) {
        let (count, changed) = &*self.running;
        change(&mut count.lock().unwrap_or_else(PoisonError::into_inner));
        changed.notify_all();
    }
}

/// Counts a job as running until it ends, even by a panic.
struct RunningJob(Jobs);

impl RunningJob {
    fn count(jobs: Jobs) -> Self {
        jobs.change_count(|count| *count += 1);
        Self(jobs)
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        (self.0.on_finish)();
        self.0.change_count(|count| *count -= 1);
    }
}

/// A result that is on its way. The default is no job at all.
pub(crate) struct Job<T>(Option<Receiver<T>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Job<T> {
    /// Whether a result has yet to be taken.
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// The result, if it has come. It is given once.
    pub fn take(&mut self) -> Option<T> {
        self.wait(Duration::ZERO)
    }

    /// The result, if it comes within `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<T> {
        let result = self.0.as_ref()?.recv_timeout(patience);
        if !matches!(result, Err(RecvTimeoutError::Timeout)) {
            self.0 = None;
        }
        result.ok()
    }
}
