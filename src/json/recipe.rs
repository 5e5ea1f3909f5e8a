//! A recipe and its mask, as they are saved.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::rows::{Coding, Rows, pack};
use crate::error::{Result, bail, invalid};
use crate::limits;
use crate::maze::options::{self, RecipeOption, SEED, group};
use crate::maze::{Algorithm, DrawnRoom, DungeonRecipe, Ends, Mask, Point, Recipe, Shape};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedRecipe {
    algorithm: Algorithm,
    shape: Shape,
    width: u32,
    height: u32,
    /// Text, since many readers would round a number this large.
    seed: String,
    branching: u8,
    loops: u8,
    terrain: u8,
    ends: Ends,
    from: Option<Point>,
    to: Option<Point>,
    /// A built-in outline, unless the file has `mask_rows`.
    mask: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mask_width: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reveal: bool,
    #[serde(default, skip_serializing_if = "DungeonRecipe::is_plain")]
    dungeon: DungeonRecipe,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    drawn_rooms: Vec<DrawnRoom>,
    /// Each of [`other_options`] that does not have its default.
    #[serde(flatten)]
    others: Map<String, Value>,
}

/// The options that have no field of their own.
fn other_options() -> impl Iterator<Item = &'static RecipeOption> {
    let own = "algorithm shape size seed branching loops terrain ends from to mask reveal";
    let has_field = move |option: &RecipeOption| {
        option.group == group::DUNGEON || own.split(' ').any(|name| name == option.name)
    };
    options::ALL.iter().copied().filter(move |option| !has_field(option))
}

impl SavedRecipe {
    pub(super) fn of(recipe: &Recipe) -> Self {
        let [from, to] = recipe.fixed_ends;
        let other = |option: &RecipeOption| {
            let text = option.changed(recipe)?;
            let value = serde_json::from_str(&text).unwrap_or_else(|_| json!(text));
            Some((option.name.into(), value))
        };
        Self {
            algorithm: recipe.algorithm,
            shape: recipe.shape,
            width: recipe.width,
            height: recipe.height,
            seed: recipe.seed.to_string(),
            branching: recipe.branching,
            loops: recipe.loops,
            terrain: recipe.terrain,
            ends: recipe.ends,
            from,
            to,
            mask: recipe.mask.as_ref().map(|mask| mask.name().to_owned()),
            mask_width: recipe.mask.as_ref().and_then(Mask::pixels).map(|(width, _)| width),
            reveal: recipe.reveals,
            dungeon: recipe.dungeon,
            drawn_rooms: recipe.drawn_rooms.clone(),
            others: other_options().filter_map(other).collect(),
        }
    }

    pub(super) fn restore(self, mask_rows: Option<Rows>) -> Result<Recipe> {
        let mask = match (self.mask, self.mask_width, mask_rows) {
            (None, None, None) => None,
            (Some(name), None, None) => Some(Mask::BuiltIn(name.parse()?)),
            (Some(name), Some(width), Some(rows)) => Some(bitmap(name, width, &rows)?),
            _ => bail!("\"mask_rows\" goes with \"mask\" and \"mask_width\""),
        };
        let mut recipe = Recipe {
            algorithm: self.algorithm,
            shape: self.shape,
            reveals: self.reveal && mask.is_some(),
            mask,
            branching: self.branching,
            loops: self.loops,
            terrain: self.terrain,
            ends: self.ends,
            fixed_ends: [self.from, self.to],
            dungeon: self.dungeon.normalised(),
            drawn_rooms: self.drawn_rooms,
            ..Recipe::new(self.width, self.height)
        };
        SEED.set(&mut recipe, &self.seed)?;
        for (name, value) in
            self.others.iter().filter(|(_, value)| !value.is_null() && *value != false)
        {
            let option = other_options().find(|option| option.name == name);
            let option = option.ok_or_else(|| invalid!("a recipe has no field {name:?}"))?;
            option.set(&mut recipe, value.as_str().unwrap_or(&value.to_string()))?;
        }
        Ok(recipe)
    }
}

/// The rows of a recipe's own mask.
pub(super) fn mask_rows(recipe: &Recipe) -> Option<impl Iterator<Item = String>> {
    let (width, inside) = recipe.mask.as_ref()?.pixels()?;
    Some(inside.chunks(width as usize).map(|row| pack(row, |on| on)))
}

impl Recipe {
    /// By itself, as the library's callers keep it.
    pub(crate) fn to_json(&self) -> Value {
        let mut value = json!(SavedRecipe::of(self));
        value["mask_rows"] = json!(mask_rows(self).map(Vec::from_iter));
        value
    }

    /// Only the size is required, and the seed can be a number.
    pub(crate) fn from_json(value: Value) -> Result<Self> {
        let damaged = |error: serde_json::Error| invalid!("the recipe is damaged: {error}");
        let mut fields: Map<String, Value> = serde_json::from_value(value).map_err(damaged)?;
        let rows = fields.remove("mask_rows").unwrap_or_default();
        let defaults = json!(SavedRecipe::of(&Self::new(0, 0)));
        for (name, default) in defaults.as_object().into_iter().flatten() {
            if name != "width" && name != "height" {
                fields.entry(name).or_insert_with(|| default.clone());
            }
        }
        if fields["seed"].is_number() {
            fields["seed"] = fields["seed"].to_string().into();
        }
        let saved: SavedRecipe = serde_json::from_value(fields.into()).map_err(damaged)?;
        saved.restore(Option::deserialize(&rows).map_err(damaged)?)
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
