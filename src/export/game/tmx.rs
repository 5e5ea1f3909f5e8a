//! Writes `tmx`: a map for the Tiled editor.

use std::fmt::Write as _;
use std::io::Write;

use super::map_objects::{
    Figure, MapObject, ObjectLayers, Property, global_id, tile_properties, type_of,
};
use super::xml::{Attributes, Xml};
use crate::error::Result;
use crate::export::Export;
use crate::maze::Point;
use crate::tiles::{Strip, TileMap};

/// `source` is the tileset, or else the strip's picture.
pub(super) fn write(
    export: &Export,
    strip: &Strip,
    source: &str,
    out: &mut dyn Write,
) -> Result<()> {
    let map = TileMap::new(export.maze, strip)?;
    let ([columns, rows], size) = (map.size(), strip.tile_size);
    let objects = ObjectLayers::of(export, map, strip, !strip.has_collision_boxes())?;
    let [next_layer, next_object] = objects.next_ids();
    let attributes: &Attributes = &[
        ("version", &"1.8"),
        ("orientation", &"orthogonal"),
        ("renderorder", &"right-down"),
        ("width", &columns),
        ("height", &rows),
        ("tilewidth", &size),
        ("tileheight", &size),
        ("infinite", &0),
        ("nextlayerid", &next_layer),
        ("nextobjectid", &next_object),
    ];
    Xml::begin(out)?.element("map", attributes, |xml| {
        if let Some(recipe) = &export.maze.recipe {
            write_properties(xml, &[("recipe", recipe.flags().into())])?;
        }
        write_tileset(strip, source, xml)?;
        let layer: &Attributes =
            &[("id", &1), ("name", &"maze"), ("width", &columns), ("height", &rows)];
        xml.element("layer", layer, |xml| {
            xml.element("data", &[("encoding", &"csv")], |xml| write_csv(export, map, strip, xml))
        })?;
        objects.numbered().try_for_each(|(id, name, mut objects)| {
            xml.element("objectgroup", &[("id", &id), ("name", &name)], |xml| {
                objects.try_for_each(|(id, object)| write_object(object, id, xml))
            })
        })
    })?;
    Ok(writeln!(out)?)
}

fn write_csv(export: &Export, map: TileMap, strip: &Strip, xml: &mut Xml) -> Result<()> {
    let ([columns, rows], mut line) = (map.size(), String::new());
    xml.text("\n")?;
    for y in 0..rows {
        export.progress.report(y.into(), rows.into())?;
        for x in 0..columns {
            let id = map
                .tile(Point::new(x, y))
                .and_then(|tile| strip.exported(tile))
                .map_or(0, global_id);
            let separator = if [x + 1, y + 1] == [columns, rows] { "" } else { "," };
            let _ = write!(line, "{id}{separator}");
        }
        xml.text(&(std::mem::take(&mut line) + "\n"))?;
    }
    Ok(())
}

fn write_tileset(strip: &Strip, source: &str, xml: &mut Xml) -> Result<()> {
    if strip.tileset.is_some() {
        return xml.empty("tileset", &[("firstgid", &1), ("source", &source)]);
    }
    let (size, count) = (strip.tile_size, strip.tiles.len());
    let attributes: &Attributes = &[
        ("firstgid", &1),
        ("name", &strip.name),
        ("tilewidth", &size),
        ("tileheight", &size),
        ("tilecount", &count),
        ("columns", &count),
    ];
    xml.element("tileset", attributes, |xml| {
        xml.empty("image", &[("source", &source), ("width", &strip.width()), ("height", &size)])?;
        (0..count).try_for_each(|index| write_collisions(strip, index, xml))
    })
}

fn write_collisions(strip: &Strip, index: usize, xml: &mut Xml) -> Result<()> {
    let boxes = strip.collision_boxes(index);
    if boxes.is_empty() {
        return Ok(());
    }
    xml.element("tile", &[("id", &index)], |xml| {
        write_properties(xml, &tile_properties(strip, &boxes))?;
        xml.element("objectgroup", &[], |xml| {
            (1..).zip(&boxes).try_for_each(|(id, [x, y, width, height])| {
                let attributes: &Attributes =
                    &[("id", &id), ("x", x), ("y", y), ("width", width), ("height", height)];
                xml.empty("object", attributes)
            })
        })
    })
}

fn write_object(object: &MapObject, id: usize, xml: &mut Xml) -> Result<()> {
    let MapObject { kind, position: kurbo::Point { x, y }, figure, properties } = object;
    let own: &Attributes = &[("id", &id), ("name", kind), ("type", kind), ("x", x), ("y", y)];
    let size: &Attributes = match figure {
        Figure::Area(size) => &[("width", &size.width), ("height", &size.height)],
        _ => &[],
    };
    xml.element("object", &[own, size].concat(), |xml| {
        write_properties(xml, properties)?;
        match figure {
            Figure::Point => xml.empty("point", &[]),
            Figure::Area(_) => Ok(()),
            Figure::Line(points) => {
                let points: Vec<_> = points.iter().map(|it| format!("{},{}", it.x, it.y)).collect();
                xml.empty("polyline", &[("points", &points.join(" "))])
            }
        }
    })
}

fn write_properties(xml: &mut Xml, properties: &[Property]) -> Result<()> {
    if properties.is_empty() {
        return Ok(());
    }
    xml.element("properties", &[], |xml| {
        properties.iter().try_for_each(|(name, value)| match value.as_str() {
            Some(text) => xml.empty("property", &[("name", name), ("value", &text)]),
            None => xml
                .empty("property", &[("name", name), ("type", &type_of(value)), ("value", value)]),
        })
    })
}
