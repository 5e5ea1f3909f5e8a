//! Making a maze from a [`Recipe`]. Each generator has a file of its own.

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
mod reveal;
mod sidewinder;
mod slow_walk;
mod wilson;

mod bridges;
mod builder;
mod checked;
mod dungeon;
mod ends;
mod forest;
mod generator;
mod hills;
mod last_exits;
mod layout;
mod level;
mod loops;
mod mask;
mod open_cells;
mod prelude;
mod random;
mod recipe;
mod sets;
mod starts;
mod terrain;
mod wall_queue;
mod weave;

pub(crate) use checked::CheckedRecipe;
use generator::Generator;
pub(crate) use random::{Random, Stream, fresh_seed};
pub(crate) use recipe::{shell_flags, shell_word};
pub(crate) use slow_walk::{SLOW_WALK_NOTE, is_slow_walk};

use crate::algorithm::{About, Machine};
use crate::maze::{Algorithm, Ends, Maze, Recipe};

/// A generator's constants and constructor, with its type erased.
pub(crate) struct GeneratorEntry {
    pub(crate) about: &'static About,
    needs_rows: bool,
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) uniform: bool,
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) slow: bool,
    machine: fn(CheckedRecipe) -> Box<dyn Machine<Maze>>,
}

impl GeneratorEntry {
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

impl Recipe {
    /// The generator that makes it. A hidden picture has its own.
    pub(crate) fn generator(&self) -> GeneratorEntry {
        let entry = if self.reveals {
            GeneratorEntry::of::<reveal::Reveal>()
        } else {
            self.algorithm.entry()
        };
        GeneratorEntry {
            uniform: entry.uniform && self.level.is_none() && self.weave == 0,
            ..entry
        }
    }
}

impl Algorithm {
    pub(crate) fn entry(self) -> GeneratorEntry {
        match self {
            Self::Wilson => GeneratorEntry::of::<wilson::Wilson>(),
            Self::Kruskal => GeneratorEntry::of::<kruskal::Kruskal>(),
            Self::Prim => GeneratorEntry::of::<prim::Prim>(),
            Self::Dfs => GeneratorEntry::of::<dfs::Backtracker>(),
            Self::AldousBroder => GeneratorEntry::of::<aldous_broder::AldousBroder>(),
            Self::HuntAndKill => GeneratorEntry::of::<hunt_and_kill::HuntAndKill>(),
            Self::GrowingTree => GeneratorEntry::of::<growing_tree::GrowingTree>(),
            Self::Eller => GeneratorEntry::of::<eller::Eller>(),
            Self::Sidewinder => GeneratorEntry::of::<sidewinder::Sidewinder>(),
            Self::BinaryTree => GeneratorEntry::of::<binary_tree::BinaryTree>(),
            Self::Division => GeneratorEntry::of::<division::Division>(),
            Self::Boruvka => GeneratorEntry::of::<boruvka::Boruvka>(),
        }
    }

    #[cfg_attr(not(feature = "terminal"), allow(dead_code))]
    pub(crate) fn about(self) -> &'static About {
        self.entry().about
    }
}

#[cfg(test)]
mod pinned;
#[cfg(test)]
pub(crate) mod tests;
