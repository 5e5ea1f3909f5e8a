//! The live path between the two ends, and the flow field towards the goal.

use std::sync::Arc;

use crate::maze::{Cell, Cost, End, Maze};
use crate::names::counted;
use crate::solve::{Caveat, FlowField, LivePath, Measure};

/// Up to this many cells, a search ends in the frame that began it. Larger ones span frames.
pub(super) const CELLS_PER_FRAME: u32 = 1 << 20;

#[derive(Default)]
pub(crate) struct ShortestPath {
    search: LivePath,
    found: Option<FoundPath>,
    pub(super) flow: Option<FlowField>,
}

pub(crate) struct FoundPath {
    /// From start to goal. Empty if there is no way.
    pub(crate) cells: Arc<Vec<Cell>>,
    pub(crate) cost: Cost,
    pub(crate) caveat: Option<Caveat>,
    pub(super) ends: [Option<Cell>; 2],
    pub(super) measure: Measure,
}

impl FoundPath {
    pub(crate) fn moves(&self) -> Option<u32> {
        (self.cells.len() as u32).checked_sub(1)
    }

    /// As in `, cost 140`, where the moves do not tell that.
    pub(crate) fn cost_remark(&self) -> String {
        let is_told = self.moves().is_none_or(|moves| self.cost.equals_moves(moves));
        if is_told { String::new() } else { format!(", cost {}", self.cost) }
    }

    /// As in `132 moves`. Without a path it is `none`, and then why.
    pub(crate) fn verdict(&self, none: &str) -> String {
        let result = self.moves().map_or(none.to_owned(), |moves| counted(moves, "move"));
        Caveat::added_to(&result, self.caveat)
    }
}

impl ShortestPath {
    /// The last result under this measure, unless the walls have changed or a search is unfinished.
    pub(crate) fn found(&self, measure: Measure) -> Option<&FoundPath> {
        self.found.as_ref().filter(|found| found.measure == measure)
    }

    /// Does one frame's share of the flow field by this measure, or drops the field.
    pub(super) fn update_flow(&mut self, maze: &Maze, measure: Option<Measure>) {
        let wanted = maze.end(End::Goal).zip(measure);
        self.flow.take_if(|flow| wanted != Some((flow.goal, flow.measure)));
        if let Some((goal, measure)) = wanted {
            let flow = self.flow.get_or_insert_with(|| FlowField::new(maze, goal, measure, None));
            flow.grow(maze, CELLS_PER_FRAME);
        }
    }

    /// Does one frame's share of the search between `ends`.
    pub(crate) fn search(&mut self, maze: &Maze, ends: [Cell; 2], measure: Measure) {
        let cells = self.search.find(maze, ends, measure, CELLS_PER_FRAME);
        self.found = cells.map(|cells| FoundPath {
            cost: maze.path_cost(&cells),
            cells: Arc::new(cells),
            caveat: self.search.caveat,
            ends: ends.map(Some),
            measure,
        });
    }
}
