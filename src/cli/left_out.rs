//! Stands in for a view that the build leaves out.

use crate::error::{Error, Result};
#[cfg(not(feature = "terminal"))]
use crate::maze::{Mask, Shape};
use crate::workbench::Launch;

const REASON: &str = "this build leaves it out";

#[expect(clippy::unnecessary_wraps, reason = "it has the signature of the real one")]
pub(super) fn obstacle() -> Option<String> {
    Some(REASON.to_owned())
}

#[cfg(not(feature = "terminal"))]
pub(super) fn fitting_size(mask: Option<&Mask>, _solvers: usize) -> (u32, u32) {
    super::generate::default_size(Shape::Square, mask)
}

pub(super) fn run(_: Launch) -> Result<()> {
    Err(Error::invalid(REASON))
}
