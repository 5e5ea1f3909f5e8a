//! The user's choices that are not part of a maze.

use crate::appearance::WallStyle;
use crate::edit::Tool;
use crate::import::ReadOptions;
use crate::playback::{Mode, Speed};
use crate::solve::Measure;

/// Views set these in place, apart from `mode`, which changes by request.
#[derive(Clone, Debug, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(crate) struct Options {
    pub(crate) mode: Mode,
    pub(crate) speed: Speed,
    pub(crate) seed_locked: bool,
    pub(crate) style: WallStyle,
    /// For the next file that is opened.
    pub(crate) reading: ReadOptions,
    /// Whether several solvers can be ticked.
    pub(crate) racing: bool,
    pub(crate) live_path: bool,
    pub(crate) measure: Measure,
    pub(crate) heat_map: bool,
    pub(crate) flow_field: bool,
    pub(crate) tool: Tool,
    /// What the window has room for, in points. A new maze fills it unless the user has chosen a size.
    pub(crate) room: Option<[f64; 2]>,
    pub(crate) size_chosen: bool,
    /// Whether a seed that the window picks comes with random starts. The user's own choice ends that.
    pub(crate) picks_starts: bool,
    /// Set by a view that cannot draw other shapes.
    pub(crate) squares_only: bool,
}
