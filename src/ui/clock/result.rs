//! The result screen, which in a word game is also the score sheet.

use egui::{Rect, Stroke, StrokeKind, Ui, vec2};

use super::action::ClockAction;
use crate::clock::{BySide, Colours, Game, Kind, Outcome, Penalty, Phase, Report, Setup, Side, Verdict};
use crate::session::{GameAction, GameSession};
use crate::time::{Moment, counted};
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{ALARM, Colour, DIM, GREEN, PANEL_RADIUS, RESTING, SOFT_RED, STRONG};
use crate::ui::kit::{Button, Field, Text, announce, captioned, digits, panel, part};
use crate::ui::request::Request;

pub(super) struct ResultScreen {
    /// The raw scores as they are typed, which may not be numbers.
    typed_scores: BySide<String>,
    outcome: Option<Outcome>,
    /// The score field that is to get the keyboard.
    focus: Option<Side>,
}

impl ResultScreen {
    pub fn new(open: &GameSession) -> Self {
        let (setup, Verdict { scores, outcome }) = (open.setup(), open.verdict());
        let typed_scores =
            BySide::from_fn(|side| scores[side].map(|score| score.to_string()).unwrap_or_default());
        let unscored = setup.seats().into_iter().find(|&side| scores[side].is_none());
        Self { typed_scores, outcome, focus: unscored.filter(|_| setup.kind == Kind::Word) }
    }

    fn raw_score(&self, side: Side) -> Option<i32> {
        self.typed_scores[side].trim().replace('−', "-").parse().ok()
    }

    /// A lone minus is no fault, but a score that is still being typed.
    fn score_is_faulty(&self, side: Side) -> bool {
        self.raw_score(side).is_none() && !matches!(self.typed_scores[side].trim(), "" | "-")
    }

    fn verdict(&self) -> Verdict {
        Verdict { scores: BySide::from_fn(|side| self.raw_score(side)), outcome: self.outcome }
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect, now: Moment, open: &GameSession) -> Vec<ClockAction> {
        let (setup, game) = (open.setup(), open.at(now));
        let mut inside = area.shrink(24.0);
        let (headline, subtitle) = (inside.cut_top(56.0), inside.cut_top(32.0));
        inside.cut_top(0.0);
        let buttons = inside.cut_bottom(if area.is_portrait() { 210.0 } else { 66.0 });
        inside.cut_bottom(0.0);
        if setup.kind != Kind::Word && game.phase() != Phase::Ready {
            outcome_ui(ui, inside.cut_bottom(50.0), setup, &mut self.outcome);
        }
        let cards = if area.is_portrait() { inside.rows::<2>() } else { inside.columns() };
        for (side, card) in setup.seats().into_iter().zip(cards) {
            self.card(&mut part(ui, side), card, open, &game, side);
        }

        let verdict = self.verdict();
        let report = Report { setup, game: &game, verdict };
        Text::new(&report.headline(), 46.0).bold().centred().tell(ui, headline, "headline");
        let unreadable = Side::BOTH.into_iter().find(|&side| self.score_is_faulty(side));
        let (line, colour) = match (unreadable, report.score_line()) {
            (Some(side), _) => (
                format!("\"{}\" is not a score: type a whole number, such as 412", self.typed_scores[side]),
                SOFT_RED,
            ),
            (None, Some(line)) if game.lost_on_time().is_some() => {
                (format!("The scores stood at {line}"), DIM)
            }
            (None, Some(line)) => (line, GREEN),
            (None, None) if setup.kind == Kind::Word => {
                ("Type each score as it stands, before any time penalty".into(), DIM)
            }
            (None, None) => (setup.controls_in_brief(), DIM),
        };
        Text::new(&line, 23.0).colour(colour).centred().wrap().show(ui, subtitle.expand2(vec2(0.0, 6.0)));

        let mut actions = Vec::new();
        if verdict != open.verdict() {
            actions.push(GameAction::SetVerdict(verdict).into());
        }
        actions.extend(buttons_ui(ui, buttons, area.is_portrait(), setup.kind));
        actions
    }

    fn card(&mut self, ui: &mut Ui, rect: Rect, open: &GameSession, game: &Game, side: Side) {
        let mut inside = panel(ui, rect).shrink2(vec2(10.0, 0.0));
        let (setup, reading) = (open.setup(), game.reading(side));
        let report = Report { setup, game, verdict: self.verdict() };
        if report.winner() == Some(side) {
            ui.painter().rect_stroke(rect, PANEL_RADIUS, Stroke::new(3.0, GREEN.of(ui)), StrokeKind::Inside);
        }
        let name = setup.name(side).to_owned();
        Text::new(&name, 32.0).bold().show(ui, inside.cut_top(38.0));
        let colour = setup.colour_note(side).map_or(String::new(), |colour| format!("{colour}  ·  "));
        let played = format!(
            "{colour}{}  ·  {} used",
            counted(reading.moves, setup.kind.move_noun()),
            reading.used.digits()
        );
        Text::new(&played, 21.0).colour(DIM).show(ui, inside.cut_top(22.0));

        let scores =
            (setup.kind == Kind::Word).then(|| inside.cut_bottom((inside.height() * 0.24).min(96.0)));
        if let Some(in_use) = setup.terms.penalty() {
            let [overtime, penalties @ ..] =
                inside.cut_bottom((inside.height() * 0.48).min(132.0)).rows::<3>();
            line(ui, overtime, "Overtime", &report.overtime(side).digits(), RESTING);
            let rules =
                std::iter::once(in_use).chain(Penalty::ALL.into_iter().filter(|&rule| rule != in_use));
            for (rule, row) in rules.zip(penalties) {
                let points = report.penalty_under(rule, side);
                let (label, colour) = match rule == in_use {
                    true => ("Penalty at", if points > 0 { SOFT_RED } else { RESTING }),
                    false => ("Would be, at", DIM),
                };
                let sign = if points > 0 { "−" } else { "" };
                line(
                    ui,
                    row,
                    &format!("{label} {}", rule.in_words()),
                    &format!("{sign}{}", counted(points, "point")),
                    colour,
                );
            }
        }
        let shown = game.view(open.style()).sides[side].large_digits();
        let colour = if reading.out { ALARM } else { STRONG };
        digits::show(
            ui,
            inside.shrink(inside.height() * 0.08).at_most(vec2(f32::INFINITY, 260.0)),
            &name,
            &shown,
            colour,
        );

        let Some(scores) = scores else { return };
        let [raw, last] = scores.columns().map(|cell| cell.shrink2(vec2(0.0, 2.0)));
        let final_score = report.final_score(side).map_or("–".into(), |score| score.to_string());
        let last = captioned(ui, last.with_min_x(last.left() + 20.0), "Final score");
        Text::new(&final_score, 44.0).bold().paint(ui, last);
        announce(ui, last, &format!("{name}'s final score: {final_score}"));

        let (raw, faulty) = (captioned(ui, raw, "Raw score"), self.score_is_faulty(side));
        let field_name = format!("{name}'s raw score");
        let focus = self.focus.take_if(|focus| *focus == side).is_some();
        let field = Field::new(&field_name, &mut self.typed_scores[side])
            .size(32.0)
            .longest(5)
            .faulty(faulty)
            .take_focus(focus);
        if field.show(ui, raw).has_focus() && KeyAction::Confirm.take(ui) {
            ui.memory_mut(egui::Memory::stop_text_input);
            ui.request_repaint();
            let wants_score = |&side: &Side| self.raw_score(side).is_none();
            self.focus = Some(side).filter(|_| faulty).or(Some(side.other()).filter(wants_score));
        }
    }
}

/// The clock cannot see the board, so the players say how the game ended.
fn outcome_ui(ui: &mut Ui, row: Rect, setup: &Setup, outcome: &mut Option<Outcome>) {
    let [left, right] =
        setup.seats().map(|side| (Outcome::Won(side), format!("{} won", setup.short_name(side))));
    let options = [
        (left, KeyAction::LeftWon),
        ((Outcome::Drawn, "Draw".into()), KeyAction::Drawn),
        (right, KeyAction::RightWon),
    ];
    for (((option, label), key), cell) in
        options.into_iter().zip(row.at_most(vec2(840.0, 46.0)).columns::<3>())
    {
        let (name, is_chosen) = (format!("Result: {label}"), *outcome == Some(option));
        let button = Button::new(&label).named(&name).shortcut(ui, key).size(18.0).selected(is_chosen);
        if button.show(&mut part(ui, key as usize), cell) {
            *outcome = (!is_chosen).then_some(option);
        }
    }
}

fn line(ui: &mut Ui, mut row: Rect, label: &str, value: &str, colour: Colour) {
    Text::new(value, 21.0).bold().colour(colour).right().show(ui, row.cut_right(130.0));
    Text::new(label, 20.0).colour(colour).show(ui, row);
}

fn buttons_ui(ui: &mut Ui, rect: Rect, portrait: bool, kind: Kind) -> Option<ClockAction> {
    let swapped = if kind == Kind::Word { "Swap who starts" } else { "Swap colours" };
    let buttons = [
        ("Back to game", KeyAction::Back, ClockAction::ShowFace),
        ("Arbiter", KeyAction::Arbiter, ClockAction::ShowArbiter),
        ("Rematch", KeyAction::Rematch, ClockAction::Rematch(Colours::Same)),
        (swapped, KeyAction::RematchSwapped, ClockAction::Rematch(Colours::Swapped)),
        ("New game", KeyAction::New, ClockAction::ShowSetup),
        ("Quit", KeyAction::Escape, ClockAction::Ask(Request::Quit)),
    ];
    let mut chosen = None;
    for ((label, shortcut, action), cell) in
        buttons.into_iter().zip(if portrait { rect.grid(2, 3) } else { rect.grid(6, 1) })
    {
        let back = matches!(action, ClockAction::ShowFace);
        let keys = if back && kind != Kind::Word { KeyAction::Confirm } else { shortcut }.label(ui);
        let button = Button::new(label).shortcut(ui, shortcut).keys("").note(&keys);
        if (if back { button.primary() } else { button }).show(ui, cell) {
            chosen = Some(action);
        }
    }
    // On a score sheet, Enter belongs to the scores.
    chosen.or_else(|| (kind != Kind::Word && KeyAction::Confirm.take(ui)).then_some(ClockAction::ShowFace))
}
