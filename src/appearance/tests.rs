//! Every generator, step by step: what it says is held to what it draws.

use petgraph::unionfind::UnionFind;

use super::*;
use crate::algorithm::Place;
use crate::generate::CheckedRecipe;
use crate::maze::{EAST, Grid, NORTH, SOUTH, WEST};
use crate::names::Named;
use crate::{Algorithm, Recipe, Shape};

/// All that is on the canvas at one step.
struct Canvas {
    cells: Vec<CellAppearance>,
    head: Option<Cell>,
    highlights: Highlights,
}

impl Canvas {
    fn of(maze: &Maze, lane: &Lane<Maze>) -> Self {
        let picture = StepPicture::generating(maze, lane);
        let cells = (0..maze.grid.cell_count()).map(|cell| picture.cell(cell)).collect();
        Self { cells, head: picture.head, highlights: Highlights::of(maze, lane) }
    }

    fn count(&self, test: impl Fn(&CellAppearance) -> bool) -> u64 {
        self.cells.iter().filter(|cell| test(cell)).count() as u64
    }

    fn marked(&self, mark: Mark) -> u64 {
        self.count(|cell| cell.tint.mark() == Some(mark))
    }

    fn passages(&self) -> u64 {
        self.cells.iter().map(|cell| u64::from(cell.open.len())).sum::<u64>() / 2
    }

    fn sets(&self, maze: &Maze) -> UnionFind<u32> {
        let mut sets = UnionFind::new(self.cells.len());
        for (cell, appearance) in (0..).zip(&self.cells) {
            for side in appearance.open {
                sets.union(cell, maze.grid.across(cell, side).0);
            }
        }
        sets
    }
}

/// Calls `check` after every step but the last, with the canvas before and after it.
fn each_step(recipe: Recipe, mut check: impl FnMut(&Maze, &RunState, &Canvas, &Canvas)) {
    let checked = CheckedRecipe::new(recipe).unwrap();
    let (maze, mut lane) = (checked.blank.clone(), Lane::new(checked.machine()));
    let mut before = Canvas::of(&maze, &lane);
    loop {
        lane.run_to(lane.state.steps + 1);
        if lane.is_done() {
            return;
        }
        let after = Canvas::of(&maze, &lane);
        check(&maze, &lane.state, &before, &after);
        before = after;
    }
}

fn studied(algorithm: Algorithm) -> Recipe {
    Recipe::new(8, 6).seed(3).algorithm(algorithm)
}

#[test]
fn every_counter_counts_what_is_on_the_canvas() {
    for (&algorithm, seed) in
        Algorithm::ALL.iter().flat_map(|each| (0..8).map(move |seed| (each, seed)))
    {
        let mut previous = Vec::new();
        each_step(studied(algorithm).seed(seed), |maze, state, before, now| {
            let counters = state.counters();
            previous.resize(counters.len(), 0);
            let [walk_before, walk] = [before, now].map(|canvas| canvas.marked(Mark::WALK));
            let (opened, has_moved) = (now.passages() > before.passages(), now.head != before.head);
            let open_to = |side| now.count(|cell| cell.open.contains(side));
            for ((name, count), previous) in counters.iter().zip(&mut previous) {
                let after = |happened: bool| *previous + u64::from(happened);
                let is_hunt = opened && walk == 1;
                let seen = match (name.as_str(), algorithm) {
                    ("Cells placed", _) => now.count(|cell| cell.placed && !cell.is_traversed()),
                    ("Passages opened", _) => now.passages(),
                    ("Sets left", _) => {
                        BTreeSet::from_iter(now.sets(maze).into_labeling()).len() as u64
                    }
                    ("Walls kept", _) => after(!opened),
                    ("Walks", _) => after(walk_before == 0 && walk == 1),
                    ("Loops erased" | "Steps back", _) => after(walk < walk_before && !opened),
                    ("Steps walked", Algorithm::Wilson) => {
                        after(walk_before > 0 && has_moved && !opened)
                    }
                    ("Steps walked", Algorithm::HuntAndKill) => after(!is_hunt),
                    ("Steps walked", _) => after(has_moved),
                    ("Hunts", _) => after(is_hunt),
                    ("Cells dropped", _) => {
                        now.count(|cell| cell.placed && cell.tint == Tint::NONE)
                    }
                    ("Opened north", _) => open_to(NORTH),
                    ("Opened south", _) => open_to(SOUTH),
                    ("Opened west", _) => open_to(WEST),
                    ("Sets merged", _) => open_to(EAST),
                    ("Runs ended", _) => after(walk == 0),
                    ("Chambers split", _) => after(now.passages() < before.passages()),
                    (
                        "Cells on the walk" | "Cells on this walk" | "Cells on the stack"
                        | "Cells in the run",
                        _,
                    ) => walk,
                    ("Cells in the list", _) => now.marked(Mark::FRONTIER),
                    ("Cells on the frontier" | "Cells that a hunt can find", _) => {
                        let is_placed = |cell: Cell| now.cells[cell as usize].placed;
                        let outside = (0..maze.grid.cell_count()).filter(|&cell| !is_placed(cell));
                        outside
                            .filter(|&cell| !maze.grid.sides_where(cell, is_placed).is_empty())
                            .count() as u64
                    }
                    _ => panic!("nothing checks {name}"),
                };
                assert_eq!(
                    *count, seen,
                    "{name} of {algorithm}, seed {seed}, step {}",
                    state.steps
                );
                *previous = seen;
            }
        });
    }
}

#[test]
fn in_the_end_every_cell_is_placed_and_one_set_is_left() {
    use Algorithm::{Boruvka, Kruskal, Prim, Wilson};
    for (algorithm, name, count) in [
        (Wilson, "Cells placed", 1000),
        (Prim, "Cells placed", 1000),
        (Kruskal, "Sets left", 1),
        (Boruvka, "Sets left", 1),
    ] {
        let mut lane = Lane::new(
            CheckedRecipe::new(Recipe::new(40, 25).algorithm(algorithm)).unwrap().machine(),
        );
        lane.run_to(u64::MAX);
        assert!(lane.state.counters().contains(&(name.to_owned(), count)), "{algorithm}");
    }
}

#[test]
fn every_step_marks_what_it_is_about_and_every_colour_is_in_the_legend() {
    for &algorithm in Algorithm::ALL {
        each_step(studied(algorithm).loops(30), |_, state, _, now| {
            let Highlights { loops, walls, .. } = &now.highlights;
            assert!(now.head.is_some() || !walls.is_empty(), "{algorithm}, step {}", state.steps);
            let bare = |cell: &CellAppearance| if cell.placed { Mark::PLACED } else { Mark::NONE };
            let cells = now.cells.iter().map(|cell| cell.tint.mark().unwrap_or(bare(cell)));
            let over = walls
                .iter()
                .map(|wall| wall.2)
                .chain(loops.iter().map(|_| Mark::LOOP))
                .chain(now.head.map(|_| Mark::HEAD));
            let kind = |mark: Mark| if mark.set_colour().is_some() { Mark::set(0) } else { mark };
            for mark in cells.chain(over) {
                let is_listed = state.legend.iter().any(|&(listed, _)| kind(listed) == kind(mark));
                assert!(is_listed, "{algorithm}, step {}: {mark:?}", state.steps);
            }
        });
    }
}

#[test]
fn the_cells_that_wilsons_erases_show_as_a_loop_that_fades() {
    let mut strengths = Vec::new();
    each_step(studied(Algorithm::Wilson), |_, state, before, now| {
        let vanished = (0..48).filter(|&cell| {
            before.cells[cell as usize].is_traversed() && !now.cells[cell as usize].is_traversed()
        });
        let vanished: BTreeSet<Cell> =
            vanished.filter(|&cell| !now.cells[cell as usize].placed).collect();
        let fresh = now.highlights.loops.iter().find(|found| found.1 > 0.99);
        let shown = fresh.map(|(cells, _)| cells[1..cells.len() - 1].iter().copied().collect());
        assert_eq!(shown.unwrap_or(BTreeSet::new()), vanished, "step {}", state.steps);
        if state.steps >= 43 {
            strengths.extend(
                now.highlights
                    .loops
                    .iter()
                    .filter(|found| state.steps < 48 && found.0.len() == 5)
                    .map(|found| found.1),
            );
        }
    });
    assert!(strengths.len() == 5 && strengths.is_sorted_by(|a, b| a > b), "{strengths:?}");
}

#[test]
fn a_wall_that_kruskals_keeps_is_marked_and_named_with_the_loop_that_it_would_close() {
    let mut kept_at = Vec::new();
    each_step(studied(Algorithm::Kruskal), |maze, state, _, now| {
        let [(cell, side, mark)] = now.highlights.walls[..] else { panic!("not one wall") };
        let other = maze.grid.across(cell, side).0;
        assert_eq!(state.log().last().unwrap().place, Place::Wall([cell, other]));
        assert_eq!(now.highlights.loops.len(), usize::from(mark == Mark::STANDING_WALL));
        for (cells, _) in &now.highlights.loops {
            let is_shut = |pair: &&[Cell]| {
                !now.cells[pair[0] as usize]
                    .open
                    .contains(maze.grid.side_towards(pair[0], pair[1]).unwrap())
            };
            assert_eq!(cells.windows(2).filter(is_shut).collect::<Vec<_>>(), [[other, cell]]);
            kept_at.push(state.steps);
        }
    });
    assert!(kept_at.contains(&37), "{kept_at:?}");
}

#[test]
fn on_a_small_maze_sets_that_touch_differ_in_colour() {
    use Algorithm::{Boruvka, Eller, Kruskal};
    let small = Shape::ALL
        .iter()
        .flat_map(|&shape| [Kruskal, Boruvka].map(|each| studied(each).shape(shape)));
    let largest = [Recipe::new(50, 30).algorithm(Kruskal), Recipe::new(16, 16).algorithm(Eller)];
    for recipe in
        small.flat_map(|recipe| (0..10).map(move |seed| recipe.clone().seed(seed))).chain(largest)
    {
        each_step(recipe.clone(), |maze, state, _, now| {
            let sets = now.sets(maze);
            let colour = |cell: Cell| now.cells[cell as usize].tint.mark();
            for cell in maze
                .open_cells()
                .filter(|&cell| colour(cell).is_some() || recipe.algorithm != Eller)
            {
                let alike = maze.grid.sides_where(cell, |next| {
                    colour(next) == colour(cell) && !sets.equiv(cell, next)
                });
                assert!(alike.is_empty(), "{recipe:?}, step {}", state.steps);
            }
        });
    }
}
