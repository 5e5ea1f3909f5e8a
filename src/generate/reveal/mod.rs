//! A maze whose one solution fills a picture (Okamoto and Uehara, 2009).
//!
//! The grid is cut into blocks of two by two cells. The walk round a spanning tree of blocks
//! visits each of their cells once. One such tour covers the picture, and becomes the solution.
//! Smaller tours cover the rest, so that its corridors look the same.

mod blocks;
mod path;
mod rope;

use std::sync::Arc;

use blocks::Blocks;

use super::builder::Wall;
use super::prelude::*;
use super::sets::DisjointSets;
use super::{Random, Stream};
use crate::error::{Result, bail};
use crate::limits;
use crate::maze::{CellBits, EAST, End, Gap, Maze, SOUTH, Shape};

const LEAST_SIDE: u32 = 8;
/// Not every start has a path through the whole picture to the far side.
const ATTEMPTS: u32 = 8;

static OPEN: Line =
    Line::step("open the passages, in random order", "opens the wall", "Passages opened").at_wall();

/// It is given the finished maze, closes it, and then opens a passage a step.
#[derive(Clone)]
pub(super) struct Reveal {
    passages: Arc<[Wall]>,
    next: usize,
}

impl Generator for Reveal {
    const ABOUT: &'static About = &About {
        title: "Hidden picture",
        summary: "The solution walks round a random tree inside a picture, and so visits every cell of it. \
                  The dead ends are made in the same way, which keeps the picture hidden until it is shaded.",
        pseudocode: &[
            &Line::text("cut the grid into blocks of 2×2 cells"),
            &Line::text("join the picture's blocks into a tree"),
            &Line::text("walk round it: that is the solution"),
            &Line::text("fill the rest with smaller walks"),
            &OPEN,
        ],
        legend: &[IN_MAZE, OPENED_WALL],
        front: "",
    };

    fn new(maze: &mut MazeBuilder<impl Grid>, _: &Recipe) -> Self {
        let mut passages = passages(&maze.grid, &maze.cells);
        maze.cells.fill(CellBits::CLOSED);
        maze.random.shuffle(&mut passages);
        Self { passages: passages.into(), next: 0 }
    }

    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        let wall = self.passages[self.next];
        let cells = [wall.cell(), maze.open(wall.cell(), wall.side(), observer).0];
        for cell in cells {
            observer.mark(cell, Mark::PLACED);
        }
        observer.step_at_wall(&OPEN, cells);
        self.next += 1;
        Flow::done_if(self.next == self.passages.len())
    }
}

pub(super) fn check(recipe: &Recipe) -> Result<()> {
    if recipe.woven_shape() != Shape::Square {
        bail!("a hidden picture needs square cells, not the {} shape", recipe.woven_shape());
    }
    if recipe.loops > 0 || !recipe.dungeon.is_plain() {
        bail!("a hidden picture is the only solution, so it takes no loops and no dungeon");
    }
    if recipe.width.min(recipe.height) < LEAST_SIDE {
        bail!("a hidden picture needs at least {LEAST_SIDE} cells each way");
    }
    limits::check("a hidden picture", limits::REVEAL_CELLS, "cells", recipe.width * recipe.height)?;
    Ok(())
}

/// Refuses a picture that is too fine for the grid, which no seed changes.
pub(super) fn check_picture(recipe: &Recipe) -> Result<()> {
    Blocks::of(&picture(recipe)?, recipe, &mut Random::new(0, Stream::Reveal)).map(drop)
}

/// Solid outside it.
fn picture(recipe: &Recipe) -> Result<Maze> {
    let mut picture = Maze::closed(recipe.check()?);
    recipe.mask.iter().try_for_each(|mask| mask.cut(&mut picture)).map(|()| picture)
}

/// The finished maze, with its ends.
pub(super) fn plan(recipe: &Recipe) -> Result<Maze> {
    let picture = picture(recipe)?;
    let random = &mut Random::new(recipe.seed, Stream::Reveal);
    let mut maze = with_solution(&picture, recipe, random)?;
    for _ in 1..ATTEMPTS {
        if maze.gap_of(End::Goal).is_none() {
            maze = with_solution(&picture, recipe, random)?;
        }
    }
    let start = maze.end(End::Start).unwrap_or_default();
    attach_tours(&mut maze, start, random);
    Ok(maze)
}

/// Lays the tours, and turns the picture's into the solution. The goal may not get to the border.
fn with_solution(picture: &Maze, recipe: &Recipe, random: &mut Random) -> Result<Maze> {
    let mut maze = Maze::closed(picture.grid.clone());
    let blocks = Blocks::of(picture, recipe, random)?;
    blocks.lay_tours(&mut maze, random);
    let ([entries, exits], [way_in, way_out]) = (blocks.end_candidates(&maze), blocks.outwards);
    let start = entries[random.index(entries.len())];
    let solution = path::open_tour(&mut maze, start, &exits, random);
    let goal = solution[solution.len() - 1];
    maze.ends = [Some(start), Some(goal)];
    maze.add_gap(Gap { cell: start, side: way_in });
    if exits.contains(&goal) {
        maze.add_gap(Gap { cell: goal, side: way_out });
    }
    Ok(maze)
}

/// Every wall between two cells, once.
fn walls(grid: &impl Grid) -> Vec<Wall> {
    let all = (0..grid.cell_count()).flat_map(|cell| [(cell, EAST), (cell, SOUTH)]);
    let inner = all.filter(|&(cell, side)| grid.sides(cell).contains(side));
    inner.map(|(cell, side)| Wall::new(cell, side)).collect()
}

/// The walls that are open.
fn passages(grid: &impl Grid, cells: &[CellBits]) -> Vec<Wall> {
    let is_open = |wall: &Wall| cells[wall.cell() as usize].links().contains(wall.side());
    walls(grid).into_iter().filter(is_open).collect()
}

/// Cuts each tour open, and hangs it by one end from what `start` already reaches.
fn attach_tours(maze: &mut Maze, start: Cell, random: &mut Random) {
    let (mut walls, mut sets) = (walls(&maze.grid), DisjointSets::new(maze.grid.cell_count()));
    for wall in passages(&maze.grid, &maze.cells) {
        let [one, other] = wall.cells(&maze.grid);
        sets.union(one, other);
    }
    random.shuffle(&mut walls);
    while !walls.is_empty() {
        walls.retain(|wall| {
            let [one, other] = wall.cells(&maze.grid);
            let loose = match [one, other].map(|cell| sets.root(cell) == sets.root(start)) {
                [true, false] => other,
                [false, true] => one,
                [is_attached, _] => return !is_attached,
            };
            let links = maze.bits(loose).links();
            if !links.is_empty() {
                maze.set_passage(loose, random.side(links), false);
            }
            maze.set_passage(wall.cell(), wall.side(), true);
            sets.union(one, other);
            false
        });
    }
}

#[cfg(test)]
mod tests;
