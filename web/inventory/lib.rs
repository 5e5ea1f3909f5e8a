//! An always empty `inventory`, which scripts/web puts in the place of the real crate.
//!
//! Bevy enters every type that it can reflect in an inventory, and no feature turns that off.
//! Mazewright never reads the entries, but they keep the linker from dropping the code behind them.

#![no_std]

#[macro_export]
macro_rules! collect {
    ($($entry_type:tt)*) => {};
}

#[macro_export]
macro_rules! submit {
    ($($entry:tt)*) => {};
}

/// Bevy loops over `iter::<T>`, which this makes an empty `Option<T>`.
pub use core::option::Option::None as iter;
