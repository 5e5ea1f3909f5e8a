//! Writing a maze in any format. The window, the terminal view and the command line all come here.

use std::io::Write;

use super::animation::{self, Animation};
use super::picture::{self, PictureMetrics, Style};
use super::print::{self, PageLayout};
use super::{game, slide, text};
use crate::error::Result;
use crate::export::overwrite::{Guard, Origin};
use crate::file::FileHandle;
use crate::format::{Capability, Format};
use crate::job::Progress;
use crate::json;
use crate::maze::{AnyGrid, Cell, GridKind, Maze};
use crate::playback::Snapshot;
use crate::seal::{has_room_for_copy, sealed_maze};
use crate::tiles::{Strip, TileMap};

/// Each format takes what applies to it.
#[derive(Clone, Debug, Default)]
pub(crate) struct ExportOptions {
    pub(crate) format: Format,
    pub(crate) strip: Option<Strip>,
    pub(crate) style: Style,
    pub(crate) layout: PageLayout,
    pub(crate) animation: Animation,
    /// Kept by `json`. Unless it is plain, `png`, `svg` and `pdf` draw it.
    pub(crate) snapshot: Snapshot,
    /// Makes a deck of a `pdf`: a slide for each step from the snapshot's to this one.
    pub(crate) last_step: Option<u64>,
    /// Without a guard, saving replaces any file. The views ask first.
    pub(crate) guard: Option<Guard>,
}

impl ExportOptions {
    pub(crate) fn is_slide(&self) -> bool {
        self.format.has(Capability::Slide) && !self.snapshot.is_plain()
    }

    /// Refuses what cannot be written, before a maze of this grid is even made.
    pub(crate) fn check(&self, grid: &AnyGrid) -> Result<()> {
        self.check_as(grid, GridKind::Cells)
    }

    pub(crate) fn check_as(&self, grid: &AnyGrid, reading: GridKind) -> Result<()> {
        self.format.check_holds(grid)?;
        self.style.check()?;
        match (self.format, &self.strip) {
            _ if self.is_slide() => slide::check(grid),
            (Format::Png, Some(strip)) => game::check_tiled_png(grid, reading, strip, &self.style),
            (Format::Png | Format::Svg, _) => {
                PictureMetrics::new(self.format, grid, reading, &self.style).map(drop)
            }
            (Format::Level, Some(_)) => Strip::check_shape(grid),
            (Format::Gif, _) => animation::check(grid, reading, self),
            _ => Ok(()),
        }
    }
}

pub(crate) struct Export<'a> {
    pub(crate) maze: &'a Maze,
    /// The path to draw in; empty for none.
    pub(crate) solution: &'a [Cell],
    pub(crate) options: &'a ExportOptions,
    pub(crate) progress: &'a Progress,
}

impl Export<'_> {
    /// Writes a file, whole or not at all, and gives the warnings for the user.
    pub(crate) fn save(&self, file: &dyn FileHandle) -> Result<Vec<String>> {
        self.check()?;
        if let (Some(guard), Some(path)) = (self.options.guard, file.path()) {
            guard.check(path, Origin::Read(self.maze), self.options, self.progress)?;
        }
        let mut warnings = self.losses();
        match file.path() {
            Some(path) if [Format::Tmx, Format::Tmj].contains(&self.options.format) => {
                game::save_map(self, path)?;
            }
            _ => file.write(&mut |out| self.write(out).map(|all| warnings = all))?,
        }
        Ok(warnings)
    }

    /// Streams the maze to `out`, and gives the warnings for the user.
    pub(crate) fn write(&self, out: &mut dyn Write) -> Result<Vec<String>> {
        self.check()?;
        sealed_maze(self.options.format, self.maze, out, |out| self.write_unsealed(out))
    }

    fn write_unsealed(&self, out: &mut dyn Write) -> Result<Vec<String>> {
        let mut warnings = self.losses();
        match self.options.format {
            _ if self.options.is_slide() => slide::write(self, out)?,
            Format::Json => {
                let snapshot =
                    self.options.snapshot.clone().without_recordings().fitted_to(self.maze);
                json::write(self.maze, &snapshot, out, self.progress)?;
            }
            Format::Level => game::write_level(self, out)?,
            Format::Tmx | Format::Tmj => warnings.extend(game::write_map(self, out)?),
            Format::Png if self.options.strip.is_some() => game::write_tiled_png(self, out)?,
            Format::Png => picture::write_png(self, out)?,
            Format::Svg => picture::write_svg(self, out)?,
            Format::Pdf => warnings.extend(print::write_pdf(self, out)?),
            Format::Gif => animation::write(self, out)?,
            format => {
                warnings.extend(text::write(self.maze, format, self.solution, out, self.progress)?);
            }
        }
        Ok(warnings)
    }

    fn check(&self) -> Result<()> {
        self.options.check_as(&self.maze.grid, self.maze.reading)?;
        let map = self.strip().and_then(|strip| TileMap::new(self.maze, strip).ok());
        map.map_or(Ok(()), |map| map.check_is_complete(self.progress))
    }

    /// The chosen strip, if the format is drawn with it.
    fn strip(&self) -> Option<&Strip> {
        let is_tiled = self.options.format.has(Capability::Tiles);
        self.options.strip.as_ref().filter(|_| is_tiled && !self.options.is_slide())
    }

    /// What the format drops.
    fn losses(&self) -> Vec<String> {
        let format = self.options.format;
        let mut losses = Vec::new();
        for (what, has_it) in [
            ("slow ground", self.maze.has_terrain()),
            ("keys, doors and treasure", !self.maze.items.is_empty()),
            ("diagonal moves", self.maze.has_diagonals()),
        ] {
            if has_it && !format.has(Capability::Contents) {
                losses.push(format!("{format} drops the {what}; json keeps everything"));
            } else if has_it && format == Format::Png && !has_room_for_copy(format, self.maze) {
                losses.push(format!(
                    "a png this large opens again without the {what}; json keeps everything"
                ));
            }
        }
        let has_whole_squares =
            self.strip().map_or(format.has(Capability::WideCorridors), Strip::is_floor_and_wall);
        if self.maze.corridor > 1 && !has_whole_squares {
            losses.push(
                "wide corridors show only where walls are whole squares, as in the bricks look"
                    .to_owned(),
            );
        }
        if self.maze.has_rooms()
            && self
                .strip()
                .is_some_and(|strip| strip.tileset.is_some() && !strip.is_floor_and_wall())
        {
            losses.push(
                "an edge set has no tiles for the open floor of a room; a corner set or a blob has"
                    .to_owned(),
            );
        }
        if format == Format::Json && !self.options.snapshot.recordings.is_empty() {
            losses.push("json keeps no program and none of its steps".to_owned());
        }
        if !self.solution.is_empty() && !format.has(Capability::Solution) {
            losses.push(format!("{format} has no place for the solution"));
        }
        losses
    }
}
