//! Rule sets as they are written in RON. `docs/example-rules.ron` explains each field.

use serde::{Deserialize, Serialize};

use super::table::EncounterTable;
use super::{Fault, from_ron};

/// Each by the name that `--rules` takes. The first is the default.
pub const BUILT_IN: [(&str, &str); 5] = [
    ("timekeeper", include_str!("../../assets/rules/timekeeper.ron")),
    ("bx", include_str!("../../assets/rules/bx.ron")),
    ("5e", include_str!("../../assets/rules/5e.ron")),
    ("shadowdark", include_str!("../../assets/rules/shadowdark.ron")),
    ("tomenet", include_str!("../../assets/rules/tomenet.ron")),
];

/// Letters that the DM tab keeps for itself. Only a new campaign's rule set is checked against them.
pub const RESERVED_KEYS: &str = "EFGINOQUVWXY";

/// Lengths stay text until there is a calendar to say how long an hour is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleSet {
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub(super) steps: Vec<StepRule>,
    #[serde(default)]
    pub(super) turn: Option<String>,
    /// From each level on, a turn is this many times `turn`.
    #[serde(default)]
    pub(super) turn_by_level: Vec<(u8, u16)>,
    #[serde(default)]
    pub(super) check: Option<CheckRule>,
    #[serde(default)]
    pub(super) rest_after: Option<String>,
    #[serde(default)]
    pub(super) lights: Vec<LightRule>,
    #[serde(default)]
    pub(super) sunrise: Option<String>,
    #[serde(default)]
    pub(super) nightfall: Option<String>,
    #[serde(default)]
    pub(super) flows: Option<Vec<String>>,
    #[serde(default)]
    pub shows_real_time: bool,
    /// From each speed on, this many tenths of a move per turn.
    #[serde(default)]
    pub speeds: Vec<(i16, u16)>,
    #[serde(default)]
    pub real_seasons: Vec<RealSeasons>,
    #[serde(default)]
    pub(super) table_by_level: Vec<Vec<i32>>,
    #[serde(default)]
    pub(super) tables: Vec<EncounterTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StepRule {
    pub name: String,
    pub length: String,
    #[serde(default)]
    pub keys: String,
    #[serde(default)]
    pub skips_checks: bool,
    #[serde(default)]
    pub rests: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CheckRule {
    /// One spacing, or one for each degree of danger.
    pub every: Vec<String>,
    pub die: i32,
    pub on: Vec<i32>,
    #[serde(default)]
    pub starts_off: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LightRule {
    pub name: String,
    pub length: String,
    #[serde(default)]
    pub key: Option<char>,
    #[serde(default)]
    pub repeats: bool,
    #[serde(default)]
    pub skips_burn: bool,
}

/// One way of laying seasons over the real year.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RealSeasons {
    pub name: String,
    starts: Vec<(i8, i8, String)>,
}

impl RealSeasons {
    pub fn on(&self, month: i8, day: i8) -> Option<&str> {
        let begun = self.starts.iter().filter(|start| (start.0, start.1) <= (month, day)).max();
        begun.or(self.starts.iter().max()).map(|(.., name)| &**name)
    }
}

impl RuleSet {
    pub fn read(text: &str) -> Result<Self, Fault> {
        from_ron(text)
    }

    pub fn step_names(&self) -> Vec<&str> {
        self.steps.iter().map(|step| &*step.name).collect()
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let (_, text) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(Self::read(text).expect("a test reads every built-in rule set"))
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::built_in(BUILT_IN[0].0).expect("the name is from the list")
    }
}

/// The value in force at `key`, in a list of values that each hold from their key on.
pub(super) fn in_force<K: Ord + Copy, V: Copy>(list: &[(K, V)], key: K) -> Option<V> {
    let reached = list.iter().filter(|(from, _)| *from <= key).max_by_key(|(from, _)| *from);
    reached.or(list.iter().min_by_key(|(from, _)| *from)).map(|&(_, value)| value)
}
