//! The printed rules. They alone have to lead to the key.

use crate::algorithm::Heuristic;
use crate::error::{Result, bail};
use crate::lesson::cases::minds_cost;
use crate::maze::{Maze, Movement};
use crate::solve::{Solver, SolverSpec};

pub(super) fn check(solver: SolverSpec) -> Result<()> {
    match solver.solver {
        Solver::Bfs | Solver::Dfs | Solver::Dijkstra | Solver::AStar | Solver::Greedy => Ok(()),
        other => bail!(
            "a worksheet traces one queue or stack, so it is for bfs, dfs, dijkstra, astar and greedy, and not {other}"
        ),
    }
}

pub(super) fn headings(solver: SolverSpec) -> [&'static str; 3] {
    match solver.solver {
        Solver::Dfs => ["Top", "Push or pop", "Stack afterwards, the top first"],
        Solver::Dijkstra => {
            ["Take", "Queue these, with (g)", "Queue afterwards, the next first, with (g)"]
        }
        Solver::AStar => {
            ["Take", "Queue these, with (g+h=f)", "Queue afterwards, the next first, with (f)"]
        }
        Solver::Greedy => {
            ["Take", "Queue these, with (h)", "Queue afterwards, the next first, with (h)"]
        }
        _ => ["Take", "Queue these", "Queue afterwards, the next first"],
    }
}

pub(super) fn of(solver: SolverSpec, maze: &Maze) -> Vec<String> {
    let [start, goal] = [maze.start(), maze.goal()]
        .map(|end| end.map(|point| point.to_string()).unwrap_or_default());
    let mut rules = vec![
        format!("A cell is written column,row. The start is {start}, and the goal is {goal}."),
        neighbours(maze.movement),
    ];
    if minds_cost(solver) {
        let cost = match () {
            () if maze.has_hills() => "the number in the cell that it enters, or else 1",
            () if maze.has_terrain() => "1, or 5 if it enters slow ground",
            () => "1",
        };
        let diagonal = if maze.has_diagonals() { " A diagonal costs √2 times that." } else { "" };
        rules.push(format!("A move costs {cost}.{diagonal} g is the cost from the start."));
    }
    let has_fractions = minds_cost(solver) && maze.has_diagonals()
        || solver.key().has_estimate()
            && matches!(solver.heuristic.settled(maze), Heuristic::Euclidean | Heuristic::Octile);
    rules.extend(
        solver.estimate_meaning(maze).map(|meaning| format!("{meaning} It ignores walls.")),
    );
    if let Some(last) = rules.last_mut().filter(|_| has_fractions) {
        *last += " Compare exact values, and write two decimals.";
    }
    let cheaper = "Queue each neighbour that is new, or that this way gives a lower g. In that case cross its old entry out: it counts as queued now.";
    let unseen = "Queue each neighbour that has never been in the queue.";
    let (take, queue) = match solver.solver {
        Solver::Dfs => {
            rules.extend([
                "The stack begins with the start. In each step, look at its top. If that is the goal, stop.".to_owned(),
                "Otherwise push its first neighbour that has never been on the stack. If there is none, pop it.".to_owned(),
                "The path is the stack, from the bottom up.".to_owned(),
            ]);
            return rules;
        }
        Solver::Dijkstra => {
            ("the cell with the least g. Among equals, take the one queued first", cheaper)
        }
        Solver::AStar => (
            "the cell with the least f = g + h. Among equals, take the least h, and then the one queued first",
            cheaper,
        ),
        Solver::Greedy => {
            ("the cell with the least h. Among equals, take the one queued first", unseen)
        }
        _ => ("the oldest cell", unseen),
    };
    rules.extend([
        format!("The queue begins with the start. In each step, take out {take}. If it is the goal, stop."),
        queue.to_owned(),
        "A cell's parent is the one that last queued it. The path is the goal's chain of parents.".to_owned(),
    ]);
    rules
}

fn neighbours(movement: Movement) -> String {
    let straight =
        "A cell's neighbours are those with no wall between, in this order: up, right, down, left.";
    let ways = match movement {
        Movement::Four => return straight.to_owned(),
        Movement::Eight => "both ways round the corner are",
        Movement::CuttingCorners => "a way round the corner is",
    };
    format!("{straight} Then come the diagonals, clockwise from up-right, where {ways} open.")
}
