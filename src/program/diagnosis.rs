//! Finding the bug behind a wrong answer in the steps that a program told.
//!
//! Steps are held to the true distances from the start, so no rule for ties is assumed.

use std::collections::HashSet;

use crate::maze::{Cell, ClosedSides, Maze, Point};
use crate::names::{counted, rounded};
use crate::solve::{Event, Expectation, FaultKind, Measure};

const UNREACHED: u64 = u64::MAX;

/// A cell that is visited or queued once more.
pub(super) struct Repeat {
    pub(super) step: u64,
    is_visit: bool,
    cell: Cell,
    /// The step that did so first.
    first: u64,
}

impl Repeat {
    /// A clause that can follow a step's number.
    pub(super) fn describe(&self, maze: &Maze) -> String {
        let point = maze.grid.point(self.cell);
        match self.first {
            first if self.is_visit => format!("visits {point} twice: step {first} did so before"),
            0 if maze.ends[0] == Some(self.cell) => "queues the start again".to_owned(),
            first => format!("queues {point} again: it was reached in step {first}"),
        }
    }
}

/// Each event, with the steps so far. Its parent is filled in for a queued cell.
fn numbered(events: &[Event], start: Cell) -> impl Iterator<Item = (u64, Event)> {
    events.iter().scan((0, start), |(step, head), &event| {
        if let Event::Visit(cell, _) = event {
            (*step, *head) = (*step + 1, cell);
        }
        Some(match event {
            Event::Queue(cell, None) => (*step, Event::Queue(cell, Some(*head))),
            _ => (*step, event),
        })
    })
}

pub(super) fn repeats(maze: &Maze, events: &[Event], start: Cell) -> impl Iterator<Item = Repeat> {
    // For each cell, the step that first reached it and the one that first visited it.
    let mut firsts = vec![[None; 2]; maze.cells.len()];
    firsts[start as usize][0] = Some(0);
    numbered(events, start).filter_map(move |(step, event)| {
        let (Event::Visit(cell, _) | Event::Queue(cell, _)) = event else { return None };
        let (is_visit, firsts) = (event.is_step(), &mut firsts[cell as usize]);
        let first = firsts[usize::from(is_visit)];
        for first in &mut firsts[..=usize::from(is_visit)] {
            first.get_or_insert(step);
        }
        first.filter(|_| step > 0).map(|first| Repeat { step, is_visit, cell, first })
    })
}

/// A run whose answer is wrong.
pub(super) struct FailedRun<'a> {
    maze: &'a Maze,
    ends: [Cell; 2],
    events: &'a [Event],
    measure: Measure,
    distances: Vec<u64>,
}

impl<'a> FailedRun<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        ends: [Cell; 2],
        events: &'a [Event],
        expectation: Option<Expectation>,
    ) -> Self {
        let is_cheapest = expectation == Some(Expectation::Cheapest);
        let measure = if is_cheapest { Measure::Cost } else { Measure::Moves };
        let mut distances = vec![UNREACHED; maze.cells.len()];
        maze.spread_from(&[(ends[0], 0)], ClosedSides::NONE, (measure, false), |cell, distance| {
            distances[cell as usize] = distance;
        });
        Self { maze, ends, events, measure, distances }
    }

    /// Sentences on what went wrong. `path` is its answer, if that can be walked.
    pub(super) fn findings(&self, fault: FaultKind, path: &[Cell]) -> Vec<String> {
        // Fetching keys takes a search over the same cells again.
        if self.maze.has_doors() {
            return Vec::new();
        }
        let first = |is_wanted: &dyn Fn(&Repeat) -> bool| {
            let repeat = repeats(self.maze, self.events, self.ends[0]).find(is_wanted)?;
            Some(format!("Step {} {}.", repeat.step, repeat.describe(self.maze)))
        };
        let mut findings = vec![
            first(&|repeat| !repeat.is_visit && repeat.cell == self.ends[0]),
            first(&|repeat| repeat.is_visit),
        ];
        match fault {
            FaultKind::FalseNone => findings.push(self.left_out()),
            FaultKind::NotShortest | FaultKind::NotCheapest => match self.early_goal_test(path) {
                Some(finding) => findings.push(Some(finding)),
                None => findings.extend([
                    self.out_of_order(),
                    self.by_a_detour(),
                    self.wrong_parent(path),
                ]),
            },
            _ => {}
        }
        findings.into_iter().flatten().collect()
    }

    fn visits(&self) -> impl Iterator<Item = (u64, Cell)> {
        numbered(self.events, self.ends[0]).filter_map(|(step, event)| match event {
            Event::Visit(cell, _) => Some((step, cell)),
            _ => None,
        })
    }

    fn distance(&self, cell: Cell) -> u64 {
        self.distances[cell as usize]
    }

    /// Of the best way to `parent` and on to `cell`, if a move leads there.
    fn distance_by(&self, parent: Cell, cell: Cell) -> Option<u64> {
        let (_, back) = self.maze.ways_in(parent).find(|way| way.0 == cell)?;
        let moves = self.maze.moves(ClosedSides::NONE);
        self.distance(parent).checked_add(self.measure.of_move(&moves, back, cell))
    }

    fn point(&self, cell: Cell) -> Point {
        self.maze.grid.point(cell)
    }

    fn length(&self, distance: u64) -> String {
        if self.measure == Measure::Moves {
            return counted(distance, "move");
        }
        format!("cost {}", rounded(self.maze.movement.cost_of(distance), 2))
    }

    /// The first visit that passes over a nearer cell, and that cell. The start need not be told.
    fn first_out_of_order(&self) -> Option<(u64, Cell, Cell)> {
        let mut nearest_last: Vec<_> = self.maze.open_cells().collect();
        nearest_last.sort_by_key(|&cell| std::cmp::Reverse(self.distance(cell)));
        let mut visited = HashSet::from([self.ends[0]]);
        self.visits().find_map(|(step, cell)| {
            visited.insert(cell);
            while nearest_last.pop_if(|nearest| visited.contains(nearest)).is_some() {}
            let waiting = *nearest_last.last()?;
            (self.distance(waiting) < self.distance(cell)).then_some((step, cell, waiting))
        })
    }

    fn out_of_order(&self) -> Option<String> {
        let (step, cell, waiting) = self.first_out_of_order()?;
        let search = if self.measure == Measure::Moves { "BFS" } else { "Dijkstra's" };
        let [taken, waiting] = [cell, waiting].map(|cell| match self.distance(cell) {
            UNREACHED => format!("{} (out of reach)", self.point(cell)),
            distance => format!("{} ({} from the start)", self.point(cell), self.length(distance)),
        });
        Some(format!(
            "Step {step} is the first that no {search} could take: it visits {taken} before {waiting}."
        ))
    }

    /// With a consistent estimate, A* takes a cell only once it has found the best way there.
    fn first_by_a_detour(&self) -> Option<(u64, Cell, u64)> {
        let mut visited = HashSet::from([self.ends[0]]);
        self.visits().find_map(|(step, cell)| {
            let parents = self.maze.ways_in(cell).filter(|way| visited.contains(&way.0));
            let known = parents.filter_map(|(parent, _)| self.distance_by(parent, cell)).min();
            let is_new = visited.insert(cell);
            Some((step, cell, known.filter(|&known| is_new && known > self.distance(cell))?))
        })
    }

    fn by_a_detour(&self) -> Option<String> {
        let (step, cell, known) = self.first_by_a_detour()?;
        let (point, [known, best]) =
            (self.point(cell), [known, self.distance(cell)].map(|it| self.length(it)));
        Some(format!(
            "Step {step} is the first that no A* with a consistent estimate could take: \
             it visits {point} by a way of {known}, before it has found the one of {best}."
        ))
    }

    /// Every step was sound, until it stopped on the first sight of the goal.
    fn early_goal_test(&self, path: &[Cell]) -> Option<String> {
        let &[.., before, goal] = path else { return None };
        let (step, last) = self.visits().last()?;
        let is_sound = self.first_by_a_detour().is_none();
        let is_first_sight =
            |(_, cell): (u64, Cell)| cell == last || self.distance_by(cell, goal).is_none();
        let is_detour = self.distance_by(before, goal)? > self.distance(goal);
        (last == before && is_detour && is_sound && self.visits().all(is_first_sight)).then(|| {
            format!(
                "The goal seems to be tested too early: step {step} finds it beside {} and stops, while a better way can still turn up. \
                 Test a cell when it is taken from the queue.",
                self.point(last)
            )
        })
    }

    /// A move of the answer, where a better way to the same cell came from a visited one.
    fn wrong_parent(&self, path: &[Cell]) -> Option<String> {
        let mut visited_in = vec![None; self.maze.cells.len()];
        for (step, cell) in self.visits() {
            visited_in[cell as usize].get_or_insert(step);
        }
        path.array_windows().find_map(|&[kept, cell]| {
            let (kept_step, worse) = (visited_in[kept as usize]?, self.distance_by(kept, cell)?);
            let offers = self.maze.ways_in(cell).filter_map(|(parent, _)| {
                Some((self.distance_by(parent, cell)?, visited_in[parent as usize]?, parent))
            });
            let in_time = |step| visited_in[cell as usize].is_none_or(|own| step < own);
            let (better, step, parent) = offers.filter(|offer| in_time(offer.1)).min()?;
            let [cell, kept, parent] = [cell, kept, parent].map(|cell| self.point(cell));
            (better < worse).then(|| {
                let [better, worse] = [better, worse].map(|distance| self.length(distance));
                if step < kept_step {
                    format!(
                        "Step {kept_step} overwrites the parent of {cell}: its way of {better} by {parent} \
                         gives way to one of {worse} by {kept}."
                    )
                } else {
                    format!(
                        "Step {step} does not improve {cell}: it keeps its way of {worse} by {kept}, \
                         where the one by {parent} is of {better}."
                    )
                }
            })
        })
    }

    /// Why a search that answers "none" should have gone on.
    fn left_out(&self) -> Option<String> {
        let visited: HashSet<_> = self.visits().map(|(_, cell)| cell).collect();
        if let Some((step, _)) = self.visits().find(|visit| visit.1 == self.ends[1]) {
            return Some(format!("Step {step} visits the goal, and yet the answer is \"none\"."));
        }
        let (step, cell, next) = self.visits().find_map(|(step, cell)| {
            let (next, _) = self.maze.ways_in(cell).find(|way| !visited.contains(&way.0))?;
            Some((step, self.point(cell), self.point(next)))
        })?;
        Some(format!("It never visits {next}, a neighbour of {cell}, which step {step} visits."))
    }
}
