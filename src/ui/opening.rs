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

/// The latest unfinished one that opens. Those that do not are told of.
fn take_unfinished<R: Saved>(store: &Store, notices: &mut Vec<String>) -> Option<Journal<R>> {
    let listing = store.unfinished::<R>();
    notices.extend(listing.faults.iter().map(ToString::to_string));
    listing
        .entries
        .iter()
        .find_map(|entry| store.open(entry.id).map_err(|fault| notices.push(fault.to_string())).ok())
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
                if let Some(game) = take_unfinished::<Game>(store, &mut notices) {
                    clock.offer(game, now);
                } else if let Some(campaign) = take_unfinished::<Campaign>(store, &mut notices) {
                    notices.push(format!(
                        "{} is open again where it broke off",
                        campaign.record().notes.title()
                    ));
                    dm.sit(campaign, now);
                    tab = Tab::Dm;
                }
            }
            Self::Game(setup) => {
                let latest = store.latest::<Game>().ok().flatten();
                waiting =
                    store.unfinished::<Game>().entries.into_iter().find(|entry| Some(entry.id) == latest);
                clock.play(setup, now);
            }
            Self::Campaign(plan, notes) => {
                let is_named = !notes.name.is_empty();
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
        screens.unfinished =
            waiting.map(|game| format!("{} v {}", game.summary.names.white, game.summary.names.black));
        screens
    }
}
