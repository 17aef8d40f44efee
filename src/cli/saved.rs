//! The commands that read what is saved: `games`, `campaigns` and `export`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Failure, quoted, warn};
use crate::clock::Game;
use crate::dm::Campaign;
use crate::export::{self, Format, TypedGame, one_line};
use crate::store::{CampaignNotes, JournalId, Journaled, Listed, Store};
use crate::text_file;

#[derive(clap::Args)]
#[command(next_help_heading = "Export options")]
pub(super) struct ExportArgs {
    /// A game's number, as `turnclock games` lists it [default: the latest]
    #[arg(help_heading = "Arguments")]
    game: Option<u32>,

    /// A game takes json, csv or pgn; a campaign's log takes markdown or csv [default: json, pgn with --moves, markdown for a campaign]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,

    /// The game's moves in PGN, to be given back with the clock's times
    #[arg(long, value_name = "FILE")]
    moves: Option<PathBuf>,

    /// Time the moves that match, even if the PGN and the clock count them differently
    #[arg(long, requires = "moves")]
    anyway: bool,

    /// Export this campaign's log, by its name or number
    #[arg(long, value_name = "NAME", conflicts_with_all = ["game", "moves"])]
    campaign: Option<String>,
}

pub(super) fn games(store: &Store, out: &mut impl Write) -> io::Result<()> {
    print_list::<Game, _>(
        store,
        ["Game", "Date", "White", "Black", "Moves", "Result", "Control"],
        out,
        |game| {
            let (summary, result) = (game.summary.clone(), game.result().into());
            let (names, date) = (summary.names, game.began.strftime("%F %R").to_string());
            [
                game.id.to_string(),
                date,
                names.white,
                names.black,
                summary.moves.to_string(),
                result,
                summary.control,
            ]
        },
    )
}

pub(super) fn campaigns(store: &Store, out: &mut impl Write) -> io::Result<()> {
    print_list::<Campaign, _>(store, ["Campaign", "Played", "Name", "Rules", "Stands at"], out, |campaign| {
        let (summary, date) = (campaign.summary.clone(), campaign.played.strftime("%F %R").to_string());
        [campaign.id.to_string(), date, summary.title, summary.rules, summary.stands]
    })
}

/// Oldest first, so that the latest stands by the prompt.
fn print_list<R: Journaled, const N: usize>(
    store: &Store,
    heading: [&str; N],
    out: &mut impl Write,
    cells: impl Fn(&Listed<R::Summary>) -> [String; N],
) -> io::Result<()> {
    let listing = store.list::<R>();
    listing.faults.iter().for_each(warn);
    if listing.entries.is_empty() {
        return writeln!(out, "No saved {}s in {}", R::NOUN, store.folder::<R>().display());
    }
    let rows = listing.entries.iter().rev().map(|entry| cells(entry).map(|cell| one_line(&cell)));
    let rows: Vec<_> = std::iter::once(heading.map(String::from)).chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    rows.iter().try_for_each(|row| {
        let line: String = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        writeln!(out, "{}", line.trim_end())
    })
}

/// The campaign with that name, or else with that number.
pub(super) fn find_campaign(store: &Store, name: &str) -> Result<Option<JournalId>, Failure> {
    let listing = store.list::<Campaign>();
    listing.faults.iter().for_each(warn);
    let named = listing.entries.iter().filter(|entry| CampaignNotes::is_called(&entry.summary.title, name));
    match named.map(|entry| entry.id).collect::<Vec<_>>()[..] {
        [] => Ok(name
            .parse()
            .ok()
            .map(JournalId)
            .filter(|&id| listing.entries.iter().any(|entry| entry.id == id))),
        [id] => Ok(Some(id)),
        [one, other, ..] => Err(Failure::BadInput(format!(
            "campaigns {other} and {one} are both called {}: give the number in place of the name",
            quoted(name)
        ))),
    }
}

impl ExportArgs {
    pub fn text(&self, store: &Store) -> Result<String, Failure> {
        let bad = |message: &str| Failure::BadInput(message.into());
        if let Some(name) = &self.campaign {
            let missing =
                || bad(&format!("there is no campaign {}: turnclock campaigns lists them", quoted(name)));
            let record = store.read(find_campaign(store, name)?.ok_or_else(missing)?)?;
            return export::campaign(&record, self.format.unwrap_or(Format::Markdown)).map_err(bad);
        }
        let format = self.format.unwrap_or(if self.moves.is_some() { Format::Pgn } else { Format::Json });
        if self.moves.is_some() && format != Format::Pgn {
            return Err(bad("--moves goes with --format pgn"));
        }
        let latest = || store.latest::<Game>()?.ok_or_else(|| bad("there are no saved games yet"));
        let record = store.read(self.game.map(JournalId).map_or_else(latest, Ok)?)?;
        let typed = self.moves.as_ref().map(|path| text_file::load(path, TypedGame::read));
        let typed = typed.transpose().map_err(Failure::BadInput)?;
        let (text, mismatch) = export::game(&record, format, typed.as_ref()).map_err(bad)?;
        typed.and_then(|typed| export::contradiction(&record, &typed)).into_iter().for_each(warn);
        match mismatch {
            Some(mismatch) if mismatch.is_only_the_last_move() => {
                warn(format!("{mismatch}, so the last move has no time"))
            }
            Some(mismatch) if self.anyway => warn(mismatch),
            Some(mismatch) => {
                return Err(bad(&format!(
                    "{mismatch}: check the moves and the game's number, or add --anyway"
                )));
            }
            None => {}
        }
        Ok(text)
    }
}
