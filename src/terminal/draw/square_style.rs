//! How each kind of square looks. Each has its own characters, so that none depends on colour.

use ratatui::style::Style;

use crate::algorithm::Mark;
use crate::appearance::palette::{self, Rgb};
use crate::appearance::{CellAppearance, GroundKind, Tint};
use crate::maze::{EAST, End, NORTH_EAST, Sides};
use crate::terminal::colours::Colours;

/// It stands out from a dark terminal, from a light one, and from every mark.
const WALL: Rgb = [0x6A, 0x72, 0x82];
pub(super) const UNPLACED: Rgb = [0x44, 0x48, 0x52];
/// What expanded cells fade towards. It keeps the oldest apart from walls, and from a dark or a light floor.
const GROUND: Rgb = [0xB8, 0xD4, 0xD4];
const HILL_FOOT: Rgb = [0xB8, 0xA0, 0x68];
const LETTERING: Rgb = [0x00, 0x00, 0x00];

/// What a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SquareStyle {
    Floor,
    Wall,
    /// A cell or a passage with a tint or slow ground, or a cell that is not yet placed.
    Cell(CellAppearance),
    /// Part of a walk or a loop, which goes on through these sides.
    Line {
        sides: Sides,
        is_loop: bool,
        colour: Rgb,
    },
    DecidedWall {
        is_open: bool,
    },
    Path,
    Head,
    /// A wall that a mouse has marked.
    KnownWall,
    /// Two characters to be read: an item, a mouse, one of its texts, or the cross at a fault.
    Lettering([char; 2], Option<Rgb>),
    /// A mark of Practice, which shows on any cell.
    Sign([char; 2], Rgb),
    End {
        end: End,
        is_held: bool,
    },
    BothEnds,
}

fn glyph_of(mark: Mark) -> char {
    match mark {
        Mark::FRONTIER => '+',
        Mark::FROM_GOAL => ':',
        Mark::FILLED => '/',
        Mark::ROOT | Mark::SOLUTION => '*',
        _ => mark.set_colour().map_or('·', |set| (b'a' + set as u8).into()),
    }
}

impl SquareStyle {
    pub(super) fn of(cell: CellAppearance) -> Self {
        // The floor is the terminal's own, so there is nothing for a placed cell to fade into.
        let cell = CellAppearance { age: cell.age.filter(|_| cell.tint != Tint::NONE), ..cell };
        if cell.placed && cell.colour_on(GROUND).is_none() { Self::Floor } else { Self::Cell(cell) }
    }

    /// For the legend, and for walls.
    pub(super) fn of_mark(mark: Mark) -> Self {
        match mark {
            Mark::HEAD => Self::Head,
            Mark::SCAN => {
                Self::Line { sides: Sides(0b1010), is_loop: false, colour: palette::VISITED }
            }
            Mark::FORCED => {
                Self::Lettering(['!'; 2], Some(palette::mix(palette::FORCED, palette::RIM, 0.4)))
            }
            Mark::IMPROVED => Self::Lettering(['+', '↓'], palette::of_mark(mark)),
            Mark::LOOP => Self::Line { sides: Sides(0b1010), is_loop: true, colour: palette::LOOP },
            Mark::OPENED_WALL | Mark::STANDING_WALL => {
                Self::DecidedWall { is_open: mark == Mark::OPENED_WALL }
            }
            _ => Self::of(CellAppearance::of_mark(mark, 0)),
        }
    }

    /// For the legend of what is drawn over a program's run.
    pub(super) fn of_stroke(colour: Rgb, is_mouse: bool) -> Self {
        let line = Self::Line { sides: Sides(0b1010), is_loop: colour == palette::WRONG, colour };
        if is_mouse { Self::KnownWall } else { line }
    }

    pub(super) fn glyphs(self) -> [char; 2] {
        match self {
            Self::Floor => [' '; 2],
            Self::Wall => ['█'; 2],
            Self::Cell(cell) => match (cell.tint.mark().map(glyph_of), cell.ground) {
                (glyph, GroundKind::Slow) => [glyph.unwrap_or('~'), '~'],
                (glyph, _) => [glyph.unwrap_or('░'); 2],
            },
            // A line that takes a diagonal here shows only that.
            Self::Line { sides, .. } if sides.0 >> NORTH_EAST != 0 => {
                [if sides.0 >> NORTH_EAST & 0b0101 == 0 { '╲' } else { '╱' }, ' ']
            }
            Self::Line { sides, is_loop, .. } => {
                let by_sides = if is_loop {
                    " ║═╚║║╔╠═╝═╩╗╣╦╬"
                } else {
                    " │─└││┌├─┘─┴┐┤┬┼"
                };
                let glyph = |sides: u8| by_sides.chars().nth(sides.into()).unwrap_or(' ');
                [glyph(sides.0), glyph(sides.0 & 1 << EAST)]
            }
            Self::DecidedWall { is_open: true } => ['<', '>'],
            Self::DecidedWall { is_open: false } => ['>', '<'],
            Self::Path => ['▒'; 2],
            Self::Head => ['@'; 2],
            Self::KnownWall => ['▓'; 2],
            Self::Lettering(letters, _) | Self::Sign(letters, _) => letters,
            Self::End { end, is_held } => {
                [if end == End::Start { 'S' } else { 'E' }, if is_held { '<' } else { ' ' }]
            }
            Self::BothEnds => ['S', 'E'],
        }
    }

    /// `None` leaves the terminal's own background.
    pub(super) fn colour(self) -> Option<Rgb> {
        match self {
            Self::Floor => None,
            Self::Wall => Some(WALL),
            Self::KnownWall => Some(palette::KNOWN_WALL),
            Self::Lettering(_, colour) => colour,
            Self::Cell(cell) if cell.tint == Tint::NONE && cell.ground == GroundKind::Slow => {
                // Hills darken as they rise.
                Some(palette::mix(HILL_FOOT, palette::SLOW, (f32::from(cell.cost) - 1.0) / 4.0))
            }
            Self::Cell(cell) => Some(cell.colour_on(GROUND).unwrap_or(UNPLACED)),
            Self::Path => Some(palette::PATH),
            Self::Line { colour, .. } | Self::Sign(_, colour) => Some(colour),
            Self::Head | Self::DecidedWall { is_open: false } => Some(palette::HEAD),
            Self::End { end: End::Start, .. }
            | Self::BothEnds
            | Self::DecidedWall { is_open: true } => Some(palette::START),
            Self::End { end: End::Goal, .. } => Some(palette::GOAL),
        }
    }

    /// Whether it has to be seen however small the maze is drawn.
    pub(super) fn stands_out(self) -> bool {
        matches!(self, Self::End { .. } | Self::BothEnds | Self::Sign(..))
    }

    /// In colour, only ends, highlights and slow ground show their characters. The rest fill their squares.
    pub(super) fn style(self, colours: Colours) -> Style {
        let Some(colour) = self.colour().map(|rgb| colours.of(rgb)) else { return Style::new() };
        let shows_glyphs = self.stands_out()
            || matches!(self, Self::Line { .. } | Self::DecidedWall { .. } | Self::Lettering(..));
        match (colours, shows_glyphs) {
            (Colours::None, true) if self.stands_out() => Style::new().reversed().bold(),
            (_, true) => Style::new().fg(colours.of(LETTERING)).bg(colour).bold(),
            _ if matches!(self, Self::Cell(cell) if cell.ground == GroundKind::Slow) => {
                Style::new().fg(colours.of(palette::mix(palette::SLOW, LETTERING, 0.5))).bg(colour)
            }
            (_, false) => Style::new().fg(colour).bg(colour),
        }
    }
}
