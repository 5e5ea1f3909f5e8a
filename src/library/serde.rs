//! Serde for mazes and recipes.
//!
//! A maze and a recipe have the fields of the `json` format, and are checked as a file is. A binary
//! format cannot tell what it holds, so there they are that JSON as a string.

use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::format::Format;
use crate::json;
use crate::maze::{Maze, Recipe};

fn serialize<S: Serializer>(mut value: Value, serializer: S) -> Result<S::Ok, S::Error> {
    /// TOML has no null.
    fn drop_nulls(value: &mut Value) {
        if let Value::Object(fields) = value {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(drop_nulls);
        }
    }
    drop_nulls(&mut value);
    if serializer.is_human_readable() {
        value.serialize(serializer)
    } else {
        serializer.collect_str(&value)
    }
}

fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
    if deserializer.is_human_readable() {
        return Value::deserialize(deserializer);
    }
    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
}

/// ```
/// use mazewright::{Maze, Recipe};
///
/// let maze = Recipe::new(6, 4).generate()?;
/// assert_eq!(serde_json::from_str::<Maze>(&serde_json::to_string(&maze)?)?, maze);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Serialize for Maze {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes = self.to_bytes(Format::Json).map_err(S::Error::custom)?;
        serialize(serde_json::from_slice(&bytes).map_err(S::Error::custom)?, serializer)
    }
}

impl<'de> Deserialize<'de> for Maze {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = deserialize(deserializer)?.to_string();
        Ok(json::read(text.as_bytes()).map_err(D::Error::custom)?.0)
    }
}

impl Serialize for Recipe {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(self.to_json(), serializer)
    }
}

/// Only the size is required.
///
/// ```
/// use mazewright::Recipe;
///
/// let text = r#"{"width": 20, "height": 12, "seed": 7, "dungeon": {"rooms": 3}}"#;
/// assert_eq!(serde_json::from_str::<Recipe>(text)?, Recipe::new(20, 12).seed(7).rooms(3).layout(mazewright::Layout::Maze));
/// # Ok::<(), serde_json::Error>(())
/// ```
impl<'de> Deserialize<'de> for Recipe {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
