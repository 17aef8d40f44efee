//! What the panels of a campaign's main screen return to it.

use crate::dm::{CampaignCommand, CampaignSetting, TimerId};
use crate::settings::KeyAction;
use crate::ui::request::Request;

/// What a key or a button on the main screen asks for.
pub(super) enum DmAction {
    Key(KeyAction),
    /// A digit of the count that goes before a step, a light or a wound.
    Digit(u32),
    /// The rule set's step with that index.
    Step(usize),
    /// The rule set's light with that index.
    Light(usize),
    Do(CampaignCommand),
    Wound {
        monster: usize,
        heals: bool,
    },
    OtherCard,
    EditTimer(TimerId),
}

impl DmAction {
    pub fn set(setting: CampaignSetting) -> Self {
        Self::Do(CampaignCommand::Set(vec![setting]))
    }
}

/// What was clicked on the main screen.
#[derive(Default)]
pub(super) struct Clicked {
    pub action: Option<DmAction>,
    /// A link that leads away from the tab.
    pub request: Option<Request>,
}
