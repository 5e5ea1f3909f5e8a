//! The protocol of `--program`: the maze goes in as one line, and steps and an answer come out.

use std::sync::Arc;
use std::time::Duration;

use super::Program;
use super::process::{Ending, Process};
use super::transcript::{Transcript, shown};
use crate::error::Result;
use crate::export::game::level_line;
use crate::job::Progress;
use crate::maze::{Cell, Maze};
use crate::solve::{Event, Fault, FaultKind, Recording, cell_at, walk};

pub(super) const TIMEOUT: Duration = Duration::from_secs(10);
const OUTPUT_BYTES: usize = 16 << 20;
const OUTPUT_BYTES_PER_CELL: usize = 128;

/// The points of a path, and none for `none`.
type Answer = Vec<[i64; 2]>;

#[derive(Default)]
struct Answers {
    first: Option<Answer>,
    /// Whether a later one differs.
    is_contradicted: bool,
    /// The last line that looks as if it was meant as one.
    near_miss: Option<String>,
}

pub(super) fn run(program: &Program, maze: &Arc<Maze>, progress: &Progress) -> Result<Recording> {
    let (ends, words) = (maze.both_ends()?, program.words()?);
    let level = level_line(maze, &progress.quiet())?;
    let most_bytes = OUTPUT_BYTES + OUTPUT_BYTES_PER_CELL * maze.cells.len();
    let mut process = Process::start(&words, most_bytes)?;
    process.send(level);
    process.close_input();

    let (timeout, mut answers) = (program.timeout.unwrap_or(TIMEOUT), Answers::default());
    let ending = loop {
        match process.next_line(timeout, progress)? {
            Ok(line) => take_line(&line, maze, &mut answers, &mut process.transcript),
            Err(ending) => break ending,
        }
    };
    let printed_binary = process.has_printed_binary();
    let (transcript, never_read) = process.finish();

    let (path, mut fault) = match answers.result(&ending, timeout, printed_binary) {
        Ok(answer) => judge(&answer, program, maze, ends),
        Err(fault) => (Vec::new(), Some(fault)),
    };
    // Unread input is not mentioned after a crash or too much output, since those explain it.
    if let Some(fault) = fault.as_mut().filter(|_| never_read && ending.misbehaviour().is_none()) {
        fault.text += "; it never read the maze on its standard input";
    }
    Ok(transcript.into_recording(program, (maze, ends), path, fault))
}

fn take_line(line: &str, maze: &Maze, answers: &mut Answers, transcript: &mut Transcript) {
    let mut words = line.split_whitespace();
    let understood = match words.next().unwrap_or_default() {
        "visit" => cell_and_parent(words, maze)
            .map(|(cell, parent)| transcript.add(Event::Visit(cell, parent))),
        "queue" => cell_and_parent(words, maze)
            .map(|(cell, parent)| transcript.add(Event::Queue(cell, parent))),
        "path" => {
            let points = words.map(point).collect::<Option<Answer>>();
            points.filter(|points| !points.is_empty()).map(|points| answers.add(points))
        }
        "none" => words.next().is_none().then(|| answers.add(Answer::new())),
        _ => None,
    };
    if understood.is_none() {
        let start = line.trim_start().get(..4).unwrap_or_default();
        if ["path", "none"].iter().any(|word| start.eq_ignore_ascii_case(word)) {
            answers.near_miss = Some(shown(line));
        }
        transcript.log(line);
    }
}

fn point(word: &str) -> Option<[i64; 2]> {
    let (x, y) = word.split_once(',')?;
    Some([x.parse().ok()?, y.parse().ok()?])
}

/// From `X,Y` or `X,Y from X,Y`.
fn cell_and_parent<'a>(
    mut words: impl Iterator<Item = &'a str>,
    maze: &Maze,
) -> Option<(Cell, Option<Cell>)> {
    let cell = |word| cell_at(maze, point(word)?).filter(|&cell| !maze.bits(cell).is_solid());
    match [(); 4].map(|()| words.next()) {
        [Some(word), None, ..] => Some((cell(word)?, None)),
        // The start's parent is often printed as `None` or `-1,-1`.
        [Some(word), Some("from"), Some(parent), None] => Some((cell(word)?, cell(parent))),
        _ => None,
    }
}

impl Answers {
    fn add(&mut self, answer: Answer) {
        match &self.first {
            Some(first) => self.is_contradicted |= *first != answer,
            None => self.first = Some(answer),
        }
    }

    /// The one answer of a program that ended well.
    fn result(
        self,
        ending: &Ending,
        timeout: Duration,
        printed_binary: bool,
    ) -> Result<Answer, Fault> {
        let seconds = timeout.as_secs_f64();
        let (kind, text) = match (ending, self.first) {
            _ if let Some(fault) = ending.misbehaviour() => return Err(fault),
            (Ending::OutOfTime, Some(_)) => (
                FaultKind::OutOfTime,
                format!("answered, but had not ended at the time limit of {seconds} s"),
            ),
            (Ending::OutOfTime, None) => {
                (FaultKind::OutOfTime, format!("no answer within the time limit of {seconds} s"))
            }
            _ if self.is_contradicted => {
                (FaultKind::TwoAnswers, "two answers that differ".to_owned())
            }
            (_, Some(answer)) => return Ok(answer),
            _ if printed_binary => {
                (FaultKind::NotText, "no answer, but bytes that are not text (UTF-8)".to_owned())
            }
            _ => {
                let instead =
                    self.near_miss.map(|line| format!(", and not \"{line}\"")).unwrap_or_default();
                (
                    FaultKind::NoAnswer,
                    format!("no answer: print \"path X,Y X,Y ...\" or \"none\"{instead}"),
                )
            }
        };
        Err(Fault::new(kind, text))
    }
}

/// The path if it can be walked, and what is wrong with the answer.
fn judge(
    answer: &[[i64; 2]],
    program: &Program,
    maze: &Maze,
    ends: [Cell; 2],
) -> (Vec<Cell>, Option<Fault>) {
    if answer.is_empty() {
        return (Vec::new(), Fault::of_none(maze));
    }
    match walk(maze, ends, answer) {
        Ok(path) => {
            let fault = Fault::of_detour(maze, &path, program.expectation);
            (path, fault)
        }
        Err(fault) => (Vec::new(), Some(fault)),
    }
}
