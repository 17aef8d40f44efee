//! From the system's events to one queue of presses, each with its moment.

pub(super) mod dating;
mod deliveries;
pub(super) mod doorkeeper;
mod keyboard;
mod queue;

pub(super) use self::keyboard::{Input, KeyPress, Routing};
pub(super) use self::queue::InputQueue;
