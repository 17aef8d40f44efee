//! Where one of the DM's own encounter tables applies.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Places are ordered from the most particular, whose table wins.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TablePlace {
    Area(Arc<str>),
    Level(u8),
    AnyLevel,
}

impl fmt::Display for TablePlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Area(name) => f.write_str(name),
            Self::Level(level) => write!(f, "Level {level}"),
            Self::AnyLevel => f.write_str("Any dungeon level"),
        }
    }
}
