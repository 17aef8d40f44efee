//! From the system's events to one queue of presses, each with its moment.

pub(super) mod dating;
mod deliveries;
pub(super) mod doorkeeper;
mod keyboard;
mod press;
mod queue;

#[allow(unused_imports, reason = "no screen pushes its buttons yet")]
pub(super) use self::press::ScreenButton;
pub(super) use self::press::{Input, KeyPress, Routing};
pub(super) use self::queue::InputQueue;
