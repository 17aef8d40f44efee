//! The speaker thread. It holds the coming sounds, so they are on time whatever the window does.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::Sound;
use super::device::Device;
use crate::time::{Moment, Span, TimeSource, Timed};

const RETRY_DEVICE: Span = Span::secs(2);
/// A sound held up longer than this would mislead more than it tells.
const STALE: Span = Span::SECOND;

/// All that should sound from a moment on, in place of what was planned before.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    pub from: Moment,
    /// Whether anything may sound. If not, the device is released.
    pub live: bool,
    pub sounds: Vec<Timed<Sound>>,
}

impl Plan {
    /// Takes over `next`, but keeps what fell due before it was made and has not been played.
    fn replace(&mut self, next: Self) {
        self.sounds.retain(|sound| sound.at <= next.from);
        self.sounds.extend(next.sounds);
        (self.from, self.live) = (next.from, next.live);
    }

    fn take_due(&mut self, now: Moment) -> Vec<Sound> {
        let due = self.sounds.extract_if(.., |sound| sound.at <= now);
        due.filter(|sound| now - sound.at <= STALE).map(|sound| sound.what).collect()
    }
}

pub(crate) enum Message {
    Plan(Plan),
    DeviceLost,
    Quit,
}

/// The window's handle on the thread.
pub(crate) struct Speaker {
    messages: Sender<Message>,
    silent: Arc<AtomicBool>,
}

impl Speaker {
    /// `on_change` is called whenever [`Self::lacks_device`] changes.
    pub fn start(time: Arc<dyn TimeSource>, on_change: impl Fn() + Send + 'static) -> Self {
        let (speaker, inbox) = Self::unconnected();
        let (messages, silent) = (speaker.messages.clone(), Arc::clone(&speaker.silent));
        std::thread::spawn(move || {
            serve(&inbox, &messages, &time, |now_silent| {
                if silent.swap(now_silent, Ordering::Relaxed) != now_silent {
                    on_change();
                }
            });
        });
        speaker
    }

    fn unconnected() -> (Self, Receiver<Message>) {
        let (messages, inbox) = mpsc::channel();
        (Self { messages, silent: Arc::default() }, inbox)
    }

    /// A speaker with no thread, and a way to collect the plans that it is given.
    #[cfg(test)]
    pub fn recording(lacks_device: bool) -> (Self, impl Fn() -> Vec<Plan>) {
        let (speaker, inbox) = Self::unconnected();
        speaker.silent.store(lacks_device, Ordering::Relaxed);
        let plan = |message| if let Message::Plan(plan) = message { Some(plan) } else { None };
        (speaker, move || inbox.try_iter().filter_map(plan).collect())
    }

    pub fn follow(&self, plan: Plan) {
        if self.messages.send(Message::Plan(plan)).is_err() {
            self.silent.store(true, Ordering::Relaxed);
        }
    }

    /// Whether sound is wanted but there is nothing to play it on.
    pub fn lacks_device(&self) -> bool {
        self.silent.load(Ordering::Relaxed)
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let _ = self.messages.send(Message::Quit);
    }
}

fn serve(
    inbox: &Receiver<Message>,
    messages: &Sender<Message>,
    time: &Arc<dyn TimeSource>,
    report_silent: impl Fn(bool),
) {
    let (mut plan, mut device, mut next_try) = (Plan::default(), None::<Device>, Moment::ORIGIN);
    loop {
        device = device.filter(|device| plan.live && !device.is_lost());
        if plan.live && device.is_none() && time.now() >= next_try {
            let messages = messages.clone();
            device = Device::open(Arc::clone(time), move || drop(messages.send(Message::DeviceLost)));
            next_try = time.now() + RETRY_DEVICE;
        } else if !plan.live {
            next_try = Moment::ORIGIN;
        }
        let silent = plan.live && device.is_none();
        report_silent(silent);
        for sound in plan.take_due(time.now()) {
            device.iter().for_each(|device| device.play(sound));
        }
        let wake = plan.sounds.iter().map(|sound| sound.at).chain(silent.then_some(next_try)).min();
        match inbox.recv_timeout(wake.map_or(Duration::MAX, |wake| (wake - time.now()).to_duration())) {
            Ok(Message::Plan(next)) => plan.replace(next),
            Ok(Message::DeviceLost) | Err(RecvTimeoutError::Timeout) => {}
            Ok(Message::Quit) | Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(millis: i64) -> Moment {
        Moment::ORIGIN + Span::millis(millis)
    }

    fn plan(from: i64, sounds: &[(i64, Sound)]) -> Plan {
        let sounds = sounds.iter().map(|&(millis, what)| Timed { at: at(millis), what }).collect();
        Plan { from: at(from), live: true, sounds }
    }

    #[test]
    fn a_press_cancels_the_coming_flag_but_not_a_sound_already_due() {
        let mut current = plan(0, &[(500, Sound::Buzz), (900, Sound::Bleep)]);
        current.replace(plan(500, &[(500, Sound::Beep)]));
        assert_eq!(current.take_due(at(1000)), [Sound::Buzz, Sound::Beep]);
        assert_eq!(current.take_due(at(1000)), []);
    }

    #[test]
    fn a_sound_is_neither_early_nor_played_long_after_its_time() {
        let mut current = plan(0, &[(100, Sound::Beep), (5000, Sound::Bleep)]);
        assert_eq!(current.take_due(at(4999)), []);
        assert_eq!(current.take_due(at(5000)), [Sound::Bleep]);
    }
}
