//! The terminal view.

use crate::error::Result;
use crate::launch::Launch;

pub(crate) fn run(_launch: Launch) -> Result<()> {
    todo!()
}
