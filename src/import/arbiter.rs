//! Chooses among the ways to read a file, and lets only advice through that has been tried.

use super::drawing::Drawing;
use super::evidence::{Evidence, Grade};
use super::options::{ReadOptions, Reading};
use crate::error::{Error, Result, invalid};
use crate::job::Progress;
use crate::maze::Maze;
use crate::message::{Control, Message};

/// One way to read a file.
pub(super) struct Candidate {
    pub(super) drawing: Drawing,
    /// Each guess that was made, and each part that was left out. All are told to the user.
    pub(super) assumptions: Vec<Message>,
}

pub(super) struct Candidates {
    /// As the notation is commonly meant, or as the options say.
    pub(super) usual: Result<Candidate>,
    pub(super) swapped: Option<Swapped>,
}

/// The reading that has wall and floor the other way round.
pub(super) struct Swapped {
    pub(super) candidate: Candidate,
    /// What is wall in the usual reading and in this one, as [`Control::Walls`] takes it.
    pub(super) walls: [String; 2],
}

impl From<Candidate> for Candidates {
    fn from(candidate: Candidate) -> Self {
        Self { usual: Ok(candidate), swapped: None }
    }
}

impl Candidates {
    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut Candidate> {
        self.usual.iter_mut().chain(self.swapped.iter_mut().map(|other| &mut other.candidate))
    }
}

/// The maze and its notes. `read` is called again to try each option that an error advises.
pub(super) fn decide(
    read: impl Fn(&ReadOptions) -> Result<Candidates>,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<(Maze, Vec<Message>)> {
    let opened = read(options).and_then(|found| choose(found, options, progress));
    let opened = opened.and_then(|Candidate { drawing, mut assumptions }| {
        progress.report(1, 2)?;
        Ok((drawing.maze(options, &mut assumptions)?, assumptions))
    });
    let Err(Error::Fixable(mut message)) = opened else { return opened };
    let tried = message.advice.into_iter().rev().filter_map(|advice| {
        let options = with(options, &advice.0);
        let evidence = Evidence::of(&read(&options).ok()?.usual.ok()?.drawing, &options, progress);
        evidence.is_plausible().then_some((evidence.strength(), advice))
    });
    // Only one can be right. Of equals, the first is kept.
    message.advice = Vec::from_iter(tried.max_by_key(|(strength, _)| *strength).map(|best| best.1));
    progress.check()?;
    Err(Error::Fixable(message))
}

fn with(options: &ReadOptions, control: &Control) -> ReadOptions {
    let mut options = options.clone();
    match control {
        Control::Walls(walls) => options.wall = Some(walls.clone()),
        Control::Invert => options.invert = true,
        Control::ReadAsTiles => options.reading = Some(Reading::Tiles),
        Control::Start | Control::Goal | Control::Terrains(_) => {}
    }
    options
}

fn choose(found: Candidates, options: &ReadOptions, progress: &Progress) -> Result<Candidate> {
    let Some(Swapped { mut candidate, walls: [usual_wall, other_wall] }) = found.swapped else {
        return found.usual;
    };
    let other = Evidence::of(&candidate.drawing, options, progress);
    if !other.is_plausible() {
        return found.usual;
    }
    let weigh = |usual: &Candidate| Evidence::of(&usual.drawing, options, progress);
    let usual = found.usual.as_ref().map(weigh).unwrap_or_default();
    // With no border, the corridor along the edge of a maze can pass for an outer wall.
    let is_maze = other.grade == Grade::Maze && !(other.has_stray_gaps && usual.has_ends);
    let is_usual_sound = usual.grade == Grade::Maze || usual.is_open_field;
    let swap = format!("{other_wall} could be the wall, and not {usual_wall}");
    if is_maze && other.has_ends && is_usual_sound && usual.has_ends {
        let error = invalid!("{swap}: either way the ends are joined, so name the wall");
        return Err(error.advise(Control::Walls(other_wall), "takes the border for wall"));
    }
    if is_maze && other.strength() > usual.strength() && !usual.is_open_field {
        let mut note = Message::new(format!("{other_wall} is read as wall, as it is the border"));
        if usual.is_plausible() {
            note = note.advise(Control::Walls(usual_wall), "reads it as floor");
        }
        candidate.assumptions.push(note);
        return Ok(candidate);
    }
    let mut chosen = found.usual?;
    if other.grade >= usual.grade.max(Grade::Enclosed) || other.strength() > usual.strength() {
        chosen.assumptions.push(Message::new(swap).advise(Control::Invert, "reads it so"));
    }
    Ok(chosen)
}
