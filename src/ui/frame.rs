//! What every screen is given to draw from. A screen can change none of it, and returns requests instead.

use jiff::civil::DateTime;

use crate::job::Jobs;
use crate::session::{Library, Session};
use crate::settings::SettingsFile;
use crate::time::Moment;

pub(super) struct Frame<'a> {
    pub now: Moment,
    pub wall: DateTime,
    pub session: &'a Session,
    pub settings: &'a SettingsFile,
    pub library: &'a Library,
    pub jobs: &'a Jobs,
    pub lacks_sound_device: bool,
    /// Gives the seed of a new campaign's dice.
    pub fresh_seed: fn() -> u64,
}
