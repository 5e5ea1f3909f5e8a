//! The Examples menu: small paused scenes, each with a line on what to watch.

use crate::maze::{Algorithm, Ends, Recipe, Shape};
use crate::solve::Solver;

/// In steps per second: slow enough to follow each one.
pub(super) const STUDY_RATE: f64 = 3.0;

pub(crate) struct Example {
    pub(crate) title: &'static str,
    pub(crate) watch: &'static str,
    pub(super) maze: ExampleMaze,
    pub(super) solvers: &'static [Solver],
}

pub(super) enum ExampleMaze {
    Recipe(fn() -> Recipe),
    /// Auto speed plays its generation at [`STUDY_RATE`].
    Study(fn() -> Recipe),
    /// For `Maze::of_rows`.
    Tiles(&'static [&'static str]),
}

pub(crate) const EXAMPLES: &[Example] = &[
    Example {
        title: "Wilson's loop erasure",
        watch: "Watch the blue walk: whenever it runs into itself, the loop turns red and is erased.",
        maze: ExampleMaze::Study(|| Recipe::new(8, 6).seed(3).ends(Ends::Corners)),
        solvers: &[],
    },
    Example {
        title: "Kruskal's merging sets",
        watch: "Each colour is a set. A wall between two sets opens, and one within a set is kept, since it would close the red loop.",
        maze: ExampleMaze::Study(|| {
            Recipe::new(8, 6).algorithm(Algorithm::Kruskal).seed(3).ends(Ends::Corners)
        }),
        solvers: &[],
    },
    Example {
        title: "Prim's on hexagons",
        watch: "An algorithm only asks which cells touch, so it works on any shape. Prim's grows outwards, behind its pink frontier.",
        maze: ExampleMaze::Recipe(|| {
            Recipe::new(18, 16).shape(Shape::Hex).algorithm(Algorithm::Prim).seed(3)
        }),
        solvers: &[],
    },
    Example {
        title: "The backtracker in a circle",
        watch: "The blue line is the stack. It carves on until it is stuck, and backs up to the last cell that has a new neighbour.",
        maze: ExampleMaze::Recipe(|| {
            Recipe::new(9, 9).shape(Shape::Circle).algorithm(Algorithm::Dfs).seed(3)
        }),
        solvers: &[],
    },
    Example {
        title: "BFS against DFS",
        watch: "BFS floods evenly and finds the shortest path. DFS dives down one corridor, and takes whatever path it stumbles on.",
        maze: ExampleMaze::Recipe(|| Recipe::new(13, 13).seed(4).loops(70).ends(Ends::Corners)),
        solvers: &[Solver::Bfs, Solver::Dfs],
    },
    Example {
        title: "A* against BFS",
        watch: "Both find a shortest path, but the estimate draws A* towards the goal, so it visits far fewer cells.",
        maze: ExampleMaze::Tiles(&[
            "...............",
            "...............",
            "...............",
            "...............",
            "........#......",
            "........#......",
            "....S...#....E.",
            "........#......",
            "........#......",
            "...............",
            "...............",
            "...............",
            "...............",
        ]),
        solvers: &[Solver::AStar, Solver::Bfs],
    },
    Example {
        title: "Greedy fooled",
        watch: "Greedy takes whatever looks nearest to the goal, and is lured into the zigzag. A* also counts how far it has come.",
        maze: ExampleMaze::Tiles(&[
            "...............",
            ".#############.",
            ".#############.",
            ".#############.",
            ".##...#...#....",
            ".##.#.#.#.#.##.",
            "S...#.#.#.#.##E",
            "#####.#.#.#.###",
            "#####...#...###",
        ]),
        solvers: &[Solver::Greedy, Solver::AStar],
    },
    Example {
        title: "Slow ground",
        watch: "Brown cells cost 5 to enter. BFS wades through in the fewest moves, and Dijkstra goes round for the least cost.",
        maze: ExampleMaze::Tiles(&[
            "...............",
            "...............",
            "......~~~......",
            ".....~~~~~.....",
            "....~~~~~~~....",
            "....~~~~~~~....",
            ".S..~~~~~~~..E.",
            "....~~~~~~~....",
            "....~~~~~~~....",
            ".....~~~~~.....",
            ".....~~~~~.....",
            "......~~~......",
            "...............",
        ]),
        solvers: &[Solver::Bfs, Solver::Dijkstra],
    },
    Example {
        title: "No way through",
        watch: "BFS runs out of cells, which proves that there is no path. The wall follower only circles, and gives up.",
        maze: ExampleMaze::Tiles(&[
            ".............",
            ".S...........",
            "...###.......",
            "...#.........",
            "......#####..",
            "......#...#..",
            "..#...#.E.#..",
            "..#...#...#..",
            "..#...#####..",
            ".............",
            ".............",
        ]),
        solvers: &[Solver::Bfs, Solver::WallFollower],
    },
];
