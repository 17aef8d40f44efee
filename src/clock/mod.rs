//! The two-player clock: time controls and their notation, the game, penalties and presets.

mod control;
mod correction;
mod dial;
mod game;
mod notation;
mod penalty;
pub(crate) mod presets;
mod report;
mod setup;
mod side;
mod terms;
mod view;

#[cfg(test)]
mod tests;

pub use control::{Bonus, Class, Control, ControlError, Method, Stage};
pub(crate) use control::{MOST_MOVES, MOST_PERIODS, MOST_STAGES};
pub use correction::Correction;
pub(crate) use correction::HIGHEST_COUNTER;
pub use dial::Reading;
pub use game::{Command, Cue, Game, Phase, Refusal};
pub use notation::NotationError;
pub use penalty::Penalty;
pub(crate) use report::Report;
pub(crate) use setup::{Colours, KeyMode, Kind, LONGEST_NAME, Setup, TimesFollow};
pub use side::{BySide, Side};
pub use terms::{AtZero, Credit, Terms, TermsError};
pub use view::{FaceStyle, Progress, SideView, Standing, View};
