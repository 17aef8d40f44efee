//! What the keys and buttons of a campaign's main screen do.

use super::dialogs::DmDialog;
use super::new_campaign::NewCampaign;
use super::{DmTab, timers};
use crate::dm::{Campaign, CampaignCommand, CampaignSetting, Flow, Length, TimeStep, TimerId};
use crate::time::Moment;
use crate::ui::input::{KeyPress, Routing};
use crate::ui::keymap::{self, KeyAction};

const MAX_COUNT: u32 = 9999;

/// What a key or a button on the main screen asks for.
pub(super) enum Act {
    Key(KeyAction),
    Digit(u32),
    Step(usize),
    Light(usize),
    Do(CampaignCommand),
    Wound { monster: usize, heals: bool },
    OtherCard,
    EditTimer(TimerId),
}

impl DmTab {
    pub fn key(&mut self, press: KeyPress) -> Routing {
        let Some(campaign) =
            self.campaign(press.at).filter(|_| self.dialog.is_none() && self.new_campaign.is_none())
        else {
            return Routing::ForWidgets;
        };
        let (world, letter) = (campaign.world(), keymap::character(press));
        let step = || {
            world
                .steps
                .iter()
                .position(|step| letter.is_some_and(|letter| step.keys.contains(&letter)))
                .map(Act::Step)
        };
        let light =
            || world.lights.iter().position(|light| letter.is_some() && light.key == letter).map(Act::Light);
        match keymap::dm_action(press)
            .map(Act::Key)
            .or_else(|| letter?.to_digit(10).map(Act::Digit))
            .or_else(step)
            .or_else(light)
        {
            Some(act) => self.act(act, press.at),
            None => return Routing::ForWidgets,
        }
        Routing::Taken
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
                    Some((count.unwrap_or(0) * 10 + digit).min(MAX_COUNT)).filter(|&count| count > 0);
                None
            }
            Act::Step(index) => {
                Some(CampaignCommand::Advance(world.steps[index].stride.times(count.unwrap_or(1))))
            }
            Act::Light(index) => Some(CampaignCommand::AddTimer(timers::light(&campaign, index, count))),
            Act::Do(command) => Some(command),
            Act::Wound { monster, heals } => {
                let points = i32::try_from(count.unwrap_or(1)).unwrap_or(1);
                Some(CampaignCommand::Wound { card, monster, points: if heals { -points } else { points } })
            }
            Act::OtherCard => {
                self.cards_back = (self.cards_back + 1) % campaign.cards().len().max(1);
                None
            }
            Act::EditTimer(id) => {
                self.dialog = DmDialog::edit_timer(&campaign, id);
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
        key: KeyAction,
        count: Option<u32>,
        campaign: &Campaign,
        now: Moment,
    ) -> Option<CampaignCommand> {
        let set = |setting| Some(CampaignCommand::Set(vec![setting]));
        let amount = count.unwrap_or(1);
        let sitting = self.sitting.as_mut()?;
        match key {
            KeyAction::Deeper => {
                return set(CampaignSetting::Level(
                    campaign.level().saturating_add(amount.try_into().unwrap_or(u8::MAX)),
                ));
            }
            KeyAction::Shallower => {
                return set(CampaignSetting::Level(
                    campaign.level().saturating_sub(amount.try_into().unwrap_or(u8::MAX)),
                ));
            }
            KeyAction::Checks => return set(CampaignSetting::Checks(!campaign.checks_on())),
            KeyAction::Flow if campaign.flow() == Flow::STOPPED => {
                return set(CampaignSetting::Flow(campaign.usual_flow()));
            }
            KeyAction::Flow => return set(CampaignSetting::Flow(Flow::STOPPED)),
            KeyAction::UntilSun => {
                return Some(CampaignCommand::Advance(TimeStep::by(Length::game(
                    campaign.next_sun().0 - campaign.time(),
                ))));
            }
            KeyAction::GoOn => return Some(CampaignCommand::Continue),
            KeyAction::CheckNow => return Some(CampaignCommand::CheckNow),
            KeyAction::Reroll => return Some(CampaignCommand::Reroll(self.card_on_show(campaign))),
            KeyAction::Dismiss => return Some(CampaignCommand::Dismiss(self.card_on_show(campaign))),
            KeyAction::Escape if count.is_none() => sitting.clear_notices(now),
            KeyAction::Undo => self.refusal = (!sitting.undo(now)).then(|| "there is nothing to undo".into()),
            KeyAction::Sound => {
                self.sound = !self.sound;
                sitting.session.mark_changed(now);
            }
            KeyAction::New => self.new_campaign = Some(NewCampaign::new()),
            KeyAction::Advance => self.dialog = Some(DmDialog::advance("")),
            KeyAction::Timer => self.dialog = Some(DmDialog::new_timer("")),
            KeyAction::Note => self.dialog = Some(DmDialog::note()),
            KeyAction::Options => self.dialog = Some(DmDialog::options(campaign)),
            KeyAction::Tables => self.dialog = Some(DmDialog::tables(campaign)),
            KeyAction::Calendar => {
                self.dialog = DmDialog::month(campaign);
                self.refusal = self
                    .dialog
                    .is_none()
                    .then(|| "this campaign counts plain days; a new one can have a calendar".into());
            }
            _ => {}
        }
        None
    }

    pub(super) fn command(&mut self, now: Moment, command: CampaignCommand) -> Result<(), String> {
        if !matches!(command, CampaignCommand::Wound { .. } | CampaignCommand::Reroll(_)) {
            self.cards_back = 0;
        }
        self.sitting
            .as_mut()
            .map_or(Ok(()), |sitting| sitting.command(now, command))
            .map_err(|fault| fault.to_string())
    }
}
