//! The part of a picture that the maze fills, and the runs of wall in it.

use std::ops::Range;

use super::ink::{FULL, WallCoverage};
use crate::appearance::blocks::Block;
use crate::import::drawing::Drawing;
use crate::maze::GridKind;
use crate::message::Message;

/// From this level up, a pixel is wall.
pub(super) const HALF: u8 = FULL / 2;
/// A thin wall that falls between two pixels still reaches this level in one of them.
pub(super) const FAINT: u8 = FULL / 10 * 3;

/// The least share of its cell that a marker covers: what shows of a start under the goal.
const SMALLEST_MARKER: f64 = 0.005;

/// A rectangle of a picture. Axis 0 runs across and axis 1 down.
#[derive(Clone, Copy)]
pub(super) struct CroppedView<'a> {
    ink: &'a WallCoverage,
    pub(super) corner: [usize; 2],
    pub(super) size: [usize; 2],
    /// The level from which a pixel counts as wall.
    threshold: u8,
}

impl<'a> CroppedView<'a> {
    pub(super) fn whole(ink: &'a WallCoverage) -> Self {
        Self { ink, corner: [0; 2], size: ink.size, threshold: HALF }
    }

    /// The picture without its margins, or `None` if that leaves nothing.
    pub(super) fn inked(ink: &'a WallCoverage) -> Option<Self> {
        Self::whole(ink).around_runs(|_| 1)
    }

    pub(super) fn margins(self) -> impl Iterator<Item = usize> {
        (0..2).flat_map(move |axis| {
            [self.corner[axis], self.ink.size[axis] - self.corner[axis] - self.size[axis]]
        })
    }

    pub(super) fn widest_margin(self) -> usize {
        self.margins().max().unwrap_or_default()
    }

    /// All of a picture that has no margin on some side. Otherwise as much as holds its colours.
    pub(super) fn with_floor_around(mut self) -> Self {
        for axis in 0..2 {
            let coloured = self.ink.spots.pixels().map(|pixel| pixel[axis] as usize);
            let ends = coloured.chain([self.corner[axis], self.corner[axis] + self.size[axis] - 1]);
            self.corner[axis] = ends.clone().min().unwrap_or_default();
            self.size[axis] = ends.max().unwrap_or_default() + 1 - self.corner[axis];
        }
        if self.margins().any(|margin| margin == 0) { Self::whole(self.ink) } else { self }
    }

    /// Where the maze may be, the likeliest first: titles and arrows can stand around it.
    pub(super) fn crops(self) -> impl Iterator<Item = Self> {
        let all = Self { corner: [0; 2], size: self.ink.size, ..self };
        let steps: [fn(Self) -> Option<Self>; 3] = [
            |view| view.around_runs(|_| 1),
            |view| view.main_band()?.around_runs(|_| 1),
            Self::framed,
        ];
        let mut tried = Vec::new();
        let starts = self.without_bars().into_iter().chain([all]);
        let starts =
            starts.flat_map(|view| [HALF, FAINT].map(|threshold| Self { threshold, ..view }));
        let views =
            starts.flat_map(move |view| steps.into_iter().filter_map(move |step| step(view)));
        views.filter(move |view| {
            let key = (view.corner, view.size, view.threshold);
            let is_new = !tried.contains(&key);
            tried.push(key);
            is_new
        })
    }

    #[inline]
    pub(super) fn row(self, y: usize) -> &'a [u8] {
        &self.ink.row(self.corner[1] + y)[self.corner[0]..][..self.size[0]]
    }

    /// Gives each run of wall along an axis, with the row or column that it is in.
    pub(super) fn runs(self, axis: usize, mut visit: impl FnMut(usize, Range<usize>)) {
        // Columns are also scanned row by row, which is cache-friendly.
        let mut starts = vec![None; self.size[1 - axis]];
        for y in 0..self.size[1] {
            for (x, &level) in self.row(y).iter().enumerate() {
                let (line, along) = if axis == 0 { (y, x) } else { (x, y) };
                match starts[line] {
                    None if level >= self.threshold => starts[line] = Some(along),
                    Some(start) if level < self.threshold => {
                        visit(line, start..along);
                        starts[line] = None;
                    }
                    _ => {}
                }
            }
        }
        for (line, start) in starts.into_iter().enumerate() {
            if let Some(start) = start {
                visit(line, start..self.size[axis]);
            }
        }
    }

    /// How long a run would be if its smoothed ends were sharp.
    pub(super) fn weigh(self, axis: usize, line: usize, run: Range<usize>) -> f64 {
        let level = |along| if axis == 0 { self.row(line)[along] } else { self.row(along)[line] };
        let around = run.start.saturating_sub(1)..(run.end + 1).min(self.size[axis]);
        around.map(|along| f64::from(level(along))).sum::<f64>() / f64::from(FULL)
    }

    /// How much of a cell's area is inked, or of a wall's length. `wide` tells in which axes the
    /// square lies between two lines. A wall is there wherever one pixel reaches `wall_level`.
    pub(super) fn coverage(
        self,
        xs: &Range<usize>,
        ys: &Range<usize>,
        wide: [bool; 2],
        wall_level: u8,
    ) -> f64 {
        let rows = ys.clone().map(|y| &self.row(y)[xs.clone()]);
        let (inked, of) = match wide {
            [true, true] => {
                (rows.flatten().filter(|&&level| level >= HALF).count(), xs.len() * ys.len())
            }
            [false, _] => {
                (rows.filter(|row| row.iter().any(|&level| level >= wall_level)).count(), ys.len())
            }
            [true, false] => {
                let is_inked = |&x: &usize| rows.clone().any(|row| row[x] >= wall_level);
                ((0..xs.len()).filter(is_inked).count(), xs.len())
            }
        };
        inked as f64 / of as f64
    }

    pub(super) fn inked_share(self) -> f64 {
        let mut ink = 0;
        self.runs(0, |_, run| ink += run.len());
        ink as f64 / (self.size[0] * self.size[1]) as f64
    }

    /// Whether nearly every pixel is plainly wall or plainly floor.
    pub(super) fn is_sharp(self) -> bool {
        let is_grey = |&&level: &&u8| (FULL / 4..FULL - FULL / 4).contains(&level);
        let grey: usize =
            (0..self.size[1]).map(|y| self.row(y).iter().filter(is_grey).count()).sum();
        50 * grey <= self.size[0] * self.size[1]
    }

    /// Whether walls, or else corridors, one pixel wide are common, as they are with a pixel a tile.
    pub(super) fn has_single_pixels(self, walls: bool) -> bool {
        let (mut runs, mut narrow, mut last) = (0usize, 0, (usize::MAX, 0));
        self.runs(0, |line, run| {
            if walls || last.0 == line {
                runs += 1;
                narrow += usize::from(if walls { run.len() == 1 } else { run.start == last.1 + 1 });
            }
            last = (line, run.end);
        });
        5 * narrow > runs
    }

    /// Whether its pixels mostly alternate in both directions, as no walls do.
    pub(super) fn is_hatched(self) -> bool {
        let is_checked = |(top, bottom): &(&[u8; 2], &[u8; 2])| {
            let [a, b, c, d] = [top[0], top[1], bottom[0], bottom[1]].map(|level| level >= HALF);
            a != b && a != c && a == d
        };
        let row = |y| {
            self.row(y - 1)
                .array_windows()
                .zip(self.row(y).array_windows())
                .filter(is_checked)
                .count()
        };
        let (pixels, ink) = ((self.size[0] * self.size[1]) as f64, self.inked_share());
        (1..self.size[1]).map(row).sum::<usize>() as f64
            > (pixels * ink.min(1.0 - ink) / 2.0).max(100.0)
    }

    /// For each end, the place that holds most of its marker. A place has `area` pixels, and
    /// `place` takes a column and a row of the view, which may be outside it.
    pub(super) fn markers<P: Ord + Copy>(
        self,
        area: f64,
        place: impl Fn([f64; 2]) -> P,
    ) -> Vec<(Block, P)> {
        let busiest = |end| {
            let pixels = self.ink.marks.iter().filter(|mark| mark.2 == end);
            let within = |at: u32, axis: usize| f64::from(at) + 0.5 - self.corner[axis] as f64;
            let mut places: Vec<_> =
                pixels.map(|&(x, y, _)| place([within(x, 0), within(y, 1)])).collect();
            places.sort_unstable();
            let most = places.chunk_by(|a, b| a == b).max_by_key(|same| same.len())?;
            (most.len() as f64 > area * SMALLEST_MARKER).then_some((end, most[0]))
        };
        let own: Vec<_> = [Block::Start, Block::Goal].into_iter().filter_map(busiest).collect();
        let within = |spot: [f64; 2]| [0, 1].map(|axis| spot[axis] - self.corner[axis] as f64);
        let side = area.sqrt();
        let is_near = |spot| {
            (0..2).all(|axis| (-side..self.size[axis] as f64 + side).contains(&within(spot)[axis]))
        };
        match self.ink.spots.ends(side) {
            Some(ends) if own.len() < 2 && ends.iter().all(|end| is_near(end.1)) => {
                ends.map(|(end, spot)| (end, place(within(spot)))).into()
            }
            _ => own,
        }
    }

    /// The bounds of the rows and columns that have a run of at least `least(longest)` pixels.
    fn around_runs(self, least: fn(usize) -> usize) -> Option<Self> {
        let mut view = self;
        for axis in 0..2 {
            let mut longest = vec![0; self.size[axis]];
            self.runs(1 - axis, |line, run| longest[line] = run.len().max(longest[line]));
            let least = least(longest.iter().copied().max()?).max(1);
            let first = longest.iter().position(|&run| run >= least)?;
            view.corner[axis] += first;
            view.size[axis] = longest.iter().rposition(|&run| run >= least)? + 1 - first;
        }
        Some(view)
    }

    /// Without a caption's bar at the top or the bottom: solid rows that are not the outer wall.
    fn without_bars(self) -> Option<Self> {
        let [width, height] = self.size;
        let ink = |y: usize| self.row(y).iter().filter(|&&level| level >= HALF).count();
        let left_wall = |y| {
            self.row(y).iter().skip_while(|&&it| it < HALF).take_while(|&&it| it >= HALF).count()
        };
        let mut walls: Vec<_> = (height / 3..height - height / 3).map(left_wall).collect();
        walls.sort_unstable();
        // Where the left wall is uneven, as in a cave, solid rows are rock.
        let wall = Some(walls[walls.len() / 3])
            .filter(|&it| it > 0 && it <= walls[walls.len() / 20] + 1)?;
        let bar = |row: &dyn Fn(usize) -> usize| {
            let is_solid = |&depth: &usize| ink(row(depth)) + 2 >= width;
            // A smoothed edge leaves the outermost row uneven.
            (0..2.min(height)).find(is_solid)?;
            let depth = (0..height / 3).rfind(is_solid)? + 1;
            let next = [depth, depth + 1].map(|depth| row(depth.min(height - 1)));
            let is_thick = 5 * depth > 13 * wall;
            if ink(next[1]) == 0 {
                Some(depth + 1)
            } else if next.iter().any(|&y| 4 * ink(y) >= 3 * width) {
                // The maze's own outer wall, into whose gap the bar can bleed.
                (2 * depth > wall)
                    .then_some(depth + usize::from(wall > 1 && !self.only_row(next[0]).is_sharp()))
            } else {
                let is_closed = self.row(next[1])[..wall].iter().any(|&it| it >= HALF);
                is_thick.then(|| depth - if is_closed { wall } else { 0 })
            }
        };
        let [top, bottom] =
            [bar(&|depth| depth), bar(&|depth| height - 1 - depth)].map(Option::unwrap_or_default);
        let rest = height.checked_sub(top + bottom).filter(|rest| (1..height).contains(rest))?;
        Some(Self { corner: [self.corner[0], self.corner[1] + top], size: [width, rest], ..self })
    }

    /// Whether walls go on beyond its edge.
    pub(super) fn cuts_through_ink(self) -> bool {
        let corner = self.corner.map(|at| at.saturating_sub(1));
        let size = [0, 1].map(|axis| {
            (self.corner[axis] + self.size[axis] + 1).min(self.ink.size[axis]) - corner[axis]
        });
        let ink = |view: Self| view.inked_share() * (view.size[0] * view.size[1]) as f64;
        ink(Self { corner, size, ..self }) > ink(self) + 0.5
    }

    fn only_row(self, row: usize) -> Self {
        Self { corner: [self.corner[0], self.corner[1] + row], size: [self.size[0], 1], ..self }
    }

    pub(super) fn inset(self, margin: usize) -> Self {
        let (corner, size) =
            (self.corner.map(|it| it + margin), self.size.map(|it| it - 2 * margin));
        Self { corner, size, ..self }
    }

    /// The note for a maze that fills this view, if some of its floor is darker than the rest.
    pub(super) fn shading_note(self, drawing: &Drawing) -> Option<Message> {
        let is_lattice = drawing.reading == GridKind::Cells;
        let middle = |index: usize, squares: usize, axis: usize| {
            if is_lattice {
                index * self.size[axis] / (squares - 1)
            } else {
                (2 * index + 1) * self.size[axis] / (2 * squares)
            }
        };
        let floor = drawing.places().filter(|&(x, y)| {
            (!is_lattice || x & y & 1 == 1) && drawing.at((x, y)) == Block::Floor
        });
        let is_shaded = |&(x, y): &(usize, usize)| {
            (FULL / 10..HALF)
                .contains(&self.row(middle(y, drawing.height, 1))[middle(x, drawing.width, 0)])
        };
        let shaded = floor.clone().filter(is_shaded).count();
        (shaded > 1 && 10 * shaded < 9 * floor.count() && self.size[0] >= 2 * drawing.width)
            .then(|| "some floor is shaded, and is read as plain floor with no cost".into())
    }

    /// The area within the outermost long walls. An entrance can cut one to half its length.
    fn framed(self) -> Option<Self> {
        self.around_runs(|longest| longest / 4)
    }

    /// The rows between two blank ones that have the most ink.
    fn main_band(self) -> Option<Self> {
        let mut inks = vec![0; self.size[1]];
        self.runs(0, |y, run| inks[y] += run.len());
        let mut top = 0;
        let bands = inks.split(|&ink| ink == 0).map(|band| {
            top += band.len() + 1;
            (band.iter().sum::<usize>(), top - band.len() - 1, band.len())
        });
        let (_, top, height) = bands.max()?;
        let ([left, first_row], [width, _]) = (self.corner, self.size);
        Some(Self { corner: [left, first_row + top], size: [width, height], ..self })
    }
}
