//! Times of day, in whatever hours and minutes the calendar has.

use super::Fault;
use crate::time::{Span, Units};

impl Units {
    /// The hour, minute and second of `time` within its day.
    pub fn on_the_clock(self, time: Span) -> [i64; 3] {
        [
            time.past(self.day).whole(self.hour),
            time.past(self.hour).whole(self.minute),
            time.past(self.minute).whole(Span::SECOND),
        ]
    }

    pub fn hh_mm_ss(self, time: Span) -> String {
        let [hour, minute, second] = self.on_the_clock(time);
        format!("{hour:02}:{minute:02}:{second:02}")
    }

    /// With seconds only where there are some.
    pub fn hh_mm(self, time: Span) -> String {
        let full = self.hh_mm_ss(time);
        full.strip_suffix(":00").unwrap_or(&full).into()
    }

    /// Reads `14:30`, `14,30`, `1430`, `2:30 pm` or `14:30:06`. The hour after the last is midnight.
    pub fn time_of_day(self, text: &str) -> Result<Span, Fault> {
        let hours = self.day.whole(self.hour);
        let lower = text.trim().to_lowercase().replace("a.m.", "am").replace("p.m.", "pm");
        let (clock, half) = match (lower.strip_suffix("am"), lower.strip_suffix("pm")) {
            (Some(clock), _) => (clock.trim(), Some(0)),
            (_, Some(clock)) => (clock.trim(), Some(hours / 2)),
            _ => (&*lower, None),
        };
        let mut parts: Vec<_> = clock.split([':', ',', '.', 'h']).map(str::trim).collect();
        if let [digits] = parts[..]
            && (3..=4).contains(&digits.len())
            && let Some((hour, minute)) = digits.split_at_checked(digits.len() - 2)
        {
            parts = vec![hour, minute];
        }
        let part = |index: usize, unit: Span, within: Span| {
            let Some(text) = parts.get(index) else { return Some(Span::ZERO) };
            let count: u16 = text.parse().ok().filter(|_| text.len() >= 2 && !text.starts_with('+'))?;
            Some(unit * count.into()).filter(|&span| span < within)
        };
        let hour = parts[0].parse::<u16>().ok().map(i64::from).and_then(|hour| match half {
            Some(half) => (1..=hours / 2).contains(&hour).then(|| hour % (hours / 2) + half),
            None => (hour <= hours).then_some(hour % hours),
        });
        let time = || {
            Some(self.hour * hour? + part(1, self.minute, self.hour)? + part(2, Span::SECOND, self.minute)?)
        };
        let fault = || {
            Fault(format!(
                "\"{text}\" is not a time in a day of {hours} hours: write it like 08:30, 0830 or 2:30 pm"
            ))
        };
        time().filter(|_| parts.len() <= 3).ok_or_else(fault)
    }
}
