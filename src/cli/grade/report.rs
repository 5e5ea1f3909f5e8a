//! What `grade` prints, for people and as JSON.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};

use crate::error::Result;
use crate::export::text;
use crate::format::Format;
use crate::generate::shell_word;
use crate::job::Progress;
use crate::maze::{Point, Shape};
use crate::message::printable;
use crate::names::{Named, counted};
use crate::program::Program;
use crate::program::grade::{Case, GradedRun};
use crate::solve::{Expectation, FaultKind};

/// The cells across the largest failing maze that is drawn.
const MOST_DRAWN: u32 = 19;

pub(super) struct GradeReport<'a> {
    pub(super) program: &'a Program,
    /// `None` for files.
    pub(super) seed: Option<u64>,
    pub(super) cases: &'a [Case],
    /// One for each case that ran. The later cases were skipped.
    pub(super) grades: &'a [GradedRun],
    pub(super) smallest: Option<&'a GradedRun>,
    /// Where the smallest failure is saved.
    pub(super) file: Option<&'a Path>,
}

impl GradeReport<'_> {
    fn rows(&self) -> impl Iterator<Item = (&Case, &GradedRun)> {
        self.cases.iter().zip(self.grades)
    }

    fn failed(&self) -> usize {
        self.grades.iter().filter(|grade| grade.fault.is_some()).count()
    }

    fn skipped(&self) -> usize {
        self.cases.len() - self.grades.len()
    }

    /// Each kind of maze, with how many passed and how many failed.
    fn kinds(&self) -> Vec<(&'static str, [usize; 2])> {
        let mut kinds: Vec<(_, [usize; 2])> = Vec::new();
        for (case, grade) in self.rows() {
            let index = kinds.iter().position(|kind| kind.0 == case.kind).unwrap_or_else(|| {
                kinds.push((case.kind, [0; 2]));
                kinds.len() - 1
            });
            kinds[index].1[usize::from(grade.fault.is_some())] += 1;
        }
        kinds
    }

    fn faults(&self) -> BTreeMap<FaultKind, usize> {
        let mut faults = BTreeMap::new();
        for kind in self.grades.iter().filter_map(GradedRun::fault_kind) {
            *faults.entry(kind).or_default() += 1;
        }
        faults
    }

    /// The command that opens the smallest failure in a view.
    fn command(&self) -> Option<String> {
        // A relative name gets `./`, or it could pass for a flag or a command.
        let file = Path::new(".").join(self.file?).display().to_string();
        Some(format!("mazewright {} {}", shell_word(&file), self.program.flags()))
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> Result<()> {
        let seed = self.seed.map(|seed| format!(" from seed {seed}")).unwrap_or_default();
        let wanted = self.program.expectation.unwrap_or(Expectation::Path).meaning();
        let mazes = counted(self.cases.len() as u64, "maze");
        writeln!(out, "{} on {mazes}{seed}, expecting {wanted}\n", self.program.title())?;
        if self.program.is_mouse() || self.seed.is_none() {
            self.write_mazes(out)?;
        }
        if self.seed.is_some() {
            writeln!(out, "  {:<16}passed  failed", "kind of maze")?;
            for (kind, [passed, failed]) in self.kinds() {
                writeln!(out, "  {kind:<16}{passed:>6}  {failed:>6}")?;
            }
            writeln!(out)?;
        }
        writeln!(out, "{} passed, {} failed", self.grades.len() - self.failed(), self.failed())?;
        for (kind, count) in self.faults() {
            writeln!(out, "{count:>5}  {kind}")?;
        }
        if let skipped @ 1.. = self.skipped() {
            writeln!(
                out,
                "{skipped} more were skipped, since so many runs were out of time or memory."
            )?;
        }
        if self.grades.iter().any(|grade| grade.left_processes) {
            writeln!(out, "It left processes behind, which were stopped.")?;
        }
        self.smallest.map_or(Ok(()), |smallest| self.write_failure(smallest, out))
    }

    fn write_mazes(&self, out: &mut dyn Write) -> Result<()> {
        let width =
            self.rows().map(|(case, _)| case.name.chars().count()).fold(4, usize::max).min(60);
        let is_mouse = self.program.is_mouse();
        writeln!(out, "  {:<width$}  moves{}", "maze", if is_mouse { "  turns" } else { "" })?;
        for (case, grade) in self.rows() {
            let column = |count: Option<u32>| {
                format!("{:>7}", count.map_or("-".to_owned(), |n| n.to_string()))
            };
            let turns = is_mouse.then(|| column(grade.turns));
            let figures = column(grade.moves) + &turns.unwrap_or_default();
            let verdict = match (&grade.fault, grade.moves) {
                (Some(fault), _) => format!("FAILED: {}", fault.text),
                (None, Some(_)) => "passed".to_owned(),
                (None, None) => "passed: there is no way".to_owned(),
            };
            writeln!(out, "  {:<width$}{figures}  {verdict}", printable(&case.name))?;
        }
        Ok(writeln!(out)?)
    }

    fn write_failure(&self, failure: &GradedRun, out: &mut dyn Write) -> Result<()> {
        let GradedRun { maze, fault, error_tail, .. } = failure;
        let text = fault.as_ref().map_or("", |fault| &fault.text);
        let shape = (maze.shape() != Shape::Square).then(|| format!(" ({})", maze.shape()));
        let size = maze.grid.size_label() + &shape.unwrap_or_default();
        writeln!(out, "\nThe smallest failure found is {size}: {text}")?;
        if maze.shape() == Shape::Square && maze.width().max(maze.height()) <= MOST_DRAWN {
            writeln!(out)?;
            text::write(maze, Format::Ascii, &[], out, &Progress::default())?;
        }
        if let Some((start, goal)) = maze.start().zip(maze.goal()) {
            let slow = maze.points().filter(|&point| maze.cost(point) > Some(1));
            let with_cost = |point: Point| match maze.cost(point).filter(|_| maze.has_hills()) {
                Some(cost) => format!("{point} (cost {cost})"),
                None => point.to_string(),
            };
            let slow: Vec<_> = slow.map(with_cost).collect();
            let is_few = (1..=8).contains(&slow.len());
            let slow = is_few.then(|| format!(" Slow ground: {}.", slow.join(" ")));
            writeln!(out, "\nFrom {start} to {goal}.{}", slow.unwrap_or_default())?;
        }
        failure.findings().iter().try_for_each(|finding| writeln!(out, "{finding}"))?;
        // The smallest maze can be too small to show the cause.
        let telling = self.rows().filter(|row| row.1.findings().len() > failure.findings().len());
        if let Some((case, grade)) = telling.min_by_key(|row| row.1.maze.cells.len()) {
            writeln!(out, "The maze \"{}\" shows more:", printable(&case.name))?;
            grade.findings().iter().try_for_each(|finding| writeln!(out, "  {finding}"))?;
        }
        if !error_tail.is_empty() {
            writeln!(out, "Its standard error ends:")?;
            error_tail.iter().try_for_each(|line| writeln!(out, "| {line}"))?;
        }
        if let Some(command) = self.command() {
            writeln!(out, "To watch it:\n  {}", printable(&command))?;
        }
        Ok(())
    }

    pub(super) fn to_json(&self) -> Value {
        let describe = |grade: &GradedRun| {
            json!({
                "shape": grade.maze.shape(),
                "width": grade.maze.width(),
                "height": grade.maze.height(),
                "passed": grade.fault.is_none(),
                "fault": grade.fault.as_ref().map(|fault| &fault.text),
                "fault_kind": grade.fault_kind().map(FaultKind::name),
                "findings": grade.findings(),
                "moves": grade.moves,
                "turns": grade.turns,
            })
        };
        let mazes = self.rows().map(|(case, grade)| {
            let mut row = describe(grade);
            (row["name"], row["kind"]) = (json!(case.name), json!(case.kind));
            row
        });
        let smallest = self.smallest.map(|grade| {
            let mut failure = describe(grade);
            failure["stderr"] = json!(grade.error_tail);
            (failure["file"], failure["command"]) =
                (json!(self.file.map(Path::to_string_lossy)), json!(self.command()));
            failure
        });
        let kinds = self
            .kinds()
            .into_iter()
            .map(|(kind, [passed, failed])| (kind, json!({"passed": passed, "failed": failed})));
        let faults = self.faults().into_iter().map(|(kind, count)| (kind.name(), count));
        json!({
            "passed": self.grades.len() - self.failed(),
            "failed": self.failed(),
            "skipped": self.skipped(),
            "seed": self.seed.map(|seed| seed.to_string()),
            "expect": self.program.expectation.map(Expectation::name),
            "kinds": kinds.collect::<Value>(),
            "faults": faults.collect::<Value>(),
            "mazes": mazes.collect::<Value>(),
            "smallest": smallest,
        })
    }
}
