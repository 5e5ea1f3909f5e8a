//! What Auto speed comes to at each step. It starts slowly enough to read, gathers speed, hurries
//! through stretches where little can be seen to change, and spreads the rest over the time that is left.

use std::ops::Range;

use super::Speed;

/// In steps per second.
const LEAST_RATE: f64 = 2.0;
const OPENING_RATE: f64 = 5.0;
/// A run that needs no more than this keeps one speed.
const MOST_EVEN_RATE: f64 = 12.0;
/// In a larger maze, single steps are too small to see.
const MOST_CELLS_FOR_AN_OPENING: usize = 10_000;
/// In seconds. After the opening, the rate triples again and again.
const OPENING: f64 = 1.2;
const TRIPLING: f64 = 0.35;
const STALL: f64 = 1.25;

/// Consecutive stretches of a run, each as its last step and its steps per second.
pub(super) struct Pace(Vec<(f64, f64)>);

impl Pace {
    pub(super) fn even(rate: f64) -> Self {
        Self(vec![(f64::INFINITY, rate)])
    }

    pub(super) fn of_search(length: u64) -> Self {
        Self::even((length as f64 / Speed::AUTO_SECONDS).max(LEAST_RATE))
    }

    pub(super) fn of_generation(length: u64, stalls: &[Range<u64>], cells: usize) -> Self {
        let (mut step, mut seconds, mut stretches) = (0.0, Speed::AUTO_SECONDS, Vec::new());
        if length as f64 <= MOST_EVEN_RATE * seconds {
            return Self::of_search(length);
        }
        let (mut rate, mut lasts) = (OPENING_RATE, OPENING);
        while cells <= MOST_CELLS_FOR_AN_OPENING && rate < length as f64 / Speed::AUTO_SECONDS / 1.5
        {
            (step, seconds) = (step + rate * lasts, seconds - lasts);
            stretches.push((step, rate));
            (rate, lasts) = (3.0 * rate, TRIPLING);
        }
        let even = (length as f64 - step) / seconds;
        let hurried = |stall: &Range<u64>| {
            let [from, to] = [stall.start, stall.end].map(|end| step.max(end as f64));
            (from, to, ((to - from) / STALL).max(even))
        };
        let mut steps = length as f64 - step;
        for (from, to, rate) in stalls.iter().map(hurried) {
            (steps, seconds) = (steps - (to - from), seconds - (to - from) / rate);
        }
        let rate = (steps / seconds).max(LEAST_RATE);
        stretches.extend(
            stalls.iter().map(hurried).flat_map(|(from, to, fast)| [(from, rate), (to, fast)]),
        );
        stretches.push((f64::INFINITY, rate));
        Self(stretches)
    }

    pub(super) fn rate_at(&self, step: f64) -> f64 {
        self.0.iter().find(|&&(end, _)| step < end).map_or(LEAST_RATE, |&(_, rate)| rate)
    }

    /// How many steps, whole or not, are due within `seconds` of `step`.
    pub(super) fn steps_due(&self, step: f64, mut seconds: f64) -> f64 {
        let mut due = 0.0;
        for &(end, rate) in &self.0 {
            let left = (end - step - due).max(0.0);
            if rate * seconds <= left {
                return due + rate * seconds;
            }
            (due, seconds) = (due + left, seconds - left / rate);
        }
        due
    }
}
