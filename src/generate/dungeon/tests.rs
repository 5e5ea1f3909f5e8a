//! Random dungeons, checked through the public API by searches that share no code with it.

use std::collections::{BTreeSet, HashSet};

use pathfinding::prelude::{bfs, bfs_reach};

use crate::generate::{Random, Stream};
use crate::names::Named;
use crate::{Algorithm, Change, Ends, Format, Item, ItemKind, Layout, Maze, Point, Recipe};

fn recipes(count: u64) -> impl Iterator<Item = Recipe> {
    let recipe = |seed| {
        let mut random = Random::new(seed, Stream::Candidates);
        let mut below = |bound| random.below(bound);
        let recipe = Recipe::new(1 + below(18), 1 + below(14))
            .algorithm(Algorithm::ALL[below(12) as usize])
            .ends(Ends::ALL[below(5) as usize])
            .seed(seed)
            .loops([0, 0, 30, 100][below(4) as usize])
            .terrain([0, 30][below(2) as usize])
            .rooms(below(8))
            .prune([0, 50, 100][below(3) as usize])
            .keys(below(6))
            .treasure(below(6));
        let recipe = if recipe.dungeon.rooms > 0 { recipe.layout(Layout::Maze) } else { recipe };
        let mask =
            ["ring", "star", "cross"].get(below(6) as usize).map(|name| name.parse().unwrap());
        let masked = mask.map(|mask| recipe.clone().mask(mask));
        masked
            .filter(|masked| crate::generate::CheckedRecipe::new(masked.clone()).is_ok())
            .unwrap_or(recipe)
    };
    (0..count).map(recipe)
}

fn of_kind(maze: &Maze, kind: ItemKind) -> impl Iterator<Item = &Item> {
    maze.items().iter().filter(move |item| item.kind == kind)
}

/// The fewest moves to the goal, over cells and sets of keys. The key `lost` is not there.
fn moves_to_finish(maze: &Maze, lost: Option<u32>) -> Option<usize> {
    let id_at =
        |kind, point| of_kind(maze, kind).find(|item| item.point == point).map(|item| item.id);
    let onward = |&(at, keys): &(Point, u32)| {
        let open = maze
            .neighbours(at)
            .filter(move |&next| id_at(ItemKind::Door, next).is_none_or(|id| keys >> id & 1 == 1));
        open.map(move |next| {
            (
                next,
                keys | id_at(ItemKind::Key, next)
                    .filter(|&id| Some(id) != lost)
                    .map_or(0, |id| 1 << id),
            )
        })
    };
    bfs(&(maze.start()?, 0), onward, |state| Some(state.0) == maze.goal())
        .map(|path| path.len() - 1)
}

#[test]
fn every_dungeon_can_be_finished_and_none_without_each_of_its_keys() {
    let mut doors = 0;
    for (recipe, &layout) in recipes(4000).zip(Layout::ALL.iter().cycle()) {
        let recipe = recipe.layout(layout);
        let (maze, flags) = (recipe.generate().unwrap(), recipe.flags());
        let fewest = moves_to_finish(&maze, None).expect(&flags);
        assert_eq!(maze.route().unwrap().len() - 1, fewest, "{flags}");
        let [key_ids, door_ids] = [ItemKind::Key, ItemKind::Door]
            .map(|kind| of_kind(&maze, kind).map(|item| item.id).collect::<BTreeSet<_>>());
        assert_eq!(key_ids, door_ids, "{flags}");
        for id in door_ids {
            assert_eq!(moves_to_finish(&maze, Some(id)), None, "{flags}");
            doors += 1;
        }
        let reached = bfs_reach(maze.start().unwrap(), |&at| maze.neighbours(at));
        assert_eq!(reached.count(), maze.points().count(), "{flags}");
    }
    assert!(doors > 3000, "{doors}");
}

#[test]
fn rooms_are_open_items_are_apart_and_what_does_not_fit_is_told() {
    for recipe in recipes(1500) {
        let (maze, flags, wanted) = (recipe.generate().unwrap(), recipe.flags(), recipe.dungeon);
        let mut floor = HashSet::new();
        for room in maze.rooms() {
            for point in room.points() {
                let inner = [Point::new(point.x + 1, point.y), Point::new(point.x, point.y + 1)];
                assert!(
                    inner
                        .iter()
                        .all(|&next| !room.contains(next)
                            || maze.has_wall(point, next) == Some(false)),
                    "{flags}"
                );
                assert!(floor.insert(point), "{flags}");
            }
        }
        let mut taken: HashSet<_> = [maze.start(), maze.goal()].into_iter().flatten().collect();
        assert!(maze.items().iter().all(|item| taken.insert(item.point)), "{flags}");
        let dead_ends: HashSet<_> = maze.dead_ends().collect();
        assert!(
            of_kind(&maze, ItemKind::Treasure)
                .all(|item| dead_ends.contains(&item.point) || floor.contains(&item.point)),
            "{flags}"
        );
        assert!(wanted.prune < 100 || dead_ends.is_subset(&taken), "{flags}");
        let counts = [
            maze.rooms().len(),
            of_kind(&maze, ItemKind::Key).count(),
            of_kind(&maze, ItemKind::Treasure).count(),
        ];
        let short = counts
            .into_iter()
            .zip([wanted.rooms, wanted.keys, wanted.treasure])
            .filter(|&(count, wanted)| count != wanted as usize);
        assert_eq!(short.count(), maze.shortfalls().len(), "{flags}");
        if recipe.loops == 0 {
            let in_rooms: u32 =
                maze.rooms().iter().map(|room| (room.width - 1) * (room.height - 1)).sum();
            assert_eq!(maze.stats().loops, u64::from(in_rooms), "{flags}");
        }
    }
}

#[test]
fn pruning_takes_its_share_of_the_dead_ends_and_treasure_lies_far_out() {
    for seed in 0..20 {
        let recipe = Recipe::new(24, 16).seed(seed);
        let spare = |prune| {
            let maze = recipe.clone().prune(prune).generate().unwrap();
            maze.dead_ends()
                .filter(|&point| ![maze.start(), maze.goal()].contains(&Some(point)))
                .count()
        };
        assert_eq!([spare(50), spare(100)], [spare(0) / 2, 0]);
        let maze = recipe.treasure(5).generate().unwrap();
        let nearest_first = maze.distances(maze.start().unwrap());
        let far: Vec<_> =
            nearest_first[nearest_first.len() / 2..].iter().map(|cell| cell.0).collect();
        assert!(maze.items().iter().all(|item| far.contains(&item.point)), "{seed}");
    }
}

#[test]
fn the_steps_tell_every_wall_and_json_and_serde_keep_it_all() {
    for recipe in recipes(300) {
        let recipe = recipe.corridor(2);
        let (maze, mut run) = (recipe.generate().unwrap(), recipe.steps().unwrap());
        let passages = |maze: &Maze| -> HashSet<_> {
            maze.points().flat_map(|at| maze.neighbours(at).map(move |next| (at, next))).collect()
        };
        let mut open = passages(run.maze());
        for change in run.by_ref().flat_map(|step| step.changes) {
            match change {
                Change::Opened(a, b) => assert!(open.insert((a, b)) && open.insert((b, a))),
                Change::Closed(a, b) => assert!(open.remove(&(a, b)) && open.remove(&(b, a))),
                Change::State(..) => {}
            }
        }
        assert_eq!(open, passages(&maze));
        assert_eq!(run.finish(), maze);
        assert_eq!(Maze::from_bytes(&maze.to_bytes(Format::Json).unwrap()).unwrap(), maze);
        let both = (maze, recipe);
        assert_eq!(
            postcard::from_bytes::<(Maze, Recipe)>(&postcard::to_allocvec(&both).unwrap()).unwrap(),
            both
        );
        assert_eq!(
            serde_json::from_reader::<_, (Maze, Recipe)>(&*serde_json::to_vec(&both).unwrap())
                .unwrap(),
            both
        );
    }
}

#[test]
fn a_player_is_stopped_by_each_door_until_its_key_is_taken() {
    use crate::edit::{Move, Walk};
    let maze = Recipe::new(14, 10).seed(3).rooms(2).keys(2).generate().unwrap();
    let walk_along = |path: Vec<Point>| {
        let mut walk = Walk::new(maze.both_ends().unwrap());
        let is_blocked =
            |&point: &Point| walk.go(&maze, Move::Towards(maze.centre(point).unwrap())).is_empty();
        path.into_iter().skip(1).find(is_blocked)
    };
    let first_door = of_kind(&maze, ItemKind::Door).find(|door| door.id == 1).unwrap().point;
    assert_eq!(
        walk_along(
            maze.path_with_keys(maze.start().unwrap(), maze.goal().unwrap(), [1, 2]).unwrap()
        ),
        Some(first_door)
    );
    assert_eq!(walk_along(maze.route().unwrap()), None);
}

#[test]
fn a_dungeon_whose_end_has_moved_has_no_recipe_that_would_make_another() {
    let mut maze = Recipe::new(9, 9).keys(1).generate().unwrap();
    maze.set_ends(Point::new(4, 4), Point::new(0, 0)).unwrap();
    assert_eq!((maze.recipe, maze.items.len()), (None, 2));
}

#[test]
fn pruning_ends_alike_in_the_watched_order_and_in_the_fast_one() {
    for (seed, percent) in (0..24).zip([1, 40, 99, 100].into_iter().cycle()) {
        let recipe = Recipe::new(17, 13).seed(seed).prune(percent).treasure(3).keys(2);
        let recipe = recipe.loops(seed as u8 % 3 * 10);
        let machine = || crate::generate::CheckedRecipe::new(recipe.clone()).unwrap().machine();
        let (mut watched, mut silent) = (machine(), machine());
        let mut state = watched.begin();
        watched.run_watched(u64::MAX, &mut state);
        assert_eq!(silent.run_silent(u64::MAX), state.steps);
        let maze = silent.finish();
        assert!(maze.has_rock() && maze == watched.finish());
    }
}
