//! The four tabs side by side. None of them knows another.

use egui::{Rect, Ui};

use crate::clock::Setup;
use crate::session::Session;
use crate::time::Moment;
use crate::ui::clock::ClockTab;
use crate::ui::dm::DmTab;
use crate::ui::frame::Frame;
use crate::ui::games::GamesTab;
use crate::ui::help::Section;
use crate::ui::notice::{Notice, NoticeKind};
use crate::ui::request::{Request, Tab};
use crate::ui::settings::SettingsScreen;

pub(super) struct Tabs {
    pub clock: ClockTab,
    pub dm: DmTab,
    pub games: GamesTab,
    pub settings: SettingsScreen,
}

impl Tabs {
    pub fn new(first_setup: &Setup, session: &Session, now: Moment) -> Self {
        let mut tabs = Self {
            clock: ClockTab::new(first_setup, session),
            dm: DmTab::default(),
            games: GamesTab::default(),
            settings: SettingsScreen::default(),
        };
        tabs.follow(session, now);
        tabs
    }

    /// Lets each tab start afresh if the session has opened or closed its game or campaign.
    pub fn follow(&mut self, session: &Session, now: Moment) {
        self.clock.follow(session, now);
        self.dm.follow(session, now);
    }

    pub fn ui(&mut self, tab: Tab, ui: &mut Ui, area: Rect, frame: &Frame) -> Vec<Request> {
        match tab {
            Tab::Clock => self.clock.ui(ui, area, frame),
            Tab::Dm => self.dm.ui(ui, area, frame),
            Tab::Games => self.games.ui(ui, area, frame),
            Tab::Settings => self.settings.ui(ui, area, frame),
        }
    }

    /// When time alone next changes what the tab shows.
    pub fn next_change(&self, tab: Tab, frame: &Frame) -> Option<Moment> {
        match tab {
            Tab::Clock => ClockTab::next_change(frame),
            Tab::Dm => self.dm.next_change(frame),
            Tab::Games | Tab::Settings => None,
        }
    }

    pub fn help(&self, tab: Tab, ui: &Ui, session: &Session) -> [Section; 2] {
        match tab {
            Tab::Clock => self.clock.help(ui, session),
            Tab::Dm => DmTab::help(ui, session),
            Tab::Games | Tab::Settings => GamesTab::help(ui),
        }
    }

    /// Tells of something that has sounded in a game or a campaign that is not on show.
    pub fn news(&self, on_show: Tab, session: &Session, now: Moment) -> Option<Notice> {
        if on_show != Tab::Clock
            && let Some(words) = self.clock.news(session, now)
        {
            return Some(Notice { words, kind: NoticeKind::News(Tab::Clock) });
        }
        let campaign_is_hidden = on_show != Tab::Dm || self.dm.is_covered();
        (campaign_is_hidden && self.dm.has_news(session, now)).then(|| Notice {
            words: "Something has happened in the campaign".into(),
            kind: NoticeKind::News(Tab::Dm),
        })
    }
}
