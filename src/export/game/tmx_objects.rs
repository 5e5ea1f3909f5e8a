//! The object layers of a `tmx` map: the ends, the rooms, the items and the slow ground.

use std::io::Write;
use std::ops::Range;

use crate::error::Result;
use crate::export::Export;
use crate::maze::{CellBits, End, Item, ItemKind, MazePos, Point, Room};
use crate::names::Named;
use crate::tiles::{Strip, TileMap};

/// The tile layer is 1.
const FIRST_LAYER: usize = 2;

/// Lengths are in pixels.
struct MapObject {
    kind: &'static str,
    position: MazePos,
    /// The rest of its attributes, and then its content.
    size: String,
    content: String,
}

pub(super) struct ObjectLayers(Vec<(&'static str, Vec<MapObject>)>);

impl ObjectLayers {
    /// `ends` is always there, and the others only if they hold something.
    pub(super) fn of(export: &Export, map: TileMap, strip: &Strip) -> Result<Self> {
        let (maze, squares, pixels) = (export.maze, map.squares, f64::from(strip.tile_size));
        let middle = |point: Point| map.centre(point).map(|tiles| tiles * pixels);
        let point = |kind, point, content: String| MapObject {
            kind,
            position: middle(point),
            size: String::new(),
            content: content + "<point/>",
        };
        let area = |kind, spans: [Range<u32>; 2], content| {
            let [width, height] = spans.clone().map(|span| span.len() as f64 * pixels);
            let position = spans.map(|span| (f64::from(span.start) + strip.offset()) * pixels);
            MapObject {
                kind,
                position,
                size: format!(r#" width="{width}" height="{height}""#),
                content,
            }
        };

        let end =
            |end: End| Some(point(end.name(), maze.grid.point(maze.end(end)?), String::new()));
        let mut ends: Vec<_> = End::BOTH.into_iter().filter_map(end).collect();
        let line: Vec<_> =
            export.solution.iter().map(|&cell| middle(maze.grid.point(cell))).collect();
        if let Some(&position @ [left, top]) = line.first() {
            let points: Vec<_> =
                line.iter().map(|[x, y]| format!("{},{}", x - left, y - top)).collect();
            let content = format!(r#"<polyline points="{}"/>"#, points.join(" "));
            ends.push(MapObject { kind: "solution", position, size: String::new(), content });
        }
        let room = |&Room { x, y, width, height }| {
            let span =
                |(first, count)| squares.span(first).start..squares.span(first + count - 1).end;
            area("room", [(x, width), (y, height)].map(span), String::new())
        };
        // A door fills its cell, so that it can block the way.
        let item = |&Item { kind, id, point: at }| match kind {
            ItemKind::Door => {
                area(kind.name(), [at.x, at.y].map(|index| squares.span(index)), property("id", id))
            }
            _ => point(kind.name(), at, property("id", id)),
        };
        let mut slow = Vec::new();
        for y in 0..if maze.has_terrain() { squares.size()[1] } else { 0 } {
            export.progress.check()?;
            let run = |run| area("slow", [run, y..y + 1], property("cost", CellBits::SLOW_COST));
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

    pub(super) fn write(&self, out: &mut dyn Write) -> Result<()> {
        let mut ids = 1..;
        for (id, (name, objects)) in (FIRST_LAYER..).zip(&self.0) {
            writeln!(out, r#" <objectgroup id="{id}" name="{name}">"#)?;
            for (MapObject { kind, position: [x, y], size, content }, id) in
                objects.iter().zip(&mut ids)
            {
                writeln!(
                    out,
                    r#"  <object id="{id}" name="{kind}" type="{kind}" x="{x}" y="{y}"{size}>{content}</object>"#
                )?;
            }
            writeln!(out, " </objectgroup>")?;
        }
        Ok(())
    }
}

fn property(name: &str, value: u32) -> String {
    format!(r#"<properties><property name="{name}" type="int" value="{value}"/></properties>"#)
}
