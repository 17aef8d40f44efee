//! Writing lengths of time: as digits, in notation and in words.

use std::fmt;

use super::{Span, Units};

/// `1 move`, `2 moves`.
pub(crate) fn counted(count: impl TryInto<i64>, noun: &str) -> String {
    match count.try_into().unwrap_or(i64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

impl Span {
    /// Whole seconds, rounded toward zero and without a sign: `5:00`, `1:30:00`.
    pub(crate) fn digits(self) -> String {
        let seconds = self.abs().whole(Self::SECOND);
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }

    /// Time left as a clock shows it: rounded up, so zero shows only at zero.
    pub(crate) fn digits_left(self, tenths_below: Self) -> String {
        let tenths = self.begun(Self::TENTH);
        if self.shows_tenths(tenths_below) {
            format!("{}.{}", tenths / 10, tenths % 10)
        } else {
            self.round_up(Self::SECOND).digits()
        }
    }

    pub(crate) fn shows_tenths(self, tenths_below: Self) -> bool {
        self.round_up(Self::TENTH) < tenths_below
    }

    /// The size in seconds with no needless decimals: `30`, `0.5`.
    pub(crate) fn in_seconds(self) -> String {
        let size = self.abs();
        let text = format!("{}.{:03}", size.whole(Self::SECOND), size.past(Self::SECOND).as_millis());
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    }

    /// The size in words: `1 h 30 min`, `45 s`.
    pub(crate) fn in_words(self) -> String {
        // A stage of 99 hours is set in hours, so it is read back in hours.
        Units { day: Self::millis(i64::MAX), ..Units::EARTH }.in_words(self, 3)
    }
}

impl Units {
    /// The size of `span` in its `max_units` largest units, less any that are zero: `1 day 4 h`.
    pub fn in_words(self, span: Span, max_units: usize) -> String {
        let size = span.abs();
        let days = size.whole(self.day);
        let hours = size.past(self.day).whole(self.hour);
        let minutes = size.past(self.hour).whole(self.minute);
        let seconds = size.past(self.minute);
        let parts = [
            (days > 0).then(|| counted(days, "day")),
            (hours > 0).then(|| format!("{hours} h")),
            (minutes > 0).then(|| format!("{minutes} min")),
            (seconds > Span::ZERO || size == Span::ZERO).then(|| format!("{} s", seconds.in_seconds())),
        ];
        parts.into_iter().skip_while(Option::is_none).take(max_units).flatten().collect::<Vec<_>>().join(" ")
    }
}

/// Short notation that reads back exactly: `2h`, `90m`, `1m30s`, `-45s`.
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if *self < Self::ZERO { "-" } else { "" };
        match (self.abs().whole(Self::MINUTE), self.abs().past(Self::MINUTE)) {
            (minutes, Self::ZERO) if minutes > 0 && minutes % 60 == 0 => write!(f, "{sign}{}h", minutes / 60),
            (minutes, Self::ZERO) => write!(f, "{sign}{minutes}m"),
            (0, seconds) => write!(f, "{sign}{}s", seconds.in_seconds()),
            (minutes, seconds) => write!(f, "{sign}{minutes}m{}s", seconds.in_seconds()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_left_rounds_up_and_shows_tenths_below_the_threshold() {
        for (millis, digits) in [
            (356_400_000, "99:00:00"),
            (3_599_001, "1:00:00"),
            (3_599_000, "59:59"),
            (20_001, "0:21"),
            (19_901, "0:20"),
            (19_900, "19.9"),
            (1, "0.1"),
            (0, "0.0"),
        ] {
            assert_eq!(Span::millis(millis).digits_left(Span::secs(20)), digits);
        }
    }

    #[test]
    fn notation_reads_back_as_the_same_span() {
        for millis in [0, 1, 10_000, 60_000, 90_500, -45_000, 7_200_000, 7_260_001] {
            let span = Span::millis(millis);
            assert_eq!(span.to_string().parse(), Ok(span));
            assert_eq!(span.in_words().parse(), Ok(span.abs()));
        }
    }
}
