//! What the keys and buttons of a campaign's main screen do.

use super::dialogs::Dialog;
use super::new_campaign::NewCampaign;
use super::{DmTab, timers};
use crate::dm::{Campaign, Command, Flow, Length, Setting, Stride, TimerId};
use crate::time::Moment;
use crate::ui::keyboard::{Fate, Stroke};
use crate::ui::keymap::{self, Action};

const LARGEST_COUNT: u32 = 9999;

/// What a key or a button on the main screen asks for.
pub(super) enum Act {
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

    pub(super) fn act(&mut self, act: Act, now: Moment) {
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

    pub(super) fn command(&mut self, now: Moment, command: Command) -> Result<(), String> {
        if !matches!(command, Command::Wound { .. } | Command::Reroll(_)) {
            self.cards_back = 0;
        }
        self.sitting.as_mut().map_or(Ok(()), |sitting| sitting.command(now, command)).map_err(|fault| fault.0)
    }
}
