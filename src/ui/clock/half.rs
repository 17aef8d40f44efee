//! One player's half of the face.

use egui::{Align2, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::clock::{
    AtZero, Bonus, Credit, KeyMode, Method, Phase, Progress, Setup, Side, SideView, Standing, View,
};
use crate::time::counted;
use crate::ui::kit::digits::{self, Room};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{
    ALARM, AMBER, BLUE, Colour, DIM, FLAG, INK, PANEL, RED, RED_TINT, RESTING, SOFT_INK, STRONG,
};
use crate::ui::kit::{Text, announce, slab};

pub(super) struct Half<'a> {
    pub setup: &'a Setup,
    pub view: &'a View,
    pub side: Side,
    pub room: Room,
}

struct HalfColours {
    fill: Colour,
    digits: Colour,
    text: Colour,
    soft: Colour,
    /// For the words that say how the side stands.
    state: Colour,
}

/// Where each part goes. `scale` is 1 on a half of 700 points square.
struct HalfLayout {
    scale: f32,
    name: Rect,
    under_name: Rect,
    flag: Rect,
    digits: Rect,
    under_digits: Rect,
    counter: Rect,
    state: Rect,
    tick: Rect,
}

impl HalfLayout {
    fn new(cell: Rect, has_tick: bool) -> Self {
        let wide = cell.width() > 2.2 * cell.height();
        let scale =
            if wide { cell.height() / 400.0 } else { (cell.width() / 700.0).min(cell.height() / 690.0) };
        let inside = cell.shrink2(vec2(40.0, 26.0) * scale);
        let part = |align: Align2, width: f32, height: f32| {
            align.align_size_within_rect(vec2(width, height * scale), inside)
        };
        let (flag, tick) =
            (part(Align2::RIGHT_TOP, 94.0 * scale, 90.0), part(Align2::RIGHT_BOTTOM, 32.0 * scale, 72.0));
        let tick_width = if has_tick { 48.0 * scale } else { 0.0 };
        let (name_width, counter_width, state_width, digits) = if wide {
            let column = inside.width() * 0.21;
            let digits = inside.shrink2(vec2(column + 16.0, 0.0)).with_max_y(inside.bottom() - 36.0 * scale);
            (column, column, column - tick_width, digits)
        } else {
            let counter = inside.width() * 0.33;
            let digits = inside.shrink2(vec2(0.0, 128.0 * scale));
            (inside.width() - 112.0 * scale, counter, inside.width() - counter - tick_width - 8.0, digits)
        };
        let name = part(Align2::LEFT_TOP, name_width, 74.0);
        let lines_under_name = if wide { 3.0 } else { 1.0 };
        Self {
            scale,
            name,
            under_name: name
                .with_min_y(name.bottom())
                .with_max_y(name.bottom() + 30.0 * scale * lines_under_name),
            flag,
            digits,
            under_digits: digits
                .with_min_y(digits.bottom() + 14.0 * scale)
                .with_max_y(digits.bottom() + 50.0 * scale),
            counter: part(Align2::LEFT_BOTTOM, counter_width, 72.0),
            state: part(Align2::RIGHT_BOTTOM, state_width, 72.0).translate(vec2(-tick_width, 0.0)),
            tick,
        }
    }
}

impl Half<'_> {
    fn own(&self) -> &SideView {
        &self.view.sides[self.side]
    }

    fn is_active(&self) -> bool {
        self.view.active == Some(self.side)
    }

    fn is_running(&self) -> bool {
        self.is_active() && self.view.phase == Phase::Running
    }

    /// Whether this side's time has ended the game, or is the first to be gone.
    fn has_fallen(&self) -> bool {
        matches!(self.own().standing, Standing::Out { .. } | Standing::Overtime { at_limit: true, .. })
    }

    fn colours(&self) -> HalfColours {
        let lit = |fill| HalfColours { fill, digits: INK, text: INK, soft: SOFT_INK, state: INK };
        let dark = |digits, state| HalfColours { fill: PANEL, digits, text: DIM, soft: DIM, state };
        let in_periods = matches!(self.own().progress, Progress::Periods { .. } | Progress::Stones { .. });
        match (self.own().standing, self.is_running()) {
            (Standing::Out { first: true } | Standing::Overtime { at_limit: true, .. }, _) => {
                HalfColours { soft: INK, ..lit(RED) }
            }
            (Standing::Overtime { .. }, true) => {
                HalfColours { fill: RED_TINT, text: STRONG, ..dark(ALARM, ALARM) }
            }
            (Standing::Overtime { .. } | Standing::Out { .. }, _) => dark(ALARM, ALARM),
            (Standing::Low, true) => lit(AMBER),
            (Standing::Low, false) => dark(AMBER, if in_periods { BLUE } else { DIM }),
            (_, true) => lit(if in_periods { BLUE } else { STRONG }),
            (_, false) if in_periods => dark(BLUE, BLUE),
            (_, false) if self.view.phase == Phase::Running => dark(RESTING, DIM),
            (_, false) => HalfColours { text: RESTING, ..dark(STRONG, RESTING) },
        }
    }

    pub fn ui(&self, ui: &mut Ui, cell: Rect) {
        let (own, colours, places) = (self.own(), self.colours(), HalfLayout::new(cell, self.setup.tick));
        let (scale, name) = (places.scale, self.setup.name(self.side));
        let edge = match own.standing {
            Standing::Overtime { .. } if self.is_running() => Stroke::new(13.0 * scale, ALARM.of(ui)),
            Standing::Out { .. } if self.is_running() => Stroke::new(13.0 * scale, STRONG.of(ui)),
            _ => Stroke::NONE,
        };
        slab(ui, cell, 22.0, colours.fill);
        ui.painter().rect_stroke(cell, 22.0, edge, StrokeKind::Inside);

        Text::new(name, 42.0 * scale).bold().colour(colours.text).wrap().show(ui, places.name);
        let under_name = self.under_name();
        Text::new(&under_name, 24.0 * scale)
            .colour(colours.soft)
            .align(Align2::LEFT_TOP)
            .wrap()
            .show(ui, places.under_name);
        self.sign_ui(ui, places.flag, &colours);

        let text = &own.large_digits();
        let taken = digits::paint(ui, places.digits, text, self.room, colours.digits);
        announce(ui, taken, &format!("{name}: {text}"));
        self.under_digits_ui(ui, &places, &colours);

        let moves = counted(own.moves, self.setup.kind.move_noun());
        Text::new(&moves, 36.0 * scale).colour(colours.text).show(ui, places.counter);
        let (state, detail) = self.state();
        let (upper, lower) =
            places.state.split_top_bottom_at_fraction(if detail.is_empty() { 1.0 } else { 0.62 });
        Text::new(&state, 36.0 * scale).bold().colour(colours.state).right().show(ui, upper);
        Text::new(&detail, 21.0 * scale).colour(colours.soft).right().show(ui, lower);
        if self.view.tick && self.is_active() {
            ui.painter().circle_filled(places.tick.center(), places.tick.width() / 2.0, colours.text.of(ui));
        }
    }

    fn under_name(&self) -> String {
        let own_keys = self.setup.keys == KeyMode::Sides && self.view.phase == Phase::Ready;
        let keys = own_keys.then_some(if self.side == self.setup.left {
            "Left half of the keyboard"
        } else {
            "Right half of the keyboard"
        });
        let low = (self.own().standing == Standing::Low).then_some("Low on time");
        [self.setup.colour_note(self.side), keys, low].into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
    }

    /// How the side stands, in a few large words and a smaller line.
    fn state(&self) -> (String, String) {
        let (terms, own) = (&self.setup.terms, self.own());
        let to_go = |moves| format!("{} to go", counted(moves, self.setup.kind.move_noun()));
        let rule = terms.penalty().unwrap_or_default().in_words();
        let runs_on = terms.at_zero == AtZero::RunOn;
        match (own.standing, own.progress) {
            (Standing::Overtime { at_limit: true, points }, _) => {
                ("Lost on time".into(), format!("Overtime limit, −{}", counted(points, "point")))
            }
            (Standing::Overtime { points: 0, .. }, _) => ("Overtime   0 points".into(), rule.into()),
            (Standing::Overtime { points, .. }, _) => {
                (format!("Overtime   −{}", counted(points, "point")), rule.into())
            }
            (Standing::Out { first }, _) if runs_on => {
                ("Out of time".into(), if first { "Fell first" } else { "Fell second" }.into())
            }
            (Standing::Out { .. }, _) => ("Out of time".into(), String::new()),
            (_, Progress::MainTime) => {
                ("Main time".into(), format!("then {}", terms.controls[self.side].overtime_in_brief()))
            }
            (_, Progress::Periods { left: 1 }) => ("Last period".into(), "Byo-yomi".into()),
            (_, Progress::Periods { left }) => (format!("{left} periods left"), "Byo-yomi".into()),
            (_, Progress::Stones { left }) => (to_go(left), "Canadian overtime".into()),
            (_, Progress::Stage { number, of, moves_to_go }) => (
                format!("Stage {number}{}", of.map_or(String::new(), |of| format!(" of {of}"))),
                moves_to_go.map(to_go).unwrap_or_default(),
            ),
            (_, Progress::Single) => match terms.controls[self.side].method() {
                Method::CountUp => ("Time used".into(), String::new()),
                _ => Default::default(),
            },
        }
    }

    /// The in-use flag, the pause sign or the cross of a fallen flag.
    fn sign_ui(&self, ui: &mut Ui, rect: Rect, colours: &HalfColours) {
        let at = |x: f32, y: f32| rect.lerp_inside(vec2(x, y));
        let meaning = if self.has_fallen() {
            for (from, to) in [(at(0.18, 0.1), at(0.94, 0.9)), (at(0.18, 0.9), at(0.94, 0.1))] {
                ui.painter().line(vec![from, to], Stroke::new(rect.width() * 0.17, colours.state.of(ui)));
            }
            "has fallen"
        } else if self.is_running() {
            let cloth = vec![at(0.06, 0.03), at(1.0, 0.33), at(0.06, 0.63)];
            // On amber and blue, red needs an edge to stand out.
            let edge = if colours.fill == AMBER || colours.fill == BLUE {
                Stroke::new(2.5, INK.of(ui))
            } else {
                Stroke::NONE
            };
            ui.painter().add(Shape::convex_polygon(
                cloth,
                if colours.fill == RED_TINT || colours.fill == PANEL { ALARM } else { FLAG }.of(ui),
                edge,
            ));
            ui.painter().rect_filled(
                Rect::from_min_max(at(0.0, 0.0), at(0.075, 1.0)),
                3.0,
                colours.text.of(ui),
            );
            "is running"
        } else if self.is_active() {
            paint_pause_sign(ui, Rect::from_min_max(at(0.36, 0.08), at(1.0, 0.84)), AMBER);
            "is on move"
        } else {
            return;
        };
        announce(ui, rect, &format!("{} {meaning}", self.setup.name(self.side)));
    }

    /// The draining delay, or before the start why the digits show more than the main time.
    fn under_digits_ui(&self, ui: &mut Ui, places: &HalfLayout, colours: &HalfColours) {
        let (mut rect, scale) = (places.under_digits, places.scale);
        if let Some((left, whole)) = self.own().delay {
            let label = if self.own().only_delay { "Delay only".into() } else { format!("Delay {left}") };
            Text::new(&label, 28.0 * scale)
                .bold()
                .colour(colours.text)
                .show(ui, rect.cut_left(150.0 * scale));
            let bar = rect.at_most(vec2(f32::INFINITY, 18.0 * scale));
            let end = pos2(bar.left() + bar.width() * left as f32 / whole as f32, bar.bottom());
            ui.painter().rect_filled(bar, 9.0, colours.text.of(ui).gamma_multiply(0.18));
            ui.painter().rect_filled(Rect::from_min_max(bar.min, end), 9.0, colours.text.of(ui));
        } else if let (Phase::Ready, Method::Stages(stages)) =
            (self.view.phase, self.setup.terms.controls[self.side].method())
        {
            let included = match stages[0].bonus {
                Bonus::Increment(span) if self.setup.terms.credit == Credit::Before => (span, "increment"),
                Bonus::Bronstein(span) => (span, "delay"),
                _ => return,
            };
            let note = format!("Includes the first move's {} {}", included.0.in_words(), included.1);
            Text::new(&note, 22.0 * scale).colour(colours.soft).centred().show(ui, rect);
        }
    }
}

pub(super) fn paint_pause_sign(ui: &Ui, rect: Rect, colour: Colour) {
    let width = rect.width() * 0.36;
    for bar in [rect.with_max_x(rect.left() + width), rect.with_min_x(rect.right() - width)] {
        ui.painter().rect_filled(bar, width * 0.2, colour.of(ui));
    }
}
