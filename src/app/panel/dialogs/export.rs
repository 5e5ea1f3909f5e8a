//! The Export dialog.

use bevy_egui::egui::DragValue;

use super::{Purpose, book, cancel_button, row};
use crate::app::panel::prelude::*;
use crate::appearance::palette::Rgb;
use crate::formats::animation::Animation;
use crate::formats::picture::Style;
use crate::formats::{ExportOptions, Format, StripSource};
use crate::maze::Shape;
use crate::solve::Solver;
use crate::tiles::Look;
use crate::workbench::DrawnPath;

pub(super) struct ExportForm {
    options: ExportOptions,
    with_solution: bool,
    /// `None` until the user says; then a look other than the default one is used.
    in_tiles: Option<bool>,
}

impl Default for ExportForm {
    fn default() -> Self {
        let options = ExportOptions { format: Format::Png, ..ExportOptions::default() };
        Self { options, with_solution: false, in_tiles: None }
    }
}

impl ExportForm {
    pub(super) fn output(&self, app: &PanelContext) -> Output {
        let with_solution = self.with_solution && self.options.format.shows_solution();
        let path = if with_solution { DrawnPath::FoundBy(Solver::Bfs) } else { DrawnPath::None };
        Output::Export(Box::new(self.options(app)), path)
    }

    fn options(&self, app: &PanelContext) -> ExportOptions {
        let uses_strip = match self.options.format {
            Format::Png => {
                self.in_tiles.unwrap_or(app.tiles.source != StripSource::BuiltIn(Look::default()))
            }
            format => matches!(format, Format::Tmx | Format::Level),
        };
        let is_square = app.view.maze().shape() == Shape::Square;
        ExportOptions {
            strip: (uses_strip && is_square).then(|| app.tiles.strip.clone()),
            ..self.options.clone()
        }
    }
}

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    ui.set_width(400.0);
    ui.heading("Export");
    let mut in_tiles = app.dialogs.export.options(app).strip.is_some();
    let (maze, form) = (app.view.maze(), &mut app.dialogs.export);
    let options = &mut form.options;
    row(ui, "Format", |ui| {
        let choices = Format::ALL.iter().map(|&format| {
            Choice::new(format, format!("{format}: {}", format.purpose()), "")
                .unless(format.check_holds(&maze.grid).err().map(|reason| reason.to_string()))
        });
        choose(ui, ("Format", "What to write"), &mut options.format, choices);
    });
    let format = options.format;
    if format.shows_solution() && format != Format::Gif {
        let tip = "Draw in the shortest path";
        row(ui, "", |ui| checkbox(ui, &mut form.with_solution, "With the solution", tip));
    }
    if format == Format::Png && maze.shape() == Shape::Square {
        row(ui, "", |ui| {
            let tip = "As the window shows it, not as a line drawing";
            if checkbox(ui, &mut in_tiles, "In the present look's tiles", tip) {
                form.in_tiles = Some(in_tiles);
            }
        });
    }
    match format {
        Format::Png | Format::Svg => style(ui, &mut options.style, in_tiles),
        Format::Pdf => book::layout(ui, &mut options.layout),
        Format::Gif => animation(ui, &mut options.animation, maze.recipe.is_some()),
        _ => {}
    }
    let maze = app.view.maze();
    let obstacle = app.dialogs.export.options(app).check_as(&maze.grid, maze.reading).err();
    if let Some(obstacle) = &obstacle {
        ui.colored_label(ui.visuals().error_fg_color, obstacle.to_string());
    }
    ui.separator();
    ui.horizontal(|ui| {
        if button(ui, obstacle.is_none(), "Export…", "Choose a name, and write the file") {
            let stem = if format == Format::Level { "level" } else { "maze" };
            app.dialogs.name_file(Purpose::Export, &format!("{stem}.{}", format.extension()));
        }
        cancel_button(ui);
    });
}

fn animation(ui: &mut Ui, animation: &mut Animation, has_recipe: bool) {
    let obstacle = (!has_recipe).then(|| "An opened or edited maze has no generation".to_owned());
    let generation = Choice::new(None, "The generation", "").unless(obstacle);
    let solvers = Solver::ALL.iter().map(|&each| Choice::new(Some(each), each.about().title, ""));
    let mut chosen = animation.solver.or((!has_recipe).then_some(Solver::Bfs));
    row(ui, "Record", |ui| {
        let choices = [generation].into_iter().chain(solvers);
        if choose(ui, ("Record", "Whose run the animation shows"), &mut chosen, choices) {
            animation.solver = chosen;
        }
    });
    let seconds = DragValue::new(&mut animation.seconds).range(1.0..=120.0).suffix(" s");
    row(ui, "Duration", |ui| ui.add(seconds).on_hover_text("The run is fitted to this"));
}

fn style(ui: &mut Ui, style: &mut Style, in_tiles: bool) {
    pixels(ui, "Cell size", &mut style.cell_size, 24);
    if in_tiles {
        return;
    }
    pixels(ui, "Wall thickness", &mut style.wall_thickness, 2);
    row(ui, "Colours", |ui| {
        let (wall, floor) = (style.wall(), style.floor());
        style.wall = colour(ui, "wall", wall).or(style.wall);
        style.floor = colour(ui, "floor", floor).or(style.floor);
        style.path = colour(ui, "path", style.path).unwrap_or(style.path);
    });
}

/// Gives the colour if the user has changed it.
fn colour(ui: &mut Ui, name: &str, mut colour: Rgb) -> Option<Rgb> {
    let button =
        ui.color_edit_button_srgb(&mut colour).on_hover_text(format!("The colour of the {name}"));
    ui.label(name);
    button.changed().then_some(colour)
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
