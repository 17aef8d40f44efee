//! The phases of a calendar's moons.

use serde::Serialize;

use super::definition::{Calendar, Moon};

const USUAL_PHASES: [&str; 8] = [
    "New",
    "Waxing crescent",
    "First quarter",
    "Waxing gibbous",
    "Full",
    "Waning gibbous",
    "Last quarter",
    "Waning crescent",
];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MoonView {
    pub name: String,
    pub phase: String,
    /// How far through its cycle the moon is: 0 when new, a half when full.
    pub age: f64,
}

impl Moon {
    /// Each phase's name and length in days.
    fn phase_lengths(&self) -> Vec<(&str, f64)> {
        if !self.phases.is_empty() {
            return self.phases.iter().map(|(name, length)| (name.as_str(), *length)).collect();
        }
        // New, full and the two quarters last a day each, and the phases between them share the rest.
        let short = (self.cycle / 8.0).min(1.0);
        let long = self.cycle / 4.0 - short;
        USUAL_PHASES.into_iter().zip([short, long].into_iter().cycle()).collect()
    }

    /// The phase at `age` days after the new moon. Past the last phase, the first begins again.
    fn phase_at(&self, age: f64) -> &str {
        let phases = self.phase_lengths();
        let mut end = 0.0;
        for &(name, length) in &phases {
            end += length;
            if age < end {
                return name;
            }
        }
        phases[0].0
    }
}

impl Calendar {
    pub fn moons_on(&self, day_number: i64) -> impl Iterator<Item = MoonView> {
        self.moons.iter().map(move |moon| {
            let days_since_new = day_number - self.day_number_unchecked(moon.new_on);
            let age = (days_since_new as f64 + moon.offset).rem_euclid(moon.cycle);
            MoonView { name: moon.name.clone(), phase: moon.phase_at(age).into(), age: age / moon.cycle }
        })
    }
}
