//! Writing an export to a file.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::detail::Detail;
use crate::export::{self, Format, TypedGame};
use crate::store::JournalId;

pub(super) struct Export {
    pub detail: Arc<Detail>,
    pub format: Format,
    pub typed: Option<TypedGame>,
    pub folder: PathBuf,
}

impl Export {
    /// Returns where the file went. It is named by number, and never takes the place of another.
    pub fn write(&self, id: JournalId) -> Result<String, String> {
        let (noun, text) = match &*self.detail {
            Detail::Game(record, _) => ("game", export::game(record, self.format, self.typed.as_ref())?.0),
            Detail::Campaign(record) => ("campaign", export::campaign(record, self.format)?),
        };
        // Excel takes a CSV for UTF-8 only if it begins with this mark.
        let text = if self.format == Format::Csv { format!("\u{feff}{text}") } else { text };
        let written = self.write_new(&format!("turnclock-{noun}-{id}"), &text);
        let path = written.map_err(|error| format!("cannot write to {}: {error}", self.folder.display()))?;
        Ok(format!("Written to {}", path.display()))
    }

    fn write_new(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let folder = std::path::absolute(&self.folder)?;
        std::fs::create_dir_all(&folder)?;
        for copy in std::iter::once(String::new()).chain((2..10_000).map(|copy| format!("-{copy}"))) {
            let path = folder.join(format!("{name}{copy}.{}", self.format.extension()));
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                made => {
                    let written = made?.write_all(text.as_bytes());
                    return written.inspect_err(|_| drop(std::fs::remove_file(&path))).map(|()| path);
                }
            }
        }
        Err(io::Error::other("no file name is free"))
    }
}
