//! What the window opens on, and the offer of what was left unfinished.

use super::clock::ClockTab;
use super::dm::DmTab;
use super::frame::Tab;
use super::screens::Screens;
use super::settings::Settings;
use crate::clock::{Game, Kind, Setup};
use crate::dm::{Campaign, CampaignStart};
use crate::job::Jobs;
use crate::store::{CampaignNotes, GameSummary, Journal, JournalId, Journaled, Listing, Store};
use crate::time::Moment;

pub(crate) enum Opening {
    /// An unfinished game or campaign, or else the last setup.
    AsLeft,
    Setup(Setup),
    Game(Setup),
    Campaign(CampaignStart, CampaignNotes),
    SavedCampaign {
        id: JournalId,
        ignores_options: bool,
    },
}

/// Opens the first of them that can be opened. Those that cannot are told of.
fn open_first<R: Journaled>(
    store: &Store,
    listing: &Listing<R::Summary>,
    notices: &mut Vec<String>,
) -> Option<Journal<R>> {
    notices.extend(listing.faults.iter().map(ToString::to_string));
    listing
        .entries
        .iter()
        .find_map(|entry| store.open(entry.id).map_err(|fault| notices.push(fault.to_string())).ok())
}

fn undecided_games(store: &Store) -> Listing<GameSummary> {
    let mut games = store.unfinished::<Game>();
    games.entries.retain(|game| game.summary.result.is_none());
    games
}

/// Words about one of these games other than the one `offered`.
fn passed_over(games: &Listing<GameSummary>, offered: Option<JournalId>) -> Option<String> {
    let game = games.entries.iter().find(|game| Some(game.id) != offered)?;
    let names = &game.summary.names;
    Some(format!("Game {}, {} v {}, is unfinished and can be resumed", game.id, names.white, names.black))
}

impl Opening {
    pub(super) fn screens(
        self,
        store: &Store,
        jobs: &Jobs,
        settings: &Settings,
        sound: bool,
        now: Moment,
    ) -> Screens {
        let last = settings.last_setup.clone().unwrap_or_else(|| Setup::new(Kind::Chess));
        let first = match &self {
            Self::Setup(setup) | Self::Game(setup) => setup.clone(),
            _ => Setup { sound: last.sound && sound, ..last },
        };
        let (mut clock, mut dm) = (ClockTab::new(store, &first, sound), DmTab::new(store, sound));
        let (mut tab, mut notices, mut waiting) = (Tab::Clock, Vec::new(), None);
        match self {
            Self::AsLeft | Self::Setup(_) => {
                let games = undecided_games(store);
                if let Some(game) = open_first::<Game>(store, &games, &mut notices) {
                    waiting = passed_over(&games, game.id());
                    clock.offer(game, now);
                } else if let Some(campaign) =
                    open_first::<Campaign>(store, &store.unfinished::<Campaign>(), &mut notices)
                {
                    notices.push(format!(
                        "{} is open again where it broke off",
                        campaign.record().notes.title()
                    ));
                    dm.sit(campaign, now);
                    tab = Tab::Dm;
                }
            }
            Self::Game(setup) => {
                waiting = passed_over(&undecided_games(store), None);
                clock.play(setup, now);
            }
            Self::Campaign(plan, notes) => {
                let is_named = !notes.name.is_empty();
                if is_named && store.latest::<Campaign>().is_ok_and(|latest| latest.is_some()) {
                    notices.push(format!("{} is a new campaign: no saved one has that name", notes.name));
                }
                notices.extend(dm.begin(plan, notes, is_named, now).err());
                tab = Tab::Dm;
            }
            Self::SavedCampaign { id, ignores_options } => {
                match store.open(id) {
                    Ok(campaign) => dm.sit(campaign, now),
                    Err(fault) => notices.push(fault.to_string()),
                }
                let unused = "This campaign is reopened as it was saved. The options are only for a new one";
                notices.extend(ignores_options.then(|| unused.into()));
                tab = Tab::Dm;
            }
        }
        let mut screens = Screens::new(store, jobs, clock, dm, tab);
        screens.notices = notices;
        screens.unfinished = waiting;
        screens
    }
}
