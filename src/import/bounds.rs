//! A rectangle of squares.

/// Column and row, in squares.
pub(super) type ColumnRow = (usize, usize);

/// The four squares that touch one. Any of them may be outside its drawing.
pub(super) fn sides((x, y): ColumnRow) -> [ColumnRow; 4] {
    [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
}

/// Both corners are inside it.
pub(super) struct Bounds {
    first: ColumnRow,
    last: ColumnRow,
}

impl Bounds {
    pub(super) fn between((x, y): ColumnRow, (to_x, to_y): ColumnRow) -> Self {
        Self { first: (x.min(to_x), y.min(to_y)), last: (x.max(to_x), y.max(to_y)) }
    }

    /// The least that holds these places, which come in reading order.
    pub(super) fn around(mut places: impl Iterator<Item = ColumnRow>) -> Option<Self> {
        let first = places.next()?;
        Some(places.fold(Self::between(first, first), |Self { first, last }, (x, y)| Self {
            first: (first.0.min(x), first.1),
            last: (last.0.max(x), y),
        }))
    }

    pub(super) fn contains(&self, place: ColumnRow) -> bool {
        self.nearest(place) == place
    }

    pub(super) fn nearest(&self, (x, y): ColumnRow) -> ColumnRow {
        (x.clamp(self.first.0, self.last.0), y.clamp(self.first.1, self.last.1))
    }

    /// Every square of its edge once, clockwise from the top left.
    pub(super) fn edge(&self) -> Vec<ColumnRow> {
        let ((left, top), (right, bottom)) = (self.first, self.last);
        let mut places: Vec<_> = (left..=right).map(|x| (x, top)).collect();
        places.extend((top + 1..=bottom).map(|y| (right, y)));
        if right > left && bottom > top {
            places.extend((left..right).rev().map(|x| (x, bottom)));
            places.extend((top + 1..bottom).rev().map(|y| (left, y)));
        }
        places
    }

    pub(super) fn has_inside(&self) -> bool {
        self.last.0 > self.first.0 + 1 && self.last.1 > self.first.1 + 1
    }
}
