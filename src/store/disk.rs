//! The few ways in which the disk is written, behind one interface so that tests can fail each.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

pub(super) trait Disk: Send + Sync {
    fn make_folder(&self, path: &Path) -> io::Result<()> {
        std::fs::create_dir_all(path)
    }

    fn write_at(&self, mut file: &File, offset: usize, bytes: &[u8]) -> io::Result<()> {
        file.seek(SeekFrom::Start(offset as u64))?;
        file.write_all(bytes)
    }

    fn sync(&self, file: &File) -> io::Result<()> {
        file.sync_data()
    }

    /// Replaces a file whole or not at all. It syncs the folder too, which makes a new journal beside it safe.
    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }
}

pub(super) struct SystemDisk;

impl Disk for SystemDisk {}
