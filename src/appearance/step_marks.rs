//! All that is drawn over the cells at one step, but for the path. The window, the slides and the GIF
//! draw this, so a new mark is added here alone.

use std::collections::BTreeSet;

use kurbo::{Rect, Shape};

use super::annotations::{self, CellLabel, ROOM_FOR_ARROWS, ROOM_FOR_ONE};
use super::palette::{self, Rgb};
use super::{Cells, Highlights, ProgramMarks, StepPicture, Tints, items, markers};
use crate::algorithm::Mark;
use crate::draw::{Canvas, INK, Paint, TextStyle, WHITE, point, polygon};
use crate::maze::{Cell, End, ItemKind};
use crate::playback::Lane;
use crate::solve::Solution;

/// Under its numbers, the path widens to a square of this side.
const PATH_PLATE: f64 = 0.76;
/// On a cell that holds numbers, a marker is a frame of this side, with a badge on its first corner.
const FRAME_SIDE: f64 = 0.88;
const BADGE_RADIUS: f64 = 0.17;
/// In pixels. In smaller cells, treasure is left out.
const LEAST_CELL_FOR_TREASURE: f64 = 4.0;

pub(crate) struct StepMarks<'a> {
    pub(crate) picture: StepPicture<'a>,
    pub(crate) search: Option<&'a Lane<Solution>>,
    pub(crate) highlights: Highlights,
    pub(crate) program: ProgramMarks<'a>,
    pub(crate) path: &'a [Cell],
    pub(crate) path_colour: Rgb,
}

/// How large the maze is seen, which decides how much a cell holds.
#[derive(Clone, Copy)]
pub(crate) struct Zoom {
    /// Across a cell. In the window these are points.
    pub(crate) pixels: f64,
    /// The share of a cell's width that is floor.
    pub(crate) floor: f64,
    /// In pixels: the radius of a marker, and the least size of a key or a door.
    pub(crate) marker: f64,
    pub(crate) least_item: f64,
    /// The end that is drawn larger, since the pointer is on it.
    pub(crate) pointed: Option<End>,
    /// The part of the maze that is in sight.
    pub(crate) sight: Rect,
}

impl Zoom {
    /// For a picture of the whole maze.
    pub(crate) fn whole(pixels: f64, marker: f64) -> Self {
        let sight = Rect::new(-1.0, -1.0, f64::MAX, f64::MAX);
        Self { pixels, floor: 1.0, marker, least_item: 0.0, pointed: None, sight }
    }

    /// In pixels.
    fn room(self) -> f64 {
        self.floor * self.pixels
    }
}

impl<'a> StepMarks<'a> {
    pub(crate) fn new(picture: StepPicture<'a>) -> Self {
        let (highlights, program) = Default::default();
        Self { picture, search: None, highlights, program, path: &[], path_colour: palette::PATH }
    }

    /// What the numbers in the cells are, if there are any.
    pub(crate) fn numbers(&self, zoom: Zoom) -> Option<&'static str> {
        let heat = matches!(self.picture.tints, Tints::Heat(_)).then_some("moves from the start");
        let key = self.search.and_then(|lane| lane.state.numbers_meaning());
        key.or(heat).filter(|_| zoom.room() >= ROOM_FOR_ONE)
    }

    /// `cells` gives those in sight, and is asked only if they are large enough to hold something.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas<Cells>,
        zoom: Zoom,
        cells: impl FnOnce() -> Vec<Cell>,
    ) {
        let (grid, has_numbers) = (&self.picture.maze.grid, self.numbers(zoom).is_some());
        let searched = self.search.filter(|_| zoom.pixels >= ROOM_FOR_ARROWS);
        let cells = if has_numbers || searched.is_some() { cells() } else { Vec::new() };
        if has_numbers {
            self.draw_plates(canvas, zoom, 0.0, self.path_colour);
        }
        self.draw_highlights(canvas, zoom);
        self.program.draw_lines(canvas, grid);
        if let Some(head) = self.picture.head {
            let radius =
                if has_numbers { 0.46 * zoom.floor } else { (4.5 / zoom.pixels).max(0.36) };
            markers::draw_head(canvas, grid.centre(head), radius, 1.0 / zoom.pixels);
        }
        let arrow = |&cell: &Cell| Some(annotations::arrow(grid, cell, searched?.parent(cell)?));
        let arrows = cells.iter().filter_map(arrow).flat_map(|it| polygon(it.map(point)));
        canvas.path(&arrows.collect::<Vec<_>>(), Paint::fill(INK));
        if has_numbers {
            self.draw_numbers(canvas, zoom, &cells);
        }
        self.draw_items(canvas, zoom);
        self.draw_ends(canvas, zoom);
        self.program.draw_figures(canvas, grid, zoom.pixels);
    }

    /// Widens the path under its numbers, so that its edges do not run through them.
    pub(crate) fn draw_plates(
        &self,
        canvas: &mut Canvas<Cells>,
        zoom: Zoom,
        rim: f64,
        colour: Rgb,
    ) {
        let side = zoom.floor * PATH_PLATE + 2.0 * rim;
        let centres = self.path.iter().map(|&cell| point(self.picture.maze.grid.centre(cell)));
        let plates = centres.filter(|&centre| zoom.sight.contains(centre)).flat_map(|centre| {
            Rect::from_center_size(centre, (side, side)).to_rounded_rect(0.1).to_path(0.001)
        });
        canvas.path(&plates.collect::<Vec<_>>(), Paint::fill(colour));
    }

    fn draw_highlights(&self, canvas: &mut Canvas<Cells>, zoom: Zoom) {
        let (grid, Highlights { loops, walk, walls }) = (&self.picture.maze.grid, &self.highlights);
        for &(ref cells, opacity) in loops {
            canvas.line(
                grid.line_through(cells),
                Paint { opacity, ..Paint::stroke(palette::LOOP, 0.3) },
            );
        }
        canvas.line(grid.line_through(walk), Paint::stroke(palette::WALK_LINE, 0.14));
        for &(cell, side, mark) in walls {
            let spots = [0.22, 0.5, 0.78].map(|share| grid.edge(cell, side).at(share));
            draw_decided_wall(canvas, spots, mark, zoom.pixels);
        }
    }

    fn draw_numbers(&self, canvas: &mut Canvas<Cells>, zoom: Zoom, cells: &[Cell]) {
        let grid = &self.picture.maze.grid;
        let in_sight = |cell: &Cell| zoom.sight.contains(point(grid.centre(*cell)));
        let covered: BTreeSet<_> =
            self.path.iter().copied().filter(in_sight).chain(self.picture.head).collect();
        for &cell in cells {
            let is_dark = annotations::is_dark(self.picture.cell(cell)) && !covered.contains(&cell);
            let ([x, y], colour) = (grid.centre(cell), if is_dark { WHITE } else { INK });
            for CellLabel { text, down, height } in CellLabel::of(&self.picture, cell, zoom.room())
            {
                let style = TextStyle::centred(height * zoom.floor, colour);
                canvas.label(&text, [x, y + down * zoom.floor], style);
            }
        }
    }

    fn draw_items(&self, canvas: &mut Canvas<Cells>, zoom: Zoom) {
        for item in self.picture.items() {
            let least = match item.kind {
                _ if !zoom.sight.contains(point(items::centre(item))) => continue,
                ItemKind::Treasure if zoom.pixels < LEAST_CELL_FOR_TREASURE => continue,
                ItemKind::Treasure => zoom.least_item / 2.0,
                _ => zoom.least_item,
            };
            let size = (0.95 * zoom.room()).max(least) / zoom.pixels;
            items::draw(canvas, item, items::centre(item), size);
        }
    }

    fn draw_ends(&self, canvas: &mut Canvas<Cells>, zoom: Zoom) {
        let (maze, pixel) = (self.picture.maze, 1.0 / zoom.pixels);
        for end in End::BOTH {
            let Some(cell) = self.picture.end(end) else { continue };
            let growth = match zoom.pointed {
                // It lies under the goal.
                _ if end == End::Start && maze.ends[0] == maze.ends[1] => 1.5,
                Some(pointed) if pointed == end => 1.15,
                _ => 1.0,
            };
            let centre = maze.grid.centre(cell);
            let labels =
                self.numbers(zoom).map(|_| CellLabel::of(&self.picture, cell, zoom.room()));
            if labels.is_none_or(|labels| labels.is_empty()) {
                markers::draw_end(canvas, end, centre, growth * zoom.marker * pixel, pixel);
                continue;
            }
            let (side, weight) = (FRAME_SIDE * zoom.floor, growth * zoom.floor);
            let frame = Rect::from_center_size(point(centre), (side, side)).to_rounded_rect(0.1);
            canvas.path(
                frame.to_path(0.001).elements(),
                Paint::stroke(palette::of_end(end), 0.08 * weight),
            );
            let corner = centre.map(|along| along - side / 2.0);
            markers::draw_end(canvas, end, corner, BADGE_RADIUS * weight, pixel);
        }
    }
}

/// A wall that stands is a bar, and one that has opened is a row of dots.
pub(super) fn draw_decided_wall(
    canvas: &mut Canvas<Cells>,
    spots: [[f64; 2]; 3],
    mark: Mark,
    pixels: f64,
) {
    let (colour, width) = (palette::of_mark(mark).unwrap_or(INK), (3.0 / pixels).max(0.16));
    for paint in [Paint::stroke(INK, width + 2.0 / pixels), Paint::stroke(colour, width)] {
        match mark {
            Mark::OPENED_WALL => spots.into_iter().for_each(|spot| canvas.line([spot; 2], paint)),
            _ => canvas.line(spots, paint),
        }
    }
}
