//! Places that egui lays widgets out in, from the top down: regions, cards, columns, form rows and footers.

use egui::{Align, Frame, Id, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

use super::label::Label;
use super::room::full_width;
use super::sizes::space;
use super::slab::slab;
use super::theme::{CONTROL_RADIUS, Colour, PANEL, PANEL_RADIUS, RESTING};

/// A change of size that is smaller than this, in points, comes only from rounding to pixels.
const ROUNDING: f32 = 1.0;

/// Lays `contents` out inside `rect`. It takes none of `ui`'s own room.
pub(in crate::ui) fn region<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    contents(&mut top_down(ui, rect))
}

/// Fills `rect` with a panel, and lays `contents` out inside it.
pub(in crate::ui) fn panel_region<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    slab(ui, rect, PANEL_RADIUS, PANEL);
    region(ui, rect.shrink(space::WIDE), contents)
}

/// A rounded surface inside a panel or a dialog, as tall as its contents.
pub(in crate::ui) fn card<R>(ui: &mut Ui, fill: Colour, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let padding = vec2(space::GAP + space::TIGHT, space::GAP);
    let frame = Frame::new().fill(fill.of(ui)).corner_radius(CONTROL_RADIUS).inner_margin(padding);
    let shown = frame.show(ui, |ui| {
        ui.set_min_width(ui.available_width().max(0.0));
        contents(ui)
    });
    shown.inner
}

/// How wide one of a row of [`columns`] is.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Width {
    /// In points, as a widget's `width` gives it.
    Fixed(f32),
    /// This share, among the other shares, of what the fixed columns leave.
    Share(f32),
}

impl Width {
    /// All that the fixed columns leave, or an equal part of it.
    pub const FILL: Self = Self::Share(1.0);
}

/// Columns side by side, with their tops level. The row is as tall as the tallest.
pub(in crate::ui) fn columns<const N: usize, R>(
    ui: &mut Ui,
    widths: [Width; N],
    contents: impl FnOnce(&mut [Ui; N]) -> R,
) -> R {
    let rects = column_rects(ui.available_rect_before_wrap(), &widths);
    let mut cells = std::array::from_fn(|index| top_down(ui, rects[index]));
    let result = contents(&mut cells);
    full_width(ui, tallest(&cells));
    result
}

/// Like [`columns`], where their number is not known beforehand.
pub(in crate::ui) fn dynamic_columns<R>(
    ui: &mut Ui,
    widths: &[Width],
    contents: impl FnOnce(&mut [Ui]) -> R,
) -> R {
    let rects = column_rects(ui.available_rect_before_wrap(), widths);
    let mut cells: Vec<_> = rects.into_iter().map(|rect| top_down(ui, rect)).collect();
    let result = contents(&mut cells);
    full_width(ui, tallest(&cells));
    result
}

/// A row of `count` columns of one width. `column_ui` is given each with its index.
pub(in crate::ui) fn equal_columns(ui: &mut Ui, count: usize, mut column_ui: impl FnMut(&mut Ui, usize)) {
    dynamic_columns(ui, &vec![Width::FILL; count], |cells| {
        for (index, cell) in cells.iter_mut().enumerate() {
            column_ui(cell, index);
        }
    });
}

pub(super) fn column_rects(row: Rect, widths: &[Width]) -> Vec<Rect> {
    let mut spare = row.width() - space::GAP * widths.len().saturating_sub(1) as f32;
    let mut shares = 0.0;
    for width in widths {
        match width {
            Width::Fixed(points) => spare -= points,
            Width::Share(share) => shares += share,
        }
    }
    let mut rects = Vec::new();
    let mut left = row.left();
    for width in widths {
        let points = match width {
            Width::Fixed(points) => *points,
            Width::Share(share) => spare.max(0.0) * share / shares,
        };
        rects.push(Rect::from_x_y_ranges(left..=left + points, row.y_range()));
        left += points + space::GAP;
    }
    rects
}

fn tallest(cells: &[Ui]) -> f32 {
    cells.iter().map(|cell| cell.min_rect().height()).fold(0.0, f32::max)
}

/// A control with its caption to the left of it.
pub(in crate::ui) fn form_row<R>(ui: &mut Ui, caption: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    columns(ui, [Width::Share(1.1), Width::FILL], |[left, right]| {
        Label::new(caption).colour(RESTING).beside_control().ui(left);
        control(right)
    })
}

/// A control with its caption above it.
pub(in crate::ui) fn under_caption<R>(ui: &mut Ui, caption: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    Label::caption(caption).ui(ui);
    ui.add_space(space::TIGHT - space::GAP);
    control(ui)
}

/// Keeps widgets at the foot of the room that is left, and gives the rest to what stands above them.
///
/// Call [`Self::above`] first, so that Tab and Enter reach the widgets in the order that they are read in.
pub(in crate::ui) struct Footer {
    height_id: Id,
    room: Rect,
    /// Where the footer begins, going by its height when it was last drawn.
    top: f32,
}

impl Footer {
    pub fn new(ui: &Ui, name: &str) -> Self {
        let height_id = ui.make_persistent_id(("footer", name));
        let room = ui.available_rect_before_wrap();
        Self { height_id, room, top: room.bottom() - measured_height(ui, height_id) }
    }

    pub fn above<R>(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        region(ui, self.room.with_max_y(self.top - space::GAP), contents)
    }

    pub fn ui<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let mut footer = top_down(ui, self.room.with_min_y(self.top));
        let result = contents(&mut footer);
        record_height(ui, self.height_id, footer.min_rect().height());
        full_width(ui, self.room.height());
        result
    }
}

/// A `Ui` that stacks widgets in `rect`, with the usual gap between them.
pub(super) fn top_down(ui: &mut Ui, rect: Rect) -> Ui {
    let rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::ZERO));
    let mut child = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::LEFT)));
    child.spacing_mut().item_spacing = Vec2::splat(space::GAP);
    child
}

/// The height last given to [`record_height`], or else zero.
pub(super) fn measured_height(ui: &Ui, id: Id) -> f32 {
    ui.data(|data| data.get_temp(id)).unwrap_or(0.0)
}

/// Keeps a height that the layout depends on, and lays the frame out again if that has changed.
pub(super) fn record_height(ui: &Ui, id: Id, height: f32) {
    if (height - measured_height(ui, id)).abs() > ROUNDING {
        ui.data_mut(|data| data.insert_temp(id, height));
        lay_out_again(ui);
    }
}

/// Has egui draw this frame again before it is shown, or else draw another straight after it.
pub(super) fn lay_out_again(ui: &Ui) {
    ui.request_discard("a measured size has changed");
    if !ui.will_discard() {
        ui.request_repaint();
    }
}
