//! What a program has told so far, in bounded memory and safe to show.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Program;
use crate::algorithm::PrintedLine;
use crate::maze::{Cell, Maze};
use crate::message::printable;
use crate::solve::{Event, Fault, Recording, Solution};

pub(super) const MOST_LINES: usize = 20_000;
const MOST_LETTERS: usize = 200;
const ERROR_TAIL_LINES: usize = 16;

#[derive(Default)]
pub(super) struct Transcript {
    pub(super) events: Vec<Event>,
    pub(super) steps: u64,
    printed: Vec<PrintedLine>,
    error_tail: VecDeque<String>,
    pub(super) left_processes: bool,
}

/// A program's line, cut short and with no control character.
pub(super) fn shown(line: &str) -> String {
    let line = line.trim_end();
    let end = line.char_indices().nth(MOST_LETTERS).map_or(line.len(), |(index, _)| index);
    printable(&line[..end].replace('\t', "    ")) + if end < line.len() { "…" } else { "" }
}

impl Transcript {
    pub(super) fn add(&mut self, event: Event) {
        self.steps += u64::from(event.is_step());
        self.events.push(event);
    }

    pub(super) fn log(&mut self, line: &str) {
        let text = match self.printed.len() {
            _ if line.trim().is_empty() => return,
            ..MOST_LINES => shown(line),
            MOST_LINES => format!("(only the first {MOST_LINES} printed lines are kept)"),
            _ => return,
        };
        self.printed.push(PrintedLine { step: self.steps, text, is_note: false });
    }

    /// Each goes into the log after its step.
    pub(super) fn add_notes(&mut self, notes: Vec<(u64, String)>) {
        let lines = notes.into_iter().map(|(step, text)| PrintedLine { step, text, is_note: true });
        self.printed.extend(lines);
        self.printed.sort_by_key(|line| (line.step, !line.is_note));
    }

    pub(super) fn add_error(&mut self, line: &str) {
        self.log(line);
        if !line.trim().is_empty() {
            if self.error_tail.len() == ERROR_TAIL_LINES {
                self.error_tail.pop_front();
            }
            self.error_tail.push_back(shown(line));
        }
    }

    pub(super) fn into_recording(
        self,
        program: &Program,
        (maze, ends): (&Arc<Maze>, [Cell; 2]),
        path: Vec<Cell>,
        fault: Option<Fault>,
    ) -> Recording {
        Recording {
            title: program.title(),
            maze: Arc::clone(maze),
            ends,
            solution: Solution::of_program(maze, &self.events, path, fault),
            events: self.events,
            printed: self.printed.into(),
            error_tail: self.error_tail.into(),
            journey: None,
            left_processes: self.left_processes,
        }
    }
}
