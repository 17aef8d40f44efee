//! Wandering monsters, and the card on which the DM runs the fight.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::dice::{Luck, LuckKey};
use super::table::Row;
use crate::time::Span;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encounter {
    pub name: String,
    /// `None` where the table leaves the number to the DM.
    pub count: Option<i32>,
    pub hit_points: Vec<i32>,
    pub armour_class: Option<String>,
    pub damage: Option<String>,
    pub notes: Option<String>,
    pub reaction: Option<Reaction>,
}

/// An intelligent monster's 2d6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reaction(pub i32);

impl Reaction {
    const UNCERTAIN: std::ops::RangeInclusive<i32> = 6..=8;

    fn roll(luck: &mut Luck, quick_judge: bool) -> Self {
        loop {
            let roll = luck.die(6) + luck.die(6);
            if !(quick_judge && Self::UNCERTAIN.contains(&roll)) {
                return Self(roll);
            }
        }
    }

    pub fn word(self) -> &'static str {
        match self.0 {
            ..=2 => "attacks",
            3..=5 => "hostile",
            6..=8 => "uncertain",
            9..=11 => "friendly",
            _ => "helps",
        }
    }
}

impl Encounter {
    /// With no row, only that something comes.
    pub(super) fn roll(row: Option<&Row>, luck: &mut Luck, quick_judge: bool) -> Self {
        let count = row.and_then(|row| row.number).map(|dice| dice.roll(luck).max(1));
        let hit_dice = row.and_then(|row| row.hit_points).into_iter();
        let hit_points = hit_dice
            .flat_map(|dice| (0..count.unwrap_or(1)).map(move |_| dice))
            .map(|dice| dice.roll(luck).max(1))
            .collect();
        Self {
            name: row.map_or("Encounter", |row| &row.name).into(),
            count,
            hit_points,
            armour_class: row.and_then(|row| row.armour_class.clone()),
            damage: row.and_then(|row| row.damage.clone()),
            notes: row.and_then(|row| row.notes.clone()),
            reaction: row.filter(|row| row.intelligent).map(|_| Reaction::roll(luck, quick_judge)),
        }
    }

    /// `Orc × 4`.
    pub fn title(&self) -> String {
        self.count.map_or_else(|| self.name.clone(), |count| format!("{} × {count}", self.name))
    }

    /// Armour class, damage and reaction, as far as the table gives them.
    pub fn facts(&self) -> Vec<String> {
        let damage = self.damage.as_ref().map(|damage| match damage.parse::<u32>() {
            Ok(0) => "no direct damage".into(),
            Ok(most) => format!("damage up to {most}"),
            Err(_) => format!("damage {damage}"),
        });
        let reaction = self.reaction.map(|reaction| format!("{} (2d6: {})", reaction.word(), reaction.0));
        [self.armour_class.as_ref().map(|class| format!("Armour class {class}")), damage, reaction]
            .into_iter()
            .flatten()
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EncounterCard {
    pub encounter: Arc<Encounter>,
    /// What each monster has left.
    pub hit_points: Arc<[i32]>,
    /// The game time at which the DM first saw it.
    pub(super) came: Span,
    pub(super) key: LuckKey,
}

impl EncounterCard {
    pub(super) fn new(encounter: Arc<Encounter>, came: Span, key: LuckKey) -> Self {
        Self { hit_points: encounter.hit_points.clone().into(), encounter, came, key }
    }
}

/// What the dice gave, as a saved campaign keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Roll {
    Check(i32, Option<Arc<Encounter>>),
    Again(Arc<Encounter>),
}
