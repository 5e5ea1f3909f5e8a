//! The part of a picture that the maze fills, and the runs of wall in it.

use std::ops::Range;

use super::ink::{FULL, WallCoverage};
use crate::appearance::blocks::Block;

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

    fn margins(self) -> impl Iterator<Item = usize> {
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
        let views = [HALF, FAINT].into_iter().flat_map(move |threshold| {
            steps.into_iter().filter_map(move |step| step(Self { threshold, ..all }))
        });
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
