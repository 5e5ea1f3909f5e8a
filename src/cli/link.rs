//! Starting from a link, whose query holds the flags of `mazewright window`. A link is a stranger's
//! input: it names no file and no program, and one that makes no sense gives the default maze.

use std::sync::Arc;

use clap::{Arg, CommandFactory, Parser};

use super::view::{ViewArgs, ViewKind, window};
use crate::error::{Result, invalid};
use crate::file::SharedFile;
use crate::generate::fresh_seed;
use crate::job::Progress;
use crate::maze::{Mask, Outline};
use crate::message::report;
use crate::names::Named;
use crate::platform;
use crate::tiles::Look;
use crate::workbench::{Launch, Link};

/// The reason quotes the link, which can be of any length.
const MOST_REASON_LETTERS: usize = 300;

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct LinkArgs {
    #[command(flatten)]
    view: ViewArgs,
}

/// Opens the window on what a page's address says. It is a task, so that a long start does not hang the page.
pub(super) fn open_page(address: String) {
    platform::spawn(move || {
        if let Err(error) = window::run(launch(&address)) {
            report(&format!("error: {error}"));
        }
    });
}

fn launch(address: &str) -> Launch {
    follow(address).unwrap_or_else(|error| {
        let reason: String = error.to_string().chars().take(MOST_REASON_LETTERS).collect();
        let note = format!("this link cannot be opened, so here is a new maze: {reason}");
        Launch { notes: vec![note.into()], picks_seed: true, ..Launch::new(fresh_seed()) }
    })
}

fn follow(address: &str) -> Result<Launch> {
    let Link { options, maze } = Link::parse(address)?;
    let command = LinkArgs::command();
    let is_named = |flag: &Arg, name: &str| {
        flag.get_long()
            .into_iter()
            .chain(flag.get_all_aliases().unwrap_or_default())
            .any(|it| it == name)
    };
    let (mut flags, mut unknown) = (Vec::new(), Vec::new());
    for (name, value) in options {
        match (&*name.to_lowercase(), &*value) {
            // Mail programs and social sites add these to every link.
            (name, _) if name.starts_with("utm_") || name.ends_with("clid") => {}
            ("paused" | "practice" | "invert" | "cut-corners", "false" | "0") => {}
            (name @ ("paused" | "practice" | "invert" | "cut-corners"), "" | "true" | "1") => {
                flags.push(format!("--{name}"));
            }
            (name @ ("mask" | "reveal"), value) if Mask::words_in(value).is_none() => {
                flags.push(format!("--{name}={}", Outline::parse(value)?));
            }
            ("tiles", value) => flags.push(format!("--tiles={}", Look::parse(value)?)),
            (name, value) if command.get_arguments().any(|flag| is_named(flag, name)) => {
                flags.push(format!("--{name}={value}"));
            }
            (name, _) => unknown.push(format!("{name:?}")),
        }
    }
    let has = |flags: &[String], name: &str| flags.iter().any(|flag| flag.starts_with(name));
    // Such a link was made before there were other layouts.
    if has(&flags, "--rooms=") && !has(&flags, "--layout=") {
        flags.push("--layout=maze".to_owned());
    }
    let args = LinkArgs::try_parse_from(flags).map_err(|error| {
        let text = error.render().to_string();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        invalid!("{}", cause.replace("'--", "'").split_whitespace().collect::<Vec<_>>().join(" "))
    })?;
    let file = maze.map(|maze| Arc::new(maze) as SharedFile);
    let mut launch = args.view.launch(ViewKind::Window, file, Vec::new(), &Progress::default())?;
    if !unknown.is_empty() {
        let names: String = unknown.join(", ").chars().take(MOST_REASON_LETTERS).collect();
        launch.notes.push(format!("unknown parts of this link are left out: {names}").into());
    }
    Ok(launch)
}

#[cfg(test)]
mod tests;
