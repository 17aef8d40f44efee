//! The two-player clock: time controls and their notation, the game and its penalties.

mod control;
mod correction;
mod dial;
mod game;
mod moves;
mod notation;
mod penalty;
pub(crate) mod presets;
mod report;
mod setup;
mod side;
mod terms;
mod view;
mod written;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use control::{Bonus, Class, MAX_MOVES, MAX_PERIODS, MAX_STAGES, Method, Stage};
pub use control::{Control, ControlError};
pub use correction::Correction;
pub(crate) use correction::MAX_MOVE_COUNTER;
pub use dial::Reading;
pub use game::{Command, Cue, Game, Phase, Refusal};
pub(crate) use moves::{Move, Totals, moves};
pub use notation::NotationError;
pub use penalty::Penalty;
pub(crate) use report::{Outcome, Report, Verdict};
pub(crate) use setup::{Colours, KeyMode, Kind, MAX_NAME_CHARS, Setup, TimesFollow};
pub use side::{BySide, Side};
pub use terms::{AtZero, Credit, Terms, TermsError};
pub(crate) use view::{FaceStyle, Progress, SideView, Standing, View};
