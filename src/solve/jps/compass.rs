//! The eight directions in clockwise order, in which a turn is an addition.

use crate::maze::{Side, Sides};

/// Eighths of a turn from north.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction(u8);

impl Direction {
    #[inline]
    pub(super) fn side(self) -> Side {
        self.0 / 2 + self.0 % 2 * 4
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0 & 7)
    }

    /// Clockwise, by so many eighths.
    #[inline]
    pub(super) fn turned(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) & 7)
    }

    #[inline]
    pub(super) fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }
}

/// A bit for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Directions(pub(super) u8);

impl Directions {
    pub(super) const NONE: Self = Self(0);
    pub(super) const STRAIGHT: Self = Self(0b0101_0101);
    pub(super) const DIAGONAL: Self = Self(0b1010_1010);
    pub(super) const UP_AND_DOWN: Self = Self(0b0001_0001);

    #[inline]
    pub(super) fn of_sides(sides: Sides) -> Self {
        let spread = |four: u8| (four & 1) | (four & 2) << 1 | (four & 4) << 2 | (four & 8) << 3;
        Self(spread(sides.0) | spread(sides.0 >> 4) << 1)
    }

    #[inline]
    pub(super) fn contains(self, direction: Direction) -> bool {
        self.0 >> direction.index() & 1 == 1
    }

    /// As turns for someone who is `heading` that way, so that bit 0 is straight on.
    #[inline]
    pub(super) fn as_turns(self, heading: Direction) -> u8 {
        self.0.rotate_right(heading.0.into())
    }

    #[inline]
    pub(super) fn of_turns(turns: u8, heading: Direction) -> Self {
        Self(turns.rotate_left(heading.0.into()))
    }
}

#[expect(clippy::copy_iterator, reason = "a set is one byte, and is passed like a number")]
impl Iterator for Directions {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let direction = (self.0 != 0).then(|| Direction(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(direction)
    }
}
