//! What a fair clock needs of the desktop: the time of each press, and a screen that stays on.

mod presses;
mod vigil;
#[cfg(target_os = "linux")]
mod x11;

pub(crate) use presses::{NoPressTimes, Press, PressTimes, Source};
pub(crate) use vigil::Vigil;
#[cfg(target_os = "linux")]
pub(crate) use x11::X11PressTimes;

/// A windowed program has no console of its own. This lets it print to the one that started it, if any.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot attach a console")]
pub(crate) fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointers, and fails harmlessly if there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
