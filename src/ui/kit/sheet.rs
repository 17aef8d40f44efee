//! The frame of a dialog.

use egui::{Rect, Ui, Vec2};

use super::{Button, Text, overlay, sentence};
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, GREEN, SOFT_RED};

/// A dialog's title, its room, and the reading and buttons along its foot.
pub(in crate::ui) struct Sheet {
    pub title: Rect,
    pub body: Rect,
    pub reading: Rect,
    pub buttons: Rect,
    pub fresh: bool,
    /// Whether the reading is a warning.
    pub is_doubtful: bool,
    refusal: Option<String>,
}

impl Sheet {
    pub fn open(
        ui: &mut Ui,
        area: Rect,
        size: Vec2,
        title: &str,
        fresh: bool,
        refusal: Option<String>,
    ) -> Self {
        let mut body = overlay(ui, area, size);
        let (title_rect, buttons, reading) =
            (body.cut_top(34.0), body.cut_bottom(50.0), body.cut_bottom(44.0));
        Text::new(title, 28.0).bold().tell(ui, title_rect, "dialog");
        Self { title: title_rect, body, reading, buttons, fresh, is_doubtful: false, refusal }
    }

    /// Shows what `proposal` would do or what is wrong with it, over Cancel and the button that does it.
    /// Cancelling gives the default outcome.
    pub fn finish<Outcome: Default>(
        mut self,
        ui: &mut Ui,
        verb: &str,
        proposal: Result<(String, Outcome), String>,
    ) -> Option<Outcome> {
        let (words, colour) = match (&proposal, &self.refusal) {
            (Err(fault), _) | (_, Some(fault)) => (sentence(fault), SOFT_RED),
            (Ok((words, _)), None) => (words.clone(), if self.is_doubtful { AMBER } else { GREEN }),
        };
        Text::new(&words, 18.0).colour(colour).wrap().tell(ui, self.reading, "reading");
        let (confirm, cancel) = (self.buttons.cut_right(190.0), self.buttons.cut_right(140.0));
        if Button::new("Cancel").shortcut(ui, KeyAction::Escape).show(ui, cancel) {
            return Some(Outcome::default());
        }
        let confirmed = Button::new(verb)
            .shortcut(ui, KeyAction::Confirm)
            .primary()
            .enabled(proposal.is_ok())
            .show(ui, confirm);
        proposal.ok().filter(|_| confirmed).map(|(_, outcome)| outcome)
    }
}
