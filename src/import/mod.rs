//! Opening mazes and masks. The content decides, not the extension.
//!
//! Each notation but `json` gives [`Candidates`], and the [`arbiter`] chooses among them.

mod arbiter;
mod bounds;
#[cfg(feature = "pictures")]
pub(crate) mod capitals;
mod data;
mod drawing;
mod evidence;
mod gcd;
mod layer;
#[cfg(feature = "pictures")]
mod lettering;
mod load;
mod mask;
mod maz;
mod options;
#[cfg(feature = "pictures")]
mod picture;
#[cfg(feature = "cli")]
mod room;
#[cfg(feature = "cli")]
mod scenario;
#[cfg(feature = "pictures")]
mod strip;
mod text;
#[cfg(feature = "pictures")]
mod tileset;
mod to_maze;
mod wall_bits;

#[cfg(fuzzing)]
pub(crate) mod fuzzing;
#[cfg(all(test, feature = "pictures"))]
mod tests;

use arbiter::Candidates;
use drawing::Drawing;
use load::{Kind, check_size, load};
pub(crate) use mask::{from_bytes as mask_from_bytes, open_mask, read_mask};
use options::unused_wall_options;
pub(crate) use options::{ReadOptions, Reading};
#[cfg(feature = "cli")]
pub(crate) use {
    mask::{mask_name_of_version_1, open_mask_in},
    room::read_room,
    scenario::{Query, Scenario},
};
#[cfg(feature = "pictures")]
pub(crate) use {
    picture::{GridLayout, read_art},
    strip::StripSource,
};

use crate::error::{Result, bail};
use crate::file::FileHandle;
use crate::job::Progress;
use crate::json;
use crate::maze::{End, Maze, Shape};
use crate::message::Message;
use crate::playback::Snapshot;
#[cfg(feature = "pictures")]
use crate::seal;

#[derive(Clone, Debug)]
pub(crate) struct Opened {
    /// Its ends are `None` where neither the options nor the file tell them.
    pub(crate) maze: Maze,
    /// What the user should be told about how it was read.
    pub(crate) notes: Vec<Message>,
    /// Whether saving it as `json` over its file would keep the file's format.
    pub(crate) is_own_format: bool,
    pub(crate) snapshot: Snapshot,
}

/// Errors name the file.
pub(crate) fn open(
    file: &dyn FileHandle,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Opened> {
    let bytes = load(file, check_size, &progress.part(0.0..0.1))?;
    from_bytes(&bytes, options, &progress.part(0.1..1.0))
        .map_err(|error| error.in_file(&file.name()))
}

pub(crate) fn from_bytes(
    bytes: &[u8],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Opened> {
    let mut opened = read(bytes, options, progress)?;
    options.movement.map(|movement| opened.maze.set_movement(movement)).transpose()?;
    Ok(opened)
}

fn read(bytes: &[u8], options: &ReadOptions, progress: &Progress) -> Result<Opened> {
    check_size(bytes)?;
    let (kind, mut notes) = (Kind::of(bytes), Vec::new());
    let json = (kind == Kind::Json).then(|| text::decode(bytes));
    if let Some(json) = json.filter(|json| !json::is_foreign(json.as_bytes())) {
        let (maze, snapshot) = json::read(json.as_bytes())?;
        progress.report(1, 2)?;
        let maze = adapt(maze, options, &mut notes)?;
        return Ok(Opened { maze, notes, is_own_format: true, snapshot });
    }
    let plain =
        |maze, notes| Opened { maze, notes, is_own_format: false, snapshot: Snapshot::default() };
    #[cfg(feature = "pictures")]
    if let Some(copy) = seal::copied_maze(bytes) {
        // Git can change the line ends of a text file.
        let is_intact = seal::intact_subject(bytes).is_some()
            || kind != Kind::Picture
                && seal::intact_subject(text::decode(bytes).as_bytes()).is_some();
        if is_intact && unused_wall_options(options).is_none() {
            return Ok(plain(adapt(copy, options, &mut notes)?, notes));
        }
        if copy.has_terrain() || !copy.items.is_empty() || copy.has_diagonals() {
            notes.push("only its walls are read, and no slow ground, item or diagonal move".into());
        }
    }
    if options.reading == Some(Reading::Costs) {
        let matrix = match kind {
            Kind::Json => data::json::matrix(&data::json::parse(bytes)?)?.rows.into(),
            Kind::NumPy => data::numpy::matrix(bytes)?.into(),
            Kind::Text => text::decode(bytes),
            #[cfg(feature = "pictures")]
            _ => bail!("costs are read from a matrix of numbers, not from a picture or a map"),
        };
        let (maze, notes) = text::costs::read(&matrix, options, progress)?;
        let snapshot = Snapshot { cheapest: true, ..Snapshot::default() };
        return Ok(Opened { snapshot, ..plain(maze, notes) });
    }
    let read = |options: &ReadOptions| candidates(bytes, kind, options, &progress.part(0.0..0.8));
    let (maze, more) = arbiter::decide(read, options, &progress.part(0.8..1.0))?;
    notes.extend(more);
    Ok(plain(maze, notes))
}

fn candidates(
    bytes: &[u8],
    kind: Kind,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Candidates> {
    match kind {
        #[cfg(feature = "pictures")]
        Kind::Picture | Kind::Svg => picture::read(bytes, options, progress),
        #[cfg(feature = "pictures")]
        Kind::TiledMap => data::tmx::parse(bytes)?.read(options, progress),
        Kind::Json => data::json::read(bytes, options, progress),
        Kind::NumPy => text::read_matrix(&data::numpy::matrix(bytes)?, options, progress),
        Kind::Text => {
            maz::read(bytes, options).unwrap_or_else(|| text::read(bytes, options, progress))
        }
    }
}

/// Applies the options to a maze that was saved whole.
fn adapt(mut maze: Maze, options: &ReadOptions, notes: &mut Vec<Message>) -> Result<Maze> {
    notes.extend(unused_wall_options(options));
    let is_other = |reading| reading != maze.reading && options.reading != Some(Reading::Costs);
    if options.grid_kind().is_some_and(is_other) {
        if maze.shape() != Shape::Square {
            let shape = maze.shape();
            bail!("a {shape} maze cannot be read as tiles");
        }
        if maze.has_terrain() {
            notes.push("the other reading drops the slow ground".into());
        }
        if !maze.rooms.is_empty() || !maze.items.is_empty() {
            notes.push("the other reading drops the rooms and the items".into());
        }
        return Drawing::of(&maze)?.maze(options, notes);
    }
    for (end, point) in End::BOTH.into_iter().zip(options.ends) {
        if let Some(point) = point {
            maze.move_end(end, maze.cell_for(end, point)?);
        }
    }
    Ok(maze)
}
