//! What is open, what runs, what can be undone and what is being saved. Every view drives this.
//!
//! A view sends [`Request`]s, ticks the parts once a frame, and draws a [`ViewState`]. Nothing
//! here blocks or knows a path: jobs are polled, and files are handles that give and take bytes.

mod analysis;
mod apply;
mod book;
mod examples;
mod export;
mod fit;
mod generation;
mod launch;
mod lineup;
mod link;
mod loading;
mod notices;
mod options;
mod parts;
mod path;
mod play;
mod practice;
mod practising;
mod request;
mod saving;
mod solving;
mod update;
mod view;

pub(crate) use crate::playback::Mode;
pub(crate) use analysis::{Analysis, Report};
pub(crate) use book::{BookDocument, BookEdit, BookEditor, is_plan};
pub(crate) use examples::EXAMPLES;
pub(crate) use export::{DrawnPath, export};
pub(crate) use generation::Generation;
pub(crate) use launch::Launch;
pub(crate) use lineup::Lineup;
pub(crate) use link::Link;
pub(crate) use loading::{LoadedMaze, Loading, check_fits_a_terminal, with_mask, without_misfits};
pub(crate) use notices::Notices;
pub(crate) use options::Options;
pub(crate) use parts::{Changes, Parts, ViewState, Workbench, with_parts};
pub(crate) use path::ShortestPath;
pub(crate) use play::Play;
pub(crate) use practice::Practice;
pub(crate) use request::{Load, Output, Practise, Request, Requests};
pub(crate) use saving::{Conflict, REPAINTING, Saving};
pub(crate) use solving::Solving;
pub(crate) use update::FrameTime;
pub(crate) use view::Activity;

#[cfg(test)]
pub(crate) mod tests;
