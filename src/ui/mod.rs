//! The window. Only this module knows egui.

mod app;
mod audience;
mod clock;
mod dating;
mod deliveries;
mod dm;
mod doorkeeper;
mod frame;
mod games;
mod header;
mod help;
mod keyboard;
mod keymap;
mod layout;
mod notice;
mod opening;
mod screens;
mod session;
mod settings;
mod theme;
mod widgets;
mod window;

#[cfg(test)]
mod tests;

pub(crate) use opening::Opening;
pub(crate) use window::{Options, WindowError, run};
