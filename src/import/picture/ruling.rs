//! The evenly spaced lines on which a picture's walls stand.

use std::ops::Range;

use super::crop::CroppedView;
use crate::limits;

/// How far a line may be from its even place, as a share of the pitch.
const SLACK: f64 = 0.2;
/// The two closest visible lines are at most this many cells apart.
const WIDEST_GAP: u32 = 4;
/// With this many lines, an axis has a measurable pitch and need not use the other axis's.
const ENOUGH_LINES: usize = 5;
/// A wall and a corridor take a pixel each at the least.
const SMALLEST_PITCH: f64 = 2.5;

/// The lines across one axis.
#[derive(Clone)]
pub(super) struct Ruling {
    /// Their middles, in pixels, from one outer wall to the other.
    lines: Vec<f64>,
    pub(super) pitch: f64,
    pub(super) thickness: f64,
    /// The thickness of the outer walls, which are often drawn heavier.
    border: f64,
}

impl Ruling {
    /// Pairs that agree with where the walls are, the coarsest first.
    pub(super) fn candidates(view: CroppedView) -> Vec<[Self; 2]> {
        // Far more runs cross a wall than follow one, so the usual run is a wall's thickness.
        let usual = [0, 1].map(|axis| {
            let mut counts = vec![0; view.size[axis] + 1];
            view.runs(axis, |_, run| counts[run.len()] += 1);
            (0..counts.len()).rev().max_by_key(|&length| counts[length]).unwrap_or_default()
        });
        let thinnest = usual[0].min(usual[1]);
        let seen = [0, 1].map(|axis| Self::seen(view, axis, usual[axis].min(2 * thinnest)));
        let own = [0, 1].map(|axis| seen[axis].pitch);
        let shared = own[0].min(own[1]);
        let pitches = [0, 1]
            .map(|axis| if seen[axis].lines.len() < ENOUGH_LINES { shared } else { own[axis] });
        let mut tries = Vec::new();
        for parts in (1..=WIDEST_GAP).map(f64::from) {
            tries.extend([pitches, [shared; 2], own].map(|pair| pair.map(|pitch| pitch / parts)));
        }
        let ruled = |pair: [f64; 2]| Some([seen[0].ruled(pair[0])?, seen[1].ruled(pair[1])?]);
        let mut candidates: Vec<_> = tries.into_iter().filter_map(ruled).collect();
        candidates.retain(|[across, down]| (0.3..3.4).contains(&(across.pitch / down.pitch)));
        candidates.dedup_by_key(|pair| [pair[0].cells(), pair[1].cells()]);
        candidates
    }

    pub(super) fn cells(&self) -> usize {
        self.lines.len() - 1
    }

    pub(super) fn every(&self, step: usize) -> Self {
        let lines = self.lines.iter().copied().step_by(step).collect();
        Self { lines, pitch: self.pitch * step as f64, ..*self }
    }

    /// The nearest cell.
    pub(super) fn cell_at(&self, place: f64) -> usize {
        self.lines.partition_point(|&line| line < place).clamp(1, self.cells()) - 1
    }

    /// For each line, the pixels that hold its wall, and between them the pixels that no wall
    /// reaches. None is empty.
    pub(super) fn spans(&self, extent: usize) -> Vec<Range<usize>> {
        let pixels = |from: f64, to: f64| {
            let (first, end) = (from.round(), to.round());
            let middle = (f64::midpoint(from, to) as usize).min(extent - 1);
            if first < end {
                (first as usize).min(middle)..(end as usize).clamp(middle + 1, extent)
            } else {
                middle..middle + 1
            }
        };
        let corridor = self.pitch - self.thickness;
        let half = |index: usize| {
            let is_outer = index == 0 || index == self.cells();
            (if is_outer { self.border } else { self.thickness }) / 2.0
        };
        let reach = (self.thickness / 4.0).max((corridor / 6.0).min(1.5));
        let clear = (corridor / 5.0).max(1.0);
        let mut spans = Vec::new();
        for (index, &line) in self.lines.iter().enumerate() {
            spans.push(pixels(line - reach, line + reach));
            if let Some(next) = self.lines.get(index + 1) {
                spans.push(pixels(line + half(index) + clear, next - half(index + 1) - clear));
            }
        }
        spans
    }

    /// The lines that have walls on them. Its pitch is the usual least distance between two.
    fn seen(view: CroppedView, axis: usize, usual: usize) -> Self {
        let extent = view.size[axis];
        let mut middles = vec![0.0; 2 * extent + 1];
        let (mut crossings, mut width) = (0.0, 0.0);
        let mut outer = vec![0; extent + 1];
        view.runs(axis, |line, run| {
            if run.start <= 1 || run.end + 1 >= extent {
                outer[run.len()] += 1;
            } else if run.len() <= usual + usual / 2 + 1 {
                middles[run.start + run.end] += 1.0;
                // A run along the grey rim of a wall weighs about half its length, and is no crossing.
                let weight = view.weigh(axis, line, run.clone());
                if weight > 0.7 * run.len() as f64 {
                    (crossings, width) = (crossings + 1.0, width + weight);
                }
            }
        });
        let thickness = if crossings > 0.0 { width / crossings } else { usual as f64 };
        let border = (1..=extent.min(4 * usual + 2)).rev().max_by_key(|&length| outer[length]);
        let border =
            border.filter(|&length| outer[length] > 0).map_or(thickness, |length| length as f64);

        let mut lines = vec![border / 2.0];
        let inner = clusters(&middles, usual.clamp(2, 6)).into_iter();
        lines.extend(inner.filter(|&line| line > border && line < extent as f64 - border));
        lines.push(extent as f64 - border / 2.0);
        let gaps = || lines.windows(2).map(|pair| pair[1] - pair[0]);
        let least = gaps().fold(f64::INFINITY, f64::min);
        let single: Vec<_> = gaps().filter(|&gap| gap <= 1.5 * least).collect();
        let pitch = single.iter().sum::<f64>() / single.len() as f64;
        Self { lines, pitch, thickness, border }
    }

    /// Adds the lines that have no wall, if the visible lines fit this pitch.
    fn ruled(&self, pitch: f64) -> Option<Self> {
        if pitch.is_nan() || pitch < SMALLEST_PITCH || pitch < self.thickness + 0.9 {
            return None;
        }
        let mut lines = vec![self.lines[0]];
        for pair in self.lines.windows(2) {
            let gap = pair[1] - pair[0];
            let cells = (gap / pitch).round();
            let slack = (SLACK * pitch).max(1.0) + (self.border - self.thickness).abs() / 2.0;
            if cells < 1.0
                || (gap - cells * pitch).abs() > slack
                || lines.len() as f64 + cells > f64::from(limits::TILE_SIDE)
            {
                return None;
            }
            lines.extend((1..=cells as u32).map(|step| pair[0] + gap * f64::from(step) / cells));
        }
        Some(Self { lines, pitch, ..*self })
    }
}

/// The centre of each peak in a half-pixel histogram. Small peaks, from letters, are skipped.
fn clusters(weights: &[f64], reach: usize) -> Vec<f64> {
    let used: Vec<_> = (0..weights.len()).filter(|&at| weights[at] > 0.0).collect();
    let peaks = used.chunk_by(|a, b| b - a <= reach).map(|peak| {
        let weight: f64 = peak.iter().map(|&at| weights[at]).sum();
        (weight, peak.iter().map(|&at| at as f64 * weights[at]).sum::<f64>() / weight / 2.0)
    });
    let heaviest = peaks.clone().map(|peak| peak.0).fold(0.0, f64::max);
    peaks.filter(|peak| 6.0 * peak.0 >= heaviest).map(|peak| peak.1).collect()
}
