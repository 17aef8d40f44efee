//! Cues to tones, and the thread that plays them on time.

mod device;
mod occasion;
mod plan;
mod planner;
mod speaker;
mod tones;

pub(crate) use occasion::Audible;
pub(crate) use plan::{SoundPlan, Voice};
pub(crate) use planner::{SoundPlanner, has_alerted};
pub(crate) use speaker::Speaker;
pub(crate) use tones::Sound;
