//! Dungeons, edited ones too, against a search over cells and keys held that shares no code with ours.

use std::collections::HashMap;

use pathfinding::prelude::{dijkstra, dijkstra_all};

use super::*;
use crate::DistanceField;
use crate::edit::{Move, Walk};
use crate::maze::{Item, ItemKind};

/// A cell, and a bit for each key held there.
pub(super) type State = (Point, u128);

pub(super) fn id_at(maze: &Maze, kind: ItemKind, point: Point) -> Option<u32> {
    maze.items().iter().find(|item| (item.kind, item.point) == (kind, point)).map(|item| item.id)
}

pub(super) fn arrive(maze: &Maze, point: Point, keys: u128) -> State {
    (point, keys | id_at(maze, ItemKind::Key, point).map_or(0, |id| 1 << id))
}

fn onward(maze: &Maze, (at, keys): State, measure: Measure) -> Vec<(State, u64)> {
    let is_open =
        |&next: &Point| id_at(maze, ItemKind::Door, next).is_none_or(|id| keys >> id & 1 == 1);
    let length = |next| if measure == Measure::Cost { maze.cost(next).unwrap().into() } else { 1 };
    maze.neighbours(at)
        .filter(is_open)
        .map(|next| (arrive(maze, next, keys), length(next)))
        .collect()
}

/// The length of the best walk from the start to the goal.
pub(super) fn best_length(maze: &Maze, measure: Measure) -> Option<u64> {
    let start = arrive(maze, maze.start()?, 0);
    dijkstra(&start, |&state| onward(maze, state, measure), |state| Some(state.0) == maze.goal())
        .map(|(_, length)| length)
}

fn assert_can_be_walked(maze: &Maze, path: &[Cell]) {
    assert_eq!([path.first().copied(), path.last().copied()], maze.ends);
    let mut state = arrive(maze, maze.start().unwrap(), 0);
    for &cell in &path[1..] {
        assert_ne!(Some(state.0), maze.goal(), "it goes on past the goal");
        let mut steps = onward(maze, state, Measure::Moves).into_iter().map(|step| step.0);
        state = steps.find(|next| next.0 == maze.grid.point(cell)).expect("a move that is allowed");
    }
}

/// Generated, and then perhaps with walls opened and closed, and with ends and items moved. Ids can
/// repeat, and a door can lack its key.
pub(super) fn any_dungeon() -> impl Strategy<Value = Maze> {
    let recipe = (3..13u32, 3..10u32, any::<u64>(), 0..4u32, 1..6u32, select(&[0, 30, 100][..]));
    let walls = prop::collection::vec((any::<Index>(), 0..4u8, prop::bool::weighted(0.8)), 0..12);
    let items = prop::collection::vec((any::<Index>(), any::<bool>(), 1..7u32), 0..5);
    (recipe, select(&[0, 40][..]), walls, items, any::<[Option<Index>; 2]>()).prop_map(
        |((width, height, seed, rooms, keys, loops), terrain, walls, items, ends)| {
            let recipe = Recipe::new(width, height).seed(seed).rooms(rooms).keys(keys);
            let maze = recipe.loops(loops).terrain(terrain).generate().unwrap();
            let mut maze = Maze { recipe: None, ..maze };
            let cells: Vec<_> = maze.open_cells().collect();
            for (cell, side, open) in walls {
                if maze
                    .grid
                    .sides_where(*cell.get(&cells), |next| cells.contains(&next))
                    .contains(side)
                {
                    maze.set_passage(*cell.get(&cells), side, open);
                }
            }
            for (cell, is_key, id) in items {
                let point = maze.grid.point(*cell.get(&cells));
                let kind = if is_key { ItemKind::Key } else { ItemKind::Door };
                let others = maze.items.iter().copied().filter(|item| item.point != point);
                maze.set_items(others.chain([Item { kind, id, point }]).collect());
            }
            // Every other place is an item's, since an end on a key or in a door is the hard case.
            let on_items = maze.items.iter().filter_map(|item| maze.grid.cell(item.point)).cycle();
            let places: Vec<_> = cells.iter().zip(on_items).flat_map(|(&a, b)| [a, b]).collect();
            for (end, place) in End::BOTH.into_iter().zip(ends) {
                if let Some(place) = place.filter(|_| !places.is_empty()) {
                    maze.move_end(end, *place.get(&places));
                }
            }
            maze
        },
    )
}

pub(super) fn live_walk(live: &mut LivePath, maze: &Maze, measure: Measure) -> Vec<Cell> {
    let attempt = || live.find(maze, maze.both_ends().unwrap(), measure, 23);
    std::iter::repeat_with(attempt).take(100_000).flatten().next().unwrap()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_solver_finds_a_walk_that_can_be_made_and_the_exact_ones_the_best(maze in any_dungeon()) {
        let [moves, cost] = [Measure::Moves, Measure::Cost].map(|by| best_length(&maze, by));
        for solver in valid_solvers(&maze) {
            let solution = maze.solve(solver).unwrap();
            prop_assert!(solution.is_exact());
            match solution.outcome() {
                Outcome::Solved => assert_can_be_walked(&maze, &solution.cells),
                Outcome::NoPath => prop_assert_eq!(moves, None),
                Outcome::GaveUp => prop_assert_eq!(solver, Solver::WallFollower),
            }
            match solver {
                Solver::Bfs | Solver::Bidirectional | Solver::DeadEndFill => prop_assert_eq!(solution.moves().map(u64::from), moves),
                Solver::Dijkstra | Solver::AStar | Solver::Jps => prop_assert_eq!(solution.cost(), cost),
                _ => {}
            }
        }
    }

    #[test]
    fn a_level_that_only_doors_block_names_a_key_that_no_walk_reaches(maze in any_dungeon()) {
        let key = maze.solve(Solver::Bfs).unwrap().missing_key();
        let is_joined = best_length(&Maze { items: Vec::new(), ..maze.clone() }, Measure::Moves).is_some();
        let start = arrive(&maze, maze.start().unwrap(), 0);
        // Out of a locked door, one side can have the key and the other the door.
        if id_at(&maze, ItemKind::Door, start.0).is_none() {
            prop_assert_eq!(key.is_some(), is_joined && best_length(&maze, Measure::Moves).is_none());
            let states = dijkstra_all(&start, |&state| onward(&maze, state, Measure::Moves));
            prop_assert!(key.is_none_or(|id| states.keys().chain([&start]).all(|state| state.1 >> id & 1 == 0)));
        }
    }

    #[test]
    fn the_live_path_is_the_best_walk_after_every_drag(mut maze in any_dungeon(), drags in prop::collection::vec(any::<(bool, Index)>(), 1..8), by_cost: bool) {
        let measure = if by_cost { Measure::Cost } else { Measure::Moves };
        let (cells, mut live) = (maze.open_cells().collect::<Vec<_>>(), LivePath::default());
        for (goal, index) in drags {
            let walk = live_walk(&mut live, &maze, measure);
            let length = (!walk.is_empty()).then(|| {
                assert_can_be_walked(&maze, &walk);
                measure.of(&maze, &walk)
            });
            prop_assert_eq!(length, best_length(&maze, measure));
            maze.move_end(End::BOTH[usize::from(goal)], *index.get(&cells));
        }
    }

    #[test]
    fn a_player_who_follows_the_hints_arrives_in_the_fewest_moves(maze in any_dungeon()) {
        let [start, goal] = maze.both_ends().unwrap();
        let (mut walk, mut live) = (Walk::new([start, goal]), LivePath::default());
        while let Some(&next) = live.find(&maze, [walk.at, goal], Measure::Moves, u32::MAX).unwrap().get(1) {
            prop_assert_eq!(walk.go(&maze, Move::Towards(maze.grid.centre(next))), [next]);
            live.keys = walk.keys.clone();
        }
        prop_assert_eq!(walk.has_arrived().then_some(walk.moves.into()), best_length(&maze, Measure::Moves));
    }

    #[test]
    fn each_cells_distance_is_that_of_the_best_walk_to_it(maze in any_dungeon()) {
        let start = arrive(&maze, maze.start().unwrap(), 0);
        let mut expected = HashMap::from([(start.0, 0)]);
        for (state, (_, moves)) in dijkstra_all(&start, |&state| onward(&maze, state, Measure::Moves)) {
            let least = expected.entry(state.0).or_insert(u32::MAX);
            *least = (moves as u32).min(*least);
        }
        let distances = maze.distances(start.0);
        prop_assert!(distances.is_sorted_by_key(|cell| cell.1) && distances.len() == expected.len());
        prop_assert_eq!(distances.into_iter().collect::<HashMap<_, _>>(), expected);
    }

    #[test]
    fn a_chaser_takes_the_fewest_moves_that_its_keys_allow(maze in any_dungeon(), held in 0..64u128) {
        let (ids, target) = (|| (0..7).filter(|id| held >> id & 1 == 1), maze.goal().unwrap());
        let field = DistanceField::with_keys(&maze, target, ids());
        let allowed = |&at: &Point| onward(&maze, (at, held), Measure::Moves).into_iter().map(|step| (step.0.0, 1));
        for from in maze.points() {
            let moves = dijkstra(&from, allowed, |&at| at == target).map(|found| found.1);
            let chase: Vec<_> = std::iter::successors(Some(from), |&at| field.next(at)).collect();
            let path = maze.path_with_keys(from, target, ids());
            prop_assert_eq!([field.distance(from), path.as_ref().map(|path| path.len() as u32 - 1)], [moves; 2]);
            prop_assert_eq!(chase.len() as u32 - 1, moves.unwrap_or(0));
            for cells in path.iter().chain([&chase]) {
                prop_assert!(cells.windows(2).all(|pair| allowed(&pair[0]).any(|step| step.0 == pair[1])));
            }
        }
    }

    #[test]
    fn a_watched_run_through_doors_ends_as_the_instant_one(maze in any_dungeon(), solver in select(Solver::ALL)) {
        let (Ok(instant), Ok(mut run)) = (maze.solve(solver), maze.steps(solver)) else { return Ok(()) };
        let mut reached = BTreeSet::new();
        loop {
            let is_reached = |&at: &Point| match run.state(at) {
                Some(crate::CellState::Filled) => solver != Solver::Jps,
                state => state != Some(crate::CellState::Untouched),
            };
            reached.extend(maze.points().filter(is_reached).map(|at| (at.x, at.y)));
            if run.next().is_none() {
                break;
            }
        }
        prop_assert_eq!(reached.len() as u32, instant.visited());
        prop_assert_eq!(run.finish(), instant);
    }
}

fn three_doors() -> Maze {
    Recipe::new(24, 14).seed(7).rooms(6).layout(crate::Layout::Maze).keys(3).generate().unwrap()
}

/// An open hall with keys all over it, and below it a corridor that has a door for each.
fn hall_of_keys(keys: u32) -> Maze {
    let (width, rows) = (keys + 2, 9);
    let hall = ".".repeat(width as usize);
    let wall = format!(".{}", "#".repeat(width as usize - 1));
    let mut maze = tiles(&[vec![&*hall; rows as usize], vec![&wall, &hall]].concat());
    let key = |id| Item { kind: ItemKind::Key, id, point: Point::new(id, id * id * 5 % rows) };
    let door = |id| Item { kind: ItemKind::Door, id, point: Point::new(id, rows + 1) };
    maze.set_items((1..=keys).flat_map(|id| [key(id), door(id)]).collect());
    maze.ends = [Some(0), Some(maze.grid.cell_count() - 1)];
    maze
}

#[test]
fn a_search_shows_its_legs_one_after_another() {
    let maze = Arc::new(three_doors());
    let (solvers, progress) = (vec![Solver::AStar.into()], Progress::default());
    let mut lane =
        Replay::of_solvers(Arc::clone(&maze), solvers.clone()).unwrap().lanes().remove(0);
    lane.run_to(u64::MAX);
    let words = lane.state.log().map(|entry| (entry.number, entry.words(&maze.grid)));
    let (steps, words): (Vec<_>, Vec<_>) =
        words.filter(|(_, words)| words.contains("key") || words.contains("goal")).unzip();
    let expected = [
        "reaches key 1 at",
        "takes the key, and heads for key 2 from",
        "reaches key 2 at",
        "takes the key, and heads for key 3 from",
        "reaches key 3 at",
        "takes the key, and heads for the goal from",
        "reaches the goal at",
    ];
    assert_eq!(words.len(), expected.len());
    assert!(words.iter().zip(expected).all(|(words, start)| words.starts_with(start)), "{words:?}");
    // The estimate is to the leg's own end, and g goes on through all legs.
    let moves = best_length(&maze, Measure::Moves).unwrap();
    assert!(words[0].contains("h=0") && words[6].contains(&format!("g={moves} h=0")), "{words:?}");

    let mut race =
        Race::new(Arc::clone(&maze), solvers, PlaybackSlots::default(), &progress).unwrap();
    race.playback.begin_at(steps[3], &progress).unwrap();
    let walked = race.path(0).unwrap();
    assert_eq!(maze.id_at(ItemKind::Key, walked[walked.len() - 1]), Some(2));
    assert!(
        maze.shortest_path().unwrap().len() > walked.len() && walked[0] == maze.ends[0].unwrap()
    );
    assert_eq!(race.playback.lanes()[0].state.count_of(Mark::VISITED), 0);
}

#[test]
fn twelve_keys_in_any_order_and_99_in_a_row_are_exact() {
    let chain = Recipe::new(70, 70).algorithm(crate::Algorithm::Dfs).keys(99).generate().unwrap();
    assert_eq!(chain.count_of(ItemKind::Key), 99);
    for maze in [hall_of_keys(crate::limits::EXACT_KEYS), chain] {
        let solution = maze.solve(Solver::Bfs).unwrap();
        assert!(solution.is_exact());
        assert_eq!(solution.moves().map(u64::from), best_length(&maze, Measure::Moves));
    }
}

#[test]
fn with_too_many_orders_a_walk_is_found_and_nothing_calls_it_the_best() {
    let (maze, progress) = (Arc::new(hall_of_keys(30)), Progress::default());
    let solution = maze.solve(Solver::Bfs).unwrap();
    assert_can_be_walked(&maze, &solution.cells);
    assert!(!solution.is_exact() && solution.verdict().contains("a better walk may exist"));
    let solvers = vec![Solver::Bfs.into()];
    let mut race = Race::new(maze, solvers, PlaybackSlots::default(), &progress).unwrap();
    race.playback.begin_at(u64::MAX, &progress).unwrap();
    assert_eq!(race.judgement(0).unwrap(), "best found");
    assert!(race.outcome().unwrap().starts_with("Best found"));
}

#[test]
fn a_drag_through_a_dungeon_searches_once() {
    let (maze, mut live) = (three_doors(), LivePath::default());
    let [start, goal] = maze.both_ends().unwrap();
    let far = maze.farthest_from(start);
    live.find(&maze, [start, far], Measure::Moves, u32::MAX);
    // A spent budget only tells that a tree is exhausted, so one cell is the least that can pass.
    let is_known = |cell| live.find(&maze, [start, cell], Measure::Moves, 1).is_some();
    assert!(maze.open_cells().chain([goal]).all(is_known));
}

#[test]
fn an_answer_through_a_locked_door_is_a_fault() {
    let maze = three_doors();
    let judge = |path: Vec<Point>| {
        let points: Vec<_> = path.iter().map(|at| [at.x.into(), at.y.into()]).collect();
        walk(&maze, maze.both_ends().unwrap(), &points).map_err(|fault| fault.text)
    };
    let direct = maze.path_with_keys(maze.start().unwrap(), maze.goal().unwrap(), 1..=3).unwrap();
    assert!(judge(direct).unwrap_err().starts_with("through door 1 at"));
    assert!(judge(maze.route().unwrap()).is_ok());
}

#[test]
fn difficulty_counts_the_way_to_the_keys() {
    let maze = three_doors();
    let rating = |maze: &Maze| crate::difficulty::rate(maze, &maze.shortest_path().unwrap());
    let open = Maze { items: Vec::new(), ..maze.clone() };
    assert!(rating(&maze).score > rating(&open).score);
}

#[cfg(feature = "pictures")]
#[test]
fn a_levels_distance_at_the_goal_is_the_length_of_its_solution() {
    let maze = three_doors();
    let level: serde_json::Value =
        serde_json::from_slice(&maze.to_bytes(crate::Format::Level).unwrap()).unwrap();
    let is_goal = |cell: &&serde_json::Value| {
        [&cell["x"], &cell["y"]] == [0, 1].map(|axis| &level["goal"][axis])
    };
    let goal = level["cells"].as_array().unwrap().iter().find(is_goal).unwrap();
    assert_eq!(goal["distance"].as_u64(), best_length(&maze, Measure::Moves));
}

#[test]
fn a_file_with_more_keys_than_a_walk_can_hold_is_refused() {
    let read = |keys| {
        let mut maze = Recipe::new(100, 1).generate().unwrap();
        let key = |x| Item { kind: ItemKind::Key, id: x + 1, point: Point::new(x, 0) };
        maze.set_items((0..keys).map(key).collect());
        Maze::from_bytes(&maze.to_bytes(crate::Format::Json).unwrap()).map_err(|it| it.to_string())
    };
    assert!(read(99).is_ok());
    assert!(read(100).unwrap_err().contains("can have 99 keys"));
}
