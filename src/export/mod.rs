//! A maze to bytes: one writer a file, and the choice among them.

#[cfg(feature = "pictures")]
pub(crate) mod animation;
#[cfg(feature = "pictures")]
pub(crate) mod game;
#[cfg(feature = "pictures")]
pub(crate) mod overwrite;
#[cfg(feature = "pictures")]
pub(crate) mod picture;
#[cfg(feature = "pictures")]
pub(crate) mod print;
#[cfg(feature = "pictures")]
pub(crate) mod slide;
pub(crate) mod text;
#[cfg(feature = "pictures")]
mod write;

#[cfg(feature = "pictures")]
pub(crate) use write::{Export, ExportOptions};
