//! A cell's sides, and sets of them.

/// Sides are numbered clockwise around their cell, from 0 to at most 5. Among the moves from a square,
/// its corners follow as 4 to 7.
pub(crate) type Side = u8;

/// A set of sides, a bit each. As an iterator it gives them in clockwise order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides(pub(crate) u8);

/// For every set, a table of 60 slots divided evenly among its members. They are looked
/// up because a loop here would be mispredicted once a step.
const MEMBERS: [[Side; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut set = 1_usize;
    while set < 64 {
        let mut share = 0;
        let mut rest = set;
        while share < Sides::SHARES {
            table[set][share as usize] = rest.trailing_zeros() as Side;
            share += 1;
            if share % (Sides::SHARES / set.count_ones()) == 0 {
                rest &= rest - 1;
            }
        }
        set += 1;
    }
    table
};

/// Looked up, since a plain x86-64 build may not use the instruction that counts bits.
const SIZES: [u8; 256] = {
    let mut table = [0; 256];
    let mut set = 0_usize;
    while set < 256 {
        table[set] = set.count_ones() as u8;
        set += 1;
    }
    table
};

impl Sides {
    pub(crate) const ALL: Self = Self(0b11_1111);
    /// Any number of sides, from 1 to 6, divides this.
    pub(crate) const SHARES: u32 = 60;

    pub(crate) fn contains(self, side: Side) -> bool {
        self.0 >> side & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> u32 {
        u32::from(SIZES[usize::from(self.0)])
    }

    /// The member that has `share`, when [`Sides::SHARES`] are split evenly among them in order.
    pub(crate) fn member_at(self, share: u32) -> Side {
        MEMBERS[usize::from(self.0 & 63)][share as usize & 63]
    }

    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(crate) fn except(self, side: Side) -> Self {
        Self(self.0 & !(1_u32 << side) as u8)
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        Self(sides.into_iter().fold(0, |set, side| set | 1 << side))
    }
}

#[expect(clippy::copy_iterator, reason = "a set is one byte, and is passed like a number")]
impl Iterator for Sides {
    type Item = Side;

    fn next(&mut self) -> Option<Side> {
        let side = (self.0 != 0).then(|| self.0.trailing_zeros() as Side)?;
        self.0 &= self.0 - 1;
        Some(side)
    }
}
