//! The mazes that a program is graded on when none are given. The kinds take turns.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::error::{Result, bail};
use crate::generate::{Random, Stream};
use crate::maze::{Algorithm, Cell, Ends, Grid, Maze, Recipe, Shape};
use crate::names::{Named, named_enum};
use crate::program::{CONTEST_SIDE, Program, starts_north};

pub(crate) struct Case {
    /// A file's name, or the kind and a number.
    pub(crate) name: String,
    pub(crate) kind: &'static str,
    pub(crate) maze: Arc<Maze>,
}

named_enum! {
    enum Kind as "kind of maze" {
        Perfect = "one way",
        Loops = "loops",
        Rooms = "open rooms",
        SlowGround = "slow ground",
        NoWay = "no way through",
        StartOnGoal = "start on goal",
        Hills = "hills",
        /// Only where a loop has an odd length can two neighbours be equally far from the start.
        Hexagons = "hexagons",
        Triangles = "triangles",
        Circles = "circles",
    }
}

/// A mouse cannot sense slow ground, and has no way to give an answer.
const KINDS_FOR_A_MOUSE: &[Kind] = &[Kind::Perfect, Kind::Loops, Kind::Rooms];

/// Of one shape, or else of all.
pub(crate) fn generated(
    program: &Program,
    shape: Option<Shape>,
    count: u32,
    seed: u64,
) -> Result<Vec<Case>> {
    let sides = |round| match round % 4 {
        _ if program.is_mouse() => CONTEST_SIDE..=CONTEST_SIDE,
        3 => 1..=4,
        _ => 6..=20,
    };
    series(program, shape, count, seed, sides)
}

/// `sides` gives the range of widths and heights for each round of the kinds.
pub(super) fn series(
    program: &Program,
    shape: Option<Shape>,
    count: u32,
    seed: u64,
    sides: impl Fn(usize) -> RangeInclusive<u32>,
) -> Result<Vec<Case>> {
    let mut kinds = if program.is_mouse() { KINDS_FOR_A_MOUSE } else { Kind::ALL }.to_vec();
    kinds.retain(|kind| shape.is_none_or(|shape| shape == kind.shape()));
    if kinds.is_empty() {
        bail!("a mouse runs on square cells");
    }
    let mut random = Random::new(seed, Stream::Candidates);
    let case = |index: usize| {
        let (kind, round) = (kinds[index % kinds.len()], index / kinds.len());
        let (least, most) = sides(round).into_inner();
        let size = [(); 2].map(|()| least + random.below(most - least + 1));
        let maze = loop {
            let mut maze = kind.make(size, &mut random)?;
            if program.is_mouse() {
                maze.ends = maze.mouse_ends().map(Some);
            }
            if !program.is_mouse() || starts_north(&maze) {
                break Arc::new(maze);
            }
        };
        Ok(Case { name: format!("{kind} {}", round + 1), kind: kind.name(), maze })
    };
    (0..count as usize).map(case).collect()
}

impl Kind {
    fn shape(self) -> Shape {
        match self {
            Self::Hexagons => Shape::Hex,
            Self::Triangles => Shape::Triangle,
            Self::Circles => Shape::Circle,
            _ => Shape::Square,
        }
    }

    fn make(self, [width, height]: [u32; 2], random: &mut Random) -> Result<Maze> {
        let algorithms = [Algorithm::Wilson, Algorithm::Dfs, Algorithm::Prim];
        // Two ends that differ need two cells.
        let width = if self == Self::StartOnGoal || height > 1 { width } else { width.max(2) };
        let [width, height] = match self {
            Self::Circles => [(height / 2).max(2); 2],
            Self::Triangles => [width.max(2), height],
            _ => [width, height],
        };
        let recipe = Recipe::new(width, height)
            .shape(self.shape())
            .algorithm(algorithms[random.below(algorithms.len() as u32) as usize])
            .seed(random.word())
            .ends(Ends::Random);
        let recipe = match self {
            Self::Perfect | Self::Rooms => recipe,
            Self::Hills => recipe.loops(100).terrain(70).max_cost(9),
            Self::Hexagons | Self::Triangles | Self::Circles => recipe.loops(100),
            Self::SlowGround => recipe.loops(100).terrain(35),
            Self::Loops | Self::NoWay | Self::StartOnGoal => {
                recipe.loops(40 + random.below(61) as u8)
            }
        };
        let mut maze = Maze { recipe: None, ..recipe.generate()? };
        match self {
            Self::Rooms | Self::SlowGround | Self::Hills | Self::Hexagons => {
                open_rooms(&mut maze, random);
            }
            Self::NoWay => cut_off(&mut maze, random)?,
            Self::StartOnGoal => maze.ends[1] = maze.ends[0],
            Self::Perfect | Self::Loops | Self::Triangles | Self::Circles => {}
        }
        Ok(maze)
    }
}

/// Takes down every wall within a few rectangles, each of about half the width and the height.
fn open_rooms(maze: &mut Maze, random: &mut Random) {
    for _ in 0..=random.below(3) {
        let [columns, rows] = [maze.width(), maze.height()].map(|length| {
            let span = (length / 2 + 1).min(length);
            let first = random.below(length - span + 1);
            first..first + span
        });
        let grid = maze.grid.clone();
        let is_inside =
            |cell| columns.contains(&grid.point(cell).x) && rows.contains(&grid.point(cell).y);
        for cell in (0..grid.cell_count()).filter(|&cell| is_inside(cell)) {
            grid.sides_where(cell, is_inside).for_each(|side| maze.set_passage(cell, side, true));
        }
    }
}

/// Walls in the cells that are within some distance of the start.
fn cut_off(maze: &mut Maze, random: &mut Random) -> Result<()> {
    let [start, goal] = maze.both_ends()?;
    let (distances, grid) = (maze.distance_field(start), maze.grid.clone());
    let reach = random.below(distances[goal as usize]);
    let is_beyond = |cell: Cell| distances[cell as usize] > reach;
    for cell in (0..grid.cell_count()).filter(|&cell| !is_beyond(cell)) {
        grid.sides_where(cell, is_beyond).for_each(|side| maze.set_passage(cell, side, false));
    }
    Ok(())
}
