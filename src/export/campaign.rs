//! A campaign's log as Markdown and as CSV.

use super::text::{csv, markdown_text, text_cell};
use crate::dm::{Campaign, Encounter, LogEntry, LogEvent};
use crate::store::Record;

/// The log, followed by what a flow had reached but not yet logged.
fn entries(record: &Record<Campaign>) -> impl Iterator<Item = LogEntry> {
    let log = record.keeper.log().iter().cloned();
    log.chain(record.keeper.coming(record.last_moment())).map(|entry| entry.what)
}

/// All of an encounter that its line in the log leaves out.
fn details(entry: &LogEntry) -> String {
    let (LogEvent::Check { encounter: Some(encounter), .. } | LogEvent::Rerolled(encounter)) = &entry.what
    else {
        return String::new();
    };
    let Encounter { hit_points, notes, .. } = &**encounter;
    let mut parts = Vec::new();
    if !hit_points.is_empty() {
        let points: Vec<_> = hit_points.iter().map(i32::to_string).collect();
        parts.push(format!("Hit points {}", points.join(", ")));
    }
    parts.extend(encounter.facts());
    parts.extend(notes.clone());
    parts.join("; ")
}

pub fn log_as_csv(record: &Record<Campaign>) -> String {
    let campaign = record.latest();
    let rows = entries(record).map(|entry| {
        let date = campaign.date_at(entry.time).map(|(calendar, date)| calendar.in_words(date));
        [
            campaign.day_at(entry.time).to_string(),
            text_cell(&date.unwrap_or_default()),
            campaign.world().units.hh_mm_ss(entry.time),
            text_cell(&entry.what.to_string()),
            text_cell(&details(&entry)),
        ]
    });
    csv(["day", "date", "time", "entry", "details"], rows)
}

pub fn log_as_markdown(record: &Record<Campaign>) -> String {
    let campaign = record.latest();
    let mut text = format!("# {}\n", markdown_text(record.notes.title()));
    let mut previous_day = None;
    for entry in entries(record) {
        let day = campaign.day_at(entry.time);
        if previous_day != Some(day) {
            previous_day = Some(day);
            let heading = match campaign.date_at(entry.time) {
                Some((calendar, date)) => format!("Day {day}: {}", calendar.in_words(date)),
                None => format!("Day {day}"),
            };
            text += &format!("\n## {}\n\n", markdown_text(&heading));
        }
        let time = campaign.world().units.hh_mm_ss(entry.time);
        let details = details(&entry);
        let words =
            if details.is_empty() { entry.what.to_string() } else { format!("{}. {details}", entry.what) };
        text += &format!("- {time} {}\n", markdown_text(&words));
    }
    text
}
