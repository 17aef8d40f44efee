//! A game's times in PGN: `%clk` and `%emt` on each move of the players' own record of it.

mod read;

use std::fmt;

use self::read::Item;
pub use self::read::TypedGame;
use super::one_line;
use crate::clock::{self, BySide, Game, Method, Move, Outcome, Setup, Side};
use crate::store::Record;
use crate::time::{Span, counted};

const LINE: usize = 79;

/// How many moves each side has in the PGN and on the clock, where those differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mismatch {
    typed: BySide<usize>,
    timed: BySide<usize>,
    last_mover: Side,
}

impl Mismatch {
    /// Whoever mates seldom presses the clock.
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

/// With no typed game the moves are unknown, so the times go into a comment.
pub fn game_as_pgn(record: &Record<Game>, typed: Option<&TypedGame>) -> (String, Option<Mismatch>) {
    let (moves, mut game) = (clock::moves(record.keeper.steps()), typed.cloned().unwrap_or_default());
    let result = add_tags(&mut game, record);
    let (mut words, mismatch) = match typed {
        Some(_) => movetext(&game, &record.start, &moves),
        None => (list_of_times(&record.start, &moves), None),
    };
    words.push(result.into());
    let mut text: String = game.tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();
    let mut column = LINE;
    for word in words {
        let fits = column + 1 + word.lines().next().map_or(0, |line| line.chars().count()) <= LINE;
        text.push(if fits { ' ' } else { '\n' });
        column = match word.rsplit_once('\n') {
            Some((_, last)) => last.chars().count(),
            None => word.chars().count() + if fits { column + 1 } else { 0 },
        };
        text += &word;
    }
    (text + "\n", mismatch)
}

/// What in a typed game says that it is some other game than the saved one.
pub fn contradiction(record: &Record<Game>, typed: &TypedGame) -> Option<String> {
    let (setup, theirs) = (&record.start, typed.result());
    let is_tagged = |tag, side: Side| {
        typed.tag(tag).is_some_and(|name| name.to_lowercase() == setup.name(side).to_lowercase())
    };
    if is_tagged("White", Side::Black) && is_tagged("Black", Side::White) && !is_tagged("White", Side::White)
    {
        return Some(format!(
            "in the PGN {} is White, but on the clock {} was",
            setup.name(Side::Black),
            setup.name(Side::White)
        ));
    }
    let (theirs, ours) = theirs.zip(result_of(record)).filter(|(theirs, ours)| theirs != ours)?;
    Some(format!("the PGN's result is {theirs}, but the saved game's is {ours}"))
}

fn result_of(record: &Record<Game>) -> Option<&'static str> {
    record.report(&record.latest()).outcome().map(|outcome| match outcome {
        Outcome::Won(side) => BySide { white: "1-0", black: "0-1" }[side],
        Outcome::Drawn => "1/2-1/2",
    })
}

/// Fills in the seven required tags where the game lacks them, and sets the control. Returns the result.
fn add_tags(game: &mut TypedGame, record: &Record<Game>) -> &'static str {
    let (setup, result) = (&record.start, game.result().or(result_of(record)).unwrap_or("*"));
    let name = |side| Some(setup.names[side].trim()).filter(|name| !name.is_empty()).unwrap_or("?");
    let date = record.began.strftime("%Y.%m.%d").to_string();
    let roster = [
        ("Event", "?"),
        ("Site", "?"),
        ("Date", &date),
        ("Round", "?"),
        ("White", name(Side::White)),
        ("Black", name(Side::Black)),
        ("Result", result),
    ];
    let mut tags = Vec::new();
    let mut set = |name: &str, ours: &str, theirs_wins: bool| {
        let theirs = game.tags.extract_if(.., |(known, _)| known.eq_ignore_ascii_case(name)).last();
        let theirs = theirs
            .map(|(_, value)| value)
            .filter(|value| theirs_wins && value.contains(|c| !"?. ".contains(c)));
        tags.push((
            name.to_owned(),
            theirs.unwrap_or_else(|| one_line(ours).replace('\\', "\\\\").replace('"', "\\\"")),
        ));
    };
    for (name, ours) in roster {
        set(name, ours, name != "Result");
    }
    let BySide { white, black } = &setup.terms.controls;
    let control = white.in_pgn().filter(|_| white == black);
    set("TimeControl", control.as_deref().unwrap_or("?"), control.is_none());
    if control.is_none() {
        set("TimeControlText", &setup.terms.controls_in_brief(Side::White), false);
    }
    game.tags.splice(..0, tags);
    result
}

/// `h:mm:ss`, which is all that the commands allow.
fn hms(time: Span) -> String {
    let seconds = time.whole(Span::SECOND).max(0);
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Time left is rounded up, as the clock showed it, and time spent to the nearest second.
fn times_of(setup: &Setup, made: &Move) -> (Option<String>, String) {
    let has_limit = *setup.terms.controls[made.side].method() != Method::CountUp;
    (has_limit.then(|| hms(made.left.round_up(Span::SECOND))), hms(made.spent.round(Span::SECOND)))
}

fn list_of_times(setup: &Setup, moves: &[Move]) -> Vec<String> {
    let lines = moves.iter().map(|made| {
        let ((left, spent), dots) = (times_of(setup, made), BySide { white: ".", black: "..." }[made.side]);
        format!(
            "\n{}{dots} took {spent}{}",
            made.number,
            left.map_or(String::new(), |left| format!(", {left} left"))
        )
    });
    vec![format!("{{The clock's times, without the moves:{}}}", lines.collect::<String>())]
}

/// Each side's nth move gets that side's nth time.
fn movetext(game: &TypedGame, setup: &Setup, moves: &[Move]) -> (Vec<String>, Option<Mismatch>) {
    let times = BySide::from_fn(|side| moves.iter().filter(|made| made.side == side).collect::<Vec<_>>());
    let (mut side, mut number) = game.opening.unwrap_or((Side::White, 1));
    let (mut words, mut typed, mut needs_number) = (Vec::new(), BySide::<usize>::default(), true);
    // The times of the last move, which go after its signs and into its first comment.
    let mut owed = None::<String>;
    let mut is_timed = false;
    for item in &game.items {
        if matches!(item, Item::Move(_) | Item::Variation(_)) {
            needs_number |= owed.is_some();
            words.extend(owed.take().map(|times| format!("{{{times}}}")));
        }
        match item {
            Item::Move(text) => {
                words.push(match side {
                    Side::White => format!("{number}. {text}"),
                    Side::Black if needs_number => format!("{number}... {text}"),
                    Side::Black => text.clone(),
                });
                owed = times[side].get(typed[side]).map(|made| match times_of(setup, made) {
                    (Some(left), spent) => format!("[%clk {left}] [%emt {spent}]"),
                    (None, spent) => format!("[%emt {spent}]"),
                });
                typed[side] += 1;
                number += u32::from(side == Side::Black);
                (side, is_timed) = (side.other(), owed.is_some());
            }
            Item::Comment(text) => {
                let text = if is_timed { without_times(text) } else { text.clone() };
                let parts = [owed.take().unwrap_or_default(), text.trim().into()];
                let text = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
                words.extend((!text.is_empty()).then(|| format!("{{{text}}}")));
            }
            Item::Sign(text) | Item::Variation(text) => words.push(text.clone()),
        }
        needs_number = !matches!(item, Item::Move(_)) && (needs_number || !matches!(item, Item::Sign(_)));
    }
    words.extend(owed.map(|times| format!("{{{times}}}")));
    let timed = BySide::from_fn(|side| times[side].len());
    (words, (typed != timed).then_some(Mismatch { typed, timed, last_mover: side.other() }))
}

fn without_times(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(']').filter(|_| matches!(part.split_whitespace().next(), Some("clk" | "emt"))) {
            Some((_, after)) => kept += after.strip_prefix(' ').unwrap_or(after),
            None => kept += &format!("[%{part}"),
        }
    }
    kept
}
