//! The sounds, synthesised. Each differs from the rest in rhythm or timbre, not only in pitch.

use std::f32::consts::{PI, TAU};

pub(super) const SAMPLE_RATE: u32 = 48_000;
const SAMPLES_PER_MILLI: usize = SAMPLE_RATE as usize / 1000;
/// Every note fades in and out over this many samples, or it would click.
const FADE: usize = 6 * SAMPLES_PER_MILLI;
const LOUDNESS: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Beep,
    BeepBeep,
    ThreeBeeps,
    Buzz,
    Bleep,
    Rising,
    Falling,
    Pip,
}

/// Strengths of the harmonics, the fundamental first.
const PURE: &[f32] = &[1.0];
const BRIGHT: &[f32] = &[0.8, 0.0, 0.2];
/// A laptop cannot play a low fundamental, so the buzz lives in its overtones.
const RASP: &[f32] = &[0.22, 0.18, 0.16, 0.14, 0.12, 0.1, 0.08, 0.07, 0.06];

struct Tune {
    hertz: &'static [f32],
    note_millis: usize,
    gap_millis: usize,
    timbre: &'static [f32],
}

impl Sound {
    fn tune(self) -> Tune {
        let (hertz, note_millis, gap_millis, timbre): (&[f32], _, _, _) = match self {
            Self::Beep => (&[880.0], 80, 0, PURE),
            Self::BeepBeep => (&[1047.0; 2], 60, 50, PURE),
            Self::ThreeBeeps => (&[659.0; 3], 90, 70, PURE),
            Self::Buzz => (&[165.0], 400, 0, RASP),
            Self::Bleep => (&[1397.0], 900, 0, BRIGHT),
            Self::Rising => (&[523.0, 659.0, 784.0, 1047.0], 110, 0, BRIGHT),
            Self::Falling => (&[784.0, 523.0], 190, 0, BRIGHT),
            Self::Pip => (&[1760.0], 30, 0, PURE),
        };
        Tune { hertz, note_millis, gap_millis, timbre }
    }

    /// Mono samples at [`SAMPLE_RATE`].
    pub(super) fn samples(self) -> impl Iterator<Item = f32> + Send {
        let Tune { hertz, note_millis, gap_millis, timbre } = self.tune();
        let length = note_millis * SAMPLES_PER_MILLI;
        hertz.iter().flat_map(move |&hertz| {
            let note = (0..length).map(move |index| {
                let phase = TAU * (hertz * index as f32 / SAMPLE_RATE as f32).fract();
                let wave: f32 =
                    (1_u8..).zip(timbre).map(|(n, strength)| strength * (phase * f32::from(n)).sin()).sum();
                let from_edge = index.min(length - 1 - index).min(FADE);
                LOUDNESS * wave * (1.0 - (PI * from_edge as f32 / FADE as f32).cos()) / 2.0
            });
            note.chain(std::iter::repeat_n(0.0, gap_millis * SAMPLES_PER_MILLI))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn no_sound_clicks_or_clips_even_on_top_of_another() {
        for sound in [Beep, BeepBeep, ThreeBeeps, Buzz, Bleep, Rising, Falling, Pip] {
            let samples: Vec<f32> = sound.samples().collect();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.3..=0.5).contains(&peak), "{sound:?} peaks at {peak}");
            for note in samples.chunks(samples.len() / sound.tune().hertz.len()) {
                let edges = note[..8].iter().chain(&note[note.len() - 8..]);
                assert!(
                    edges.into_iter().all(|sample| sample.abs() < 0.002),
                    "{sound:?} starts or stops abruptly"
                );
            }
        }
    }
}
