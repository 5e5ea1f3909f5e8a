//! Pictures of mazes: a pixel a tile, equal squares, or thin walls.

mod art;
mod clip_art;
mod crop;
mod decode;
mod fit;
mod ink;
mod occupancy;
mod outside;
mod own;
#[cfg(feature = "cli")]
mod plan_version1;
mod ruling;
mod spots;
mod svg;
mod thin;
mod tiles;

pub(crate) use art::read_art;
pub(super) use clip_art::Filling;
use ink::Inks;
pub(crate) use own::GridLayout;

use super::arbiter::{Candidate, Candidates, Swapped};
use super::options::ReadOptions;
use crate::error::{Result, bail};
use crate::job::Progress;
use crate::limits;
use crate::message::{Control, Message};

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    decode::format(bytes).is_some()
}

/// A picture of any kind, SVG too.
pub(super) fn is_art(bytes: &[u8]) -> bool {
    is_picture(bytes) || svg::is_svg(bytes)
}

fn mask_picture(bytes: &[u8]) -> Result<image::RgbaImage> {
    let picture = art::decode(bytes)?;
    limits::check_mask(picture.width() as usize, picture.height() as usize).map(|()| picture)
}

/// The width, whether the maze takes each pixel, and whether the margins are to go.
pub(super) fn mask_pixels(bytes: &[u8], filling: Filling) -> Result<(usize, Vec<bool>, bool)> {
    let picture = mask_picture(bytes)?;
    let (inside, is_trimmed) = clip_art::inside(&picture, filling);
    Ok((picture.width() as usize, inside, is_trimmed))
}

#[cfg(feature = "cli")]
pub(super) fn was_filled_in_version_1(bytes: &[u8]) -> Result<bool> {
    mask_picture(bytes).map(|picture| plan_version1::was_filled(&picture))
}

pub(super) fn read(bytes: &[u8], options: &ReadOptions, progress: &Progress) -> Result<Candidates> {
    progress.report(0, 1)?;
    let named_light = match options.wall.as_deref().map(str::to_lowercase).as_deref() {
        Some("light") => Some(true),
        Some("dark") => Some(false),
        _ => None,
    };
    let is_told = options.invert || named_light.is_some();
    let unused_walls = options.wall.as_ref().filter(|_| named_light.is_none());
    let unused_walls: Option<Message> =
        unused_walls.map(|_| "in a picture, the walls can be named only as dark or light".into());
    let settled = |known: Option<Candidate>| {
        let mut known = known.filter(|_| !is_told)?;
        known.assumptions.extend(unused_walls.clone());
        Some(known.into())
    };
    if let Some(own) = settled(own::read(bytes, progress)?) {
        return Ok(own);
    }
    let picture = if is_picture(bytes) { decode::decode(bytes)? } else { svg::maze_pixels(bytes)? };
    progress.report(1, 5)?;
    if let Some(map) = settled(occupancy::read(bytes, &picture)) {
        return Ok(map);
    }
    let inks = Inks::of(&picture);
    if inks.are_alike() {
        bail!("the picture is all one colour, so it shows no maze");
    }
    let is_light = named_light.unwrap_or(inks.is_light_on_nothing) != options.invert;
    let read = |is_light, shares| {
        let progress = progress.part(shares);
        let mut fitted = fit::read(&picture, inks.with_walls(is_light), options, &progress)?;
        fitted.candidate.assumptions.extend(unused_walls.clone());
        Ok(fitted)
    };
    let usual: Result<fit::Fitted> = read(is_light, 0.3..0.7);
    let is_settled = is_told || usual.as_ref().is_ok_and(|usual| usual.shows_which_is_wall);
    let swapped = if is_settled { None } else { read(!is_light, 0.7..1.0).ok() };
    progress.check()?;
    let walls = [is_light, !is_light].map(|light| if light { "light" } else { "dark" }.to_owned());
    let swapped = swapped.map(|other| Swapped { candidate: other.candidate, walls });
    let usual = usual.map(|usual| usual.candidate).map_err(|error| match swapped {
        Some(_) => error.advise(Control::Invert, "swaps wall and floor"),
        None => error,
    });
    Ok(Candidates { usual, swapped })
}
