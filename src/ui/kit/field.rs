//! A one-line text field.

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Align2, Id, Rect, Response, RichText, Stroke, StrokeKind, TextEdit, Ui, vec2};

use crate::ui::kit::theme::{AMBER, BACKGROUND, CONTROL_RADIUS, DIM, OUTLINE, SOFT_RED, STRONG, font};

pub(in crate::ui) struct Field<'a> {
    name: &'a str,
    text: &'a mut String,
    hint: &'a str,
    size: f32,
    longest: usize,
    align: Align,
    faulty: bool,
    take_focus: bool,
}

impl<'a> Field<'a> {
    /// `name` is the accessible name, and must be the only one of its kind in the `Ui`.
    pub fn new(name: &'a str, text: &'a mut String) -> Self {
        Self {
            name,
            text,
            hint: "",
            size: 20.0,
            longest: 40,
            align: Align::LEFT,
            faulty: false,
            take_focus: false,
        }
    }

    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn longest(self, longest: usize) -> Self {
        Self { longest, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn faulty(self, faulty: bool) -> Self {
        Self { faulty, ..self }
    }

    pub fn take_focus(self, take_focus: bool) -> Self {
        Self { take_focus, ..self }
    }

    pub fn has_focus(ui: &Ui, name: &str) -> bool {
        ui.memory(|memory| memory.has_focus(ui.make_persistent_id(name)))
    }

    pub fn show(self, ui: &mut Ui, rect: Rect) -> Response {
        let id = ui.make_persistent_id(self.name);
        if self.take_focus {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let focused = Self::has_focus(ui, self.name);
        // Typing replaces a text that the user has just come to, or that something else has put there.
        let typed_id = id.with("as typed");
        let as_typed = ui.data(|data| data.get_temp::<Option<String>>(typed_id)).flatten();
        if focused && (self.take_focus || as_typed.as_ref() != Some(self.text)) {
            select_all(ui, id, self.text);
        }

        let edge = match (self.faulty, focused) {
            (true, _) => Stroke::new(if focused { 4.0 } else { 1.5 }, SOFT_RED.of(ui)),
            (false, true) => Stroke::new(2.5, AMBER.of(ui)),
            (false, false) => Stroke::new(1.0, OUTLINE.of(ui)),
        };
        ui.painter().rect(rect, CONTROL_RADIUS, BACKGROUND.of(ui), edge, StrokeKind::Inside);
        let inside = rect.shrink2(vec2(if self.align == Align::LEFT { 14.0 } else { 4.0 }, 2.0));
        let fitting = self.size * inside.width() / (super::Text::new(self.text, self.size).width(ui) + 8.0);
        let size = fitting.floor().clamp(self.size.min(14.0), self.size);
        let edit = TextEdit::singleline(self.text)
            .id(id)
            .frame(egui::Frame::NONE)
            .font(font(size, false))
            .text_color(STRONG.of(ui))
            .hint_text(RichText::new(self.hint).font(font(self.size.min(20.0), false)).color(DIM.of(ui)))
            .return_key(None)
            .char_limit(self.longest)
            .desired_width(inside.width().max(1.0))
            .align(Align2([self.align, Align::Center]));
        let response = ui.place(inside, edit);
        if self.take_focus {
            // Again, since the click that asked for this counts as a click elsewhere.
            response.request_focus();
        }
        ui.accesskit_node_builder(id, |node| node.set_label(self.name));
        let typed = (focused && (!self.take_focus || response.changed())).then(|| self.text.clone());
        ui.data_mut(|data| data.insert_temp(typed_id, typed));
        if response.changed() || response.has_focus() != focused {
            ui.request_repaint();
        }
        response
    }
}

fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ui, id);
}
