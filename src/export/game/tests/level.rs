//! A `level`, read as plain JSON.

use super::*;

#[test]
fn a_level_describes_each_cell() {
    let level =
        level(&Recipe::new(3, 1).ends(Ends::Corners).seed(u64::MAX).generate().unwrap(), None);
    assert_eq!(level["seed"], "18446744073709551615");
    assert_eq!([&level["start"], &level["goal"]], [&json!([0, 0]), &json!([2, 0])]);
    let last = json!({
        "x": 2, "y": 0, "openings": ["W"], "neighbours": [[1, 0]],
        "cost": 1, "distance": 2, "tile": 1, "rotation": 270,
    });
    assert_eq!(level["cells"][2], last);
}

#[test]
fn a_level_of_any_shape_has_distances_that_its_neighbours_bear_out() {
    for &shape in Shape::ALL {
        let maze = Recipe::new(7, 5).shape(shape).loops(50).terrain(30).generate().unwrap();
        let level = level(&maze, None);
        let cells = level["cells"].as_array().unwrap();
        let find =
            |at: &Value| cells.iter().find(|cell| json!([cell["x"], cell["y"]]) == *at).unwrap();
        let onward = |at: &Value| find(at)["neighbours"].as_array().unwrap().clone();
        let reached = pathfinding::prelude::dijkstra_all(&level["start"], |at| {
            onward(at).into_iter().map(|next| (next, 1))
        });
        assert_eq!(reached.len() + 1, maze.points().count());
        assert!(reached.iter().all(|(at, (_, moves))| find(at)["distance"] == *moves));
        assert!(cells.iter().any(|cell| cell["cost"] == 5));
        assert_eq!(cells[0]["tile"].is_null(), shape != Shape::Square);
    }
}

#[test]
fn a_level_with_a_pair_has_its_squares() {
    let maze = Recipe::new(2, 1).ends(Ends::Corners).generate().unwrap();
    let squares = json!([[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]]);
    assert_eq!(level(&maze, Some(&Look::Bricks.strip()))["squares"], squares);
}
