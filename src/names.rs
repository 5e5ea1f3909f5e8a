//! Choices that users name, on the command line and in files.

use crate::error::{Error, Result};

/// An enum whose values have names.
pub(crate) trait Named: Copy + PartialEq + 'static {
    /// What one of these is called in a message.
    const KIND: &'static str;
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn aliases(self) -> &'static [&'static str] {
        &[]
    }

    /// Finds a value by its name or an alias, in any letter case.
    fn parse(text: &str) -> Result<Self> {
        let wanted = text.trim().replace(['_', ' '], "-");
        let matches = |name: &str| name.eq_ignore_ascii_case(&wanted);
        let found = Self::ALL.iter().find(|value| {
            matches(value.name()) || value.aliases().iter().any(|alias| matches(alias))
        });
        found.copied().ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|value| value.name()).collect();
            Error::invalid(format!(
                "there is no {} called {text:?}; choose from {}",
                Self::KIND,
                names.join(", ")
            ))
        })
    }
}

/// Gives a [`Named`] enum `Display` and `FromStr`.
macro_rules! spelled_by_name {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad($crate::names::Named::name(*self))
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                <Self as $crate::names::Named>::parse(text)
            }
        }
    };
}
pub(crate) use spelled_by_name;

/// A count with its noun: `1 move`, `132 moves`.
pub(crate) fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// Replaces control characters, so that a file's name or content cannot drive a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }).collect()
}
