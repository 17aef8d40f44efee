//! The settings screen. Each change takes effect, and is saved, at once.

mod keys;

use egui::{Rect, Ui, vec2};

use self::keys::KeyList;
use crate::settings::{Occasion, Settings, Theme, UpTo};
use crate::sound::Sound;
use crate::ui::frame::Frame;
use crate::ui::header;
use crate::ui::input::KeyPress;
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{DIM, SOFT_RED};
use crate::ui::kit::{Button, Stepper, Text, captioned, choice, panel, toggle};
use crate::ui::request::{Request, Tab};

#[derive(Default)]
pub(in crate::ui) struct SettingsScreen {
    keys: KeyList,
}

impl SettingsScreen {
    /// Takes the key if the screen is waiting for one to bind, and says whether it was.
    pub fn takes_key(&mut self, press: KeyPress) -> bool {
        self.keys.takes_key(press)
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect, frame: &Frame) -> Vec<Request> {
        let header = header::ui(ui, area, Tab::Settings);
        let mut requests = Vec::from_iter(header.request);
        let mut main = header.below;
        let mut foot = main.cut_bottom(50.0);
        let (look, sound, keys) = if area.is_portrait() {
            let (look, keys) = (main.cut_top(220.0), main.cut_bottom(main.height() * 0.5));
            (look, main, keys)
        } else {
            let keys = main.cut_right(main.width() * 0.42);
            (main.cut_top(220.0), main, keys)
        };
        let mut settings = frame.settings.values.clone();
        look_ui(ui, panel(ui, look), &mut settings);
        let sample = sound_ui(ui, panel(ui, sound), &mut settings);
        self.keys.ui(ui, panel(ui, keys), &mut settings.keys);
        if settings != frame.settings.values {
            requests.push(Request::ChangeSettings(Box::new(settings)));
        }
        requests.extend(sample.map(Request::TrySound));

        if Button::new("Done").shortcut(ui, KeyAction::Escape).primary().show(ui, foot.cut_right(170.0)) {
            requests.push(Request::Back);
        }
        let path = frame.settings.path.display();
        let (words, colour) = match &frame.settings.fault {
            Some(fault) => {
                (format!("Changes are not saved until this is put right. {path}, {fault}"), SOFT_RED)
            }
            None => (format!("Changes are saved at once, in {path}"), DIM),
        };
        Text::new(&words, 17.0).colour(colour).wrap().show(ui, foot);
        requests
    }
}

/// Returns whether it changed.
fn number_ui<const MAX: u8>(ui: &mut Ui, rect: Rect, name: &str, number: &mut UpTo<MAX>) -> bool {
    let new = Stepper::new(name, 0..=MAX.into()).by_tens().show(ui, rect, number.get().into());
    new.and_then(|new| i64::from(new).try_into().ok()).map(|new| *number = new).is_some()
}

fn look_ui(ui: &mut Ui, mut rect: Rect, settings: &mut Settings) {
    Text::new("Display", 23.0).bold().show(ui, rect.cut_top(30.0));
    let themes = [(Theme::Dark, "Dark"), (Theme::Light, "Light"), (Theme::Monochrome, "Monochrome")];
    choice(ui, rect.cut_top(48.0), "Theme", &mut settings.theme, &themes);
    let [tenths, _] = rect.cut_bottom(72.0).columns();
    let tenths = captioned(ui, tenths, "Show tenths below, in seconds");
    number_ui(ui, tenths, "Tenths below", &mut settings.tenths_below);
}

/// Returns a sound to try.
fn sound_ui(ui: &mut Ui, mut rect: Rect, settings: &mut Settings) -> Option<Sound> {
    let [mut title, volume] = rect.cut_top(46.0).columns();
    Text::new("Volume", 18.0).colour(DIM).right().show(ui, title.cut_right(90.0));
    Text::new("Sound", 23.0).bold().show(ui, title);
    let mut sample = number_ui(ui, volume, "Volume", &mut settings.volume).then_some(Sound::Beep);
    let rows = Occasion::ALL.len().div_ceil(2);
    for (index, cell) in rect.grid(2, rows).enumerate() {
        // Down the first column, then the second.
        let Some(&(occasion, name, sound)) = Occasion::ALL.get(index / 2 + index % 2 * rows) else {
            continue;
        };
        let cell = cell.at_most(vec2(f32::INFINITY, 44.0));
        let cell = if index % 2 == 0 { cell.with_max_x(cell.right() - 24.0) } else { cell };
        let mut on = !settings.silenced.contains(&occasion);
        match (toggle(ui, cell, name, &mut on), on) {
            (true, true) => sample = settings.silenced.remove(&occasion).then_some(sound),
            (true, false) => drop(settings.silenced.insert(occasion)),
            (false, _) => {}
        }
    }
    sample
}
