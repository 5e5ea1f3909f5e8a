//! A book: sections of puzzles, and their answers at the back.

mod comments;
mod cover;
mod draw;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod edit;
mod fill;
mod fit;
mod front;
mod name;
mod pages;
pub(crate) mod plan;
mod preset;
mod printer;
mod puzzle;
mod report;

use std::path::Path;

use comments::TableComments;
#[cfg(feature = "app")]
pub(crate) use draw::{Contents, Spread};
pub(crate) use fill::{FillOptions, Mix};
pub(crate) use preset::Preset;
pub(crate) use printer::Printer;
pub(crate) use puzzle::Puzzle;

use crate::export::picture::{EndPicture, EndPictures};
use crate::export::print::PageLayout;
use crate::maze::Mask;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Book {
    pub(crate) layout: PageLayout,
    pub(crate) subtitle: String,
    pub(crate) author: String,
    /// The copyright and the instructions each get a page, unless they are empty.
    pub(crate) copyright: String,
    pub(crate) instructions: String,
    /// Nothing is printed behind a puzzle, where a felt pen would show through.
    pub(crate) blank_backs: bool,
    /// Its books are in black and white.
    pub(crate) printer: Option<Printer>,
    /// For the front of the cover, in place of a maze.
    pub(crate) cover_picture: Option<EndPicture>,
    pub(crate) sections: Vec<Section>,
    /// The user's comments in the plan that the book was read from.
    pub(crate) comments: TableComments,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Section {
    /// The title gets a page of its own, unless it is empty.
    pub(crate) title: String,
    /// 1, 2 or 4.
    pub(crate) per_page: u32,
    pub(crate) pictures: EndPictures,
    /// Where it has no picture of its own, puzzles take turns through the built-in ones.
    pub(crate) varies_pictures: bool,
    /// What new puzzles are like. Changing it changes no existing puzzle.
    pub(crate) mix: Mix,
    pub(crate) puzzles: Vec<Puzzle>,
    pub(crate) comments: TableComments,
}

impl Default for Section {
    fn default() -> Self {
        let (title, pictures, varies_pictures, mix, puzzles, comments) = Default::default();
        Self { title, per_page: 1, pictures, varies_pictures, mix, puzzles, comments }
    }
}

impl Section {
    fn has_pictures(&self) -> bool {
        self.varies_pictures || self.pictures.iter().any(Option::is_some)
    }
}

impl Book {
    /// In the order of their numbers.
    pub(crate) fn puzzles(&self) -> impl Iterator<Item = (&Section, &Puzzle)> {
        self.sections
            .iter()
            .flat_map(|section| section.puzzles.iter().map(move |puzzle| (section, puzzle)))
    }

    /// The font, the pictures and the masks that it was made from.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        let pictures = self.sections.iter().flat_map(|section| section.pictures.iter().flatten());
        let masks = self.puzzles().filter_map(|(_, puzzle)| puzzle.recipe()?.mask.as_ref());
        let font = self.layout.font.iter().map(|font| font.path.as_path());
        font.chain(pictures.chain(&self.cover_picture).filter_map(EndPicture::file))
            .chain(masks.filter_map(Mask::file))
    }
}

#[cfg(test)]
mod tests;
