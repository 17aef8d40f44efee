//! The arbiter's panel. It previews both clocks, and changes nothing until the arbiter applies.

mod card;
mod draft;
mod history;
mod illegal_move;
mod time_text;

use egui::{Rect, Ui, vec2};

use self::card::CorrectionCard;
use self::draft::CorrectionDraft;
use self::time_text::read_time;
use super::action::ClockAction;
use crate::clock::{BySide, Class, Command, Game, Phase, Refusal, Setup, Side};
use crate::session::{GameAction, GameSession};
use crate::settings::KeyAction;
use crate::time::{Moment, Span, counted};
use crate::ui::input::ScreenButton;
use crate::ui::keymap::pause_action;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, Colour, DIM, GREEN, SOFT_RED};
use crate::ui::kit::{
    Button, ButtonRow, Footer, Label, TextSize, Width, columns, panel_region, part, region, space,
};

/// The share of a landscape screen's width that the list of presses takes.
const HISTORY_WIDTH_SHARE: f32 = 0.26;
/// The share of a portrait screen's height that the list of presses takes.
const HISTORY_HEIGHT_SHARE: f32 = 0.33;

pub(super) struct ArbiterScreen {
    draft: CorrectionDraft,
    /// Each time as the arbiter typed it, which may be faulty.
    typed_times: BySide<Option<String>>,
    /// What the opponent gets for an illegal move.
    award: Span,
    has_just_applied: bool,
    /// The side whose time field is to get the keyboard.
    focus: Option<Side>,
    opened_from: OpenedFrom,
}

/// The screen that closing the panel leads back to.
#[derive(Clone, Copy)]
pub(super) enum OpenedFrom {
    Face,
    Result,
}

/// The buttons along the foot of the panel.
enum ArbiterButton {
    Resume(Side),
    Close,
    Apply,
}

impl ArbiterScreen {
    pub fn new(setup: &Setup, opened_from: OpenedFrom) -> Self {
        Self {
            draft: CorrectionDraft::default(),
            typed_times: BySide::default(),
            award: setup.terms.class().unwrap_or(Class::Standard).illegal_move_award(),
            has_just_applied: false,
            focus: Some(setup.left),
            opened_from,
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect, now: Moment, open: &GameSession) -> Vec<ClockAction> {
        let margin = vec2(space::WIDE + space::TIGHT, space::WIDE - space::TIGHT);
        region(ui, area.shrink2(margin), |ui| {
            self.heading_ui(ui, open, now);
            let footer = Footer::new(ui, "arbiter");
            footer.above(ui, |ui| self.panels_ui(ui, open, now, area.is_portrait()));
            let preview = self.preview(open, now).ok();
            match footer.ui(ui, |ui| self.buttons_ui(ui, open.setup(), preview.as_ref())) {
                Some(button) => self.press(ui, button, preview.as_ref()),
                None => self.take_keys(ui, open, now, preview.as_ref()),
            }
        })
    }

    fn heading_ui(&self, ui: &mut Ui, open: &GameSession, now: Moment) {
        // Room is kept for a message of two lines, so that the panels stay where they are.
        let height = 2.0 * TextSize::Body.line_height();
        let title = Label::title("Arbiter").min_height(height);
        let (message, colour) = self.message(open, now);
        columns(ui, [Width::Fixed(title.width(ui) + space::WIDE), Width::FILL], |[left, right]| {
            title.ui(left);
            Label::new(&message).colour(colour).min_height(height).live("message").ui(right);
        });
    }

    fn panels_ui(&mut self, ui: &mut Ui, open: &GameSession, now: Moment, is_portrait: bool) {
        let mut room = ui.available_rect_before_wrap();
        let history_panel = if is_portrait {
            room.cut_bottom(room.height() * HISTORY_HEIGHT_SHARE)
        } else {
            room.cut_right(room.width() * HISTORY_WIDTH_SHARE)
        };
        let illegal_move_panel = room.cut_bottom(illegal_move::PANEL_HEIGHT);

        // The list is drawn first, so that Ctrl+Z goes back a step and not to a text field's own undo.
        if let Some(back) = panel_region(ui, history_panel, |ui| history::ui(ui, open, self.draft.back)) {
            self.start_draft(CorrectionDraft::going_back(back));
        }
        self.cards_ui(ui, room, open, now);
        panel_region(ui, illegal_move_panel, |ui| self.illegal_move_ui(ui, open));
    }

    fn cards_ui(&mut self, ui: &mut Ui, room: Rect, open: &GameSession, now: Moment) {
        let current = &open.at(now);
        let previewed = &self.preview(open, now).unwrap_or_else(|_| self.draft.base(open.keeper(), now));
        let focus = self.focus.take();
        for (side, rect) in open.setup().seats().into_iter().zip(room.columns::<2>()) {
            let card = CorrectionCard { open, side, current, previewed, take_focus: focus == Some(side) };
            panel_region(&mut part(ui, side), rect, |ui| {
                card.ui(ui, &mut self.draft, &mut self.typed_times[side])
            });
        }
    }

    fn illegal_move_ui(&mut self, ui: &mut Ui, open: &GameSession) {
        let offender = self.draft.illegal.map(|illegal| illegal.offender);
        let entered = illegal_move::ui(ui, open.setup(), offender, &mut self.award);
        if entered != self.draft.illegal {
            self.draft.set_illegal(open.keeper(), entered);
            self.typed_times = BySide::default();
        }
    }

    fn buttons_ui(&self, ui: &mut Ui, setup: &Setup, preview: Option<&Game>) -> Option<ArbiterButton> {
        let can_run = preview.is_some_and(|game| game.phase() != Phase::Flagged);
        let has_changes = self.has_changes(preview);
        let [left, right] = setup.seats();
        let [left_label, right_label] =
            setup.seats().map(|side| format!("Resume {}", setup.short_name(side)));
        let resume_left = Button::new(&left_label).shortcut(ui, KeyAction::ResumeLeft);
        let resume_right = Button::new(&right_label).shortcut(ui, KeyAction::ResumeRight);
        let close = Button::new(if has_changes { "Cancel" } else { "Close" }).shortcut(ui, KeyAction::Escape);
        let apply = Button::new("Apply").shortcut(ui, KeyAction::Confirm).primary();
        let quarter = ui.available_width() / 4.0 - space::GAP;
        let has_long_names = resume_left.width(ui).max(resume_right.width(ui)) > quarter;
        let row = ButtonRow::new()
            .button(resume_left.enabled(can_run), ArbiterButton::Resume(left))
            .button(resume_right.enabled(can_run), ArbiterButton::Resume(right));
        // At equal widths, long names would need a second line, which the clocks' digits would pay for.
        let row = if has_long_names { row.spacer() } else { row };
        row.button(close, ArbiterButton::Close)
            .button(apply.enabled(has_changes && preview.is_some()), ArbiterButton::Apply)
            .ui(ui)
    }

    fn press(&mut self, ui: &Ui, button: ArbiterButton, preview: Option<&Game>) -> Vec<ClockAction> {
        match button {
            ArbiterButton::Resume(side) => {
                let changes_turn = preview.and_then(Game::active) == Some(side.other());
                self.draft.on_move = changes_turn.then_some(side);
                let mut actions = self.apply();
                actions.push(ClockAction::PressOnFace(ScreenButton::Start(side)));
                actions
            }
            ArbiterButton::Close => match self.opened_from {
                OpenedFrom::Face => vec![ClockAction::ShowFace],
                OpenedFrom::Result => vec![ClockAction::ShowResult],
            },
            ArbiterButton::Apply => {
                ui.memory_mut(egui::Memory::stop_text_input);
                self.apply()
            }
        }
    }

    /// Takes the keys that no button answers to.
    fn take_keys(
        &mut self,
        ui: &Ui,
        open: &GameSession,
        now: Moment,
        preview: Option<&Game>,
    ) -> Vec<ClockAction> {
        // With nothing left to type, the pause key does what it does on the face.
        let is_idle = !self.has_changes(preview) && ui.memory(|memory| memory.focused().is_none());
        let is_paused = open.at(now).phase() == Phase::Paused;
        if is_idle && is_paused && pause_action(open.setup().keys).take(ui) {
            return vec![ClockAction::PressOnFace(ScreenButton::Resume)];
        }
        // Enter on a fault selects the time, ready to be typed again.
        if preview.is_none() && KeyAction::Confirm.take(ui) {
            self.focus = open.setup().seats().into_iter().rfind(|&side| self.typed_times[side].is_some());
            ui.request_repaint();
        }
        Vec::new()
    }

    /// Whether anything has been entered, be it valid or not.
    fn has_changes(&self, preview: Option<&Game>) -> bool {
        !self.draft.is_empty() || preview.is_none()
    }

    /// The previewed game, or the reason why there is none.
    fn preview(&self, open: &GameSession, now: Moment) -> Result<Game, String> {
        for text in self.typed_times.iter().flatten() {
            read_time(text)?;
        }
        self.draft.outcome(open.keeper(), now).map_err(|refusal| match refusal {
            Refusal::OutOfTime(side) => {
                format!("That would put {} out of time. Set a time above zero.", open.setup().name(side))
            }
            other => format!("Not possible: {other}."),
        })
    }

    fn message(&self, open: &GameSession, now: Moment) -> (String, Colour) {
        let back = self.draft.back;
        if let Err(fault) = self.preview(open, now) {
            (fault, SOFT_RED)
        } else if let Some(illegal) = self.draft.illegal {
            let press = if back == 0 { "No press is taken back" } else { "The press is taken back" };
            let opponent = open.setup().name(illegal.offender.other());
            (format!("Preview. {press}, and {opponent} gets {}.", illegal.award.in_words()), AMBER)
        } else if back > 0 {
            let steps = counted(back, "step");
            (format!("With {steps} taken back. This is a preview until you apply it."), AMBER)
        } else if !self.draft.is_empty() {
            ("This is a preview until you apply it.".into(), AMBER)
        } else if self.has_just_applied {
            ("Applied. The clocks are still stopped.".into(), GREEN)
        } else {
            ("Type or nudge what is wrong. Nothing changes until you apply it.".into(), DIM)
        }
    }

    fn start_draft(&mut self, draft: CorrectionDraft) {
        self.draft = draft;
        self.typed_times = BySide::default();
        self.has_just_applied = false;
    }

    /// Starts a new draft, and returns the actions that carry out the old one.
    fn apply(&mut self) -> Vec<ClockAction> {
        let mut actions = Vec::new();
        if self.draft.back > 0 {
            actions.push(GameAction::Undo(self.draft.back).into());
        }
        let corrections = self.draft.corrections();
        if !corrections.is_empty() {
            actions.push(GameAction::Do(Command::Correct(corrections)).into());
        }
        self.start_draft(CorrectionDraft::default());
        self.has_just_applied = true;
        actions
    }
}
