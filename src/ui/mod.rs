//! The window. Only this module knows egui.

mod app;
mod audience;
mod clock;
mod dm;
mod frame;
mod games;
mod header;
mod help;
mod input;
mod keymap;
mod kit;
mod notice;
mod opening;
mod screens;
mod session;
mod settings;
mod window;

#[cfg(test)]
mod tests;

pub(crate) use opening::Opening;
pub(crate) use window::{Options, WindowError, run};
