//! In Solve, the field for a user's own program; and above the maze, what became of its run.

use bevy_egui::egui::{Key, Panel, TextEdit};

use super::prelude::*;
use super::style;
use crate::program::{Input, Program, Protocol};
use crate::solve::Solution;
use crate::workbench::Lineup;

/// Tells whether the user has pressed Enter in the field, which is to run the program.
pub(super) fn field(ui: &mut Ui, lineup: &mut Lineup, racing: bool) -> bool {
    // Kept here while another solver is chosen, and while requests wait. It is never saved.
    let id = egui::Id::new("own program");
    let kept: Option<Program> = ui.data(|data| data.get_temp(id));
    let mut program = kept.or(lineup.programs.first().cloned()).unwrap_or_default();
    let (before, was_chosen) = (program.clone(), !lineup.programs.is_empty());
    let mut is_chosen = was_chosen;

    let tip = "A program in any language, which reads the maze and prints its steps and its answer";
    if racing {
        let is_free = if was_chosen { lineup.len() > 1 } else { lineup.has_room() };
        explained(
            ui.add_enabled(is_free, egui::Checkbox::new(&mut is_chosen, "Your own program")),
            tip,
        );
    } else {
        is_chosen |= ui.radio(was_chosen, "Your own program").on_hover_text(tip).clicked();
    }
    let example = format!(
        "{} {}.py",
        crate::platform::python!(),
        if program.is_mouse() { "mouse" } else { "bfs" }
    );
    let edit =
        TextEdit::singleline(&mut program.command).hint_text(example).desired_width(f32::INFINITY);
    let response = named(ui.add(edit.margin(vec2(4.0, 3.0))), "Command").on_hover_text(
        "The command that starts it. Enter runs it, and runs it again after an edit.",
    );
    if is_chosen && !was_chosen && program.command.is_empty() {
        response.request_focus();
    }
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let mut is_mouse = program.is_mouse();
    let tip =
        "It was written for the mms simulator. It gets a maze with a contest's start and goal.";
    if is_chosen && checkbox(ui, &mut is_mouse, "It is a micromouse (mms)", tip) {
        program.protocol = if is_mouse { Protocol::Mouse } else { Protocol::Solver };
    }
    let mut is_text = program.input == Input::Text;
    let tip = "It gets the maze as whole numbers, as the starters in C and Java do.";
    if is_chosen && !is_mouse && checkbox(ui, &mut is_text, "It reads numbers, not JSON", tip) {
        program.input = if is_text { Input::Text } else { Input::Json };
    }
    is_chosen |= program != before || is_entered;
    ui.data_mut(|data| data.insert_temp(id, program.clone()));

    match (was_chosen, is_chosen) {
        (true, true) => lineup.programs[0] = program,
        (false, true) => {
            lineup.solvers.truncate(if racing {
                lineup.len() - usize::from(!lineup.has_room())
            } else {
                0
            });
            lineup.programs.push(program);
        }
        (_, false) => lineup.programs.clear(),
    }
    is_entered
}

/// Each program's fault, or when its mouse arrived, once its lane has ended.
pub(super) fn results(ui: &mut Ui, app: &PanelContext) {
    let Some(race) = app.view.race() else { return };
    for (lane, solver) in race.solvers.iter().enumerate() {
        let (fault, remarks) =
            (race.result(lane).and_then(|result| result.fault()), race.remarks(lane));
        if fault.is_none() && remarks.is_empty() {
            continue;
        }
        let panel = Panel::top(egui::Id::new(("program", lane))).frame(style::panel_frame(ui));
        let most_height = ui.available_height() / 3.0;
        panel.show_inside(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let (text, colour) = match fault {
                Some(fault) => (fault.text.clone(), ui.visuals().error_fg_color),
                None => (
                    race.report(lane, Solution::verdict).unwrap_or_default(),
                    ui.visuals().strong_text_color(),
                ),
            };
            ui.label(RichText::new(format!("{}: {text}", solver.title())).color(colour));
            let lines = egui::ScrollArea::vertical()
                .max_height(most_height)
                .min_scrolled_height(most_height);
            lines.id_salt(lane).auto_shrink([false, true]).stick_to_bottom(true).show(ui, |ui| {
                for line in remarks {
                    ui.label(if line.starts_with('|') {
                        RichText::new(line).monospace()
                    } else {
                        line.into()
                    });
                }
            });
        });
    }
}
