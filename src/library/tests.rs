//! The geometry and the paths, against areas and another library's search.

use pathfinding::prelude::bfs;

use crate::names::Named;
use crate::{DistanceField, Format, Maze, Recipe, Shape, Solver, WriteOptions};

#[test]
fn corners_go_clockwise_round_the_centre_and_neighbours_share_two() {
    for &shape in Shape::ALL {
        let maze = Recipe::new(7, 5).shape(shape).generate().unwrap();
        for point in maze.points() {
            let corners = maze.corners(point);
            let next = corners.iter().cycle().skip(1);
            let area =
                corners.iter().zip(next).map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>() / 2.0;
            let root_3 = 3f64.sqrt();
            match shape {
                Shape::Square => assert!((area - 1.0).abs() < 1e-9),
                Shape::Hex => assert!((area - root_3 / 2.0).abs() < 1e-9),
                Shape::Triangle => assert!((area - 1.5 * 1.5 * root_3 / 4.0).abs() < 1e-9),
                _ => assert!(area > 0.5, "{point}"),
            }
            assert_eq!(maze.point_at(maze.centre(point).unwrap()), Some(point));
            let is_shared = |with: &[[f64; 2]], a: &[f64; 2]| {
                with.iter().any(|b| (a[0] - b[0]).hypot(a[1] - b[1]) < 1e-6)
            };
            for other in maze.points().filter(|&other| maze.has_wall(point, other).is_some()) {
                assert_eq!(
                    maze.corners(other).iter().filter(|a| is_shared(&corners, a)).count(),
                    2,
                    "{shape} {point}"
                );
            }
            assert!(maze.walls(point).iter().flatten().all(|end| is_shared(&corners, end)));
        }
    }
}

#[test]
fn paths_and_distance_fields_follow_walls_that_are_put_up() {
    for &shape in Shape::ALL {
        let mut maze = Recipe::new(7, 5).shape(shape).loops(40).generate().unwrap();
        let (points, target): (Vec<_>, _) = (maze.points().collect(), maze.goal().unwrap());
        for &point in points.iter().step_by(6) {
            let next = maze.neighbours(point).next();
            next.inspect(|&next| maze.set_wall(point, next, true).unwrap());
        }
        assert!(maze.set_wall(target, target, false).is_err());
        let field = DistanceField::new(&maze, target);
        for &from in &points {
            let cells =
                bfs(&from, |&at| maze.neighbours(at), |&at| at == target).map(|path| path.len());
            assert_eq!(maze.path(from, target).map(|path| path.len()), cells);
            assert_eq!(field.distance(from).map(|moves| moves as usize + 1), cells);
            assert_eq!(
                std::iter::successors(Some(from), |&at| field.next(at)).count(),
                cells.unwrap_or(1)
            );
        }
        assert_eq!(Maze::from_bytes(&maze.to_bytes(Format::Json).unwrap()).unwrap(), maze);
    }
}

#[test]
fn wide_corridors_and_open_rooms_are_the_same_in_text_as_in_the_squares() {
    let text = |maze: &Maze, options: WriteOptions| {
        String::from_utf8(maze.to_bytes(options).unwrap()).unwrap()
    };
    let corner = Recipe::new(2, 1).ends(crate::Ends::Corners).corridor(3).generate().unwrap();
    let solved = text(&corner, WriteOptions::from(Format::Tiles).solution(Solver::Bfs));
    assert_eq!(solved, "#########\n#       #\n# S...E #\n#       #\n#########\n");
    for corridor in 1..=4 {
        let maze = Recipe::new(12, 9)
            .rooms(3)
            .layout(crate::Layout::Maze)
            .prune(50)
            .corridor(corridor)
            .generate()
            .unwrap();
        let (squares, rows) = (maze.squares().unwrap(), text(&maze, Format::Tiles.into()));
        let [width, height] = squares.size();
        let is_floor = |x, y| squares.is_floor(crate::Point::new(x, y)).unwrap();
        let expected = (0..height).flat_map(|y| (0..width).map(move |x| is_floor(x, y)));
        assert!(
            rows.lines().flat_map(str::chars).map(|symbol| symbol != '#').eq(expected),
            "{rows}"
        );
        let period = u32::from(corridor) + 1;
        assert!(
            maze.rooms().iter().all(|room| is_floor(period * (room.x + 1), period * (room.y + 1)))
        );
    }
}
