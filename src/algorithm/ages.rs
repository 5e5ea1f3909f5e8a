//! How long ago each cell was placed or expanded. Age is counted in the run's own work and not in
//! time, so that a step looks the same however it was reached.

use crate::maze::Cell;

/// From the newest, which is 0, to the oldest.
pub(crate) const SHADES: u8 = 12;

#[derive(Clone, Debug)]
pub(crate) struct Ages {
    /// What `now` was when each cell was stamped.
    levels: Vec<u8>,
    now: u8,
    ticks: u64,
    clock: Clock,
}

#[derive(Clone, Debug)]
enum Clock {
    /// It ticks for each of so many cells.
    Generation { cells: u64 },
    /// It ticks when the search goes on to another value of its key, so in a search that takes its
    /// cells in order, one shade is a band of g or f. A level is `1 << shift` ticks.
    Search { shift: u32, key: f64, is_ordered: bool },
}

impl Ages {
    /// No level is above these.
    pub(crate) const LAST_OF_GENERATION: u8 = 200;
    pub(crate) const LAST_OF_SEARCH: u8 = 99;
    /// For how many levels a placed cell stays tinted.
    const GLOW: u32 = 50;

    /// `open` of the cells are to be placed.
    pub(crate) fn of_generation(cells: usize, open: u32) -> Self {
        let clock = Clock::Generation { cells: open.max(1).into() };
        Self { levels: vec![0; cells], now: 0, ticks: 0, clock }
    }

    pub(super) fn of_search(cells: usize) -> Self {
        let clock = Clock::Search { shift: 0, key: f64::NEG_INFINITY, is_ordered: true };
        Self { levels: vec![0; cells], now: 0, ticks: 0, clock }
    }

    /// `key` is the cell's, in a search. Tells whether the levels of all cells have changed.
    #[inline]
    pub(super) fn stamp(&mut self, cell: Cell, key: Option<f64>) -> bool {
        let mut is_rescaled = false;
        match &mut self.clock {
            Clock::Generation { cells } => {
                self.ticks = (self.ticks + 1).min(*cells);
                self.now = (self.ticks * u64::from(Self::LAST_OF_GENERATION) / *cells) as u8;
            }
            Clock::Search { shift, key: last, is_ordered } => {
                let change = key.map_or(-1.0, |key| key - std::mem::replace(last, key));
                *is_ordered &= change > -1e-9;
                self.ticks += u64::from(change.is_finite() && change.abs() > 1e-9);
                is_rescaled = self.ticks >> *shift > Self::LAST_OF_SEARCH.into();
                if is_rescaled {
                    *shift += 1;
                    self.levels.iter_mut().for_each(|level| *level /= 2);
                }
                self.now = (self.ticks >> *shift) as u8;
            }
        }
        self.levels[cell as usize] = self.now;
        is_rescaled
    }

    #[inline]
    pub(crate) fn level(&self, cell: Cell) -> u8 {
        self.levels[cell as usize]
    }

    /// `None` for a placed cell that has faded into the floor. An expanded one never does.
    #[inline]
    pub(crate) fn shade(&self, level: u8) -> Option<u8> {
        let (age, shades) = (u32::from(self.now.saturating_sub(level)), u32::from(SHADES));
        let shade = match self.clock {
            // The glow shortens towards the end, so that the last step does not put it out at once.
            Clock::Generation { .. } => (age * shades)
                .checked_div(Self::GLOW.min(3 * u32::from(Self::LAST_OF_GENERATION - self.now)))?,
            Clock::Search { .. } => age * shades / (u32::from(self.now) + 1).max(4),
        };
        (shade < shades).then_some(shade as u8)
    }

    /// Whether the search has so far taken its cells in the order of their keys.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn is_ordered(&self) -> bool {
        matches!(self.clock, Clock::Search { is_ordered: true, .. })
    }
}
