//! One maze on a page, with its heading, its arrows and its small print.

use pdf_writer::types::LineCapStyle;

use super::area::Area;
use super::document::Document;
use super::font::{Fonts, Typeface};
use super::sheet::{Ink, Sheet};
use super::text::{Align, LEADING, Text};
use crate::difficulty::Difficulty;
use crate::error::Result;
use crate::formats::picture::{Drawing, Layer, narrowest_way};
use crate::job::Progress;
use crate::maze::grid::{Cell, Spot};
use crate::maze::{End, Maze, Reading, Shape};
use crate::names::counted;

/// A pencil needs this much room between walls.
pub(super) const NARROWEST_CORRIDOR: f64 = 2.0;
const SLOW_GREY: f32 = 0.88;
/// Light enough that walls stay the only dark lines.
const SOLUTION_GREY: f32 = 0.6;

pub(super) struct Panel<'a> {
    pub(super) maze: &'a Maze,
    /// Empty on a puzzle.
    pub(super) solution: &'a [Cell],
    pub(super) name: &'a str,
    pub(super) level: Option<Difficulty>,
    pub(super) show_recipe: bool,
}

/// Where the parts of a panel go.
pub(super) struct Parts {
    heading: Area,
    small_print: Area,
    /// For the maze and its arrows.
    picture: Area,
    arrow: f64,
}

impl Parts {
    pub(super) fn of(mut area: Area) -> Self {
        let side = area.shorter_side();
        // Type shrinks less than its panel does, to stay legible.
        let size = (side * 0.02 + 2.2).min(side * 0.08);
        let heading = area.take_top(size * LEADING);
        let small_print = area.take_bottom(size * 1.1);
        Self { heading, small_print, picture: area.inset(0.0, size * 0.45), arrow: size * 1.3 }
    }

    /// The room for a maze with an arrow above it and one below.
    pub(super) fn room(&self) -> Area {
        self.picture.inset(0.0, self.arrow)
    }
}

impl Panel<'_> {
    /// Gives the width of the narrowest corridor.
    pub(super) fn draw(
        &self,
        document: &mut Document,
        sheet: &mut Sheet,
        area: Area,
        progress: &Progress,
    ) -> Result<f64> {
        let (parts, drawing) = (Parts::of(area), Drawing::new(self.maze, self.solution));
        self.draw_heading(&mut document.fonts, sheet, &drawing, parts.heading);
        // Arrows stand clear of the solution's ends.
        let lead = if self.solution.is_empty() { 0.0 } else { Drawing::OVERRUN + 0.1 };
        let pitch = fitting_pitch(&drawing, &parts, lead);
        let (middle, extent) = (parts.picture.middle(), self.maze.grid.extent());
        let place = |spot: Spot| {
            [0, 1].map(|axis| middle[axis] + (spot[axis] - extent[axis] / 2.0) * pitch)
        };
        let wall = if self.maze.reading == Reading::Tiles { 0.0 } else { wall_thickness(pitch) };
        let corridor = pitch * narrowest_way(self.maze.shape()) - wall;
        let round = LineCapStyle::RoundCap;
        drawing.draw(Drawing::WHOLE, wall / pitch, progress, |layer, steps| {
            let ink = match layer {
                Layer::SlowGround => Ink::Fill { grey: SLOW_GREY },
                Layer::Walls if self.maze.shape() == Shape::Square => Ink::black_line(wall),
                Layer::Walls => Ink::Line { grey: 0.0, width: wall, cap: round },
                Layer::Solution => Ink::Line {
                    grey: SOLUTION_GREY,
                    width: (pitch * 0.36).min(corridor * 0.6),
                    cap: round,
                },
                Layer::WallTiles | Layer::Start | Layer::Goal => Ink::BLACK,
            };
            sheet.paint(steps, place, ink);
            if sheet.is_full() { document.spill(sheet) } else { Ok(()) }
        })?;
        for end in End::BOTH {
            if let Some(doorway) = drawing.doorway(end) {
                // In a fine maze, a full-sized arrow would hide which gap it means.
                let length = parts.arrow.min(pitch * 1.5 + 1.5);
                let [near, far] =
                    [0.15, 1.0].map(|share| place(doorway.beyond(lead + share * length / pitch)));
                draw_arrow(sheet, if end == End::Start { [far, near] } else { [near, far] });
            }
        }
        self.draw_small_print(&mut document.fonts, sheet, parts.small_print);
        Ok(corridor)
    }

    fn draw_heading(&self, fonts: &mut Fonts, sheet: &mut Sheet, drawing: &Drawing, area: Area) {
        let size = area.height / LEADING;
        let name = Text::fitted(
            fonts,
            Typeface::Heading,
            self.name,
            size,
            Area { width: area.width * 0.4, ..area },
        );
        name.draw(fonts, sheet, area, Align::Left);
        let remarks = self.remarks(drawing).join("  ·  ");
        // Raised, so that both sizes of type stand on one line.
        let room = Area { width: area.width * 0.58, height: area.height - size * 0.11, ..area };
        let remarks = Text::fitted(fonts, Typeface::Plain, &remarks, size * 0.64, room);
        remarks.draw(fonts, sheet, Area { width: area.width, ..room }, Align::Right);
        if !self.name.is_empty() {
            let rule = [area.left, area.right()].map(|x| [x, area.bottom()]);
            sheet.polyline(
                rule,
                Ink::Line { grey: SOLUTION_GREY, width: size * 0.04, cap: LineCapStyle::ButtCap },
            );
        }
    }

    fn remarks(&self, drawing: &Drawing) -> Vec<String> {
        if let Some(moves) = self.solution.len().checked_sub(1) {
            return vec![counted(moves as u64, "move")];
        }
        let task = match End::BOTH.map(|end| drawing.marked(end).is_some()) {
            [true, true] => Some("From ● to ◆"),
            [true, false] => Some("Start at ●"),
            [false, true] => Some("Reach the ◆"),
            [false, false] => None,
        };
        let level = self.level.map(|level| match level {
            Difficulty::Easy => "Easy ★☆☆",
            Difficulty::Medium => "Medium ★★☆",
            Difficulty::Hard => "Hard ★★★",
        });
        task.into_iter().chain(level).map(str::to_owned).collect()
    }

    fn draw_small_print(&self, fonts: &mut Fonts, sheet: &mut Sheet, area: Area) {
        if let Some(recipe) = self.maze.recipe.as_ref().filter(|_| self.show_recipe) {
            let command = format!("mazewright generate {}", recipe.flags());
            let text =
                Text::fitted(fonts, Typeface::Plain, &command, area.height / LEADING / 2.01, area);
            text.draw(fonts, sheet, area, Align::Centre);
        }
    }
}

/// The size of one of the grid's units at which the maze fills its room. The maze is centred, so
/// what sticks out on one side is kept free on the other too.
fn fitting_pitch(drawing: &Drawing, parts: &Parts, lead: f64) -> f64 {
    let (extent, room) = (drawing.maze.grid.extent(), [parts.picture.width, parts.picture.height]);
    let along = |axis: usize| {
        let doorways = End::BOTH.into_iter().filter_map(|end| drawing.doorway(end));
        let with_arrows = doorways.map(|doorway| {
            let from_middle = (doorway.beyond(lead)[axis] - extent[axis] / 2.0).abs();
            (room[axis] / 2.0 - parts.arrow * doorway.outwards[axis].abs()) / from_middle
        });
        with_arrows.fold(room[axis] / (extent[axis] + WALL_SHARE), f64::min)
    };
    along(0).min(along(1))
}

const WALL_SHARE: f64 = 0.11;

/// Walls keep their share of a small cell, and less of a large one, where they would look heavy.
pub(super) fn wall_thickness(pitch: f64) -> f64 {
    (pitch * WALL_SHARE).min(0.3 + pitch * 0.045)
}

fn draw_arrow(sheet: &mut Sheet, [tail, tip]: [Spot; 2]) {
    let [dx, dy] = [tip[0] - tail[0], tip[1] - tail[1]];
    let half = [[0.0, 0.08], [0.5, 0.08], [0.5, 0.3], [1.0, 0.0]];
    let other_half = half.into_iter().rev().map(|[along, aside]: Spot| [along, -aside]);
    let place = |[along, aside]: Spot| {
        [tail[0] + dx * along - dy * aside, tail[1] + dy * along + dx * aside]
    };
    sheet.polyline(half.into_iter().chain(other_half).map(place), Ink::BLACK);
}

pub(super) fn narrow_warning(corridor: f64, advice: &str) -> Option<String> {
    (corridor < NARROWEST_CORRIDOR).then(|| {
        let shown = (corridor * 100.0).floor() / 100.0;
        format!("corridors are as narrow as {shown} mm, and under {NARROWEST_CORRIDOR} mm they are hard to draw in; {advice}")
    })
}
