//! The setup screen's players and switches.

use egui::{Rect, Ui, vec2};

use super::form::Form;
use crate::clock::{KeyMode, MAX_NAME_CHARS};
use crate::time::Span;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{OUTLINE, STRONG};
use crate::ui::kit::{Button, Field, Stepper, captioned, digits, toggle};

const WARNING_SECONDS: [i64; 13] = [5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900];

pub(super) fn ui(ui: &mut Ui, mut rect: Rect, form: &mut Form, is_muted: &mut bool, two_columns: bool) {
    let (names, clocks) = (rect.cut_top(74.0), rect.cut_top((rect.height() * 0.17).clamp(56.0, 96.0)));
    players(ui, names, clocks, form);

    let rect = rect.shrink2(vec2(0.0, 4.0));
    let mut rows = if two_columns { rect.grid(2, 3) } else { rect.grid(1, 6) };
    let mut row = || {
        let cell = rows.next().unwrap_or(rect).at_most(vec2(f32::INFINITY, 44.0));
        // A switch must stand nearer its own label than the next column's.
        if two_columns && cell.left() == rect.left() { cell.with_max_x(cell.right() - 26.0) } else { cell }
    };
    if toggle(ui, row(), "Handicap: different times", &mut form.handicap) {
        form.handicap_toggled();
    }
    warning(ui, row(), form);
    let choices = &mut form.choices;
    toggle(ui, row(), "Tick indicator", &mut choices.tick);
    let mut own_keys = choices.keys == KeyMode::Sides;
    toggle(ui, row(), "Each player has own keys", &mut own_keys);
    choices.keys = if own_keys { KeyMode::Sides } else { KeyMode::Any };
    toggle(ui, row(), "Face to face, screen laid flat", &mut choices.face_to_face);
    let mut has_sound = choices.sound && !*is_muted;
    if toggle(ui, row(), "Sound", &mut has_sound) {
        choices.sound = has_sound;
        *is_muted = false;
        form.silenced_by_preset = false;
    }
}

fn players(ui: &mut Ui, names: Rect, clocks: Rect, form: &mut Form) {
    let view = form.finish().ok().map(|(setup, game)| game.view(setup.face_style()));
    let choices = &mut form.choices;
    let swap = names.at_most(vec2(44.0, f32::INFINITY));
    let columns = [names.with_max_x(swap.left() - 6.0), names.with_min_x(swap.right() + 6.0)];
    for (side, column) in choices.seats().into_iter().zip(columns) {
        let side_name = choices.kind.side_name(side);
        let cell = captioned(ui, column, side_name);
        Field::new(&format!("{side_name}'s name"), &mut choices.names[side])
            .hint("Name")
            .longest(MAX_NAME_CHARS)
            .show(ui, cell);
        let cell = Rect::from_x_y_ranges(column.x_range(), clocks.y_range()).shrink2(vec2(16.0, 10.0));
        match &view {
            Some(view) => digits::show(ui, cell, side_name, &view.sides[side].large_digits(), STRONG),
            None => digits::show(ui, cell, side_name, "-:--", OUTLINE),
        }
    }
    if Button::new("↔").named("Swap seats").size(22.0).show(ui, swap.with_min_y(swap.top() + 26.0)) {
        choices.left = choices.left.other();
    }
}

fn warning(ui: &mut Ui, row: Rect, form: &mut Form) {
    const NAME: &str = "Warning time";
    let roomy = row.width() > 370.0;
    toggle(ui, row, if roomy || !form.warns { "Low-time warning" } else { "Warning" }, &mut form.warns);
    if !form.warns {
        return;
    }
    let cell = row
        .with_max_x(row.right() - 70.0)
        .cut_right(if roomy { 136.0 } else { 126.0 })
        .at_most(vec2(f32::INFINITY, 38.0));
    let (cell, step) = Stepper::buttons(ui, cell, NAME, &[1]);
    let time = form.warn_text.parse::<Span>();
    Field::new(NAME, &mut form.warn_text).size(18.0).centred().faulty(time.is_err()).show(ui, cell);
    let (time, mut ladder) = (time.unwrap_or(Span::MINUTE), WARNING_SECONDS.into_iter().map(Span::secs));
    let stepped = match step {
        0 => None,
        1.. => ladder.find(|&rung| rung > time),
        _ => ladder.rfind(|&rung| rung < time),
    };
    if let Some(time) = stepped {
        form.warn_text = time.digits();
    }
}
