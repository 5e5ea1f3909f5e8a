//! The `snapshot` field.

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::playback::{Mode, Snapshot};

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "each is a field of the file")]
pub(super) struct SavedSnapshot {
    caption: String,
    mode: Mode,
    solvers: Vec<String>,
    /// The solvers are chosen, and their run is not on screen.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    idle: bool,
    /// `None` for the end.
    step: Option<u64>,
    speed: Option<f64>,
    live_path: bool,
    cheapest: bool,
    heat_map: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    flow_field: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    practice: bool,
}

impl Default for SavedSnapshot {
    fn default() -> Self {
        Self::of(&Snapshot::default())
    }
}

impl SavedSnapshot {
    pub(super) fn of(snapshot: &Snapshot) -> Self {
        let Snapshot {
            solvers,
            step,
            mode,
            caption,
            speed,
            live_path,
            cheapest,
            heat_map,
            flow_field,
            practice,
            ..
        } = snapshot.clone();
        let idle = !solvers.is_empty() && !snapshot.shows_solvers();
        let step = step.filter(|&step| step != Snapshot::END);
        let solvers = solvers.iter().map(ToString::to_string).collect();
        Self {
            caption,
            mode,
            solvers,
            idle,
            step,
            speed,
            live_path,
            cheapest,
            heat_map,
            flow_field,
            practice,
        }
    }

    pub(super) fn restore(self) -> Result<Snapshot> {
        let Self {
            caption,
            mode,
            solvers,
            idle,
            step,
            speed,
            live_path,
            cheapest,
            heat_map,
            flow_field,
            practice,
        } = self;
        let solvers: Vec<_> = solvers.iter().map(|solver| solver.parse()).collect::<Result<_>>()?;
        let shows_solvers = !idle && !solvers.is_empty();
        // Not every mode can show a run.
        let mode = match mode {
            Mode::Make | Mode::Play if shows_solvers => Mode::Solve,
            Mode::Solve if solvers.is_empty() => Mode::Solve,
            _ if !shows_solvers && step.is_some() => Mode::Make,
            mode => mode,
        };
        let step = step.or(shows_solvers.then_some(Snapshot::END));
        let recordings = Vec::new();
        let snapshot = Snapshot {
            solvers,
            recordings,
            step,
            mode,
            caption,
            speed,
            live_path,
            cheapest,
            heat_map,
            flow_field,
            practice,
        };
        snapshot.check().map(|()| snapshot)
    }
}
