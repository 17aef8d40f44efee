//! A PGN game's moves, with the clock's times in their comments.

use std::fmt;

use super::read::{MovetextItem, TypedGame};
use crate::clock::{BySide, Method, Move, Setup, Side};
use crate::time::{Span, counted};

/// How many moves each side has in the PGN and on the clock, where those differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mismatch {
    typed: BySide<usize>,
    timed: BySide<usize>,
    last_mover: Side,
}

impl Mismatch {
    /// Whether the clock lacks only the final move, as is usual: whoever mates seldom presses it.
    pub fn is_only_the_last_move(&self) -> bool {
        Side::BOTH
            .into_iter()
            .all(|side| self.typed[side] == self.timed[side] + usize::from(side == self.last_mover))
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [typed, timed] = [self.typed, self.timed].map(|BySide { white, black }| {
            format!("{} (White {white}, Black {black})", counted(white + black, "half-move"))
        });
        write!(f, "the PGN has {typed}, but the clock counted {timed}")
    }
}

/// One comment that lists the times, for a game whose moves are unknown.
pub(super) fn times_alone(setup: &Setup, moves: &[Move]) -> String {
    let mut comment = String::from("The clock's times, without the moves:");
    for made in moves {
        let dots = if made.side == Side::White { "." } else { "..." };
        comment += &format!("\n{}{dots} took {}", made.number, time_spent(made));
        if let Some(left) = time_left(setup, made) {
            comment += &format!(", {left} left");
        }
    }
    format!("{{{comment}}}")
}

/// The typed moves as words, in which each side's nth move has that side's nth time.
pub(super) fn with_times(game: &TypedGame, setup: &Setup, moves: &[Move]) -> (Vec<String>, Option<Mismatch>) {
    let timed_moves =
        BySide::from_fn(|side| moves.iter().filter(|made| made.side == side).collect::<Vec<_>>());
    let (mut side, mut number) = game.opening.unwrap_or((Side::White, 1));
    let mut typed = BySide::<usize>::default();
    let mut writer = MovetextWriter::new();
    for item in &game.items {
        match item {
            MovetextItem::Move(text) => {
                let times = timed_moves[side].get(typed[side]).map(|made| time_commands(setup, made));
                writer.add_move(side, number, text, times);
                typed[side] += 1;
                if side == Side::Black {
                    number += 1;
                }
                side = side.other();
            }
            MovetextItem::Sign(text) => writer.words.push(text.clone()),
            MovetextItem::Comment(text) => writer.add_comment(text),
            MovetextItem::Variation(text) => writer.add_variation(text),
        }
    }
    writer.add_pending_times();

    let timed = BySide::from_fn(|side| timed_moves[side].len());
    let mismatch = (typed != timed).then_some(Mismatch { typed, timed, last_mover: side.other() });
    (writer.words, mismatch)
}

struct MovetextWriter {
    words: Vec<String>,
    /// The last move's times, which go after its signs and into its first comment.
    pending_times: Option<String>,
    /// Whether the clock timed the last move, so that any times typed for it give way.
    is_last_move_timed: bool,
    /// Black's move is numbered only at the start, and after a comment or a variation.
    black_needs_number: bool,
}

impl MovetextWriter {
    fn new() -> Self {
        Self { words: Vec::new(), pending_times: None, is_last_move_timed: false, black_needs_number: true }
    }

    fn add_move(&mut self, side: Side, number: u32, text: &str, times: Option<String>) {
        self.add_pending_times();
        self.words.push(match side {
            Side::White => format!("{number}. {text}"),
            Side::Black if self.black_needs_number => format!("{number}... {text}"),
            Side::Black => text.into(),
        });
        self.black_needs_number = false;
        self.is_last_move_timed = times.is_some();
        self.pending_times = times;
    }

    fn add_comment(&mut self, typed: &str) {
        let remark = if self.is_last_move_timed { without_times(typed) } else { typed.into() };
        let times = self.pending_times.take().unwrap_or_default();
        let comment = format!("{times} {}", remark.trim());
        if !comment.trim().is_empty() {
            self.words.push(format!("{{{}}}", comment.trim()));
        }
        self.black_needs_number = true;
    }

    fn add_variation(&mut self, text: &str) {
        self.add_pending_times();
        self.words.push(text.into());
        self.black_needs_number = true;
    }

    fn add_pending_times(&mut self) {
        if let Some(times) = self.pending_times.take() {
            self.words.push(format!("{{{times}}}"));
            self.black_needs_number = true;
        }
    }
}

fn time_commands(setup: &Setup, made: &Move) -> String {
    let spent = time_spent(made);
    match time_left(setup, made) {
        Some(left) => format!("[%clk {left}] [%emt {spent}]"),
        None => format!("[%emt {spent}]"),
    }
}

/// The time left, rounded up as the clock showed it. A clock that counts up has none.
fn time_left(setup: &Setup, made: &Move) -> Option<String> {
    let has_limit = *setup.terms.controls[made.side].method() != Method::CountUp;
    has_limit.then(|| hms(made.left.round_up(Span::SECOND)))
}

fn time_spent(made: &Move) -> String {
    hms(made.spent.round(Span::SECOND))
}

/// A time as `h:mm:ss`, the only form that `%clk` and `%emt` allow.
fn hms(time: Span) -> String {
    let seconds = time.whole(Span::SECOND).max(0);
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// A comment with its `[%clk …]` and `[%emt …]` commands taken out.
fn without_times(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_time = matches!(part.split_whitespace().next(), Some("clk" | "emt"));
        match part.split_once(']') {
            Some((_, after)) if is_time => kept += after.strip_prefix(' ').unwrap_or(after),
            _ => kept += &format!("[%{part}"),
        }
    }
    kept
}
