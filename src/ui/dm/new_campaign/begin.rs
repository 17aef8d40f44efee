//! The foot of the new campaign's form: what the draft comes to, and the buttons that leave the form.

use egui::Ui;

use super::draft::CampaignDraft;
use crate::dm::Campaign;
use crate::session::{CampaignAction, SavedAction, SavedId, Subject};
use crate::settings::KeyAction;
use crate::store::{CampaignNotes, JournalId};
use crate::ui::frame::Frame;
use crate::ui::kit::theme::{AMBER, GREEN, SOFT_RED};
use crate::ui::kit::{Button, Label, TextSize, Width, columns, sentence, space};
use crate::ui::request::Request;

const BUTTON_HEIGHT: f32 = TextSize::Title.control_height();
/// A button this tall has room for a note of two lines.
const TALL_BUTTON_HEIGHT: f32 = TextSize::Banner.control_height();
const BACK_WIDTH: f32 = 130.0;
/// In a narrower panel Reopen stands over Begin, so as to have room for the campaign's name.
const MIN_WIDTH_FOR_ONE_LINE: f32 = 560.0;

pub(super) struct SavedCampaign {
    pub id: JournalId,
    pub title: String,
}

/// `saved` has the campaign that was last played first.
pub(super) fn ui(
    ui: &mut Ui,
    draft: &CampaignDraft,
    saved: &[SavedCampaign],
    frame: &Frame,
) -> Option<Request> {
    let namesake = saved.iter().find(|campaign| CampaignNotes::is_called(&campaign.title, &draft.name));
    let summary = summary(draft, frame);
    let (words, colour) = match &summary {
        _ if namesake.is_some() => {
            ("A saved campaign has that name. Open it, or choose another.".into(), AMBER)
        }
        Ok(summary) => (summary.clone(), GREEN),
        Err(error) => (sentence(error), SOFT_RED),
    };
    Label::new(&words).colour(colour).live("reading").ui(ui);

    let begin = Button::new(if namesake.is_some() { "Open it" } else { "Begin" })
        .shortcut(ui, KeyAction::Confirm)
        .primary()
        .text_size(TextSize::Title)
        .enabled(summary.is_ok() || namesake.is_some());
    let begin_ui = |ui: &mut Ui, height: f32| {
        if !begin.min_height(height).ui(ui) {
            return None;
        }
        match namesake {
            Some(namesake) => Some(open_request(namesake, frame)),
            None => begin_request(draft, frame),
        }
    };

    if frame.session.campaign().is_some() {
        return columns(ui, [Width::Fixed(BACK_WIDTH), Width::FILL], |[left, right]| {
            back_ui(left).or(begin_ui(right, BUTTON_HEIGHT))
        });
    }
    match saved.first() {
        Some(last) if namesake.is_none() => {
            if ui.available_width() < MIN_WIDTH_FOR_ONE_LINE {
                reopen_ui(ui, last, frame).or(begin_ui(ui, BUTTON_HEIGHT))
            } else {
                columns(ui, [Width::FILL; 2], |[left, right]| {
                    let reopened = reopen_ui(left, last, frame);
                    reopened.or(begin_ui(right, left.min_rect().height()))
                })
            }
        }
        _ => begin_ui(ui, BUTTON_HEIGHT),
    }
}

/// When the campaign would start, or why it cannot.
fn summary(draft: &CampaignDraft, frame: &Frame) -> Result<String, String> {
    // The seed has no bearing on the day or the time.
    let campaign = Campaign::new(draft.start(0)?, frame.now).map_err(|error| error.to_string())?;
    let day = campaign.players_view((frame.wall.month(), frame.wall.day())).heading;
    let time = campaign.world().units.hh_mm(campaign.time());
    let assurance = if frame.session.campaign().is_some() { " The open campaign stays saved." } else { "" };
    Ok(format!("{day}  ·  {time}.{assurance}"))
}

fn back_ui(ui: &mut Ui) -> Option<Request> {
    let back = Button::new("Back").shortcut(ui, KeyAction::Escape).min_height(BUTTON_HEIGHT);
    back.ui(ui).then_some(Request::ShowOpen(Subject::Campaign))
}

fn reopen_ui(ui: &mut Ui, last: &SavedCampaign, frame: &Frame) -> Option<Request> {
    let note = format!("{}  ·  {}", last.title, KeyAction::Back.label(ui));
    let note_wraps = Label::new(&note).size(TextSize::Small).width(ui) > ui.available_width() - space::WIDE;
    let height = if note_wraps { TALL_BUTTON_HEIGHT } else { BUTTON_HEIGHT };
    let reopen = Button::new("Reopen").note(&last.title).shortcut(ui, KeyAction::Back).min_height(height);
    reopen.ui(ui).then(|| open_request(last, frame))
}

fn open_request(campaign: &SavedCampaign, frame: &Frame) -> Request {
    let saved = SavedId { subject: Subject::Campaign, id: campaign.id };
    if frame.session.is_open(saved) {
        Request::ShowOpen(Subject::Campaign)
    } else {
        SavedAction::Open(saved).into()
    }
}

fn begin_request(draft: &CampaignDraft, frame: &Frame) -> Option<Request> {
    let start = draft.start((frame.fresh_seed)()).ok()?;
    Some(CampaignAction::Begin(Box::new(start), CampaignNotes::named(&draft.name)).into())
}
