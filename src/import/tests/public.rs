//! Moving AI's maps, against the lengths that were published with them.

use std::fs;
use std::path::Path;

use super::*;
use crate::Point;

#[test]
#[ignore = "needs ../shared/mazes"]
fn public_scenarios_have_their_published_lengths() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/mazes/movingai");
    for (map, scenarios) in
        [("maze-128-128-1.map", "maze-128-128-1.scen"), ("maze512-1-0.map", "maze512-1-0.map.scen")]
    {
        let mut maze = open(fs::read(folder.join(map)).unwrap());
        let scenarios = fs::read_to_string(folder.join(scenarios)).unwrap();
        assert!(scenarios.lines().count() > 1000);
        for scenario in scenarios.lines().skip(1) {
            let number = |field: &str| field.parse::<f64>().unwrap() as u32;
            let numbers: Vec<_> = scenario.split('\t').skip(4).map(number).collect();
            let [x, y, to_x, to_y, length] = numbers[..] else { panic!("{scenario}") };
            maze.set_ends(Point::new(x, y), Point::new(to_x, to_y)).unwrap();
            assert_eq!(maze.solve(Solver::Bfs).unwrap().moves(), Some(length), "{scenario}");
        }
    }
}
