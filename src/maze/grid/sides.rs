//! A cell's sides, and sets of them.

/// Sides are numbered clockwise around their cell, from 0 to at most 5.
pub(crate) type Side = u8;

/// A set of sides, a bit each. As an iterator it gives them in clockwise order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides(pub(crate) u8);

/// The members of every set, looked up because a loop here would be mispredicted once a step.
const MEMBERS: [[Side; 8]; 64] = {
    let mut table = [[0; 8]; 64];
    let mut set = 0;
    while set < 64 {
        let (mut side, mut found) = (0, 0);
        while side < 6 {
            if set >> side & 1 == 1 {
                table[set][found] = side;
                found += 1;
            }
            side += 1;
        }
        table[set][7] = found as u8;
        set += 1;
    }
    table
};

impl Sides {
    #[inline]
    pub(crate) fn contains(self, side: Side) -> bool {
        self.0 >> side & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn len(self) -> u32 {
        u32::from(MEMBERS[usize::from(self.0 & 63)][7])
    }

    /// The member at `index`, which is below [`Sides::len`].
    #[inline]
    pub(crate) fn member(self, index: u32) -> Side {
        MEMBERS[usize::from(self.0 & 63)][index as usize & 7]
    }

    #[inline]
    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline]
    pub(crate) fn except(self, side: Side) -> Self {
        Self(self.0 & !(1 << side))
    }
}

#[expect(clippy::copy_iterator, reason = "a set is one byte, and is passed like a number")]
impl Iterator for Sides {
    type Item = Side;

    #[inline]
    fn next(&mut self) -> Option<Side> {
        let side = (self.0 != 0).then(|| self.0.trailing_zeros() as Side)?;
        self.0 &= self.0 - 1;
        Some(side)
    }
}
