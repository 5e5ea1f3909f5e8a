//! A page can start no process.

use std::io;
use std::process::{Child, Command};

pub(crate) struct ProcessTree {
    pub(crate) root: Child,
}

impl ProcessTree {
    pub(crate) fn spawn(_: &mut Command) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    #[expect(clippy::unused_self, reason = "the desktop's needs it")]
    pub(crate) fn memory(&self) -> u64 {
        0
    }

    pub(crate) fn kill(&mut self) -> bool {
        self.root.kill().is_ok()
    }
}

pub(crate) fn total_memory() -> u64 {
    0
}
