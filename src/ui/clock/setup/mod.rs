//! The setup screen.

mod editor;
mod form;
mod mine;
mod options;
mod presets;
mod rules;

use egui::{Align2, Rect, Ui};

use self::editor::Editor;
use self::form::Form;
use self::mine::{Mine, PresetEvent};
use super::action::ClockAction;
use crate::clock::{KeyMode, Phase, Setup, Side};
use crate::session::GameAction;
use crate::settings::Settings;
use crate::ui::frame::Frame;
use crate::ui::header;
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{GREEN, SOFT_RED};
use crate::ui::kit::{Button, Field, Text, captioned, has_come_back, panel, part, sentence};
use crate::ui::request::{Request, Tab};

pub(super) struct SetupScreen {
    form: Form,
    /// Whether the program is still muted, which the sound switch shows without changing the setup.
    is_muted: bool,
    pane: Pane,
    /// The user's own presets, while that group is on show.
    mine: Option<Mine>,
    wants_focus: bool,
}

/// What fills the space above the typed control.
enum Pane {
    Presets,
    Editor(Editor),
    Rules,
}

impl SetupScreen {
    pub fn new(setup: &Setup, is_muted: bool) -> Self {
        Self { form: Form::new(setup), is_muted, pane: Pane::Presets, mine: None, wants_focus: true }
    }

    pub fn key_mode(&self) -> KeyMode {
        self.form.choices.keys
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect, frame: &Frame) -> Vec<ClockAction> {
        let header = header::ui(ui, area, Tab::Clock);
        let mut actions = Vec::from_iter(header.request.map(ClockAction::Ask));
        let mut main = header.below;
        let side = if area.is_portrait() {
            main.cut_bottom((main.height() * 0.37).max(410.0))
        } else {
            main.cut_right((main.width() * 0.37).max(420.0))
        };
        let main = if area.is_portrait() {
            main.with_max_y(main.bottom() - 8.0)
        } else {
            main.with_max_x(main.right() - 10.0)
        };

        self.wants_focus |= has_come_back(ui);
        let mut inside = panel(ui, main);
        let (buttons, reading, typed) =
            (inside.cut_bottom(46.0), inside.cut_bottom(50.0), inside.cut_bottom(82.0));
        inside.cut_bottom(0.0);
        match &mut self.pane {
            Pane::Presets => match presets::ui(ui, inside, &mut self.form, &mut self.mine, frame.settings) {
                Some(PresetEvent::Clicked) => self.wants_focus = true,
                Some(PresetEvent::OwnChanged(presets)) => {
                    let settings = Settings { presets, ..frame.settings.values.clone() };
                    actions.push(ClockAction::Ask(Request::ChangeSettings(Box::new(settings))));
                }
                None => {}
            },
            Pane::Editor(editor) => editor.ui(ui, inside, &mut self.form),
            Pane::Rules => rules::ui(ui, inside, &mut self.form),
        }
        self.typed_ui(ui, typed);
        self.pane_buttons(ui, buttons);

        let mut inside = panel(ui, side);
        let mut start = inside.cut_bottom((inside.height() * 0.12).max(60.0));
        options::ui(ui, inside, &mut self.form, &mut self.is_muted, area.is_portrait());
        if frame.session.are_games_muted() && !self.is_muted {
            actions.push(GameAction::Unmute.into());
        }

        let finished = self.form.finish();
        let (words, colour) = match &finished {
            Ok((setup, _)) => (read_back(setup), GREEN),
            Err(fault) => (sentence(fault), SOFT_RED),
        };
        Text::new(&words, 19.0).colour(colour).align(Align2::LEFT_TOP).wrap().tell(
            ui,
            reading.expand2(egui::vec2(0.0, 3.0)),
            "reading",
        );
        let has_game = frame.session.game().is_some_and(|open| open.at(frame.now).phase() != Phase::Ready);
        if has_game
            && Button::new("Back to game")
                .shortcut(ui, KeyAction::Back)
                .size(18.0)
                .show(ui, start.cut_left(150.0))
        {
            actions.push(ClockAction::ShowFace);
            return actions;
        }
        let button = Button::new("Start")
            .shortcut(ui, KeyAction::Confirm)
            .primary()
            .size(28.0)
            .enabled(finished.is_ok());
        let started = button.show(ui, start);
        self.wants_focus |= finished.is_err() && KeyAction::Confirm.take(ui);
        if started && let Ok((setup, _)) = finished {
            actions.push(ClockAction::Play(Box::new(setup)));
        }
        actions
    }

    fn typed_ui(&mut self, ui: &mut Ui, rect: Rect) {
        let form = &mut self.form;
        let sides = if form.handicap { form.choices.seats().to_vec() } else { vec![Side::White] };
        let hint = format!("Empty means {}", form.choices.kind.default_control().in_brief());
        for (&side, cell) in sides.iter().zip(rect.grid(sides.len(), 1)) {
            let name = if form.handicap {
                format!("{}'s time control", form.choices.kind.side_name(side))
            } else {
                "Time control".into()
            };
            let cell = captioned(ui, cell, if form.handicap { &name } else { "Or type any time control" });
            let faulty = form.control(side).is_err();
            let field =
                Field::new(&name, &mut form.texts[side]).size(26.0).hint(&hint).longest(201).faulty(faulty);
            field.take_focus(std::mem::take(&mut self.wants_focus)).show(&mut part(ui, side), cell);
        }
    }

    fn pane_buttons(&mut self, ui: &mut Ui, rect: Rect) {
        let [presets, editor, rules] = rect.columns();
        let (editing, ruling) = (matches!(self.pane, Pane::Editor(_)), matches!(self.pane, Pane::Rules));
        let tabs = [
            ("Presets", !editing && !ruling, presets),
            ("Edit stage by stage", editing, editor),
            ("More rules", ruling, rules),
        ];
        let chosen =
            tabs.map(|(label, selected, cell)| Button::new(label).size(18.0).tab(selected).show(ui, cell));
        if chosen[1] || !editing && KeyAction::Edit.take(ui) {
            self.pane = Pane::Editor(Editor::new(&self.form));
        } else if chosen[2] {
            self.pane = Pane::Rules;
        } else if chosen[0] || KeyAction::Escape.take(ui) || KeyAction::Edit.take(ui) {
            self.pane = Pane::Presets;
        }
    }
}

fn read_back(setup: &Setup) -> String {
    let terms = &setup.terms;
    let controls = if terms.controls.white == terms.controls.black {
        terms.controls.white.in_words()
    } else {
        setup
            .seats()
            .map(|side| format!("{}: {}", setup.kind.side_name(side), terms.controls[side].in_words()))
            .join("  ")
    };
    let limit = terms
        .overtime_limit()
        .map_or(String::new(), |limit| format!(", and {} of it loses", limit.in_words()));
    controls
        + &terms
            .penalty()
            .map_or(String::new(), |rule| format!(" Overtime costs {}{limit}.", rule.in_words()))
}
