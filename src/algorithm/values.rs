//! The numbers that a search keeps for a cell, and how they are written.

use std::fmt;

use crate::names::rounded;

/// What a search orders its frontier by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// The moves so far, with slow ground ignored.
    Moves,
    Cost,
    CostAndEstimate,
    Estimate,
}

impl Key {
    pub(crate) fn has_estimate(self) -> bool {
        matches!(self, Self::CostAndEstimate | Self::Estimate)
    }

    /// In the order in which they are written. The last is the key itself.
    pub(crate) fn names(self) -> &'static [&'static str] {
        match self {
            Self::Moves | Self::Cost => &["g"],
            Self::CostAndEstimate => &["g", "h", "f"],
            Self::Estimate => &["g", "h"],
        }
    }

    /// What the one number in a cell is.
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Moves => "g, moves so far",
            Self::Cost => "g, cost so far",
            Self::CostAndEstimate => "f = g + h",
            Self::Estimate => "h, the estimate",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Values {
    pub(crate) key: Key,
    pub(crate) g: f64,
    pub(crate) h: f64,
}

impl Values {
    /// Each of [`Key::names`] with its number, to so many decimals at most.
    pub(crate) fn named(self, decimals: i32) -> impl Iterator<Item = (&'static str, f64)> {
        let numbers = [self.g, self.h, self.g + self.h];
        self.key.names().iter().copied().zip(numbers.map(|number| rounded(number, decimals)))
    }

    /// The number that the search orders its frontier by.
    #[inline]
    pub(crate) fn of_key(self) -> f64 {
        match self.key {
            Key::Moves | Key::Cost => self.g,
            Key::CostAndEstimate => self.g + self.h,
            Key::Estimate => self.h,
        }
    }
}

/// As in `g=3 h=4 f=7`.
impl fmt::Display for Values {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named: Vec<_> =
            self.named(2).map(|(name, number)| format!("{name}={number}")).collect();
        formatter.pad(&named.join(" "))
    }
}
