//! Widgets that fill a given rectangle. Each has an accessible label.

mod button;
pub(super) mod digits;
mod field;
mod file;
pub(super) mod layout;
mod sheet;
mod slab;
mod stepper;
mod text;
pub(super) mod theme;
mod toggle;
mod turned;

use egui::{Rect, Response, Stroke, StrokeKind, Ui};

pub(super) use self::button::{Button, choice};
pub(super) use self::field::Field;
pub(super) use self::file::{FileField, dropped_file, typed_path};
use self::layout::Cut;
pub(super) use self::sheet::Sheet;
pub(super) use self::slab::slab;
pub(super) use self::stepper::Stepper;
pub(super) use self::text::{Text, announce, speak};
use self::theme::{BACKGROUND, CONTROL_RADIUS, DIM, PANEL, PANEL_RADIUS, STRONG, VEIL};
pub(super) use self::toggle::toggle;
pub(super) use self::turned::turned_round;

/// Paints a panel, and returns the room inside it.
pub(super) fn panel(ui: &Ui, rect: Rect) -> Rect {
    slab(ui, rect, PANEL_RADIUS, PANEL);
    rect.shrink(20.0)
}

/// Writes a caption along the top of `rect`, and returns the room under it.
pub(super) fn captioned(ui: &mut Ui, mut rect: Rect, caption: &str) -> Rect {
    Text::new(caption, 17.0).colour(DIM).show(ui, rect.cut_top(20.0));
    rect.with_min_y(rect.top() - 4.0)
}

fn show_focus(ui: &Ui, response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let ring = response.rect.expand(2.0);
        // The gap makes the ring show on any surface.
        let gap = Stroke::new(2.0, BACKGROUND.of(ui));
        ui.painter().rect_stroke(response.rect, CONTROL_RADIUS, gap, StrokeKind::Outside);
        ui.painter().rect_stroke(
            ring,
            CONTROL_RADIUS + 2.0,
            Stroke::new(3.0, STRONG.of(ui)),
            StrokeKind::Outside,
        );
    }
}

/// Whether this screen is listening now, and was not in the last frame.
pub(super) fn has_come_back(ui: &Ui) -> bool {
    let (id, pass) = (ui.make_persistent_id("last listening"), ui.cumulative_pass_nr());
    let last = ui.data(|data| data.get_temp::<u64>(id));
    if ui.is_enabled() {
        ui.data_mut(|data| data.insert_temp(id, pass));
    }
    ui.is_enabled() && last.is_none_or(|last| last + 1 < pass)
}

/// Takes a key that moves a choice, and must not move the focus as well.
pub(super) fn take_arrow(ui: &Ui, key: egui::Key) -> bool {
    let pressed = ui.is_enabled() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
    if pressed {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    pressed
}

/// A scrolling list of `rows` (how many, how high) that draws only those in sight.
pub(super) fn scrolled_rows(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    rows: (usize, f32),
    reveal: Option<usize>,
    mut row_ui: impl FnMut(&mut Ui, usize, Rect),
) {
    let (count, height) = rows;
    let mut ui = ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(rect));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if let Some(index) = reveal {
        area = area.vertical_scroll_offset(((index as f32 + 1.0) * height - rect.height()).max(0.0));
    }
    area.show_rows(&mut ui, height, count, |ui, visible| {
        for index in visible {
            let (_, row) = ui.allocate_space(egui::vec2(ui.available_width(), height));
            row_ui(&mut part(ui, index), index, row);
        }
    });
}

/// A `Ui` in which widgets can have the same names as in another part.
pub(super) fn part(ui: &mut Ui, which: impl std::hash::Hash + std::fmt::Debug) -> Ui {
    let id = ui.make_persistent_id(which);
    ui.new_child(egui::UiBuilder::new().scope_id(id))
}

/// A `Ui` for a screen that an overlay may cover. While it does, nothing on the screen answers.
pub(super) fn backdrop(ui: &mut Ui, which: impl std::hash::Hash + std::fmt::Debug, covered: bool) -> Ui {
    let mut screen = part(ui, which);
    if covered {
        screen.disable();
    }
    screen
}

/// Dims `area`, and returns the room inside a panel of up to `size` in its middle.
pub(super) fn overlay(ui: &Ui, area: Rect, size: egui::Vec2) -> Rect {
    ui.painter().rect_filled(area, 0.0, VEIL);
    panel(ui, area.shrink(16.0).at_most(size)).shrink(6.0)
}

/// A message with its first letter in capitals.
pub(super) fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
