//! The DM tab: which of its screens is on show, and what its keys and buttons do.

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

use self::dialogs::{Dialog, Outcome};
pub(super) use self::log::log_ui;
use self::new_campaign::NewCampaign;
pub(super) use self::players::players_ui;
use self::sitting::Sitting;
use super::frame::Frame;
use super::help::Section;
use super::job::Job;
use super::keyboard::{Fate, Stroke};
use super::keymap::{self, Action};
use super::settings::Settings;
use super::widgets::{backdrop, dropped_file, has_come_back};
use crate::dm::{Campaign, Command, Flow, Length, Plan, Setting, Stride, TimerId};
use crate::sound;
use crate::store::{CampaignNotes, Id, Journal, Store, StoreError};
use crate::time::{Moment, Sleep, Span};

const LARGEST_COUNT: u32 = 9999;

pub(super) struct DmTab {
    sitting: Option<Sitting>,
    store: Store,
    listing: Job<Vec<(Id, String)>>,
    opening: Job<Result<Journal<Campaign>, StoreError>>,
    /// On show when there is no campaign, or when the DM asks for another.
    new_campaign: Option<NewCampaign>,
    dialog: Option<Dialog>,
    sound: bool,
    /// Digits typed ahead of a step or a wound.
    count: Option<u32>,
    /// Why the last key or click did nothing.
    refusal: Option<String>,
    /// How many cards from the newest the one on show is.
    cards_back: usize,
}

/// What a key or a button on the main screen asks for.
enum Act {
    Key(Action),
    Digit(u32),
    Step(usize),
    Light(usize),
    Do(Command),
    Wound { monster: usize, heals: bool },
    OtherCard,
    EditTimer(TimerId),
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
        plan: Plan,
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

    pub fn id(&self) -> Option<Id> {
        self.sitting.as_ref()?.session.id()
    }

    pub fn show_campaign(&mut self) {
        self.new_campaign = None;
    }

    pub fn rename(&mut self, name: &str, now: Moment) {
        if let Some(sitting) = &mut self.sitting {
            sitting.session.set_notes(now, sitting.notes().renamed(name));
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

    pub fn key(&mut self, stroke: Stroke) -> Fate {
        let Some(campaign) =
            self.campaign(stroke.at).filter(|_| self.dialog.is_none() && self.new_campaign.is_none())
        else {
            return Fate::ForWidgets;
        };
        let (world, letter) = (campaign.world(), keymap::character(stroke));
        let step = || {
            world
                .steps
                .iter()
                .position(|step| letter.is_some_and(|letter| step.keys.contains(&letter)))
                .map(Act::Step)
        };
        let light =
            || world.lights.iter().position(|light| letter.is_some() && light.key == letter).map(Act::Light);
        match keymap::dm_action(stroke)
            .map(Act::Key)
            .or_else(|| letter?.to_digit(10).map(Act::Digit))
            .or_else(step)
            .or_else(light)
        {
            Some(act) => self.act(act, stroke.at),
            None => return Fate::ForWidgets,
        }
        Fate::Taken
    }

    fn act(&mut self, act: Act, now: Moment) {
        let Some(campaign) = self.campaign(now) else { return };
        let (count, world) = (self.count.take(), campaign.world());
        let card = self.card_on_show(&campaign);
        self.refusal = None;
        let command = match act {
            Act::Key(key) => self.key_command(key, count, &campaign, now),
            Act::Digit(digit) => {
                self.count =
                    Some((count.unwrap_or(0) * 10 + digit).min(LARGEST_COUNT)).filter(|&count| count > 0);
                None
            }
            Act::Step(index) => Some(Command::Advance(world.steps[index].stride.times(count.unwrap_or(1)))),
            Act::Light(index) => Some(Command::AddTimer(timers::light(&campaign, index, count))),
            Act::Do(command) => Some(command),
            Act::Wound { monster, heals } => {
                let points = i32::try_from(count.unwrap_or(1)).unwrap_or(1);
                Some(Command::Wound { card, monster, points: if heals { -points } else { points } })
            }
            Act::OtherCard => {
                self.cards_back = (self.cards_back + 1) % campaign.cards().len().max(1);
                None
            }
            Act::EditTimer(id) => {
                self.dialog = Dialog::edit_timer(&campaign, id);
                None
            }
        };
        if let Some(command) = command {
            self.refusal = self.command(now, command).err();
        }
    }

    /// The command that one of the tab's own keys gives. Other keys are dealt with here.
    fn key_command(
        &mut self,
        key: Action,
        count: Option<u32>,
        campaign: &Campaign,
        now: Moment,
    ) -> Option<Command> {
        let set = |setting| Some(Command::Set(vec![setting]));
        let amount = count.unwrap_or(1);
        let sitting = self.sitting.as_mut()?;
        match key {
            Action::Deeper => {
                return set(Setting::Level(
                    campaign.level().saturating_add(amount.try_into().unwrap_or(u8::MAX)),
                ));
            }
            Action::Shallower => {
                return set(Setting::Level(
                    campaign.level().saturating_sub(amount.try_into().unwrap_or(u8::MAX)),
                ));
            }
            Action::Checks => return set(Setting::Checks(!campaign.checks_on())),
            Action::Flow if campaign.flow() == Flow::STOPPED => {
                return set(Setting::Flow(sitting.usual_flow()));
            }
            Action::Flow => return set(Setting::Flow(Flow::STOPPED)),
            Action::UntilSun => {
                return Some(Command::Advance(Stride::by(Length::game(
                    campaign.next_sun().0 - campaign.time(),
                ))));
            }
            Action::GoOn => return Some(Command::Continue),
            Action::CheckNow => return Some(Command::CheckNow),
            Action::Reroll => return Some(Command::Reroll(self.card_on_show(campaign))),
            Action::Dismiss => return Some(Command::Dismiss(self.card_on_show(campaign))),
            Action::Escape if count.is_none() => sitting.clear_notices(now),
            Action::Undo => self.refusal = (!sitting.undo(now)).then(|| "there is nothing to undo".into()),
            Action::Sound => {
                self.sound = !self.sound;
                sitting.session.mark_changed(now);
            }
            Action::New => self.new_campaign = Some(NewCampaign::new()),
            Action::Advance => self.dialog = Some(Dialog::advance("")),
            Action::Timer => self.dialog = Some(Dialog::new_timer("")),
            Action::Note => self.dialog = Some(Dialog::note()),
            Action::Options => self.dialog = Some(Dialog::options(campaign)),
            Action::Tables => self.dialog = Some(Dialog::tables(campaign)),
            Action::Calendar => {
                self.dialog = Dialog::month(campaign);
                self.refusal = self
                    .dialog
                    .is_none()
                    .then(|| "this campaign counts plain days; a new one can have a calendar".into());
            }
            _ => {}
        }
        None
    }

    fn command(&mut self, now: Moment, command: Command) -> Result<(), String> {
        if !matches!(command, Command::Wound { .. } | Command::Reroll(_)) {
            self.cards_back = 0;
        }
        self.sitting.as_mut().map_or(Ok(()), |sitting| sitting.command(now, command)).map_err(|fault| fault.0)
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
            self.dialog = Some(Dialog::import(&campaign, &path));
        }
        let act = screen::ui(&mut backdrop(ui, "main", self.dialog.is_some()), area, frame, self, &campaign);
        match self.dialog.as_mut().and_then(|dialog| dialog.ui(ui, area, &campaign)) {
            Some(Outcome::Open(next)) => self.dialog = Some(*next),
            Some(Outcome::Close) => self.dialog = None,
            Some(Outcome::Do(command)) => match self.command(frame.now, command) {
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
            self.listing = Job::start(ui, move || {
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
                self.opening = Job::start(ui, move || store.open(id))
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

    pub fn take_plan(&mut self, now: Moment, settings: &Settings) -> Option<sound::Plan> {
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
