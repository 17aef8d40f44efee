//! The month view, from which the DM advances to a date or sets a reminder.

use egui::{Key, Rect, Stroke, StrokeKind, Ui, vec2};

use super::{DialogOutcome, DmDialog, Sheet};
use crate::dm::Campaign;
use crate::dm::calendar::{Calendar, Date};
use crate::time::counted;
use crate::ui::keymap::KeyAction;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::{AMBER, CONTROL_RADIUS, DIM, RESTING};
use crate::ui::kit::{Button, Text, scrolled_rows, take_arrow};

/// For a month with no weekdays to go by.
const PLAIN_COLUMNS: usize = 10;

pub(super) struct Month {
    /// The chosen day's number. Its month is the one on show.
    chosen: i64,
}

impl Month {
    pub fn new(campaign: &Campaign) -> Self {
        Self { chosen: campaign.day_number() }
    }

    pub fn ui(&mut self, mut sheet: Sheet, ui: &mut Ui, campaign: &Campaign) -> Option<DialogOutcome> {
        let calendar = campaign.world().calendar.as_ref()?;
        let before = self.chosen;
        self.turn_pages(ui, &mut sheet.title, calendar);
        let date = calendar.date(self.chosen);
        Text::new(&calendar.month_in_words(date), 28.0).bold().show(ui, sheet.title);
        self.days_ui(ui, sheet.body, campaign, calendar, before != self.chosen || sheet.fresh);

        let (date, ahead) = (calendar.date(self.chosen), self.chosen - campaign.day_number());
        let when = match ahead {
            0 => "today".into(),
            1.. => format!("in {}", counted(ahead, "day")),
            _ => format!("{} ago", counted(-ahead, "day")),
        };
        let moons = calendar.moons_on(self.chosen).map(|moon| format!("{}: {}", moon.name, moon.phase));
        let facts = [calendar.in_words(date), when]
            .into_iter()
            .chain(calendar.season_on(self.chosen).map(String::from))
            .chain(moons)
            .chain(ending_on(campaign, self.chosen));
        Text::new(&facts.collect::<Vec<_>>().join("  ·  "), 18.0).colour(RESTING).wrap().tell(
            ui,
            sheet.reading,
            "day",
        );

        let ([close, remind, advance], until) = (sheet.buttons.columns(), format!("until {date}"));
        let closed = Button::new("Close")
            .shortcut(ui, KeyAction::Escape)
            .show(ui, close)
            .then_some(DialogOutcome::Close);
        let reminded =
            Button::new("Set a reminder").shortcut(ui, KeyAction::Timer).enabled(ahead > 0).show(ui, remind);
        let advanced = Button::new("Advance to it")
            .shortcut(ui, KeyAction::Confirm)
            .primary()
            .enabled(ahead > 0)
            .show(ui, advance);
        let opened = reminded
            .then(|| DmDialog::new_timer(&until))
            .or_else(|| advanced.then(|| DmDialog::advance(&until)));
        closed.or(opened.map(DialogOutcome::open))
    }

    /// The buttons and keys that move the chosen day.
    fn turn_pages(&mut self, ui: &mut Ui, title: &mut Rect, calendar: &Calendar) {
        let date = calendar.date(self.chosen);
        let week = i64::try_from(columns(calendar, date)).unwrap_or(1);
        let (to_next, to_last) =
            (i64::from(calendar.days_in_month(date) - date.day) + 1, -i64::from(date.day));
        let to_previous = to_last + 1 - i64::from(calendar.date(self.chosen + to_last).day);
        for (sign, name, key, days) in
            [("›", "Next month", Key::PageDown, to_next), ("‹", "Previous month", Key::PageUp, to_previous)]
        {
            let clicked = Button::new(sign)
                .named(name)
                .size(26.0)
                .unfocusable()
                .show(ui, title.cut_right(64.0).expand2(vec2(0.0, 3.0)));
            self.chosen += if clicked || take_arrow(ui, key) { days } else { 0 };
        }
        for (key, days) in
            [(Key::ArrowLeft, -1), (Key::ArrowRight, 1), (Key::ArrowUp, -week), (Key::ArrowDown, week)]
        {
            self.chosen += if take_arrow(ui, key) { days } else { 0 };
        }
    }

    fn days_ui(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        campaign: &Campaign,
        calendar: &Calendar,
        reveal: bool,
    ) {
        let date = calendar.date(self.chosen);
        let (first, days) = (self.chosen + 1 - i64::from(date.day), calendar.days_in_month(date) as usize);
        let (weekday, columns) = (calendar.weekday(Date { day: 1, ..date }), columns(calendar, date));
        let headings = rect.cut_top(22.0);
        for (name, cell) in
            calendar.weekdays().iter().zip(headings.grid(columns, 1)).filter(|_| weekday.is_some())
        {
            Text::new(name, 16.0).colour(DIM).centred().show(ui, cell);
        }
        let blank = weekday.unwrap_or(0);
        let rows = (blank + days).div_ceil(columns);
        let height = (rect.height() / rows as f32).clamp(48.0, 90.0).floor();
        let reveal = reveal.then_some((blank + date.day as usize - 1) / columns);
        scrolled_rows(ui, rect, "days", (rows, height), reveal, |ui, row_index, row| {
            for (column, cell) in row.shrink2(vec2(0.0, 2.0)).grid(columns, 1).enumerate() {
                let Some(offset) =
                    (row_index * columns + column).checked_sub(blank).filter(|&offset| offset < days)
                else {
                    continue;
                };
                let number = first + i64::try_from(offset).unwrap_or(0);
                let today = number == campaign.day_number();
                let note = today
                    .then(|| "Today".into())
                    .into_iter()
                    .chain(ending_on(campaign, number))
                    .collect::<Vec<_>>()
                    .join(", ");
                let (label, name) = ((offset + 1).to_string(), format!("Day {} of the month", offset + 1));
                if Button::new(&label)
                    .named(&name)
                    .note(&note)
                    .size(20.0)
                    .unfocusable()
                    .selected(number == self.chosen)
                    .show(ui, cell)
                {
                    self.chosen = number;
                }
                if today {
                    ui.painter().rect_stroke(
                        cell,
                        CONTROL_RADIUS,
                        Stroke::new(2.0, AMBER.of(ui)),
                        StrokeKind::Inside,
                    );
                }
            }
        });
    }
}

fn columns(calendar: &Calendar, date: Date) -> usize {
    calendar.weekday(date).map_or(PLAIN_COLUMNS, |_| calendar.weekdays().len())
}

/// The names of the timers that end on a day.
fn ending_on(campaign: &Campaign, day_number: i64) -> impl Iterator<Item = String> {
    let day = campaign.day() + day_number - campaign.day_number();
    let timers = campaign
        .timers()
        .iter()
        .filter(move |timer| campaign.end_of(timer).is_some_and(|end| campaign.day_at(end) == day));
    timers.map(|timer| timer.spec.name.to_string())
}
