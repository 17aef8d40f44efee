//! What the panels of a campaign's main screen return to it.

use egui::Ui;

use crate::dm::{CampaignCommand, TimerId};
use crate::settings::KeyAction;
use crate::ui::kit::Button;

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

/// A button that names the key which does the same.
pub(super) fn key_button<'a>(ui: &Ui, label: &'a str, key: KeyAction) -> Button<'a> {
    Button::new(label).keys(&key.label(ui)).size(17.0)
}
