//! Whom a page is for.

use super::limits::NARROWEST_CORRIDOR;
use crate::names::named_enum;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Readers as "age range" {
        SmallChildren = "ages-4-6",
        Children = "ages-7-10",
        #[default]
        Adults = "adults",
    }
}

impl Readers {
    pub(crate) fn label(self) -> &'static str {
        ["Ages 4 to 6", "Ages 7 to 10", "Adults"][self as usize]
    }

    pub(crate) fn are_children(self) -> bool {
        self != Self::Adults
    }

    /// In millimetres: for a crayon, a felt pen and a pencil.
    pub(crate) fn narrowest_corridor(self) -> f64 {
        [6.0, 4.0, NARROWEST_CORRIDOR][self as usize]
    }
}
