//! The Games tab's screen: the list on one side, and the chosen game or campaign with its buttons.

use std::sync::Arc;

use egui::{Key, Rect, Ui};

use super::detail::Detail;
use super::list::SavedList;
use crate::clock::Setup;
use crate::session::{SavedError, SavedId, Subject};
use crate::settings::KeyAction;
use crate::store::JournalId;
use crate::ui::header;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{DIM, GREEN, SOFT_RED};
use crate::ui::kit::{Button, Text, choice, panel, sentence, take_arrow};
use crate::ui::request::{Request, Tab};

pub(super) struct GamesView<'a> {
    pub subject: Subject,
    /// The game or campaign that is in play.
    pub open: Option<JournalId>,
    /// The chosen one, once it has been read.
    pub detail: Option<&'a Result<Arc<Detail>, SavedError>>,
    pub status: Option<&'a Status>,
    pub is_listing: bool,
    /// Whether something is being opened, renamed, deleted or exported.
    pub is_busy: bool,
}

/// How the last thing that the user asked for went.
pub(super) enum Status {
    Done(String),
    Failed(String),
}

impl Status {
    pub fn failed(error: impl std::error::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

/// What the user asks of the chosen game or campaign.
pub(super) enum GamesAction {
    ChoseAnother,
    Open,
    OpenCopy(SavedId),
    Rematch(Box<Setup>),
    /// With the name that it has now.
    Rename(String),
    Export(Arc<Detail>),
    Delete,
    /// A request that the tab only passes on to the app.
    Ask(Request),
}

pub(super) fn ui(ui: &mut Ui, area: Rect, view: &GamesView, list: &mut SavedList) -> Option<GamesAction> {
    let header = header::ui(ui, area, Tab::Games);
    let mut main = header.below;
    let side = if area.is_portrait() {
        main.cut_top(main.height() * 0.36)
    } else {
        main.cut_left(main.width() * 0.35)
    };
    let from_list = list_ui(ui, side, view, list);
    let back = KeyAction::Escape.take(ui).then_some(Request::Back);
    let from_detail = detail_ui(ui, main, view, list.chosen());
    back.or(header.request).map(GamesAction::Ask).or(from_list).or(from_detail)
}

fn list_ui(ui: &mut Ui, rect: Rect, view: &GamesView, list: &mut SavedList) -> Option<GamesAction> {
    let mut inside = panel(ui, rect);
    let mut subject = view.subject;
    let subjects = [(Subject::Game, "Games"), (Subject::Campaign, "Campaigns")];
    choice(ui, inside.cut_top(44.0), "Saved", &mut subject, &subjects);
    if take_arrow(ui, Key::ArrowLeft) {
        subject = Subject::Game;
    } else if take_arrow(ui, Key::ArrowRight) {
        subject = Subject::Campaign;
    }
    let chose_another = list.ui(ui, inside, view.open);
    if subject != view.subject {
        return Some(GamesAction::Ask(Request::ShowSaved(subject)));
    }
    chose_another.then_some(GamesAction::ChoseAnother)
}

fn detail_ui(ui: &mut Ui, rect: Rect, view: &GamesView, chosen: Option<JournalId>) -> Option<GamesAction> {
    let mut inside = panel(ui, rect);
    let (buttons, status_line) = (inside.cut_bottom(56.0), inside.cut_bottom(36.0));
    if let Some(status) = view.status {
        let (words, colour) = match status {
            Status::Done(words) => (words, GREEN),
            Status::Failed(words) => (words, SOFT_RED),
        };
        Text::new(&sentence(words), 17.0).colour(colour).wrap().tell(ui, status_line, "outcome");
    }
    let Some(id) = chosen else {
        let words = match view.subject {
            _ if view.is_listing => "",
            Subject::Game => "No games yet. Each is saved as it is played, from its first press.",
            Subject::Campaign => {
                "No campaigns yet. Begin one in the DM tab, and it is saved as it is played."
            }
        };
        Text::new(words, 21.0).colour(DIM).centred().wrap().show(ui, inside);
        return None;
    };
    match view.detail {
        Some(Ok(detail)) => detail.ui(ui, inside, id),
        Some(Err(error)) => {
            Text::new(&sentence(&error.to_string()), 20.0).colour(SOFT_RED).centred().wrap().show(ui, inside);
        }
        None => {}
    }
    buttons_ui(ui, buttons, view, view.open == Some(id))
}

fn buttons_ui(ui: &mut Ui, row: Rect, view: &GamesView, is_open: bool) -> Option<GamesAction> {
    let detail = view.detail.and_then(|read| read.as_ref().ok());
    let copyable = view.detail.and_then(|read| read.as_ref().err()?.copyable());
    let (again_label, open_label) = match view.subject {
        Subject::Game => ("Rematch", "Resume"),
        Subject::Campaign => ("Rename", "Open"),
    };
    let again = detail.map(|detail| match &**detail {
        Detail::Game(record, _) => {
            GamesAction::Rematch(Box::new(Setup { sound: record.has_sound(), ..record.start.clone() }))
        }
        Detail::Campaign(record) => GamesAction::Rename(record.notes.name.clone()),
    });
    let (open_label, open) = match copyable {
        _ if is_open => ("Go to it", Some(GamesAction::Open)),
        Some(saved) => ("Open a copy", Some(GamesAction::OpenCopy(saved))),
        None => (open_label, detail.map(|_| GamesAction::Open)),
    };
    // A button with no action is greyed out.
    let buttons = [
        ("Delete", KeyAction::Delete, Some(GamesAction::Delete)),
        ("Export", KeyAction::Edit, detail.cloned().map(GamesAction::Export)),
        (again_label, KeyAction::Rematch, again),
        (open_label, KeyAction::Confirm, open),
    ];
    let mut chosen = None;
    for ((label, key, action), cell) in buttons.into_iter().zip(row.columns::<4>()) {
        let keys = key.label(ui);
        let button = Button::new(label).shortcut(ui, key).keys("").note(&keys);
        let button = button.enabled(!view.is_busy && action.is_some());
        let button = if key == KeyAction::Confirm { button.primary() } else { button };
        if button.show(ui, cell) {
            chosen = action;
        }
    }
    chosen
}
