//! The sound device, through rodio.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rodio::buffer::SamplesBuffer;
use rodio::cpal::{BufferSize, Error, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::Sound;
use super::tones::SAMPLE_RATE;
use crate::time::{Moment, Span, TimeSource};

/// About 11 ms. rodio's default holds a beep back long enough to feel late.
const BUFFER_FRAMES: u32 = 512;

pub(super) struct Device {
    sink: MixerDeviceSink,
    lost: Arc<AtomicBool>,
}

impl Device {
    /// Opens the default output. `on_lost` is called once if it stops working.
    pub fn open(time: Arc<dyn TimeSource>, on_lost: impl Fn() + Clone + Send + 'static) -> Option<Self> {
        // ALSA would print a screenful to the terminal at every try without a device.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();

        let lost = Arc::new(AtomicBool::new(false));
        let mark = Arc::clone(&lost);
        let mut trouble = Trouble::default();
        let on_error = move |error: Error| {
            if trouble.is_fatal(error.kind(), time.now()) && !mark.swap(true, Ordering::Relaxed) {
                on_lost();
            }
        };
        let builder =
            DeviceSinkBuilder::from_default_device().ok()?.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES));
        let mut sink = builder.with_error_callback(on_error).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, lost })
    }

    pub fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }

    /// Loudness follows the square of `percent`, which the ear takes for even steps.
    pub fn play(&self, sound: Sound, percent: u8) {
        let gain = (f32::from(percent) / 100.0).powi(2);
        const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).expect("the rate is above zero");
        self.sink.mixer().add(SamplesBuffer::new(
            NonZero::<u16>::MIN,
            RATE,
            sound.samples().map(|sample| sample * gain).collect::<Vec<_>>(),
        ));
    }
}

/// A run of errors from the stream.
///
/// ALSA's PulseAudio plugin gives the same I/O error for a moment as a stream starts, and without
/// end once the server has gone. Only the length of the run tells the two apart.
#[derive(Clone, Copy, Default)]
struct Trouble {
    first_and_last: Option<(Moment, Moment)>,
}

impl Trouble {
    const BREAK: Span = Span::millis(250);
    const TOO_LONG: Span = Span::SECOND;

    fn is_fatal(&mut self, kind: ErrorKind, now: Moment) -> bool {
        match kind {
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => false,
            ErrorKind::DeviceNotAvailable | ErrorKind::HostUnavailable | ErrorKind::StreamInvalidated => true,
            _ => {
                let run = self.first_and_last.filter(|&(_, last)| now - last < Self::BREAK);
                let first = run.map_or(now, |(first, _)| first);
                self.first_and_last = Some((first, now));
                now - first >= Self::TOO_LONG
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_mean_a_lost_device_only_when_they_go_on() {
        let mut trouble = Trouble::default();
        let mut fatal_at =
            |millis| trouble.is_fatal(ErrorKind::BackendError, Moment::ORIGIN + Span::millis(millis));
        assert!(![0, 1, 2, 5000, 5001].into_iter().any(&mut fatal_at));
        assert_eq!((9000..20_000).step_by(10).find(|&millis| fatal_at(millis)), Some(10_000));
    }
}
