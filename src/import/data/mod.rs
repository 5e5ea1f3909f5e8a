//! Other programs' data files. A matrix in one is turned into rows of text, and read as text is.

pub(super) mod json;
pub(super) mod numpy;
#[cfg(feature = "pictures")]
mod tiled;
#[cfg(feature = "pictures")]
mod tmj;
#[cfg(feature = "pictures")]
pub(super) mod tmx;
mod words;
