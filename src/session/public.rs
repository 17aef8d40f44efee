//! What players and spectators may see.

use jiff::civil::DateTime;
use serde::Serialize;

use super::campaign::CampaignSession;
use super::game::GameSession;
use crate::clock::{FaceStyle, Game, Setup, View};
use crate::dm::{Campaign, PlayersView};
use crate::time::{Moment, Rules};

/// All that is public at one moment. It has no place for a DM's secret.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum PublicSnapshot {
    Idle,
    Game(Box<PublicGame>),
    Campaign(Box<PlayersView>),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct PublicGame {
    pub setup: Setup,
    pub view: View,
}

/// Gives the snapshot for any later moment, until the session's revision rises.
///
/// It holds its own copy of the state, so a follower on another thread never waits for the session.
pub(crate) struct PublicFeed(FeedSource);

enum FeedSource {
    Idle,
    Game { setup: Box<Setup>, style: FaceStyle, game: Box<Game> },
    Campaign(Box<Campaign>),
}

impl PublicFeed {
    pub(super) fn idle() -> Self {
        Self(FeedSource::Idle)
    }

    pub(super) fn of_game(open: &GameSession, now: Moment) -> Self {
        let setup = Box::new(open.setup().clone());
        Self(FeedSource::Game { setup, style: open.style(), game: Box::new(open.at(now)) })
    }

    pub(super) fn of_campaign(open: &CampaignSession, now: Moment) -> Self {
        Self(FeedSource::Campaign(Box::new(open.at(now))))
    }

    pub fn shows_a_campaign(&self) -> bool {
        matches!(self.0, FeedSource::Campaign(_))
    }

    /// `wall` is the real date, which the seasons of some rule sets follow.
    pub fn snapshot(&mut self, now: Moment, wall: DateTime) -> PublicSnapshot {
        match &mut self.0 {
            FeedSource::Idle => PublicSnapshot::Idle,
            FeedSource::Game { setup, style, game } => {
                game.settle(now.max(game.now()), &mut Vec::new());
                PublicSnapshot::Game(Box::new(PublicGame {
                    setup: Setup::clone(setup),
                    view: game.view(*style),
                }))
            }
            FeedSource::Campaign(campaign) => {
                campaign.settle(now.max(campaign.now()), &mut Vec::new());
                PublicSnapshot::Campaign(Box::new(campaign.players_view((wall.month(), wall.day()))))
            }
        }
    }

    /// When the snapshot may next differ from the last one given.
    pub fn next_change(&self) -> Option<Moment> {
        match &self.0 {
            FeedSource::Idle => None,
            FeedSource::Game { style, game, .. } => game.next_change(*style),
            FeedSource::Campaign(campaign) => campaign.next_change(),
        }
    }
}
