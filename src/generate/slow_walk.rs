//! Noticing a random walk that takes far longer than the maze's size suggests.

/// About a second of walking.
const LEAST_STEPS: u64 = 1 << 27;
/// So that a large maze alone is no cause for the note.
const LEAST_STEPS_PER_CELL: u64 = 50;

pub(crate) const SLOW_WALK_NOTE: &str = "a random walk is slow on this maze, and may take much longer; \
    Kruskal's algorithm is fast on any mask and size";

pub(crate) fn is_slow_walk(steps: u64, cells: usize) -> bool {
    steps > LEAST_STEPS.max(LEAST_STEPS_PER_CELL * cells as u64)
}
