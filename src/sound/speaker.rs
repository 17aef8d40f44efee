//! The speaker thread. It holds the coming sounds, so they are on time whatever the window does.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::Sound;
use super::device::Device;
use crate::platform::PressTimes;
use crate::time::{Moment, Span, TimeSource, Timed};

const RETRY_DEVICE: Span = Span::secs(2);
/// A sound held up longer than this would mislead more than it tells.
const STALE: Span = Span::SECOND;
/// The device is kept this long after a sound begins, which is longer than any lasts.
const LINGER: Span = Span::millis(1500);
/// A sound waits at most this long for the window to deal with a press made before it.
const MAX_HOLD: Span = Span::millis(500);

/// Each has a plan of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Voice {
    #[default]
    Game,
    Campaign,
    /// Trying a sound on the settings screen.
    Sample,
}

/// All that a voice should sound from a moment on, in place of what was planned before.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SoundPlan {
    pub voice: Voice,
    pub from: Moment,
    /// Whether a press may want a sound at any moment, so that the device must stand ready.
    pub live: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub sounds: Vec<Timed<Sound>>,
}

impl SoundPlan {
    /// Takes over `next`, but keeps what fell due before it begins and has not been played.
    fn replace(&mut self, mut next: Self) {
        self.sounds.retain(|sound| sound.at <= next.from);
        next.sounds.splice(..0, self.sounds.drain(..));
        *self = next;
    }

    /// What is due, but for what one of the `unseen` presses may yet call off.
    fn take_due(&mut self, now: Moment, unseen: &[Moment]) -> Vec<Sound> {
        let is_held = |at: Moment| unseen.iter().any(|&press| press < at && now - press < MAX_HOLD);
        let due = self.sounds.extract_if(.., |sound| sound.at <= now && !is_held(sound.at));
        due.filter(|sound| now - sound.at <= STALE).map(|sound| sound.what).collect()
    }
}

pub(crate) enum Message {
    Plan(SoundPlan),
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
    pub fn start(
        time: Arc<dyn TimeSource>,
        presses: Arc<dyn PressTimes>,
        on_change: impl Fn() + Send + 'static,
    ) -> Self {
        let (speaker, inbox) = Self::unconnected();
        let (messages, silent) = (speaker.messages.clone(), Arc::clone(&speaker.silent));
        std::thread::spawn(move || {
            serve(&inbox, &messages, &time, &*presses, |now_silent| {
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
    pub fn recording(lacks_device: bool) -> (Self, impl Fn() -> Vec<SoundPlan>) {
        let (speaker, inbox) = Self::unconnected();
        speaker.silent.store(lacks_device, Ordering::Relaxed);
        let plan = |message| if let Message::Plan(plan) = message { Some(plan) } else { None };
        (speaker, move || inbox.try_iter().filter_map(plan).collect())
    }

    pub fn follow(&self, plan: SoundPlan) {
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
    presses: &dyn PressTimes,
    report_silent: impl Fn(bool),
) {
    let mut plans: [SoundPlan; 3] = Default::default();
    let (mut device, mut next_try, mut keep_until) = (None::<Device>, Moment::ORIGIN, Moment::ORIGIN);
    let mut received = None;
    loop {
        // Asked before the inbox is emptied: the window sends its plan, and only then counts a press as seen.
        let now = time.now();
        let is_due = |plan: &SoundPlan| plan.sounds.iter().any(|sound| sound.at <= now);
        let unseen = plans.iter().any(is_due).then(|| presses.unseen());
        let unseen: Vec<_> = unseen.into_iter().flatten().map(|press| press.at).collect();
        // A clock stops where the machine fell asleep, so what was to come after that never does.
        if let Some(sleep) = time.sleeps().last() {
            plans.iter_mut().filter(|plan| plan.from < sleep.noticed).for_each(|plan| plan.sounds.clear());
        }
        let mut replanned = false;
        for message in received.take().into_iter().chain(inbox.try_iter()) {
            match message {
                Message::Plan(next) => {
                    replanned = true;
                    plans[next.voice as usize].replace(next);
                }
                Message::DeviceLost => {}
                Message::Quit => return,
            }
        }
        if replanned {
            continue;
        }

        let wanted = now < keep_until || plans.iter().any(|plan| plan.live || !plan.sounds.is_empty());
        device = device.filter(|device| wanted && !device.is_lost());
        if wanted && device.is_none() && now >= next_try {
            let messages = messages.clone();
            device = Device::open(Arc::clone(time), move || drop(messages.send(Message::DeviceLost)));
            next_try = if device.is_some() { now } else { time.now() + RETRY_DEVICE };
        }
        let silent = wanted && device.is_none();
        report_silent(silent);
        for plan in &mut plans {
            for sound in plan.take_due(now, &unseen) {
                device.iter().for_each(|device| device.play(sound, plan.volume));
                keep_until = now + LINGER;
            }
        }
        let sounds = plans.iter().flat_map(|plan| &plan.sounds).map(|sound| sound.at);
        let wake =
            sounds.chain(silent.then_some(next_try)).chain((now < keep_until).then_some(keep_until)).min();
        let wait = wake.map_or(Duration::MAX, |wake| (wake - time.now()).max(Span::MILLI).to_duration());
        received = inbox.recv_timeout(wait).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(millis: i64) -> Moment {
        Moment::ORIGIN + Span::millis(millis)
    }

    fn plan(from: i64, sounds: &[(i64, Sound)]) -> SoundPlan {
        let sounds = sounds.iter().map(|&(millis, what)| Timed { at: at(millis), what }).collect();
        SoundPlan { from: at(from), live: true, sounds, ..SoundPlan::default() }
    }

    #[test]
    fn a_press_cancels_the_coming_flag_but_not_a_sound_already_due() {
        let mut current = plan(0, &[(500, Sound::Buzz), (900, Sound::Bleep)]);
        current.replace(plan(500, &[(500, Sound::Beep)]));
        assert_eq!(current.take_due(at(1000), &[]), [Sound::Buzz, Sound::Beep]);
        assert_eq!(current.take_due(at(1000), &[]), []);
    }

    #[test]
    fn a_flag_waits_for_a_press_made_before_it_but_not_for_long_nor_for_a_later_one() {
        let flag = || plan(0, &[(1000, Sound::Bleep)]);
        let mut current = flag();
        assert_eq!(current.take_due(at(1050), &[at(990)]), []);
        current.replace(plan(990, &[(990, Sound::Beep)]));
        assert_eq!(current.take_due(at(1060), &[at(990)]), [Sound::Beep]);
        assert_eq!(flag().take_due(at(1050), &[at(100), at(990)]), []);
        assert_eq!(flag().take_due(at(1490), &[at(990)]), [Sound::Bleep]);
        assert_eq!(flag().take_due(at(1000), &[at(1000)]), [Sound::Bleep]);
    }

    #[test]
    fn a_sound_is_neither_early_nor_played_long_after_its_time() {
        let mut current = plan(0, &[(100, Sound::Beep), (5000, Sound::Bleep)]);
        assert_eq!(current.take_due(at(4999), &[]), []);
        assert_eq!(current.take_due(at(5000), &[]), [Sound::Bleep]);
    }
}
