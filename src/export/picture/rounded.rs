//! Walls with round corners and ends.

use std::collections::BTreeMap;
use std::ops::Range;

use super::pen::{self, Pen};
use crate::appearance::Cells;
use crate::draw::{Canvas, Paint};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{Cell, Edge, Grid, Maze, MazePos, distance};

/// From a corner to where its curve begins, in cells, unless a wall is too short for that.
const CURVE: f64 = 0.45;

/// The closed sides of the cells in `rows`. Where just two walls meet, a curve joins them.
pub(super) fn stroke_rounded_walls(
    canvas: &mut Canvas<Cells>,
    maze: &Maze,
    rows: &[Range<Cell>],
    stroke: Paint,
    progress: &Progress,
) -> Result<()> {
    let mut pen = Pen::new(canvas, stroke.square_if(false).crisp_if(false));
    // By its place, each post with the halves of walls that run from it, and the row that last added one.
    let mut posts = BTreeMap::<[i64; 2], (Vec<Edge>, u32)>::new();
    for (done, row) in (0..).zip(rows) {
        progress.report(done, rows.len() as u64)?;
        let Some(y) = row.clone().next().map(|cell| maze.grid.point(cell).y) else { continue };
        for wall in row.clone().flat_map(|cell| own_walls(maze, cell)) {
            for half in [first_half(wall), first_half(pen::reversed(wall))] {
                let post = posts.entry(half.at(0.0).map(key)).or_default();
                post.0.push(half);
                post.1 = y;
            }
        }
        for (_, (halves, _)) in posts.extract_if(.., |_, post| post.1 + 1 < y) {
            draw_post(&mut pen, &halves);
        }
    }
    for (halves, _) in posts.values() {
        draw_post(&mut pen, halves);
    }
    pen.lift();
    Ok(())
}

/// The same for two ways of working a place out. The offset keeps round numbers from the edge of a step.
fn key(along: f64) -> i64 {
    (along * 64.0 + 0.323).floor() as i64
}

/// Those towards the outside or a later cell.
fn own_walls(maze: &Maze, cell: Cell) -> impl Iterator<Item = Edge> {
    let is_own = move |&side: &u8| {
        let next = maze.grid.neighbour(cell, side);
        !maze.bits(cell).is_solid()
            && next.is_none_or(|(next, _)| next > cell || maze.bits(next).is_solid())
    };
    let closed = maze.grid.outline(cell).without(maze.openings(cell));
    closed.filter(is_own).map(move |side| maze.grid.edge(cell, side))
}

fn first_half(wall: Edge) -> Edge {
    part(wall, 0.0, 0.5)
}

fn part(edge: Edge, first: f64, last: f64) -> Edge {
    match edge {
        Edge::Line(..) => Edge::Line(edge.at(first), edge.at(last)),
        Edge::Arc { centre, radius, from, to } => {
            let [from, to] = [first, last].map(|share| from + (to - from) * share);
            Edge::Arc { centre, radius, from, to }
        }
    }
}

fn draw_post(pen: &mut Pen, halves: &[Edge]) {
    match *halves {
        [one @ Edge::Arc { .. }, other @ Edge::Arc { .. }] => {
            pen.figure(&[pen::reversed(one), other]);
        }
        [one, other] => {
            let post = one.at(0.0);
            let start = |half: Edge| (CURVE / distance(post, half.at(1.0))).min(1.0);
            let ends: [MazePos; 2] = [one, other].map(|half| half.at(start(half)));
            for half in [one, other].into_iter().filter(|&half| start(half) < 1.0) {
                pen.figure(&[part(half, start(half), 1.0)]);
            }
            pen.rounded_line(&[ends[0], post, ends[1]], f64::INFINITY);
        }
        _ => halves.iter().for_each(|&half| pen.figure(&[half])),
    }
}
