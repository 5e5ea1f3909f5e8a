//! One table of a plan, whose errors name their line.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{Error, Result, invalid};
use crate::message::printable;

type Value<'a> = &'a Spanned<DeValue<'a>>;

pub(super) struct PlanTable<'a> {
    /// The whole file.
    text: &'a str,
    start: usize,
    table: &'a DeTable<'a>,
    /// The keys that have been asked for.
    known: Vec<&'static str>,
}

/// The line that holds the byte at `offset`, counted from 1.
pub(super) fn line_number(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

pub(super) fn at(text: &str, offset: usize, error: impl Display) -> Error {
    invalid!("line {}: {}", line_number(text, offset), printable(&error.to_string()))
}

/// Keys match in any letter case, and with `-` for `_`.
fn is_key(written: &str, key: &str) -> bool {
    written.replace('-', "_").eq_ignore_ascii_case(key)
}

pub(super) fn number<T: FromStr>(text: &str) -> Result<T> {
    text.trim().parse().map_err(|_| invalid!("{text:?} is not a whole number in its range"))
}

pub(super) fn switch(text: &str) -> Result<bool> {
    text.parse().map_err(|_| invalid!("{text:?} is neither true nor false"))
}

impl<'a> PlanTable<'a> {
    pub(super) fn new(text: &'a str, start: usize, table: &'a DeTable<'a>) -> Self {
        Self { text, start, table, known: Vec::new() }
    }

    pub(super) fn error(&self, error: impl Display) -> Error {
        at(self.text, self.start, error)
    }

    fn get(&mut self, key: &'static str) -> Option<Value<'a>> {
        self.known.push(key);
        self.table.iter().find(|(written, _)| is_key(written.get_ref(), key)).map(|entry| entry.1)
    }

    /// A number or a switch counts as the text that spells it.
    fn spelling(&self, value: Value<'a>) -> Cow<'a, str> {
        match value.get_ref() {
            DeValue::String(text) => Cow::Borrowed(text),
            _ => self.text[value.span()].replace('_', "").into(),
        }
    }

    fn parse<T>(
        &self,
        key: &str,
        value: Value<'a>,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T> {
        let parsed = match value.get_ref() {
            DeValue::Array(_) | DeValue::Table(_) => Err(invalid!("it takes one value")),
            _ => parse(&self.spelling(value)),
        };
        parsed.map_err(|error| at(self.text, value.span().start, format!("{key}: {error}")))
    }

    pub(super) fn value<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(|value| self.parse(key, value, parse)).transpose()
    }

    pub(super) fn text(&mut self, key: &'static str) -> Result<String> {
        Ok(self.value(key, |text| Ok(text.to_owned()))?.unwrap_or_default())
    }

    /// One value alone is a list of one.
    fn items(&mut self, key: &'static str) -> Vec<Value<'a>> {
        let items = |value: Value<'a>| {
            value.get_ref().as_array().map_or(vec![value], |all| all.iter().collect())
        };
        self.get(key).map(items).unwrap_or_default()
    }

    pub(super) fn list<T>(
        &mut self,
        key: &'static str,
        mut parse: impl FnMut(&str) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.items(key).into_iter().map(|item| self.parse(key, item, &mut parse)).collect()
    }

    pub(super) fn tables(&mut self, key: &'static str) -> Result<Vec<Self>> {
        let (items, wrong) = (self.items(key), "each is a table, as in { key = value }");
        let table = |item: Value<'a>| match item.get_ref() {
            DeValue::Table(table) => Ok(Self::new(self.text, item.span().start, table)),
            _ => Err(at(self.text, item.span().start, format!("{key}: {wrong}"))),
        };
        items.into_iter().map(table).collect()
    }

    /// The value of `name` as it is spelt, in a table whose keys are names of any kind.
    pub(super) fn look_up<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        self.table.get(name).map(|value| self.parse(name, value, parse)).transpose()
    }

    /// Each key that has been asked for and is there, with where it stands and its value.
    fn entries(&self) -> impl Iterator<Item = (&'static str, Range<usize>, Value<'a>)> {
        self.table.iter().filter_map(|(written, value)| {
            let key = self.known.iter().find(|key| is_key(written.get_ref(), key))?;
            Some((*key, written.span().start..value.span().end, value))
        })
    }

    /// Where each key stands, with its value.
    pub(super) fn spans(&self) -> impl Iterator<Item = (&'static str, Range<usize>)> {
        self.entries().map(|(key, span, _)| (key, span))
    }

    /// Whether the value is a list in brackets, and not tables under headers of their own.
    pub(super) fn is_bracketed(&self, key: &str) -> bool {
        let mut entries = self.entries().filter(|entry| entry.0 == key);
        entries
            .any(|(_, span, value)| span.start < value.span().start && value.get_ref().is_array())
    }

    /// From its header or brace to its last value.
    pub(super) fn span(&self) -> Range<usize> {
        self.start..self.spans().map(|(_, span)| span.end).max().unwrap_or(self.start)
    }

    pub(super) fn spellings(&self) -> Vec<(&'static str, String)> {
        self.entries().map(|(key, _, value)| (key, self.spelling(value).into())).collect()
    }

    /// Refuses a key that nobody has asked for, and one that is spelt in two ways.
    pub(super) fn finish(&self) -> Result<()> {
        let mut seen = Vec::new();
        for written in self.table.keys() {
            let (name, known) = (written.get_ref(), &self.known);
            let fault = match known.iter().find(|key| is_key(name, key)) {
                None => format!("there is no {name:?} here; choose from {}", known.join(", ")),
                Some(key) if seen.contains(key) => format!("{key} is given twice"),
                Some(key) => {
                    seen.push(*key);
                    continue;
                }
            };
            return Err(at(self.text, written.span().start, fault));
        }
        Ok(())
    }
}
