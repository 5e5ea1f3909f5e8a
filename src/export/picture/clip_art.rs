//! The built-in drawings for the ends: black outlines that a child can colour in.

use kurbo::{BezPath, Ellipse, Shape, Stroke, StrokeOpts};
use quick_xml::events::{BytesStart, Event};

use crate::draw::{Art, BLACK, Paint, WHITE};
use crate::error::{Result, invalid};
use crate::names::{Named, named_enum};

named_enum! {
    /// Each start is followed by its goal.
    pub(crate) enum ClipArt as "built-in drawing" {
        Mouse = "mouse",
        Cheese = "cheese",
        Bee = "bee",
        Flower = "flower",
        Rabbit = "rabbit",
        Carrot = "carrot",
        Dog = "dog",
        Bone = "bone",
        Rocket = "rocket",
        Planet = "planet",
        Cat = "cat",
        Yarn = "yarn",
        Fish = "fish",
        Shell = "shell",
        Car = "car",
        House = "house",
        Snail = "snail",
        Leaf = "leaf",
        Boat = "boat",
        Island = "island",
        Chick = "chick",
        Nest = "nest",
    }
}

/// Read here and not by `usvg`, which the site leaves out.
const SHEET: &str = include_str!("../../../assets/drawings.svg");
const GREY: [u8; 3] = [0xCD; 3];
const LINE_WIDTH: f64 = 2.4;
const TOLERANCE: f64 = 0.03;

impl ClipArt {
    pub(super) fn art(self) -> Result<Art> {
        let shapes = self.shapes().ok_or_else(|| invalid!("the {self} cannot be drawn"))?;
        Ok(Art::new(self.name().as_bytes(), shapes))
    }

    fn shapes(self) -> Option<Vec<(BezPath, Paint)>> {
        let (_, group) = SHEET.split_once(&format!(r#"<g id="{self}""#))?;
        let (mut reader, mut shapes) = (quick_xml::Reader::from_str(group), Vec::new());
        reader.check_end_names(false);
        loop {
            let element = match reader.read_event().ok()? {
                Event::Empty(element) => element,
                Event::Text(_) => continue,
                _ => return Some(shapes),
            };
            let path = path_of(&element)?;
            let outline =
                kurbo::stroke(&path, &Stroke::new(LINE_WIDTH), &StrokeOpts::default(), TOLERANCE);
            match &*attribute(&element, "fill")? {
                "none" => {}
                "white" => shapes.push((path, Paint::fill(WHITE))),
                "black" => shapes.push((path, Paint::fill(BLACK))),
                _ => shapes.push((path, Paint::fill(GREY))),
            }
            shapes.push((outline, Paint::fill(BLACK)));
        }
    }
}

fn path_of(element: &BytesStart) -> Option<BezPath> {
    if let Some(data) = attribute(element, "d") {
        return BezPath::from_svg(&data).ok();
    }
    let [x, y, across, down] =
        ["cx", "cy", "rx", "ry"].map(|name| attribute(element, name)?.parse::<f64>().ok());
    let mut oval = Ellipse::new((x?, y?), (across?, down?), 0.0).to_path(TOLERANCE);
    oval.close_path();
    Some(oval)
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(element.try_get_attribute(name).ok()??.unescape_value().ok()?.into_owned())
}
