//! A Tiled map as JSON.

use serde_json::Value;

use super::tiled::{TiledMap, damaged};
use super::words;
use crate::error::Result;

pub(super) fn parse(file: &Value) -> Result<TiledMap> {
    let mut map = TiledMap::new(|name| field(file, name))?;
    for tileset in list(file, "tilesets") {
        let is_wall = |name: &Value| name.as_str().is_some_and(words::is_wall);
        let is_solid = |tile: &&Value| {
            is_wall(&tile["type"])
                || is_wall(&tile["class"])
                || list(tile, "properties").any(|it| is_wall(&it["name"]) && it["value"] == true)
        };
        let number = |tile: &Value| number(&tile["id"])?.checked_add(number(&tileset["firstgid"])?);
        map.solid.extend(list(tileset, "tiles").filter(is_solid).filter_map(number));
    }
    let mut layers: Vec<_> = list(file, "layers").rev().collect();
    while let Some(layer) = layers.pop() {
        layers.extend(list(layer, "layers").rev());
        list(layer, "objects").for_each(|object| map.add_object(|name| field(object, name)));
        let tiles = match &layer["data"] {
            Value::Array(tiles) => tiles
                .iter()
                .map(number)
                .collect::<Option<_>>()
                .ok_or_else(|| damaged("a tile is no number"))?,
            Value::String(text) => {
                map.decode_base64(text, layer["compression"].as_str().unwrap_or_default())?
            }
            _ => continue,
        };
        map.add_layer(layer["name"].as_str().unwrap_or_default(), tiles)?;
    }
    Ok(map)
}

fn field(object: &Value, name: &str) -> Option<String> {
    object.get(name).map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned))
}

fn list<'a>(object: &'a Value, name: &str) -> std::slice::Iter<'a, Value> {
    object[name].as_array().map(|list| list.iter()).unwrap_or_default()
}

fn number(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}
