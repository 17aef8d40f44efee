//! The stage-by-stage editor. It follows the typed control, and rewrites it at every change.

use egui::{Rect, Ui};

use super::form::Form;
use crate::clock::{Bonus, MAX_MOVES, MAX_PERIODS, MAX_STAGES, Method, Side, Stage};
use crate::time::Span;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::DIM;
use crate::ui::kit::{Button, Stepper, Text, captioned, choice, part, toggle};

pub(super) struct Editor {
    /// The last control that the text spelled, valid or not.
    method: Method,
    side: Side,
    stage: usize,
    /// Whether a change of bonus goes to every stage.
    one_bonus: bool,
}

impl Editor {
    pub fn new(form: &Form) -> Self {
        Self {
            method: form.choices.kind.default_control().method().clone(),
            side: form.choices.left,
            stage: 0,
            one_bonus: true,
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, rect: Rect, form: &mut Form) {
        let height = ((rect.height() - 102.0) / 6.0).clamp(32.0, 52.0);
        let spare = ((rect.height() - 102.0 - 6.0 * height) / 6.0).clamp(0.0, 16.0);
        let mut rows = Rows { rest: rect, height, spare };
        let mut methods = rows.plain();
        if form.handicap {
            let sides = form.choices.seats().map(|side| (side, form.choices.kind.side_name(side)));
            choice(ui, methods.cut_left(methods.width() * 0.24), "Edit", &mut self.side, &sides);
            methods.cut_left(4.0);
        }
        let side = form.text_side(self.side);
        let spelled =
            form.control(side).map(|control| control.method().clone()).or_else(|_| form.texts[side].parse());
        if let Some(method) = spelled
            .ok()
            .filter(|method| !matches!(method, Method::Stages(stages) if stages.len() > MAX_STAGES))
        {
            self.method = method;
        }

        let before = self.method.clone();
        choose_method(ui, methods, &mut self.method);
        match &mut self.method {
            Method::Stages(stages) => stages_ui(ui, &mut rows, stages, &mut self.stage, &mut self.one_bonus),
            Method::Hourglass(time) => time_ui(ui, rows.captioned().columns(), "Time", time),
            Method::ByoYomi { main, periods, period } => {
                overtime_ui(ui, &mut rows, main, ("Periods", MAX_PERIODS, periods), ("Period", period))
            }
            Method::Canadian { main, moves, block } => {
                overtime_ui(ui, &mut rows, main, ("Moves in a block", MAX_MOVES, moves), ("Block", block))
            }
            Method::CountUp => {
                _ = Text::new("There is nothing to set.", 19.0).colour(DIM).show(ui, rows.plain())
            }
        }
        if self.method != before {
            form.texts[side] = self.method.to_string();
        }
    }
}

struct Rows {
    rest: Rect,
    height: f32,
    /// Extra room under each row.
    spare: f32,
}

impl Rows {
    fn plain(&mut self) -> Rect {
        self.rest.cut_top(self.height + self.spare).cut_top(self.height)
    }

    fn captioned(&mut self) -> Rect {
        self.rest.cut_top(self.height + 26.0 + self.spare).cut_top(self.height + 26.0)
    }
}

/// Changing the method keeps the main time.
fn choose_method(ui: &mut Ui, rect: Rect, method: &mut Method) {
    let (mut index, main) = match *method {
        Method::Stages(ref stages) => (0, stages[0].time),
        Method::Hourglass(time) => (1, time),
        Method::ByoYomi { main, .. } => (2, main),
        Method::Canadian { main, .. } => (3, main),
        Method::CountUp => (4, Span::mins(10)),
    };
    let names = [(0, "Standard"), (1, "Hourglass"), (2, "Byo-yomi"), (3, "Canadian"), (4, "Count up")];
    if choice(ui, rect, "Method", &mut index, &names) {
        *method = match index {
            0 => Method::Stages(vec![Stage { moves: None, time: main, bonus: Bonus::None }]),
            1 => Method::Hourglass(main),
            2 => Method::ByoYomi { main, periods: 5, period: Span::secs(30) },
            3 => Method::Canadian { main, moves: 25, block: Span::mins(5) },
            _ => Method::CountUp,
        };
    }
}

fn stages_ui(
    ui: &mut Ui,
    rows: &mut Rows,
    stages: &mut Vec<Stage>,
    current: &mut usize,
    one_bonus: &mut bool,
) {
    *one_bonus &= stages.iter().all(|stage| stage.bonus == stages[0].bonus);
    stage_tabs(ui, rows.plain(), stages, current);
    let ui = &mut part(ui, *current);
    let is_last = *current + 1 == stages.len();
    let [minutes, seconds] = rows.captioned().columns();
    time_ui(ui, [minutes, seconds], "Time", &mut stages[*current].time);

    let (ends, moves) = split_for_stepper(rows.plain());
    let mut counted = stages[*current].moves.is_some();
    let endings = [
        (false, if is_last { "To the end of the game" } else { "Until a side is at zero" }),
        (true, "For a number of moves:"),
    ];
    if choice(ui, ends, "Stage lasts", &mut counted, &endings) {
        set_counted(stages, *current, counted);
    }
    let stage = &mut stages[*current];
    if let Some(count) = &mut stage.moves {
        *count = Stepper::new("Moves", 1..=MAX_MOVES).by_tens().show(ui, moves, *count).unwrap_or(*count);
    }

    bonus_ui(ui, rows.captioned(), stage);
    let bonus = stage.bonus;
    if stages.len() > 1 {
        toggle(ui, split_for_stepper(rows.plain()).0, "The same in every stage", one_bonus);
    }
    if *one_bonus {
        stages.iter_mut().for_each(|stage| stage.bonus = bonus);
    }
}

fn bonus_ui(ui: &mut Ui, row: Rect, stage: &mut Stage) {
    let (kinds, amount) = split_for_stepper(row);
    let [increment, delay] = match stage.bonus {
        Bonus::None if stage.moves.is_some() || stage.time >= Span::mins(30) => [30, 10].map(Span::secs),
        Bonus::None => [Span::secs(5); 2],
        bonus => [bonus.span(); 2],
    };
    let bonuses = [
        (Bonus::None, "None"),
        (Bonus::Increment(increment), "Increment"),
        (Bonus::Delay(delay), "Delay"),
        (Bonus::Bronstein(delay), "Bronstein"),
    ];
    let kinds = captioned(ui, kinds, "For each move");
    choice(ui, kinds, "Bonus", &mut stage.bonus, &bonuses);
    if let Bonus::Increment(span) | Bonus::Delay(span) | Bonus::Bronstein(span) = &mut stage.bonus {
        let amount = captioned(ui, amount, "Seconds");
        if let Some(seconds) =
            Stepper::new("Seconds per move", 1..=3600).by_tens().show(ui, amount, whole(*span, Span::SECOND))
        {
            *span = Span::secs(seconds.into());
        }
    }
}

fn split_for_stepper(mut row: Rect) -> (Rect, Rect) {
    let stepper = row.cut_right(row.width() * 0.36);
    (row, stepper)
}

/// Stages before the last all have counts or all lack them, and a count on the last needs them too.
fn set_counted(stages: &mut [Stage], changed: usize, counted: bool) {
    let last = stages.len() - 1;
    for (index, stage) in stages.iter_mut().enumerate() {
        if counted && (index < last || index == changed) {
            stage.moves = stage.moves.or(Some(if index == 0 { 40 } else { 20 }));
        } else if !counted && (changed < last || index == last) {
            stage.moves = None;
        }
    }
}

fn stage_tabs(ui: &mut Ui, mut row: Rect, stages: &mut Vec<Stage>, current: &mut usize) {
    let [add, remove] = split_for_stepper(row).1.columns();
    row = split_for_stepper(row).0;
    let tabs = row.with_max_x(row.right().min(row.left() + stages.len() as f32 * 130.0));
    for (index, cell) in tabs.grid(stages.len(), 1).enumerate() {
        let name = format!("Stage {}", index + 1);
        let label = if cell.width() < 80.0 { (index + 1).to_string() } else { name.clone() };
        if Button::new(&label).named(&name).size(18.0).tab(index == *current).show(ui, cell) {
            *current = index;
        }
    }
    if Button::new("Add stage").size(17.0).enabled(stages.len() < MAX_STAGES).show(ui, add) {
        let (last, by_count) = (stages.len() - 1, stages.len() == 1 || stages[0].moves.is_some());
        stages.push(Stage { moves: None, time: Span::mins(30), bonus: stages[last].bonus });
        set_counted(stages, last, by_count);
        *current = last + 1;
    }
    *current = (*current).min(stages.len() - 1);
    if Button::new("Remove").named("Remove stage").size(17.0).enabled(stages.len() > 1).show(ui, remove) {
        stages.remove(*current);
        if *current == stages.len() {
            *current -= 1;
            stages[*current].moves = None;
        }
    }
}

fn overtime_ui(
    ui: &mut Ui,
    rows: &mut Rows,
    main: &mut Span,
    count: (&str, u32, &mut u32),
    period: (&str, &mut Span),
) {
    time_ui(ui, rows.captioned().columns(), "Main time", main);
    time_ui(ui, rows.captioned().columns(), period.0, period.1);
    let ((name, most, count), [cell, _]) = (count, rows.captioned().columns());
    let cell = captioned(ui, cell, name);
    *count = Stepper::new(name, 1..=most).by_tens().show(ui, cell, *count).unwrap_or(*count);
}

fn time_ui(ui: &mut Ui, cells: [Rect; 2], name: &str, time: &mut Span) {
    let parts =
        [("minutes", Span::MINUTE, *time, 99 * 60), ("seconds", Span::SECOND, time.past(Span::MINUTE), 59)];
    for ((unit_name, unit, part, most), cell) in parts.into_iter().zip(cells) {
        let (name, value) = (format!("{name}: {unit_name}"), whole(part, unit));
        let cell = captioned(ui, cell, &name);
        if let Some(new) = Stepper::new(&name, 0..=most).by_tens().show(ui, cell, value) {
            *time += unit * (i64::from(new) - i64::from(value));
        }
    }
}

fn whole(span: Span, unit: Span) -> u32 {
    span.whole(unit).try_into().unwrap_or(u32::MAX)
}
