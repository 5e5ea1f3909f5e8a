//! All that is drawn over the cells at one step, but for the path. The window, the slides and the GIF
//! draw this, so a new mark is added here alone.

use std::collections::BTreeSet;

use kurbo::{Rect, Shape};

use super::annotations::{self, CellLabel, ROOM_FOR_MARKS, ROOM_FOR_ONE};
use super::motion::first_part;
use super::palette::{self, Rgb};
use super::{
    Cells, Highlights, Motion, ProgramMarks, QuestionMarks, StepPicture, Tints, items, markers,
    search_marks,
};
use crate::algorithm::Mark;
use crate::draw::{Canvas, INK, Paint, TextStyle, WHITE, point, polygon};
use crate::maze::{Cell, End, ItemKind, MazePos};
use crate::playback::Lane;
use crate::solve::{FlowField, Solution};

/// On a cell that holds numbers, a marker is a frame of this side, with a badge on its first corner.
const FRAME_SIDE: f64 = 0.88;
const BADGE_RADIUS: f64 = 0.17;
/// In pixels. In smaller cells, treasure is left out.
const LEAST_CELL_FOR_TREASURE: f64 = 4.0;
const LEAST_CELL_FOR_DETAILS: f64 = 4.0;

pub(super) const LOOP: Paint = Paint::stroke(palette::LOOP, 0.24);
pub(super) const WALK: Paint = Paint::stroke(palette::WALK_LINE, 0.14);
pub(super) const ARROW: Paint = Paint { opacity: 0.55, ..Paint::fill(INK) };

pub(crate) struct StepMarks<'a> {
    pub(crate) picture: StepPicture<'a>,
    pub(crate) search: Option<&'a Lane<Solution>>,
    pub(crate) highlights: Highlights,
    pub(crate) program: ProgramMarks<'a>,
    pub(crate) question: QuestionMarks,
    pub(crate) flow: Option<&'a FlowField>,
    pub(crate) path: &'a [Cell],
    pub(crate) path_colour: Rgb,
    /// While the step is under way.
    pub(crate) motion: Option<Motion<'a>>,
    /// How far the markers have arrived, from 0 to 1.
    pub(crate) arrival: f64,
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
        let (highlights, program, question) = Default::default();
        let (path, path_colour) = (&[], palette::PATH);
        Self {
            picture,
            search: None,
            highlights,
            program,
            question,
            flow: None,
            path,
            path_colour,
            motion: None,
            arrival: 1.0,
        }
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
        if let Some(motion) = self.motion {
            motion.draw_old_colours(canvas, &self.picture);
            motion.draw_doors(canvas, &self.picture);
        }
        self.draw_highlights(canvas, zoom);
        self.program.draw_lines(canvas, grid, zoom.pixels);
        if let (Tints::Run(state), Some(_)) = (self.picture.tints, self.picture.head)
            && zoom.pixels >= LEAST_CELL_FOR_DETAILS
        {
            search_marks::draw_details(canvas, grid, state, zoom.pixels);
        }
        self.draw_head(canvas, zoom);
        let holds_something = has_numbers || self.shows_flow(zoom) || self.shows_costs(zoom);
        let cells = if holds_something { cells() } else { Vec::new() };
        self.draw_arrows(canvas, zoom, &cells);
        if has_numbers {
            self.draw_numbers(canvas, zoom, &cells);
        }
        self.draw_items(canvas, zoom);
        self.draw_ends(canvas, zoom);
        if self.shows_costs(zoom) {
            self.draw_costs(canvas, zoom, &cells);
        }
        self.program.draw_figures(canvas, grid, zoom.pixels);
        self.question.draw(canvas, grid, zoom.pixels);
    }

    /// The path's edge and its core. Under numbers it is a pale band, wide enough to hold them. A
    /// hidden picture shows only if the path fills its corridors.
    pub(crate) fn path_strokes(&self, zoom: Zoom) -> [Paint; 2] {
        let (colour, is_band) = (self.path_colour, self.numbers(zoom).is_some());
        // The dark edge is what shows it on any art, and in grey print.
        let (edge, core, width) = match () {
            () if is_band => (colour, palette::mix(colour, WHITE, 0.55), 0.78 * zoom.floor),
            () if self.picture.maze.hides_a_picture() => {
                (palette::mix(colour, INK, 0.5), colour, 0.7)
            }
            () => (palette::mix(colour, INK, 0.5), colour, (3.0 / zoom.pixels).max(0.26)),
        };
        let maze = self.picture.maze;
        let is_square =
            is_band && maze.shape() == crate::maze::Shape::Square && !maze.has_diagonals();
        [Paint::stroke(edge, width + (1.5 / zoom.pixels).max(0.05)), Paint::stroke(core, width)]
            .map(|paint| paint.square_if(is_square))
    }

    fn share(&self) -> f64 {
        self.motion.map_or(1.0, |motion| motion.share)
    }

    /// The cell that the head is leaving, and where it is now.
    fn glide(&self) -> Option<(Cell, MazePos)> {
        self.motion?.glide(self.picture.maze)
    }

    fn draw_head(&self, canvas: &mut Canvas<Cells>, zoom: Zoom) {
        let (Some(head), grid) = (self.picture.head, &self.picture.maze.grid) else { return };
        let radius = if self.numbers(zoom).is_some() {
            0.46 * zoom.floor
        } else {
            (4.5 / zoom.pixels).max(0.36)
        };
        let mut draw =
            |centre, size| markers::draw_head(canvas, centre, size * radius, size / zoom.pixels);
        match (self.glide(), self.motion.map(|motion| motion.state.previous_head())) {
            (Some((_, spot)), _) => draw(spot, 1.0),
            (None, Some(previous)) if previous != Some(head) => {
                if let Some(cell) = previous {
                    draw(grid.centre(cell), 1.0 - self.share());
                }
                draw(grid.centre(head), self.share());
            }
            _ => draw(grid.centre(head), 1.0),
        }
    }

    fn draw_highlights(&self, canvas: &mut Canvas<Cells>, zoom: Zoom) {
        let (grid, Highlights { loops, walk, walls }) = (&self.picture.maze.grid, &self.highlights);
        for &(ref cells, left) in loops {
            let opacity = if left > 1.0 { self.share() as f32 } else { 1.0 };
            canvas.line(
                first_part(&grid.line_through(cells), left.into()),
                Paint { opacity, ..LOOP },
            );
        }
        // A stack is listed from its top.
        let mut walk = walk.clone();
        if walk.first() == self.picture.head.as_ref() {
            walk.reverse();
        }
        let glide = self.glide().filter(|_| walk.last() == self.picture.head.as_ref());
        let is_ahead = glide.is_some_and(|(from, _)| walk.iter().nth_back(1) == Some(&from));
        let behind = grid.line_through(&walk[..walk.len() - usize::from(is_ahead)]);
        canvas.line(behind.into_iter().chain(glide.map(|glide| glide.1)), WALK);
        for &(cell, side, mark) in walls {
            let spots =
                [-0.28, 0.0, 0.28].map(|off| grid.edge(cell, side).at(0.5 + off * self.share()));
            draw_decided_wall(canvas, spots, mark, zoom.pixels);
        }
    }

    pub(super) fn shows_flow(&self, zoom: Zoom) -> bool {
        self.flow.is_some() && zoom.room() >= ROOM_FOR_MARKS
    }

    fn shows_costs(&self, zoom: Zoom) -> bool {
        self.picture.maze.has_hills()
            && self.picture.carved.is_none()
            && zoom.room() >= ROOM_FOR_ONE
    }

    /// Towards a search's parents, or along the flow. Numbers push them to the edge of their cells.
    fn draw_arrows(&self, canvas: &mut Canvas<Cells>, zoom: Zoom, cells: &[Cell]) {
        let (maze, has_numbers) = (self.picture.maze, self.numbers(zoom).is_some());
        let next = |cell| match self.flow {
            Some(flow) => flow.next(maze, cell),
            None => self.search.filter(|_| has_numbers)?.parent(cell),
        };
        let moves = cells.iter().filter_map(|&cell| Some([cell, next(cell)?]));
        if has_numbers {
            let arrows = moves.map(|[cell, next]| annotations::arrow(&maze.grid, cell, next));
            canvas.path(&arrows.flat_map(|it| polygon(it.map(point))).collect::<Vec<_>>(), ARROW);
        } else if self.flow.is_some() {
            let size =
                if maze.shape() == crate::maze::Shape::Square { 0.42 } else { 0.34 } * zoom.floor;
            let centres = moves.map(|cells| cells.map(|cell| maze.grid.centre(cell)));
            let arrows = centres.flat_map(|[from, to]| search_marks::flow_arrow(from, to, size));
            canvas.path(&arrows.collect::<Vec<_>>(), search_marks::FLOW);
        }
    }

    /// In a corner, and smaller where the cell holds more.
    fn draw_costs(&self, canvas: &mut Canvas<Cells>, zoom: Zoom, cells: &[Cell]) {
        let maze = self.picture.maze;
        let is_crowded = self.numbers(zoom).is_some() || self.flow.is_some();
        let (shift, size) = if is_crowded { ([-0.31, 0.32], 0.21) } else { ([-0.26, 0.26], 0.3) };
        for &cell in cells.iter().filter(|&&cell| maze.bits(cell).is_slow()) {
            let centre = point(maze.grid.centre(cell)) + zoom.floor * point(shift).to_vec2();
            let (badge, size) =
                (kurbo::Circle::new(centre, 0.6 * size * zoom.floor), size * zoom.floor);
            canvas.shape(&badge, Paint::fill(palette::mix(palette::SLOW, WHITE, 0.78)));
            let style = TextStyle::centred(size, palette::mix(palette::SLOW, INK, 0.7));
            canvas.label(&maze.ground(cell).to_string(), [centre.x, centre.y], style);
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

    /// Whether a marker on this cell is a frame with a badge, which leaves room for its numbers.
    fn is_framed(&self, cell: Cell, zoom: Zoom) -> bool {
        self.numbers(zoom).is_some() && !CellLabel::of(&self.picture, cell, zoom.room()).is_empty()
    }

    /// The middle of a marker on this cell, or of its badge.
    pub(crate) fn marker_spot(&self, cell: Cell, zoom: Zoom) -> MazePos {
        let shift = if self.is_framed(cell, zoom) { FRAME_SIDE * zoom.floor / 2.0 } else { 0.0 };
        self.picture.maze.grid.centre(cell).map(|along| along - shift)
    }

    fn draw_ends(&self, canvas: &mut Canvas<Cells>, zoom: Zoom) {
        let (maze, pixel) = (self.picture.maze, 1.0 / zoom.pixels);
        for end in End::BOTH {
            let Some(cell) = self.picture.end(end).filter(|_| self.arrival > 0.0) else { continue };
            let growth = match zoom.pointed {
                // It lies under the goal.
                _ if end == End::Start && maze.ends[0] == maze.ends[1] => 1.5,
                Some(pointed) if pointed == end => 1.15,
                _ => 1.0,
            };
            let centre = maze.grid.centre(cell);
            if !self.is_framed(cell, zoom) {
                // It swells a little past its size, and settles.
                let arrival = self.arrival * (1.0 + 1.8 * (1.0 - self.arrival));
                let radius = arrival * growth * zoom.marker * pixel;
                markers::draw_end(canvas, end, centre, radius, arrival * pixel);
                continue;
            }
            let (side, weight) = (FRAME_SIDE * zoom.floor, growth * zoom.floor);
            let frame = Rect::from_center_size(point(centre), (side, side)).to_rounded_rect(0.1);
            canvas.path(
                frame.to_path(0.001).elements(),
                Paint::stroke(palette::of_end(end), 0.08 * weight),
            );
            markers::draw_end(
                canvas,
                end,
                self.marker_spot(cell, zoom),
                BADGE_RADIUS * weight,
                pixel,
            );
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
