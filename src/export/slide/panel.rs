//! One lane of a slide. Lengths are in cells.

use std::collections::BTreeMap;

use super::symbols::{self, PATTERN};
use crate::algorithm::Mark;
use crate::appearance::annotations::{
    self, BADGE_RADIUS, CellLabel, FRAME_SIDE, FRAME_WIDTH, HEAD_RADIUS, PATH_PLATE,
    ROOM_FOR_ARROWS, ROOM_FOR_ONE,
};
use crate::appearance::items;
use crate::appearance::palette::{self, Rgb};
use crate::appearance::{GroundKind, Highlights, Polyline, ProgramMarks, StepPicture, Tints};
use crate::draw::sheet::{Anchor, INK, PAPER, Paint, Sheet, Type, circle, polyline, square};
use crate::error::Result;
use crate::export::picture::{DrawingLayer, PathStep, Style, VectorDrawing, outline_steps};
use crate::job::Progress;
use crate::maze::{Cell, CellBits, End, Maze, Reading, Shape};
use crate::playback::Lane;
use crate::solve::Solution;

pub(super) const UNPLACED: Rgb = [0x9A, 0xA1, 0xAD];
const GRID_LINE: Paint = Paint::Line([0xB4, 0xB8, 0xBE], 0.012);

pub(crate) struct MazePanel<'a> {
    pub(crate) picture: StepPicture<'a>,
    pub(crate) search: Option<&'a Lane<Solution>>,
    pub(crate) highlights: Highlights,
    pub(crate) marks: ProgramMarks<'a>,
    pub(crate) path: &'a [Cell],
    pub(crate) style: &'a Style,
}

impl<'a> MazePanel<'a> {
    pub(crate) fn new(picture: StepPicture<'a>, style: &'a Style) -> Self {
        let (highlights, marks) = Default::default();
        Self { picture, search: None, highlights, marks, path: &[], style }
    }

    pub(super) fn floor(&self) -> Rgb {
        self.style.floor.unwrap_or(palette::FLOOR)
    }

    /// What the numbers in cells of so many pixels are, if there are any.
    pub(super) fn numbers(&self, pixels: f64) -> Option<&'static str> {
        let heat = matches!(self.picture.tints, Tints::Heat(_)).then_some("moves from the start");
        let key = self.search.and_then(|lane| lane.state.numbers_meaning());
        key.or(heat).filter(|_| pixels >= ROOM_FOR_ONE)
    }

    /// `pixels` is the size at which a cell will be seen, which decides how much it holds.
    pub(crate) fn draw(&self, pixels: f64, progress: &Progress) -> Result<Sheet> {
        let grid = &self.picture.maze.grid;
        let mut sheet = Sheet { size: grid.extent(), items: Vec::new() };
        self.floors(&mut sheet, pixels);
        self.walls(&mut sheet, pixels, progress)?;
        self.highlights(&mut sheet);
        let has_numbers = self.numbers(pixels).is_some();
        let line = polyline(grid.line_through(self.path));
        let width = (3.0 / pixels).max(0.26);
        // The dark edge is what shows it in grey print.
        sheet.path(line.clone(), Paint::Line(INK, 1.25 * width));
        if has_numbers {
            let plates =
                |side| self.path.iter().map(|&cell| square(grid.centre(cell), side)).collect();
            sheet.path(plates(PATH_PLATE + 0.06), Paint::Fill(INK));
            sheet.path(plates(PATH_PLATE), Paint::Fill(self.style.path));
        }
        sheet.path(line, Paint::Line(self.style.path, width));
        strokes(&mut sheet, self.marks.lines(grid));
        if let Some(head) = self.picture.head {
            symbols::head(
                &mut sheet,
                grid.centre(head),
                if has_numbers { HEAD_RADIUS } else { (4.5 / pixels).max(0.36) },
            );
        }
        if pixels >= ROOM_FOR_ARROWS {
            self.arrows(&mut sheet);
        }
        if has_numbers {
            self.labels(&mut sheet, pixels);
        }
        for item in self.picture.items() {
            strokes(&mut sheet, items::figure(item, items::centre(item), 0.9));
        }
        for end in End::BOTH {
            let Some(cell) = self.picture.end(end) else { continue };
            let centre = grid.centre(cell);
            if has_numbers && !CellLabel::of(&self.picture, cell, pixels).is_empty() {
                sheet.path(
                    vec![square(centre, FRAME_SIDE)],
                    Paint::Line(palette::of_end(end), FRAME_WIDTH),
                );
                symbols::marker(
                    &mut sheet,
                    end,
                    centre.map(|along| along - FRAME_SIDE / 2.0),
                    BADGE_RADIUS,
                );
            } else {
                symbols::marker(&mut sheet, end, centre, (9.0 / pixels).max(0.33));
            }
        }
        strokes(&mut sheet, self.marks.figures(grid, pixels));
        if pixels >= ROOM_FOR_ONE {
            let style = Type::new((20.0 / pixels).min(0.42)).pale();
            for (x, along) in annotations::ruler(grid, 0) {
                sheet.text(&x.to_string(), [along, -style.size], style.at(Anchor::Middle));
            }
            for (y, along) in annotations::ruler(grid, 1) {
                sheet.text(&y.to_string(), [-0.6 * style.size, along], style.at(Anchor::End));
            }
        }
        Ok(sheet)
    }

    fn floors(&self, sheet: &mut Sheet, pixels: f64) {
        let maze = self.picture.maze;
        let mut by_colour = BTreeMap::<Rgb, Vec<PathStep>>::new();
        let (mut lines, mut patterns) = (Vec::new(), Vec::new());
        for cell in
            (0..maze.cells.len() as Cell).filter(|&cell| !self.picture.cell(cell).is_solid())
        {
            let (appearance, centre) = (self.picture.cell(cell), maze.grid.centre(cell));
            let colour = appearance.colour().unwrap_or(if appearance.placed {
                self.floor()
            } else {
                UNPLACED
            });
            let outline = if maze.shape() == Shape::Square {
                vec![square(centre, 1.0)]
            } else {
                outline_steps(&maze.grid, cell)
            };
            let fills = by_colour.entry(colour).or_default();
            match (fills.last_mut(), &outline[..]) {
                // Squares that touch are one rectangle, which leaves no seam between them.
                (Some(PathStep::Rectangle(_, end)), &[PathStep::Rectangle(from, to)])
                    if crate::maze::distance(*end, [from[0], to[1]]) < 0.1 =>
                {
                    *end = to;
                }
                _ => fills.extend(&outline),
            }
            if pixels >= ROOM_FOR_ARROWS {
                lines.extend(outline);
                if self.search.is_some() && appearance.tint.mark() == Some(Mark::FRONTIER) {
                    patterns.extend(symbols::frontier(
                        centre,
                        if maze.shape() == Shape::Square { 1.0 } else { 0.8 },
                    ));
                }
                if appearance.ground == GroundKind::Slow {
                    patterns.extend(symbols::slow(centre, 1.0));
                }
            }
        }
        for (colour, steps) in by_colour {
            sheet.path(steps, Paint::Fill(colour));
        }
        sheet.path(lines, GRID_LINE);
        sheet.path(patterns, PATTERN);
    }

    fn walls(&self, sheet: &mut Sheet, pixels: f64, progress: &Progress) -> Result<()> {
        let maze = self.picture.maze;
        // A cell that is not placed yet has no walls of its own.
        let grown = self.picture.carved.map(|cells| {
            let bits =
                |(cell, &bits)| if self.picture.cell(cell).placed { bits } else { CellBits::SOLID };
            Maze::of_cells(maze.grid.clone(), (0..).zip(cells).map(bits).collect())
        });
        let colour = self.style.wall.unwrap_or(palette::WALL);
        let width = self
            .style
            .wall_thickness
            .map_or((1.0 / pixels).max(0.09), |wall| f64::from(wall) / pixels);
        let drawing = VectorDrawing::new(grown.as_ref().unwrap_or(maze), &[]);
        drawing.draw(VectorDrawing::WHOLE, width, &progress.quiet(), |layer, steps| {
            match layer {
                DrawingLayer::Walls => sheet.path(steps.to_vec(), Paint::Line(colour, width)),
                DrawingLayer::WallTiles => sheet.path(steps.to_vec(), Paint::Fill(colour)),
                _ => {}
            }
            Ok(())
        })?;
        if maze.reading == Reading::Tiles {
            sheet.path(
                vec![PathStep::Rectangle([0.0; 2], sheet.size)],
                Paint::Line(colour, width / 3.0),
            );
        }
        Ok(())
    }

    fn highlights(&self, sheet: &mut Sheet) {
        let grid = &self.picture.maze.grid;
        for (cells, strength) in &self.highlights.loops {
            let colour = palette::mix(UNPLACED, palette::LOOP, *strength);
            sheet.path(polyline(grid.line_through(cells)), Paint::Line(colour, 0.3));
        }
        sheet.path(
            polyline(grid.line_through(&self.highlights.walk)),
            Paint::Line(palette::WALK_LINE, 0.14),
        );
        for &(cell, side, mark) in &self.highlights.walls {
            let spots = [0.22, 0.5, 0.78].map(|share| grid.edge(cell, side).at(share));
            for (colour, width) in [(INK, 0.2), (palette::of_mark(mark).unwrap_or(INK), 0.15)] {
                match mark {
                    Mark::OPENED_WALL => sheet.path(
                        spots.map(|spot| circle(spot, width / 2.0)).concat(),
                        Paint::Fill(colour),
                    ),
                    _ => sheet.path(polyline(spots), Paint::Line(colour, width)),
                }
            }
        }
    }

    fn arrows(&self, sheet: &mut Sheet) {
        let maze = self.picture.maze;
        let arrow =
            |cell| Some(polyline(annotations::arrow(&maze.grid, cell, self.search?.parent(cell)?)));
        sheet.path(maze.open_cells().filter_map(arrow).flatten().collect(), Paint::Fill(INK));
    }

    fn labels(&self, sheet: &mut Sheet, pixels: f64) {
        let maze = self.picture.maze;
        for cell in maze.open_cells() {
            let [x, y] = maze.grid.centre(cell);
            let is_covered = self.picture.head == Some(cell) || self.path.contains(&cell);
            let colour = if annotations::is_dark(self.picture.cell(cell)) && !is_covered {
                PAPER
            } else {
                INK
            };
            for CellLabel { text, down, height } in CellLabel::of(&self.picture, cell, pixels) {
                sheet.text(
                    &text,
                    [x, y + down],
                    Type { size: height, colour, anchor: Anchor::Middle },
                );
            }
        }
    }
}

fn strokes(sheet: &mut Sheet, strokes: Vec<Polyline>) {
    for stroke in strokes {
        sheet.path(polyline(stroke.positions), Paint::Line(stroke.colour, stroke.width));
    }
}
