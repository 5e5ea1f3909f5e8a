//! Choices that users name, on the command line and in files.

use crate::error::{Result, invalid};

/// An enum whose values have names.
pub(crate) trait Named: Copy + PartialEq + 'static {
    /// What one of these is called in a message.
    const KIND: &'static str;
    const ALL: &'static [Self];

    /// Its name, and then its aliases.
    fn names(self) -> &'static [&'static str];

    fn name(self) -> &'static str {
        self.names()[0]
    }

    fn all_names() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.name()).collect()
    }

    /// Finds a value by its name or an alias, in any letter case.
    fn parse(text: &str) -> Result<Self> {
        let wanted = text.trim().replace(['_', ' '], "-");
        let matches = |name: &&str| name.eq_ignore_ascii_case(&wanted);
        let found = Self::ALL.iter().find(|value| value.names().iter().any(matches));
        found.copied().ok_or_else(|| {
            let names = Self::all_names();
            invalid!("there is no {} called {text:?}; choose from {}", Self::KIND, names.join(", "))
        })
    }
}

/// Defines an enum with [`Named`], `Display`, `FromStr` and serde. A name comes before its aliases.
/// A value after a `;` has a name, but cannot be chosen by it.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $type:ident as $kind:literal {
            $($(#[$doc:meta])* $variant:ident = $name:literal $(| $alias:literal)*,)*
            $(; $(#[$unlisted_doc:meta])* $unlisted:ident = $unlisted_name:literal,)?
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $visibility enum $type {
            $($(#[$doc])* $variant,)*
            $($(#[$unlisted_doc])* $unlisted,)?
        }

        impl $crate::names::Named for $type {
            const KIND: &'static str = $kind;
            const ALL: &'static [Self] = &[$(Self::$variant,)*];

            fn names(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &[$name, $($alias,)*],)*
                    $(Self::$unlisted => &[$unlisted_name],)?
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad($crate::names::Named::name(*self))
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::error::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                <Self as $crate::names::Named>::parse(text)
            }
        }

        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let name: String = ::serde::Deserialize::deserialize(from)?;
                name.parse().map_err(::serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use named_enum;

/// A count with its noun: `1 move`, `132 moves`.
pub(crate) fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

pub(crate) fn rounded(number: f64, decimals: i32) -> f64 {
    (number * 10f64.powi(decimals)).round() / 10f64.powi(decimals)
}
