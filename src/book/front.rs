//! The pages that have no puzzle: title, copyright, instructions, a section's title, and notes.

use kurbo::{Circle, Point, Rect};

use super::Book;
use crate::draw::{Align, BLACK, Canvas, Fonts, Millimetres, Paint, Typeface};
use crate::error::Result;
use crate::export::picture::{ClipArt, EndPicture, EndPictures};
use crate::export::print::{Area, PageArea, Panel, RULE_GREY, SMALLEST_TYPE, Text, Word, rule};
use crate::job::Progress;
use crate::maze::Recipe;
use crate::names::Named;

/// A small maze whose solution bends a few times.
const EXAMPLE_SEED: u64 = 5;

/// What a title, divider or instructions page is drawn from.
pub(super) struct Front<'a> {
    pub(super) page: PageArea,
    pub(super) book: &'a Book,
    pub(super) pictures: EndPictures,
}

pub(super) fn title(
    canvas: &mut Canvas<Millimetres>,
    front: Front,
    first_answer: usize,
) -> Result<()> {
    let Front { page, book, ref pictures } = front;
    let (unit, words) = (page.unit, &book.layout.words);
    let is_for_children = book.layout.readers.are_children();
    let mut inner = page.body.inset(14.0 * unit, 12.0 * unit);
    if is_for_children {
        inner = parade(canvas, page.body)?.inset(4.0 * unit, 4.0 * unit);
    } else {
        for (inset, width) in [(0.5, 1.0), (2.5, 0.3)] {
            let border = page.body.inset(inset * unit, inset * unit);
            canvas.shape(&border.rect(), rule(BLACK, width * unit));
        }
    }
    let line = |canvas: &mut Canvas<Millimetres>, text: &str, size: f64, area: Area| {
        let text = Text::fitted(canvas.fonts, Typeface::Plain, text, size * unit, area);
        text.draw(canvas, area, Align::Centre);
    };
    line(canvas, &words.count(Word::AnswersPage, first_answer), 4.2, inner.take_bottom(9.0 * unit));
    if is_for_children {
        let mut blank = inner.take_bottom(inner.height * 0.22).inset(inner.width * 0.08, 0.0);
        line(canvas, words.say(Word::Owner), 6.0, blank.take_top(blank.height * 0.25));
        let ends =
            [blank.left, blank.right()].map(|x| Point::new(x, blank.top + blank.height * 0.6));
        canvas.line(ends, rule(BLACK, 0.4 * unit));
    } else if pictures.iter().any(Option::is_some) {
        pair(canvas, pictures, inner.take_bottom(inner.height * 0.28));
    }
    let ornament = if is_for_children { trail } else { meander };
    let (border, space) = (9.0 * unit, 12.0 * unit);
    let [subtitle, author] =
        [&book.subtitle, &book.author].map(|text| if text.is_empty() { 0.0 } else { 19.0 * unit });
    let around = 2.0 * (border + space) + subtitle + author;
    let room = Area { height: (inner.height * 0.9 - around).max(border), ..inner };
    let title =
        Text::fitted(canvas.fonts, Typeface::Heading, &book.layout.title, 19.0 * unit, room);
    inner.take_top((inner.height - title.height() - around) * 0.42);
    ornament(canvas, inner.take_top(border));
    title.draw(canvas, inner.take_top(space + title.height()), Align::Centre);
    inner.take_top(space);
    ornament(canvas, inner.take_top(border));
    line(canvas, &book.subtitle, 6.5, inner.take_top(subtitle));
    line(canvas, &book.author, 8.0, inner.take_top(author));
    Ok(())
}

pub(super) fn divider(canvas: &mut Canvas<Millimetres>, front: Front, title: &str) {
    let Front { page, book, ref pictures } = front;
    let (unit, mut body) = (page.unit, page.body.inset(14.0 * page.unit, 0.0));
    let room = Area { height: body.height * 0.3, ..body };
    let title = Text::fitted(canvas.fonts, Typeface::Heading, title, 14.0 * unit, room);
    title.draw(canvas, body.take_top(body.height * 0.42), Align::Centre);
    body.take_top(9.0 * unit);
    let ornament = if book.layout.readers.are_children() { trail } else { meander };
    ornament(canvas, body.take_top(7.0 * unit));
    pair(canvas, pictures, body.take_top(body.height * 0.7));
}

pub(super) fn copyright(canvas: &mut Canvas<Millimetres>, page: PageArea, text: &str) {
    let mut body = page.body;
    let lines = paragraphs(canvas.fonts, text, 3.4 * page.unit, body);
    for line in lines.iter().rev() {
        line.draw(canvas, body.take_bottom(spaced(line)), Align::Left);
    }
}

/// The text, and under it a solved example if there is room.
pub(super) fn instructions(canvas: &mut Canvas<Millimetres>, front: Front) -> Result<()> {
    let Front { page, book, pictures } = front;
    let words = &book.layout.words;
    let mut body = page.head(canvas, words.say(Word::HowToPlay)).inset(8.0 * page.unit, 0.0);
    for line in paragraphs(canvas.fonts, &book.instructions, 5.5 * page.unit, body) {
        line.draw(canvas, body.take_top(spaced(&line)), Align::Left);
    }
    if body.height < page.body.height / 3.0 {
        return Ok(());
    }
    let maze = &Recipe::new(6, 5).seed(EXAMPLE_SEED).generate()?;
    let (solution, name) = (&maze.shortest_path().unwrap_or_default(), words.say(Word::Example));
    let panel = Panel { solution, name, pictures, words: words.clone(), ..Panel::default() };
    let area = body.inset(body.width * 0.12, body.height * 0.08);
    panel.draw(canvas, maze, area, &Progress::default()).map(drop)
}

pub(super) fn notes(canvas: &mut Canvas<Millimetres>, page: PageArea, heading: &str) {
    const PITCH: f64 = 9.0;
    let body = page.head(canvas, heading).inset(0.5, 0.0);
    for line in 1..(body.height / PITCH) as u32 {
        let ends =
            [body.left, body.right()].map(|x| Point::new(x, body.top + f64::from(line) * PITCH));
        canvas.line(ends, rule(RULE_GREY, 0.0));
    }
}

/// Each line of `text` is a paragraph. All shrink alike until they fit `room`.
fn paragraphs(fonts: Fonts, text: &str, size: f64, room: Area) -> Vec<Text> {
    let (endless, mut size) = (Area { height: f64::INFINITY, ..room }, size.max(SMALLEST_TYPE));
    loop {
        let all: Vec<_> = text
            .trim()
            .lines()
            .map(|line| Text::wrapped(fonts, Typeface::Plain, line, size, endless))
            .collect();
        if all.iter().map(spaced).sum::<f64>() <= room.height {
            return all;
        }
        size *= 0.95;
    }
}

fn spaced(paragraph: &Text) -> f64 {
    paragraph.height() + 0.6 * paragraph.size()
}

/// The start's picture and the goal's, side by side.
fn pair(canvas: &mut Canvas<Millimetres>, pictures: &EndPictures, area: Area) {
    let (count, side) =
        (pictures.iter().flatten().count() as f64, (area.width * 0.34).min(area.height * 0.75));
    for (picture, place) in pictures.iter().flatten().zip([0.5, 1.5]) {
        let centre = Point::new(area.left + area.width * place / count, area.middle().y);
        canvas.art(&picture.art, centre, side);
    }
}

/// Sets the built-in drawings round the edge of `area`, and gives the room within them.
fn parade(canvas: &mut Canvas<Millimetres>, area: Area) -> Result<Area> {
    let side = area.shorter_side() / 5.5;
    let ring = area.inset(side / 2.0, side / 2.0);
    let Rect { x0, y0, x1, y1 } = ring.rect();
    let corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from);
    let places = (0..4).flat_map(|index| {
        let (from, to) = (corners[index], corners[(index + 1) % 4]);
        let count = (from.distance(to) / side).clamp(1.0, 8.0) as u32;
        (0..count).map(move |step| from.lerp(to, f64::from(step) / f64::from(count)))
    });
    for (centre, &art) in places.zip(ClipArt::ALL.iter().cycle()) {
        canvas.art(&EndPicture::built_in(art)?.art, centre, side * 0.82);
    }
    Ok(area.inset(side, side))
}

/// Fills a strip with a wavy line of dots.
fn trail(canvas: &mut Canvas<Millimetres>, strip: Area) {
    const WAVE: [f64; 8] = [0.0, 0.7, 1.0, 0.7, 0.0, -0.7, -1.0, -0.7];
    let step = strip.height * 0.5;
    let dots = (strip.width / step / 8.0).floor() * 8.0;
    for (dot, rise) in (0..=dots as u32).zip(WAVE.iter().cycle()) {
        let shift = ((f64::from(dot) - dots / 2.0) * step, rise * strip.height * 0.3);
        canvas.shape(&Circle::new(strip.middle() + shift, step * 0.24), Paint::fill(BLACK));
    }
}

/// Fills a strip with the winding border of Greek pottery.
fn meander(canvas: &mut Canvas<Millimetres>, strip: Area) {
    const ACROSS: [f64; 11] = [0.0, 0.0, 4.0, 4.0, 2.0, 2.0, 3.0, 3.0, 1.0, 1.0, 4.0];
    const DOWN: [f64; 11] = [4.0, 0.0, 0.0, 3.0, 3.0, 2.0, 2.0, 1.0, 1.0, 4.0, 4.0];
    const PITCH: f64 = 5.0;
    let step = strip.height / 4.0;
    let turns = ((strip.width / step + 1.0) / PITCH).floor();
    let left = strip.middle().x - (turns * PITCH - 1.0) * step / 2.0;
    let corners = (0..turns as u32).flat_map(|turn| {
        let corners = ACROSS.into_iter().zip(DOWN);
        corners.map(move |(x, y)| {
            Point::new(left + (f64::from(turn) * PITCH + x) * step, strip.top + y * step)
        })
    });
    canvas.line(corners, rule(BLACK, step * 0.3));
}
