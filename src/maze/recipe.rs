//! The inputs that determine a generated maze.

use std::num::{IntErrorKind, ParseIntError};

use super::{DrawnRoom, DungeonRecipe, Level, Mask, Movement, Point, Shape};
use crate::error::{Result, invalid, over_limit};
use crate::limits;
use crate::names::named_enum;

named_enum! {
    /// A way to carve a maze. Each gives a spanning tree: one way between any two cells.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Algorithm as "algorithm" {
        /// Loop-erased random walks. Every maze is equally likely.
        #[default]
        Wilson = "wilson" | "wilsons" | "wilson's",
        /// Merging sets, by walls in random order.
        Kruskal = "kruskal" | "kruskals" | "kruskal's",
        /// Growth by a random frontier cell: many short dead ends.
        Prim = "prim" | "prims" | "prim's",
        /// The depth-first backtracker: long winding corridors.
        Dfs = "dfs" | "backtracker" | "recursive-backtracker",
        /// One random walk. Every maze is equally likely, and it is slow.
        AldousBroder = "aldous-broder" | "aldousbroder",
        /// Walks until stuck, then hunts for a new place to start.
        HuntAndKill = "hunt-and-kill" | "huntandkill",
        /// Growth from the newest cell or a random one; see [`Recipe::branching`].
        GrowingTree = "growing-tree" | "growingtree",
        /// One row at a time. Square grids only.
        Eller = "eller" | "ellers" | "eller's",
        /// Runs along each row, each with one way north. Square grids only.
        Sidewinder = "sidewinder",
        /// North or west from every cell. Square grids only.
        BinaryTree = "binary-tree" | "binarytree",
        /// Recursive division, which adds walls. Square grids only.
        Division = "division" | "recursive-division",
        /// Rounds in which every set joins its nearest neighbour.
        Boruvka = "boruvka" | "boruvkas" | "boruvka's" | "borůvka",
    }
}

named_enum! {
    /// Where the start and the goal go.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Ends as "kind of ends" {
        /// Two random cells, well apart.
        Random = "random",
        /// A gap at the top and one at the bottom. On a circle, a gap in the rim and the centre.
        #[default]
        Border = "border",
        /// The top left and the bottom right. On a circle, north and south on the rim.
        Corners = "corners",
        /// The ends of the longest path. With loops it is a long one, not surely the longest.
        Longest = "longest",
        /// The bottom left and the middle, as in a micromouse contest.
        Micromouse = "micromouse" | "mouse",
        /// A gap at the far left and one at the far right.
        Across = "across",
    }
}

named_enum! {
    /// Where [`Algorithm::Wilson`] begins each walk. Either way, every maze is equally likely.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Starts as "order of starts" {
        /// At the first free cell, so that the maze fills from the top.
        #[default]
        Ordered = "ordered",
        /// At any free cell, so that the maze branches out everywhere.
        Random = "random",
    }
}

/// How to make a maze. One recipe gives one maze, on every platform and in every version.
///
/// ```
/// use mazewright::{Algorithm, Recipe, Shape};
///
/// let recipe = Recipe::new(12, 8).shape(Shape::Hex).algorithm(Algorithm::Prim).seed(7);
/// assert_eq!(recipe.generate()?, recipe.generate()?);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    pub(crate) algorithm: Algorithm,
    pub(crate) shape: Shape,
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) seed: u64,
    pub(crate) mask: Option<Mask>,
    /// The mask is not cut out: the solution fills it.
    pub(crate) reveals: bool,
    pub(crate) branching: u8,
    pub(crate) starts: Starts,
    pub(crate) loops: u8,
    pub(crate) terrain: u8,
    /// Makes hills of the slow ground.
    pub(crate) max_cost: Option<u8>,
    pub(crate) movement: Movement,
    pub(crate) ends: Ends,
    /// `--from` and `--to`, each of which overrules `ends`.
    pub(crate) fixed_ends: [Option<Point>; 2],
    pub(crate) dungeon: DungeonRecipe,
    /// They count among the dungeon's rooms.
    pub(crate) drawn_rooms: Vec<DrawnRoom>,
    pub(crate) corridor: u8,
    pub(crate) level: Option<Level>,
    /// The share of the possible crossings that are made.
    pub(crate) weave: u8,
}

impl Recipe {
    /// Wilson's algorithm on `width` by `height` squares, with seed 0 and ends on the border.
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            algorithm: Algorithm::default(),
            shape: Shape::default(),
            width,
            height,
            seed: 0,
            mask: None,
            reveals: false,
            branching: 50,
            starts: Starts::default(),
            loops: 0,
            terrain: 0,
            max_cost: None,
            movement: Movement::default(),
            ends: Ends::default(),
            fixed_ends: [None; 2],
            dungeon: DungeonRecipe::default(),
            drawn_rooms: Vec::new(),
            corridor: 1,
            level: None,
            weave: 0,
        }
    }

    /// The size as `--size` takes it.
    pub(crate) fn size_flag(&self) -> String {
        match self.shape {
            Shape::Circle => self.height.to_string(),
            _ => format!("{}x{}", self.width, self.height),
        }
    }

    /// `WxH`, or `N` for both.
    pub(crate) fn parse_size(text: &str) -> Result<(u32, u32)> {
        let side = |digits: &str| {
            digits.trim().parse().map_err(|error: ParseIntError| match error.kind() {
                IntErrorKind::PosOverflow => {
                    over_limit!("a maze can have {} cells a side", limits::SIDE)
                }
                _ => invalid!("write a size as WxH in cells, as in 40x25, or as one number"),
            })
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok((side(width)?, side(height)?))
    }

    /// Sets the generator.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets the shape of the cells. [`Shape::Weave`] is squares with every crossing that fits, unless
    /// [`Recipe::weave`] says otherwise.
    pub fn shape(self, shape: Shape) -> Self {
        let weave = if shape == Shape::Weave && self.weave == 0 { 100 } else { self.weave };
        Self { shape: shape.of_cells(), weave, ..self }
    }

    /// That of the maze which it makes.
    pub(crate) fn woven_shape(&self) -> Shape {
        if self.weave > 0 && self.shape == Shape::Square { Shape::Weave } else { self.shape }
    }

    /// Lets passages cross over and under each other: at 100 percent, as often as they can. It needs
    /// squares, and an algorithm that does not work by rows.
    ///
    /// ```
    /// use mazewright::{Recipe, Shape};
    ///
    /// let maze = Recipe::new(12, 8).weave(60).generate()?;
    /// assert_eq!((maze.shape(), maze.points().count()), (Shape::Weave, 96));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn weave(self, percent: u8) -> Self {
        Self { weave: percent, ..self }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how often [`Algorithm::GrowingTree`] grows from a random cell and not the newest.
    /// It is 50 percent unless set.
    pub fn branching(self, percent: u8) -> Self {
        Self { branching: percent, ..self }
    }

    /// Sets where [`Algorithm::Wilson`] begins each walk.
    pub fn starts(self, starts: Starts) -> Self {
        Self { starts, ..self }
    }

    /// Opens this share of the dead ends into loops.
    pub fn loops(self, percent: u8) -> Self {
        Self { loops: percent, ..self }
    }

    /// Makes this share of the cells slow ground, in patches.
    pub fn terrain(self, percent: u8) -> Self {
        Self { terrain: percent, ..self }
    }

    /// Makes hills of the slow ground, whose costs run up to this, which is at most 9.
    ///
    /// ```
    /// let maze = mazewright::Recipe::new(20, 12).terrain(50).max_cost(7).generate()?;
    /// assert_eq!(maze.points().filter_map(|point| maze.cost(point)).max(), Some(7));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn max_cost(self, cost: u8) -> Self {
        Self { max_cost: Some(cost), ..self }
    }

    /// Sets the moves that paths may make. It changes no wall.
    pub fn movement(self, movement: Movement) -> Self {
        Self { movement, ..self }
    }

    /// Sets where the start and the goal go. It changes no passage, except in a dungeon.
    pub fn ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }
}
