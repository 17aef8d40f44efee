//! The settings file, field by field: a mistake spoils only its own field, and saving one field
//! leaves the rest of the text as the user wrote it.

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;

use ron::value::RawValue;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::Store;
use super::format::{RON, in_words};
use crate::text_file::{self, ReadError};

const VERSION: u32 = 1;

/// The text of a settings file, with its mistakes so far.
pub struct Sheet {
    text: String,
    /// Those not yet taken, each with the place of its value.
    fields: Vec<(String, Range<usize>)>,
    /// Where a new field can go.
    end: Option<usize>,
    mistakes: Vec<String>,
    /// The names that have been asked for.
    known: Vec<&'static str>,
}

impl Sheet {
    pub fn new(text: String) -> Self {
        let mut sheet = Self { text, fields: Vec::new(), end: None, mistakes: Vec::new(), known: Vec::new() };
        match RON.from_str::<Fields>(&sheet.text) {
            Ok(Fields(fields)) => {
                let place = |value: &str| {
                    let start = value.as_ptr().addr() - sheet.text.as_ptr().addr();
                    start..start + value.len()
                };
                sheet.fields =
                    fields.into_iter().map(|(name, value)| (name, place(value.trim().get_ron()))).collect();
                sheet.end = sheet.fields.last().map(|(_, place)| place.end);
            }
            Err(error) => {
                sheet.mistakes.push(format!("line {}: {}", error.span.start.line, in_words(&error.code)))
            }
        }
        if let Some(version) = sheet.take::<u32>("version").filter(|&version| version > VERSION) {
            sheet.fields.clear();
            sheet.mistakes.push(format!("it is in format {version}, from a newer turnclock than this one"));
        }
        sheet
    }

    fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    /// A field's value. `None` if it is left out or has a mistake.
    pub fn take<T: DeserializeOwned>(&mut self, name: &'static str) -> Option<T> {
        self.known.push(name);
        let index = self.fields.iter().position(|(known, _)| known == name)?;
        let (_, place) = self.fields.remove(index);
        let mistake = |error: ron::error::SpannedError| {
            format!(
                "line {}, {name}: {}",
                self.line_at(place.start) + error.span.start.line - 1,
                in_words(&error.code)
            )
        };
        RON.from_str(&self.text[place.clone()])
            .map_err(mistake)
            .map_err(|mistake| self.mistakes.push(mistake))
            .ok()
    }

    /// All its mistakes, once every known field has been taken.
    pub fn mistakes(self) -> Vec<String> {
        let left_over = self.fields.iter().map(|(name, place)| {
            let fault = if self.known.contains(&&**name) {
                "is given twice".into()
            } else {
                format!("is not one of {}", self.known.join(", "))
            };
            format!("line {}: \"{name}\" {fault}", self.line_at(place.start))
        });
        self.mistakes.iter().cloned().chain(left_over).collect()
    }

    /// The text with one field set, or `None` if it has no fields to put that among.
    fn with(self, field: &Field) -> Option<String> {
        let Self { mut text, fields, end, .. } = self;
        match fields.into_iter().find(|(name, _)| name == field.name) {
            Some((_, place)) => text.replace_range(place, &field.value),
            None => text.insert_str(end?, &format!(",\n    {}: {}", field.name, field.value)),
        }
        Some(text)
    }
}

/// A setting as it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    name: &'static str,
    value: String,
}

impl Field {
    pub fn new(name: &'static str, value: &impl Serialize) -> Self {
        let value = RON.to_string_pretty(value, ron::ser::PrettyConfig::new().new_line("\n"));
        Self { name, value: value.expect("a setting is plain data").replace('\n', "\n    ") }
    }
}

struct Fields<'a>(Vec<(String, &'a RawValue)>);

#[derive(Deserialize)]
#[serde(field_identifier)]
enum Name {
    Any(String),
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Settings", &[], Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("settings in round brackets")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((Name::Any(name), value)) = map.next_entry()? {
            self.0.push((name, value));
        }
        Ok(self)
    }
}

const TEMPLATE: &str = include_str!("../../assets/settings.ron");

impl Store {
    pub fn settings_path(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    /// With no file yet, it is the one that would be written.
    pub fn read_settings(&self) -> Sheet {
        match text_file::read(&self.settings_path(), 1) {
            Ok(text) if !text.trim().is_empty() => Sheet::new(text),
            Err(error) if !matches!(&error, ReadError::Io(error) if error.kind() == std::io::ErrorKind::NotFound) => {
                Sheet {
                    text: String::new(),
                    fields: Vec::new(),
                    end: None,
                    mistakes: vec![error.to_string()],
                    known: Vec::new(),
                }
            }
            _ => Sheet::new(TEMPLATE.into()),
        }
    }

    /// Sets the fields that `changes` gives for the file as it now is, unless that finds a mistake in it.
    pub fn write_settings(
        &self,
        changes: impl FnOnce(Sheet) -> Result<Vec<Field>, String>,
    ) -> Result<(), String> {
        let sheet = self.read_settings();
        let (text, fields) = (sheet.text.clone(), changes(sheet)?);
        let set =
            |text, field| Sheet::new(text).with(field).or_else(|| Sheet::new(TEMPLATE.into()).with(field));
        let text = fields.iter().try_fold(text, set).ok_or("it has no settings")?;
        // A link to the file stays a link.
        let path = self.settings_path().canonicalize().unwrap_or_else(|_| self.settings_path());
        self.disk
            .make_folder(&self.config)
            .and_then(|()| self.disk.replace(&path, &text))
            .map_err(|error| error.to_string())
    }
}
