//! The object layers of a `tmx` map: the ends, the rooms, the items and the slow ground.

use std::ops::Range;

use super::xml::{Attributes, Xml};
use crate::error::Result;
use crate::export::Export;
use crate::maze::{End, Item, ItemKind, MazePos, Point, Room};
use crate::names::Named;
use crate::tiles::{Strip, TileMap};

/// The tile layer is 1.
const FIRST_LAYER: usize = 2;

/// Lengths are in pixels.
struct MapObject {
    kind: &'static str,
    position: MazePos,
    figure: Figure,
    property: Option<(&'static str, u32)>,
}

enum Figure {
    Point,
    /// With its width and height.
    Area([f64; 2]),
    /// With its `points` attribute.
    Line(String),
}

pub(super) struct ObjectLayers(Vec<(&'static str, Vec<MapObject>)>);

impl ObjectLayers {
    /// `ends` is always there, and the others only if they hold something.
    pub(super) fn of(export: &Export, map: TileMap, strip: &Strip) -> Result<Self> {
        let (maze, squares, pixels) = (export.maze, map.squares, f64::from(strip.tile_size));
        let middle = |point: Point| map.centre(point).map(|tiles| tiles * pixels);
        let point = |kind, point, property| MapObject {
            kind,
            position: middle(point),
            figure: Figure::Point,
            property,
        };
        let area = |kind, spans: [Range<u32>; 2], property| {
            let figure = Figure::Area(spans.clone().map(|span| span.len() as f64 * pixels));
            let position = spans.map(|span| (f64::from(span.start) + strip.offset()) * pixels);
            MapObject { kind, position, figure, property }
        };

        let end = |end: End| Some(point(end.name(), maze.grid.point(maze.end(end)?), None));
        let mut ends: Vec<_> = End::BOTH.into_iter().filter_map(end).collect();
        let line: Vec<_> =
            export.solution.iter().map(|&cell| middle(maze.grid.point(cell))).collect();
        if let Some(&position @ [left, top]) = line.first() {
            let points: Vec<_> =
                line.iter().map(|[x, y]| format!("{},{}", x - left, y - top)).collect();
            let figure = Figure::Line(points.join(" "));
            ends.push(MapObject { kind: "solution", position, figure, property: None });
        }
        let room = |&Room { x, y, width, height }| {
            let span =
                |(first, count)| squares.span(first).start..squares.span(first + count - 1).end;
            area("room", [(x, width), (y, height)].map(span), None)
        };
        // A door fills its cell, so that it can block the way.
        let item = |&Item { kind, id, point: at }| match kind {
            ItemKind::Door => {
                area(kind.name(), [at.x, at.y].map(|index| squares.span(index)), Some(("id", id)))
            }
            _ => point(kind.name(), at, Some(("id", id))),
        };
        let mut slow = Vec::new();
        for y in 0..if maze.has_terrain() { squares.size()[1] } else { 0 } {
            export.progress.check()?;
            let run =
                |(run, cost): (_, u8)| area("slow", [run, y..y + 1], Some(("cost", cost.into())));
            slow.extend(squares.slow_runs(y).into_iter().map(run));
        }
        let mut layers = vec![
            ("ends", ends),
            ("rooms", maze.rooms.iter().map(room).collect()),
            ("items", maze.items.iter().map(item).collect()),
            ("slow", slow),
        ];
        layers.retain(|(name, objects)| *name == "ends" || !objects.is_empty());
        Ok(Self(layers))
    }

    /// For a layer, and for an object.
    pub(super) fn next_ids(&self) -> [usize; 2] {
        [FIRST_LAYER + self.0.len(), 1 + self.0.iter().map(|layer| layer.1.len()).sum::<usize>()]
    }

    pub(super) fn write(&self, xml: &mut Xml) -> Result<()> {
        let mut ids = 1..;
        (FIRST_LAYER..).zip(&self.0).try_for_each(|(id, (name, objects))| {
            xml.element("objectgroup", &[("id", &id), ("name", name)], |xml| {
                objects.iter().zip(&mut ids).try_for_each(|(object, id)| object.write(id, xml))
            })
        })
    }
}

impl MapObject {
    fn write(&self, id: usize, xml: &mut Xml) -> Result<()> {
        let Self { kind, position: [x, y], figure, property } = self;
        let own: &Attributes = &[("id", &id), ("name", kind), ("type", kind), ("x", x), ("y", y)];
        let size: &Attributes = match figure {
            Figure::Area([width, height]) => &[("width", width), ("height", height)],
            _ => &[],
        };
        xml.element("object", &[own, size].concat(), |xml| {
            if let Some((name, value)) = property {
                write_property(xml, &[("name", name), ("type", &"int"), ("value", value)])?;
            }
            match figure {
                Figure::Point => xml.empty("point", &[]),
                Figure::Area(_) => Ok(()),
                Figure::Line(points) => xml.empty("polyline", &[("points", points)]),
            }
        })
    }
}

pub(super) fn write_property(xml: &mut Xml, attributes: &Attributes) -> Result<()> {
    xml.element("properties", &[], |xml| xml.empty("property", attributes))
}
