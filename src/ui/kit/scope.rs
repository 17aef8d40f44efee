//! Which widgets listen, and how those with one name are told apart.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{FocusDirection, Key, Modifiers, Response, Stroke, StrokeKind, Ui, UiBuilder};

use super::theme::{BACKGROUND, CONTROL_RADIUS, STRONG};

const FOCUS_GAP: f32 = 2.0;
const FOCUS_LINE: f32 = 3.0;
/// How far the ring around the focused widget reaches beyond that widget.
pub(super) const FOCUS_RING: f32 = FOCUS_GAP + FOCUS_LINE;

/// A `Ui` in which widgets can have the same names as in another part. It takes none of `ui`'s room.
pub(in crate::ui) fn part(ui: &mut Ui, which: impl Hash + Debug) -> Ui {
    let id = ui.make_persistent_id(which);
    ui.new_child(UiBuilder::new().scope_id(id))
}

/// A `Ui` for a screen that a dialog may cover. While one does, nothing on the screen answers.
pub(in crate::ui) fn backdrop(ui: &mut Ui, which: impl Hash + Debug, covered: bool) -> Ui {
    let mut screen = part(ui, which);
    if covered {
        screen.disable();
    }
    screen
}

/// Whether this screen is listening now, and was not in the last frame.
pub(in crate::ui) fn has_come_back(ui: &Ui) -> bool {
    if !ui.is_enabled() {
        return false;
    }
    let id = ui.make_persistent_id("last listening");
    let pass = ui.cumulative_pass_nr();
    let last_pass = ui.data(|data| data.get_temp::<u64>(id));
    ui.data_mut(|data| data.insert_temp(id, pass));
    last_pass.is_none_or(|last_pass| last_pass + 1 < pass)
}

/// Takes a key that moves a choice, and must not move the focus as well.
pub(in crate::ui) fn take_arrow(ui: &Ui, key: Key) -> bool {
    let pressed = ui.is_enabled() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if pressed {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    pressed
}

/// Rings a widget that has the focus, and scrolls to one that has just got it.
pub(super) fn show_focus(ui: &Ui, response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        // The gap makes the ring show on any surface.
        let gap = Stroke::new(FOCUS_GAP, BACKGROUND.of(ui));
        ui.painter().rect_stroke(response.rect, CONTROL_RADIUS, gap, StrokeKind::Outside);
        let ring = response.rect.expand(FOCUS_GAP);
        let line = Stroke::new(FOCUS_LINE, STRONG.of(ui));
        ui.painter().rect_stroke(ring, CONTROL_RADIUS + FOCUS_GAP, line, StrokeKind::Outside);
    }
}
