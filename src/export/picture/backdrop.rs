//! The smooth figure of a mask, which is drawn faintly behind its maze. It keeps what is too fine
//! for cells, and sets letters off from the bridges between them.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, Point};

use crate::draw::polygon;
use crate::maze::Maze;

/// Along the mask's longer side.
const MOST_SAMPLES: usize = 320;
/// A coarser mask was drawn cell by cell, and has nothing to add.
const FEWEST_PIXELS_A_CELL: usize = 3;

type Corner = (usize, usize);

/// In the grid's units. Slow ground has the floor's tint to itself.
pub(super) fn backdrop(maze: &Maze) -> Option<BezPath> {
    let recipe = maze
        .recipe
        .as_ref()
        .filter(|it| !it.reveals && it.terrain == 0 && it.dungeon.rooms == 0)?;
    let (width, inside) = recipe.mask.as_ref()?.pixels()?;
    let (width, height) = (width as usize, inside.len() / width as usize);
    if width < FEWEST_PIXELS_A_CELL * maze.width() as usize {
        return None;
    }
    let block = width.max(height).div_ceil(MOST_SAMPLES);
    let (columns, rows) = (width.div_ceil(block) + 3, height.div_ceil(block) + 3);
    // Each sample covers two blocks each way, which smooths the steps. An empty rim closes the loops.
    let mut coverage = vec![0.0; columns * rows];
    for (y, row) in inside.chunks(width).enumerate() {
        for (x, pixels) in row.chunks(block).enumerate() {
            let share = pixels.iter().filter(|&&on| on).count() as f64 / (4 * block * block) as f64;
            let first = (y / block + 1) * columns + x + 1;
            for step in [0, 1, columns, columns + 1] {
                coverage[first + step] += share;
            }
        }
    }
    let [across, down] = maze.grid.extent().map(|extent| extent * block as f64);
    let scale = Affine::scale_non_uniform(across / width as f64, down / height as f64);
    Some(scale.pre_translate((-1.0, -1.0).into()) * contours(&coverage, columns))
}

/// The loops on which the samples are one half, by marching squares. Holes run the other way round.
fn contours(samples: &[f64], columns: usize) -> BezPath {
    let value = |(x, y): Corner| samples[y * columns + x] - 0.499;
    // Each crossing is named by its corner within the figure, and then the one outside.
    let mut next = BTreeMap::new();
    for (x, y) in (1..samples.len() / columns).flat_map(|y| (1..columns).map(move |x| (x, y))) {
        let corners = [(x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y)];
        let side = |index: usize| (corners[index % 4], corners[(index + 1) % 4]);
        let goes = |index: usize, is_in: bool| {
            let (from, to) = side(index);
            (value(from) > 0.0) != is_in && (value(to) > 0.0) == is_in
        };
        for leaving in (0..4).filter(|&index| goes(index, false)) {
            if let Some((outer, inner)) =
                (leaving + 1..leaving + 4).find(|&it| goes(it, true)).map(side)
            {
                next.insert(side(leaving), (inner, outer));
            }
        }
    }
    let place = |(inner, outer): (Corner, Corner)| {
        let [from, to] = [inner, outer].map(|(x, y)| Point::new(x as f64, y as f64));
        from.lerp(to, value(inner) / (value(inner) - value(outer)))
    };
    let mut path = BezPath::new();
    while let Some((_, first)) = next.pop_first() {
        let crossings = std::iter::successors(Some(first), |crossing| next.remove(crossing));
        path.extend(polygon(crossings.map(place)));
    }
    path
}
