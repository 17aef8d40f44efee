//! The charts of time left and time per move. White is solid and above, Black dashed and below.

use egui::{Pos2, Rect, Shape, Stroke, Ui, pos2, remap, vec2};

use super::think_time::think_time;
use crate::clock::{BySide, Game, Method, Move, Setup, Side};
use crate::time::Span;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, BLUE, Colour, DIM, HOVERED, OUTLINE, STRONG};
use crate::ui::kit::{Text, announce};

const LABELS: f32 = 58.0;
/// A longer game is drawn in this many groups of moves.
const MAX_POINTS: usize = 300;

pub(super) fn colour(side: Side) -> Colour {
    BySide { white: AMBER, black: BLUE }[side]
}

fn paint_line(ui: &Ui, points: Vec<Pos2>, side: Side) {
    let stroke = Stroke::new(2.5, colour(side).of(ui));
    match side {
        Side::White => drop(ui.painter().line(points, stroke)),
        Side::Black => ui.painter().extend(Shape::dashed_line(&points, stroke, 8.0, 4.0)),
    }
}

pub(super) fn paint_key(ui: &Ui, rect: Rect, side: Side) {
    paint_line(ui, vec![rect.left_center(), rect.right_center()], side);
}

/// The least round step that covers `range` in `steps`.
fn round_step(range: Span, steps: i64) -> Span {
    let seconds = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800].into_iter().map(Span::secs);
    seconds
        .chain((0..40).map(|doubled| Span::hours(1 << doubled)))
        .find(|&step| step * steps >= range)
        .unwrap_or(range)
}

/// A plot's place, and what its edges stand for.
struct Axes {
    rect: Rect,
    moves: usize,
    low: Span,
    high: Span,
}

impl Axes {
    /// Writes the caption and the scale, and draws the grid.
    fn new(
        ui: &mut Ui,
        mut rect: Rect,
        caption: &str,
        moves: usize,
        (low, high): (Span, Span),
        signed: bool,
    ) -> Self {
        Text::new(caption, 16.0).colour(DIM).show(ui, rect.cut_top(20.0));
        let step = round_step(high - low, if rect.height() < 130.0 { 2 } else { 4 });
        let (low, high) = (-(-low).round_up(step), high.max(Span::MILLI).round_up(step));
        let axes =
            Self { rect: rect.with_min_x(rect.left() + LABELS).shrink2(vec2(4.0, 6.0)), moves, low, high };
        for time in (low.whole(step)..=high.whole(step)).map(|steps| step * steps) {
            let (y, line) = (axes.y(time), if time == Span::ZERO { OUTLINE } else { HOVERED });
            ui.painter().hline(axes.rect.x_range(), y, Stroke::new(1.0, line.of(ui)));
            let label = format!("{}{}", if signed && time < Span::ZERO { "-" } else { "" }, time.digits());
            let cell = Rect::from_x_y_ranges(rect.left()..=rect.left() + LABELS - 6.0, y - 9.0..=y + 9.0);
            Text::new(&label, 14.0).colour(DIM).right().paint(ui, cell);
        }
        axes
    }

    /// Where the `count`th move ends.
    fn x(&self, count: usize) -> f32 {
        remap(count as f32, 0.0..=self.moves as f32, self.rect.x_range())
    }

    fn y(&self, time: Span) -> f32 {
        let millis = |span: Span| span.as_millis() as f32;
        remap(millis(time), millis(self.low)..=millis(self.high), self.rect.bottom()..=self.rect.top())
    }
}

pub(super) fn ui(ui: &mut Ui, mut rect: Rect, setup: &Setup, moves: &[Move]) {
    let sides = BySide::from_fn(|side| moves.iter().filter(|made| made.side == side).collect::<Vec<_>>());
    let count = sides.white.len().max(sides.black.len());
    let (group, foot) = (count.div_ceil(MAX_POINTS), rect.cut_bottom(14.0));
    let [upper, lower] = rect.rows();

    let ready = Game::new(setup.terms.clone()).ok();
    let start = |side| ready.as_ref().map_or(Span::ZERO, |game| game.reading(side).time);
    let times = || moves.iter().map(|made| made.left).chain(Side::BOTH.map(start));
    let range = (times().fold(Span::ZERO, Span::min), times().fold(Span::ZERO, Span::max));
    let counts_up = setup.terms.controls.iter().all(|control| *control.method() == Method::CountUp);
    let left = Axes::new(ui, upper, if counts_up { "Time used" } else { "Time left" }, count, range, true);
    let longest = |side: Side| sides[side].iter().map(|made| made.spent).max().unwrap_or_default();
    let caption = format!(
        "Time per move: {} above, {} below",
        setup.short_name(Side::White),
        setup.short_name(Side::Black)
    );
    let spent = Axes::new(ui, lower, &caption, count, (-longest(Side::Black), longest(Side::White)), false);

    for side in Side::BOTH {
        let mut points = vec![pos2(left.x(0), left.y(start(side)))];
        for (index, made) in sides[side].chunks(group).enumerate() {
            let (from, to) = (index * group, index * group + made.len());
            points.extend(made.last().map(|last| pos2(left.x(to), left.y(last.left))));
            let most = made.iter().map(|made| made.spent).max().unwrap_or_default();
            let bar = Rect::from_two_pos(
                pos2(spent.x(from), spent.y(Span::ZERO)),
                pos2(spent.x(to), spent.y(if side == Side::White { most } else { -most })),
            );
            ui.painter().rect_filled(
                bar.at_most(vec2((bar.width() * 0.72).min(30.0), f32::INFINITY)),
                1.0,
                colour(side).of(ui),
            );
        }
        paint_line(ui, points, side);
    }
    let every = [1, 2, 5].into_iter().cycle().zip(0..).map(|(digit, index)| digit * 10_usize.pow(index / 3));
    let every = every.take(40).find(|every| every * 12 >= count).unwrap_or(count);
    let middle_of = |number: usize| (spent.x(number - 1) + spent.x(number)) / 2.0;
    for number in (every..=count).step_by(every) {
        let cell = Rect::from_center_size(pos2(middle_of(number), foot.center().y - 6.0), vec2(56.0, 18.0));
        Text::new(&number.to_string(), 14.0).colour(DIM).centred().paint(ui, cell);
    }
    announce(ui, left.rect, "Chart of the time after each move");
    announce(ui, spent.rect, "Chart of the time taken for each move");

    let pointer = ui
        .pointer_hover_pos()
        .filter(|&point| ui.is_enabled() && left.rect.union(spent.rect).contains(point));
    if let Some(number) =
        pointer.map(|point| (1..count).take_while(|&number| spent.x(number) < point.x).count() + 1)
    {
        ui.painter().vline(middle_of(number), spent.rect.y_range(), Stroke::new(1.0, STRONG.of(ui)));
        let of = |side| {
            Some(format!("{} {}", setup.short_name(side), think_time(sides[side].get(number - 1)?.spent)))
        };
        let words = format!(
            "Move {number}: {}",
            Side::BOTH.into_iter().filter_map(of).collect::<Vec<_>>().join(", ")
        );
        Text::new(&words, 16.0)
            .right()
            .paint(ui, upper.with_max_y(upper.top() + 20.0).with_min_x(upper.left() + 120.0));
    }
}
