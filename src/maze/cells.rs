//! What one cell holds.

use super::{Side, Sides};

/// A cell in one byte: a bit for each open side, one for solid and one for slow ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellBits(pub(crate) u8);

impl CellBits {
    /// Walled on every side.
    pub(crate) const CLOSED: Self = Self(0);
    /// Not part of the maze: masked out, or a wall tile.
    pub(crate) const SOLID: Self = Self(0x40);
    /// A dead end that has been filled in. It is solid, but drawn as wall and not left out.
    pub(crate) const ROCK: Self = Self(Self::SOLID.0 | Self::SLOW);
    const SLOW: u8 = 0x80;
    /// What entering slow ground costs, unless the maze has another cost for the cell.
    pub(crate) const SLOW_COST: u8 = 5;

    /// The sides with a passage to a neighbour.
    pub(crate) fn links(self) -> Sides {
        Sides(self.0 & Sides::ALL.0)
    }

    /// The same ground, walled on every side.
    pub(crate) fn unlinked(self) -> Self {
        Self(self.0 & !Sides::ALL.0)
    }

    pub(crate) fn is_solid(self) -> bool {
        self.0 & Self::SOLID.0 != 0
    }

    pub(crate) fn is_slow(self) -> bool {
        self.0 & Self::ROCK.0 == Self::SLOW
    }

    pub(crate) fn is_rock(self) -> bool {
        self == Self::ROCK
    }

    pub(crate) fn is_dead_end(self) -> bool {
        // Not `is_power_of_two` or a table, since this form vectorises on any processor.
        let links = self.links().0;
        links ^ links.wrapping_sub(1) > links.wrapping_sub(1)
    }

    pub(crate) fn set_link(&mut self, side: Side, open: bool) {
        let bit = (1_u32 << side) as u8;
        self.0 = if open { self.0 | bit } else { self.0 & !bit };
    }

    pub(crate) fn set_slow(&mut self, slow: bool) {
        self.0 = if slow { self.0 | Self::SLOW } else { self.0 & !Self::SLOW };
    }
}
