//! The fields in which a word game's raw scores are typed.

use egui::Ui;

use crate::clock::{BySide, Kind, Setup, Side};
use crate::settings::KeyAction;
use crate::ui::kit::{Field, TextSize};

const MAX_SCORE_CHARS: usize = 5;

pub(super) struct ScoreFields {
    /// The raw scores as they are typed, which may not be numbers.
    typed: BySide<String>,
    /// The side whose field is to get the keyboard.
    focus: Option<Side>,
}

impl ScoreFields {
    pub const TEXT_SIZE: TextSize = TextSize::Title;

    pub fn new(setup: &Setup, scores: BySide<Option<i32>>) -> Self {
        let typed = BySide::from_fn(|side| scores[side].map(|score| score.to_string()).unwrap_or_default());
        let first_unscored = setup.seats().into_iter().find(|&side| scores[side].is_none());
        Self { typed, focus: if setup.kind == Kind::Word { first_unscored } else { None } }
    }

    pub fn raw_scores(&self) -> BySide<Option<i32>> {
        BySide::from_fn(|side| self.raw_score(side))
    }

    /// The first text that is not a score.
    pub fn faulty_text(&self) -> Option<&str> {
        let side = Side::BOTH.into_iter().find(|&side| self.is_faulty(side))?;
        Some(&self.typed[side])
    }

    /// Enter moves on to the other field if that has no score yet, or selects a faulty text again.
    pub fn field_ui(&mut self, ui: &mut Ui, side: Side, player: &str) {
        let name = format!("{player}'s raw score");
        let is_faulty = self.is_faulty(side);
        let take_focus = self.focus == Some(side);
        if take_focus {
            self.focus = None;
        }
        let field = Field::new(&name, &mut self.typed[side])
            .text_size(Self::TEXT_SIZE)
            .longest(MAX_SCORE_CHARS)
            .faulty(is_faulty)
            .take_focus(take_focus);
        if field.ui(ui).has_focus() && KeyAction::Confirm.take(ui) {
            ui.memory_mut(egui::Memory::stop_text_input);
            ui.request_repaint();
            if is_faulty {
                self.focus = Some(side);
            } else if self.raw_score(side.other()).is_none() {
                self.focus = Some(side.other());
            }
        }
    }

    fn raw_score(&self, side: Side) -> Option<i32> {
        self.typed[side].trim().replace('−', "-").parse().ok()
    }

    /// A lone minus is no fault, but a score that is still being typed.
    fn is_faulty(&self, side: Side) -> bool {
        self.raw_score(side).is_none() && !matches!(self.typed[side].trim(), "" | "-")
    }
}
