//! Panels, lists and choices that fill a rectangle cut by hand. Forms and lists use egui's layout instead.

use egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::button::{Button, side_padding};
use super::layout::Cut;
use super::scope::part;
use super::sizes::space;
use super::slab::slab;
use super::text::Text;
use super::theme::{DIM, PANEL, PANEL_RADIUS};

/// Paints a panel, and returns the room inside it.
pub(in crate::ui) fn panel(ui: &Ui, rect: Rect) -> Rect {
    slab(ui, rect, PANEL_RADIUS, PANEL);
    rect.shrink(space::WIDE)
}

/// Writes a caption along the top of `rect`, and returns the room under it.
pub(in crate::ui) fn captioned(ui: &mut Ui, mut rect: Rect, caption: &str) -> Rect {
    Text::new(caption, 17.0).colour(DIM).show(ui, rect.cut_top(20.0));
    rect.with_min_y(rect.top() - space::TIGHT)
}

/// A scrolling list of `rows` (how many, how high) that draws only those in sight.
pub(in crate::ui) fn scrolled_rows(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    rows: (usize, f32),
    reveal: Option<usize>,
    mut row_ui: impl FnMut(&mut Ui, usize, Rect),
) {
    let (count, height) = rows;
    let mut ui = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if let Some(index) = reveal {
        area = area.vertical_scroll_offset(((index as f32 + 1.0) * height - rect.height()).max(0.0));
    }
    area.show_rows(&mut ui, height, count, |ui, visible| {
        for index in visible {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
            row_ui(&mut part(ui, index), index, row);
        }
    });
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
