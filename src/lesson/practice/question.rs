//! Which steps of a run are decisions to ask about.

use super::Topic;
use crate::algorithm::{Mark, Observer, Place};
use crate::maze::{Algorithm, Cell, Maze};
use crate::playback::Lane;
use crate::solve::Solver;

/// A walk this long is also asked about when it meets the maze, where it erases nothing.
const LONG_WALK: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    /// A search takes this cell from its queue.
    Take(Cell),
    /// DFS goes from one cell to another, by a push or a pop.
    Visit([Cell; 2]),
    /// Wilson's walk goes from one cell to another, which it has to deal with.
    Erase([Cell; 2]),
    /// Kruskal's tries the wall between these.
    Wall([Cell; 2]),
}

#[derive(Clone, Copy)]
pub(super) struct Question {
    /// The last one before the decision.
    pub(super) step: u64,
    pub(super) decision: Decision,
}

impl Question {
    /// The first from where the lane is.
    pub(super) fn next<T>(topic: Topic, lane: &Lane<T>) -> Option<Self> {
        let mut ahead = lane.clone();
        while !ahead.is_done() {
            let step = ahead.state.steps;
            if let Some(decision) = Decision::of_next_step(topic, &mut ahead) {
                return Some(Self { step, decision });
            }
        }
        None
    }
}

impl Decision {
    /// Takes that step.
    fn of_next_step<T>(topic: Topic, lane: &mut Lane<T>) -> Option<Self> {
        let (first, head) = (lane.front(1).first().copied(), lane.state.head());
        let (expanded, walked) = (lane.state.expanded(), lane.state.count_of(Mark::WALK));
        lane.run_to(lane.state.steps + 1);
        let state = &lane.state;
        let place = state.log().next_back()?.place;
        match (topic, place) {
            (Topic::Search(search), Place::Cell(to)) if search.solver == Solver::Dfs => {
                first?.cell().filter(|&from| from != to).map(|from| Self::Visit([from, to]))
            }
            (Topic::Search(_), Place::Cell(cell)) => {
                (state.expanded() > expanded).then_some(Self::Take(cell))
            }
            (Topic::Generator(Algorithm::Wilson), Place::Cell(to)) => {
                let left = state.count_of(Mark::WALK);
                let is_asked = match state.marks[to as usize] {
                    Mark::WALK => left < walked,
                    _ => left == walked && walked >= LONG_WALK,
                };
                is_asked.then_some(Self::Erase([head?, to]))
            }
            // Loops are opened later, and come from no queue.
            (Topic::Generator(Algorithm::Kruskal), Place::Wall(cells)) => {
                let is_own = (0..state.about.pseudocode.len()).any(|line| state.is_lit(line));
                is_own.then_some(Self::Wall(cells))
            }
            _ => None,
        }
    }

    pub(super) fn question(self, topic: Topic, maze: &Maze) -> String {
        let point = |cell| maze.grid.point(cell);
        match self {
            Self::Take(_) => format!("Which cell does {} take next?", topic.title()),
            Self::Visit([top, _]) => {
                format!("DFS is at {}. Which cell does it go on or back up to?", point(top))
            }
            Self::Erase([from, to]) => format!(
                "The walk steps from {} to {}. Which cells does that erase, if any?",
                point(from),
                point(to)
            ),
            Self::Wall([one, other]) => {
                format!("Does the wall between {} and {} open?", point(one), point(other))
            }
        }
    }
}
