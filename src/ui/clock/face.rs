//! The face of a game: two halves, and the keys, clicks and touches that switch them.

use egui::{PointerButton, Pos2, Rect, Ui, vec2};

use super::Go;
use super::announcer::Announcer;
use super::footer::{self, Hint};
use super::half::Half;
use super::table::Table;
use crate::clock::{BySide, Command, Game, KeyMode, Kind, Phase, Setup, Side, View};
use crate::time::{Moment, Span};
use crate::ui::frame::{Frame, Request, Tab};
use crate::ui::input::KeyPress;
use crate::ui::keymap::{self, KeyAction, PlayKey};
use crate::ui::kit::digits::{self, Room};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, DIM, RESTING, STRONG};
use crate::ui::kit::{Button, Text, turned_round};

/// Keys that land this soon after a counted one are the same slap.
const SLAP: Span = Span::millis(80);
/// The second half of a double click on the button that led here must not start a clock.
const DOUBLE_CLICK: Span = Span::millis(400);

pub(super) struct Face {
    shown_at: Moment,
    /// The key that led here counts too, or the rest of its slap would switch the clocks.
    last_counted: Moment,
    /// The width kept for each side's digits.
    rooms: BySide<f32>,
    /// Where the left and the right half were last drawn.
    cells: [Rect; 2],
    announcer: Announcer,
}

impl Face {
    pub fn new(now: Moment) -> Self {
        Self {
            shown_at: now,
            last_counted: now,
            rooms: BySide::default(),
            cells: [Rect::NOTHING; 2],
            announcer: Announcer::default(),
        }
    }

    pub fn key(&mut self, table: &mut Table, press: KeyPress) -> Option<Go> {
        let stopped = table.game(press.at).phase() != Phase::Running;
        if let Some(key) = keymap::play_key(press, table.setup.keys) {
            self.play(table, key, press.at);
        } else if KeyAction::Sound.matches(press) {
            table.toggle_sound(press.at);
        } else if KeyAction::Escape.matches(press) {
            return Some(Go::Result);
        } else if stopped && KeyAction::Arbiter.matches(press) {
            return Some(Go::Arbiter);
        } else if stopped && KeyAction::New.matches(press) {
            return Some(Go::Setup);
        }
        None
    }

    pub fn point(&mut self, table: &mut Table, at: Moment, point: Pos2) {
        let mut buttons = [PlayKey::LeftButton, PlayKey::RightButton].into_iter().zip(self.cells);
        if let Some((key, _)) =
            buttons.find(|(_, cell)| cell.contains(point) && at - self.shown_at >= DOUBLE_CLICK)
        {
            self.play(table, key, at);
        }
    }

    fn play(&mut self, table: &mut Table, key: PlayKey, at: Moment) {
        let phase = table.game(at).phase();
        // With their own keys, players can answer each other at any speed: a second tap does no harm.
        let guarded =
            table.setup.keys == KeyMode::Any || key == PlayKey::StartOrPause || phase == Phase::Paused;
        if guarded && at - self.last_counted <= SLAP {
            return;
        }
        let command = match (key, phase) {
            (PlayKey::Press, _) | (PlayKey::StartOrPause, Phase::Ready) => Command::Press,
            (PlayKey::LeftButton, _) => Command::Button(table.setup.left),
            (PlayKey::RightButton, _) => Command::Button(table.setup.left.other()),
            (PlayKey::Pause | PlayKey::StartOrPause, Phase::Paused) => Command::Resume,
            (PlayKey::Pause | PlayKey::StartOrPause, _) => Command::Pause,
        };
        if table.command(at, command).is_ok() {
            self.last_counted = at;
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect, frame: &mut Frame, table: &mut Table) -> Option<Go> {
        let mut middle = area.shrink2(vec2(12.0, 0.0));
        let heading = middle.cut_top(47.0).translate(vec2(0.0, 6.0));
        let footer =
            middle.cut_bottom(if area.is_portrait() { 122.0 } else { 60.0 }).translate(vec2(0.0, -3.0));
        let cells = if area.is_portrait() || table.setup.face_to_face {
            middle.rows::<2>()
        } else {
            middle.columns()
        };
        self.cells = cells;

        let game = table.game(frame.now);
        let view = game.view(table.setup.style);
        self.keep_room(&game, &view);
        self.announcer.ui(ui, middle.center(), &table.setup, &view);
        for (side, cell) in table.setup.seats().into_iter().zip(cells) {
            // Once frozen there is nothing to keep room for.
            let frozen =
                (view.phase == Phase::Flagged).then(|| digits::width(&view.sides[side].large_digits()));
            let room = Room {
                own: frozen.unwrap_or(self.rooms[side]),
                widest: self.rooms.white.max(self.rooms.black),
            };
            let half = Half { setup: &table.setup, view: &view, side, room };
            if table.setup.face_to_face && side == table.setup.left {
                turned_round(ui, cell.center(), |ui| half.ui(ui, cell));
            } else {
                half.ui(ui, cell);
            }
        }
        let dm_tab = heading.with_max_x(heading.left() + 56.0).shrink2(vec2(0.0, 4.0));
        if Button::new("DM").named("DM tab").quiet().unfocusable().show(ui, dm_tab) {
            frame.request = Some(Request::Show(Tab::Dm));
        }
        if heading_ui(ui, heading, &table.setup, frame.lacks_sound_device) {
            table.toggle_sound(frame.now);
        }
        // The footer changes under the pointer, so the second half of a double click would hit another button.
        let doubled = ui.input(|input| input.pointer.button_double_clicked(PointerButton::Primary));
        match footer::ui(ui, footer, &table.setup, &view, area.is_portrait()).filter(|_| !doubled)? {
            Hint::Do(command) => drop(table.command(frame.now, command)),
            Hint::Help => frame.request = Some(Request::Help),
            Hint::Go(go) => return Some(go),
        }
        None
    }

    /// Room grows at once, but shrinks only while a side waits and is well clear of needing it,
    /// so that digits never move as they run down and an increment cannot make them jump to and fro.
    fn keep_room(&mut self, game: &Game, view: &View) {
        let least = digits::width(if game.terms().penalty().is_some() { "-0:00" } else { "0:00" });
        for side in Side::BOTH {
            let needed = digits::width(&view.sides[side].large_digits()).max(least);
            let time = game.reading(side).time;
            let with_margin = digits::width(&(time + time.divided_by(6)).digits());
            let room = &mut self.rooms[side];
            if view.active != Some(side) {
                *room = room.min(with_margin);
            }
            *room = room.max(needed);
        }
    }
}

/// Returns whether the sound button was clicked.
fn heading_ui(ui: &mut Ui, rect: Rect, setup: &Setup, lacks_sound_device: bool) -> bool {
    let mut title = rect.shrink2(vec2(0.0, 4.0));
    let edge = if setup.terms.penalty().is_some() { (rect.width() * 0.3).min(290.0) } else { 170.0 };
    let (rule, sound) = (title.cut_left(edge), title.cut_right(edge));
    if let Some(penalty) = setup.terms.penalty() {
        Text::new(&format!("Overtime: {}", penalty.in_words()), 16.0)
            .colour(DIM)
            .wrap()
            .show(ui, rule.with_min_x(rule.left() + 62.0));
    }
    if setup.kind == Kind::Word {
        Text::new("Word Game Mode", 25.0).bold().colour(STRONG).centred().show(ui, title);
    } else {
        Text::new(&setup.controls_in_brief(), 22.0).colour(RESTING).centred().wrap().show(ui, title);
    }
    if setup.sound && lacks_sound_device {
        Text::new("No sound device", 18.0).colour(AMBER).right().show(ui, sound.shrink2(vec2(8.0, 0.0)));
    }
    !setup.sound
        && Button::new("Sound off").keys(&KeyAction::Sound.label(ui)).quiet().unfocusable().show(ui, sound)
}
