//! Tests of the real program: its command line, its window and its sound.
//!
//! They fail if Xvfb, openbox, xdotool or PulseAudio is missing. `scripts/test` installs those.
#![expect(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
mod dm_scripts;
mod exports;
#[cfg(unix)]
mod manual;
#[cfg(target_os = "linux")]
mod saving;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod window;

const PROGRAM: &str = env!("CARGO_BIN_EXE_turnclock");
