//! What Auto speed comes to at each step. It starts slowly enough to follow, hurries through a
//! stretch where the maze hardly grows, and spreads the rest over the time that is left.

use std::ops::Range;

use super::Speed;

/// In steps per second.
const LEAST_RATE: f64 = 2.0;
const OPENING_RATE: f64 = 12.0;
const OPENING_STEPS: u64 = 24;
/// In a larger maze, single steps are too small to see.
const MOST_CELLS_FOR_AN_OPENING: usize = 10_000;
const STALL_SECONDS: f64 = 1.25;

/// Consecutive stretches of a run, each as its last step and its steps per second.
pub(super) struct Pace([(f64, f64); 4]);

impl Pace {
    pub(super) fn even(rate: f64) -> Self {
        Self([(f64::INFINITY, rate); 4])
    }

    pub(super) fn of_search(length: u64) -> Self {
        Self::even((length as f64 / Speed::AUTO_SECONDS).max(LEAST_RATE))
    }

    pub(super) fn of_generation(length: u64, stall: &Range<u64>, cells: usize) -> Self {
        if length as f64 <= OPENING_RATE * Speed::AUTO_SECONDS {
            return Self::of_search(length);
        }
        let opening = if cells <= MOST_CELLS_FOR_AN_OPENING { OPENING_STEPS } else { 0 };
        let [opening, from, to] =
            [opening, stall.start.max(opening), stall.end.max(opening)].map(|step| step as f64);
        let (steps, seconds) =
            (length as f64 - opening, Speed::AUTO_SECONDS - opening / OPENING_RATE);
        let stall_rate = ((to - from) / STALL_SECONDS).max(steps / seconds);
        let rate = ((steps - (to - from)) / (seconds - (to - from) / stall_rate)).max(LEAST_RATE);
        Self([(opening, OPENING_RATE), (from, rate), (to, stall_rate), (f64::INFINITY, rate)])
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
