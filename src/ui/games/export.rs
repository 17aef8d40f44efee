//! The export dialog, and writing its file.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::detail::Detail;
use super::dialogs::Deed;
use crate::export::{self, Format, Mismatch, TypedGame};
use crate::store::Id;
use crate::text_file;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Field, FileField, Sheet, captioned, choice, dropped_file};

pub(super) struct Export {
    detail: Arc<Detail>,
    format: Format,
    typed: Option<TypedGame>,
    folder: PathBuf,
}

impl Export {
    /// Returns where the file went. It is named by number, and never takes the place of another.
    pub fn write(&self, id: Id) -> Result<String, String> {
        let (noun, text) = match (&*self.detail, self.format) {
            (Detail::Game(record, _), Format::Pgn) => {
                ("game", export::game_as_pgn(record, self.typed.as_ref()).0)
            }
            (Detail::Game(record, _), Format::Csv) => ("game", export::game_as_csv(record)),
            (Detail::Game(record, _), _) => ("game", export::game_as_json(record)),
            (Detail::Campaign(record), Format::Csv) => ("campaign", export::log_as_csv(record)),
            (Detail::Campaign(record), _) => ("campaign", export::log_as_markdown(record)),
        };
        // Excel takes a CSV for UTF-8 only if it begins with this mark.
        let text = if self.format == Format::Csv { format!("\u{feff}{text}") } else { text };
        let failed = |error: io::Error| format!("cannot write to {}: {error}", self.folder.display());
        std::fs::create_dir_all(&self.folder).map_err(failed)?;
        for copy in 1.. {
            let copy = if copy == 1 { String::new() } else { format!("-{copy}") };
            let path = self.folder.join(format!("turnclock-{noun}-{id}{copy}.{}", self.format.extension()));
            match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => {
                    let _ = std::fs::remove_file(&path);
                    return Err(failed(error));
                }
                Ok(()) => return Ok(format!("Written to {}", path.display())),
            }
        }
        Err("no file name is free".into())
    }
}

pub(super) struct ExportForm {
    detail: Arc<Detail>,
    format: Format,
    folder: String,
    moves: FileField,
    typed: Result<Option<(TypedGame, Option<Mismatch>)>, String>,
}

impl ExportForm {
    pub fn new(detail: Arc<Detail>, folder: &Path) -> Self {
        let format = if matches!(*detail, Detail::Game(..)) { Format::Pgn } else { Format::Markdown };
        Self {
            detail,
            format,
            folder: folder.display().to_string(),
            moves: FileField::default(),
            typed: Ok(None),
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect) -> Option<Option<Deed>> {
        let mut sheet = Sheet::open(ui, area, vec2(860.0, 450.0), "Export", false, None);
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
        let is_doubtful = matches!(typed, Ok(Some((_, Some(mismatch)))) if !mismatch.is_only_the_last_move());
        let proposal = typed.and_then(|typed| {
            let words = match &typed {
                Some((_, Some(mismatch))) => crate::ui::widgets::sentence(&format!("{mismatch}.")),
                Some((_, None)) => "Every move has its time.".into(),
                None if self.format == Format::Pgn => {
                    "With no moves, the times are listed in a comment.".into()
                }
                None => String::new(),
            };
            let folder =
                Some(self.folder.trim()).filter(|folder| !folder.is_empty()).ok_or("name a folder")?;
            let (detail, typed) = (Arc::clone(&self.detail), typed.map(|(typed, _)| typed));
            Ok((
                words,
                Some(Deed::Export(Export { detail, format: self.format, typed, folder: folder.into() })),
            ))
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
            typed => typed.map(|typed| Some((typed.clone(), export::game_as_pgn(record, Some(&typed)).1))),
        };
    }
}
