//! The terminal view.

use std::io::{self, IsTerminal};

use crate::error::Result;
use crate::generate::Mask;
use crate::launch::Launch;

/// Why the view cannot run here, in a few words, if it cannot.
pub(crate) fn obstacle() -> Option<String> {
    if !io::stdout().is_terminal() {
        return Some("standard output is not a terminal".to_owned());
    }
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    is_dumb.then(|| "the terminal cannot move its cursor".to_owned())
}

pub(crate) fn fitting_size(_mask: Option<&Mask>) -> (u32, u32) {
    todo!()
}

pub(crate) fn run(_launch: Launch) -> Result<()> {
    todo!()
}
