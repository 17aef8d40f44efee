//! The encounter card.

use egui::{PointerButton, Rect, Stroke, StrokeKind, Ui, vec2};

use super::action::{DmAction, key_button};
use crate::dm::{Campaign, EncounterCard};
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, AMBER_TINT, DIM, PANEL_RADIUS, SOFT_RED};
use crate::ui::kit::{Button, Text, scrolled_rows};

const CHIP: f32 = 44.0;
const PADDING: f32 = 18.0;

fn per_row(width: f32) -> usize {
    (1..30).take_while(|&chips| chips as f32 * CHIP <= width - 2.0 * PADDING - 8.0).count().max(1)
}

/// One to three lines, by a rough count of the letters that fit on one.
fn notes_height(notes: &str, width: f32) -> f32 {
    (notes.chars().count() as f32 * 8.0 / (width - 2.0 * PADDING)).ceil().clamp(1.0, 3.0) * 21.0
}

/// The height that shows all of a card.
pub(super) fn height(card: &EncounterCard, width: f32) -> f32 {
    let rows = card.hit_points.len().div_ceil(per_row(width));
    let notes = card.encounter.notes.as_deref().map_or(0.0, |notes| notes_height(notes, width) + 10.0);
    162.0 + notes + if rows > 0 { 28.0 + rows as f32 * CHIP } else { 0.0 }
}

pub(super) fn ui(ui: &mut Ui, rect: Rect, campaign: &Campaign, index: usize) -> Option<DmAction> {
    let (card, cards) = (&campaign.cards()[index], campaign.cards().len());
    let encounter = &card.encounter;
    ui.painter().rect(
        rect,
        PANEL_RADIUS,
        AMBER_TINT.of(ui),
        Stroke::new(2.0, AMBER.of(ui)),
        StrokeKind::Inside,
    );
    let mut inside = rect.shrink2(vec2(PADDING, 14.0));
    let (mut top, mut act) = (inside.cut_top(32.0), None);
    for (label, key, width) in [("Dismiss", KeyAction::Dismiss, 104.0), ("Reroll", KeyAction::Reroll, 88.0)] {
        act = key_button(ui, label, key)
            .size(16.0)
            .show(ui, top.cut_right(width))
            .then_some(DmAction::Key(key))
            .or(act);
    }
    let round = format!(
        "{}ound {}",
        if top.width() > 230.0 { "Wandering monster  ·  r" } else { "R" },
        campaign.round_of(card)
    );
    Text::new(&round, 17.0).colour(AMBER).show(ui, top);

    let mut title = inside.cut_top(42.0);
    if cards > 1 {
        let label = format!("{} of {cards}", index + 1);
        act = Button::new(&label)
            .named("Other encounter")
            .size(16.0)
            .show(ui, title.cut_right(70.0).shrink2(vec2(0.0, 5.0)))
            .then_some(DmAction::OtherCard)
            .or(act);
    }
    Text::new(&encounter.title(), 40.0).bold().show(ui, title);
    let facts = Some(encounter.facts().join("  ·  ")).filter(|facts| !facts.is_empty());
    let unknown = if encounter.notes.is_some() { "" } else { "The rest is up to you." };
    Text::new(facts.as_deref().unwrap_or(unknown), 18.0)
        .wrap()
        .show(ui, inside.cut_top(28.0).expand2(vec2(0.0, 4.0)));
    if let Some(notes) = &encounter.notes {
        Text::new(notes, 17.0).colour(DIM).wrap().show(ui, inside.cut_top(notes_height(notes, rect.width())));
    }
    if card.hit_points.is_empty() {
        return act;
    }
    Text::new("Hit points. Click takes 1, or a number typed first", 15.0)
        .colour(DIM)
        .show(ui, inside.cut_top(16.0));
    hit_points_ui(ui, inside.expand2(vec2(0.0, 2.0)), card, per_row(rect.width())).or(act)
}

fn hit_points_ui(ui: &mut Ui, rect: Rect, card: &EncounterCard, per_row: usize) -> Option<DmAction> {
    let mut act = None;
    scrolled_rows(
        ui,
        rect,
        "hit points",
        (card.hit_points.len().div_ceil(per_row), CHIP),
        None,
        |ui, row_index, row| {
            for (column, (monster, &left)) in
                card.hit_points.iter().enumerate().skip(row_index * per_row).take(per_row).enumerate()
            {
                let chip = Rect::from_min_size(
                    row.min + vec2(column as f32 * CHIP + 1.0, 2.0),
                    vec2(CHIP - 5.0, CHIP - 5.0),
                );
                let (label, name) = (
                    if left == 0 { "×".into() } else { left.to_string() },
                    format!("Monster {}", monster + 1),
                );
                let button = Button::new(&label).named(&name).value(&label).size(20.0);
                let heals = ui.rect_contains_pointer(chip)
                    && ui.input(|input| input.pointer.button_clicked(PointerButton::Secondary));
                if (if left == 0 { button.quiet() } else { button }).show(ui, chip)
                    || heals && ui.is_enabled()
                {
                    act = Some(DmAction::Wound {
                        monster,
                        heals: heals || ui.input(|input| input.modifiers.shift),
                    });
                }
                let hurt = 1.0 - left as f32 / card.encounter.hit_points[monster] as f32;
                let mark = chip.shrink(4.0).with_min_y(chip.bottom() - 6.0);
                ui.painter().rect_filled(
                    mark.with_max_x(mark.left() + mark.width() * hurt),
                    1.0,
                    SOFT_RED.of(ui),
                );
            }
        },
    );
    act
}
