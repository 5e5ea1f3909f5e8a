//! The Export dialog.

use std::path::PathBuf;
use std::sync::Arc;

use bevy_egui::egui::DragValue;

use super::forms::ExportForm;
use super::layout::{auto_or, begin_form, cancel_button, list, row, switch};
use super::print;
use super::state::Purpose;
use crate::app::panel::prelude::*;
use crate::appearance::palette::Rgb;
use crate::export::ExportOptions;
use crate::export::animation::Animation;
use crate::export::picture::{EndPicture, Style};
use crate::export::print::{PageLayout, PageSize};
use crate::format::{Capability, Format};
use crate::import::StripSource;
use crate::maze::{End, Shape};
use crate::playback::Snapshot;
use crate::solve::{AnySolver, Solver, SolverSpec};
use crate::tiles::Look;
use crate::workbench::{DrawnPath, ViewState};

impl ExportForm {
    pub(super) fn use_picture(&mut self, end: End, path: PathBuf) {
        let picture = EndPicture::read(path);
        self.picture_error =
            picture.map(|picture| self.options.style.pictures[end as usize] = Some(picture)).err();
    }

    pub(super) fn output(&self, app: &PanelContext) -> Output {
        let (view, options) = (app.view, self.options(app));
        let path = match view.race() {
            _ if options.last_step.is_some() => DrawnPath::None,
            _ if options.is_slide() => DrawnPath::OnScreen,
            _ if !(self.with_solution && options.format.has(Capability::Solution)) => {
                DrawnPath::None
            }
            Some(race) => DrawnPath::FoundBy(Some(race.solvers[0].clone())),
            None => match view.shortest_path().filter(|path| !path.cells.is_empty()) {
                Some(path) => DrawnPath::Cells(Arc::clone(&path.cells)),
                None => DrawnPath::FoundBy(None),
            },
        };
        Output::Export(Box::new(options), path)
    }

    fn options(&self, app: &PanelContext) -> ExportOptions {
        let uses_strip = match self.options.format {
            Format::Png | Format::Gif => {
                self.in_tiles.unwrap_or(app.tiles.source != StripSource::BuiltIn(Look::default()))
            }
            format => matches!(format, Format::Tmx | Format::Tmj | Format::Level),
        };
        let is_square = app.view.maze().shape() == Shape::Square;
        let on_screen = app.view.race().map(|race| race.solvers[0].clone());
        let mut snapshot =
            if self.as_on_screen { app.view.pictured() } else { Snapshot::default() };
        let deck = self.deck.filter(|_| self.options.format == Format::Pdf && snapshot.has_run());
        snapshot.step = deck.map(|steps| steps[0]).or(snapshot.step);
        let page = if deck.is_some() { PageSize::SCREEN } else { self.options.layout.page };
        ExportOptions {
            strip: (uses_strip && is_square).then(|| app.tiles.strip.clone()),
            snapshot,
            style: Style {
                walls: self.walls.unwrap_or(app.options.style),
                ..self.options.style.clone()
            },
            last_step: deck.map(|steps| steps[1]),
            layout: PageLayout { page, ..self.options.layout.clone() },
            animation: Animation {
                solver: self.records.map_or(on_screen, |chosen| chosen.map(Into::into)),
                ..self.options.animation.clone()
            },
            ..self.options.clone()
        }
    }
}

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    begin_form(ui, "Export");
    let present = app.dialogs.export.options(app);
    let (mut in_tiles, is_slide) = (present.strip.is_some(), present.is_slide());
    let (maze, form) = (app.view.maze(), &mut app.dialogs.export);
    let options = &mut form.options;
    let choices = Format::ALL.iter().map(|&format| {
        Choice::new(format, format!("{format}: {}", format.purpose()), "")
            .unless(format.check_holds(&maze.grid).err().map(|reason| reason.to_string()))
    });
    list(ui, ("Format", "What to write"), &mut options.format, choices);
    let format = options.format;
    if format.has(Capability::Snapshot) && !app.view.pictured().is_plain() {
        let tip = "The run at this step, with its numbers, its legend and the caption";
        switch(ui, &mut form.as_on_screen, "This step, as on screen", tip);
    }
    if format.has(Capability::Solution) && format != Format::Gif && !is_slide {
        let tip = "Draw in the solver's path, or else the live path";
        switch(ui, &mut form.with_solution, "With the solution", tip);
    }
    if matches!(format, Format::Png | Format::Gif) && maze.shape() == Shape::Square && !is_slide {
        let tip = "As the window shows it, not as a line drawing";
        if switch(ui, &mut in_tiles, "In the present look's tiles", tip) {
            form.in_tiles = Some(in_tiles);
        }
    }
    let mut walls = present.style.walls;
    if format.has(Capability::Printing)
        && (is_slide || !in_tiles)
        && list(ui, ("Walls", "Thin, rounded, or as outlined tubes"), &mut walls, named_choices())
    {
        form.walls = Some(walls);
    }
    match format {
        Format::Png | Format::Svg => style(ui, &mut options.style, in_tiles && !is_slide),
        Format::Pdf if present.snapshot.has_run() && deck(ui, &mut form.deck, app.view) => {
            print::text(ui, ("Title", "Printed at the top"), &mut options.layout.title);
        }
        Format::Pdf => {
            print::layout(ui, &mut options.layout);
            if !is_slide {
                print::wall(ui, &mut options.layout.wall);
            }
        }
        Format::Gif => {
            let mut solver =
                present.animation.solver.or(maze.recipe.is_none().then(AnySolver::default));
            if record(ui, &mut solver, app.view) {
                // A program's run is not kept here, where it would outlast its maze.
                form.records = solver.map_or(Some(None), |solver| solver.built_in().map(Some));
            }
            let seconds =
                DragValue::new(&mut options.animation.seconds).range(1.0..=120.0).suffix(" s");
            row(ui, "Duration", |ui| ui.add(seconds).on_hover_text("The run is fitted to this"));
        }
        _ => {}
    }
    let is_drawing = format == Format::Svg || (format == Format::Png && !in_tiles);
    if is_drawing && !is_slide {
        print_size(ui, options);
    }
    if (is_drawing || format == Format::Pdf)
        && !is_slide
        && let Some(end) = print::pictures(ui, &mut options.style.pictures)
    {
        app.dialogs.pick(Purpose::Picture(end));
    }
    let maze = app.view.maze();
    let obstacle = app.dialogs.export.options(app).check_as(&maze.grid, maze.reading).err();
    if let Some(error) = obstacle.as_ref().or(app.dialogs.export.picture_error.as_ref()) {
        error_text(ui, &error.to_string());
    }
    ui.separator();
    ui.horizontal(|ui| {
        if button(ui, obstacle.is_none(), "Export…", "Write the file") {
            let stem = if format == Format::Level { "level" } else { "maze" };
            app.dialogs.name_file(Purpose::Export, &format!("{stem}.{}", format.extension()));
        }
        cancel_button(ui);
    });
}

/// Tells whether it is to be one.
fn deck(ui: &mut Ui, steps: &mut Option<[u64; 2]>, view: ViewState) -> bool {
    const USUAL_SLIDES: u64 = 30;
    let (run, mut is_deck) = (view.timeline().unwrap_or_default(), steps.is_some());
    let tip = "16:9 pages, with the pseudocode and the queue beside the maze";
    switch(ui, &mut is_deck, "A slide for each step", tip);
    let first = if run.finished { 0 } else { run.step };
    *steps = is_deck.then_some(steps.unwrap_or([first, first + USUAL_SLIDES]));
    if let Some([first, last]) = steps {
        row(ui, "Steps", |ui| {
            named(ui.add(DragValue::new(first).range(0..=run.length)), "First step");
            ui.label("to");
            named(ui.add(DragValue::new(last).range(*first..=run.length)), "Last step");
        });
    }
    is_deck
}

fn print_size(ui: &mut Ui, options: &mut ExportOptions) {
    let (mut is_sized, page) = (options.style.print_size.is_some(), &mut options.layout.page);
    let tip = "Give it a size in millimetres, and a png 300 pixels to the inch";
    switch(ui, &mut is_sized, "Sized for a page", tip);
    if is_sized {
        print::page(ui, page);
    }
    options.style.print_size = is_sized.then_some(page.size());
}

/// Tells whether the user has chosen another run.
fn record(ui: &mut Ui, solver: &mut Option<AnySolver>, view: ViewState) -> bool {
    let (chosen, has_recipe) = (&view.solving.lineup.solvers, view.maze().recipe.is_some());
    let obstacle = (!has_recipe).then(|| "An opened or edited maze has no generation".to_owned());
    let generation = Choice::new(None, "The generation", "").unless(obstacle);
    let plain = Solver::ALL.iter().map(|&each| SolverSpec::from(each));
    let tuned = chosen.iter().copied().filter(|&each| each != each.solver.into());
    let program =
        view.race().map(|race| race.solvers[0].clone()).filter(|first| first.recording().is_some());
    let solvers = program.into_iter().chain(plain.chain(tuned).map(AnySolver::from));
    let solvers = solvers.map(|each| Choice::new(Some(each.clone()), each.title(), ""));
    let choices = [generation].into_iter().chain(solvers);
    list(ui, ("Record", "Whose run the animation shows"), solver, choices)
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
    auto_or(ui, (name, name), (value, usual), |it| DragValue::new(it).range(1..=512).suffix(" px"));
}
