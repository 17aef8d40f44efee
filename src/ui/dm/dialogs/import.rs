//! Bringing in an encounter table from a file or a paste, with a preview.

use std::path::Path;
use std::sync::Arc;

use egui::{Event, Rect, Ui, vec2};

use super::{DialogOutcome, Sheet};
use crate::dm::table::{EncounterTable, Row};
use crate::dm::{CampaignCommand, TablePlace};
use crate::text_file::{self, MAX_MIB};
use crate::time::counted;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{BACKGROUND, CONTROL_RADIUS, DIM, STRONG};
use crate::ui::kit::{Field, FileField, Stepper, Text, choice, scrolled_rows};

const COLUMNS: [(&str, f32); 7] = [
    ("Roll", 0.09),
    ("Name", 0.27),
    ("Number", 0.11),
    ("Hit points", 0.12),
    ("AC", 0.07),
    ("Damage", 0.11),
    ("Notes", 0.23),
];

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    AnyLevel,
    Level,
    Area,
}

pub(in crate::ui::dm) struct ImportForm {
    file: FileField,
    table: Result<Arc<EncounterTable>, String>,
    scope: Scope,
    level: u8,
    area: String,
}

impl ImportForm {
    pub fn new(level: u8) -> Self {
        Self {
            file: FileField::default(),
            table: Err(String::new()),
            scope: Scope::AnyLevel,
            level,
            area: String::new(),
        }
    }

    pub fn with_file(mut self, path: &Path) -> Self {
        self.file.set(path);
        Self { table: text_file::load(path, EncounterTable::import).map(Arc::new), ..self }
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect) -> Option<DialogOutcome> {
        let mut sheet = Sheet::open(ui, area, vec2(1040.0, 660.0), "Add an encounter table", false, None);
        self.take_paste(ui);
        if let Some(path) = self.file.ui(ui, sheet.body.cut_top(46.0), "table") {
            self.table = path.and_then(|path| text_file::load(&path, EncounterTable::import)).map(Arc::new);
        }
        let mut row = sheet.body.cut_bottom(44.0);
        let detail = row.cut_right(row.width() * 0.34);
        let before = self.scope;
        choice(
            ui,
            row,
            "For",
            &mut self.scope,
            &[(Scope::AnyLevel, "Any level"), (Scope::Level, "One level"), (Scope::Area, "A named area")],
        );
        let place = match self.scope {
            Scope::AnyLevel => Ok(TablePlace::AnyLevel),
            Scope::Level => {
                let level =
                    Stepper::new("The table's level", 0..=u8::MAX.into()).show(ui, detail, self.level.into());
                self.level = level.and_then(|level| level.try_into().ok()).unwrap_or(self.level);
                Ok(TablePlace::Level(self.level))
            }
            Scope::Area => {
                Field::new("The area's name", &mut self.area)
                    .hint("Name")
                    .take_focus(before != Scope::Area)
                    .show(ui, detail);
                Some(self.area.trim())
                    .filter(|name| !name.is_empty())
                    .map(|name| TablePlace::Area(name.into()))
                    .ok_or("give the area a name")
            }
        };
        self.preview_ui(ui, sheet.body);
        let proposal = self.table.clone().and_then(|table| {
            let (place, rows) = (place?, counted(table.rows().len(), "row"));
            Ok((
                format!("{rows}, rolled on {}. For: {place}.", table.die()),
                DialogOutcome::Do(CampaignCommand::SetTable(place, Some(table))),
            ))
        });
        sheet.finish(ui, "Accept", proposal)
    }

    /// A paste is a table, unless it is one line going into a text field.
    fn take_paste(&mut self, ui: &Ui) {
        let typing = ui.text_edit_focused();
        let is_table = |event: &mut Event| matches!(event, Event::Paste(text) if !typing || text.trim().contains(['\n', '\r']));
        if let Some(Event::Paste(text)) = ui.input_mut(|input| input.events.extract_if(.., is_table).last()) {
            self.file = FileField::default();
            self.table = match text.len() > MAX_MIB << 20 {
                true => Err(format!("that paste is larger than {MAX_MIB} MiB")),
                false => EncounterTable::import(&text).map(Arc::new).map_err(|fault| fault.to_string()),
            };
        }
    }

    fn preview_ui(&self, ui: &mut Ui, rect: Rect) {
        ui.painter().rect_filled(rect, CONTROL_RADIUS, BACKGROUND.of(ui));
        let mut inside = rect.shrink2(vec2(16.0, 10.0));
        let Ok(table) = &self.table else {
            let words = "Or copy the cells from a spreadsheet or a page, and paste them here with Ctrl+V.\n\
                         Each row is a roll and a name, then perhaps number, hit points, armour class, damage and notes.";
            Text::new(words, 19.0).colour(DIM).centred().wrap().show(ui, inside);
            return;
        };
        let width = inside.width() - 14.0;
        let line = |ui: &mut Ui, mut row: Rect, cells: [String; 7], colour| {
            for (text, (_, share)) in cells.iter().zip(COLUMNS) {
                Text::new(text, 17.0).colour(colour).show(ui, row.cut_left(width * share - 10.0));
            }
        };
        line(ui, inside.cut_top(22.0), COLUMNS.map(|(heading, _)| heading.into()), DIM);
        scrolled_rows(ui, inside, "preview", (table.rows().len(), 28.0), None, |ui, index, row| {
            line(ui, row, cells(&table.rows()[index]), STRONG)
        });
    }
}

fn cells(row: &Row) -> [String; 7] {
    let [number, hit_points] =
        [row.number, row.hit_points].map(|dice| dice.map(|dice| dice.to_string()).unwrap_or_default());
    let [class, damage, notes] =
        [&row.armour_class, &row.damage, &row.notes].map(|text| text.clone().unwrap_or_default());
    [row.roll.to_string(), row.name.clone(), number, hit_points, class, damage, notes]
}
