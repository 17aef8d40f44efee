//! The engine of a clock for chess, word games and other board games.
//!
//! The rules do no I/O. Stamp each command with a [`time::Moment`] and hand it to a
//! [`keeper::Keeper`], then ask for the state at any later moment:
//!
//! ```
//! use turnclock::clock::{Command, Game, Side, Terms};
//! use turnclock::keeper::Keeper;
//! use turnclock::time::{Moment, Span};
//!
//! let at = |millis| Moment::ORIGIN + Span::millis(millis);
//! let mut keeper = Keeper::new(Game::new(Terms::new("3+2".parse()?))?);
//! keeper.command(at(0), Command::Press)?;
//! keeper.command(at(4500), Command::Press)?;
//! assert_eq!(keeper.at(at(6000)).reading(Side::White).time, Span::millis(179_500));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cli;
pub mod clock;
mod dm;
mod export;
pub mod keeper;
mod sound;
mod store;
mod system;
mod text_file;
pub mod time;
mod ui;

#[doc(hidden)]
pub use cli::main;

/// Settings for property tests that make every run try the same cases.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1996), failure_persistence: None, ..Config::default() }
}
