//! The window. Only this module knows egui.

mod app;
mod audience;
mod clock;
mod dm;
mod header;
mod help;
mod keyboard;
mod keymap;
mod layout;
mod theme;
mod widgets;
mod window;

#[cfg(test)]
mod tests;

pub(crate) use app::Opening;
pub(crate) use dm::fresh_seed;
pub(crate) use window::{Options, WindowError, run};
