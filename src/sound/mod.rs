//! Cues to tones, and the thread that plays them on time.

mod device;
mod speaker;
mod tones;

pub(crate) use speaker::{Plan, Speaker};
pub(crate) use tones::Sound;
