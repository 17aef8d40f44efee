//! The DM tab: which of its screens is on show, and the campaign behind them.

mod acts;
mod card;
mod clock_panel;
mod dialogs;
mod help;
mod log;
mod new_campaign;
mod players;
mod screen;
mod sitting;
mod sky;
mod timers;

use egui::{Rect, Ui};

use self::acts::Act;
use self::dialogs::{DialogOutcome, DmDialog};
pub(super) use self::log::log_ui;
use self::new_campaign::NewCampaign;
pub(super) use self::players::players_ui;
use self::sitting::Sitting;
use super::frame::Frame;
use super::help::Section;
use super::kit::{backdrop, dropped_file, has_come_back};
use super::settings::Settings;
use crate::dm::{Campaign, CampaignStart};
use crate::job::Job;
use crate::sound;
use crate::store::{CampaignNotes, Journal, JournalId, Store, StoreError};
use crate::time::{Moment, Sleep, Span};

pub(super) struct DmTab {
    sitting: Option<Sitting>,
    store: Store,
    listing: Job<Vec<(JournalId, String)>>,
    opening: Job<Result<Journal<Campaign>, StoreError>>,
    /// On show when there is no campaign, or when the DM asks for another.
    new_campaign: Option<NewCampaign>,
    dialog: Option<DmDialog>,
    sound: bool,
    /// Digits typed ahead of a step or a wound.
    count: Option<u32>,
    /// Why the last key or click did nothing.
    refusal: Option<String>,
    /// How many cards from the newest the one on show is.
    cards_back: usize,
}

impl DmTab {
    pub fn new(store: &Store, sound: bool) -> Self {
        Self {
            sitting: None,
            store: store.clone(),
            listing: Job::default(),
            opening: Job::default(),
            new_campaign: None,
            dialog: None,
            sound,
            count: None,
            refusal: None,
            cards_back: 0,
        }
    }

    /// Unless it is to be saved `at_once`, a campaign gets its file when something first happens.
    pub fn begin(
        &mut self,
        plan: CampaignStart,
        notes: CampaignNotes,
        at_once: bool,
        now: Moment,
    ) -> Result<(), String> {
        let mut journal = Journal::begin(&self.store, plan, notes, now)?;
        if at_once {
            journal.save();
        }
        self.sit(journal, now);
        Ok(())
    }

    /// The campaign before it is put away.
    pub fn sit(&mut self, journal: Journal<Campaign>, now: Moment) {
        self.put_away(now);
        (self.sitting, self.new_campaign) = (Some(Sitting::new(journal)), None);
    }

    pub fn put_away(&mut self, now: Moment) {
        if let Some(sitting) = &mut self.sitting {
            sitting.session.close(now);
            *self = Self::new(&self.store, self.sound);
        }
    }

    pub fn id(&self) -> Option<JournalId> {
        self.sitting.as_ref()?.session.id()
    }

    pub fn show_campaign(&mut self) {
        self.new_campaign = None;
    }

    pub fn rename(&mut self, name: &str, now: Moment) {
        if let Some(sitting) = &mut self.sitting {
            sitting.session.set_notes(now, CampaignNotes::named(name));
        }
    }

    /// A flow stops. Real timers have stood still, as they do while a campaign is closed.
    pub fn slept(&mut self, sleep: Sleep) {
        if let Some(sitting) = &mut self.sitting {
            sitting.session.slept(sleep);
        }
    }

    pub fn is_running(&self, now: Moment) -> bool {
        self.campaign(now).is_some_and(|campaign| campaign.next_change().is_some())
    }

    pub fn campaign(&self, now: Moment) -> Option<Campaign> {
        self.sitting.as_ref().map(|sitting| sitting.campaign(now))
    }

    fn can_undo(&self) -> bool {
        self.sitting.as_ref().is_some_and(Sitting::can_undo)
    }

    fn card_on_show(&self, campaign: &Campaign) -> usize {
        campaign.cards().len().saturating_sub(1 + self.cards_back)
    }

    /// Draws the tab, and returns when it next changes.
    pub fn ui(&mut self, ui: &mut Ui, area: Rect, frame: &mut Frame) -> Option<Moment> {
        let Some(sitting) = self.sitting.as_mut().filter(|_| self.new_campaign.is_none()) else {
            self.new_campaign_ui(ui, area, frame);
            return None;
        };
        sitting.tick(frame.now);
        sitting.session.look(frame.now);
        let campaign = sitting.campaign(frame.now);
        if let Some(path) = dropped_file(ui) {
            self.dialog = Some(DmDialog::import(&campaign, &path));
        }
        let act = screen::ui(&mut backdrop(ui, "main", self.dialog.is_some()), area, frame, self, &campaign);
        match self.dialog.as_mut().and_then(|dialog| dialog.ui(ui, area, &campaign)) {
            Some(DialogOutcome::Open(next)) => self.dialog = Some(*next),
            Some(DialogOutcome::Close) => self.dialog = None,
            Some(DialogOutcome::Do(command)) => match self.command(frame.now, command) {
                Ok(()) => self.dialog = None,
                Err(refusal) => self.dialog.iter_mut().for_each(|dialog| dialog.refused(&refusal)),
            },
            None => {}
        }
        if let Some(act) = act {
            self.act(act, frame.now);
        }
        let next_minute = frame.now + Span::secs((60 - frame.wall.second()).into());
        campaign
            .next_change()
            .into_iter()
            .chain(campaign.world().rules.shows_real_time.then_some(next_minute))
            .min()
    }

    fn new_campaign_ui(&mut self, ui: &mut Ui, area: Rect, frame: &mut Frame) {
        match self.opening.take() {
            Some(Ok(journal)) => {
                ui.request_repaint();
                return self.sit(journal, frame.now);
            }
            Some(Err(fault)) => frame.notice = Some(fault.to_string()),
            None => {}
        }
        let (open, store) = (self.id(), self.store.clone());
        let screen = self.new_campaign.get_or_insert_with(NewCampaign::new);
        if has_come_back(ui) {
            let store = store.clone();
            self.listing = frame.jobs.start(move || {
                let saved = store.list::<Campaign>().last_played_first().entries;
                saved.into_iter().map(|campaign| (campaign.id, campaign.summary.title)).collect()
            });
        }
        screen.saved = self.listing.take().or(screen.saved.take());
        match screen.ui(ui, area, frame, self.sitting.is_some()) {
            Some(new_campaign::Go::Begin(plan, notes)) => {
                frame.notice = self.begin(plan, notes, true, frame.now).err()
            }
            Some(new_campaign::Go::Open(id)) if Some(id) != open => {
                self.opening = frame.jobs.start(move || store.open(id))
            }
            Some(new_campaign::Go::Open(_) | new_campaign::Go::Back) => self.new_campaign = None,
            None => {}
        }
    }

    pub fn mark_changed(&mut self, now: Moment) {
        self.sitting.iter_mut().for_each(|sitting| sitting.session.mark_changed(now));
    }

    pub fn is_seated(&self) -> bool {
        self.sitting.is_some()
    }

    /// Whether a new campaign's form hides the one being played.
    pub fn is_covered(&self) -> bool {
        self.new_campaign.is_some()
    }

    pub fn take_plan(&mut self, now: Moment, settings: &Settings) -> Option<sound::SoundPlan> {
        self.sitting.as_mut()?.take_plan(now, self.sound, settings)
    }

    /// When there is next a sound to show, or more to tell the speaker.
    pub fn next_unseen_change(&self, now: Moment) -> Option<Moment> {
        let sitting = self.sitting.as_ref()?;
        sitting.replan_at().into_iter().chain(sitting.session.next_sound(now)).min()
    }

    pub fn has_news(&self, now: Moment) -> bool {
        self.sitting.as_ref().is_some_and(|sitting| sitting.session.has_news(now))
    }

    pub fn help(&self, ui: &Ui) -> [Section; 2] {
        help::sections(ui, self.sitting.as_ref().map(|sitting| &*sitting.session.record().start.world))
    }

    /// Where the campaign stands, as text; empty if there is none.
    pub fn printed_state(&self, now: Moment) -> String {
        let state = |sitting: &Sitting| format!("{}: {}", sitting.notes().title(), sitting.campaign(now));
        self.sitting.as_ref().map(state).unwrap_or_default()
    }
}
