//! An SVG's tree as a form. Embedded pictures, filters, patterns and gradients that repeat become
//! pixels, each on its own, and the rest stays vector art.
//!
//! `svg2pdf` does this too, but it writes resources in the order of a hash map, which varies.

use std::iter::successors;

use image::RgbaImage;
use kurbo::{Affine, BezPath, Rect, TranslateScale};
use pdf_writer::types::{FunctionShadingType, MaskType};
use pdf_writer::{Name, Ref};
use resvg::usvg::{self, BlendMode, FillRule, Group, Node, PaintOrder, SpreadMethod, Stop};
use tiny_skia::{Path, PathBuilder, PathSegment, PathStroker, Pixmap, Transform};

use super::{ContentStream, Form, Objects};
use crate::draw::{Paint, Rgb};
use crate::error::Result;

pub(crate) struct SvgConverter<'a, 'file> {
    objects: &'a mut Objects<'file>,
    bounds: Rect,
    has_pixels: bool,
    has_transparency: bool,
}

impl<'a, 'file> SvgConverter<'a, 'file> {
    /// `place` takes the tree into `bounds`. Also tells whether the form has transparency.
    pub(crate) fn convert(
        objects: &'a mut Objects<'file>,
        root: &Group,
        place: Transform,
        bounds: Rect,
    ) -> Result<(Form, bool)> {
        let mut this = Self { objects, bounds, has_pixels: false, has_transparency: false };
        let id = this.form(|this, content| this.children(content, root, place))?;
        Ok((Form { id, has_pixels: this.has_pixels }, this.has_transparency))
    }

    fn form(
        &mut self,
        draw: impl FnOnce(&mut Self, &mut ContentStream) -> Result<()>,
    ) -> Result<Ref> {
        let mut content = ContentStream::new();
        draw(self, &mut content)?;
        content.into_form(self.objects, self.bounds, self.has_transparency)
    }

    fn children(
        &mut self,
        content: &mut ContentStream,
        of: &Group,
        place: Transform,
    ) -> Result<()> {
        of.children().iter().try_for_each(|node| match node {
            Node::Group(group) if group.filters().is_empty() => self.group(content, group, place),
            Node::Text(text) => self.group(content, text.flattened(), place),
            Node::Path(path) if !path.is_visible() => Ok(()),
            Node::Path(path) if is_vector(path) => self.path(content, path, place),
            _ => self.pixels(content, node, place),
        })
    }

    fn group(
        &mut self,
        content: &mut ContentStream,
        group: &Group,
        place: Transform,
    ) -> Result<()> {
        let place = place.pre_concat(group.transform());
        if !group.should_isolate() {
            return self.children(content, group, place);
        }
        let (opacity, blend) = (group.opacity().get(), group.blend_mode());
        self.has_transparency |= opacity < 1.0 || blend != BlendMode::Normal;
        self.has_transparency |= group.mask().is_some();
        let mut form = self.form(|this, content| this.children(content, group, place))?;
        for clip in successors(group.clip_path(), |clip| clip.clip_path()) {
            let place = place.pre_concat(clip.transform());
            form = if let [Node::Path(path)] = clip.root().children() {
                let rule = path.fill().map_or(FillRule::NonZero, usvg::Fill::rule);
                self.form(|_, content| {
                    set_clip(content, path.data(), rule, place);
                    draw_form(content, form, 1.0);
                    Ok(())
                })?
            } else {
                // PDF has no union of clips.
                let kind = MaskType::Alpha;
                self.masked(form, kind, |this, mask| this.children(mask, clip.root(), place))?
            };
        }
        for mask in successors(group.mask(), |mask| mask.mask()) {
            let is_alpha = mask.kind() == usvg::MaskType::Alpha;
            let kind = if is_alpha { MaskType::Alpha } else { MaskType::Luminosity };
            form = self.masked(form, kind, |this, content| {
                let region = PathBuilder::from_rect(mask.rect().to_rect());
                set_clip(content, &region, FillRule::NonZero, place);
                this.children(content, mask.root(), place)
            })?;
        }
        if blend == BlendMode::Normal {
            draw_form(content, form, opacity);
            return Ok(());
        }
        // The variants have the names that PDF gives them.
        let name = format!("{blend:?}");
        let state = self.objects.add(|chunk, id| {
            chunk.ext_graphics(id).pair(Name(b"BM"), Name(name.as_bytes()));
        })?;
        draw_form_in(state, content, form, opacity);
        Ok(())
    }

    /// A form that shows `form` through what `draw` draws.
    fn masked(
        &mut self,
        form: Ref,
        kind: MaskType,
        draw: impl FnOnce(&mut Self, &mut ContentStream) -> Result<()>,
    ) -> Result<Ref> {
        self.has_transparency = true;
        let mask = self.form(draw)?;
        let state = self.objects.add(|chunk, id| {
            chunk.ext_graphics(id).soft_mask().subtype(kind).group(mask);
        })?;
        self.form(|_, content| {
            draw_form_in(state, content, form, 1.0);
            Ok(())
        })
    }

    /// Its stroke becomes a fill, which is as wide in every direction as the SVG has it.
    fn path(
        &mut self,
        content: &mut ContentStream,
        path: &usvg::Path,
        place: Transform,
    ) -> Result<()> {
        let fill = path.fill().map(|it| (path.data().clone(), it.rule(), it.paint(), it.opacity()));
        let stroke = path.stroke().and_then(|stroke| {
            let (style, detail) =
                (stroke.to_tiny_skia(), PathStroker::compute_resolution_scale(&place));
            let dashed = style.dash.as_ref().and_then(|dash| path.data().dash(dash, detail));
            let outline = dashed.as_ref().unwrap_or(path.data()).stroke(&style, detail)?;
            Some((outline, FillRule::NonZero, stroke.paint(), stroke.opacity()))
        });
        let is_fill_first = path.paint_order() == PaintOrder::FillAndStroke;
        let layers = if is_fill_first { [fill, stroke] } else { [stroke, fill] };
        for (shape, rule, paint, opacity) in layers.into_iter().flatten() {
            let opacity = opacity.get();
            self.has_transparency |= opacity < 1.0;
            if let &usvg::Paint::Color(colour) = paint {
                content.set_paint(Paint { opacity, ..Paint::fill(rgb(colour)) });
                let traced = trace(content, &shape, place);
                _ = if rule == FillRule::EvenOdd {
                    traced.fill_even_odd()
                } else {
                    traced.fill_nonzero()
                };
            } else {
                let form = self.gradient(paint, place)?;
                content.saved(|content| {
                    set_clip(content, &shape, rule, place);
                    draw_form(content, form, opacity);
                });
            }
        }
        Ok(())
    }

    /// A form that it fills.
    fn gradient(&mut self, paint: &usvg::Paint, place: Transform) -> Result<Ref> {
        let (gradient, kind, coordinates): (&usvg::BaseGradient, _, &[f32]) = match paint {
            usvg::Paint::LinearGradient(it) => {
                (it, FunctionShadingType::Axial, &[it.x1(), it.y1(), it.x2(), it.y2()])
            }
            usvg::Paint::RadialGradient(it) => {
                let circles = [it.fx(), it.fy(), it.fr().get(), it.cx(), it.cy(), it.r().get()];
                (it, FunctionShadingType::Radial, &{ circles })
            }
            _ => return self.form(|_, _| Ok(())),
        };
        let Transform { sx, ky, kx, sy, tx, ty } = place.pre_concat(gradient.transform());
        let shade = |this: &mut Self, content: &mut ContentStream, colour: fn(&Stop) -> Rgb| {
            let function = this.ramp(gradient.stops(), colour)?;
            let shading = this.objects.add(|chunk, id| {
                let mut shading = chunk.function_shading(id);
                shading.shading_type(kind).coords(coordinates.iter().copied()).extend([true; 2]);
                shading.function(function).color_space().device_rgb();
            })?;
            let name = content.name("Shading", shading);
            content.operators.transform([sx, ky, kx, sy, tx, ty]).shading(Name(&name));
            Ok(())
        };
        let form = self.form(|this, content| shade(this, content, |stop| rgb(stop.color())))?;
        if gradient.stops().iter().all(|stop| stop.opacity().get() >= 1.0) {
            return Ok(form);
        }
        let grey = |stop: &Stop| [stop.opacity().to_u8(); 3];
        self.masked(form, MaskType::Luminosity, |this, content| shade(this, content, grey))
    }

    /// The function from 0 to 1 that goes through the stops, of which `usvg` gives at least two.
    fn ramp(&mut self, stops: &[Stop], colour: fn(&Stop) -> Rgb) -> Result<Ref> {
        let parts = |stop| colour(stop).map(|part| f32::from(part) / 255.0);
        let mut points = vec![(0.0, parts(&stops[0]))];
        points.extend(stops.iter().map(|stop| (stop.offset().get(), parts(stop))));
        points.push((1.0, points[stops.len()].1));
        let (mut starts, mut functions) = (Vec::new(), Vec::new());
        for &[(start, from), (_, to)] in points.array_windows().filter(|[a, b]| a.0 < b.0) {
            starts.push(start);
            functions.push(self.objects.add(|chunk, id| {
                chunk.exponential_function(id).domain([0.0, 1.0]).c0(from).c1(to).n(1.0);
            })?);
        }
        self.objects.add(|chunk, id| {
            let mut whole = chunk.stitching_function(id);
            whole.domain([0.0, 1.0]).encode(starts.iter().flat_map(|_| [0.0, 1.0]));
            whole.functions(functions).bounds(starts.into_iter().skip(1));
        })
    }

    fn pixels(&mut self, content: &mut ContentStream, node: &Node, place: Transform) -> Result<()> {
        let own = match node {
            Node::Group(group) => group.layer_bounding_box().to_rect().transform(group.transform()),
            _ => Some(node.stroke_bounding_box()),
        };
        let Some(own) = own.and_then(|own| own.transform(place)) else { return Ok(()) };
        let [x0, y0, x1, y1] = [own.left(), own.top(), own.right(), own.bottom()].map(f64::from);
        let frame = Rect::new(x0, y0, x1, y1).intersect(self.bounds).round();
        let (width, height) = (frame.width() as u32, frame.height() as u32);
        let Some((mut pixels, shift)) =
            Pixmap::new(width, height).zip(node.abs_layer_bounding_box())
        else {
            return Ok(());
        };
        // `render_node` takes that shift off again.
        let place = place.pre_translate(shift.x(), shift.y());
        let place = place.post_translate(-frame.x0 as f32, -frame.y0 as f32);
        resvg::render_node(node, place, &mut pixels.as_mut());
        self.has_pixels = true;
        self.has_transparency |= pixels.pixels().iter().any(|pixel| !pixel.is_opaque());
        let pixels = RgbaImage::from_vec(width, height, pixels.take_demultiplied());
        content.set_opacity(1.0);
        content.image(self.objects.add_image(&pixels.unwrap_or_default(), false)?, frame);
        Ok(())
    }
}

fn is_vector(path: &usvg::Path) -> bool {
    let paints = [path.fill().map(usvg::Fill::paint), path.stroke().map(usvg::Stroke::paint)];
    paints.into_iter().flatten().all(|paint| match paint {
        usvg::Paint::Color(_) => true,
        usvg::Paint::LinearGradient(it) => it.spread_method() == SpreadMethod::Pad,
        usvg::Paint::RadialGradient(it) => it.spread_method() == SpreadMethod::Pad,
        usvg::Paint::Pattern(_) => false,
    })
}

fn rgb(colour: usvg::Color) -> Rgb {
    [colour.red, colour.green, colour.blue]
}

fn draw_form(content: &mut ContentStream, form: Ref, opacity: f32) {
    content.set_opacity(opacity);
    content.place(form, Affine::IDENTITY.as_coeffs());
}

/// Under a graphics state, which has a mask or a blend mode.
fn draw_form_in(state: Ref, content: &mut ContentStream, form: Ref, opacity: f32) {
    content.saved(|content| {
        let name = content.name("ExtGState", state);
        content.operators.set_parameters(Name(&name));
        draw_form(content, form, opacity);
    });
}

fn set_clip(content: &mut ContentStream, path: &Path, rule: FillRule, place: Transform) {
    let traced = trace(content, path, place);
    if rule == FillRule::EvenOdd { traced.clip_even_odd() } else { traced.clip_nonzero() }
        .end_path();
}

fn trace<'a>(
    content: &'a mut ContentStream,
    path: &Path,
    place: Transform,
) -> &'a mut pdf_writer::Content {
    let at = |mut point| {
        place.map_point(&mut point);
        (point.x, point.y)
    };
    let mut bezier = BezPath::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => bezier.move_to(at(to)),
            PathSegment::LineTo(to) => bezier.line_to(at(to)),
            PathSegment::QuadTo(control, to) => bezier.quad_to(at(control), at(to)),
            PathSegment::CubicTo(one, other, to) => bezier.curve_to(at(one), at(other), at(to)),
            PathSegment::Close => bezier.close_path(),
        }
    }
    content.trace(bezier.elements(), TranslateScale::default())
}
