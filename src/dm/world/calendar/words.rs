//! Dates in words.

use super::date::Date;
use super::definition::Calendar;

impl Calendar {
    pub fn weekday_name(&self, date: Date) -> Option<&str> {
        self.weekday(date).map(|index| &*self.weekdays[index])
    }

    /// `Friday, 1 March 2024`. A festival of one day goes by its name alone.
    pub fn in_words(&self, date: Date) -> String {
        let weekday = self.weekday_name(date).map_or(String::new(), |name| format!("{name}, "));
        let day = if self.days_in_month(date) == 1 { String::new() } else { format!("{} ", date.day) };
        format!("{weekday}{day}{}", self.month_in_words(date))
    }
}
