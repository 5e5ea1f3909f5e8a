//! Saving, in the background.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::bench::Bench;
use crate::error::{Error, Result};
use crate::formats::{Export, ExportOptions, Format};
use crate::job::Job;
use crate::tiles::StripSource;

/// How long quitting waits for a save to end, and then again for it to clean up.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Files {
    /// `--tiles`, for the formats that are drawn with them.
    tiles: Option<StripSource>,
    /// It ends in what to tell the user.
    saving: Option<Job<String>>,
}

impl Files {
    pub(super) fn new(tiles: Option<StripSource>) -> Self {
        Self { tiles, saving: None }
    }

    /// Writes the maze, with the path that is on show, in the format that the extension names.
    pub(super) fn save(&mut self, bench: &Bench, path: PathBuf) -> Result<()> {
        if self.saving.is_some() {
            return Err(Error::invalid("the last save has not ended yet"));
        }
        let mut options = ExportOptions { format: Format::of_path(&path)?, ..Default::default() };
        options.animation.solver = bench.search().map(|search| search.race.solvers[0]);
        let solution = if options.format.shows_solution() { bench.path() } else { &[] }.to_vec();
        let (maze, tiles) = (Arc::clone(&bench.maze), self.tiles.clone());
        self.saving = Some(Job::spawn(move |progress| {
            options.strip = tiles.map(|source| source.load()).transpose()?;
            let export = Export { maze: &maze, solution: &solution, options: &options, progress };
            let warnings = export.save(&path)?;
            Ok([vec![format!("saved {}", path.display())], warnings].concat().join("; "))
        }));
        Ok(())
    }

    /// How far a save has got, if one is under way.
    pub(super) fn share_saved(&self) -> Option<f32> {
        self.saving.as_ref().map(|job| job.progress().share())
    }

    /// What to tell the user, if a save has just ended.
    pub(super) fn news(&mut self) -> Option<String> {
        Job::finished(&mut self.saving).map(|news| news.unwrap_or_else(|error| error.to_string()))
    }

    /// Lets a save end before the program does, or else calls it off, leaving no partial file.
    pub(super) fn finish(&mut self) -> Result<()> {
        let Some(job) = &mut self.saving else { return Ok(()) };
        let answer = job.wait(PATIENCE).or_else(|| {
            job.progress().cancel();
            job.wait(PATIENCE)
        });
        match answer {
            None | Some(Err(Error::Cancelled)) => Err(Error::invalid("the save was called off")),
            Some(answer) => answer.map(drop),
        }
    }
}

/// The file that a user has typed, where no shell has been over it.
pub(super) fn typed_path(text: &str) -> PathBuf {
    match (text.strip_prefix("~/"), dirs::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        // Standard input is the keyboard here.
        _ if text == "-" => PathBuf::from("./-"),
        _ => PathBuf::from(text),
    }
}
