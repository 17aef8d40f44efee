//! The main screen's side column: the encounter, the timers, the notices and the offer to go on.

use egui::{Rect, Ui};

use super::action::DmAction;
use super::widgets::key_button;
use super::{card, timers};
use crate::dm::Campaign;
use crate::session::CampaignSession;
use crate::settings::KeyAction;
use crate::time::{Span, counted};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, INK, SOFT_INK};
use crate::ui::kit::{self, CONTROL_HEIGHT, Footer, Label, TextSize, Width, columns, region};

/// The card's share of the width, in a portrait window.
const CARD_WIDTH_SHARE: f32 = 0.5;
/// The most of the height that the card takes, in a landscape window.
const MAX_CARD_HEIGHT_SHARE: f32 = 0.56;
const MAX_NOTICES: usize = 3;
/// With less room than this for the timers and the notices, only the newest notice is shown.
const MIN_HEIGHT_FOR_NOTICES: f32 = 420.0;
/// The height of each notice, and of the button beside them.
const NOTICE_HEIGHT: f32 = TextSize::Small.control_height();

pub(super) fn ui(
    ui: &mut Ui,
    mut rest: Rect,
    open: &CampaignSession,
    campaign: &Campaign,
    card_index: usize,
    is_portrait: bool,
) -> Option<DmAction> {
    let mut action = None;
    if card_index < campaign.cards().len() {
        if is_portrait {
            let room = rest.cut_left(rest.width() * CARD_WIDTH_SHARE);
            action = region(ui, room, |ui| card::ui(ui, campaign, card_index, room.height()));
        } else {
            let room = rest.with_max_y(rest.top() + rest.height() * MAX_CARD_HEIGHT_SHARE);
            let height = region(ui, room, |ui| {
                action = card::ui(ui, campaign, card_index, 0.0);
                ui.min_rect().height()
            });
            rest.cut_top(height);
        }
    }
    if let Some(goal) = campaign.goal()
        && region(ui, rest.cut_bottom(CONTROL_HEIGHT), |ui| go_on_ui(ui, campaign, goal))
    {
        action = Some(DmAction::Key(KeyAction::GoOn));
    }
    if open.notices().len() > 0 {
        let max_notices = if rest.height() < MIN_HEIGHT_FOR_NOTICES { 1 } else { MAX_NOTICES };
        let seen = region(ui, rest, |ui| {
            let footer = Footer::new(ui, "notices");
            // The timers are drawn afterwards, so that Tab reaches "Seen" before a long list of them.
            rest = footer.above(ui, |ui| ui.max_rect());
            footer.ui(ui, |ui| notices_ui(ui, open, campaign, max_notices))
        });
        if seen {
            action = Some(DmAction::Key(KeyAction::Escape));
        }
    }
    timers::ui(ui, rest, campaign).or(action)
}

/// The offer to finish a step that was cut short. Returns whether it was taken.
fn go_on_ui(ui: &mut Ui, campaign: &Campaign, goal: Span) -> bool {
    let whole = format!("Go on to {}", campaign.when_in_words(goal));
    let time = campaign.world().units.hh_mm(goal);
    let brief = format!("Go on to {time} on {}", campaign.day_in_brief(goal).to_lowercase());
    let [whole_button, brief_button] = [&whole, &brief].map(|label| {
        key_button(ui, label, KeyAction::GoOn).named(&whole).text_size(TextSize::Body).primary()
    });
    if whole_button.width(ui) <= ui.available_width() { whole_button.ui(ui) } else { brief_button.ui(ui) }
}

/// The newest notices on a banner. Returns whether the DM has seen them.
fn notices_ui(ui: &mut Ui, open: &CampaignSession, campaign: &Campaign, max_notices: usize) -> bool {
    let seen = key_button(ui, "Seen", KeyAction::Escape).min_height(NOTICE_HEIGHT);
    let widths = [Width::FILL, Width::Fixed(seen.width(ui))];
    kit::card(ui, AMBER, |ui| {
        columns(ui, widths, |[lines, button]| {
            lines.spacing_mut().item_spacing.y = 0.0;
            for entry in open.notices().take(max_notices) {
                let words = format!("{}  {}", campaign.world().units.hh_mm(entry.time), entry.what);
                let notice = Label::heading(&words).colour(INK).min_height(NOTICE_HEIGHT);
                notice.shrink_to_fit(lines, TextSize::Body).ui(lines);
            }
            let others = open.notices().len().saturating_sub(max_notices);
            if others > 0 {
                let words = format!("and {} in the log", counted(others, "other"));
                Label::new(&words).size(TextSize::Small).colour(SOFT_INK).ui(lines);
            }
            seen.ui(button)
        })
    })
}
