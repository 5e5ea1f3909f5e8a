//! Play: the walk's figures.

use bevy_egui::egui::{RichText, Ui};

use super::Desk;
use super::widgets::{self, figure, grouped};
use crate::app::model::order::Order;
use crate::edit::Walk;
use crate::maze::Shape;
use crate::names::counted;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some(walk) = &desk.shown.play.walk else {
        let is_square = desk.shown.current.maze().shape() == Shape::Square;
        ui.label(if is_square {
            "The maze is being finished…"
        } else {
            "Play needs a square maze, since it has four keys. Choose that shape under Make."
        });
        return;
    };
    ui.label("Walk from the start to the goal with the arrow keys, or W, A, S and D.");
    ui.add_space(4.0);
    figure(ui, "Time", &clock(walk));
    figure(ui, "Moves", &grouped(walk.moves));
    figure(ui, "Hints", &grouped(desk.shown.play.hints_taken));
    let has_arrived = walk.has_arrived();
    if has_arrived {
        figure(ui, "Fewest possible", &fewest_moves(desk).map_or("…".to_owned(), grouped));
        ui.label(RichText::new("You made it!").heading().strong());
    } else if desk.shown.path.moves().is_none() && !desk.shown.path.searching {
        ui.label("This maze has no way through.");
    }
    ui.horizontal(|ui| {
        if widgets::button(ui, !has_arrived, "Hint", "Show the next few moves (H)") {
            desk.order(Order::Hint);
        }
        if widgets::button(ui, true, "Start again", "Back to the start (R)") {
            desk.order(Order::WalkAgain);
        }
    });
    if widgets::main_button(ui, "New maze", "Another maze to walk (N)") {
        desk.order(Order::NewMaze);
    }
}

/// For the status line.
pub(super) fn status(walk: &Walk, desk: &Desk) -> String {
    let (moves, time) = (counted(walk.moves, "move"), clock(walk));
    match fewest_moves(desk).filter(|_| walk.has_arrived()) {
        Some(fewest) => {
            format!("At the goal in {moves} and {time}; the fewest possible is {fewest}")
        }
        None => format!("{moves}, {time}"),
    }
}

fn fewest_moves(desk: &Desk) -> Option<u32> {
    desk.shown.analysis.fresh(&desk.shown.current)?.fewest_moves
}

fn clock(walk: &Walk) -> String {
    format!("{}:{:02}", walk.time.as_secs() / 60, walk.time.as_secs() % 60)
}
