//! Other programs' JSON: the largest matrix in it, and the ends beside that.

use serde_json::{Map, Value};

use super::words;
use crate::error::{Result, invalid, over_limit};
use crate::import::arbiter::Candidates;
use crate::import::options::ReadOptions;
use crate::import::text;
use crate::job::Progress;
use crate::maze::End;
use crate::message::printable;
use crate::{json, limits};

/// Narrower lists of lists are points.
const LEAST_SIDE: usize = 3;

type Object = Map<String, Value>;

pub(in crate::import) struct Matrix<'a> {
    pub(in crate::import) rows: String,
    /// Its key, and the object that it is in.
    place: Option<(&'a str, &'a Object)>,
}

pub(in crate::import) fn parse(bytes: &[u8]) -> Result<Value> {
    if json::most_values(bytes) > limits::JSON_VALUES {
        return Err(over_limit!("JSON can have 2^22 values, and this has more"));
    }
    serde_json::from_str(&text::decode(bytes))
        .map_err(|error| invalid!("the JSON is damaged: {}", printable(&error.to_string())))
}

pub(in crate::import) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Candidates> {
    let file = parse(bytes)?;
    #[cfg(feature = "pictures")]
    if file.get("tilewidth").and(file.get("layers")).is_some() {
        return super::tmj::parse(&file)?.read(options, progress);
    }
    let Matrix { rows, place } = matrix(&file)?;
    let mut found = text::read_matrix(&rows, options, progress)?;
    let Some((key, beside)) = place else { return Ok(found) };
    let ends = [Some(beside), file.as_object()].into_iter().flatten().find_map(ends);
    for candidate in found.all_mut() {
        candidate.assumptions.insert(0, format!("{:?} is read as the maze", printable(key)).into());
        if let Some((ends, is_x_first)) = ends {
            text::place_ends(ends, is_x_first, candidate);
        }
    }
    Ok(found)
}

pub(in crate::import) fn matrix(file: &Value) -> Result<Matrix<'_>> {
    let (mut best, mut waiting) = (None, vec![(file, None::<(&str, &Object)>)]);
    while let Some((value, place)) = waiting.pop() {
        let is_named = place.is_some_and(|(key, _)| {
            ["maze", "grid", "matrix", "map", "cells", "board"].contains(&&*words::plain(key))
        });
        match (value, rows(value, place.map(|place| place.1))) {
            (_, Some((squares, rows))) => {
                let rank = (squares, is_named);
                if best.as_ref().is_none_or(|(most, _)| rank > *most) {
                    best = Some((rank, Matrix { rows, place }));
                }
            }
            (Value::Object(object), _) => {
                waiting.extend(object.iter().map(|(key, value)| (value, Some((&**key, object)))));
            }
            (Value::Array(list), _) => waiting.extend(list.iter().rev().map(|item| (item, place))),
            _ => {}
        }
    }
    best.map(|best| best.1).ok_or_else(|| {
        invalid!("this JSON holds no matrix: rows of numbers, of characters, or of cells with their four walls")
    })
}

/// How many squares a matrix has, and its rows as text. A flat list needs its width beside it.
fn rows(value: &Value, beside: Option<&Object>) -> Option<(usize, String)> {
    let list = value.as_array()?;
    if let Some(lines) = list.iter().map(Value::as_str).collect::<Option<Vec<_>>>()
        && let Some(width) = lines.iter().map(|line| line.chars().count()).min()
        && width.min(lines.len()) >= LEAST_SIDE
        && lines.iter().all(|line| !words::is_wall(line) && line.chars().count() <= width + 2)
    {
        return Some((width * lines.len(), lines.join("\n")));
    }
    let nested = list.iter().map(as_row).collect::<Option<Vec<_>>>();
    let rows = nested.or_else(|| {
        let width = whole(field(beside?, &["width", "cols", "columns"])?)?;
        (width > 0 && list.len().is_multiple_of(width)).then(|| list.chunks(width).collect())
    })?;
    let width = rows.iter().map(|row| row.len()).min()?;
    if width.min(rows.len()) < LEAST_SIDE {
        return None;
    }
    let line = |row: &&[Value]| Some(row.iter().map(square).collect::<Option<Vec<_>>>()?.join(","));
    Some((width * rows.len(), rows.iter().map(line).collect::<Option<Vec<_>>>()?.join("\n")))
}

/// A list, or an object that holds only a list.
fn as_row(value: &Value) -> Option<&[Value]> {
    let only = value.as_object().filter(|it| it.len() == 1).and_then(|it| it.values().next());
    only.unwrap_or(value).as_array().map(Vec::as_slice)
}

/// As a field of a table.
fn square(value: &Value) -> Option<String> {
    let end = |end| if end == End::Start { "S" } else { "E" }.to_owned();
    Some(match value {
        Value::Null => String::new(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        Value::String(word) => match words::end(word) {
            Some(which) => end(which),
            None if words::is_wall(word) => "#".to_owned(),
            None if words::is_floor(word) => ".".to_owned(),
            None => printable(word).replace([',', ';'], "?"),
        },
        Value::Array(_) => wall_bits(value)?.to_string(),
        Value::Object(cell) => {
            let set = || cell.iter().filter(|(_, value)| is_set(value) == Some(true));
            let is_tile = cell.iter().any(|(key, it)| words::is_wall(key) && is_set(it).is_some());
            if let Some(bits) = wall_bits(value).or_else(|| cell.values().find_map(wall_bits)) {
                bits.to_string()
            } else if let Some(which) = set().find_map(|(key, _)| words::end(key)) {
                end(which)
            } else if is_tile {
                u8::from(set().any(|(key, _)| words::is_wall(key))).to_string()
            } else {
                square(field(cell, &["type", "kind", "value", "state"])?)?
            }
        }
    })
}

/// From four named sides, or from a list of four that runs clockwise from the top.
fn wall_bits(value: &Value) -> Option<u8> {
    let sides: Vec<_> = match value {
        Value::Array(list) if list.len() == 4 => [1, 2, 4, 8].into_iter().zip(list).collect(),
        Value::Object(cell) => {
            cell.iter().filter_map(|(key, value)| Some((words::side(key)?, value))).collect()
        }
        _ => return None,
    };
    let bits =
        sides.iter().try_fold(0, |bits, &(bit, it)| Some(bits | (bit * u8::from(is_set(it)?))));
    bits.filter(|_| sides.len() == 4)
}

/// The start and the goal, and whether x comes first, where their keys tell.
fn ends(object: &Object) -> Option<([[usize; 2]; 2], Option<bool>)> {
    let [start, goal] = End::BOTH.map(|end| {
        let named = object.iter().filter(|(key, _)| words::end(key) == Some(end));
        named.map(|(_, value)| value).find_map(|value| match value {
            Value::Array(pair) if pair.len() == 2 => {
                Some(([whole(&pair[0])?, whole(&pair[1])?], None))
            }
            Value::Object(point) => {
                let (x, y) = (field(point, &["x", "col", "column"])?, field(point, &["y", "row"])?);
                Some(([whole(x)?, whole(y)?], Some(true)))
            }
            _ => None,
        })
    });
    Some(([start?.0, goal?.0], start?.1))
}

fn field<'a>(object: &'a Object, keys: &[&str]) -> Option<&'a Value> {
    object.iter().find(|(key, _)| keys.contains(&&*words::plain(key))).map(|(_, value)| value)
}

fn whole(value: &Value) -> Option<usize> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    (number.fract() == 0.0 && (0.0..65_536.0).contains(&number)).then_some(number as usize)
}

fn is_set(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| whole(value).filter(|&bit| bit < 2).map(|bit| bit == 1))
}
