//! The operators of a page or a form, and the resources that they name.

use std::collections::BTreeSet;

use kurbo::{PathEl, Point, QuadBez, Rect, TranslateScale};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::{ExtGraphicsState, Group, Resources};
use pdf_writer::{Content, Name, Ref};

use super::Objects;
use crate::draw::path::{Piece, pieces};
use crate::draw::{Mode, Paint, Rgb};
use crate::error::Result;

/// What has been set, and so need not be set again.
#[derive(Clone, Copy, Default)]
struct State {
    /// For fills, and for strokes.
    colours: [Option<Rgb>; 2],
    stroke: Option<Mode>,
    font: Option<(Ref, f32)>,
    /// In percent.
    transparency: u8,
}

pub(crate) struct ContentStream {
    pub(super) operators: Content,
    state: State,
    /// Each with the key of its kind, such as `Font`.
    named: BTreeSet<(&'static str, Ref)>,
    transparencies: BTreeSet<u8>,
}

fn name_of(id: Ref) -> Vec<u8> {
    format!("R{}", id.get()).into_bytes()
}

impl ContentStream {
    pub(crate) fn new() -> Self {
        let (state, named, transparencies) = Default::default();
        Self { operators: Content::new(), state, named, transparencies }
    }

    /// Takes the operators so far.
    pub(super) fn take(&mut self) -> Vec<u8> {
        let mut bytes = std::mem::replace(&mut self.operators, Content::new()).finish().into_vec();
        // A page's streams are read as one, and the last word of this one must end.
        bytes.push(b'\n');
        bytes
    }

    /// A transparency group is blended as a whole with what lies under it.
    pub(crate) fn into_form(
        mut self,
        objects: &mut Objects,
        Rect { x0, y0, x1, y1 }: Rect,
        is_transparency_group: bool,
    ) -> Result<Ref> {
        objects.add_stream(&self.take(), |form| {
            form.pair(Name(b"Subtype"), Name(b"Form"));
            form.insert(Name(b"BBox")).array().items([x0, y0, x1, y1].map(rounded));
            self.write_resources(form.insert(Name(b"Resources")).start());
            if is_transparency_group {
                let mut group = form.insert(Name(b"Group")).start::<Group>();
                group.transparency().isolated(true).color_space().device_rgb();
            }
        })
    }

    pub(super) fn write_resources(&self, mut resources: Resources) {
        for kind in ["Font", "XObject", "Shading", "ExtGState"] {
            let mut entries = resources.insert(Name(kind.as_bytes())).dict();
            for &(_, id) in self.named.iter().filter(|named| named.0 == kind) {
                entries.pair(Name(&name_of(id)), id);
            }
            for &percent in self.transparencies.iter().filter(|_| kind == "ExtGState") {
                let (name, alpha) = (format!("T{percent}"), 1.0 - f32::from(percent) / 100.0);
                let mut state = entries.insert(Name(name.as_bytes())).start::<ExtGraphicsState>();
                state.stroking_alpha(alpha).non_stroking_alpha(alpha);
            }
        }
    }

    pub(super) fn name(&mut self, kind: &'static str, id: Ref) -> Vec<u8> {
        self.named.insert((kind, id));
        name_of(id)
    }

    /// What `draw` sets, such as a clip, ends with it.
    pub(super) fn saved(&mut self, draw: impl FnOnce(&mut Self)) {
        let state = self.state;
        self.operators.save_state();
        draw(self);
        self.operators.restore_state();
        self.state = state;
    }

    pub(super) fn set_opacity(&mut self, opacity: f32) {
        let percent = (100.0 - 100.0 * opacity).round() as u8;
        if std::mem::replace(&mut self.state.transparency, percent) != percent {
            self.transparencies.insert(percent);
            self.operators.set_parameters(Name(format!("T{percent}").as_bytes()));
        }
    }

    pub(super) fn set_font(&mut self, font: Ref, size: f64) {
        let wanted = (font, rounded(size));
        if self.state.font.replace(wanted) != Some(wanted) {
            let name = self.name("Font", font);
            self.operators.set_font(Name(&name), wanted.1);
        }
    }

    /// A grey is set as one, so that it is printed with black ink alone.
    pub(super) fn set_paint(&mut self, Paint { colour, opacity, mode, .. }: Paint) {
        self.set_opacity(opacity);
        let (is_stroke, operators) = (mode != Mode::Fill, &mut self.operators);
        if self.state.colours[usize::from(is_stroke)].replace(colour) != Some(colour) {
            let [red, green, blue] = colour.map(|part| f32::from(part) / 255.0);
            match (colour == [colour[0]; 3], is_stroke) {
                (true, true) => operators.set_stroke_gray(red),
                (true, false) => operators.set_fill_gray(red),
                (false, true) => operators.set_stroke_rgb(red, green, blue),
                (false, false) => operators.set_fill_rgb(red, green, blue),
            };
        }
        if let Mode::Stroke { width, is_square } = mode
            && self.state.stroke.replace(mode) != Some(mode)
        {
            let (cap, join) = if is_square {
                (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin)
            } else {
                (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin)
            };
            operators.set_line_width(rounded(width)).set_line_cap(cap).set_line_join(join);
        }
    }

    pub(crate) fn path(&mut self, path: &[PathEl], place: TranslateScale, paint: Paint) {
        self.set_paint(paint);
        let operators = self.trace(path, place);
        _ = if paint.mode == Mode::Fill { operators.fill_nonzero() } else { operators.stroke() };
    }

    /// What is to be done with the path comes next.
    pub(super) fn trace(&mut self, path: &[PathEl], place: TranslateScale) -> &mut Content {
        let (content, mut at) = (&mut self.operators, Point::ZERO);
        let curve = |content: &mut Content, points: [Point; 3]| {
            let [[ax, ay], [bx, by], [x, y]] = points.map(|point| [point.x, point.y].map(rounded));
            content.cubic_to(ax, ay, bx, by, x, y);
        };
        for piece in pieces(path, place) {
            let element = match piece {
                Piece::Element(element) => element,
                Piece::Rectangle(rect) => {
                    let [x, y, right, bottom] = [rect.x0, rect.y0, rect.x1, rect.y1].map(rounded);
                    let [width, height] = [right - x, bottom - y].map(|side| rounded(side.into()));
                    content.rect(x, y, width, height);
                    continue;
                }
            };
            match element {
                PathEl::MoveTo(to) => _ = content.move_to(rounded(to.x), rounded(to.y)),
                PathEl::LineTo(to) => _ = content.line_to(rounded(to.x), rounded(to.y)),
                PathEl::QuadTo(control, to) => {
                    let cubic = QuadBez::new(at, control, to).raise();
                    curve(content, [cubic.p1, cubic.p2, to]);
                }
                PathEl::CurveTo(one, other, to) => curve(content, [one, other, to]),
                PathEl::ClosePath => _ = content.close_path(),
            }
            at = element.end_point().unwrap_or(at);
        }
        content
    }

    pub(crate) fn image(&mut self, image: Ref, frame: Rect) {
        self.place(image, [frame.width(), 0.0, 0.0, -frame.height(), frame.x0, frame.y1]);
    }

    /// Draws a form or an image through a matrix.
    pub(super) fn place(&mut self, object: Ref, matrix: [f64; 6]) {
        let name = self.name("XObject", object);
        self.operators.save_state().transform(matrix.map(|part| part as f32));
        self.operators.x_object(Name(&name)).restore_state();
    }
}

/// To a thousandth, which keeps the numbers short.
pub(super) fn rounded(length: f64) -> f32 {
    ((length * 1000.0).round() / 1000.0) as f32
}
