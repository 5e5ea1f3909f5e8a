//! Parsers for the values that flags take.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::appearance::palette::Rgb;
use crate::error::{Result, invalid};
use crate::format::Format;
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

/// A parser with the values to list in `--help` and completions. It may take others too.
#[derive(Clone)]
pub(super) struct WithChoices<P, C>(pub(super) P, pub(super) Vec<C>);

impl<P, C> TypedValueParser for WithChoices<P, C>
where
    P: TypedValueParser,
    C: Into<PossibleValue> + Clone + Send + Sync + 'static,
{
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.0.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.1.iter().cloned().map(Into::into)))
    }
}

/// Takes any of `T`'s names and aliases, and lists the names.
pub(super) fn by_name<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    WithChoices(T::parse, T::all_names())
}

pub(super) fn format() -> impl TypedValueParser<Value = Format> {
    let described = |format: &Format| PossibleValue::new(format.name()).help(format.purpose());
    WithChoices(Format::parse, Format::ALL.iter().map(described).collect())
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
