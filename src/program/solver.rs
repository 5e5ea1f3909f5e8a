//! The protocol of `--program`: the maze goes in, and steps and an answer come out.

use std::str::SplitWhitespace;
use std::sync::Arc;
use std::time::Duration;

use super::diagnosis::{FailedRun, repeats};
use super::process::{Ending, Process};
use super::transcript::{MOST_LINES, Transcript, shown};
use super::{Program, memory_limit};
use crate::error::Result;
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
    /// Whether a later answer differs from the first.
    is_contradicted: bool,
    /// The last line that looks as if it was meant as an answer.
    near_miss: Option<String>,
}

pub(super) fn run(program: &Program, maze: &Arc<Maze>, progress: &Progress) -> Result<Recording> {
    let (ends, words) = (maze.both_ends()?, program.words()?);
    let input = program.input.of(maze, &progress.quiet())?;
    let most_bytes = OUTPUT_BYTES + OUTPUT_BYTES_PER_CELL * maze.cells.len();
    let mut process = Process::start(&words, most_bytes, memory_limit(maze))?;
    process.send(input);
    process.close_input();

    let (timeout, mut answers) = (program.timeout.unwrap_or(TIMEOUT), Answers::default());
    let ending = loop {
        match process.next_line(timeout, progress)? {
            Ok(line) => take_line(&line, maze, &mut answers, &mut process.transcript),
            Err(ending) => break ending,
        }
    };
    let printed_binary = process.has_printed_binary();
    let (mut transcript, never_read) = process.finish();

    // Unread input is not mentioned after a crash or too much output, since those explain it.
    let blames_input = never_read && !matches!(ending, Ending::Failed(_));
    let path = match answers.result(ending, timeout.as_secs_f64(), printed_binary) {
        Ok(answer) if answer.is_empty() => Ok(Vec::new()),
        answer => answer.and_then(|answer| walk(maze, ends, &answer)),
    };
    let mut fault = match &path {
        Ok(path) if path.is_empty() => Fault::of_none(maze),
        Ok(path) => Fault::of_detour(maze, path, program.expectation),
        Err(fault) => Some(fault.clone()),
    };
    let path = path.unwrap_or_default();
    if let Some(fault) = &mut fault {
        // Python is told not to hold its output back.
        let may_buffer = !words.iter().any(|word| word.contains("python"));
        let was_cut_off = matches!(fault.kind, FaultKind::Crashed | FaultKind::OutOfTime);
        if blames_input {
            fault.text += "; it never read the maze on its standard input";
        } else if was_cut_off && may_buffer && transcript.steps == 0 {
            fault.text += "; no step arrived, so in C call fflush(stdout) after each line";
        }
        let run = FailedRun::new(maze, ends, &transcript.events, program.expectation);
        fault.findings = run.findings(fault.kind, &path);
    }
    let notes = repeats(maze, &transcript.events, ends[0]).take(MOST_LINES);
    let notes = notes.map(|repeat| (repeat.step, repeat.describe(maze))).collect();
    transcript.add_notes(notes);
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
fn cell_and_parent(mut words: SplitWhitespace, maze: &Maze) -> Option<(Cell, Option<Cell>)> {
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
    fn result(self, ending: Ending, seconds: f64, printed_binary: bool) -> Result<Answer, Fault> {
        use FaultKind::{NoAnswer, NotText, OutOfTime, TwoAnswers};
        let limit = format!("the time limit of {seconds} s");
        let (kind, text) = match (ending, self.first) {
            (Ending::Failed(fault), _) => return Err(fault),
            (Ending::OutOfTime, Some(_)) => {
                (OutOfTime, format!("answered, but had not ended at {limit}"))
            }
            (Ending::OutOfTime, None) => (OutOfTime, format!("no answer within {limit}")),
            _ if self.is_contradicted => (TwoAnswers, "two answers that differ".into()),
            (_, Some(answer)) => return Ok(answer),
            _ if printed_binary => {
                (NotText, "no answer, but bytes that are not text (UTF-8)".into())
            }
            _ => {
                let instead = self.near_miss.map(|line| format!(", and not \"{line}\""));
                let advice = "no answer: print \"path X,Y X,Y ...\" or \"none\"".to_owned();
                (NoAnswer, advice + &instead.unwrap_or_default())
            }
        };
        Err(Fault::new(kind, text))
    }
}
