//! Buttons, and rows of them to choose from.

use egui::accesskit::Role;
use egui::{Align2, Color32, Rect, Sense, Ui, WidgetInfo, vec2};

use super::{Text, part, show_focus};
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{
    AMBER, CONTROL_RADIUS, DIM, HOVERED, INK, OUTLINE, RAISED, RESTING, SOFT_INK, STRONG,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    Primary,
    Quiet,
    Tab,
}

pub(in crate::ui) struct Button<'a> {
    label: &'a str,
    name: Option<&'a str>,
    value: Option<&'a str>,
    note: &'a str,
    keys: String,
    shortcut: Option<KeyAction>,
    selected: Option<bool>,
    look: Look,
    size: f32,
    enabled: bool,
    sense: Sense,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            name: None,
            value: None,
            note: "",
            keys: String::new(),
            shortcut: None,
            selected: None,
            look: Look::Plain,
            size: 19.0,
            enabled: true,
            sense: Sense::click(),
        }
    }

    /// The accessible name, where the label alone would not tell this button from others.
    pub fn named(self, name: &'a str) -> Self {
        Self { name: Some(name), ..self }
    }

    /// What a screen reader says after the name.
    pub fn value(self, value: &'a str) -> Self {
        Self { value: Some(value), ..self }
    }

    /// A second, smaller line.
    pub fn note(self, note: &'a str) -> Self {
        Self { note, ..self }
    }

    pub fn shortcut(self, ui: &Ui, shortcut: KeyAction) -> Self {
        Self { shortcut: Some(shortcut), keys: shortcut.label(ui), ..self }
    }

    /// Shows keys that something else listens for.
    pub fn keys(self, keys: &str) -> Self {
        Self { keys: keys.into(), ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// One of several that choose what is on show.
    pub fn tab(self, selected: bool) -> Self {
        Self { look: Look::Tab, ..self.selected(selected) }
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, size: 18.0, ..self }
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// For a button whose work a key already does, where Tab plays or a field beside it has the focus.
    pub fn unfocusable(self) -> Self {
        Self { sense: Sense::CLICK, ..self }
    }

    /// The width that shows the label and keys on one line.
    pub fn width(&self, ui: &Ui) -> f32 {
        self.label_text().width(ui) + self.keys_width(ui) + 28.0
    }

    /// Returns whether it was clicked or its shortcut pressed.
    pub fn show(self, ui: &mut Ui, rect: Rect) -> bool {
        let name = self.name.unwrap_or(self.label);
        let response = ui.interact(
            rect,
            ui.make_persistent_id(name),
            if self.enabled { self.sense } else { Sense::hover() },
        );
        response.widget_info(|| {
            let role = if self.selected.is_some() { Role::RadioButton } else { Role::Button };
            WidgetInfo {
                selected: self.selected,
                current_text_value: self.value.filter(|value| !value.is_empty()).map(Into::into),
                ..WidgetInfo::labeled(role, self.enabled && ui.is_enabled(), name)
            }
        });
        ui.accesskit_node_builder(response.id, |node| {
            node.set_description(format!("{} {}", self.note, self.keys).trim())
        });
        self.paint(ui, rect, response.hovered());
        show_focus(ui, &response);

        let pressed =
            response.clicked() || self.enabled && self.shortcut.is_some_and(|shortcut| shortcut.take(ui));
        if pressed {
            // Enter on a button is that button's alone. On a choice it also confirms the screen.
            if self.selected.is_none() || self.look == Look::Tab {
                KeyAction::Confirm.take(ui);
            }
            ui.request_repaint();
        }
        pressed
    }

    fn label_text(&self) -> Text<'a> {
        let text = Text::new(self.label, self.size).centred();
        if self.look == Look::Quiet { text } else { text.bold() }
    }

    fn keys_text(&self) -> Text<'_> {
        Text::new(&self.keys, (self.size * 0.85).max(15.0)).centred()
    }

    fn keys_width(&self, ui: &Ui) -> f32 {
        if self.keys.is_empty() { 0.0 } else { self.keys_text().width(ui) + self.size * 0.6 }
    }

    fn paint(&self, ui: &Ui, rect: Rect, hovered: bool) {
        let (fill, ink, soft_ink) = match self.look {
            _ if !self.enabled => (RAISED.of(ui).gamma_multiply(0.5), OUTLINE, OUTLINE),
            Look::Tab if self.selected == Some(true) => (HOVERED.of(ui), AMBER, DIM),
            _ if self.selected == Some(true) => (STRONG.of(ui), INK, SOFT_INK),
            Look::Primary if hovered => (AMBER.of(ui).lerp_to_gamma(STRONG.of(ui), 0.3), INK, SOFT_INK),
            Look::Primary => (AMBER.of(ui), INK, SOFT_INK),
            _ if hovered => (HOVERED.of(ui), STRONG, DIM),
            Look::Plain | Look::Tab => (RAISED.of(ui), STRONG, DIM),
            Look::Quiet => (Color32::TRANSPARENT, RESTING, DIM),
        };
        ui.painter().rect_filled(rect, CONTROL_RADIUS, fill);
        if self.look == Look::Tab && self.selected == Some(true) {
            ui.painter().rect_filled(
                rect.shrink2(vec2(12.0, 0.0)).with_min_y(rect.bottom() - 3.0),
                1.5,
                ink.of(ui),
            );
        }
        let inside = rect.shrink2(vec2(side_padding(rect), 2.0));
        let label = self.label_text().colour(ink);
        let keys_below =
            !self.keys.is_empty() && self.width(ui) > rect.width() + 1.0 && rect.height() >= 48.0;
        if keys_below || !self.note.is_empty() {
            let note = [self.note, &self.keys]
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join("  ·  ");
            let note_lines = if Text::new(&note, 14.0).width(ui) > inside.width()
                && inside.height() > self.size * 1.21 + 40.0
            {
                2.0
            } else {
                1.0
            };
            let middle = inside.center().y + (self.size * 1.21 - note_lines * 19.0) / 2.0;
            label.align(Align2::CENTER_BOTTOM).paint(ui, inside.with_max_y(middle));
            Text::new(&note, 15.0)
                .colour(soft_ink)
                .align(Align2::CENTER_TOP)
                .wrap()
                .paint(ui, inside.with_min_y(middle + 1.0));
        } else {
            let keys_width = self.keys_width(ui);
            let line = inside.at_most(vec2(label.width(ui) + keys_width + 2.0, f32::INFINITY));
            label.paint(ui, line.with_max_x(line.right() - keys_width));
            self.keys_text().right().colour(soft_ink).paint(ui, line);
        }
    }
}

fn side_padding(button: Rect) -> f32 {
    (button.width() * 0.05).min(10.0)
}

/// A row of buttons, one for each value. Returns whether another was chosen.
pub(in crate::ui) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    value: &mut T,
    options: &[(T, &str)],
) -> bool {
    let before = *value;
    let widest = options.iter().map(|(_, label)| Text::new(label, 18.0).bold().width(ui)).fold(1.0, f32::max);
    let room =
        rect.grid(options.len(), 1).next().map_or(0.0, |cell| cell.width() - 2.0 * side_padding(cell) - 2.0);
    let size = (18.0 * room / widest).floor().clamp(13.0, 18.0);
    for (index, (&(option, label), cell)) in options.iter().zip(rect.grid(options.len(), 1)).enumerate() {
        let name = format!("{name}: {label}");
        // Two players can share a name, so the label alone cannot be the identity.
        let mut ui = part(ui, (&name, index));
        if Button::new(label).named(&name).size(size).selected(option == before).show(&mut ui, cell) {
            *value = option;
        }
    }
    *value != before
}
