//! A whole number that can be typed, stepped with the arrow keys, or clicked up and down.

use std::ops::RangeInclusive;

use egui::{Key, Modifiers, Rect, Ui};

use super::{Button, Field};

pub(in crate::ui) struct Stepper<'a> {
    name: &'a str,
    range: RangeInclusive<u32>,
    by_tens: bool,
}

impl<'a> Stepper<'a> {
    pub fn new(name: &'a str, range: RangeInclusive<u32>) -> Self {
        Self { name, range, by_tens: false }
    }

    /// Adds buttons that step by ten.
    pub fn by_tens(self) -> Self {
        Self { by_tens: true, ..self }
    }

    /// Returns the new value, if the user changed it.
    pub fn show(self, ui: &mut Ui, rect: Rect, value: u32) -> Option<u32> {
        let sizes: &[i32] = if self.by_tens { &[10, 1] } else { &[1] };
        let (inside, step) = Self::buttons(ui, rect, self.name, sizes);

        // An emptied field must stay empty while the user types, so the text is kept beside its value.
        let text_id = ui.make_persistent_id((self.name, "text"));
        let kept = ui.data(|data| data.get_temp::<(u32, String)>(text_id));
        let kept = kept.filter(|(of, _)| *of == value && Field::has_focus(ui, self.name));
        let mut text = kept.map_or_else(|| value.to_string(), |(_, text)| text);
        let edited = Field::new(self.name, &mut text).centred().longest(6).show(ui, inside).changed();
        text.retain(|c| c.is_ascii_digit());

        let typed = text.parse().ok().filter(|_| edited).unwrap_or(value);
        let new = typed.saturating_add_signed(step).clamp(*self.range.start(), *self.range.end());
        if step != 0 || typed > *self.range.end() {
            text = new.to_string();
        }
        ui.data_mut(|data| data.insert_temp(text_id, (new, text)));
        (new != value && (edited || step != 0)).then_some(new)
    }

    /// Puts a pair of buttons for each step size around the field called `name`.
    /// Returns the room left for the field, and the step asked for by them or by the arrow keys.
    pub fn buttons(ui: &mut Ui, mut rect: Rect, name: &str, sizes: &[i32]) -> (Rect, i32) {
        let width = (rect.width() / (sizes.len() as f32 * 2.0 + 1.7) - 3.0).min(52.0);
        let mut step = 0;
        for &size in sizes {
            let amount = if size == 1 { String::new() } else { size.to_string() };
            let cells = [rect.with_max_x(rect.left() + width), rect.with_min_x(rect.right() - width)];
            for ((sign, word, by), cell) in [("−", "down", -size), ("+", "up", size)].into_iter().zip(cells)
            {
                let (label, name) = (format!("{sign}{amount}"), format!("{name} {word} {amount}"));
                let button =
                    Button::new(&label).named(name.trim_end()).size(if size == 1 { 22.0 } else { 16.0 });
                if button.unfocusable().show(ui, cell) {
                    step = by;
                }
            }
            rect = rect.shrink2(egui::vec2(width + 4.0, 0.0));
        }
        (rect, step + Self::arrow_keys(ui, name))
    }

    /// 1 for Up and -1 for Down, while the field called `name` has the focus.
    pub fn arrow_keys(ui: &Ui, name: &str) -> i32 {
        let pressed =
            |key| Field::has_focus(ui, name) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        i32::from(pressed(Key::ArrowUp)) - i32::from(pressed(Key::ArrowDown))
    }
}
