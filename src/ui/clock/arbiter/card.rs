//! One side's card on the arbiter's panel: its clock as previewed, over the fields that correct it.

use egui::{Ui, vec2};

use super::draft::CorrectionDraft;
use super::time_text::{read_time, write_time};
use crate::clock::{Game, MAX_MOVE_COUNTER, Side};
use crate::session::GameSession;
use crate::time::{Span, counted};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{ALARM, AMBER, DIM, STRONG};
use crate::ui::kit::{
    Button, ButtonRow, CONTROL_HEIGHT, Field, Footer, Label, Stepper, TextSize, digits, full_width, space,
    under_caption,
};

/// The buttons that change a time, each with its seconds.
const NUDGES: [(&str, i64); 6] =
    [("−1m", -60), ("−10s", -10), ("−1s", -1), ("+1s", 1), ("+10s", 10), ("+1m", 60)];
const MAX_DIGITS_HEIGHT: f32 = 170.0;

pub(super) struct CorrectionCard<'a> {
    pub open: &'a GameSession,
    pub side: Side,
    /// The game as it stands.
    pub current: &'a Game,
    /// The game as the draft would leave it.
    pub previewed: &'a Game,
    /// Whether the time's field is to get the keyboard.
    pub take_focus: bool,
}

impl CorrectionCard<'_> {
    /// `typed_time` is the side's time as the arbiter has typed it, which may be faulty.
    pub fn ui(&self, ui: &mut Ui, draft: &mut CorrectionDraft, typed_time: &mut Option<String>) {
        let title = match self.open.setup().colour_note(self.side) {
            Some(colour) => format!("{} ({colour})", self.player()),
            None => self.player().into(),
        };
        Label::heading(&title).shrink_to_fit(ui, TextSize::Caption).ui(ui);
        let footer = Footer::new(ui, "corrections");
        footer.above(ui, |ui| self.digits_ui(ui));
        footer.ui(ui, |ui| {
            let notes = self.notes().join("  ·  ");
            let colour = if self.is_changed() { AMBER } else { DIM };
            Label::caption(&notes).colour(colour).centred().shrink_to_fit(ui, TextSize::Small).ui(ui);
            ui.add_space(space::TIGHT - space::GAP);
            self.time_ui(ui, &mut draft.times[self.side], typed_time);
            self.moves_ui(ui, &mut draft.moves[self.side]);
        });
    }

    fn player(&self) -> &str {
        self.open.setup().name(self.side)
    }

    fn large_digits(&self, game: &Game) -> String {
        game.view(self.open.style()).sides[self.side].large_digits()
    }

    fn is_changed(&self) -> bool {
        let before = self.current.reading(self.side);
        let after = self.previewed.reading(self.side);
        after.time != before.time || after.moves != before.moves
    }

    fn digits_ui(&self, ui: &mut Ui) {
        let colour = if self.is_changed() {
            AMBER
        } else if self.previewed.reading(self.side).out {
            ALARM
        } else {
            STRONG
        };
        let room = full_width(ui, ui.available_height());
        let rect = room.at_most(vec2(room.width(), MAX_DIGITS_HEIGHT));
        digits::show(ui, rect, self.player(), &self.large_digits(self.previewed), colour);
    }

    /// What the digits do not tell: how the preview differs, and how the side stands.
    fn notes(&self) -> Vec<String> {
        let before = self.current.reading(self.side);
        let after = self.previewed.reading(self.side);
        let mut notes = Vec::new();
        if after.time != before.time {
            let words = after.time.round_up(Span::SECOND).in_words();
            let over = if after.time < Span::ZERO { " over" } else { "" };
            notes.push(format!("{words}{over}, was {}", self.large_digits(self.current)));
        }
        if after.stage != before.stage {
            notes.push(format!("now in stage {}", after.stage));
        }
        if after.stage > 1 {
            notes.extend(after.periods.map(|periods| counted(periods, "period")));
            notes.extend(after.stones.map(|stones| counted(stones, "move") + " to go"));
        }
        if self.previewed.active() == Some(self.side) {
            notes.push("on move".into());
        }
        if after.out {
            notes.push("out of time".into());
        }
        notes
    }

    fn time_ui(&self, ui: &mut Ui, drafted: &mut Option<Span>, typed: &mut Option<String>) {
        let name = format!("{}'s time", self.player());
        let time = drafted.unwrap_or(self.previewed.reading(self.side).time);
        let mut text = typed.clone().unwrap_or_else(|| write_time(time));
        let arrow_seconds = i64::from(Stepper::arrow_keys(ui, &name));
        let is_faulty = read_time(&text).is_err();
        let field = Field::new(&name, &mut text)
            .text_size(TextSize::Large)
            .height(CONTROL_HEIGHT)
            .centred()
            .faulty(is_faulty)
            .take_focus(self.take_focus);
        let is_edited = under_caption(ui, "Time, as h:mm:ss or m:ss", |ui| field.ui(ui)).changed();
        let nudge = self.nudges_ui(ui).unwrap_or(arrow_seconds);
        if nudge != 0 {
            // A nudge starts from the exact time and not the rounded text, so that it gives nothing extra.
            *drafted = Some(time + Span::secs(nudge));
            *typed = None;
        } else if is_edited {
            if let Ok(time) = read_time(&text) {
                *drafted = Some(time);
            }
            *typed = Some(text);
        }
    }

    /// Returns the seconds of the button that was clicked.
    fn nudges_ui(&self, ui: &mut Ui) -> Option<i64> {
        let names = NUDGES.map(|(label, _)| format!("{} {label}", self.player()));
        let mut row = ButtonRow::new();
        for ((label, seconds), name) in NUDGES.into_iter().zip(&names) {
            row =
                row.button(Button::new(label).named(name).text_size(TextSize::Small).unfocusable(), seconds);
        }
        row.ui(ui)
    }

    fn moves_ui(&self, ui: &mut Ui, drafted: &mut Option<u32>) {
        let caption = format!("Completed {}s", self.open.setup().kind.move_noun());
        let name = format!("{}'s moves", self.player());
        let moves = drafted.unwrap_or(self.previewed.reading(self.side).moves);
        let stepper = Stepper::new(&name, 0..=MAX_MOVE_COUNTER).by_tens().text_size(TextSize::Caption);
        if let Some(moves) = under_caption(ui, &caption, |ui| stepper.ui(ui, moves)) {
            *drafted = Some(moves);
        }
    }
}
