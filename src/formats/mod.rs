//! Files: one reader or writer a file, and the choice among them.

#[cfg(feature = "pictures")]
pub(crate) mod animation;
pub(crate) mod file;
mod format;
#[cfg(feature = "pictures")]
pub(crate) mod game;
pub(crate) mod json;
#[cfg(feature = "pictures")]
pub(crate) mod picture;
#[cfg(feature = "pictures")]
pub(crate) mod print;
pub(crate) mod read;
pub(crate) mod text;

#[cfg(feature = "pictures")]
mod export;
#[cfg(feature = "pictures")]
mod figure;

#[cfg(feature = "pictures")]
pub(crate) use export::{Export, ExportOptions};
pub(crate) use format::Format;
