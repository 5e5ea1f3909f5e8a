//! The built-in drawings for the ends: black outlines that a child can colour in.

use kurbo::{BezPath, Ellipse, Shape, Stroke, StrokeOpts};

use crate::draw::{Art, Paint};
use crate::error::{Result, invalid};
use crate::names::named_enum;
use ArtPart::{Area, Line, Oval};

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
    }
}

/// On a square of 100 by 100. All but lines are filled with a grey, and outlined.
enum ArtPart {
    /// As SVG writes a path.
    Line(&'static str),
    Area(u8, &'static str),
    /// Its centre, and its radii across and down.
    Oval(u8, [u8; 4]),
}

const WHITE: u8 = 255;
const GREY: u8 = 205;
const BLACK: u8 = 0;
const LINE_WIDTH: f64 = 2.4;
const TOLERANCE: f64 = 0.03;

const MOUSE: &[ArtPart] = &[
    Line("M22 72 C5 75 2 60 9 52 C15 45 12 37 5 36"),
    Oval(WHITE, [70, 35, 10, 11]),
    Oval(GREY, [36, 82, 9, 4]),
    Oval(GREY, [63, 81, 8, 4]),
    Area(
        WHITE,
        "M20 68 C20 44 44 36 62 42 C76 46 86 56 93 64 C86 76 72 80 54 80 H32 C24 80 20 75 20 68 Z",
    ),
    Oval(WHITE, [54, 36, 14, 15]),
    Oval(GREY, [54, 37, 7, 8]),
    Oval(BLACK, [75, 57, 1, 2]),
    Oval(BLACK, [93, 64, 2, 2]),
    Line("M73 67 Q77 72 83 70 M32 66 C36 58 47 61 46 73"),
];
const CHEESE: &[ArtPart] = &[
    Area(WHITE, "M6 48 L64 20 C80 24 92 34 94 48 Z"),
    Area(WHITE, "M6 48 H94 V58 A7 7 0 0 0 94 72 V84 H42 A8 8 0 0 0 26 84 H6 Z"),
    Oval(GREY, [22, 62, 6, 6]),
    Oval(GREY, [52, 63, 8, 8]),
    Oval(GREY, [74, 73, 4, 4]),
    Oval(GREY, [73, 57, 3, 3]),
    Oval(GREY, [63, 36, 8, 4]),
];
const BEE: &[ArtPart] = &[
    Area(GREY, "M46 44 C18 36 18 10 34 12 C46 14 48 32 46 44 Z"),
    Area(WHITE, "M46 44 C38 18 52 6 62 14 C70 22 58 38 46 44 Z"),
    Area(BLACK, "M15 59 L4 64 L15 67 Z"),
    Oval(WHITE, [44, 63, 30, 22]),
    Area(
        BLACK,
        "M30 44 Q22 63 30 82 L36 84 Q29 63 36 42 Z M48 42 Q41 63 48 84 L54 83 Q48 63 54 43 Z",
    ),
    Line("M74 42 Q73 33 76 28 M84 43 Q87 35 92 33"),
    Oval(BLACK, [76, 27, 2, 2]),
    Oval(BLACK, [93, 32, 2, 2]),
    Oval(WHITE, [77, 58, 17, 17]),
    Oval(BLACK, [74, 54, 1, 2]),
    Oval(BLACK, [85, 54, 1, 2]),
    Line("M73 63 Q80 70 86 63"),
];
const FLOWER: &[ArtPart] = &[
    Line("M50 60 V97"),
    Area(GREY, "M50 92 C34 94 24 86 22 74 C36 72 48 78 50 92 Z"),
    Area(GREY, "M50 92 C66 94 76 86 78 74 C64 72 52 78 50 92 Z"),
    Oval(WHITE, [50, 16, 13, 13]),
    Oval(WHITE, [70, 30, 13, 13]),
    Oval(WHITE, [30, 30, 13, 13]),
    Oval(WHITE, [63, 53, 13, 13]),
    Oval(WHITE, [37, 53, 13, 13]),
    Oval(GREY, [50, 37, 15, 15]),
    Oval(BLACK, [45, 34, 1, 1]),
    Oval(BLACK, [55, 34, 1, 1]),
    Line("M44 41 Q50 47 56 41"),
];
const RABBIT: &[ArtPart] = &[
    Area(WHITE, "M35 52 C20 28 22 3 33 3 C44 3 49 28 47 50 Z"),
    Area(WHITE, "M65 52 C80 28 78 3 67 3 C56 3 51 28 53 50 Z"),
    Area(
        GREY,
        "M39 44 C31 30 31 15 34 15 C38 15 41 30 39 44 Z M61 44 C69 30 69 15 66 15 C62 15 59 30 61 44 Z",
    ),
    Oval(WHITE, [50, 70, 30, 26]),
    Oval(BLACK, [39, 64, 2, 3]),
    Oval(BLACK, [61, 64, 2, 3]),
    Area(BLACK, "M47 73 H53 L50 76 Z"),
    Line(
        "M41 81 Q47 87 50 78 Q53 87 59 81 M31 75 L12 72 M31 80 L13 84 M69 75 L88 72 M69 80 L87 84",
    ),
];
const CARROT: &[ArtPart] = &[
    Area(GREY, "M62 38 C54 22 58 8 66 5 C73 14 71 28 62 38 Z"),
    Area(GREY, "M62 38 C78 46 92 42 95 34 C86 27 72 29 62 38 Z"),
    Area(GREY, "M62 38 C66 22 78 10 90 10 C90 22 78 34 62 38 Z"),
    Area(WHITE, "M42 35 C56 22 78 44 65 58 C52 72 22 92 11 94 C8 94 6 92 6 89 C8 78 28 48 42 35 Z"),
    Line("M34 44 L44 53 M53 68 L45 61 M22 61 L29 68 M32 83 L27 78"),
];
const DOG: &[ArtPart] = &[
    Area(
        WHITE,
        "M50 14 C72 14 80 34 80 54 C80 74 66 84 50 84 C34 84 20 74 20 54 C20 34 28 14 50 14 Z",
    ),
    Area(GREY, "M33 18 C16 14 2 38 4 58 C6 70 18 68 23 56 C27 46 32 32 33 18 Z"),
    Area(GREY, "M67 18 C84 14 98 38 96 58 C94 70 82 68 77 56 C73 46 68 32 67 18 Z"),
    Area(GREY, "M43 70 V81 C43 92 57 92 57 81 V70 Z"),
    Area(
        WHITE,
        "M50 54 C34 52 30 66 36 71 C41 75 48 73 50 67 C52 73 59 75 64 71 C70 66 66 52 50 54 Z",
    ),
    Oval(BLACK, [50, 57, 6, 4]),
    Line("M50 60 V67"),
    Oval(BLACK, [39, 42, 2, 3]),
    Oval(BLACK, [61, 42, 2, 3]),
];
const BONE: &[ArtPart] = &[
    Area(
        WHITE,
        "M26 60 L60 26 A13 13 0 1 1 81 19 A13 13 0 1 1 74 40 L40 74 A13 13 0 1 1 19 81 A13 13 0 1 1 26 60 Z",
    ),
    Line("M42 62 L56 48"),
];
const ROCKET: &[ArtPart] = &[
    Area(WHITE, "M41 78 C37 88 45 92 50 98 C55 92 63 88 59 78 Z"),
    Area(GREY, "M34 52 C22 58 17 72 19 86 L38 74 Z M66 52 C78 58 83 72 81 86 L62 74 Z"),
    Area(WHITE, "M50 3 C70 20 73 50 63 77 H37 C27 50 30 20 50 3 Z"),
    Area(GREY, "M50 3 C56 8 60 14 63 21 Q50 26 37 21 C40 14 44 8 50 3 Z"),
    Oval(GREY, [50, 41, 9, 9]),
    Line("M35 67 H65"),
];
const PLANET: &[ArtPart] = &[
    Area(GREY, "M3 66 C-1 52 88 20 97 36 C101 50 12 82 3 66 Z"),
    Oval(WHITE, [50, 51, 30, 30]),
    Area(GREY, "M21 60 C36 59 62 50 78 40 L80 51 C66 60 42 68 26 70 Z"),
    Oval(GREY, [42, 36, 5, 5]),
    Oval(GREY, [58, 33, 2, 2]),
    Oval(GREY, [57, 71, 3, 3]),
    Line("M14 14 V26 M8 20 H20 M87 74 V86 M81 80 H93"),
];

impl ClipArt {
    pub(super) fn shapes(self) -> Result<Art> {
        let all = [MOUSE, CHEESE, BEE, FLOWER, RABBIT, CARROT, DOG, BONE, ROCKET, PLANET];
        let parse =
            |data| BezPath::from_svg(data).map_err(|_| invalid!("the {self} cannot be drawn"));
        let mut shapes = Vec::new();
        for part in all[self as usize] {
            let (fill, path) = match *part {
                Line(data) => (None, parse(data)?),
                Area(grey, data) => (Some(grey), parse(data)?),
                Oval(grey, measures) => {
                    let [x, y, across, down] = measures.map(f64::from);
                    let mut oval = Ellipse::new((x, y), (across, down), 0.0).to_path(TOLERANCE);
                    oval.close_path();
                    (Some(grey), oval)
                }
            };
            let outline =
                kurbo::stroke(&path, &Stroke::new(LINE_WIDTH), &StrokeOpts::default(), TOLERANCE);
            shapes.extend(fill.map(|grey| (path, Paint::fill([grey; 3]))));
            shapes.push((outline, Paint::fill([BLACK; 3])));
        }
        Ok(Art::Shapes(shapes.into()))
    }
}
