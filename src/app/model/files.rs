//! Saving and exporting, off the main thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::document::{Current, Version};
use super::notices::Notices;
use super::order::Order;
use super::{Pace, Stage};
use crate::error::{Error, Result};
use crate::formats::{Export, ExportOptions, Format, file};
use crate::job::{Job, Progress};
use crate::tiles::Strip;

const TEMPLATE_TILE_PIXELS: u32 = 32;

/// The files being written, the oldest first.
#[derive(Resource, Default)]
pub(crate) struct Writing(Vec<Task>);

struct Task {
    path: PathBuf,
    /// It gives the warnings.
    job: Job<Vec<String>>,
    /// For a save, the maze that will then be safe.
    saves: Option<Version>,
}

impl Writing {
    pub(crate) fn progress(&self) -> Option<f32> {
        self.0.first().map(|task| task.job.progress().share())
    }

    /// Lets saves end and calls exports off, so that closing leaves no half-written file.
    pub(crate) fn wind_up(&mut self) {
        for mut task in self.0.drain(..) {
            if task.saves.is_none() {
                task.job.progress().cancel();
            }
            task.job.wait(Duration::from_secs(30));
        }
    }

    fn start(
        &mut self,
        path: PathBuf,
        write: impl FnOnce(&Path, &Progress) -> Result<Vec<String>> + Send + 'static,
    ) -> &mut Task {
        let target = path.clone();
        let job = Job::spawn(move |progress| write(&target, progress));
        self.0.push_mut(Task { path, job, saves: None })
    }

    fn export(
        &mut self,
        current: &Current,
        path: PathBuf,
        options: ExportOptions,
        with_solution: bool,
    ) -> Result<&mut Task> {
        if !current.document().complete {
            return Err(Error::invalid(
                "the maze is still being worked out; try again in a moment",
            ));
        }
        let maze = Arc::clone(&current.document().maze);
        Ok(self.start(path, move |path, progress| {
            let solution = if with_solution { maze.shortest_path() } else { Some(Vec::new()) };
            let mut warnings = Export {
                maze: &maze,
                solution: solution.as_deref().unwrap_or(&[]),
                options: &options,
                progress,
            }
            .save(path)?;
            warnings.extend(solution.is_none().then(|| "there is no path to draw".to_owned()));
            Ok(warnings)
        }))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Writing>()
        .add_systems(Update, (obey, report).chain().in_set(Stage::Orders));
}

fn obey(
    mut orders: MessageReader<Order>,
    mut writing: ResMut<Writing>,
    current: Res<Current>,
    mut notices: ResMut<Notices>,
) {
    for order in orders.read() {
        let mut started = Ok(());
        match order.clone() {
            Order::Save(path) => {
                let options = ExportOptions { format: Format::Json, ..default() };
                started = writing
                    .export(&current, path, options, false)
                    .map(|task| task.saves = Some(current.version));
            }
            Order::Export { path, options, with_solution } => {
                started = writing.export(&current, path, *options, with_solution).map(drop);
            }
            Order::WriteBook(path, book) => {
                writing.start(path, move |path, progress| {
                    file::write_whole(path, |out| book.write(out, progress))
                });
            }
            Order::WriteTemplate(path, tiles) => {
                writing.start(path, move |path, _| {
                    Strip::template(tiles, TEMPLATE_TILE_PIXELS)?.save(path)?;
                    Ok(vec![
                        "paint over it, then load it under Look: the maze follows each save"
                            .to_owned(),
                    ])
                });
            }
            Order::Cancel => writing.0.iter().for_each(|task| task.job.progress().cancel()),
            _ => {}
        }
        if let Err(error) = started {
            notices.fail(&error);
        }
    }
}

fn report(
    mut writing: ResMut<Writing>,
    mut current: ResMut<Current>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    pace.busy |= !writing.0.is_empty();
    writing.0.retain_mut(|task| {
        match task.job.wait(Duration::ZERO) {
            None => return true,
            Some(Err(error)) => notices.fail(&error),
            Some(Ok(warnings)) => {
                let parts: Vec<_> = [format!("wrote {}", task.path.display())]
                    .into_iter()
                    .chain(warnings)
                    .collect();
                notices.0.retain(|notice| notice.is_error);
                notices.tell(&parts.join("; "));
                if let Some(saved) =
                    task.saves.filter(|saved| saved.document == current.version.document)
                {
                    current.editor.document.path = Some(task.path.clone());
                    current.editor.document.unsaved &= saved != current.version;
                }
            }
        }
        false
    });
}
