//! One saved game with its charts and totals, or one campaign with its log.

use egui::{Rect, Ui, vec2};

use super::chart;
use super::think_time::think_time;
use crate::clock::{self, Game, Move, Side, Totals};
use crate::dm::Campaign;
use crate::session::{Library, SavedError, Subject};
use crate::store::{JournalId, Journaled, Record};
use crate::time::counted;
use crate::ui::dm::log_ui;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{DIM, RESTING};
use crate::ui::kit::{Text, announce};

pub(super) enum Detail {
    Game(Box<Record<Game>>, Vec<Move>),
    Campaign(Box<Record<Campaign>>),
}

impl Detail {
    pub fn read(library: &Library, subject: Subject, id: JournalId) -> Result<Self, SavedError> {
        let detail = match subject {
            Subject::Game => library.read(id).map(|record| {
                let moves = clock::moves(record.keeper.steps());
                Self::Game(Box::new(record), moves)
            }),
            Subject::Campaign => library.read(id).map(Box::new).map(Self::Campaign),
        };
        detail.map_err(|cause| SavedError { subject, cause })
    }

    pub fn ui(&self, ui: &mut Ui, mut rect: Rect, id: JournalId) {
        let (title, line) = (rect.cut_top(36.0), rect.cut_top(24.0));
        let (heading, facts) = match self {
            Self::Game(record, moves) => {
                game_ui(ui, rect, record, moves);
                let began = record.began.strftime("%A %-d %B %Y, %R");
                let game = record.latest();
                let report = record.report(&game);
                let facts = [
                    Some(format!("Game {id}")),
                    report.score_line(),
                    Some(record.start.controls_in_brief()),
                    Some(began.to_string()),
                ];
                (record.result(), facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "))
            }
            Self::Campaign(record) => {
                let campaign = record.latest();
                log_ui(ui, rect.expand2(vec2(16.0, 0.0)), &campaign, record.keeper.log());
                let summary = campaign.summary(&record.start, &record.notes);
                let timers = counted(campaign.timers().len(), "timer");
                (
                    summary.title,
                    format!("Campaign {id}  ·  {}  ·  {}  ·  {timers}", summary.rules, summary.stands),
                )
            }
        };
        Text::new(&heading, 30.0).bold().show(ui, title);
        Text::new(&facts, 18.0).colour(DIM).show(ui, line);
    }
}

fn game_ui(ui: &mut Ui, mut rect: Rect, record: &Record<Game>, moves: &[Move]) {
    const COLUMNS: [(&str, f32); 6] = [
        ("", 0.29),
        ("Moves", 0.1),
        ("Used", 0.13),
        ("Average", 0.13),
        ("Longest think", 0.22),
        ("Clock", 0.13),
    ];
    let (setup, game) = (&record.start, record.latest());
    let [heading, rows @ ..] = rect.cut_bottom(96.0).rows::<3>();
    let cells = |row: Rect| {
        COLUMNS.iter().scan(row.left(), move |left, (_, share)| {
            let cell = row.with_min_x(*left).with_max_x(*left + row.width() * share - 6.0);
            *left += row.width() * share;
            Some(cell)
        })
    };
    for ((name, _), cell) in COLUMNS.into_iter().zip(cells(heading)) {
        Text::new(name, 15.0).colour(DIM).paint(ui, cell);
    }
    for (side, row) in Side::BOTH.into_iter().zip(rows) {
        let (reading, totals) = (game.reading(side), Totals::of(side, moves));
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "–".into());
        let texts = [
            setup.name(side).into(),
            reading.moves.to_string(),
            reading.used.digits(),
            or_dash(totals.map(|totals| think_time(totals.average))),
            or_dash(totals.map(|Totals { longest, .. }| {
                format!("{}, move {}", think_time(longest.spent), longest.number)
            })),
            game.view(setup.face_style()).sides[side].large_digits(),
        ];
        for (index, (text, mut cell)) in texts.iter().zip(cells(row)).enumerate() {
            if index == 0 {
                chart::paint_key(ui, cell.cut_left(30.0), side);
            }
            Text::new(text, 19.0)
                .colour(if index == 0 { chart::colour(side) } else { RESTING })
                .paint(ui, cell);
        }
        let spoken = COLUMNS.iter().zip(&texts).map(|((name, _), text)| format!("{name} {text}"));
        announce(ui, row, spoken.collect::<Vec<_>>().join(", ").trim());
    }
    if moves.is_empty() {
        Text::new("No move was completed.", 19.0).colour(DIM).centred().show(ui, rect);
    } else {
        chart::ui(ui, rect.shrink2(vec2(0.0, 4.0)), setup, moves);
    }
}
