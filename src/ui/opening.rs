//! What the window opens on, and the offer of what was left unfinished.

use super::clock::ClockTab;
use super::dm::DmTab;
use super::frame::Tab;
use super::screens::Screens;
use super::settings::Settings;
use crate::clock::{Game, Kind, Setup};
use crate::dm::{Campaign, Plan};
use crate::store::{CampaignNotes, Id, Journal, Saved, Store};
use crate::time::Moment;

pub(crate) enum Opening {
    /// An unfinished game or campaign, or else the last setup.
    AsLeft,
    Setup(Setup),
    Game(Setup),
    Campaign(Plan, CampaignNotes),
    SavedCampaign {
        id: Id,
        ignores_options: bool,
    },
}

/// The latest one that is undecided, by `is_open`, and can be opened. Those that cannot are told of.
fn take_unfinished<R: Saved>(
    store: &Store,
    notices: &mut Vec<String>,
    is_open: fn(&R::Summary) -> bool,
) -> Option<Journal<R>> {
    let listing = store.unfinished::<R>();
    notices.extend(listing.faults.iter().map(ToString::to_string));
    listing
        .entries
        .iter()
        .filter(|entry| is_open(&entry.summary))
        .find_map(|entry| store.open(entry.id).map_err(|fault| notices.push(fault.to_string())).ok())
}

/// Words about an unfinished game other than the one `offered`.
fn passed_over(store: &Store, offered: Option<Id>) -> Option<String> {
    let mut games = store.unfinished::<Game>().entries.into_iter();
    let game = games.find(|game| Some(game.id) != offered && game.summary.result.is_none())?;
    let names = game.summary.names;
    Some(format!("Game {}, {} v {}, is unfinished and can be resumed", game.id, names.white, names.black))
}

impl Opening {
    pub(super) fn screens(self, store: &Store, settings: &Settings, sound: bool, now: Moment) -> Screens {
        let last = settings.last_setup.clone().unwrap_or_else(|| Setup::new(Kind::Chess));
        let first = match &self {
            Self::Setup(setup) | Self::Game(setup) => setup.clone(),
            _ => Setup { sound: last.sound && sound, ..last },
        };
        let (mut clock, mut dm) = (ClockTab::new(store, &first, sound), DmTab::new(store, sound));
        let (mut tab, mut notices, mut waiting) = (Tab::Clock, Vec::new(), None);
        match self {
            Self::AsLeft | Self::Setup(_) => {
                if let Some(game) = take_unfinished::<Game>(store, &mut notices, |game| game.result.is_none())
                {
                    waiting = passed_over(store, game.id());
                    clock.offer(game, now);
                } else if let Some(campaign) = take_unfinished::<Campaign>(store, &mut notices, |_| true) {
                    notices.push(format!(
                        "{} is open again where it broke off",
                        campaign.record().notes.title()
                    ));
                    dm.sit(campaign, now);
                    tab = Tab::Dm;
                }
            }
            Self::Game(setup) => {
                waiting = passed_over(store, None);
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
        let mut screens = Screens::new(store, clock, dm, tab);
        screens.notices = notices;
        screens.unfinished = waiting;
        screens
    }
}
