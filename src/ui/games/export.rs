//! The export dialog.

use std::path::Path;
use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::detail::Detail;
use super::export_file::Export;
use crate::export::{self, Format, TypedGame};
use crate::text_file;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Field, FileField, Sheet, captioned, choice, dropped_file, sentence, typed_path};

pub(super) struct ExportForm {
    detail: Arc<Detail>,
    format: Format,
    folder: String,
    moves: FileField,
    title: String,
    typed: Result<Option<Typed>, String>,
}

#[derive(Clone)]
struct Typed {
    game: TypedGame,
    /// How it fits the saved game.
    words: String,
    is_doubtful: bool,
}

impl ExportForm {
    pub fn new(detail: Arc<Detail>, title: String, folder: &Path) -> Self {
        let format = if matches!(*detail, Detail::Game(..)) { Format::Pgn } else { Format::Markdown };
        Self {
            detail,
            format,
            folder: folder.display().to_string(),
            moves: FileField::focused(),
            title: format!("Export {title}"),
            typed: Ok(None),
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect) -> Option<Option<Export>> {
        let mut sheet = Sheet::open(ui, area, vec2(860.0, 450.0), &self.title, false, None);
        let formats: &[_] = match *self.detail {
            Detail::Game(..) => &[(Format::Pgn, "PGN"), (Format::Csv, "CSV"), (Format::Json, "JSON")],
            Detail::Campaign(_) => &[(Format::Markdown, "Markdown"), (Format::Csv, "CSV")],
        };
        choice(ui, sheet.body.cut_top(48.0), "Format", &mut self.format, formats);
        let cell = captioned(ui, sheet.body.cut_top(76.0), "Into this folder");
        Field::new("Folder", &mut self.folder).size(18.0).longest(4096).show(ui, cell);
        if self.format == Format::Pgn {
            let cell = captioned(
                ui,
                sheet.body.cut_top(76.0),
                "The game's moves, as a PGN file of yours, to be given their times",
            );
            self.moves_ui(ui, cell);
        }
        let typed = if self.format == Format::Pgn { self.typed.clone() } else { Ok(None) };
        let is_doubtful = matches!(typed, Ok(Some(Typed { is_doubtful: true, .. })));
        let proposal = typed.and_then(|typed| {
            let words = match &typed {
                Some(typed) => typed.words.clone(),
                None if self.format == Format::Pgn => {
                    "With no moves, the times are listed in a comment.".into()
                }
                None => String::new(),
            };
            let folder =
                Some(self.folder.trim()).filter(|folder| !folder.is_empty()).ok_or("name a folder")?;
            let (detail, typed) = (Arc::clone(&self.detail), typed.map(|typed| typed.game));
            Ok((words, Some(Export { detail, format: self.format, typed, folder: typed_path(folder) })))
        });
        sheet.is_doubtful = is_doubtful;
        sheet.finish(ui, if is_doubtful { "Anyway" } else { "Write it" }, proposal)
    }

    fn moves_ui(&mut self, ui: &mut Ui, cell: Rect) {
        let dropped = dropped_file(ui).inspect(|path| self.moves.set(path));
        let (Some(path), Detail::Game(record, _)) =
            (self.moves.ui(ui, cell, "moves").or(dropped.map(Ok)), &*self.detail)
        else {
            return;
        };
        self.typed = match path.and_then(|path| text_file::load(&path, TypedGame::read)) {
            _ if self.moves.is_empty() => Ok(None),
            typed => typed.and_then(|game| {
                let (mismatch, contradiction) =
                    (export::game(record, Format::Pgn, Some(&game))?.1, export::contradiction(record, &game));
                let is_doubtful = contradiction.is_some()
                    || mismatch.is_some_and(|mismatch| !mismatch.is_only_the_last_move());
                let words = mismatch.map(|mismatch| mismatch.to_string()).or(contradiction);
                let words = sentence(words.as_deref().unwrap_or("every move has its time")) + ".";
                Ok(Some(Typed { game, words, is_doubtful }))
            }),
        };
    }
}
