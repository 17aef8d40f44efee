//! What a screen reader is told unasked: switches, warnings and flags, but not the passing seconds.

use egui::{Pos2, Ui};

use crate::clock::{Phase, Progress, Setup, Side, Standing, View};
use crate::time::counted;
use crate::ui::kit::speak;

#[derive(Default)]
pub(super) struct Announcer {
    news: String,
    /// The news with the time as it stood when that was new.
    spoken: String,
}

impl Announcer {
    pub fn ui(&mut self, ui: &mut Ui, place: Pos2, setup: &Setup, view: &View) {
        let news = news(setup, view);
        if news != self.news {
            let time = view.active.map(|side| format!(". {} on the clock", view.sides[side].large_digits()));
            self.spoken =
                format!("{news}{}", time.filter(|_| view.phase != Phase::Flagged).unwrap_or_default());
            self.news = news;
        }
        speak(ui, place, "announcer", &self.spoken);
    }
}

/// How the game stands, in words that change only when something has happened.
pub(super) fn news(setup: &Setup, view: &View) -> String {
    let Some(active) = view.active else { return format!("Ready. {} starts", setup.name(setup.terms.first)) };
    let standing = |side: Side| match view.sides[side].standing {
        Standing::Low => Some("is low on time"),
        Standing::Overtime { at_limit: false, .. } => Some("is in overtime"),
        Standing::Out { .. } | Standing::Overtime { .. } => Some("is out of time"),
        Standing::InTime => None,
    };
    let part = match view.sides[active].progress {
        Progress::Periods { left } => Some(format!("{} left", counted(left, "period"))),
        Progress::Stones { left } => {
            Some(format!("{} to go in overtime", counted(left, setup.kind.move_noun())))
        }
        Progress::Stage { number: number @ 2.., .. } => Some(format!("Stage {number}")),
        _ => None,
    };
    let turn = match view.phase {
        Phase::Running => Some(format!("{} to move", setup.name(active))),
        Phase::Paused => Some(format!("Paused, with {} on move", setup.name(active))),
        Phase::Ready | Phase::Flagged => None,
    };
    let worth_telling = |&side: &Side| side == active || view.phase == Phase::Flagged;
    let warnings = Side::BOTH.into_iter().filter(worth_telling);
    let warnings = warnings.filter_map(|side| Some(format!("{} {}", setup.name(side), standing(side)?)));
    turn.into_iter()
        .chain(warnings)
        .chain(part.filter(|_| view.phase != Phase::Flagged))
        .collect::<Vec<_>>()
        .join(". ")
}
