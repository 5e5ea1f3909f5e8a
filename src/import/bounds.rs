//! A rectangle of squares.

/// Column and row, in squares.
pub(super) type ColumnRow = (usize, usize);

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

    pub(super) fn edge(&self) -> impl Iterator<Item = ColumnRow> + Clone {
        let ((left, top), (right, bottom)) = (self.first, self.last);
        let across = (left..=right).flat_map(move |x| [(x, top), (x, bottom)]);
        across.chain((top + 1..bottom).flat_map(move |y| [(left, y), (right, y)]))
    }

    pub(super) fn has_inside(&self) -> bool {
        self.last.0 > self.first.0 + 1 && self.last.1 > self.first.1 + 1
    }
}
