//! Noticing damage, and rescuing what comes before it.

use super::*;
use crate::clock::{Phase, moves};
use crate::store::DamagedJournal;

#[test]
fn a_copy_holds_all_before_the_damaged_line_and_the_damaged_file_stays() {
    let folder = Folder::new();
    drop(folder.play(chess("5"), "1s 1s 1s"));
    folder.settle();
    let damaged = folder.text(JOURNAL).replace("Do(4000,", "Do(4#00,");
    folder.write(JOURNAL, &damaged);
    let error = folder.store.open::<Game>(FIRST).err().unwrap();
    assert_eq!(error.damaged_journal(), Some(DamagedJournal { id: FIRST, line: 6 }));

    let copy = folder.store.open_copy::<Game>(FIRST).unwrap();
    folder.settle();
    let saved = folder.store.read::<Game>(copy.id().unwrap()).unwrap();
    assert_eq!((moves(saved.keeper.steps()).len(), saved.latest().phase()), (2, Phase::Paused));
    assert_eq!(folder.text(JOURNAL), damaged);
}
