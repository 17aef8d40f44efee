//! The log, newest first. Only the lines in sight are laid out, so its length costs nothing.

use egui::{Rect, Ui, vec2};

use crate::dm::{Campaign, LogEntry, LogEvent};
use crate::time::Timed;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, BLUE, DIM, GREEN, STRONG};
use crate::ui::kit::{Text, panel, scrolled_rows};

const LINE: f32 = 28.0;

pub(in crate::ui) fn log_ui(ui: &mut Ui, rect: Rect, campaign: &Campaign, log: &[Timed<LogEntry>]) {
    let inside = panel(ui, rect).expand2(vec2(-4.0, 12.0));
    // Whole lines only, so that none is shown cut in half.
    let inside = inside.at_most(vec2(f32::INFINITY, (inside.height() / LINE).floor().max(1.0) * LINE));
    if log.is_empty() {
        Text::new("Checks, timers and your notes are logged here.", 18.0)
            .colour(DIM)
            .show(ui, inside.with_max_y(inside.top() + LINE));
    }
    scrolled_rows(ui, inside, "log", (log.len(), LINE), None, |ui, index, mut row| {
        let entry = &log[log.len() - 1 - index].what;
        if campaign.day() > 1 {
            let width = if campaign.day() > 99 || campaign.world().calendar.is_some() { 92.0 } else { 60.0 };
            Text::new(&campaign.day_in_brief(entry.time), 16.0).colour(DIM).show(ui, row.cut_left(width));
        }
        Text::new(&campaign.world().units.hh_mm_ss(entry.time), 16.0)
            .colour(DIM)
            .show(ui, row.cut_left(84.0));
        let colour = match entry.what {
            LogEvent::Check { encounter: Some(_), .. } | LogEvent::Rerolled(_) => AMBER,
            LogEvent::TimerEnded { .. }
            | LogEvent::TimerRepeated { .. }
            | LogEvent::TimerWarning { .. }
            | LogEvent::RestDue => STRONG,
            LogEvent::Sunrise | LogEvent::Nightfall => BLUE,
            LogEvent::Note(_) => GREEN,
            _ => DIM,
        };
        let words = entry.what.to_string();
        let shown = Text::new(&words, 18.0).colour(colour).show(ui, row);
        if shown.width() > row.width() - 20.0 {
            ui.interact(shown, ui.make_persistent_id("whole"), egui::Sense::hover())
                .on_hover_text(egui::RichText::new(words).size(18.0).color(STRONG.of(ui)));
        }
    });
}
