//! A saved game or campaign, and reading one back from its journal.

use jiff::civil::DateTime;

use super::Journaled;
use super::format::{self, Header, Line, Stamp, Summary, VERSION};
use super::scribe::Existing;
use crate::keeper::Keeper;
use crate::time::{Moment, Span};

/// No line is later than this after the start.
const LATEST: Span = Span::hours(24 * 36_500);

const BATCH: usize = 1000;

/// Why a journal cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// It was cut off before it held anything.
    #[error("it is empty")]
    Empty,
    #[error("it is in format {0}, from a newer turnclock than this one, which reads up to format {VERSION}")]
    Newer(u32),
    #[error("line {line} is damaged ({cause})")]
    Damaged { line: usize, cause: String },
}

/// A game or campaign with all that is saved of it.
///
/// Its moments are on the caller's axis. In the file they count from `origin`.
pub struct Record<R: Journaled> {
    pub start: R::Start,
    pub notes: R::Notes,
    pub began: DateTime,
    pub keeper: Keeper<R>,
    /// Whether it was put away on purpose, and not played since.
    pub closed: bool,
    /// How many entries at the start of the log have been acknowledged.
    pub(super) seen: usize,
    pub(super) origin: Moment,
    /// The last moment that it is known to have reached.
    pub(super) last: Moment,
}

/// A journal's bytes, and what they hold.
pub(super) struct Loaded<R: Journaled> {
    pub record: Record<R>,
    pub existing: Existing,
}

impl<R: Journaled> Record<R> {
    /// The state at its last known moment.
    pub fn latest(&self) -> R {
        self.keeper.at(self.last)
    }

    pub fn last_moment(&self) -> Moment {
        self.last
    }

    /// Replays a journal so that it ends at `now`, or its heartbeat does if that is later.
    pub(super) fn read(mut bytes: Vec<u8>, heartbeat: Span, now: Moment) -> Result<Loaded<R>, Unreadable> {
        // A line is one bracketed value, so no part of one can pass for a whole one.
        let last_line = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
        let is_whole =
            format::read::<serde::de::IgnoredAny>(&bytes[last_line..]).is_ok() && bytes.ends_with(b")");
        let torn = if is_whole { Vec::new() } else { bytes.split_off(last_line) };
        bytes.extend(is_whole.then_some(b'\n'));

        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let mut lines =
            (1..).zip(text.split(|&byte| byte == b'\n')).filter(|(_, line)| !line.trim_ascii().is_empty());
        let damaged = |line| move |cause| Unreadable::Damaged { line, cause };
        let Some((number, line)) = lines.next() else {
            let begins_a_stamp =
                stamp::<R>().as_bytes().starts_with(&torn) || torn.iter().all(|&byte| byte == 0);
            return Err(if begins_a_stamp {
                Unreadable::Empty
            } else {
                damaged(1)("it is no journal".into())
            });
        };
        match format::read(line).map_err(damaged(number))? {
            Stamp { version, .. } if version > VERSION => return Err(Unreadable::Newer(version)),
            Stamp { turnclock, version: 1.. } if turnclock == R::NOUN => {}
            _ => return Err(damaged(number)(format!("it is no {}'s journal", R::NOUN))),
        }
        let (number, line) = lines.next().ok_or(Unreadable::Empty)?;
        let Header::<R> { began, start, mut notes } = format::read(line).map_err(damaged(number))?;
        // The end must be known before the first line is played, and a glance at each line gives it.
        let times = lines.clone().filter_map(|(_, line)| format::time_of(line));
        let (count, length) =
            times.fold((0, heartbeat), |(count, length), time| (count + 1, length.max(time)));
        let length = length.clamp(Span::ZERO, LATEST);
        let origin = now - length;
        let mut keeper = Keeper::new(R::begin(&start, origin).map_err(damaged(number))?);
        keeper.reserve(count);
        let mut format_1_seen = R::take_format_1_seen(&mut notes);
        let mut record = Self { start, notes, began, keeper, closed: false, seen: 0, origin, last: now };
        let mut replay = |(number, line): (_, Result<_, _>)| {
            line.and_then(|line| record.replay(line, &mut format_1_seen)).map_err(damaged(number))
        };
        let mut read_lines = lines.map(|(number, line)| (number, format::read::<Line<R>>(line)));
        if count <= BATCH {
            read_lines.try_for_each(replay)?;
        } else {
            // Reading takes as long as replaying, so for a long journal it runs ahead on a thread of its own.
            let (ahead, batches) = std::sync::mpsc::sync_channel::<Vec<_>>(2);
            std::thread::scope(|scope| {
                let next_batch = move || {
                    Some(read_lines.by_ref().take(BATCH).collect::<Vec<_>>())
                        .filter(|batch| !batch.is_empty())
                };
                scope.spawn(move || {
                    std::iter::from_fn(next_batch).try_for_each(|batch| ahead.send(batch)).is_ok()
                });
                batches.into_iter().flatten().try_for_each(&mut replay)
            })?;
        }
        Ok(Loaded { record, existing: Existing { text: bytes, torn } })
    }

    fn replay(&mut self, line: Line<R>, format_1_seen: &mut usize) -> Result<(), String> {
        let at = self.origin + line.at();
        if !(self.origin..=self.last).contains(&at) {
            return Err("its time is out of range".into());
        }
        self.closed = stays_closed(self.closed, &line);
        match line {
            Line::Do(_, command, rolls) => {
                self.keeper.state_mut().repeat_rolls(rolls);
                self.keeper.command(at, command).map_err(|refusal| refusal.to_string())?;
            }
            Line::Tick(_, rolls) => {
                self.keeper.state_mut().repeat_rolls(rolls);
                self.keeper.tick(at);
            }
            Line::Undo(_, steps) if self.undo(at, steps) => {}
            Line::Undo(..) => return Err("there are not that many steps to undo".into()),
            Line::Notes(_, mut notes) => {
                let seen = R::take_format_1_seen(&mut notes);
                if seen > *format_1_seen {
                    self.seen = self.keeper.log().len();
                }
                *format_1_seen = seen;
                self.notes = notes;
            }
            Line::Seen(_) => self.seen = self.keeper.log().len(),
            Line::Closed(_) => {}
        }
        self.keeper.state_mut().repeat_rolls(Vec::new());
        Ok(())
    }

    /// Takes back steps, and says whether there were that many. What they logged is no longer seen.
    pub(super) fn undo(&mut self, now: Moment, steps: usize) -> bool {
        let all_steps = self.keeper.steps();
        let Some(earliest) = all_steps.len().checked_sub(steps).and_then(|index| all_steps.get(index)) else {
            return false;
        };
        self.seen = self.seen.min(earliest.logged);
        self.keeper.undo(now, steps)
    }

    pub(super) fn summary(&self, played: DateTime) -> Summary<R::Summary> {
        Summary {
            version: VERSION,
            bytes: 0,
            alive_at: self.last - self.origin,
            began: self.began,
            played,
            closed: self.closed,
            of: self.latest().summary(&self.start, &self.notes),
        }
    }
}

pub(super) fn stamp<R: Journaled>() -> String {
    format::line(&Stamp { turnclock: R::NOUN.into(), version: VERSION })
}

pub(super) fn stays_closed<R: Journaled>(closed: bool, line: &Line<R>) -> bool {
    matches!(line, Line::Closed(_)) || closed && matches!(line, Line::Notes(..) | Line::Seen(_))
}
