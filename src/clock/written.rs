//! A setup as journals and settings hold it: readable, and with defaults for what is left out.

use serde::{Deserialize, Serialize};

use super::{
    AtZero, BySide, Control, Credit, Game, KeyMode, Kind, MAX_NAME_CHARS, Penalty, Setup, Side, TimesFollow,
};
use crate::time::Span;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Written {
    kind: Option<Kind>,
    control: Option<Control>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black: Option<Control>,
    names: (String, String),
    first: Option<Side>,
    left: Option<Side>,
    credit: Credit,
    at_zero: Option<Zero>,
    #[serde(skip_serializing_if = "Option::is_none")]
    penalty: Option<Penalty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    overtime_limit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warn: Option<String>,
    times_follow: TimesFollow,
    keys: KeyMode,
    tick: bool,
    face_to_face: bool,
    silent: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Zero {
    Stop,
    RunOn,
    Overtime,
}

impl From<AtZero> for Zero {
    fn from(at_zero: AtZero) -> Self {
        match at_zero {
            AtZero::Stop => Self::Stop,
            AtZero::RunOn => Self::RunOn,
            AtZero::Overtime { .. } => Self::Overtime,
        }
    }
}

impl From<Setup> for Written {
    fn from(setup: Setup) -> Self {
        let (terms, text) = (&setup.terms, |span: Span| span.to_string());
        let BySide { white, black } = terms.controls.clone();
        Self {
            kind: Some(setup.kind),
            black: Some(black).filter(|black| *black != white),
            control: Some(white),
            first: Some(terms.first),
            left: Some(setup.left),
            credit: terms.credit,
            at_zero: Some(terms.at_zero.into()),
            penalty: terms.penalty(),
            overtime_limit: terms.overtime_limit().map(text),
            warn: terms.warn.map(text),
            names: (setup.names.white, setup.names.black),
            times_follow: setup.times_follow,
            keys: setup.keys,
            tick: setup.tick,
            face_to_face: setup.face_to_face,
            silent: !setup.sound,
        }
    }
}

impl TryFrom<Written> for Setup {
    type Error = Box<dyn std::error::Error>;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let span = |text: Option<String>| text.map(|text| text.parse::<Span>()).transpose();
        let mut setup = Self::new(written.kind.unwrap_or(Kind::Chess));
        let terms = &mut setup.terms;
        let white = written.control.unwrap_or_else(|| terms.controls.white.clone());
        terms.controls = BySide { black: written.black.unwrap_or_else(|| white.clone()), white };
        terms.first = written.first.unwrap_or(terms.first);
        (terms.credit, terms.warn) = (written.credit, span(written.warn)?);
        terms.at_zero = match written.at_zero.unwrap_or(terms.at_zero.into()) {
            Zero::Stop => AtZero::Stop,
            Zero::RunOn => AtZero::RunOn,
            Zero::Overtime => AtZero::Overtime {
                penalty: written.penalty.unwrap_or_default(),
                limit: span(written.overtime_limit)?,
            },
        };
        Game::new(terms.clone())?;
        setup.names = BySide { white: written.names.0, black: written.names.1 };
        if setup.names.iter().any(|name| name.chars().count() > MAX_NAME_CHARS) {
            return Err(format!("a name has at most {MAX_NAME_CHARS} characters").into());
        }
        setup.left = written.left.unwrap_or(setup.left);
        (setup.times_follow, setup.keys) = (written.times_follow, written.keys);
        (setup.tick, setup.face_to_face, setup.sound) = (written.tick, written.face_to_face, !written.silent);
        Ok(setup)
    }
}
