//! Practice: the ways into it, and the bar that takes the timeline's place.

use bevy_egui::egui::Color32;

use super::notices::capitalised;
use super::prelude::*;
use crate::lesson::practice::{Answer, Decision, Quiz, Topic};
use crate::playback::Transport;
use crate::workbench::Practise;

/// In points. The verdict has two lines' room, so that the maze holds still.
const VERDICT_HEIGHT: f32 = 34.0;

pub(super) fn bar(ui: &mut Ui, app: &mut PanelContext, topic: Topic) {
    let (view, quiz) = (app.view, app.view.practice.quiz.as_ref());
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.scope(|ui| {
        ui.set_min_height(VERDICT_HEIGHT);
        match quiz.and_then(Quiz::feedback) {
            Some((is_right, reason)) => ui.colored_label(verdict_colour(ui, is_right), reason),
            None if view.practice.is_asking() => ui.weak(instructions(app, topic)),
            None => ui.label(""),
        };
    });
    let prompt = view.practice_prompt().unwrap_or_else(|| "…".to_owned());
    ui.label(RichText::new(prompt).size(16.0).strong());
    ui.horizontal_wrapped(|ui| {
        let mut offer = |ui: &mut Ui, text, tip, request| {
            if button(ui, true, text, tip) {
                app.send(request);
            }
        };
        let answer = |answer| Request::Practise(Practise::Answer(answer));
        match view.asked() {
            _ if !view.practice.is_asking() => {
                let fresh = Request::Load(Load::Exercise(topic));
                offer(ui, "New exercise", "Another small maze (N)", fresh);
                offer(ui, "Again", "The same questions (R)", Request::Practise(Practise::Again));
            }
            Some(Decision::Wall(_)) => {
                offer(
                    ui,
                    "It opens",
                    "The two cells are in different sets (Y)",
                    answer(Answer::Opens(true)),
                );
                offer(ui, "It stays", "They are in one set (N)", answer(Answer::Opens(false)));
            }
            Some(Decision::Erase(_)) => {
                offer(
                    ui,
                    "Erase the picked cells",
                    "With none picked, nothing is erased (Enter)",
                    answer(Answer::Done),
                );
            }
            None if view.timeline().is_some_and(|run| run.paused) => {
                offer(ui, "Go on", "To the next question (Enter)", answer(Answer::Done));
            }
            _ => {}
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            offer(
                ui,
                "Leave",
                "End Practice, and keep the run on screen",
                Request::Practise(Practise::Leave),
            );
            if let Some(quiz) = quiz.filter(|quiz| !quiz.is_over()) {
                let finish = Request::Transport(Transport::Finish);
                offer(ui, "Finish", "Stop here, and see the score (End)", finish);
                ui.label(quiz.score());
            }
        });
    });
}

/// Until the first answer.
fn instructions(app: &PanelContext, topic: Topic) -> String {
    match (topic, app.view.queue(0, 0)) {
        (Topic::Search(_), Some(queue)) => format!("Click the cell. {}", queue.ties),
        _ if matches!(app.view.asked(), Some(Decision::Wall(_))) => {
            "Cells that passages join are one set. A wall opens only between two sets.".to_owned()
        }
        _ => "Watch the walk. When it is about to meet itself or the maze, click the cells that it loses."
            .to_owned(),
    }
}

fn verdict_colour(ui: &Ui, is_right: bool) -> Color32 {
    match (is_right, ui.visuals().dark_mode) {
        (false, _) => ui.visuals().error_fg_color,
        (true, true) => Color32::from_rgb(0x6C, 0xDC, 0xB0),
        (true, false) => Color32::from_rgb(0x00, 0x64, 0x48),
    }
}

pub(super) fn menu(ui: &mut Ui, app: &mut PanelContext) {
    for topic in Topic::usual() {
        if button(ui, true, &topic.title(), "A fresh exercise, in which you make each step") {
            app.send(Request::Load(Load::Exercise(topic)));
        }
    }
    ui.separator();
    start_button(ui, app, "The run on screen");
}

/// Under Solve.
pub(super) fn buttons(ui: &mut Ui, app: &mut PanelContext) {
    caption(ui, "Practice: you make each step");
    ui.horizontal(|ui| {
        start_button(ui, app, "This maze");
        let lineup = &app.view.solving.lineup;
        let topic = Topic::of_solvers(&lineup.solvers, lineup.programs.len());
        let tip = topic.as_ref().map_or_else(ToString::to_string, |_| "On a small maze".to_owned());
        if button(ui, topic.is_ok(), "New exercise", &capitalised(&tip)) {
            app.requests.extend(topic.map(|topic| Request::Load(Load::Exercise(topic))));
        }
    });
}

fn start_button(ui: &mut Ui, app: &mut PanelContext, text: &str) {
    let obstacle = app.view.topic_on_screen().err().map(|error| capitalised(&error.to_string()));
    let tip = obstacle.as_deref().unwrap_or("From the step on screen. Save and links keep that.");
    if button(ui, obstacle.is_none(), text, tip) {
        app.send(Request::Practise(Practise::Start));
    }
}
