//! The screen that begins a campaign.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Align2, Rect, Ui};

use super::dialogs::{DialogOutcome, ImportForm};
use crate::dm::calendar::{Calendar, CalendarError, DateError};
use crate::dm::rules::{BUILT_IN, RuleSet};
use crate::dm::table::EncounterTable;
use crate::dm::{Campaign, CampaignCommand, CampaignStart, TablePlace, World};
use crate::job::Job;
use crate::session::{CampaignAction, SavedAction, SavedId, Subject};
use crate::store::{CampaignNotes, JournalId};
use crate::text_file;
use crate::time::Moment;
use crate::ui::frame::Frame;
use crate::ui::header;
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, DIM, GREEN, SOFT_RED};
use crate::ui::kit::{
    Button, Field, FileField, Stepper, Text, backdrop, captioned, choice, dropped_file, has_come_back, panel,
    sentence, toggle,
};
use crate::ui::request::{Request, Tab};

/// Things to choose from, the last of which comes from a file.
struct Choice<T> {
    built_in: Vec<T>,
    chosen: usize,
    file: FileField,
    from_file: Result<T, String>,
}

impl<T: Clone> Choice<T> {
    fn new(built_in: Vec<T>, what: &str) -> Self {
        Self {
            built_in,
            chosen: 0,
            file: FileField::default(),
            from_file: Err(format!("choose the {what}'s file")),
        }
    }

    fn get(&self) -> Result<T, String> {
        self.built_in.get(self.chosen).cloned().map_or_else(|| self.from_file.clone(), Ok)
    }

    fn load<E: std::fmt::Display>(
        &mut self,
        path: Result<PathBuf, String>,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) {
        self.from_file = path.and_then(|path| text_file::load(&path, read));
        self.chosen = self.built_in.len();
    }

    /// Returns the row, unless the file's field has taken it.
    fn file_ui<E: std::fmt::Display>(
        &mut self,
        ui: &mut Ui,
        row: Rect,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<Rect> {
        if self.chosen < self.built_in.len() {
            return Some(row);
        }
        if let Some(path) = self.file.ui(ui, row, name) {
            self.load(path, read);
        }
        None
    }
}

pub(super) struct NewCampaign {
    rules: Choice<RuleSet>,
    calendar: Choice<Option<Calendar>>,
    tables: Vec<(TablePlace, Arc<EncounterTable>)>,
    import: Option<ImportForm>,
    name: String,
    start: String,
    date: String,
    level: u8,
    quick_judges: bool,
    /// The saved campaigns, last played first.
    saved: Vec<(JournalId, String)>,
    listing: Job<Vec<(JournalId, String)>>,
}

fn open_saved(id: JournalId, frame: &Frame) -> Request {
    let saved = SavedId { subject: Subject::Campaign, id };
    if frame.session.is_open(saved) {
        Request::ShowOpen(Subject::Campaign)
    } else {
        SavedAction::Open(saved).into()
    }
}

fn read_calendar(text: &str) -> Result<Option<Calendar>, CalendarError> {
    Calendar::read(text).map(Some)
}

impl NewCampaign {
    pub fn new() -> Self {
        Self {
            rules: Choice::new(
                BUILT_IN.iter().filter_map(|(name, _)| RuleSet::built_in(name)).collect(),
                "rule set",
            ),
            calendar: Choice::new(vec![None, Some(Calendar::gregorian())], "calendar"),
            tables: Vec::new(),
            import: None,
            name: String::new(),
            start: String::new(),
            date: String::new(),
            level: 1,
            quick_judges: false,
            saved: Vec::new(),
            listing: Job::default(),
        }
    }

    fn finish(&self, now: Moment, seed: u64) -> Result<(CampaignStart, Campaign), String> {
        let world = World::new(self.rules.get()?, self.calendar.get()?).map_err(|fault| fault.to_string())?;
        let typed = |text: &String| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let start = typed(&self.start)
            .map(|text| world.units.time_of_day(&text))
            .transpose()
            .map_err(|fault| fault.to_string())?;
        let date = typed(&self.date)
            .filter(|_| world.calendar.is_some())
            .map(|text| text.parse())
            .transpose()
            .map_err(|fault: DateError| fault.to_string())?;
        let plan = CampaignStart {
            start,
            date,
            level: self.level,
            quick_judges: self.quick_judges,
            tables: self.tables.clone(),
            ..CampaignStart::new(world, seed)
        };
        Ok((plan.clone(), Campaign::new(plan, now).map_err(|fault| fault.to_string())?))
    }

    /// A dropped file is a table unless its name or its fields say otherwise.
    fn take_file(&mut self, path: &Path) {
        let is = |extension| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
        let has_months =
            || text_file::load(path, |text| Ok::<_, String>(text.contains("months:"))).unwrap_or(false);
        if is("json") || is("ron") && has_months() {
            self.calendar.file.set(path);
            self.calendar.load(Ok(path.into()), read_calendar);
        } else if is("ron") {
            self.rules.file.set(path);
            self.rules.load(Ok(path.into()), RuleSet::read);
        } else {
            self.import = Some(ImportForm::new(self.level).with_file(path));
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect, frame: &Frame) -> Option<Request> {
        self.keep_listing(ui, frame);
        if let Some(path) = dropped_file(ui) {
            self.take_file(&path);
        }
        let request = self.form_ui(&mut backdrop(ui, "form", self.import.is_some()), area, frame);
        if let Some(outcome) = self.import.as_mut().and_then(|import| import.ui(ui, area)) {
            if let DialogOutcome::Do(CampaignCommand::SetTable(place, Some(table))) = outcome.into() {
                self.tables.retain(|(of, _)| *of != place);
                self.tables.push((place, table));
            }
            self.import = None;
        }
        request
    }

    /// Reads the saved campaigns' names each time that the form comes on show.
    fn keep_listing(&mut self, ui: &Ui, frame: &Frame) {
        if has_come_back(ui) {
            let library = frame.library.clone();
            self.listing = frame.jobs.start(move || {
                let saved = library.list::<Campaign>().last_played_first().entries;
                saved.into_iter().map(|campaign| (campaign.id, campaign.summary.title)).collect()
            });
        }
        if let Some(saved) = self.listing.take() {
            self.saved = saved;
        }
    }

    fn form_ui(&mut self, ui: &mut Ui, area: Rect, frame: &Frame) -> Option<Request> {
        let replaces_one = frame.session.campaign().is_some();
        let header::Header { free: mut strip, below: mut main, mut request } = header::ui(ui, area, Tab::Dm);
        let saved = Button::new(if area.is_portrait() { "Open" } else { "Open a saved campaign" }).quiet();
        let cell = strip.cut_right(saved.width(ui));
        if saved.show(ui, cell) {
            request = Some(Request::ShowSaved(Subject::Campaign));
        }
        let side = if area.is_portrait() {
            main.cut_bottom(main.height() * 0.48)
        } else {
            main.cut_right(main.width() * 0.37)
        };
        let mut inside = panel(ui, side);
        let (mut buttons, reading) = (inside.cut_bottom(64.0), inside.cut_bottom(96.0));
        self.start_ui(ui, inside);
        self.world_ui(ui, panel(ui, main));

        let (finished, saved) = (self.finish(frame.now, 0), &self.saved);
        let namesake = saved.iter().find(|(_, title)| CampaignNotes::is_called(title, &self.name));
        let (words, colour) = match &finished {
            _ if namesake.is_some() => {
                ("A saved campaign has that name. Open it, or choose another.".into(), AMBER)
            }
            Ok((_, campaign)) => {
                let view = campaign.players_view((frame.wall.month(), frame.wall.day()));
                let warning = if replaces_one { " The open campaign stays saved." } else { "" };
                (
                    format!(
                        "{}  ·  {}.{warning}",
                        view.heading,
                        campaign.world().units.hh_mm(campaign.time())
                    ),
                    GREEN,
                )
            }
            Err(fault) => (sentence(fault), SOFT_RED),
        };
        Text::new(&words, 19.0).colour(colour).align(Align2::LEFT_BOTTOM).wrap().tell(ui, reading, "reading");
        if replaces_one
            && Button::new("Back").shortcut(ui, KeyAction::Escape).show(ui, buttons.cut_left(130.0))
        {
            return Some(Request::ShowOpen(Subject::Campaign));
        }
        if let Some((id, title)) = saved.first().filter(|_| !replaces_one && namesake.is_none()) {
            let cell = buttons.cut_left(buttons.width() * 0.5);
            if Button::new("Reopen").note(title).shortcut(ui, KeyAction::Back).show(ui, cell) {
                return Some(open_saved(*id, frame));
            }
        }
        let begin = Button::new(if namesake.is_some() { "Open it" } else { "Begin" })
            .shortcut(ui, KeyAction::Confirm)
            .primary()
            .size(26.0)
            .enabled(finished.is_ok() || namesake.is_some())
            .show(ui, buttons);
        if !begin {
            return request;
        }
        if let Some(&(id, _)) = namesake {
            return Some(open_saved(id, frame));
        }
        let (start, _) = self.finish(frame.now, (frame.fresh_seed)()).ok()?;
        Some(CampaignAction::Begin(Box::new(start), CampaignNotes::named(&self.name)).into())
    }

    fn start_ui(&mut self, ui: &mut Ui, mut rect: Rect) {
        let spare = ((rect.height() - 286.0) / 4.0).clamp(0.0, 16.0);
        let mut row = |height: f32| rect.cut_top(height + spare).cut_top(height);
        let cell = captioned(ui, row(72.0), "Campaign");
        Field::new("Campaign name", &mut self.name)
            .hint("Name")
            .longest(CampaignNotes::MAX_NAME_CHARS)
            .take_focus(has_come_back(ui))
            .show(ui, cell);
        let [start, date] = row(72.0).columns();
        let start = captioned(ui, start, "Starting time");
        Field::new("Starting time", &mut self.start).hint("08:00").show(ui, start);
        if let Ok(Some(calendar)) = self.calendar.get() {
            let date = captioned(ui, date, "Year-month-day");
            Field::new("Starting date", &mut self.date).hint(&calendar.start().to_string()).show(ui, date);
        }
        let cell = captioned(ui, row(68.0), "Dungeon level; 0 is the surface");
        let level = Stepper::new("Level", 0..=u8::MAX.into()).by_tens().show(ui, cell, self.level.into());
        self.level = level.and_then(|level| level.try_into().ok()).unwrap_or(self.level);
        toggle(ui, row(40.0), "Quick judges: reroll uncertain", &mut self.quick_judges);
    }

    fn world_ui(&mut self, ui: &mut Ui, mut rect: Rect) {
        let (tables, calendar_note, calendars) =
            (rect.cut_bottom(76.0), rect.cut_bottom(58.0).cut_top(46.0), rect.cut_bottom(76.0));
        let about = rect.cut_bottom(58.0).cut_top(46.0);
        let cards = captioned(ui, rect, "Rules");
        let own = self
            .rules
            .from_file
            .as_ref()
            .map_or("Your own, written in RON".into(), |rules| rules.name.clone());
        let names = self
            .rules
            .built_in
            .iter()
            .map(|rules| (&*rules.name, rules.step_names().join(", ").to_lowercase()))
            .chain([("From a file", own)]);
        for ((index, (name, note)), cell) in names.enumerate().zip(cards.grid(3, 2)) {
            if Button::new(name)
                .note(&note)
                .named(&format!("Rules: {name}"))
                .size(26.0)
                .selected(index == self.rules.chosen)
                .show(ui, cell)
            {
                self.rules.chosen = index;
            }
        }
        if let Some(row) = self.rules.file_ui(ui, about, "rule set", RuleSet::read) {
            Text::new(&self.rules.built_in[self.rules.chosen].about, 18.0)
                .colour(DIM)
                .align(Align2::LEFT_TOP)
                .wrap()
                .show(ui, row);
        }

        let calendars = captioned(ui, calendars, "Calendar");
        choice(
            ui,
            calendars,
            "Calendar",
            &mut self.calendar.chosen,
            &[(0, "Count the days"), (1, "Gregorian"), (2, "From a file")],
        );
        if let Some(row) = self.calendar.file_ui(ui, calendar_note, "calendar", read_calendar) {
            Text::new("A file can be your own, or an export from Simple Calendar.", 18.0)
                .colour(DIM)
                .align(Align2::LEFT_TOP)
                .show(ui, row);
        }

        let mut row = captioned(ui, tables, "Encounter tables");
        if Button::new("Add a table").size(18.0).show(ui, row.cut_left(160.0)) {
            self.import = Some(ImportForm::new(self.level));
        }
        if !self.tables.is_empty()
            && Button::new("Clear").named("Clear the tables").size(18.0).show(ui, row.cut_right(100.0))
        {
            self.tables.clear();
        }
        let places: Vec<_> = self.tables.iter().map(|(place, _)| place.to_string()).collect();
        let words = if places.is_empty() {
            "The rule set's own, if it has any.".into()
        } else {
            format!("Your own for: {}", places.join(", "))
        };
        Text::new(&words, 18.0).colour(DIM).wrap().show(ui, row);
    }
}
