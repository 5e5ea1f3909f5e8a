//! What generators and solvers share: how they describe themselves, report a step, and are run.

mod ages;
mod cell_costs;
mod estimate;
mod log;
mod loops;
mod machine;
mod mouse;
#[cfg_attr(not(feature = "terminal"), allow(dead_code))]
mod observer;
#[cfg_attr(not(all(feature = "app", feature = "terminal")), allow(dead_code))]
mod run_state;
mod search_record;
mod values;

pub(crate) use ages::{Ages, SHADES};
pub(crate) use cell_costs::CellCosts;
pub(crate) use estimate::{Estimator, Heuristic, WholeEstimate};
pub(crate) use log::{Detail, LogEntry, Place, PrintedLine};
pub(crate) use machine::{Flow, Machine, run_sampled, run_to_end};
pub(crate) use mouse::{MouseState, Pose};
pub(crate) use observer::{About, Line, Mark, Observer, Silent};
pub(crate) use run_state::{LOG_TAIL, RunState, Touched};
pub(crate) use search_record::{SearchRecord, Target};
pub(crate) use values::{Key, Values};
