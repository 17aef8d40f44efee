//! The system that this build is for.

#[cfg(target_os = "linux")]
pub(super) use super::linux::Linux as CurrentSystem;
#[cfg(all(unix, not(target_os = "linux")))]
pub(super) use super::macos::MacOs as CurrentSystem;
use super::presses::KeyQuirks;
use super::system::OperatingSystem;
#[cfg(windows)]
pub(super) use super::windows::Windows as CurrentSystem;

pub(crate) const KEY_QUIRKS: KeyQuirks = CurrentSystem::KEY_QUIRKS;
