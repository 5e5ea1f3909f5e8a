//! What each tile of a strip stands for, and the choice of a tile for a cell's open sides.

use super::terrain::{TerrainKind, TerrainTable};
use super::{CLOSED, SIX, fit};
use crate::error::{Result, bail, invalid};
use crate::maze::Sides;

const SIDE_LETTERS: [char; 4] = ['N', 'E', 'S', 'W'];

/// What a strip's tiles stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Scheme {
    /// Two tiles, for a maze drawn as whole squares.
    FloorAndWall { wall: u8 },
    /// One tile per cell. These are the open sides of each.
    Cells(Vec<Sides>),
    /// Whole squares, each with the tile that suits its neighbours.
    Terrain(TerrainTable),
}

impl Scheme {
    /// The counts of tiles that need no `--tile-order`.
    pub(super) const USUAL_COUNTS: [u32; 4] = [2, 5, 6, 16];

    pub(crate) fn usual(count: u32) -> Option<Self> {
        match count {
            2 => Some(Self::FloorAndWall { wall: 1 }),
            5 => Some(Self::Cells(SIX[1..].to_vec())),
            6 => Some(Self::Cells(SIX.to_vec())),
            16 => Some(Self::Cells((0..16).map(Sides).collect())),
            _ => None,
        }
    }

    /// Reads what `--tile-order` takes. Every cell but a closed one has to find a tile in it.
    pub(crate) fn parse(order: &str) -> Result<Self> {
        let order = order.to_ascii_uppercase();
        let names: Vec<_> = order.split(',').map(str::trim).collect();
        match names[..] {
            ["FLOOR", "WALL"] => return Ok(Self::FloorAndWall { wall: 1 }),
            ["WALL", "FLOOR"] => return Ok(Self::FloorAndWall { wall: 0 }),
            _ => {}
        }
        let mut openings = Vec::new();
        for name in names {
            let open = parse_sides(name)?;
            if openings.contains(&open) {
                let tile = describe(open);
                bail!("the tile order has a tile twice: {tile}");
            }
            openings.push(open);
        }
        if let Some(&open) = SIX[1..].iter().find(|&&open| fit(&openings, open).is_none()) {
            let example: String = letters(open).collect();
            bail!("the tile order has no {}, such as {example}", kind(open));
        }
        Ok(Self::Cells(openings))
    }

    pub(super) fn count(&self) -> u32 {
        match self {
            Self::FloorAndWall { .. } => 2,
            Self::Cells(openings) => openings.len() as u32,
            Self::Terrain(table) => table.kind.patterns().len() as u32,
        }
    }

    pub(crate) fn is_on_corners(&self) -> bool {
        matches!(self, Self::Terrain(table) if table.kind == TerrainKind::Corners)
    }

    pub(super) fn tile_name(&self, index: usize) -> String {
        match self {
            Self::FloorAndWall { wall } if usize::from(*wall) == index => "wall".to_owned(),
            Self::FloorAndWall { .. } | Self::Terrain(_) => "floor".to_owned(),
            Self::Cells(openings) => describe(openings[index]),
        }
    }
}

fn parse_sides(name: &str) -> Result<Sides> {
    if matches!(name, "" | "-" | "0" | "X" | "NONE" | "CLOSED") {
        return Ok(CLOSED);
    }
    let add = |open: Sides, letter| {
        let side = SIDE_LETTERS.iter().position(|&known| known == letter)? as u8;
        (!open.contains(side)).then_some(Sides(open.0 | 1 << side))
    };
    name.chars().try_fold(CLOSED, add).ok_or_else(|| {
        invalid!(
            "{name:?} in the tile order is not a tile; name each tile's open sides from N, E, S \
             and W, or write closed, as in closed,NS,ES,W,NEW,NESW"
        )
    })
}

fn letters(open: Sides) -> impl Iterator<Item = char> {
    open.map(|side| SIDE_LETTERS[usize::from(side)])
}

fn kind(open: Sides) -> &'static str {
    const KINDS: [&str; 6] = ["closed", "dead end", "straight", "corner", "tee", "crossing"];
    KINDS[usize::from(fit(&SIX, open).unwrap_or_default().index)]
}

fn describe(open: Sides) -> String {
    let letters: Vec<_> = letters(open).map(String::from).collect();
    match &letters[..] {
        [] | [_, _, _, _] => kind(open).to_owned(),
        [only] => format!("{}, open {only}", kind(open)),
        [others @ .., last] => format!("{}, open {} and {last}", kind(open), others.join(", ")),
    }
}
