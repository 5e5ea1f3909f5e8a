//! Files: one reader or writer a file, and the choice among them.

#[cfg(feature = "pictures")]
pub(crate) mod animation;
mod format;
#[cfg(feature = "pictures")]
pub(crate) mod game;
pub(crate) mod json;
#[cfg(feature = "pictures")]
pub(crate) mod overwrite;
#[cfg(feature = "pictures")]
pub(crate) mod picture;
#[cfg(feature = "pictures")]
pub(crate) mod print;
pub(crate) mod read;
#[cfg(feature = "pictures")]
pub(crate) mod seal;
pub(crate) mod text;
#[cfg(feature = "pictures")]
pub(crate) mod worksheet;

#[cfg(feature = "pictures")]
mod export;
#[cfg(feature = "pictures")]
mod figure;
#[cfg(feature = "pictures")]
mod length;
#[cfg(feature = "pictures")]
mod sheet;
#[cfg(feature = "pictures")]
mod slide;
#[cfg(feature = "pictures")]
mod strip;
#[cfg(feature = "pictures")]
mod tileset;

pub use format::Format;
#[cfg(feature = "pictures")]
pub(crate) use {export::Export, export::ExportOptions, length::Thickness, strip::StripSource};
