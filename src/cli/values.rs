//! Parsers for the values that flags take.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::appearance::palette::Rgb;
use crate::error::{Result, invalid};
use crate::maze::{Recipe, options};
use crate::names::Named;

/// Any colour of CSS that is not see-through.
pub(super) fn parse_colour(text: &str) -> Result<Rgb> {
    match csscolorparser::parse(text).map(|colour| colour.to_rgba8()) {
        Ok([red, green, blue, u8::MAX]) => Ok([red, green, blue]),
        _ => Err(invalid!(
            "{text:?} is not a solid colour; write #RRGGBB, #RGB or a name such as navy"
        )),
    }
}

/// Takes any of `T`'s names and aliases, and lists the names for `--help` and completions.
#[derive(Clone)]
pub(super) struct ByName<T> {
    describe: Option<fn(T) -> &'static str>,
}

pub(super) fn by_name<T>() -> ByName<T> {
    ByName { describe: None }
}

/// Like [`by_name`], with a few words on each value in the long help.
pub(super) fn described<T>(describe: fn(T) -> &'static str) -> ByName<T> {
    ByName { describe: Some(describe) }
}

impl<T: Named + Send + Sync> TypedValueParser for ByName<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        T::parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::ALL.iter().map(|&value| {
            let name = PossibleValue::new(value.name());
            self.describe.into_iter().fold(name, |name, describe| name.help(describe(value)))
        })))
    }
}

/// `T`'s names, for a flag that takes other things too.
pub(super) fn names_of<T: Named>() -> String {
    T::all_names().join(", ")
}

pub(super) fn seed(text: &str) -> Result<u64> {
    let mut recipe = Recipe::new(0, 0);
    options::SEED.set(&mut recipe, text).map(|()| recipe.seed)
}

pub(super) fn count(text: &str) -> Result<u32> {
    text.parse()
        .ok()
        .filter(|&count| count > 0)
        .ok_or_else(|| invalid!("a count is a whole number from 1 to {}", u32::MAX))
}
