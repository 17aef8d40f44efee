//! The next sunrise or nightfall.

use crate::dm::world::World;
use crate::time::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextSun {
    /// The game time at which the sun next rises or sets.
    pub time: Span,
    pub rises: bool,
}

impl NextSun {
    /// The first after game time `time`, where `first_day` is the calendar's number for day 1.
    pub(super) fn after(time: Span, world: &World, first_day: i64) -> Self {
        let day = world.units.day;
        let day_number = first_day + time.whole(day);
        let midnight = time - time.past(day);
        let today = world.sun_on(day_number);
        if time < midnight + today.rise {
            Self { time: midnight + today.rise, rises: true }
        } else if time < midnight + today.set {
            Self { time: midnight + today.set, rises: false }
        } else {
            Self { time: midnight + day + world.sun_on(day_number + 1).rise, rises: true }
        }
    }
}
