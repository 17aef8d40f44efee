//! Cues to tones, and the thread that plays them on time.

mod device;
mod occasion;
mod speaker;
mod tones;

pub(crate) use occasion::{Audible, Occasion};
pub(crate) use speaker::{SoundPlan, Speaker, Voice};
pub(crate) use tones::Sound;
