//! Making mazes: a [`Recipe`], and one generator a file.

mod aldous_broder;
mod binary_tree;
mod boruvka;
mod dfs;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod sidewinder;
mod wilson;

mod board;
mod bridges;
mod ends;
mod generator;
mod loops;
mod mask;
mod open_cells;
mod outline;
mod plan;
mod prelude;
mod random;
mod recipe;
mod sets;
mod terrain;

pub use ends::Ends;
pub(crate) use mask::Mask;
pub(crate) use outline::Outline;
pub(crate) use plan::Plan;
pub(crate) use random::{Random, Stream, fresh_seed};
pub use recipe::Recipe;

use crate::maze::Maze;
use crate::names::{Named, spelled_by_name};
use crate::playback::{About, Machine};
use generator::Generator;

macro_rules! generators {
    ($($(#[$attribute:meta])* $variant:ident => $generator:ty,)*) => {
        /// A way to carve a maze. Each gives a spanning tree: one way between any two cells.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$attribute])* $variant,)*
        }

        const LISTED: &[Algorithm] = &[$(Algorithm::$variant,)*];
        const ENTRIES: &[Entry] = &[$(Entry::of::<$generator>(),)*];
    };
}

generators! {
    /// Loop-erased random walks. Every maze is equally likely.
    #[default]
    Wilson => wilson::Wilson,
    /// Merging sets, by walls in random order.
    Kruskal => kruskal::Kruskal,
    /// Growth by a random frontier cell: many short dead ends.
    Prim => prim::Prim,
    /// The depth-first backtracker: long winding corridors.
    Dfs => dfs::Dfs,
    /// One random walk. Every maze is equally likely, and it is slow.
    AldousBroder => aldous_broder::AldousBroder,
    /// Walks until stuck, then hunts for a new place to start.
    HuntAndKill => hunt_and_kill::HuntAndKill,
    /// Growth from the newest cell or a random one; see [`Recipe::branching`].
    GrowingTree => growing_tree::GrowingTree,
    /// One row at a time. Square grids only.
    Eller => eller::Eller,
    /// Runs along each row, each with one way north. Square grids only.
    Sidewinder => sidewinder::Sidewinder,
    /// North or west from every cell. Square grids only.
    BinaryTree => binary_tree::BinaryTree,
    /// Recursive division, which adds walls. Square grids only.
    Division => division::Division,
    /// Rounds in which every set joins its nearest neighbour.
    Boruvka => boruvka::Boruvka,
}

/// A generator, as a value.
pub(crate) struct Entry {
    pub(crate) about: &'static About,
    pub(crate) needs_rows: bool,
    pub(crate) uniform: bool,
    pub(crate) slow: bool,
    machine: fn(Plan) -> Box<dyn Machine<Maze>>,
}

impl Entry {
    const fn of<A: Generator>() -> Self {
        Self {
            about: A::ABOUT,
            needs_rows: A::NEEDS_ROWS,
            uniform: A::UNIFORM,
            slow: A::SLOW,
            machine: generator::machine::<A>,
        }
    }
}

impl Algorithm {
    pub(crate) fn entry(self) -> &'static Entry {
        &ENTRIES[self as usize]
    }

    pub(crate) fn about(self) -> &'static About {
        self.entry().about
    }
}

impl Named for Algorithm {
    const KIND: &'static str = "algorithm";
    const ALL: &'static [Self] = LISTED;

    fn name(self) -> &'static str {
        self.about().name
    }

    fn aliases(self) -> &'static [&'static str] {
        self.about().aliases
    }
}

spelled_by_name!(Algorithm);

#[cfg(test)]
mod pinned;
#[cfg(test)]
pub(crate) mod tests;
