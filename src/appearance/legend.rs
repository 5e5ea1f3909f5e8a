//! The symbols of a legend, for the window and for slides. They are drawn as the marks themselves are.

use kurbo::Rect;

use super::palette::{self, Rgb};
use super::step_marks::{self, draw_decided_wall};
use super::{
    CellAppearance, Cells, GroundKind, StepMarks, Tints, Zoom, annotations, items, markers,
    search_marks,
};
use crate::algorithm::{Mark, SHADES};
use crate::draw::{Canvas, INK, Paint, point, polygon, polyline};
use crate::maze::{End, Item, ItemKind, Maze, MazePos, Point};

#[derive(Clone, PartialEq)]
pub(crate) enum Symbol {
    /// In stripes of these colours.
    Cell(Vec<Rgb>),
    /// These lie on a cell of this colour. Slow ground has its cost.
    Slow(Rgb, u8),
    Arrow(Rgb),
    Flow(Rgb),
    Ring(Rgb, Mark),
    Line(Rgb, Vec<Paint>),
    Head,
    DecidedWall(Mark),
    Marker(End),
    Item(ItemKind),
}

impl StepMarks<'_> {
    /// All that can show in this run, or on this finished maze. `unplaced` and `floor` are the
    /// colours of cells without a tint.
    pub(crate) fn legend(&self, zoom: Zoom, [unplaced, floor]: [Rgb; 2]) -> Vec<(Symbol, String)> {
        let (picture, mut entries) = (self.picture, Vec::new());
        let mut add = |symbol, meaning: &str| entries.push((symbol, meaning.to_owned()));
        let marks = if let Tints::Run(state) = picture.tints { &state.legend[..] } else { &[] };
        let is_of_a_step =
            |mark| matches!(mark, Mark::HEAD | Mark::SCAN | Mark::FORCED | Mark::IMPROVED);
        let is_shown = |mark: Mark| match mark {
            _ if mark == Mark::PLACED || mark.set_colour().is_some() => !picture.hides_sets,
            _ => !is_of_a_step(mark) || self.has_head(),
        };
        for &(mark, meaning) in marks.iter().filter(|it| is_shown(it.0)) {
            let scale = if mark.has_age() { ", from new to old" } else { "" };
            add(Symbol::of_mark(mark, [unplaced, floor]), &format!("{meaning}{scale}"));
        }
        if self.search.is_some() && self.program.mouse.is_none() && self.numbers(zoom).is_some() {
            add(Symbol::Arrow(floor), "points to the parent");
        }
        if self.flow.is_some() {
            let doors = if picture.maze.has_doors() { ", with every key in hand" } else { "" };
            let hidden = if self.shows_flow(zoom) { "" } else { "; it needs larger cells" };
            add(Symbol::Flow(floor), &format!("the way to the goal{doors}{hidden}"));
        }
        for end in End::BOTH.into_iter().filter(|&end| picture.end(end).is_some()) {
            add(Symbol::Marker(end), end.name());
        }
        if !self.path.is_empty() {
            let thin = |paint: Paint| paint.with_width(0.8 * paint.width());
            let zoom = Zoom { pixels: zoom.pixels.max(12.0), ..zoom };
            add(Symbol::Line(floor, self.path_strokes(zoom).map(thin).into()), "path");
        }
        for (colour, meaning) in self.program.legend() {
            add(Symbol::Line(floor, vec![Paint::stroke(colour, 0.16)]), meaning);
        }
        entries
    }

    /// Whether the run has a head, if not at this step then at the next.
    fn has_head(&self) -> bool {
        self.picture.head.is_some() || self.search.is_none_or(|lane| !lane.is_done())
    }
}

impl Symbol {
    /// For a maze that has some. Hills get the two ends of their scale.
    pub(crate) fn of_slow_ground(maze: &Maze, floor: Rgb) -> Vec<(Self, String)> {
        let mut costs: Vec<u8> = <[_; 2]>::from(maze.slow_costs().into_inner()).into();
        costs.dedup();
        let entry = |cost| {
            let cell =
                CellAppearance { ground: GroundKind::Slow, cost, ..CellAppearance::default() };
            (
                Self::Slow(cell.colour_on(floor).unwrap_or(floor), cost),
                format!("slow ground: costs {cost}"),
            )
        };
        costs.into_iter().map(entry).collect()
    }

    fn of_mark(mark: Mark, [unplaced, floor]: [Rgb; 2]) -> Self {
        let colour = |mark, shade| CellAppearance::of_mark(mark, shade).colour_on(floor);
        let shades = [0, SHADES / 3, 2 * SHADES / 3, SHADES - 1];
        match mark {
            Mark::NONE => Self::Cell(vec![unplaced]),
            Mark::WALK => Self::Line(palette::VISITED, vec![step_marks::WALK]),
            Mark::HEAD => Self::Head,
            Mark::SCAN => Self::Line(palette::FILLED, vec![search_marks::SCAN]),
            Mark::FORCED => Self::Ring(floor, mark),
            Mark::IMPROVED => Self::Ring(palette::FRONTIER, mark),
            Mark::LOOP => Self::Line(unplaced, vec![step_marks::LOOP]),
            Mark::OPENED_WALL | Mark::STANDING_WALL => Self::DecidedWall(mark),
            _ if mark.set_colour().is_some() => {
                Self::Cell((0..4).filter_map(|set| colour(Mark::of_set_colour(set), 0)).collect())
            }
            _ => {
                let mut colours = shades.map(|shade| colour(mark, shade).unwrap_or(floor)).to_vec();
                colours.dedup();
                Self::Cell(colours)
            }
        }
    }

    /// One cell wide, around the origin. It is seen at about so many `pixels`.
    pub(crate) fn draw(&self, canvas: &mut Canvas<Cells>, pixels: f64) {
        let (middle, pixel) = ([0.0; 2], 1.0 / pixels);
        match *self {
            Self::Cell(ref colours) => draw_cell(canvas, colours),
            Self::Slow(ground, cost) => {
                draw_cell(canvas, &[ground]);
                draw_hatching(canvas, annotations::hatching(middle, 1.0), cost);
            }
            Self::Flow(ground) => {
                draw_cell(canvas, &[ground]);
                canvas
                    .shape(&search_marks::flow_arrow(middle, [1.0, 0.0], 0.6), search_marks::FLOW);
            }
            Self::Ring(ground, mark) => {
                draw_cell(canvas, &[ground]);
                search_marks::draw_ring(canvas, middle, mark, pixels);
            }
            Self::Arrow(ground) => {
                draw_cell(canvas, &[ground]);
                let corners = [[-0.2, 0.0], [0.2, -0.2], [0.2, 0.2]].map(point);
                canvas.path(&polygon(corners).collect::<Vec<_>>(), step_marks::ARROW);
            }
            Self::Line(ground, ref paints) => {
                draw_cell(canvas, &[ground]);
                let reach = 0.48 - paints[0].width() / 2.0;
                for &paint in paints {
                    canvas.line([[-reach, 0.0], [reach, 0.0]], paint);
                }
            }
            Self::Head => markers::draw_head(canvas, middle, 0.42, pixel),
            Self::DecidedWall(mark) => {
                draw_decided_wall(canvas, [-0.35, 0.0, 0.35].map(|x| [x, 0.0]), mark, pixels);
            }
            Self::Marker(end) => markers::draw_end(canvas, end, middle, 0.38, pixel),
            Self::Item(kind) => {
                items::draw(canvas, Item { kind, id: 1, point: Point::new(0, 0) }, middle, 1.2);
            }
        }
    }
}

pub(crate) fn draw_hatching(
    canvas: &mut Canvas<Cells>,
    stripes: impl IntoIterator<Item = [MazePos; 2]>,
    cost: u8,
) {
    let (width, opacity) = annotations::hatching_weight(cost);
    let lines = stripes.into_iter().flat_map(|ends| polyline(ends.map(point)));
    canvas
        .path(&lines.collect::<Vec<_>>(), Paint { opacity, ..Paint::stroke(palette::SLOW, width) });
}

fn draw_cell(canvas: &mut Canvas<Cells>, colours: &[Rgb]) {
    let cell = Rect::new(-0.5, -0.5, 0.5, 0.5);
    for (index, &colour) in colours.iter().enumerate() {
        let left = cell.x0 + index as f64 / colours.len() as f64;
        canvas.shape(&Rect { x0: left, ..cell }, Paint::fill(colour));
    }
    canvas.shape(&cell, Paint::stroke(INK, 0.02));
}
