//! What `tmx` and `tmj` share: the numbers of tiles, and the object layers.

use std::ops::Range;

use serde_json::Value;

use crate::error::Result;
use crate::export::Export;
use crate::maze::{End, Item, ItemKind, MazePos, Point, Room, RoomRole, Sides};
use crate::names::Named;
use crate::tiles::{Strip, TileMap};

/// The tile layer is 1.
const FIRST_LAYER: usize = 2;
/// Tiled has no turns, only flips. These add up to 0, 1, 2 and 3 quarter turns clockwise, and then
/// to the same of a mirrored tile.
const POSE_FLAGS: [u32; 8] = [0x0, 0xA, 0xC, 0x6, 0x8, 0xE, 0x4, 0x2];
/// In tiles, a wall that has no square of its own.
const THIN_WALL: f64 = 0.125;

/// Tiled counts tiles from 1, and keeps 0 for an empty square.
pub(super) fn global_id((id, pose): (u32, u8)) -> u32 {
    (id + 1) | POSE_FLAGS[usize::from(pose)] << 28
}

pub(super) type Property = (&'static str, Value);

pub(super) fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Bool(_) => "bool",
        Value::Number(_) => "int",
        _ => "string",
    }
}

/// Of a tile with these collision boxes.
pub(super) fn tile_properties(strip: &Strip, boxes: &[[u32; 4]]) -> Vec<Property> {
    Vec::from_iter(
        (boxes == [[0, 0, strip.tile_size, strip.tile_size]]).then(|| ("solid", true.into())),
    )
}

/// Without these, the importers for Godot and Unity make a shape a solid body.
fn passable(godot_node: &str, mut own: Vec<Property>) -> Vec<Property> {
    own.extend([("godot_node_type", godot_node.into()), ("unity:IsTrigger", true.into())]);
    own
}

/// Lengths are in pixels.
pub(super) struct MapObject {
    pub(super) kind: &'static str,
    pub(super) position: MazePos,
    pub(super) figure: Figure,
    pub(super) properties: Vec<Property>,
}

pub(super) enum Figure {
    Point,
    /// With its width and height.
    Area([f64; 2]),
    /// From its position.
    Line(Vec<MazePos>),
}

pub(super) struct ObjectLayers(Vec<(&'static str, Vec<MapObject>)>);

impl ObjectLayers {
    /// `ends` is always there, and the others only if they hold something.
    pub(super) fn of(
        export: &Export,
        map: TileMap,
        strip: &Strip,
        with_walls: bool,
    ) -> Result<Self> {
        let (maze, squares, pixels) = (export.maze, map.squares, f64::from(strip.tile_size));
        let middle = |point: Point| map.centre(point).map(|tiles| tiles * pixels);
        let point = |kind, point, properties| MapObject {
            kind,
            position: middle(point),
            figure: Figure::Point,
            properties,
        };
        let area = |kind, spans: [Range<u32>; 2], properties| {
            let figure = Figure::Area(spans.clone().map(|span| span.len() as f64 * pixels));
            let position = spans.map(|span| (f64::from(span.start) + strip.offset()) * pixels);
            MapObject { kind, position, figure, properties }
        };

        let end = |end: End| Some(point(end.name(), maze.grid.point(maze.end(end)?), Vec::new()));
        let mut ends: Vec<_> = End::BOTH.into_iter().filter_map(end).collect();
        let line: Vec<_> =
            export.solution.iter().map(|&cell| middle(maze.grid.point(cell))).collect();
        if let Some(&position @ [left, top]) = line.first() {
            let figure = Figure::Line(line.iter().map(|[x, y]| [x - left, y - top]).collect());
            ends.push(MapObject {
                kind: "solution",
                position,
                figure,
                properties: passable("line", Vec::new()),
            });
        }
        let room = |RoomRole { room: Room { x, y, width, height }, role, order }| {
            let span =
                |(first, count)| squares.span(first).start..squares.span(first + count - 1).end;
            area(
                "room",
                [(x, width), (y, height)].map(span),
                passable("area", vec![("role", role.into()), ("order", order.into())]),
            )
        };
        // A door fills its cell, so that it can block the way.
        let item = |&Item { kind, id, point: at }| match kind {
            ItemKind::Door => area(
                kind.name(),
                [at.x, at.y].map(|index| squares.span(index)),
                vec![("number", id.into())],
            ),
            _ => point(kind.name(), at, vec![("number", id.into())]),
        };
        let mut slow = Vec::new();
        for y in 0..if maze.has_terrain() { squares.size()[1] } else { 0 } {
            export.progress.check()?;
            let run = |(run, cost): (_, u8)| {
                area("slow", [run, y..y + 1], passable("area", vec![("cost", cost.into())]))
            };
            slow.extend(squares.slow_runs(y).into_iter().map(run));
        }
        let walls = if with_walls { walls(export, map)? } else { Vec::new() };
        let wall = |[left, top, width, height]: [f64; 4]| MapObject {
            kind: "wall",
            position: [left, top].map(|along| (along + strip.offset()) * pixels),
            figure: Figure::Area([width * pixels, height * pixels]),
            properties: Vec::new(),
        };
        let mut layers = vec![
            ("ends", ends),
            ("rooms", maze.room_roles().into_iter().map(room).collect()),
            ("items", maze.items.iter().map(item).collect()),
            ("slow", slow),
            ("walls", walls.into_iter().map(wall).collect()),
        ];
        layers.retain(|(name, objects)| *name == "ends" || !objects.is_empty());
        Ok(Self(layers))
    }

    /// For a layer, and for an object.
    pub(super) fn next_ids(&self) -> [usize; 2] {
        [FIRST_LAYER + self.0.len(), 1 + self.0.iter().map(|layer| layer.1.len()).sum::<usize>()]
    }

    /// Each layer with its id and its name, and each of its objects with its id.
    pub(super) fn numbered(
        &self,
    ) -> impl Iterator<Item = (usize, &'static str, impl Iterator<Item = (usize, &MapObject)>)>
    {
        let mut next = 1;
        (FIRST_LAYER..).zip(&self.0).map(move |(id, (name, objects))| {
            next += objects.len();
            (id, *name, (next - objects.len()..).zip(objects))
        })
    }
}

/// The runs of wall in each row, as left, top, width and height in squares.
fn walls(export: &Export, map: TileMap) -> Result<Vec<[f64; 4]>> {
    let (maze, squares, mut walls) = (export.maze, map.squares, Vec::<[f64; 4]>::new());
    let [columns, rows] = squares.size();
    let mut add = |wall @ [left, top, width, height]: [f64; 4]| match walls.last_mut() {
        Some(last) if (last[0] + last[2], last[1], last[3]) == (left, top, height) => {
            last[2] += width;
        }
        _ => walls.push(wall),
    };
    for y in 0..rows {
        export.progress.check()?;
        let row = || (0..columns).map(|x| (Point::new(x, y), [x, y].map(f64::from)));
        for (_, [x, y]) in row().filter(|it| squares.is_floor(it.0) == Some(false)) {
            add([x, y, 1.0, 1.0]);
        }
        let far = 1.0 - THIN_WALL;
        let sides = [
            [0.0, 0.0, 1.0, THIN_WALL],
            [far, 0.0, THIN_WALL, 1.0],
            [0.0, far, 1.0, THIN_WALL],
            [0.0, 0.0, THIN_WALL, 1.0],
        ];
        for side in Sides(15).filter(|_| squares.period == 1) {
            let [left, top, width, height] = sides[usize::from(side)];
            let is_closed =
                |point| maze.open_cell(point).is_some_and(|it| !maze.openings(it).contains(side));
            for (_, [x, y]) in row().filter(|it| is_closed(it.0)) {
                add([x + left, y + top, width, height]);
            }
        }
    }
    Ok(walls)
}
