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
use self::new_campaign::NewCampaign;
pub(crate) use self::new_campaign::fresh_seed;
pub(super) use self::players::players_ui;
use self::sitting::Sitting;
use super::app::Frame;
use super::help::Section;
use super::keyboard::{Fate, Stroke};
use super::keymap::{self, DmKey};
use super::widgets::{backdrop, dropped_file};
use crate::dm::{Campaign, Command, Flow, Length, Setting, Stride, TimerId};
use crate::sound::Plan;
use crate::time::{Moment, Span};

const LARGEST_COUNT: u32 = 9999;

pub(super) struct DmTab {
    sitting: Option<Sitting>,
    /// The campaign that this one replaced, which undo can bring back.
    replaced: Option<Sitting>,
    /// On show when there is no campaign, or when the DM asks for another.
    new_campaign: Option<NewCampaign>,
    dialog: Option<Dialog>,
    sound: bool,
    /// Digits typed ahead of a step or a wound.
    count: Option<u32>,
    /// Why the last key or click did nothing.
    refusal: Option<String>,
    /// Whether the DM has been told, since the last action, that quitting ends the campaign.
    warned_of_quitting: bool,
    /// How many cards from the newest the one on show is.
    cards_back: usize,
}

/// What a key or a button on the main screen asks for.
enum Act {
    Key(DmKey),
    Step(usize),
    Light(usize),
    Do(Command),
    Wound { monster: usize, heals: bool },
    OtherCard,
    EditTimer(TimerId),
}

impl DmTab {
    pub fn new(campaign: Option<Campaign>, sound: bool) -> Self {
        Self {
            sitting: campaign.map(Sitting::new),
            replaced: None,
            new_campaign: None,
            dialog: None,
            sound,
            count: None,
            refusal: None,
            warned_of_quitting: false,
            cards_back: 0,
        }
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
        let (world, letter) = (campaign.world(), keymap::letter(stroke));
        let step = || {
            world
                .steps
                .iter()
                .position(|step| letter.is_some_and(|letter| step.keys.contains(&letter)))
                .map(Act::Step)
        };
        let light =
            || world.lights.iter().position(|light| letter.is_some() && light.key == letter).map(Act::Light);
        match keymap::dm_key(stroke).map(Act::Key).or_else(step).or_else(light) {
            Some(act) => self.act(act, stroke.at),
            None => return Fate::ForWidgets,
        }
        Fate::Taken
    }

    fn act(&mut self, act: Act, now: Moment) {
        let Some(campaign) = self.campaign(now) else { return };
        let (count, world) = (self.count.take(), campaign.world());
        let card = self.card_on_show(&campaign);
        (self.refusal, self.warned_of_quitting) = (None, false);
        let command = match act {
            Act::Key(key) => self.key_command(key, count, &campaign, now),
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
        key: DmKey,
        count: Option<u32>,
        campaign: &Campaign,
        now: Moment,
    ) -> Option<Command> {
        let set = |setting| Some(Command::Set(vec![setting]));
        let amount = count.unwrap_or(1);
        let sitting = self.sitting.as_mut()?;
        match key {
            DmKey::Deeper => {
                return set(Setting::Level(
                    campaign.level().saturating_add(amount.try_into().unwrap_or(u8::MAX)),
                ));
            }
            DmKey::Shallower => {
                return set(Setting::Level(
                    campaign.level().saturating_sub(amount.try_into().unwrap_or(u8::MAX)),
                ));
            }
            DmKey::Checks => return set(Setting::Checks(!campaign.checks_on())),
            DmKey::Flow if campaign.flow() == Flow::STOPPED => {
                return set(Setting::Flow(sitting.usual_flow()));
            }
            DmKey::Flow => return set(Setting::Flow(Flow::STOPPED)),
            DmKey::UntilSun => {
                return Some(Command::Advance(Stride::by(Length::game(
                    campaign.next_sun().0 - campaign.time(),
                ))));
            }
            DmKey::GoOn => return Some(Command::Continue),
            DmKey::CheckNow => return Some(Command::CheckNow),
            DmKey::Reroll => return Some(Command::Reroll(self.card_on_show(campaign))),
            DmKey::Dismiss => return Some(Command::Dismiss(self.card_on_show(campaign))),
            DmKey::Digit(digit) => {
                self.count =
                    Some((count.unwrap_or(0) * 10 + digit).min(LARGEST_COUNT)).filter(|&count| count > 0)
            }
            DmKey::Clear if count.is_none() => sitting.clear_notices(),
            DmKey::Clear => {}
            DmKey::Undo if !sitting.can_undo() && self.replaced.is_some() => {
                self.sitting = self.replaced.take();
                self.sitting.iter_mut().for_each(Sitting::mark_changed);
            }
            DmKey::Undo => self.refusal = (!sitting.undo(now)).then(|| "there is nothing to undo".into()),
            DmKey::Sound => {
                self.sound = !self.sound;
                sitting.mark_changed();
            }
            DmKey::NewCampaign => self.new_campaign = Some(NewCampaign::new()),
            DmKey::Advance => self.dialog = Some(Dialog::advance("")),
            DmKey::Timer => self.dialog = Some(Dialog::new_timer("")),
            DmKey::Note => self.dialog = Some(Dialog::note()),
            DmKey::Options => self.dialog = Some(Dialog::options(campaign)),
            DmKey::Tables => self.dialog = Some(Dialog::tables(campaign)),
            DmKey::Calendar => {
                self.dialog = Dialog::month(campaign);
                self.refusal = self
                    .dialog
                    .is_none()
                    .then(|| "this campaign counts plain days; a new one can have a calendar".into());
            }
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
        self.sitting.as_ref().is_some_and(Sitting::can_undo) || self.replaced.is_some()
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
        let screen = self.new_campaign.get_or_insert_with(NewCampaign::new);
        match screen.ui(ui, area, frame, self.sitting.is_some()) {
            Some(new_campaign::Go::Begin(campaign)) => {
                let _ = self.command(frame.now, Command::Set(vec![Setting::Flow(Flow::STOPPED)]));
                *self = Self { replaced: self.sitting.take(), ..Self::new(Some(*campaign), self.sound) };
            }
            Some(new_campaign::Go::Back) => self.new_campaign = None,
            None => {}
        }
    }

    /// Holds up the first request to quit, if there is an evening to lose. Returns whether it did.
    pub fn holds_up_quitting(&mut self) -> bool {
        let holds = self.can_undo() && !self.warned_of_quitting;
        if holds {
            (self.warned_of_quitting, self.dialog, self.new_campaign) = (true, None, None);
            self.refusal =
                Some("the campaign is not saved. Quit again to end it and print where it stands".into());
        }
        holds
    }

    pub fn take_changed(&mut self, now: Moment) -> bool {
        self.sitting.as_mut().is_some_and(|sitting| sitting.take_changed(now))
    }

    pub fn sound_plan(&mut self, now: Moment) -> Plan {
        self.sitting.as_mut().map(|sitting| sitting.sound_plan(now, self.sound)).unwrap_or_default()
    }

    /// When the speaker must be told more.
    pub fn next_sound_plan(&self) -> Option<Moment> {
        self.sitting.as_ref()?.replan_at()
    }

    pub fn help(&self) -> [Section; 2] {
        help::sections(self.campaign(Moment::ORIGIN).as_ref().map(|campaign| &**campaign.world()))
    }

    /// Where the campaign stands, as text; empty if there is none.
    pub fn printed_state(&self, now: Moment) -> String {
        self.campaign(now).map(|campaign| campaign.to_string()).unwrap_or_default()
    }
}
