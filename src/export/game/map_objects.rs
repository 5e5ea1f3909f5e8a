//! What `tmx` and `tmj` share: the numbers of tiles, and the object layers.

use std::ops::Range;

use kurbo::{Rect, Size, Vec2};
use serde_json::Value;

use crate::error::Result;
use crate::export::Export;
use crate::maze::{End, Item, ItemKind, Point, Room, RoomRole};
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
    pub(super) position: kurbo::Point,
    pub(super) figure: Figure,
    pub(super) properties: Vec<Property>,
}

pub(super) enum Figure {
    Point,
    Area(Size),
    /// From its position.
    Line(Vec<Vec2>),
}

impl MapObject {
    pub(super) fn area(kind: &'static str, area: Rect, properties: Vec<Property>) -> Self {
        Self { kind, position: area.origin(), figure: Figure::Area(area.size()), properties }
    }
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
        let middle = |point: Point| crate::draw::point(map.centre(point).map(|it| it * pixels));
        let in_pixels =
            |squares: Rect| (squares + Vec2::splat(strip.offset())).scale_from_origin(pixels);
        let point = |kind, point, properties| MapObject {
            kind,
            position: middle(point),
            figure: Figure::Point,
            properties,
        };
        let area = |kind, [across, down]: [Range<u32>; 2], properties| {
            let [x0, y0, x1, y1] = [across.start, down.start, across.end, down.end].map(f64::from);
            MapObject::area(kind, in_pixels(Rect { x0, y0, x1, y1 }), properties)
        };

        let end = |end: End| Some(point(end.name(), maze.grid.point(maze.end(end)?), Vec::new()));
        let mut ends: Vec<_> = End::BOTH.into_iter().filter_map(end).collect();
        let line: Vec<_> =
            export.solution.iter().map(|&cell| middle(maze.grid.point(cell))).collect();
        if let Some(&position) = line.first() {
            let figure = Figure::Line(line.iter().map(|&corner| corner - position).collect());
            let properties = passable("line", Vec::new());
            ends.push(MapObject { kind: "solution", position, figure, properties });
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
        let wall = |wall| MapObject::area("wall", in_pixels(wall), Vec::new());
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

/// The runs of wall in each row, in squares.
fn walls(export: &Export, map: TileMap) -> Result<Vec<Rect>> {
    const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);
    const FAR: f64 = 1.0 - THIN_WALL;
    const SIDES: [Rect; 4] = [
        Rect { y1: THIN_WALL, ..WHOLE },
        Rect { x0: FAR, ..WHOLE },
        Rect { y0: FAR, ..WHOLE },
        Rect { x1: THIN_WALL, ..WHOLE },
    ];
    let (maze, squares, mut walls) = (export.maze, map.squares, Vec::<Rect>::new());
    let [columns, rows] = squares.size();
    let mut add = |part: Rect, Point { x, y }| {
        let wall = part + Vec2::new(x.into(), y.into());
        match walls.last_mut() {
            Some(last) if (last.x1, last.y0, last.y1) == (wall.x0, wall.y0, wall.y1) => {
                last.x1 = wall.x1;
            }
            _ => walls.push(wall),
        }
    };
    for y in 0..rows {
        export.progress.check()?;
        let row = || (0..columns).map(|x| Point::new(x, y));
        row().filter(|&it| squares.is_floor(it) == Some(false)).for_each(|it| add(WHOLE, it));
        for (side, part) in (0..).zip(SIDES).filter(|_| squares.period == 1) {
            let is_closed = |cell| !maze.openings(cell).contains(side);
            row()
                .filter(|&it| maze.open_cell(it).is_some_and(is_closed))
                .for_each(|it| add(part, it));
        }
    }
    Ok(walls)
}
