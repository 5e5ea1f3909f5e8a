//! Timing one piece of work, and taking medians over seeds.

use std::hint::black_box;
use std::time::Instant;

use crate::table::median;
use crate::{Result, heap};

/// Not from 0, which amaze takes to mean a random seed.
const SEEDS: [u64; 5] = [1, 2, 3, 4, 5];
/// Short work is run again until it has had this many seconds, and its best time counts.
const LEAST_SECONDS: f64 = 0.02;

#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) seconds: f64,
    /// The peak on the heap, the result included.
    pub(crate) bytes: usize,
}

impl Sample {
    /// Dropping the result is not timed.
    pub(crate) fn of<T>(mut work: impl FnMut() -> Result<T>) -> Result<Self> {
        let (mut best, mut spent) = (Self { seconds: f64::INFINITY, bytes: 0 }, 0.0);
        while spent < LEAST_SECONDS {
            let start = Instant::now();
            let (result, bytes) = heap::peak_of(|| black_box(work()));
            let seconds = start.elapsed().as_secs_f64();
            result?;
            spent += seconds;
            best = Self { seconds: seconds.min(best.seconds), bytes };
        }
        Ok(best)
    }

    /// The time for one of `count` cells, bytes or moves.
    pub(crate) fn per(self, count: u32) -> Self {
        Self { seconds: self.seconds / f64::from(count), ..self }
    }
}

/// The median times and the highest peaks of rivals, which take turns seed by seed so that a
/// busy spell on the machine slows them alike.
pub(crate) fn over_seeds<const N: usize>(
    rivals: impl FnMut(u64) -> Result<[Sample; N]>,
) -> Result<[Sample; N]> {
    let rounds: Vec<_> = SEEDS.into_iter().map(rivals).collect::<Result<_>>()?;
    Ok(std::array::from_fn(|rival| {
        let seconds = median(rounds.iter().map(|round| round[rival].seconds).collect());
        let bytes = rounds.iter().map(|round| round[rival].bytes).max().unwrap_or(0);
        Sample { seconds, bytes }
    }))
}
