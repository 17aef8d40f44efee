//! Dialogs over the DM's screen. While one is open it takes all keys.

mod advance;
mod import;
mod month;
mod options;
mod tables;
mod timer;

use std::path::Path;

use egui::{Rect, Ui, vec2};

pub(super) use self::import::ImportForm;
use crate::dm::{Campaign, CampaignCommand, TimerId};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Field, Sheet};

const MAX_NOTE_CHARS: usize = 500;

pub(super) struct DmDialog {
    kind: Kind,
    /// Whether it has yet to be drawn, and so to take the keyboard.
    fresh: bool,
    /// Why the campaign refused what it asked for.
    refusal: Option<String>,
}

enum Kind {
    Advance(advance::Advance),
    Timer(timer::TimerForm),
    Note(String),
    Options(options::Options),
    Tables,
    Import(ImportForm),
    Month(month::Month),
}

#[derive(Default)]
pub(super) enum DialogOutcome {
    Do(CampaignCommand),
    Open(Box<DmDialog>),
    #[default]
    Close,
}

impl DialogOutcome {
    fn open(dialog: DmDialog) -> Self {
        Self::Open(Box::new(dialog))
    }
}

impl DmDialog {
    fn of(kind: Kind) -> Self {
        Self { kind, fresh: true, refusal: None }
    }

    pub fn advance(length: &str) -> Self {
        Self::of(Kind::Advance(advance::Advance::new(length)))
    }

    pub fn new_timer(length: &str) -> Self {
        Self::of(Kind::Timer(timer::TimerForm::new(length)))
    }

    pub fn edit_timer(campaign: &Campaign, id: TimerId) -> Option<Self> {
        timer::TimerForm::editing(campaign, id).map(Kind::Timer).map(Self::of)
    }

    pub fn note() -> Self {
        Self::of(Kind::Note(String::new()))
    }

    pub fn options(campaign: &Campaign) -> Self {
        Self::of(Kind::Options(options::Options::new(campaign)))
    }

    /// The list of the DM's tables, or with none yet, the way to add one.
    pub fn tables(campaign: &Campaign) -> Self {
        Self::of(if campaign.tables().is_empty() {
            Kind::Import(ImportForm::new(campaign.level()))
        } else {
            Kind::Tables
        })
    }

    pub fn import(campaign: &Campaign, path: &Path) -> Self {
        Self::of(Kind::Import(ImportForm::new(campaign.level()).with_file(path)))
    }

    pub fn month(campaign: &Campaign) -> Option<Self> {
        campaign.date().map(|_| Self::of(Kind::Month(month::Month::new(campaign))))
    }

    pub fn refused(&mut self, refusal: &str) {
        self.refusal = Some(refusal.into());
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect, campaign: &Campaign) -> Option<DialogOutcome> {
        let fresh = std::mem::take(&mut self.fresh);
        self.refusal.take_if(|_| {
            ui.input(|input| input.events.iter().any(|event| matches!(event, egui::Event::Text(_))))
        });
        let mut sheet = |size, title: &str| Sheet::open(ui, area, size, title, fresh, self.refusal.clone());
        let outcome = match &mut self.kind {
            Kind::Advance(advance) => advance.ui(sheet(vec2(720.0, 400.0), "Advance"), ui, campaign),
            Kind::Timer(form) => form.ui(sheet(vec2(720.0, 470.0), form.title()), ui, campaign),
            Kind::Note(text) => note_ui(sheet(vec2(860.0, 240.0), "Note"), ui, text),
            Kind::Options(options) => {
                options.ui(sheet(vec2(720.0, options::height(campaign)), "Options"), ui, campaign)
            }
            Kind::Tables => tables::ui(sheet(vec2(860.0, 540.0), "Your encounter tables"), ui, campaign),
            Kind::Import(import) => import.ui(ui, area),
            Kind::Month(month) => month.ui(sheet(vec2(1000.0, 640.0), ""), ui, campaign),
        };
        if outcome.is_some() {
            ui.memory_mut(egui::Memory::stop_text_input);
        }
        outcome
    }
}

/// A row of ready-made texts for a field.
fn suggestions(ui: &mut Ui, row: Rect, text: &mut String, suggestions: &[&str]) {
    for (suggestion, cell) in suggestions.iter().zip(row.grid(suggestions.len(), 1)) {
        if Button::new(suggestion).size(16.0).show(ui, cell) {
            *text = (*suggestion).into();
        }
    }
}

fn note_ui(sheet: Sheet, ui: &mut Ui, text: &mut String) -> Option<DialogOutcome> {
    Field::new("Note text", text)
        .longest(MAX_NOTE_CHARS)
        .take_focus(sheet.fresh)
        .show(ui, sheet.body.with_max_y(sheet.body.top() + 52.0));
    let note = (String::new(), DialogOutcome::Do(CampaignCommand::Note(text.as_str().into())));
    sheet.finish(ui, "Log it", if text.trim().is_empty() { Err(String::new()) } else { Ok(note) })
}
