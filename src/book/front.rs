//! The pages that have no puzzle: title, copyright, instructions, a section's title, and notes.

use super::{Book, Section};
use crate::error::Result;
use crate::export::picture::{EndPictures, PathStep, PictureFrame};
use crate::export::print::area::Area;
use crate::export::print::font::Typeface;
use crate::export::print::limits::SMALLEST_TYPE;
use crate::export::print::page::PageArea;
use crate::export::print::panel::{Panel, RULE_GREY};
use crate::export::print::paper::{Paper, PrintColour};
use crate::export::print::text::{Align, Text};
use crate::generate::Plan;
use crate::job::Progress;
use crate::maze::Recipe;

/// A small maze whose solution bends a few times.
const EXAMPLE_SEED: u64 = 5;

pub(super) fn title(paper: &mut dyn Paper, page: PageArea, book: &Book, first_answer: usize) {
    let unit = page.unit;
    for (inset, width) in [(0.5, 1.0), (2.5, 0.3)] {
        let area = page.body.inset(inset * unit, inset * unit);
        let outline = PathStep::Rectangle([area.left, area.top], [area.right(), area.bottom()]);
        paper.paint(&[outline], &|spot| spot, PrintColour::rule(0.0, width * unit));
    }
    let mut inner = page.body.inset(14.0 * unit, 12.0 * unit);
    let line = |paper: &mut dyn Paper, text: &str, size: f64, area: Area| {
        Text::fitted(paper.fonts(), Typeface::Plain, text, size * unit, area).draw(
            paper,
            area,
            Align::Centre,
        );
    };
    line(
        paper,
        &format!("Answers begin on page {first_answer}"),
        4.2,
        inner.take_bottom(9.0 * unit),
    );
    let pictures = book.sections.first().map(|section| &section.pictures);
    if let Some(pictures) = pictures.filter(|pictures| pictures.iter().any(Option::is_some)) {
        pair(paper, pictures, inner.take_bottom(inner.height * 0.28));
    }
    let (border, space) = (9.0 * unit, 12.0 * unit);
    let [subtitle, author] =
        [&book.subtitle, &book.author].map(|text| if text.is_empty() { 0.0 } else { 19.0 * unit });
    let around = 2.0 * (border + space) + subtitle + author;
    let room = Area { height: (inner.height * 0.9 - around).max(border), ..inner };
    let title =
        Text::fitted(paper.fonts(), Typeface::Heading, &book.layout.title, 19.0 * unit, room);
    inner.take_top((inner.height - title.height() - around) * 0.42);
    meander(paper, inner.take_top(border));
    title.draw(paper, inner.take_top(space + title.height()), Align::Centre);
    inner.take_top(space);
    meander(paper, inner.take_top(border));
    line(paper, &book.subtitle, 6.5, inner.take_top(subtitle));
    line(paper, &book.author, 8.0, inner.take_top(author));
}

pub(super) fn divider(paper: &mut dyn Paper, page: PageArea, section: &Section) {
    let (unit, mut body) = (page.unit, page.body.inset(14.0 * page.unit, 0.0));
    let room = Area { height: body.height * 0.3, ..body };
    let title = Text::fitted(paper.fonts(), Typeface::Heading, &section.title, 14.0 * unit, room);
    title.draw(paper, body.take_top(body.height * 0.42), Align::Centre);
    body.take_top(9.0 * unit);
    meander(paper, body.take_top(7.0 * unit));
    pair(paper, &section.pictures, body.take_top(body.height * 0.7));
}

pub(super) fn copyright(paper: &mut dyn Paper, page: PageArea, text: &str) {
    let mut body = page.body;
    let lines = paragraphs(paper, text, 3.4 * page.unit, body);
    for line in lines.iter().rev() {
        line.draw(paper, body.take_bottom(spaced(line)), Align::Left);
    }
}

/// The text, and under it a solved example if there is room.
pub(super) fn instructions(
    paper: &mut dyn Paper,
    page: PageArea,
    book: &Book,
    progress: &Progress,
) -> Result<()> {
    let mut body = page.head(paper, "How to play").inset(8.0 * page.unit, 0.0);
    for line in paragraphs(paper, &book.instructions, 5.5 * page.unit, body) {
        line.draw(paper, body.take_top(spaced(&line)), Align::Left);
    }
    if body.height < page.body.height / 3.0 {
        return Ok(());
    }
    let maze = &Plan::new(Recipe::new(6, 5).seed(EXAMPLE_SEED))?.generate(progress)?;
    let solution = &maze.shortest_path().unwrap_or_default();
    let pictures = book.sections.first().map_or(&[None, None], |section| &section.pictures);
    let panel = Panel {
        maze,
        solution,
        name: "Like this",
        label: "",
        pictures,
        show_recipe: false,
        wall: None,
    };
    panel.draw(paper, body.inset(body.width * 0.12, body.height * 0.08), progress).map(drop)
}

pub(super) fn notes(paper: &mut dyn Paper, page: PageArea) {
    const PITCH: f64 = 9.0;
    let body = page.head(paper, "Notes").inset(0.5, 0.0);
    for line in 1..(body.height / PITCH) as u32 {
        let ends = [body.left, body.right()].map(|x| [x, body.top + f64::from(line) * PITCH]);
        paper.polyline(&ends, PrintColour::rule(RULE_GREY, 0.0));
    }
}

/// Each line of `text` is a paragraph. All shrink alike until they fit `room`.
fn paragraphs(paper: &dyn Paper, text: &str, size: f64, room: Area) -> Vec<Text> {
    let (fonts, endless) = (paper.fonts(), Area { height: f64::INFINITY, ..room });
    let (typeface, mut size) = (fonts.typeface_for(Typeface::Plain, text), size.max(SMALLEST_TYPE));
    loop {
        let all: Vec<_> = text
            .trim()
            .lines()
            .map(|line| Text::wrapped(fonts, typeface, line, size, endless))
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
fn pair(paper: &mut dyn Paper, pictures: &EndPictures, area: Area) {
    let (count, side) =
        (pictures.iter().flatten().count() as f64, (area.width * 0.34).min(area.height * 0.75));
    for (picture, place) in pictures.iter().flatten().zip([0.5, 1.5]) {
        let centre = [area.left + area.width * place / count, area.middle()[1]];
        paper.picture(picture, PictureFrame { centre, side });
    }
}

/// Fills a strip with the winding border of Greek pottery.
fn meander(paper: &mut dyn Paper, strip: Area) {
    const ACROSS: [f64; 11] = [0.0, 0.0, 4.0, 4.0, 2.0, 2.0, 3.0, 3.0, 1.0, 1.0, 4.0];
    const DOWN: [f64; 11] = [4.0, 0.0, 0.0, 3.0, 3.0, 2.0, 2.0, 1.0, 1.0, 4.0, 4.0];
    const PITCH: f64 = 5.0;
    let step = strip.height / 4.0;
    let turns = ((strip.width / step + 1.0) / PITCH).floor();
    let left = strip.middle()[0] - (turns * PITCH - 1.0) * step / 2.0;
    let corners = (0..turns as u32).flat_map(|turn| {
        let corners = ACROSS.into_iter().zip(DOWN);
        corners
            .map(move |(x, y)| [left + (f64::from(turn) * PITCH + x) * step, strip.top + y * step])
    });
    paper.polyline(&corners.collect::<Vec<_>>(), PrintColour::rule(0.0, step * 0.3));
}
