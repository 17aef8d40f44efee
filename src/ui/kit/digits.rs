//! Seven-segment digits drawn as shapes. A font this large stalls frames, and vanishes past 1024 px.
//!
//! Widths are in units of a digit's natural height.

use egui::emath::GuiRounding;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::ui::kit::theme::Colour;

const DIGIT: f32 = 0.47;
const THICKNESS: f32 = 0.1;
const SPACING: f32 = 0.07;
const DOT: f32 = 0.105;
const MINUS: f32 = 0.27;
/// How far each dot of a colon is from the middle.
const COLON_SPREAD: f32 = 0.18;
/// Digits short of width grow this much taller than is natural.
const TALLEST: f32 = 1.3;

/// Bits from the top segment clockwise, then the middle one.
const SEGMENTS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

fn advance(glyph: char) -> f32 {
    let width = match glyph {
        ':' | '.' => DOT,
        '-' => MINUS,
        _ => DIGIT,
    };
    SPACING + width
}

/// From -10:00 to -19:59 the minus moves into the empty part of the 1's place.
fn minus_closes_up(text: &str) -> bool {
    text.strip_prefix("-1").is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
}

/// The width of `text`. A leading 1 stands at the right of its place, so it needs less.
pub(in crate::ui) fn width(text: &str) -> f32 {
    let unused = if text.starts_with('1') || minus_closes_up(text) { DIGIT - THICKNESS } else { 0.0 };
    text.chars().map(advance).sum::<f32>() - SPACING - unused
}

/// The width that any digits in the same places would need.
pub(in crate::ui) fn steady_width(text: &str) -> f32 {
    width(&text.replace('1', "8"))
}

/// Paints `text` as large as fits, centred, and announces it under `name`.
pub(in crate::ui) fn show(ui: &mut Ui, rect: Rect, name: &str, text: &str, colour: Colour) {
    show_in(ui, rect, name, text, width(text), colour);
}

/// Like [`show`], for a running time of day, whose digits must not move when the first becomes a 1.
pub(in crate::ui) fn show_steady(ui: &mut Ui, rect: Rect, name: &str, text: &str, colour: Colour) {
    show_in(ui, rect, name, text, steady_width(text), colour);
}

fn show_in(ui: &mut Ui, rect: Rect, name: &str, text: &str, width: f32, colour: Colour) {
    let taken = paint(ui, rect, text, Room { own: width, widest: width }, colour);
    super::announce(ui, taken, &format!("{name}: {text}"));
}

/// The width kept for a changing text, so that its digits stay in their places.
#[derive(Clone, Copy, Debug)]
pub(in crate::ui) struct Room {
    /// This much is centred, and the text ends at its right edge.
    pub own: f32,
    /// The digits are sized so that this much would fit.
    pub widest: f32,
}

/// Paints `text` in `room`, as large as fits, and returns the room's place on screen.
pub(in crate::ui) fn paint(ui: &Ui, rect: Rect, text: &str, room: Room, colour: Colour) -> Rect {
    let painter = ui.painter();
    let colour = colour.of(ui);
    let unit = (rect.width() / room.widest).min(rect.height()).max(0.0);
    let taken = Rect::from_center_size(
        rect.center(),
        vec2(room.own * unit, rect.height().clamp(0.0, unit * TALLEST)),
    );
    let mut right = taken.right();
    for (index, glyph) in text.char_indices().rev() {
        let cell = taken.with_max_x(right).with_min_x(right - (advance(glyph) - SPACING) * unit);
        // Any other 1 goes in the middle of its place, or 1:31 would read as "1:3 1".
        let inner_one = glyph == '1' && !matches!(&text[..index], "" | "-");
        let shift = if inner_one { (THICKNESS - DIGIT) / 2.0 * unit } else { 0.0 };
        paint_glyph(painter, cell.translate(vec2(shift, 0.0)), glyph, THICKNESS * unit, colour);
        let closed_up = if index == 1 && minus_closes_up(text) { DIGIT - THICKNESS } else { 0.0 };
        right -= (advance(glyph) - closed_up) * unit;
    }
    taken
}

fn paint_glyph(painter: &Painter, cell: Rect, glyph: char, thickness: f32, colour: Color32) {
    let dot = |y| {
        painter.circle_filled(pos2(cell.center().x, y), cell.width() / 2.0, colour);
    };
    let bar = |from, to| paint_segment(painter, from, to, thickness, colour);
    let spine = cell.shrink(thickness / 2.0);
    match (glyph, glyph.to_digit(10)) {
        (_, Some(digit)) => {
            let corners = [
                spine.left_top(),
                spine.right_top(),
                spine.right_center(),
                spine.right_bottom(),
                spine.left_bottom(),
                spine.left_center(),
            ];
            let ends = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 0), (5, 2)];
            for (bit, (from, to)) in ends.into_iter().enumerate() {
                if SEGMENTS[digit as usize] & (1 << bit) != 0 {
                    bar(corners[from], corners[to]);
                }
            }
        }
        (':', _) => {
            dot(cell.center().y - COLON_SPREAD * cell.height());
            dot(cell.center().y + COLON_SPREAD * cell.height());
        }
        ('.', _) => dot(cell.bottom() - cell.width() / 2.0),
        _ => bar(cell.left_center(), cell.right_center()),
    }
}

/// A level or upright bar with pointed ends, stopping just short of its two corners.
///
/// Its body lies on whole pixels, so it needs no soft edge, which in software would double its cost.
fn paint_segment(painter: &Painter, from: Pos2, to: Pos2, thickness: f32, colour: Color32) {
    let scale = painter.pixels_per_point();
    let direction = (to - from).normalized();
    let along = direction * thickness / 2.0;
    let body = Rect::from_two_pos(from + along * 1.17 + along.rot90(), to - along * 1.17 - along.rot90());
    let size = body.size().round_to_pixels(scale).max(Vec2::splat(1.0 / scale));
    let body = Rect::from_min_size((body.center() - size / 2.0).round_to_pixels(scale), size);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(body, colour);
    painter.add(mesh);
    for outward in [direction, -direction] {
        let base = body.center() + outward * size / 2.0;
        let side = outward.rot90() * size / 2.0;
        let tip = base + outward * side.length();
        let overlap = -outward / scale;
        // The points go clockwise, as egui wants.
        let points = vec![base + side + overlap, base + side, tip, base - side, base - side + overlap];
        painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
    }
}
