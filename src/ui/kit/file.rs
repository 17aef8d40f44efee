//! Choosing a file: by the system's dialog, or by typing its path where there is no dialog.

use std::path::{Path, PathBuf};

use egui::{Rect, Ui};

use super::{Button, Field};
use crate::job::{Job, Jobs};
use crate::ui::kit::layout::Cut;

#[derive(Default)]
pub(in crate::ui) struct FileField {
    path: String,
    dialog: Job<Option<PathBuf>>,
    /// The dialog gave no file, perhaps since this system has none.
    came_to_nothing: bool,
    /// Whether the path is to get the keyboard.
    wants_focus: bool,
}

impl FileField {
    pub fn focused() -> Self {
        Self { wants_focus: true, ..Self::default() }
    }

    pub fn set(&mut self, path: &Path) {
        self.path = path.display().to_string();
    }

    pub fn is_empty(&self) -> bool {
        self.path.trim().is_empty()
    }

    /// Returns the file when a new one is named, or why the typed path names none.
    pub fn ui(&mut self, ui: &mut Ui, mut rect: Rect, name: &str) -> Option<Result<PathBuf, String>> {
        let choose = Button::new("Choose…").size(18.0).enabled(!self.dialog.is_busy());
        if choose.named(&format!("Choose the {name}")).show(ui, rect.cut_left(130.0)) {
            let pick = || {
                pollster::block_on(rfd::AsyncFileDialog::new().pick_file()).map(|file| file.path().to_owned())
            };
            // Apart from the app's jobs, since quitting must not wait for somebody to answer.
            let ctx = ui.ctx().clone();
            self.dialog = Jobs::new(move || ctx.request_repaint()).start(pick);
        }
        let hint = if self.came_to_nothing {
            "Nothing was chosen. Type the path here"
        } else {
            "or type its path, or drop it on this window"
        };
        let typed = Field::new(&format!("Path of the {name}"), &mut self.path)
            .size(18.0)
            .hint(hint)
            .longest(4096)
            .take_focus(std::mem::take(&mut self.wants_focus))
            .show(ui, rect)
            .changed();
        match self.dialog.take() {
            Some(Some(path)) => {
                self.set(&path);
                return Some(Ok(path));
            }
            Some(None) => self.came_to_nothing = true,
            None => {}
        }
        typed.then(|| plain_file(&typed_path(&self.path)))
    }
}

/// A path as a shell would take it: without its quotes, and with `~` for the home folder.
pub(in crate::ui) fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    path.strip_prefix("~")
        .ok()
        .zip(std::env::home_dir())
        .map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}

/// Opening a pipe or a device could hang the window, so only a plain file will do.
fn plain_file(path: &Path) -> Result<PathBuf, String> {
    if path.is_file() { Ok(path.into()) } else { Err(format!("there is no file at \"{}\"", path.display())) }
}

/// A file dropped on the window in this frame.
pub(in crate::ui) fn dropped_file(ui: &Ui) -> Option<PathBuf> {
    let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
    dropped.filter(|_| ui.is_enabled()).and_then(|path| plain_file(&path).ok())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_typed_path_loses_its_quotes_and_finds_the_home_folder() {
        assert_eq!(super::typed_path(" \"~/a b\" "), std::env::home_dir().unwrap().join("a b"));
        assert_eq!(super::typed_path("~a").to_str(), Some("~a"));
    }
}
