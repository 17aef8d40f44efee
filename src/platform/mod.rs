//! What is asked of the system: the time of each press, a screen that stays on, a seed and a console.

mod keep_awake;
mod presses;
#[cfg(target_os = "linux")]
mod x11;

pub(crate) use keep_awake::KeepAwake;
pub(crate) use presses::{NoPressTimes, PressSource, PressTimes, SystemPress};
#[cfg(target_os = "linux")]
pub(crate) use x11::X11PressTimes;

/// A windowed program has no console of its own. This lets it print to the one that started it, if any,
/// and returns whether there was one.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot attach a console")]
pub(crate) fn attach_console() -> bool {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointers, and fails harmlessly if there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) != 0 }
}

/// A seed that differs from run to run.
pub(crate) fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0)
}
