//! The user's own presets: whole setups under a name.

use egui::{Rect, Ui, vec2};

use super::form::Form;
use crate::clock::{BySide, Setup};
use crate::settings::{OwnPreset, SettingsFile};
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{DIM, SOFT_RED};
use crate::ui::kit::{Button, Field, Text, scrolled_rows};

const COLUMNS: usize = 3;

#[derive(Default)]
pub(super) struct Mine {
    name: String,
}

/// What the user did with the presets, beyond filling in the form.
pub(super) enum PresetEvent {
    /// A preset was clicked, after which typing should go to the control's text.
    Clicked,
    /// The user's own presets are to be these.
    OwnChanged(Vec<OwnPreset>),
}

impl Mine {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        form: &mut Form,
        settings: &SettingsFile,
    ) -> Option<PresetEvent> {
        if settings.fault.is_some() {
            let words = "Presets are not being saved. The settings screen says why.";
            Text::new(words, 17.0).colour(SOFT_RED).show(ui, rect.cut_top(22.0));
        }
        let own = &settings.values.presets;
        // A preset is for any players.
        let current = form.finish().ok().map(|(setup, _)| Setup { names: BySide::default(), ..setup });
        let mut row = rect.cut_bottom(46.0);
        if own.is_empty() {
            let words = "Set up a game as you like it, switches and all, and save it here under a name.";
            Text::new(words, 19.0).colour(DIM).centred().wrap().show(ui, rect.shrink2(vec2(40.0, 0.0)));
        }
        let (mut clicked, height) = (false, (rect.height() / 3.0).floor());
        scrolled_rows(
            ui,
            rect,
            "own presets",
            (own.len().div_ceil(COLUMNS), height),
            None,
            |ui, index, line| {
                let cells = line.with_max_y(line.bottom() - 10.0).grid(COLUMNS, 1);
                for (preset, cell) in own[index * COLUMNS..].iter().zip(cells) {
                    let rule = preset.setup.terms.penalty().map(|rule| format!(", {}", rule.in_words()));
                    let (note, is_set) = (
                        preset.setup.controls_in_brief() + &rule.unwrap_or_default(),
                        current.as_ref() == Some(&preset.setup),
                    );
                    if Button::new(&preset.name).note(&note).size(24.0).selected(is_set).show(ui, cell) {
                        *form =
                            Form::new(&Setup { names: form.choices.names.clone(), ..preset.setup.clone() });
                        clicked = ui.input(|input| input.pointer.any_click());
                    }
                }
            },
        );

        let (remove, save) = (row.cut_right(110.0), row.cut_right(170.0));
        let usual_name = current.as_ref().map(Setup::controls_in_brief).unwrap_or_default();
        let field = Field::new("Preset name", &mut self.name).hint("A name for this setup").longest(30);
        let entered = field.show(ui, row).has_focus() && KeyAction::Confirm.take(ui);
        let name = Some(self.name.trim().to_owned()).filter(|name| !name.is_empty()).unwrap_or(usual_name);
        let same_name = own.iter().position(|preset| preset.name == name);
        let has_room = same_name.is_some() || own.len() < OwnPreset::MAX;
        let label = if same_name.is_some() { "Replace preset" } else { "Save as preset" };
        let saved = Button::new(label).size(18.0).enabled(current.is_some() && has_room).show(ui, save);
        let chosen = own.iter().rposition(|preset| current.as_ref() == Some(&preset.setup));
        if Button::new("Remove").named("Remove preset").size(18.0).enabled(chosen.is_some()).show(ui, remove)
        {
            let mut own = own.clone();
            self.name = own.remove(chosen?).name;
            return Some(PresetEvent::OwnChanged(own));
        }
        if let Some(setup) = current.filter(|_| has_room && (saved || entered)) {
            let mut own = own.clone();
            match same_name {
                Some(index) => own[index].setup = setup,
                None => own.push(OwnPreset { name, setup }),
            }
            self.name.clear();
            return Some(PresetEvent::OwnChanged(own));
        }
        clicked.then_some(PresetEvent::Clicked)
    }
}
