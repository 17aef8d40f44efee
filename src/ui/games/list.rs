//! The list of saved games or campaigns. Only the rows in sight are laid out.

use egui::{Key, Rect, Ui, vec2};

use crate::clock::Game;
use crate::dm::Campaign;
use crate::export::one_line;
use crate::session::{Library, Subject};
use crate::store::{CampaignNotes, DamagedJournal, JournalId, Listed, Listing};
use crate::time::counted;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, DIM, INK, SOFT_INK, SOFT_RED, STRONG};
use crate::ui::kit::{Button, Text, scrolled_rows, sentence, speak, take_arrow};

const ROW: f32 = 68.0;

#[derive(Default)]
pub(super) struct SavedList {
    rows: Vec<SavedRow>,
    faults: Vec<String>,
    chosen: usize,
    /// The row that was last scrolled into sight.
    revealed: Option<usize>,
}

struct SavedRow {
    id: JournalId,
    title: String,
    date: String,
    kind: String,
    state: String,
    needs_attention: bool,
}

impl SavedList {
    pub fn read(library: &Library, subject: Subject) -> Self {
        const DATE: &str = "%-d %b %Y, %R";
        match subject {
            Subject::Game => Self::of(library.list::<Game>(), "Game", |game| SavedRow {
                id: game.id,
                title: format!("{} – {}", game.summary.names.white, game.summary.names.black),
                date: game.began.strftime(DATE).to_string(),
                kind: game.summary.control.clone(),
                state: game.result().into(),
                needs_attention: !game.closed && game.summary.result.is_none(),
            }),
            Subject::Campaign => {
                let listing = library.list::<Campaign>().last_played_first();
                Self::of(listing, "Campaign", |Listed { id, played, summary, .. }| SavedRow {
                    id: *id,
                    title: summary.title.clone(),
                    date: played.strftime(DATE).to_string(),
                    kind: summary.rules.clone(),
                    state: summary.stands.clone(),
                    needs_attention: false,
                })
            }
        }
    }

    /// A damaged journal of which a copy can be opened gets a row, after the others.
    fn of<S>(listing: Listing<S>, noun: &str, row: impl Fn(&Listed<S>) -> SavedRow) -> Self {
        let mut list = Self { rows: listing.entries.iter().map(row).collect(), ..Self::default() };
        for fault in &listing.faults {
            match fault.damaged_journal() {
                Some(DamagedJournal { id, line }) => list.rows.push(SavedRow {
                    id,
                    title: format!("{noun} {id}"),
                    date: String::new(),
                    kind: "Cannot be opened".into(),
                    state: format!("Damaged at line {line}"),
                    needs_attention: true,
                }),
                None => list.faults.push(fault.to_string()),
            }
        }
        list
    }

    /// Keeps the choice, or if that has gone its place. With none yet, it is the one that is `open`.
    pub fn in_place_of(self, old: &Self, open: Option<JournalId>) -> Self {
        let same = self.rows.iter().position(|row| Some(row.id) == old.chosen().or(open));
        Self { chosen: same.unwrap_or(old.chosen.min(self.rows.len().saturating_sub(1))), ..self }
    }

    pub fn chosen(&self) -> Option<JournalId> {
        self.rows.get(self.chosen).map(|row| row.id)
    }

    pub fn chosen_title(&self) -> Option<String> {
        let row = self.rows.get(self.chosen)?;
        Some(if row.date.is_empty() { row.title.clone() } else { format!("{} ({})", row.title, row.date) })
    }

    pub fn chosen_in_full(&self, is_open: bool) -> Option<String> {
        let (row, open) =
            (self.rows.get(self.chosen)?, if is_open { " It is the one that is open now." } else { "" });
        Some(format!("{}\n{}. {}.{open}", self.chosen_title()?, row.kind, row.state))
    }

    pub fn has_other_called(&self, name: &str) -> bool {
        self.rows
            .iter()
            .any(|row| Some(row.id) != self.chosen() && CampaignNotes::is_called(&row.title, name))
    }

    /// `open` is the one in play. Returns whether another was chosen.
    pub fn ui(&mut self, ui: &mut Ui, mut rect: Rect, open: Option<JournalId>) -> bool {
        if let [first, others @ ..] = &self.faults[..] {
            let more = format!(
                ". And {}, which turnclock games or campaigns names",
                counted(others.len(), "more file")
            );
            let words = sentence(first) + if others.is_empty() { "" } else { &more };
            Text::new(&words, 16.0).colour(SOFT_RED).wrap().show(ui, rect.cut_bottom(100.0));
        }
        let before = self.chosen;
        let keys = [
            (Key::ArrowUp, -1),
            (Key::ArrowDown, 1),
            (Key::PageUp, -10),
            (Key::PageDown, 10),
            (Key::Home, isize::MIN),
            (Key::End, isize::MAX),
        ];
        for (key, by) in keys {
            if take_arrow(ui, key) {
                self.chosen = self.chosen.saturating_add_signed(by).min(self.rows.len().saturating_sub(1));
            }
        }
        let reveal = (self.revealed.replace(self.chosen) != Some(self.chosen)).then_some(self.chosen);
        let spoken = self
            .rows
            .get(self.chosen)
            .map(|row| format!("Chosen: {}. {}. {}", row.title, row.state, row.date));
        speak(ui, rect.min - vec2(4.0, 4.0), "chosen", &spoken.unwrap_or_default());
        scrolled_rows(ui, rect, "saved", (self.rows.len(), ROW), reveal, |ui, index, cell| {
            let (row, cell) =
                (&self.rows[index], cell.with_max_y(cell.bottom() - 6.0).with_max_x(cell.right() - 4.0));
            let state = if open == Some(row.id) { "Open now" } else { &row.state };
            let name = format!("{}, {}, {state}, {}", row.title, row.kind, row.date);
            let is_chosen = index == self.chosen;
            if Button::new("").named(&name).selected(is_chosen).unfocusable().show(ui, cell) {
                (self.chosen, self.revealed) = (index, Some(index));
            }
            let (ink, soft) = if is_chosen { (INK, SOFT_INK) } else { (STRONG, DIM) };
            let (mut upper, mut lower) = cell.shrink2(vec2(14.0, 7.0)).split_top_bottom_at_fraction(0.54);
            let date = Text::new(&row.date, 14.0).colour(soft).right().paint(ui, upper);
            upper.max.x = date.left() - 10.0;
            Text::new(&one_line(&row.title), 19.0).bold().colour(ink).paint(ui, upper);
            let colour = if row.needs_attention && !is_chosen { AMBER } else { ink };
            let state = Text::new(state, 15.0)
                .colour(colour)
                .right()
                .paint(ui, lower.with_min_x(lower.left() + lower.width() * 0.36));
            lower.max.x = state.left() - 10.0;
            Text::new(&row.kind, 15.0).colour(soft).paint(ui, lower);
        });
        if self.chosen != before {
            ui.request_repaint();
        }
        self.chosen != before
    }
}
