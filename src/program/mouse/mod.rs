//! The protocol of `--mouse`, which is that of the mms simulator. There a run never ends by itself,
//! so the limits here say when it does.

mod drawing;
mod score;
mod world;

use std::sync::Arc;
use std::time::Duration;

use world::World;

use super::process::{Ending, Process};
use super::transcript::{Transcript, shown};
use super::{Program, memory_limit};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{Cell, Maze};
use crate::solve::{Expectation, Fault, FaultKind, Recording, too_long};

const TIMEOUT: Duration = Duration::from_mins(1);
/// The longest wait for its next move or turn, unless a timeout is given.
const PATIENCE: Duration = Duration::from_secs(10);
/// Once it has arrived. Some mice pause before their fast run.
const PATIENCE_AFTER_ARRIVAL: Duration = Duration::from_secs(4);
const STEPS_PER_CELL: u64 = 40;
const LEAST_STEP_LIMIT: u64 = 10_000;
/// Questions about a reset in a row, which mean that it is waiting for a button.
const MOST_RESET_POLLS: u32 = 200;
const MOST_RUNS: u32 = 5;
const OUTPUT_BYTES: usize = 64 << 20;
/// In eighths of a turn to the right.
const SIDES: [&str; 8] =
    ["Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stop {
    OnArrival,
    WhenIdle,
}

struct Simulator<'a> {
    world: World<'a>,
    reset_polls: u32,
    /// The last line, if it was no request.
    invalid: Option<String>,
}

pub(super) fn run(
    program: &Program,
    maze: &Arc<Maze>,
    stop: Stop,
    progress: &Progress,
) -> Result<Recording> {
    let ends = maze.both_ends()?;
    let mut process = Process::start(&program.words()?, OUTPUT_BYTES, memory_limit(maze))?;
    let world = World::new(maze, ends, &mut process.transcript);
    let mut simulator = Simulator { world, reset_polls: 0, invalid: None };
    let mut cause = simulator.serve(&mut process, program.timeout, stop, progress)?;
    let (mut transcript, never_read) = process.finish();
    if never_read && cause.kind != FaultKind::Crashed {
        cause.text += "; it never read a reply on its standard input";
    }

    let World { best_run, journey, goals, .. } = simulator.world;
    let distances = maze.distance_field(ends[0]);
    let fewest = goals.iter().map(|&goal| distances[goal as usize]).min();
    let fewest = fewest.filter(|&moves| moves != crate::maze::UNREACHED);
    if best_run.is_some() && !matches!(cause.kind, FaultKind::GaveUp | FaultKind::OutOfTime) {
        transcript.log(&format!("(after it arrived: {})", cause.text));
    }
    let fault = match (&best_run, fewest) {
        (Some(run), Some(fewest)) => detour(run, fewest.into(), program.expectation),
        // Where there is no way, giving up is right.
        (_, None) if cause.kind == FaultKind::GaveUp => None,
        _ => Some(cause),
    };
    let recording =
        transcript.into_recording(program, (maze, ends), best_run.unwrap_or_default(), fault);
    Ok(Recording { journey: Some(journey), ..recording })
}

/// A mouse cannot sense slow ground, so for it the cheapest path is the shortest.
fn detour(run: &[Cell], fewest: u64, expectation: Option<Expectation>) -> Option<Fault> {
    let moves = run.len() as u64 - 1;
    (expectation.is_some_and(|wanted| wanted != Expectation::Path) && moves > fewest).then(|| {
        Fault::new(FaultKind::NotShortest, format!("its best run is {}", too_long(moves, fewest)))
    })
}

impl Simulator<'_> {
    /// Answers requests until the run ends, and gives the reason, which is a fault only if the mouse
    /// has not reached the goal.
    fn serve(
        &mut self,
        process: &mut Process,
        timeout: Option<Duration>,
        stop: Stop,
        progress: &Progress,
    ) -> Result<Fault> {
        let gave_up = |text: &str| Ok(Fault::new(FaultKind::GaveUp, format!("gave up: {text}")));
        let most_steps =
            (STEPS_PER_CELL * self.world.maze.cells.len() as u64).max(LEAST_STEP_LIMIT);
        let (whole, mut last_step) = (timeout.unwrap_or(TIMEOUT), Duration::ZERO);
        loop {
            let steps = process.transcript.steps;
            let patience = match self.world.runs {
                0 => timeout.unwrap_or(PATIENCE),
                runs if runs == MOST_RUNS || stop == Stop::OnArrival => {
                    return gave_up("it has arrived");
                }
                _ => PATIENCE_AFTER_ARRIVAL,
            };
            if steps == most_steps {
                return gave_up(&format!(
                    "not at the goal within the limit of {most_steps} moves and turns"
                ));
            }
            if self.reset_polls == MOST_RESET_POLLS {
                return gave_up("it waits for a reset, and has not reached the goal");
            }
            let line = match process.next_line(whole.min(last_step + patience), progress)? {
                Ok(line) => line,
                Err(Ending::Failed(fault)) => return Ok(fault),
                Err(Ending::OutOfTime) => return Ok(self.out_of_time(process, whole, patience)),
                Err(Ending::Exited) if process.has_printed_binary() => {
                    let text = "printed bytes that are not text (UTF-8), and ended";
                    return Ok(Fault::new(FaultKind::NotText, text));
                }
                Err(Ending::Exited) => return gave_up("it ended before it reached the goal"),
            };
            if let Some(reply) = self.reply(&line, &mut process.transcript)
                && !process.send((reply + "\n").into_bytes())
            {
                let text = "stopped for asking on without reading the replies";
                return Ok(Fault::new(FaultKind::TooMuchOutput, text));
            }
            if process.transcript.steps > steps {
                (last_step, self.reset_polls) = (process.age(), 0);
            }
        }
    }

    fn out_of_time(&self, process: &Process, whole: Duration, patience: Duration) -> Fault {
        let text = if process.age() > whole {
            format!("not at the goal within the time limit of {} s", whole.as_secs_f64())
        } else {
            format!("no move or turn within the time limit of {} s", patience.as_secs_f64())
        };
        let hint = match &self.invalid {
            Some(line) => format!("; its last line, \"{line}\", is no request and gets no reply"),
            None if process.transcript.steps == 0 => "; does it flush each request?".to_owned(),
            None => String::new(),
        };
        Fault::new(FaultKind::OutOfTime, text + &hint)
    }

    /// `None` for a drawing command, and for a line that is no request.
    fn reply(&mut self, line: &str, transcript: &mut Transcript) -> Option<String> {
        if line.is_empty() {
            return None;
        }
        self.invalid = None;
        if self.world.draw(line, transcript).is_some() {
            return None;
        }
        let mut words = line.split_whitespace();
        let reply = match [(); 3].map(|()| words.next()) {
            [Some(name), argument, None] => self.answer(name, argument, transcript),
            _ => None,
        };
        if reply.is_none() {
            transcript.log(line);
            self.invalid = Some(shown(line));
        }
        reply
    }

    fn answer(
        &mut self,
        name: &str,
        argument: Option<&str>,
        transcript: &mut Transcript,
    ) -> Option<String> {
        let world = &mut self.world;
        // mms reads what is no number as 0.
        let count = argument.map_or(1, |word| word.parse::<i32>().unwrap_or(0).max(0) as u32);
        let moved = |is_clear| if is_clear { "ack" } else { "crash" }.to_owned();
        Some(match (name, argument) {
            ("mazeWidth", None) => world.maze.width().to_string(),
            ("mazeHeight", None) => world.maze.height().to_string(),
            _ if let Some(side) = name.strip_prefix("wall") => {
                let eighths = SIDES.iter().position(|&known| known == side)?;
                world.senses_wall(eighths as u8, count.max(1)).to_string()
            }
            ("moveForward", _) => moved(world.go(2 * count, transcript)),
            ("moveForwardHalf", _) => moved(world.go(count, transcript)),
            (_, None) if let Some(turn) = name.strip_prefix("turn") => {
                let eighths = match turn {
                    "Right45" => 1,
                    "Right" | "Right90" => 2,
                    "Left" | "Left90" => 6,
                    "Left45" => 7,
                    _ => return None,
                };
                world.turn(eighths, transcript);
                moved(true)
            }
            ("wasReset", None) => {
                self.reset_polls += 1;
                false.to_string()
            }
            ("ackReset", None) => {
                world.reset(transcript);
                moved(true)
            }
            ("getStat", Some(stat)) => world.score.stat(stat)?.to_string(),
            _ => return None,
        })
    }
}
