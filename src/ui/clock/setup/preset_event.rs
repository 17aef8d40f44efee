//! What the presets, built-in or the user's own, return to the setup screen.

use egui::Ui;

use crate::settings::OwnPreset;

/// What the user did with the presets, beyond filling in the form.
pub(super) enum PresetEvent {
    /// A preset was clicked, after which typing should go to the control's text.
    Clicked,
    /// The user's own presets are to be these.
    OwnChanged(Vec<OwnPreset>),
}

impl PresetEvent {
    /// The event for a preset that has just been chosen. One chosen by a key keeps the focus, and has none.
    pub fn of_choosing(ui: &Ui) -> Option<Self> {
        ui.input(|input| input.pointer.any_click()).then_some(Self::Clicked)
    }
}
