//! Every generator, step by step: what it says is held to what it draws.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use petgraph::unionfind::UnionFind;

use super::*;
use crate::algorithm::{Place, SHADES};
use crate::generate::CheckedRecipe;
use crate::maze::{EAST, Grid, NORTH, SOUTH, WEST};
use crate::names::Named;
use crate::playback::Replay;
use crate::solve::SolverSpec;
use crate::{Algorithm, Ends, Recipe, Shape, Solution, Solver};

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
    assert!(strengths.len() == 3 && strengths.is_sorted_by(|a, b| a > b), "{strengths:?}");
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
            for cell in maze.open_cells().filter(|&cell| colour(cell).is_some()) {
                let alike = maze.grid.sides_where(cell, |next| {
                    colour(next) == colour(cell) && !sets.equiv(cell, next)
                });
                assert!(alike.is_empty(), "{recipe:?}, step {}", state.steps);
            }
        });
    }
}

#[test]
fn no_colour_repeats_among_the_sets_of_a_lesson_and_the_legend_holds_at_any_size() {
    for (width, height, seed) in (0..10).map(|seed| (8, 6, seed)).chain([(45, 40, 1)]) {
        let recipe = Recipe::new(width, height).seed(seed).algorithm(Algorithm::Kruskal);
        each_step(recipe, |maze, state, _, now| {
            if width > 8 && state.steps % 50 != 0 {
                return;
            }
            let mut sets = BTreeMap::<u32, Vec<CellAppearance>>::new();
            for (set, &cell) in now.sets(maze).into_labeling().into_iter().zip(&now.cells) {
                sets.entry(set).or_default().push(cell);
            }
            let mut colours = Vec::new();
            for cells in sets.values() {
                let (first, is_most) = (cells[0], cells.len() > now.cells.len() / 2);
                assert!(cells.iter().all(|cell| cell.tint == first.tint));
                assert_eq!(first.placed, cells.len() > 1);
                assert_eq!(first.tint.mark().is_some(), cells.len() > 1 && !is_most);
                colours.extend(first.tint.mark().map(|mark| mark.0));
            }
            let is_unique = BTreeSet::from_iter(&colours).len() == colours.len();
            assert!(is_unique || width > 8, "seed {seed}, step {}", state.steps);
        });
    }
}

#[test]
fn every_generator_tints_the_cells_that_it_has_just_placed() {
    for &algorithm in Algorithm::ALL {
        let mut most = 0;
        each_step(studied(algorithm), |_, _, _, now| {
            most = most.max(now.count(|cell| cell.age.is_some()));
        });
        assert!(most >= 6, "{algorithm}: {most}");
    }
}

#[test]
fn placed_cells_fade_in_the_order_of_their_placing_and_are_bare_in_the_end() {
    let (mut order, mut last_tinted) = (Vec::new(), 0);
    each_step(Recipe::new(20, 20).algorithm(Algorithm::Prim), |_, state, _, now| {
        order.extend(state.head());
        let ages: Vec<_> = order.iter().map(|&cell| now.cells[cell as usize].age).collect();
        assert!(ages.is_sorted_by_key(|age| Reverse(age.unwrap_or(u8::MAX))), "{ages:?}");
        assert_eq!(ages.last(), Some(&Some(0)));
        last_tinted = now.count(|cell| cell.age.is_some());
    });
    assert!(last_tinted < 10, "{last_tinted}");
}

fn search(maze: &Maze, solver: Solver, step: u64) -> Lane<Solution> {
    let replay = Replay::of_solvers(Arc::new(maze.clone()), vec![SolverSpec::from(solver).into()]);
    let mut lane = replay.unwrap().lanes().remove(0);
    lane.run_to(step);
    lane
}

#[test]
fn the_shades_of_a_flood_are_bands_of_distance_and_those_of_astar_bands_of_f() {
    // Its distances pass 100, where the levels are halved.
    let maze = Recipe::new(90, 70).loops(20).ends(Ends::Corners).generate().unwrap();
    let (distances, goal) = (maze.distance_field(0), maze.ends[1].unwrap());
    for (solver, weight) in [(Solver::Bfs, 0), (Solver::AStar, 1)] {
        let lane = search(&maze, solver, u64::MAX);
        let (picture, mut shades) = (StepPicture::solving(&maze, &lane), BTreeMap::new());
        for (cell, age) in maze.open_cells().filter_map(|it| Some((it, picture.cell(it).age?))) {
            let key = distances[cell as usize] + weight * maze.grid.estimate(cell, goal);
            assert_eq!(*shades.entry(key).or_insert(age), age, "{solver}, {key}");
        }
        assert!(lane.state.ages.is_ordered() && shades.values().rev().is_sorted());
        assert_eq!(shades.values().collect::<BTreeSet<_>>().len(), usize::from(SHADES), "{solver}");
    }
    assert!(!search(&maze, Solver::Dfs, u64::MAX).state.ages.is_ordered());
}

/// Machado, Oliveira and Fernandes (2009), at full severity: protanopia and deuteranopia. Then grey.
const EYES: [[[f32; 3]; 3]; 3] = [
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[0.213, 0.715, 0.072]; 3],
];

#[test]
fn a_search_fades_all_the_way_in_grey_and_for_colour_blind_eyes() {
    for (eye, mark) in
        EYES.iter().flat_map(|it| [Mark::VISITED, Mark::FROM_GOAL].map(|mark| (it, mark)))
    {
        let lightness = |colour: Rgb| {
            let linear = colour.map(|part| (f32::from(part) / 255.0).powf(2.2));
            let seen = eye.map(|row| (0..3).map(|part| row[part] * linear[part]).sum::<f32>());
            116.0 * (0.213 * seen[0] + 0.715 * seen[1] + 0.072 * seen[2]).cbrt() - 16.0
        };
        let shade = |age| CellAppearance::of_mark(mark, age).colour_on(palette::FLOOR).unwrap();
        let scale: Vec<_> = (0..SHADES).map(shade).map(lightness).collect();
        assert!(scale.is_sorted_by(|a, b| a < b), "{scale:?}");
        assert!(lightness(palette::FRONTIER) + 10.0 < scale[0], "{scale:?}");
        assert!(scale[11] + 5.0 < lightness(palette::FLOOR), "{scale:?}");
    }
}

#[test]
fn a_step_is_told_in_a_sentence() {
    let told = |recipe, step| {
        let checked = CheckedRecipe::new(recipe).unwrap();
        let (grid, mut lane) = (checked.blank.grid.clone(), Lane::new(checked.machine()));
        lane.run_to(step);
        lane.state.log().last().unwrap().sentence("It", &grid)
    };
    assert_eq!(told(studied(Algorithm::Kruskal), 22), "It opens the wall between 2,4 and 3,4.");
    assert_eq!(told(studied(Algorithm::Wilson), 1), "It places the first cell 4,3.");
    let maze = Recipe::new(3, 3).ends(Ends::Corners).generate().unwrap();
    let mut open = maze.clone();
    open.open_cells().collect::<Vec<_>>().into_iter().for_each(|cell| {
        maze.grid.sides(cell).for_each(|side| open.set_passage(cell, side, true));
    });
    let sentence = search(&open, Solver::Bfs, 1).state.log_entry(0).sentence("BFS", &open.grid);
    assert_eq!(sentence, "BFS expands 0,0 (g=0), and queues 1,0 and 0,1.");
}

/// The bounds and the paint of all that is drawn over the cells, at this share of the last step.
#[cfg(feature = "pictures")]
fn drawn(
    maze: &Maze,
    lane: &Lane<Maze>,
    share: Option<f64>,
) -> Vec<(kurbo::Rect, crate::draw::Paint)> {
    use kurbo::{PathEl, Shape, TranslateScale};

    use crate::draw::{Canvas, Paint, Surface};

    struct Record(Vec<(kurbo::Rect, Paint)>);
    impl Surface for Record {
        fn path(
            &mut self,
            path: &[PathEl],
            _: TranslateScale,
            paint: Paint,
        ) -> crate::error::Result<()> {
            self.0.push((path.bounding_box(), paint));
            Ok(())
        }
    }
    let (state, colours, mut record) = (&lane.state, [[1; 3], [2; 3], [3; 3]], Record(Vec::new()));
    let marks = StepMarks {
        highlights: Highlights::on_the_way(maze, lane, share.unwrap_or(1.0)),
        motion: share.map(|share| Motion { state, share, colours }),
        ..StepMarks::new(StepPicture::generating(maze, lane))
    };
    marks.draw(
        &mut Canvas::new(&mut record, TranslateScale::default()),
        Zoom::whole(40.0, 9.0),
        Vec::new,
    );
    record.0
}

#[test]
#[cfg(feature = "pictures")]
fn the_walker_glides_and_a_wall_slides_open() {
    let at = |algorithm, step| {
        let checked = CheckedRecipe::new(studied(algorithm)).unwrap();
        let (maze, mut lane) = (checked.blank.clone(), Lane::new(checked.machine()));
        lane.run_to(step);
        (maze, lane)
    };
    let head = |step, share| {
        let (maze, lane) = at(Algorithm::Wilson, step);
        drawn(&maze, &lane, share)
            .iter()
            .find(|it| it.1.colour == palette::HEAD)
            .unwrap()
            .0
            .center()
    };
    let (from, to) = (head(2, None), head(3, None));
    assert!((from.distance(to) - 1.0).abs() < 1e-6);
    for share in [0.0, 0.3, 1.0] {
        assert!(head(3, Some(share)).distance(from.lerp(to, share)) < 1e-6, "{share}");
    }

    let (maze, lane) = at(Algorithm::Kruskal, 22);
    let door = |share| -> f64 {
        let halves = drawn(&maze, &lane, share).into_iter().filter(|it| it.1.colour == [3; 3]);
        halves.map(|half| half.0.size().max_side()).sum()
    };
    assert_eq!([Some(0.0), Some(0.75), None].map(door).to_vec(), [1.0, 0.25, 0.0]);
}
