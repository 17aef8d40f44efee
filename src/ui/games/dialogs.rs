//! What can be done with a saved game or campaign, and the dialogs that ask first.

use std::path::Path;
use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::detail::Detail;
use super::export::ExportForm;
use super::export_file::Export;
use crate::clock::Setup;
use crate::store::CampaignNotes;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Field, Sheet, Text};

pub(super) enum Deed {
    Ask(Box<Dialog>),
    Open,
    Rematch(Box<Setup>),
    Rename(String),
    Delete,
    Export(Export),
}

pub(super) enum Dialog {
    /// With the title of what would go.
    Delete(String),
    Rename {
        name: String,
        fresh: bool,
    },
    Export(ExportForm),
}

impl Dialog {
    pub fn export(detail: Arc<Detail>, title: String, folder: &Path) -> Self {
        Self::Export(ExportForm::new(detail, title, folder))
    }

    /// Once it is answered, returns the deed or `None` for Cancel.
    pub fn ui(&mut self, ui: &mut Ui, area: Rect) -> Option<Option<Deed>> {
        match self {
            Self::Delete(title) => {
                let sheet = Sheet::open(ui, area, vec2(720.0, 310.0), "Delete it for good?", false, None);
                Text::new(title, 21.0).wrap().tell(ui, sheet.body, "title");
                sheet.finish(ui, "Delete it", Ok((String::new(), Some(Deed::Delete))))
            }
            Self::Rename { name, fresh } => {
                let mut sheet = Sheet::open(ui, area, vec2(720.0, 270.0), "Rename the campaign", false, None);
                let field = Field::new("New name", name).longest(CampaignNotes::LONGEST_NAME);
                field.take_focus(std::mem::take(fresh)).show(ui, sheet.body.cut_top(52.0));
                let deed = (String::new(), Some(Deed::Rename(name.clone())));
                sheet.finish(
                    ui,
                    "Rename it",
                    if name.trim().is_empty() { Err(String::new()) } else { Ok(deed) },
                )
            }
            Self::Export(form) => form.ui(ui, area),
        }
    }
}
