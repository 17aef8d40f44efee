//! The Games tab's dialogs.

use std::path::Path;
use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::detail::Detail;
use super::export::ExportForm;
use super::export_file::Export;
use crate::store::CampaignNotes;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Field, Sheet, Text};

/// What the user has confirmed in a dialog.
pub(super) enum Confirmed {
    Rename(String),
    Delete,
    Export(Export),
}

pub(super) enum GamesDialog {
    /// With the title of what would go.
    Delete(String),
    Rename {
        name: String,
        fresh: bool,
    },
    Export(ExportForm),
}

impl GamesDialog {
    pub fn export(detail: Arc<Detail>, title: String, folder: &Path) -> Self {
        Self::Export(ExportForm::new(detail, title, folder))
    }

    /// Once it is answered, returns the deed or `None` for Cancel.
    pub fn ui(&mut self, ui: &mut Ui, area: Rect) -> Option<Option<Confirmed>> {
        match self {
            Self::Delete(title) => {
                let sheet = Sheet::open(ui, area, vec2(720.0, 310.0), "Delete it for good?", false, None);
                Text::new(title, 21.0).wrap().tell(ui, sheet.body, "title");
                sheet.finish(ui, "Delete it", Ok((String::new(), Some(Confirmed::Delete))))
            }
            Self::Rename { name, fresh } => {
                let mut sheet = Sheet::open(ui, area, vec2(720.0, 270.0), "Rename the campaign", false, None);
                let field = Field::new("New name", name).longest(CampaignNotes::MAX_NAME_CHARS);
                field.take_focus(std::mem::take(fresh)).show(ui, sheet.body.cut_top(52.0));
                let deed = (String::new(), Some(Confirmed::Rename(name.clone())));
                sheet.finish(
                    ui,
                    "Rename it",
                    if name.trim().is_empty() { Err(String::new()) } else { Ok(deed) },
                )
            }
            Self::Export(form) => Some(form.ui(ui, area)?.map(Confirmed::Export)),
        }
    }
}
