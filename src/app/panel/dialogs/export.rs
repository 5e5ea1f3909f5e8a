//! The Export dialog.

use std::path::PathBuf;

use bevy_egui::egui::{DragValue, Ui};

use super::{Purpose, book, cancel_button, row};
use crate::app::model::order::Order;
use crate::app::panel::Desk;
use crate::app::panel::widgets::{self, Choice, choose};
use crate::formats::picture::Style;
use crate::formats::{ExportOptions, Format};
use crate::maze::Shape;
use crate::names::Named;
use crate::solve::Solver;
use crate::tiles::{Look, StripSource};

pub(super) struct Form {
    options: ExportOptions,
    with_solution: bool,
    /// `None` until the user says; then a look other than the default one is used.
    in_tiles: Option<bool>,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            options: ExportOptions { format: Format::Png, ..ExportOptions::default() },
            with_solution: false,
            in_tiles: None,
        }
    }
}

impl Form {
    pub(super) fn order(&self, path: PathBuf, desk: &Desk) -> Order {
        Order::Export {
            path,
            options: Box::new(self.options(desk)),
            with_solution: self.with_solution && self.options.format.shows_solution(),
        }
    }

    fn options(&self, desk: &Desk) -> ExportOptions {
        let uses_strip = match self.options.format {
            Format::Png => {
                self.in_tiles.unwrap_or(desk.tiles.source != StripSource::BuiltIn(Look::default()))
            }
            format => matches!(format, Format::Tmx | Format::Level),
        };
        let is_square = desk.shown.current.maze().shape() == Shape::Square;
        ExportOptions {
            strip: (uses_strip && is_square).then(|| desk.tiles.strip.clone()),
            ..self.options.clone()
        }
    }
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    ui.set_width(400.0);
    ui.heading("Export");
    let mut in_tiles = desk.dialogs.export.options(desk).strip.is_some();
    let (maze, form) = (desk.shown.current.maze(), &mut desk.dialogs.export);
    let options = &mut form.options;
    row(ui, "Format", |ui| {
        let choices = Format::ALL.iter().map(|&format| {
            Choice::new(format, format!("{format}: {}", format.purpose()), "")
                .unless(format.check_holds(&maze.grid).err().map(|reason| reason.to_string()))
        });
        options.format =
            choose(ui, "What to write", &options.format, choices).unwrap_or(options.format);
    });
    let format = options.format;
    if format.shows_solution() && format != Format::Gif {
        row(ui, "", |ui| {
            drop(
                ui.checkbox(&mut form.with_solution, "With the solution")
                    .on_hover_text("Draw in the shortest path"),
            );
        });
    }
    if format == Format::Png && maze.shape() == Shape::Square {
        row(ui, "", |ui| {
            if ui
                .checkbox(&mut in_tiles, "In the present look's tiles")
                .on_hover_text("As the window shows it, not as a line drawing")
                .changed()
            {
                form.in_tiles = Some(in_tiles);
            }
        });
    }
    match format {
        Format::Png | Format::Svg => style(ui, &mut options.style, in_tiles),
        Format::Pdf => book::layout(ui, &mut options.layout),
        Format::Gif => {
            row(ui, "Record", |ui| {
                let no_recipe = maze
                    .recipe
                    .is_none()
                    .then(|| "An opened or edited maze has no generation".to_owned());
                let solvers = Solver::ALL
                    .iter()
                    .map(|&solver| Choice::new(Some(solver), solver.about().title, ""));
                let chosen = options.animation.solver.or(no_recipe.as_ref().map(|_| Solver::Bfs));
                let choices = [Choice::new(None, "The generation", "").unless(no_recipe)]
                    .into_iter()
                    .chain(solvers);
                options.animation.solver =
                    choose(ui, "Whose run the animation shows", &chosen, choices)
                        .unwrap_or(options.animation.solver);
            });
            row(ui, "Duration", |ui| {
                drop(
                    ui.add(
                        DragValue::new(&mut options.animation.seconds)
                            .range(1.0..=120.0)
                            .suffix(" s"),
                    )
                    .on_hover_text("The run is fitted to this"),
                );
            });
        }
        _ => {}
    }
    let maze = desk.shown.current.maze();
    let obstacle = desk.dialogs.export.options(desk).check_as(&maze.grid, maze.reading).err();
    if let Some(obstacle) = &obstacle {
        ui.colored_label(ui.visuals().error_fg_color, obstacle.to_string());
    }
    ui.separator();
    ui.horizontal(|ui| {
        if widgets::button(ui, obstacle.is_none(), "Export…", "Choose a name, and write the file")
        {
            let stem = if format == Format::Level { "level" } else { "maze" };
            desk.dialogs.name_file(Purpose::Export, &format!("{stem}.{}", format.extension()));
        }
        cancel_button(ui);
    });
}

fn style(ui: &mut Ui, style: &mut Style, in_tiles: bool) {
    pixels(ui, "Cell size", &mut style.cell_size, 24);
    if in_tiles {
        return;
    }
    pixels(ui, "Wall thickness", &mut style.wall_thickness, 2);
    row(ui, "Colours", |ui| {
        for (name, colour) in
            [("wall", &mut style.wall), ("floor", &mut style.floor), ("path", &mut style.path)]
        {
            ui.color_edit_button_srgb(colour).on_hover_text(format!("The colour of the {name}"));
            ui.label(name);
        }
    });
}

fn pixels(ui: &mut Ui, name: &str, value: &mut Option<u32>, usual: u32) {
    row(ui, name, |ui| {
        let mut auto = value.is_none();
        ui.checkbox(&mut auto, "Auto").on_hover_text("Choose it to suit the maze");
        *value = (!auto).then_some(value.unwrap_or(usual));
        if let Some(pixels) = value {
            ui.add(DragValue::new(pixels).range(1..=512).suffix(" px")).on_hover_text(name);
        }
    });
}
