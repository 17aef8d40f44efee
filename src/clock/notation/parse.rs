//! The conversions between text and controls.

use std::str::FromStr;

use super::error::{MAX_TEXT_CHARS, NotationError};
use super::{amount, grammar, pgn, tokens};
use crate::clock::{Control, Method};

impl FromStr for Method {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if text.chars().nth(MAX_TEXT_CHARS).is_some() {
            return Err(NotationError::TooLong);
        }
        let text = text.trim();
        if let Some(method) = pgn::read(text) {
            return Ok(method);
        }
        let tokens = amount::join(&tokens::read(text)?);
        grammar::read(text, &tokens)
    }
}

impl FromStr for Control {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Ok(Self::new(text.parse()?)?)
    }
}

impl TryFrom<String> for Control {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        control.to_string()
    }
}
