//! A child process with all that it starts, none of which outlives this value or this program.

use std::io;
use std::process::{Child, Command};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

cfg_select! {
    windows => {
        mod windows;
        use windows::JobObject as Guard;
    }
    _ => {
        mod unix;
        use unix::Watchdog as Guard;
    }
}

pub(crate) struct ProcessTree {
    pub(crate) root: Child,
    guard: Option<Guard>,
}

impl ProcessTree {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut guard = Guard::new(command)?;
        let root = command.spawn()?;
        let watching = guard.watch(&root);
        let tree = Self { root, guard: Some(guard) };
        watching.map(|()| tree)
    }

    /// The resident bytes of the root and its descendants.
    pub(crate) fn memory(&self) -> u64 {
        let (mut system, root) = (System::new(), Pid::from_u32(self.root.id()));
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let is_ours = |process: &&Process| {
            let line =
                std::iter::successors(Some(process.pid()), |&id| system.process(id)?.parent());
            // An id that is used again can close a ring of parents.
            line.take(system.processes().len()).any(|id| id == root)
        };
        system.processes().values().filter(is_ours).map(Process::memory).sum()
    }

    /// Tells whether any of the processes was still running, where that can be known.
    pub(crate) fn kill(&mut self) -> bool {
        let was_running = self.guard.take().is_some_and(|mut guard| guard.fire());
        // These fail only for a process that has already been waited for.
        let _ = (self.root.kill(), self.root.wait());
        was_running
    }
}

/// The machine's bytes of memory.
pub(crate) fn total_memory() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    system.total_memory()
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill();
    }
}
