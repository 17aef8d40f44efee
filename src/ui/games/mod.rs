//! The Games tab: saved games and campaigns, and what can be done with each.

mod chart;
mod detail;
mod dialogs;
mod export;
mod export_file;
mod list;

use std::sync::Arc;
use std::time::Duration;

use egui::{Key, Rect, Ui};

use self::detail::Detail;
use self::dialogs::{Confirmed, GamesDialog};
use self::list::List;
use super::clock::ClockTab;
use super::dm::DmTab;
use super::frame::{Frame, Request, Tab};
use super::header;
use super::help::Section;
use super::keymap::KeyAction;
use super::kit::layout::Cut;
use super::kit::theme::{DIM, GREEN, SOFT_RED};
use super::kit::{Button, Text, backdrop, choice, panel, sentence, take_arrow};
use crate::clock::Game;
use crate::dm::Campaign;
use crate::job::{Job, Jobs};
use crate::store::{CampaignNotes, Journal, JournalId, Store};

/// The list waits this long for what is in play to reach the disk.
const CATCH_UP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shelf {
    Games,
    Campaigns,
}

pub(super) struct GamesTab {
    store: Store,
    jobs: Jobs,
    shelf: Shelf,
    list: List,
    listing: Job<List>,
    /// The chosen one, or why it cannot be read.
    detail: Option<(JournalId, Result<Arc<Detail>, String>)>,
    reading: Job<(JournalId, Result<Arc<Detail>, String>)>,
    dialog: Option<GamesDialog>,
    doing: Job<Result<Done, String>>,
    /// Whether that is to resume something, which must not happen once the user has gone on to other things.
    is_opening: bool,
    /// How the last deed went.
    outcome: Option<Result<String, String>>,
}

enum Deed {
    Ask(Box<GamesDialog>),
    Open,
    Rematch(Box<crate::clock::Setup>),
    Rename(String),
    Delete,
    Export(export_file::Export),
}

enum Done {
    Game(Box<Journal<Game>>),
    Campaign(Box<Journal<Campaign>>),
    Said(String),
}

impl GamesTab {
    pub fn new(store: &Store, jobs: &Jobs) -> Self {
        Self {
            store: store.clone(),
            jobs: jobs.clone(),
            shelf: Shelf::Games,
            list: List::default(),
            listing: Job::default(),
            detail: None,
            reading: Job::default(),
            dialog: None,
            doing: Job::default(),
            is_opening: false,
            outcome: None,
        }
    }

    /// Starts afresh, with the one in play or else the latest chosen.
    pub fn show(&mut self, shelf: Shelf) {
        let doing = if self.is_opening { Job::default() } else { std::mem::take(&mut self.doing) };
        *self = Self { shelf, doing, ..Self::new(&self.store, &self.jobs) };
        self.read_list();
    }

    fn read_list(&mut self) {
        let (store, shelf) = (self.store.clone(), self.shelf);
        self.listing = self.jobs.start(move || {
            store.flush(CATCH_UP);
            List::read(&store, shelf)
        });
    }

    fn start(&mut self, work: impl FnOnce(&Store) -> Result<Done, String> + Send + 'static) {
        let store = self.store.clone();
        (self.doing, self.outcome) = (self.jobs.start(move || work(&store)), None);
    }

    fn open_in(&self, clock: &ClockTab, dm: &DmTab) -> Option<JournalId> {
        if self.shelf == Shelf::Games { clock.id() } else { dm.id() }
    }

    fn collect(&mut self, frame: &mut Frame, clock: &mut ClockTab, dm: &mut DmTab) {
        match self.doing.take() {
            Some(Ok(Done::Game(journal))) => {
                clock.resume(*journal, frame.now);
                frame.request = Some(Request::Show(Tab::Clock));
            }
            Some(Ok(Done::Campaign(journal))) => {
                dm.sit(*journal, frame.now);
                frame.request = Some(Request::Show(Tab::Dm));
            }
            Some(Ok(Done::Said(words))) => {
                self.outcome = Some(Ok(words));
                self.read_list();
            }
            Some(Err(fault)) => self.outcome = Some(Err(fault)),
            None => {}
        }
        if let Some(list) = self.listing.take() {
            (self.list, self.detail) = (list.in_place_of(&self.list, self.open_in(clock, dm)), None);
        }
        let is_read = |detail: &Option<(JournalId, _)>| detail.as_ref().map(|(id, _)| *id);
        self.detail = self.reading.take().or(self.detail.take());
        if let Some(id) =
            self.list.chosen().filter(|&id| is_read(&self.detail) != Some(id) && !self.reading.is_busy())
        {
            let (store, shelf) = (self.store.clone(), self.shelf);
            self.reading = self.jobs.start(move || (id, Detail::read(&store, shelf, id).map(Arc::new)));
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect, frame: &mut Frame, clock: &mut ClockTab, dm: &mut DmTab) {
        self.collect(frame, clock, dm);
        let open = self.open_in(clock, dm);
        let deed = self.screen_ui(&mut backdrop(ui, "shelves", self.dialog.is_some()), area, frame, open);
        let answer = self.dialog.as_mut().and_then(|dialog| dialog.ui(ui, area));
        if answer.is_some() {
            self.dialog = None;
            ui.memory_mut(egui::Memory::stop_text_input);
        }
        let confirmed = answer.flatten().map(|confirmed| match confirmed {
            Confirmed::Rename(name) => Deed::Rename(name),
            Confirmed::Delete => Deed::Delete,
            Confirmed::Export(export) => Deed::Export(export),
        });
        if let Some((id, deed)) = self.list.chosen().zip(confirmed.or(deed)) {
            self.carry_out(frame, (id, open == Some(id)), deed, clock, dm);
        }
    }

    fn carry_out(
        &mut self,
        frame: &mut Frame,
        (id, is_open): (JournalId, bool),
        deed: Deed,
        clock: &mut ClockTab,
        dm: &mut DmTab,
    ) {
        let (now, is_game) = (frame.now, self.shelf == Shelf::Games);
        let failed = |fault: crate::store::StoreError| fault.to_string();
        let ends_the_game = match &deed {
            Deed::Open => !is_open,
            Deed::Rematch(_) => true,
            Deed::Ask(dialog) => is_open && matches!(**dialog, GamesDialog::Delete(_)),
            Deed::Rename(_) | Deed::Delete | Deed::Export(_) => false,
        };
        self.is_opening = matches!(deed, Deed::Open) && !is_open;
        match deed {
            _ if is_game && ends_the_game && clock.is_running(now) => {
                self.outcome = Some(Err("a game is running: stop its clocks first".into()));
            }
            Deed::Ask(dialog) => self.dialog = Some(*dialog),
            Deed::Open if is_open => {
                if is_game {
                    clock.show_game(now)
                } else {
                    dm.show_campaign()
                }
                frame.request = Some(Request::Show(if is_game { Tab::Clock } else { Tab::Dm }));
            }
            Deed::Open if is_game => {
                self.start(move |store| Ok(Done::Game(store.open(id).map_err(failed)?.into())))
            }
            Deed::Open => self.start(move |store| Ok(Done::Campaign(store.open(id).map_err(failed)?.into()))),
            Deed::Rematch(setup) => {
                clock.rematch(&setup, now);
                frame.request = Some(Request::Show(Tab::Clock));
            }
            Deed::Rename(name) if self.list.has_other_called(&name) => {
                self.outcome = Some(Err(format!("another campaign is called {}", name.trim())));
            }
            Deed::Rename(name) => {
                if is_open {
                    dm.rename(&name, now);
                }
                self.start(move |store| {
                    if !is_open {
                        let mut journal = store.open::<Campaign>(id).map_err(failed)?;
                        let now = journal.record().last_moment();
                        journal.set_notes(now, CampaignNotes::named(&name));
                        journal.close(now);
                    }
                    Ok(Done::Said("Renamed.".into()))
                });
            }
            Deed::Delete => {
                match (is_open, is_game) {
                    (true, true) => clock.put_away(now),
                    (true, false) => dm.put_away(now),
                    (false, _) => {}
                }
                let delete = if is_game { Store::delete::<Game> } else { Store::delete::<Campaign> };
                self.start(move |store| {
                    delete(store, id).map(|()| Done::Said("Deleted.".into())).map_err(failed)
                });
            }
            Deed::Export(export) => self.start(move |_| export.write(id).map(Done::Said)),
        }
    }

    fn screen_ui(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        frame: &mut Frame,
        open: Option<JournalId>,
    ) -> Option<Deed> {
        let (_, mut main) = header::ui(ui, area, frame, Tab::Games);
        let side = if area.is_portrait() {
            main.cut_top(main.height() * 0.36)
        } else {
            main.cut_left(main.width() * 0.35)
        };
        let (mut inside, mut shelf) = (panel(ui, side), self.shelf);
        let shelves = [(Shelf::Games, "Games"), (Shelf::Campaigns, "Campaigns")];
        choice(ui, inside.cut_top(44.0), "Saved", &mut shelf, &shelves);
        let by_arrow = [(Key::ArrowLeft, Shelf::Games), (Key::ArrowRight, Shelf::Campaigns)]
            .into_iter()
            .find(|&(key, _)| take_arrow(ui, key));
        let shelf = by_arrow.map_or(shelf, |(_, shelf)| shelf);
        if shelf != self.shelf {
            self.show(shelf);
        }
        if self.list.ui(ui, inside, open) {
            self.outcome = None;
        }
        if KeyAction::Escape.take(ui) {
            frame.request = Some(Request::Back);
        }

        let mut inside = panel(ui, main);
        let (buttons, status) = (inside.cut_bottom(56.0), inside.cut_bottom(36.0));
        if let Some(Ok(words) | Err(words)) = &self.outcome {
            let (words, colour) =
                (sentence(words), if matches!(self.outcome, Some(Ok(_))) { GREEN } else { SOFT_RED });
            Text::new(&words, 17.0).colour(colour).wrap().tell(ui, status, "outcome");
        }
        let Some(id) = self.list.chosen() else {
            let words = match self.shelf {
                _ if self.listing.is_busy() => "",
                Shelf::Games => "No games yet. Each is saved as it is played, from its first press.",
                Shelf::Campaigns => {
                    "No campaigns yet. Begin one in the DM tab, and it is saved as it is played."
                }
            };
            Text::new(words, 21.0).colour(DIM).centred().wrap().show(ui, inside);
            return None;
        };
        let detail = self.detail.as_ref().filter(|(of, _)| *of == id).map(|(_, detail)| detail);
        match detail {
            Some(Ok(detail)) => detail.ui(ui, inside, id),
            Some(Err(fault)) => {
                _ = Text::new(&sentence(fault), 20.0).colour(SOFT_RED).centred().wrap().show(ui, inside);
            }
            None => {}
        }
        self.buttons_ui(ui, buttons, detail.and_then(|detail| detail.as_ref().ok()), open == Some(id))
    }

    fn buttons_ui(
        &self,
        ui: &mut Ui,
        row: Rect,
        detail: Option<&Arc<Detail>>,
        is_open: bool,
    ) -> Option<Deed> {
        let [delete, export, other, open] = row.columns();
        let (is_game, is_idle) = (self.shelf == Shelf::Games, !self.doing.is_busy());
        let mut press = |label, action: KeyAction, cell| {
            let keys = action.label(ui);
            let button = Button::new(label).shortcut(ui, action).keys("").note(&keys);
            let button = button.enabled(is_idle && (detail.is_some() || action == KeyAction::Delete));
            if action == KeyAction::Confirm { button.primary() } else { button }.show(ui, cell)
        };
        let ask = |dialog| Some(Deed::Ask(Box::new(dialog)));
        let pressed = [
            press("Delete", KeyAction::Delete, delete),
            press("Export", KeyAction::Edit, export),
            press(if is_game { "Rematch" } else { "Rename" }, KeyAction::Rematch, other),
            press(
                if is_open {
                    "Go to it"
                } else if is_game {
                    "Resume"
                } else {
                    "Open"
                },
                KeyAction::Confirm,
                open,
            ),
        ];
        match (pressed, detail.map(|detail| &**detail)) {
            ([true, ..], _) => ask(GamesDialog::Delete(self.list.chosen_in_full(is_open)?)),
            ([_, true, ..], _) => ask(GamesDialog::export(
                Arc::clone(detail?),
                self.list.chosen_title()?,
                self.store.export_folder(),
            )),
            ([_, _, true, _], Some(Detail::Game(record, _))) => {
                Some(Deed::Rematch(Box::new(record.start.clone())))
            }
            ([_, _, true, _], Some(Detail::Campaign(record))) => {
                ask(GamesDialog::Rename { name: record.notes.name.clone() })
            }
            ([.., true], _) => Some(Deed::Open),
            _ => None,
        }
    }

    pub fn help(ui: &Ui) -> [Section; 2] {
        let saved = [
            ("Up, Down", "Choose a game or campaign; Page Up and Page Down go by ten"),
            ("Left, Right", "Games, or campaigns"),
            (&KeyAction::Confirm.label(ui), "Resumes or opens it"),
            (&KeyAction::Rematch.label(ui), "A rematch, or renames a campaign"),
            (&KeyAction::Edit.label(ui), "Exports it"),
            (&KeyAction::Delete.label(ui), "Deletes it, after asking"),
        ];
        let anywhere = [
            (&*KeyAction::Games.label(ui), "Saved games and campaigns"),
            (&KeyAction::Settings.label(ui), "Settings"),
            (&KeyAction::Escape.label(ui), "Back from either"),
            ("Tab, Space", "Move between controls, and work one"),
            (&KeyAction::Quit.label(ui), "Quits"),
        ];
        [Section::new("Saved games", saved), Section::new("Getting about", anywhere)]
    }
}
