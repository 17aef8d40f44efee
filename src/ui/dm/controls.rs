//! What the keys and buttons of a campaign's main screen do, and what the screen remembers between them.

use super::action::DmAction;
use super::dialogs::DmDialog;
use super::light;
use crate::dm::{Campaign, CampaignCommand, CampaignSetting, Flow, Length, TimeStep, World};
use crate::session::{ActionError, CampaignAction, CampaignSession};
use crate::settings::{KeyAction, Keymap};
use crate::time::Moment;
use crate::ui::input::KeyPress;
use crate::ui::keymap;

const MAX_COUNT: u32 = 9999;

#[derive(Default)]
pub(super) struct Controls {
    pub dialog: Option<DmDialog>,
    /// Digits typed ahead of a step or a wound.
    pub count: Option<u32>,
    /// Why the last key or click did nothing.
    pub refusal: Option<String>,
    /// How many cards from the newest the one on show is.
    cards_back: usize,
}

/// What a key means on the main screen: one of the tab's own, a digit, or a rule set's step or light.
pub(super) fn action_for_key(keymap: &Keymap, press: KeyPress, world: &World) -> Option<DmAction> {
    if let Some(key) = keymap::dm_action(keymap, press) {
        return Some(DmAction::Key(key));
    }
    let letter = keymap::character(press)?;
    if let Some(digit) = letter.to_digit(10) {
        return Some(DmAction::Digit(digit));
    }
    if let Some(index) = world.steps.iter().position(|step| step.keys.contains(&letter)) {
        return Some(DmAction::Step(index));
    }
    world.lights.iter().position(|light| light.key == Some(letter)).map(DmAction::Light)
}

impl Controls {
    pub fn card_on_show(&self, campaign: &Campaign) -> usize {
        campaign.cards().len().saturating_sub(1 + self.cards_back)
    }

    /// Does what is the screen's own business, and returns what is the session's.
    pub fn act(&mut self, action: DmAction, open: &CampaignSession, now: Moment) -> Option<CampaignAction> {
        let campaign = open.at(now);
        let count = self.count.take();
        self.refusal = None;
        let command = match action {
            DmAction::Key(KeyAction::Undo) => return Some(CampaignAction::Undo),
            DmAction::Key(KeyAction::Sound) => return Some(CampaignAction::ToggleSound),
            // With a count typed, Esc only drops that.
            DmAction::Key(KeyAction::Escape) => {
                return count.is_none().then_some(CampaignAction::ClearNotices);
            }
            DmAction::Key(key) => {
                self.open_dialog(key, &campaign);
                self.key_command(key, count, &campaign)?
            }
            DmAction::Digit(digit) => {
                let count = (count.unwrap_or(0) * 10 + digit).min(MAX_COUNT);
                self.count = (count > 0).then_some(count);
                return None;
            }
            DmAction::Step(index) => {
                CampaignCommand::Advance(campaign.world().steps[index].time_step.times(count.unwrap_or(1)))
            }
            DmAction::Light(index) => CampaignCommand::AddTimer(light::timer_spec(&campaign, index, count)),
            DmAction::Do(command) => command,
            DmAction::Wound { monster, heals } => {
                let points = i32::try_from(count.unwrap_or(1)).unwrap_or(1);
                let points = if heals { -points } else { points };
                CampaignCommand::Wound { card: self.card_on_show(&campaign), monster, points }
            }
            DmAction::OtherCard => {
                self.cards_back = (self.cards_back + 1) % campaign.cards().len().max(1);
                return None;
            }
            DmAction::EditTimer(id) => {
                self.dialog = DmDialog::edit_timer(&campaign, id);
                return None;
            }
        };
        Some(self.send(command))
    }

    /// Any command but one about the card on show brings the newest card back.
    pub fn send(&mut self, command: CampaignCommand) -> CampaignAction {
        if !matches!(command, CampaignCommand::Wound { .. } | CampaignCommand::Reroll(_)) {
            self.cards_back = 0;
        }
        CampaignAction::Do(command)
    }

    /// Takes the session's answer to the last action. A dialog stays open to show a refusal.
    pub fn answered(&mut self, outcome: Result<(), ActionError>) {
        match (outcome, &mut self.dialog) {
            (Ok(()), _) => self.dialog = None,
            (Err(error), Some(dialog)) => dialog.refused(&error.to_string()),
            (Err(error), None) => self.refusal = Some(error.to_string()),
        }
    }

    /// The command that one of the tab's own keys gives, if it gives one.
    fn key_command(
        &self,
        key: KeyAction,
        count: Option<u32>,
        campaign: &Campaign,
    ) -> Option<CampaignCommand> {
        let set = |setting| CampaignCommand::Set(vec![setting]);
        let levels = u8::try_from(count.unwrap_or(1)).unwrap_or(u8::MAX);
        Some(match key {
            KeyAction::Deeper => set(CampaignSetting::Level(campaign.level().saturating_add(levels))),
            KeyAction::Shallower => set(CampaignSetting::Level(campaign.level().saturating_sub(levels))),
            KeyAction::Checks => set(CampaignSetting::Checks(!campaign.checks_on())),
            KeyAction::Flow if campaign.flow() == Flow::STOPPED => {
                set(CampaignSetting::Flow(campaign.usual_flow()))
            }
            KeyAction::Flow => set(CampaignSetting::Flow(Flow::STOPPED)),
            KeyAction::UntilSun => {
                let sun_at = campaign.next_sun().time;
                CampaignCommand::Advance(TimeStep::by(Length::game(sun_at - campaign.time())))
            }
            KeyAction::GoOn => CampaignCommand::Continue,
            KeyAction::CheckNow => CampaignCommand::CheckNow,
            KeyAction::Reroll => CampaignCommand::Reroll(self.card_on_show(campaign)),
            KeyAction::Dismiss => CampaignCommand::Dismiss(self.card_on_show(campaign)),
            _ => return None,
        })
    }

    /// Opens the dialog that one of the tab's own keys leads to, if it leads to one.
    fn open_dialog(&mut self, key: KeyAction, campaign: &Campaign) {
        match key {
            KeyAction::Advance => self.dialog = Some(DmDialog::advance("")),
            KeyAction::Timer => self.dialog = Some(DmDialog::new_timer("")),
            KeyAction::Note => self.dialog = Some(DmDialog::note()),
            KeyAction::Options => self.dialog = Some(DmDialog::options(campaign)),
            KeyAction::Tables => self.dialog = Some(DmDialog::tables(campaign)),
            KeyAction::Calendar => match DmDialog::month(campaign) {
                Some(dialog) => self.dialog = Some(dialog),
                None => {
                    self.refusal =
                        Some("this campaign counts plain days; a new one can have a calendar".into());
                }
            },
            _ => {}
        }
    }
}
