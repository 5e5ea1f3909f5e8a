//! A layer of a Tiled map, in which nothing but the look of the whole tells wall from floor.

use super::drawing::Drawing;
use super::evidence::Evidence;
use super::options::ReadOptions;
use crate::appearance::blocks::Block;
use crate::error::Result;
use crate::job::Progress;

/// The tiles, and how much they look like a maze. A map is often larger than its maze, so what lies
/// outside an outer wall does not count against it.
pub(super) fn weigh(
    [width, height]: [usize; 2],
    are_walls: impl Iterator<Item = bool>,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<(Drawing, Evidence)> {
    let mut drawing = Drawing::of_tiles(width, height)?;
    let squares = drawing.squares.iter_mut().zip(are_walls);
    squares.filter(|(_, is_wall)| *is_wall).for_each(|(square, _)| *square = Block::Wall);
    let mut evidence = Evidence::of(&drawing, options, progress);
    if let Some(walls) = drawing.outer_wall().filter(|_| !drawing.is_walled()) {
        let mut inside = drawing.clone();
        drawing
            .places()
            .filter(|&at| !walls.contains(at))
            .for_each(|at| inside.set(at, Block::Wall));
        let other = Evidence::of(&inside, options, progress);
        evidence = std::cmp::max_by_key(evidence, other, |it| it.strength());
    }
    Ok((drawing, evidence))
}
