//! What a designer asks of a dungeon, measured on 200 seeds through the public API.

use std::collections::HashSet;

use crate::{ItemKind, Layout, Maze, Point, Recipe};

fn room_of(maze: &Maze, point: Point) -> Option<usize> {
    maze.rooms().iter().position(|room| room.contains(point))
}

/// Each as the cell outside, and its room.
fn doorways(maze: &Maze) -> Vec<(Point, usize)> {
    let outside = maze.points().filter(|&point| room_of(maze, point).is_none());
    let rooms =
        |point| maze.neighbours(point).filter_map(move |it| Some((point, room_of(maze, it)?)));
    outside.flat_map(rooms).collect()
}

#[test]
fn ends_and_keys_are_in_rooms_doors_at_entrances_and_little_is_retraced() {
    for (recipe, keys) in [
        (Recipe::new(24, 14).rooms(6), 3),
        (Recipe::new(40, 25).rooms(12), 3),
        (Recipe::new(19, 11).rooms(4), 1),
    ] {
        let (mut with_loops, mut side_by_side, mut outlines) = (0, 0, HashSet::new());
        for seed in 0..200 {
            let maze = recipe.clone().keys(keys).treasure(4).seed(seed).generate().unwrap();
            let (route, doorways) = (maze.route().unwrap(), doorways(&maze));
            assert_eq!(maze.shortfalls(), [""; 0], "{seed}");
            let [start, goal] = [maze.start().unwrap(), maze.goal().unwrap()];
            assert!(room_of(&maze, start).zip(room_of(&maze, goal)).is_some_and(|it| it.0 != it.1));
            assert!(
                3 * (start.x.abs_diff(goal.x) + start.y.abs_diff(goal.y)) >= maze.width(),
                "{seed}"
            );
            for item in maze.items() {
                let is_at_an_entrance = doorways.iter().any(|it| it.0 == item.point);
                let is_in_a_room = room_of(&maze, item.point).is_some();
                assert!(if item.kind == ItemKind::Door { is_at_an_entrance } else { is_in_a_room });
            }
            let retraced = route.len() - route.iter().collect::<HashSet<_>>().len();
            assert!(4 * retraced <= route.len(), "{seed}: {retraced} of {}", route.len());
            with_loops += u32::from(doorways.len() / 2 >= maze.rooms().len());
            let touch = |one: &(Point, usize), other: &(Point, usize)| {
                one.1 == other.1 && one.0.x.abs_diff(other.0.x) + one.0.y.abs_diff(other.0.y) == 1
            };
            side_by_side +=
                u32::from(doorways.iter().any(|one| doorways.iter().any(|it| touch(one, it))));
            let floor = |room: &crate::Room| {
                room.points().filter(|&it| maze.open_cell(it).is_some()).count()
            };
            outlines.extend(maze.rooms().iter().map(|room| (room.width, room.height, floor(room))));
        }
        println!(
            "{with_loops} with loops, {side_by_side} side by side, {} outlines",
            outlines.len()
        );
        assert!(with_loops >= 180 && side_by_side <= 2 && outlines.len() > 20);
    }
}

#[test]
fn a_drawn_room_is_placed_as_it_is_and_fixed_ends_get_rooms() {
    let drawing = "Hall\n\n#######\r\n#.....#\n#.#.#.#\n#.....#\n###.###\n#######";
    for (seed, layout) in (0..20).zip([Layout::Rooms, Layout::Caves].into_iter().cycle()) {
        let (start, goal) = (Point::new(0, 0), Point::new(29, 19));
        let recipe = Recipe::new(30, 20).rooms(6).layout(layout).start(start).goal(goal).seed(seed);
        let maze = recipe.room(drawing.parse().unwrap()).generate().unwrap();
        assert!(maze.start() == Some(start) && maze.goal() == Some(goal) && maze.route().is_some());
        let room = maze.rooms()[2];
        let floor = room.points().map(|it| if maze.open_cell(it).is_some() { '.' } else { '#' });
        assert_eq!((room.width, room.height), (5, 4));
        assert!(layout == Layout::Caves || floor.eq("......#.#......##.##".chars()));
        assert_eq!(Maze::from_bytes(&maze.to_bytes(crate::Format::Json).unwrap()).unwrap(), maze);
    }
    for (drawing, cause) in [("###", "no floor"), ("..#..", "one piece")] {
        assert!(drawing.parse::<crate::DrawnRoom>().unwrap_err().to_string().contains(cause));
    }
}
