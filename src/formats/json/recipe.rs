//! A recipe and its mask, as they are saved.

use serde::{Deserialize, Serialize};

use super::SavedPoint;
use super::rows::{Coding, Rows};
use crate::error::{Result, bail, invalid};
use crate::limits;
use crate::maze::{Mask, Recipe};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedRecipe {
    algorithm: String,
    shape: String,
    width: u32,
    height: u32,
    /// Text, since many readers would round a number this large.
    seed: String,
    branching: u8,
    loops: u8,
    terrain: u8,
    ends: String,
    from: Option<SavedPoint>,
    to: Option<SavedPoint>,
    /// A built-in outline, unless the file has `mask_rows`.
    mask: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mask_width: Option<u32>,
}

impl SavedRecipe {
    pub(super) fn of(recipe: &Recipe) -> Self {
        let [from, to] = recipe.fixed_ends.map(|point| point.map(SavedPoint::from));
        Self {
            algorithm: recipe.algorithm.to_string(),
            shape: recipe.shape.to_string(),
            width: recipe.width,
            height: recipe.height,
            seed: recipe.seed.to_string(),
            branching: recipe.branching,
            loops: recipe.loops,
            terrain: recipe.terrain,
            ends: recipe.ends.to_string(),
            from,
            to,
            mask: recipe.mask.as_ref().map(|mask| mask.name().to_owned()),
            mask_width: match recipe.mask {
                Some(Mask::Bitmap { width, .. }) => Some(width),
                _ => None,
            },
        }
    }

    pub(super) fn restore(self, mask_rows: Option<Rows>) -> Result<Recipe> {
        let mask = match (self.mask, self.mask_width, mask_rows) {
            (None, None, None) => None,
            (Some(name), None, None) => Some(Mask::BuiltIn(name.parse()?)),
            (Some(name), Some(width), Some(rows)) => Some(bitmap(name, width, &rows)?),
            _ => bail!("\"mask_rows\" goes with \"mask\" and \"mask_width\""),
        };
        let seed = self
            .seed
            .parse()
            .map_err(|_| invalid!("the seed {:?} is not a whole number below 2^64", self.seed))?;
        Ok(Recipe {
            algorithm: self.algorithm.parse()?,
            shape: self.shape.parse()?,
            width: self.width,
            height: self.height,
            seed,
            mask,
            branching: self.branching,
            loops: self.loops,
            terrain: self.terrain,
            ends: self.ends.parse()?,
            fixed_ends: [self.from, self.to].map(|place| place.map(Into::into)),
        })
    }
}

fn bitmap(name: String, width: u32, rows: &Rows) -> Result<Mask> {
    limits::check_mask(width as usize, rows.len())?;
    let lengths = std::iter::repeat_n(width as usize, rows.len());
    let inside = rows.values("mask_rows", Coding::Flags, lengths)?;
    if !inside.contains(&1) {
        bail!("its mask is empty");
    }
    Ok(Mask::Bitmap { name, width, inside: inside.into_iter().map(|flag| flag == 1).collect() })
}
