//! A Tiled map as XML. The `tiled` crate would take memory by sizes that it has not checked.

use quick_xml::events::{BytesStart, Event};

use super::tiled::{TiledMap, damaged};
use super::words;
use crate::error::Result;
use crate::import::text;
use crate::limits;

pub(in crate::import) fn parse(bytes: &[u8]) -> Result<TiledMap> {
    if bytes.len() as u64 > limits::TILED_MAP.bytes {
        return Err(limits::TILED_MAP.refusal("it"));
    }
    let text = text::decode(bytes);
    let mut reader = quick_xml::Reader::from_str(&text);
    reader.expand_empty_elements(true).trim_text(true);
    let mut events = std::iter::from_fn(|| match reader.read_event() {
        Ok(Event::Eof) => None,
        event => Some(event.map_err(|error| damaged(&error.to_string()))),
    });
    let mut map = loop {
        if let Event::Start(top) = events.next().ok_or_else(|| damaged("it is empty"))?? {
            break TiledMap::new(|name| attribute(&top, name))?;
        }
    };
    let (mut first_tile, mut tile) = (1u32, None);
    let (mut name, mut data, mut tiles) = (String::new(), None, Vec::new());
    for event in events {
        match event? {
            Event::Start(element) => {
                let field = |name: &str| attribute(&element, name);
                let number = |name| field(name).and_then(|it| it.parse::<u32>().ok());
                let is_wall = |key| field(key).is_some_and(|it| words::is_wall(&it));
                match element.name().as_ref() {
                    b"tileset" => first_tile = number("firstgid").unwrap_or(1),
                    b"tile" if data.is_some() => tiles.push(number("gid").unwrap_or_default()),
                    b"tile" => {
                        tile = number("id").map(|id| id.saturating_add(first_tile));
                        map.solid.extend(tile.filter(|_| is_wall("type") || is_wall("class")));
                    }
                    b"property"
                        if is_wall("name") && field("value").is_some_and(|it| it == "true") =>
                    {
                        map.solid.extend(tile);
                    }
                    b"object" if tile.is_none() => map.add_object(field),
                    b"layer" => name = field("name").unwrap_or_default(),
                    b"data" if tile.is_none() => {
                        data = Some(
                            ["encoding", "compression"].map(|key| field(key).unwrap_or_default()),
                        );
                    }
                    _ => {}
                }
            }
            Event::Text(content) if let Some([encoding, compression]) = &data => {
                let content = String::from_utf8_lossy(&content);
                tiles = if encoding == "csv" {
                    let fields =
                        content.split([',', '\n']).map(str::trim).filter(|it| !it.is_empty());
                    let numbers: Result<_, _> = fields.map(str::parse).collect();
                    numbers.map_err(|_| damaged("a tile is no number"))?
                } else {
                    map.decode_base64(&content, compression)?
                };
            }
            Event::End(element) if element.name().as_ref() == b"tile" => tile = None,
            Event::End(_) if data.take().is_some() => {
                map.add_layer(&name, std::mem::take(&mut tiles))?;
            }
            _ => {}
        }
    }
    Ok(map)
}

pub(in crate::import) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(element.try_get_attribute(name).ok()??.unescape_value().ok()?.into_owned())
}
