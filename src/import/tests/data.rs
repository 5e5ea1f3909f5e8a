//! Other programs' JSON, `.npy` arrays, Tiled maps and SVG.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::grids::{ANSWER, MAZE};
use super::notations::{mazes, walls};
use super::round_trip::layout;
use super::*;

/// `squares` are wall, floor, start and goal.
fn rows<T: Clone>(squares: [T; 4]) -> Vec<Vec<T>> {
    let square = |it| squares["# SE".find(it).unwrap()].clone();
    MAZE.lines().map(|row| row.chars().map(square).collect()).collect()
}

#[test]
fn a_matrix_is_found_in_json() {
    let tile = |wall, end: &str| json!({ "isWall": wall, end: true });
    for file in [
        json!({ "name": "a", "path": [[1, 1], [1, 2], [1, 3]], "grid": rows([1, 0, 2, 3]) }),
        json!({ "levels": [{ "rows": MAZE.lines().collect::<Vec<_>>() }] }),
        json!({ "start": [1, 1], "end": [3, 7], "matrix": rows([false, true, true, true]) }),
        json!({ "start": { "x": 1, "y": 1 }, "exit": { "col": 7, "row": 3 }, "m": rows([1, 0, 0, 0]) }),
        json!({ "width": 9, "data": rows([1, 0, 2, 3]).concat() }),
        json!({ "maze": rows(["wall", "path", "start", "end"]), "visited": rows([0; 4]) }),
        json!({ "maze": rows(["#", " ", "S", "E"]) }),
        json!(rows([
            tile(true, "seen"),
            tile(false, "seen"),
            tile(false, "isStart"),
            tile(false, "isEnd")
        ])),
    ] {
        assert_eq!(answer(&open(file.to_string())), ANSWER, "{file}");
        assert_eq!(answer(&open(format!("\u{feff}{file:#}"))), ANSWER, "{file}");
    }
    assert_eq!(
        answer(&open(format!("{:?}", rows([true, false, false, false])))),
        "tiles 9x5: no ends"
    );
    assert_refused(r#"{"walls": [[1, 2], [3, 4], [5, 6]]}"#, &["holds no matrix"]);
    assert_refused(r#"{"grid": [[1, 1, 1], [1, 7, 1], [1, 0, 1]]}"#, &["row 2, column 2"]);
    assert_refused(r#"{"grid": [[1, 1"#, &["damaged"]);
}

#[test]
fn cells_in_json_give_the_same_maze() {
    let cells: [fn([bool; 4]) -> Value; 3] = [
        |[n, e, s, w]| json!({ "north": n, "east": e, "south": s, "west": w }),
        |[n, e, s, w]| json!({ "walls": { "top": !n, "right": !e, "bottom": !s, "left": !w } }),
        |sides| json!({ "walls": sides, "visited": true }),
    ];
    for (maze, cell) in mazes().zip(cells.iter().cycle()) {
        let cell = |x, y| cell([1, 2, 4, 8].map(|bit| walls(&maze, x, y) & bit != 0));
        let row = |y| (0..maze.width()).map(|x| cell(x, y)).collect::<Value>();
        let file = json!({ "cells": (0..maze.height()).map(row).collect::<Value>() });
        assert_eq!(layout(&open(file.to_string())), layout(&maze), "{file}");
    }
}

fn npy(kind: &str, order: &str, shape: &str, values: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': '{kind}', 'fortran_order': {order}, 'shape': ({shape}), }}\n");
    [b"\x93NUMPY\x01\0", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), values]
        .concat()
}

#[test]
fn numpy_arrays_of_each_type_and_order_open() {
    let codes = rows([1u8, 0, 2, 3]).concat();
    let each = |bytes: fn(u8) -> Vec<u8>| codes.iter().copied().flat_map(bytes).collect::<Vec<_>>();
    let by_column: Vec<_> = (0..45).map(|index| codes[index % 5 * 9 + index / 5]).collect();
    for file in [
        npy("|u1", "False", "5, 9", &codes),
        npy("|i1", "True", "5, 9, 1", &by_column),
        npy("<i8", "False", "5, 9", &each(|it| i64::from(it).to_le_bytes().into())),
        npy(">i2", "False", "5, 9", &each(|it| i16::from(it).to_be_bytes().into())),
        npy("<f4", "False", "5, 9", &each(|it| f32::from(it).to_le_bytes().into())),
    ] {
        assert_eq!(answer(&open(file)), ANSWER);
    }
    assert_refused(npy("|u1", "False", "5, 9", &codes[1..]), &["cut short"]);
    assert_refused(npy("|O", "False", "5, 9", &codes), &["\"|O\""]);
    assert_refused(npy("|u1", "False", "5, 3, 3", &codes), &["(5, 3, 3)"]);
    assert_refused(npy("|u1", "False", "5000, 5000", &codes), &["2^24"]);
}

fn tmx(layers: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><map orientation="orthogonal" width="9" height="5" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="a.tsx"/>{layers}
        <objectgroup><object name="Player" x="12" y="12"/><object class="exit" gid="9" x="56" y="32" width="8" height="8"/>
        </objectgroup></map>"#
    )
}

fn csv_layer(name: &str, tiles: &[u32]) -> String {
    let fields: Vec<_> = tiles.iter().map(u32::to_string).collect();
    format!(r#"<layer name="{name}"><data encoding="csv">{}</data></layer>"#, fields.join(",\n"))
}

#[test]
fn a_tiled_map_opens_in_each_encoding() {
    let tiles = |wall, floor| rows([wall, floor, floor, floor]).concat();
    let words: Vec<_> = tiles(7u32, 3).into_iter().flat_map(u32::to_le_bytes).collect();
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(&words).unwrap();
    let packed = |how: &str, bytes: &[u8]| {
        format!(r#"<layer><data encoding="base64" {how}>{}</data></layer>"#, STANDARD.encode(bytes))
    };
    let mut mixed = tiles(5, 0);
    (mixed[0], mixed[1]) = (6, 5 | 1 << 31);
    let elements =
        tiles(2, 1).iter().map(|it| format!(r#"<tile gid="{it}"/>"#)).collect::<Vec<_>>();
    for layers in [
        csv_layer("a", &tiles(2, 1)),
        csv_layer("floor", &tiles(0, 4)),
        csv_layer("ground", &[1; 45])
            + &csv_layer("b", &mixed)
            + &csv_layer("coins", &rows([0, 0, 8, 0]).concat()),
        packed("", &words),
        packed(r#"compression="gzip""#, &gzip.finish().unwrap()),
        packed(r#"compression="zlib""#, &miniz_oxide::deflate::compress_to_vec_zlib(&words, 1)),
        format!("<group><layer><data>{}</data></layer></group>", elements.concat()),
    ] {
        assert_eq!(answer(&open(tmx(&layers))), ANSWER, "{layers}");
    }
    let three = tmx(&csv_layer("a", &rows([3, 1, 2, 1]).concat()));
    assert_refused(&three, &["--wall '2'"]);
    assert_eq!(answer_with_wall(&three, "2"), ANSWER);
    assert_refused(three.replace("orthogonal", "isometric"), &["isometric"]);
    assert_refused(three.replace("width=\"9\"", "width=\"8\""), &["damaged", "size"]);
    assert_refused(three.replace("\"9\" height=\"5\"", "\"9000\" height=\"5000\""), &["2^24"]);
}

#[test]
fn an_svg_is_traced() {
    for maze in mazes().skip(30).step_by(17) {
        let (width, height) = (maze.width(), maze.height());
        let cell = |index| {
            let (x, y) = (index % width, index / width);
            let sides = [(1, "h1"), (2, "m1 0v1"), (4, "m0 1h1"), (8, "v1")].into_iter();
            let drawn = sides.filter(|(bit, _)| walls(&maze, x, y) & bit != 0);
            drawn.map(|(_, line)| format!("M{x} {y}{line}")).collect::<Vec<_>>()
        };
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {} {}"><path d="{}" stroke="navy" stroke-width=".1"/></svg>"#,
            width + 2,
            height + 2,
            (0..width * height).flat_map(cell).collect::<Vec<_>>().concat()
        );
        assert_eq!(layout(&open(&svg)), layout(&maze), "{svg}");
    }
}

/// One small file of each kind.
pub(super) fn samples() -> [Vec<u8>; 3] {
    let codes = rows([1u8, 0, 2, 3]);
    [
        json!({ "start": [1, 1], "end": [3, 7], "grid": codes }).to_string().into(),
        npy("|u1", "False", "5, 9", &codes.concat()),
        tmx(&csv_layer("a", &rows([2, 1, 1, 1]).concat())).into(),
    ]
}

#[test]
fn the_ends_in_json_are_not_lost_to_quotes_or_a_comment() {
    let json = r#"{"maze": [[1,1,1,1], [1,0,0,1], [1,1,1,1]],
        "start": {"x": "2", "y": "1"}, "goal": {"x": "1", "y": "1"}}"#;
    assert_eq!(open(json).start(), Some(crate::Point::new(2, 1)));
    assert_refused(format!("// Level 1\n{json}"), &["text around it"]);
}
