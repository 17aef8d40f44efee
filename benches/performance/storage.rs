//! Opening a long campaign, and listing many games.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::table::{median, millis, row};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_turnclock");
const CAMPAIGN: &str = include_str!("../../tests/fixtures/format-2/campaigns/000001.journal");
const SUMMARY: &str = include_str!("../../tests/fixtures/format-2/games/000001.summary");

/// A whole line of a journal, with its checksum.
fn sealed(text: &str) -> String {
    format!("{text} // {:08x}\n", crc32fast::hash(text.as_bytes()))
}

/// A game that was running after that many completed presses.
fn game_journal(presses: usize) -> String {
    let mut text = sealed(r#"(turnclock:"game",version:2)"#);
    text += &sealed(r#"(began:"2026-01-01T12:00:00",start:(control:"30m+1s"),notes:())"#);
    for press in 0..=presses {
        text += &sealed(&format!("Do({},Press)", press * 1000));
    }
    text
}

/// Writes a campaign of steps, timers, notes, rolls and undos. It has no summary, so listing replays it.
fn write_campaign(folder: &Path, events: usize) {
    let evening = [
        "Do(@,AddTimer((name:\"Torch\",length:(base:Turns,amount:200000000),repeats:false,public:true)))",
        "Do(@,Advance((length:(base:Game,amount:10000))))",
        "Do(@,Advance((length:(base:Turns,amount:100000000),skips_checks:true)))",
        "Do(@,Note(\"The door is stuck\"))",
        "Do(@,Advance((length:(base:Game,amount:10000))))",
        "Undo(@,1)",
        "Do(@,CheckNow,[Check(3,None)])",
        "Do(@,CheckNow,[Check(1,(name:\"Rat\",count:3,hit_points:[1,4,2],armour_class:\"7\",damage:\"1d3\",notes:None,reaction:None))])",
        "Do(@,Wound(card:0,monster:1,points:1))",
        "Do(@,Dismiss(0))",
    ];
    let mut text: String = CAMPAIGN.split_inclusive('\n').take(2).collect();
    text += &sealed("Do(0,Set([Checks(false)]))");
    for (index, line) in evening.iter().cycle().take(events).enumerate() {
        text += &sealed(&line.replace('@', &index.to_string()));
    }
    std::fs::write(folder.join("000001.journal"), text).unwrap();
}

pub fn write_games(folder: &Path, games: usize, presses: usize) {
    let journal = game_journal(presses);
    let (unsealed, _) = SUMMARY.rsplit_once(" // ").unwrap();
    let (before_length, from_length) = unsealed.split_once("bytes:").unwrap();
    let (_, after_length) = from_length.split_once(',').unwrap();
    let summary = sealed(&format!("{before_length}bytes:{},{after_length}", journal.len()));
    for number in 1..=games {
        for (extension, text) in [("journal", &*journal), ("summary", &summary), ("lock", "")] {
            std::fs::write(folder.join(format!("{number:06}.{extension}")), text).unwrap();
        }
    }
}

fn measure(what: &str, command: &str, size: usize, write: fn(&Path, usize)) {
    let [half, whole] = [size / 2, size].map(|size| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join(command)).unwrap();
        write(&folder.path().join(command), size);
        let time_one = |_| {
            let start = Instant::now();
            let done =
                Command::new(PROGRAM).arg(command).arg("--data-dir").arg(folder.path()).output().unwrap();
            assert!(
                done.status.success() && done.stderr.is_empty(),
                "{}",
                String::from_utf8_lossy(&done.stderr)
            );
            millis(start.elapsed())
        };
        median(&(0..7).map(time_one).collect::<Vec<_>>())
    });
    let target = Some(("500 ms; linear", whole < 500.0 && whole < half * 2.5));
    row(what, &format!("{whole:.0} ms"), &format!("half as many: {half:.0} ms"), target);
}

pub fn run() {
    measure("Opening a campaign of 100,000 events", "campaigns", 100_000, write_campaign);
    measure("Listing 5,000 games", "games", 5000, |folder, games| write_games(folder, games, 80));
}
