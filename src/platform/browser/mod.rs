//! A browser tab. The other half of this is `web/site/platform.js`.
#![expect(clippy::unnecessary_wraps, reason = "the functions have the desktop's signatures")]

pub(crate) mod files;
pub(crate) mod page;
pub(crate) mod process;
pub(crate) mod signals;
pub(crate) mod store;
mod tasks;
mod threads;

pub(crate) use page::address;
pub(crate) use tasks::{receive, spawn, take_turns};
pub(crate) use threads::{cores, join, run_on, try_spawn};
pub(crate) use web_time::Instant;

pub(crate) const IS_BROWSER: bool = true;
