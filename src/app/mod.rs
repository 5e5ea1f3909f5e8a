//! The window.

use crate::error::Result;
use crate::launch::Launch;

/// Why no window can open here, in a few words, if none can.
pub(crate) fn obstacle() -> Option<String> {
    todo!()
}

pub(crate) fn run(_launch: Launch) -> Result<()> {
    todo!()
}
