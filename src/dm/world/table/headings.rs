//! What the heading of a column says about it.

use super::cells::has_dice;
use crate::dm::world::dice::Dice;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ColumnKind {
    Roll,
    Name,
    Number,
    HitPoints,
    ArmourClass,
    Damage,
    Notes,
    Intelligent,
    /// A column that is not known. Its cells join the notes under their heading.
    Other,
}

pub(super) fn column_named(heading: &str) -> ColumnKind {
    let before_aside = heading.split(['(', '[']).next().unwrap_or_default().to_lowercase();
    let words: String = before_aside.chars().filter(|c| c.is_alphanumeric() || *c == '#').collect();
    match &*words {
        "roll" | "rolls" | "die" | "dice" | "range" | "dieroll" | "diceroll" => ColumnKind::Roll,
        "name" | "monster" | "monsters" | "encounter" | "encounters" | "creature" | "creatures"
        | "result" | "monstername" | "wanderingmonster" => ColumnKind::Name,
        "number" | "no" | "#" | "num" | "count" | "qty" | "quantity" | "amount" | "na" | "appearing"
        | "noappearing" | "numberappearing" | "#appearing" | "noenc" | "#encountered" => ColumnKind::Number,
        "hp" | "hitpoints" | "hits" => ColumnKind::HitPoints,
        "ac" | "armourclass" | "armorclass" | "armour" | "armor" => ColumnKind::ArmourClass,
        "damage" | "dmg" | "dam" | "maxdamage" => ColumnKind::Damage,
        "notes" | "note" | "comment" | "comments" | "description" => ColumnKind::Notes,
        "intelligent" | "reaction" => ColumnKind::Intelligent,
        _ if dice_in(heading).is_some() || has_dice(heading) => ColumnKind::Roll,
        _ => ColumnKind::Other,
    }
}

/// The dice in a heading such as `d6` or `Roll (2d6)`.
pub(super) fn dice_in(heading: &str) -> Option<Dice> {
    all_dice_in(heading).next()
}

fn all_dice_in(heading: &str) -> impl Iterator<Item = Dice> {
    let words = heading.split(|c: char| c.is_whitespace() || "()[]:".contains(c));
    words.filter(|word| word.contains(['d', 'D'])).filter_map(|word| word.parse().ok())
}

/// Whether a heading names dice that are not one kind summed: `d12 + d8`, or the `d66` that reads two
/// dice as digits.
pub(super) fn names_unsupported_dice(heading: &str) -> bool {
    let dice: Vec<_> = all_dice_in(heading).collect();
    let Some(first) = dice.first() else { return has_dice(heading) };
    let is_sum = dice.len() > 1 && heading.contains('+');
    is_sum || matches!(first.range().end(), 66 | 666)
}
