//! The arbiter's panel. It previews both clocks, and changes nothing until the arbiter applies.

mod draft;
mod presses;

use egui::{Rect, Ui, vec2};

use self::draft::Draft;
use super::action::ClockAction;
use crate::clock::{BySide, Class, Command, Game, MAX_MOVE_COUNTER, Phase, Refusal, Setup, Side};
use crate::session::{GameAction, GameSession};
use crate::time::{Moment, Span, SpanError, counted};
use crate::ui::input::ScreenButton;
use crate::ui::keymap::{KeyAction, pause_action};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{ALARM, AMBER, Colour, DIM, GREEN, SOFT_RED, STRONG};
use crate::ui::kit::{Button, Field, Stepper, Text, captioned, choice, digits, panel, part};

const NUDGES: [(&str, i64); 6] =
    [("−1m", -60), ("−10s", -10), ("−1s", -1), ("+1s", 1), ("+10s", 10), ("+1m", 60)];

pub(super) struct Arbiter {
    draft: Draft,
    /// A time as the arbiter typed it, which may be faulty.
    typed: BySide<Option<String>>,
    award: Span,
    just_applied: bool,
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

impl Arbiter {
    pub fn new(setup: &Setup, opened_from: OpenedFrom) -> Self {
        let award = setup.terms.class().unwrap_or(Class::Standard).illegal_move_award();
        Self {
            draft: Draft::default(),
            typed: BySide::default(),
            award,
            just_applied: false,
            focus: Some(setup.left),
            opened_from,
        }
    }

    fn start_draft(&mut self, draft: Draft) {
        (self.draft, self.typed, self.just_applied) = (draft, BySide::default(), false);
    }

    /// The previewed game, or the reason why there is none.
    fn preview(&self, open: &GameSession, now: Moment) -> Result<Game, String> {
        for text in self.typed.iter().flatten() {
            read_time(text)?;
        }
        self.draft.outcome(open.keeper(), now).map_err(|refusal| match refusal {
            Refusal::OutOfTime(side) => {
                format!("That would put {} out of time. Set a time above zero.", open.setup().name(side))
            }
            other => format!("Not possible: {other}."),
        })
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
        self.start_draft(Draft::default());
        self.just_applied = true;
        actions
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect, now: Moment, open: &GameSession) -> Vec<ClockAction> {
        let mut inside = area.shrink2(vec2(24.0, 18.0));
        let mut top = inside.cut_top(52.0);
        let bottom = inside.cut_bottom(56.0);
        let list = if area.is_portrait() {
            inside.cut_bottom(inside.height() * 0.33)
        } else {
            inside.cut_right(inside.width() * 0.26)
        };
        let illegal = inside.cut_bottom(104.0);

        // First, so that Ctrl+Z goes back a step and not to the text field's own undo.
        if let Some(back) = presses::ui(ui, list, open, self.draft.back) {
            self.start_draft(Draft::going_back(back));
        }
        let (current, preview) = (open.at(now), self.preview(open, now));
        let shown = preview.clone().unwrap_or_else(|_| self.draft.base(open.keeper(), now));
        for (side, card) in open.setup().seats().into_iter().zip(inside.columns::<2>()) {
            self.card(&mut part(ui, side), card, open, [&current, &shown], side);
        }
        self.illegal_move_ui(ui, illegal, open);

        let preview = self.preview(open, now);
        Text::new("Arbiter", 32.0).bold().show(ui, top.cut_left(130.0));
        let (message, colour) = self.message(open.setup(), &preview);
        Text::new(&message, 20.0).colour(colour).wrap().tell(ui, top, "message");
        self.buttons(ui, bottom, now, open, preview.ok())
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        open: &GameSession,
        [current, shown]: [&Game; 2],
        side: Side,
    ) {
        let setup = open.setup();
        let mut inside = panel(ui, rect);
        let (name, reading, was) = (setup.name(side), shown.reading(side), current.reading(side));
        let title = setup.colour_note(side).map_or(name.into(), |colour| format!("{name} ({colour})"));
        Text::new(&title, 26.0).bold().show(ui, inside.cut_top(28.0));
        let (moves, nudges, time) =
            (inside.cut_bottom(68.0), inside.cut_bottom(38.0), inside.cut_bottom(70.0));

        let digits_of = |game: &Game| game.view(open.style()).sides[side].large_digits();
        let changed = (reading.time, reading.moves) != (was.time, was.moves);
        let (mut notes, over) = (Vec::new(), if reading.time < Span::ZERO { " over" } else { "" });
        notes.extend((reading.time != was.time).then(|| {
            format!("{}{over}, was {}", reading.time.round_up(Span::SECOND).in_words(), digits_of(current))
        }));
        notes.extend((reading.stage != was.stage).then(|| format!("now in stage {}", reading.stage)));
        notes.extend(reading.periods.filter(|_| reading.stage > 1).map(|periods| counted(periods, "period")));
        notes.extend(
            reading.stones.filter(|_| reading.stage > 1).map(|stones| counted(stones, "move") + " to go"),
        );
        notes.extend((shown.active() == Some(side)).then(|| "on move".into()));
        notes.extend(reading.out.then(|| "out of time".into()));
        let colour = if changed {
            AMBER
        } else if reading.out {
            ALARM
        } else {
            STRONG
        };
        Text::new(&notes.join("  ·  "), 18.0)
            .colour(if changed { AMBER } else { DIM })
            .centred()
            .show(ui, inside.cut_bottom(20.0));
        digits::show(ui, inside.at_most(vec2(f32::INFINITY, 170.0)), name, &digits_of(shown), colour);

        let field_name = format!("{name}'s time");
        let mut text = self.typed[side]
            .clone()
            .unwrap_or_else(|| write_time(self.draft.times[side].unwrap_or(reading.time)));
        let time = captioned(ui, time, "Time, as h:mm:ss or m:ss");
        let mut nudge = i64::from(Stepper::arrow_keys(ui, &field_name));
        let faulty = read_time(&text).is_err();
        let field = Field::new(&field_name, &mut text).size(26.0).centred().faulty(faulty);
        let edited =
            field.take_focus(self.focus.take_if(|focus| *focus == side).is_some()).show(ui, time).changed();
        for ((label, seconds), cell) in NUDGES.into_iter().zip(nudges.grid(NUDGES.len(), 1)) {
            if Button::new(label)
                .named(&format!("{name} {label}"))
                .size(16.0)
                .unfocusable()
                .show(ui, cell.expand2(vec2(2.5, 0.0)))
            {
                nudge = seconds;
            }
        }
        if nudge != 0 {
            // From the exact time where the field only shows it rounded, so that a nudge gives nothing extra.
            let from = self.draft.times[side].unwrap_or(reading.time);
            self.draft.times[side] = Some(from + Span::secs(nudge));
            self.typed[side] = None;
        } else if edited {
            self.draft.times[side] = read_time(&text).ok().or(self.draft.times[side]);
            self.typed[side] = Some(text);
        }

        let moves = captioned(ui, moves, &format!("Completed {}s", setup.kind.move_noun()));
        let count = self.draft.moves[side].unwrap_or(reading.moves);
        if let Some(count) =
            Stepper::new(&format!("{name}'s moves"), 0..=MAX_MOVE_COUNTER).by_tens().show(ui, moves, count)
        {
            self.draft.moves[side] = Some(count);
        }
    }

    fn illegal_move_ui(&mut self, ui: &mut Ui, rect: Rect, open: &GameSession) {
        let mut inside = panel(ui, rect).expand2(vec2(0.0, 4.0));
        let award = inside.cut_right((inside.width() * 0.3).max(170.0));
        let offenders = captioned(ui, inside, "Illegal move by").columns::<2>();
        let before = self.draft.illegal;
        let mut offender = before.map(|(offender, _)| offender);
        for ((side, cell), key) in open
            .setup()
            .seats()
            .into_iter()
            .zip(offenders)
            .zip([KeyAction::IllegalLeft, KeyAction::IllegalRight])
        {
            let (accessible, selected) =
                (format!("Illegal move by {}", open.setup().name(side)), offender == Some(side));
            let button = Button::new(open.setup().short_name(side))
                .named(&accessible)
                .shortcut(ui, key)
                .selected(selected);
            if button.show(&mut part(ui, ("offender", side)), cell) {
                offender = (!selected).then_some(side);
            }
        }
        let award = captioned(ui, award, "The opponent gets");
        choice(
            ui,
            award,
            "The opponent gets",
            &mut self.award,
            &[(Span::mins(1), "1 min"), (Span::mins(2), "2 min")],
        );
        let illegal = offender.map(|offender| (offender, self.award));
        if illegal != before {
            self.draft.set_illegal(open.keeper(), illegal);
            self.typed = BySide::default();
        }
    }

    fn message(&self, setup: &Setup, preview: &Result<Game, String>) -> (String, Colour) {
        let taken_back = counted(self.draft.back, "step");
        match (preview, self.draft.illegal) {
            (Err(fault), _) => (fault.clone(), SOFT_RED),
            (Ok(_), Some((offender, _))) => {
                let press =
                    if self.draft.back == 0 { "No press is taken back" } else { "The press is taken back" };
                (
                    format!(
                        "Preview. {press}, and {} gets {}.",
                        setup.name(offender.other()),
                        self.award.in_words()
                    ),
                    AMBER,
                )
            }
            _ if self.draft.back > 0 => {
                (format!("With {taken_back} taken back. This is a preview until you apply it."), AMBER)
            }
            _ if !self.draft.is_empty() => ("This is a preview until you apply it.".into(), AMBER),
            _ if self.just_applied => ("Applied. The clocks are still stopped.".into(), GREEN),
            _ => ("Type or nudge what is wrong. Nothing changes until you apply it.".into(), DIM),
        }
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        now: Moment,
        open: &GameSession,
        preview: Option<Game>,
    ) -> Vec<ClockAction> {
        let [left, right, leave, apply] = rect.columns();
        let can_run = preview.as_ref().is_some_and(|game| game.phase() != Phase::Flagged);
        for ((side, cell), key) in open
            .setup()
            .seats()
            .into_iter()
            .zip([left, right])
            .zip([KeyAction::ResumeLeft, KeyAction::ResumeRight])
        {
            let label = format!("Resume {}", open.setup().short_name(side));
            if Button::new(&label)
                .shortcut(ui, key)
                .enabled(can_run)
                .show(&mut part(ui, ("start", side)), cell)
            {
                let on_move = preview.as_ref().and_then(Game::active);
                self.draft.on_move = (on_move == Some(side.other())).then_some(side);
                let mut actions = self.apply();
                actions.push(ClockAction::PressOnFace(ScreenButton::Start(side)));
                return actions;
            }
        }
        let pending = !self.draft.is_empty() || preview.is_none();
        let closed = Button::new(if pending { "Cancel" } else { "Close" })
            .shortcut(ui, KeyAction::Escape)
            .show(ui, leave);
        if Button::new("Apply")
            .shortcut(ui, KeyAction::Confirm)
            .primary()
            .enabled(pending && preview.is_some())
            .show(ui, apply)
        {
            ui.memory_mut(egui::Memory::stop_text_input);
            return self.apply();
        }
        // With nothing left to type, the pause key does what it does on the face.
        let is_idle = !pending && ui.memory(|memory| memory.focused().is_none());
        let is_paused = open.at(now).phase() == Phase::Paused;
        if is_idle && is_paused && pause_action(open.setup().keys).take(ui) {
            return vec![ClockAction::PressOnFace(ScreenButton::Resume)];
        }
        // Enter on a fault selects the time, ready to be typed again.
        if preview.is_none() && KeyAction::Confirm.take(ui) {
            self.focus = open.setup().seats().into_iter().rfind(|&side| self.typed[side].is_some());
            ui.request_repaint();
        }
        match self.opened_from {
            _ if !closed => Vec::new(),
            OpenedFrom::Face => vec![ClockAction::ShowFace],
            OpenedFrom::Result => vec![ClockAction::ShowResult],
        }
    }
}

/// Rounded as the digits are, but always in a form that reads back.
fn write_time(time: Span) -> String {
    if time < Span::ZERO { format!("-{}", time.digits()) } else { time.round_up(Span::SECOND).digits() }
}

fn read_time(text: &str) -> Result<Span, String> {
    if text.trim_start().starts_with('+') {
        return Err("Type the time that the clock should show, such as 4:30. The buttons add time.".into());
    }
    text.parse().map_err(|error: SpanError| format!("{error}."))
}
