//! Writes `tmj`: a Tiled map as JSON, with the strip as its tileset.

use std::io::{self, Write};

use kurbo::{Rect, Size};
use serde_json::{Value, json};

use super::map_objects::{
    Figure, MapObject, ObjectLayers, Property, global_id, tile_properties, type_of,
};
use crate::error::Result;
use crate::export::Export;
use crate::maze::Point;
use crate::tiles::{Strip, TileMap};

/// `picture` is the strip's. The layers are streamed, since they can be large.
pub(super) fn write(
    export: &Export,
    strip: &Strip,
    picture: &str,
    out: &mut dyn Write,
) -> Result<()> {
    let map = TileMap::new(export.maze, strip)?;
    let ([columns, rows], size) = (map.size(), strip.tile_size);
    let objects = ObjectLayers::of(export, map, strip, true)?;
    let [next_layer, next_object] = objects.next_ids();
    let recipe = export.maze.recipe.iter().map(|recipe| ("recipe", recipe.flags().into()));
    let head = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
        "width": columns, "height": rows, "tilewidth": size, "tileheight": size, "infinite": false,
        "nextlayerid": next_layer, "nextobjectid": next_object,
        "properties": properties(&recipe.collect::<Vec<_>>()),
        "tilesets": [tileset(strip, picture)],
    });
    begin_list(&head, "layers", out)?;
    let mut tiles = layer(1, "maze", "tilelayer");
    (tiles["width"], tiles["height"]) = (columns.into(), rows.into());
    begin_list(&tiles, "data", out)?;
    for y in 0..rows {
        export.progress.report(y.into(), rows.into())?;
        for x in 0..columns {
            let tile = map.tile(Point::new(x, y)).filter(|&tile| strip.exported(tile).is_some());
            let id = tile.map_or(0, |tile| global_id((tile.index.into(), tile.quarter_turns)));
            write!(out, "{id}{}", if [x + 1, y + 1] == [columns, rows] { "]}" } else { "," })?;
        }
        writeln!(out)?;
    }
    for (id, name, objects) in objects.numbered() {
        write!(out, ",")?;
        begin_list(&layer(id, name, "objectgroup"), "objects", out)?;
        for (index, (id, it)) in objects.enumerate() {
            writeln!(out, "{}{}", if index == 0 { "" } else { "," }, object(it, id))?;
        }
        writeln!(out, "]}}")?;
    }
    Ok(writeln!(out, "]\n}}")?)
}

/// An object with these fields, up to the first item of one more, which is a list.
fn begin_list(fields: &Value, name: &str, out: &mut dyn Write) -> io::Result<()> {
    let text = fields.to_string();
    writeln!(out, "{},\"{name}\":[", &text[..text.len() - 1])
}

fn layer(id: usize, name: &str, kind: &str) -> Value {
    json!({ "id": id, "name": name, "type": kind, "x": 0, "y": 0, "opacity": 1, "visible": true })
}

fn properties(all: &[Property]) -> Value {
    all.iter()
        .map(|(name, value)| json!({ "name": name, "type": type_of(value), "value": value }))
        .collect()
}

fn object(object: &MapObject, id: usize) -> Value {
    let MapObject { kind, position: kurbo::Point { x, y }, figure, properties: own } = object;
    let Size { width, height } = if let Figure::Area(size) = figure { *size } else { Size::ZERO };
    let mut value = json!({
        "id": id, "name": kind, "type": kind, "x": x, "y": y, "width": width, "height": height,
        "rotation": 0, "visible": true, "properties": properties(own),
    });
    match figure {
        Figure::Point => value["point"] = true.into(),
        Figure::Area(_) => {}
        Figure::Line(points) => {
            value["polyline"] = points.iter().map(|it| json!({ "x": it.x, "y": it.y })).collect();
        }
    }
    value
}

fn tileset(strip: &Strip, picture: &str) -> Value {
    let (size, count) = (strip.tile_size, strip.tiles.len());
    let tile = |index: usize| {
        let boxes = Some(strip.collision_boxes(index)).filter(|boxes| !boxes.is_empty())?;
        let shape = |(id, pixels): (usize, &[u32; 4])| {
            let [x, y, width, height] = pixels.map(f64::from);
            object(&MapObject::area("", Rect::new(x, y, x + width, y + height), Vec::new()), id)
        };
        let mut group = layer(1, "", "objectgroup");
        group["objects"] = (1..).zip(&boxes).map(shape).collect();
        Some(
            json!({ "id": index, "objectgroup": group, "properties": properties(&tile_properties(strip, &boxes)) }),
        )
    };
    json!({
        "firstgid": 1, "name": strip.name, "tilewidth": size, "tileheight": size, "tilecount": count,
        "columns": count, "margin": 0, "spacing": 0,
        "image": picture, "imagewidth": strip.width(), "imageheight": size,
        "tiles": (0..count).filter_map(tile).collect::<Value>(),
    })
}
