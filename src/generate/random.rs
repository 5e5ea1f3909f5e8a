//! Random draws that never change. Only raw words come from `rand`, whose ranges and shuffles
//! differ between versions.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::maze::{Grid, Side, Sides};

/// Each part of a maze draws from its own stream, so that one option never shifts another's draws.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stream {
    Passages,
    Loops,
    Terrain,
    Ends,
    Candidates,
    Rooms,
    Pruning,
    Reveal,
    Crossings,
    Level,
}

#[derive(Clone, Debug)]
pub(crate) struct Random {
    words: Xoshiro256PlusPlus,
    /// Unused random bits, below a leading 1 that marks their count.
    spare: u64,
}

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// The output function of `SplitMix64`.
#[inline]
pub(super) fn scramble(mut word: u64) -> u64 {
    word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ word >> 31
}

impl Random {
    pub(crate) fn new(seed: u64, stream: Stream) -> Self {
        let mut state = scramble(seed) ^ scramble(stream as u64);
        let mut bytes = [0; 32];
        for word in bytes.chunks_exact_mut(8) {
            state = state.wrapping_add(GOLDEN_RATIO);
            word.copy_from_slice(&scramble(state).to_le_bytes());
        }
        Self { words: Xoshiro256PlusPlus::from_seed(bytes), spare: 1 }
    }

    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.words.next_u64()
    }

    /// A few random bits. One 64-bit word serves many such draws.
    #[inline]
    pub(super) fn bits(&mut self, count: u32) -> u8 {
        if self.spare >> count == 0 {
            std::hint::cold_path();
            self.spare = self.word() >> 1 | 1 << 63;
        }
        let bits = self.spare & ((1 << count) - 1);
        self.spare >>= count;
        bits as u8
    }

    #[inline]
    pub(super) fn coin(&mut self) -> bool {
        self.bits(1) == 1
    }

    /// From 0 to `bound - 1`. The bias is below `bound / 2^64`, so no draw is rejected.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.word()) * u128::from(bound)) >> 64) as u32
    }

    #[inline]
    pub(super) fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    /// A uniformly random side number, which a given cell may not have.
    #[inline]
    pub(super) fn any_side<G: Grid>(&mut self) -> Side {
        self.bits(G::SIDE_COUNT.next_power_of_two().ilog2())
    }

    /// A uniformly random member of a non-empty set. The random draw does not depend on the set.
    #[inline]
    pub(crate) fn side(&mut self, sides: Sides) -> Side {
        sides.member_at(self.below(Sides::SHARES))
    }

    /// Fisher and Yates's shuffle.
    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// The `count` items, in random order (Rao, 1961; Sandelius, 1962). Each is dealt to a random
    /// pile, and each pile is shuffled. Every order is as likely, as with one big shuffle, but a
    /// pile fits in the cache.
    pub(super) fn shuffled<T: Copy + Default>(
        &mut self,
        count: usize,
        items: impl Iterator<Item = T>,
    ) -> Vec<T> {
        const PILE_BITS: u32 = 7;
        // A dry run with a copy of the generator finds each pile's size, so one list holds them all.
        let mut dry_run = self.clone();
        let mut tops = [0; 1 << PILE_BITS];
        for _ in 0..count {
            tops[usize::from(dry_run.bits(PILE_BITS))] += 1;
        }
        let mut below = 0;
        for top in &mut tops {
            below += std::mem::replace(top, below);
        }
        let mut dealt = vec![T::default(); count];
        items.for_each(|item| {
            let top = &mut tops[usize::from(self.bits(PILE_BITS))];
            dealt[*top] = item;
            *top += 1;
        });
        let mut bottom = 0;
        for top in tops {
            self.shuffle(&mut dealt[bottom..top]);
            bottom = top;
        }
        dealt
    }
}

/// A seed for a user who gave none, short enough to read out.
pub(crate) fn fresh_seed() -> u64 {
    rand::random_range(0..1_000_000_000)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Items are dealt in rising order, so a pile that was badly shuffled would show as rises.
    #[test]
    fn shuffling_in_piles_favours_no_order() {
        let mut random = Random::new(1, Stream::Passages);
        let mut rises = 0;
        for _ in 0..100 {
            let mut items = random.shuffled(2001, 0..2001);
            rises += items.windows(2).filter(|pair| pair[0] < pair[1]).count();
            items.sort_unstable();
            assert!(items.into_iter().eq(0..2001));
        }
        // Half of the 200,000 neighbours, within four standard deviations.
        assert!(rises.abs_diff(100_000) < 520, "{rises}");
    }
}
