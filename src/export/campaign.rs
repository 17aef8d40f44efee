//! A campaign's log as Markdown and as CSV.

use super::{csv, one_line, text_cell};
use crate::dm::{Campaign, Encounter, LogEntry, LogEvent};
use crate::store::Record;

/// With what a flow had reached but not yet logged.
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
    let points = hit_points.iter().map(i32::to_string).collect::<Vec<_>>().join(", ");
    let points = (!points.is_empty()).then(|| format!("Hit points {points}"));
    points.into_iter().chain(encounter.facts()).chain(notes.clone()).collect::<Vec<_>>().join("; ")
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
    let (campaign, mut day) = (record.latest(), 0);
    let mut text = format!("# {}\n", escaped(record.notes.title()));
    for entry in entries(record) {
        if std::mem::replace(&mut day, campaign.day_at(entry.time)) != day {
            let date =
                campaign.date_at(entry.time).map(|(calendar, date)| format!(": {}", calendar.in_words(date)));
            text += &format!("\n## Day {day}{}\n\n", escaped(&date.unwrap_or_default()));
        }
        let (time, details) = (campaign.world().units.hh_mm_ss(entry.time), details(&entry));
        let words =
            if details.is_empty() { entry.what.to_string() } else { format!("{}. {details}", entry.what) };
        text += &format!("- {time} {}\n", escaped(&words));
    }
    text
}

fn escaped(text: &str) -> String {
    let is_markup = |c: char| "\\`*_[]<>#&|~$".contains(c);
    one_line(text).chars().flat_map(|c| is_markup(c).then_some('\\').into_iter().chain([c])).collect()
}
