//! A screen as an address. The query has the flags, and the fragment has what flags cannot say: a
//! `json` file, compressed. A browser sends no fragment to the host, so it can be long.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::parts::ViewState;
use crate::error::{Result, bail, invalid, over_limit};
use crate::file::FileHandle;
use crate::job::Progress;
use crate::json;
use crate::limits::{self, LINK_LETTERS, LINK_MAZE_BYTES};
use crate::maze::Mask;
use crate::playback::Snapshot;
use crate::solve::SolverSpec;

const MAZE_KEY: &str = "maze=";

pub(crate) struct Link {
    /// Each flag's name and value.
    pub(crate) options: Vec<(String, String)>,
    pub(crate) maze: Option<LinkedMaze>,
}

/// The file in a fragment.
pub(crate) struct LinkedMaze(Vec<u8>);

impl Link {
    /// A link to the screen, which keeps all that Save would keep. `page` loses its own query and
    /// fragment.
    pub(crate) fn address(view: ViewState, page: &str) -> Result<String> {
        let page = page.split(['?', '#']).next().unwrap_or_default();
        let address = if let Some(options) = options_for(view) {
            let mut query = form_urlencoded::Serializer::new(String::new());
            format!("{page}?{}", query.extend_pairs(options).finish())
        } else if view.document().complete {
            let packed = json::pack(view.maze(), &view.snapshot(), 6, &Progress::default())?;
            format!("{page}#{MAZE_KEY}{}", URL_SAFE_NO_PAD.encode(packed))
        } else {
            bail!("the maze is not known yet; try again in a moment");
        };
        if address.len() > LINK_LETTERS {
            return Err(over_limit!(
                "this maze is too large for a link; save it, and send the file"
            ));
        }
        Ok(address)
    }

    pub(crate) fn parse(address: &str) -> Result<Self> {
        limits::check("a link", LINK_LETTERS, "characters", address.len())?;
        let (rest, fragment) = address.split_once('#').unwrap_or((address, ""));
        let query = rest.split_once('?').unwrap_or_default().1;
        // A course page can add parts to the fragment. A piece of `maze=` is a maze that was cut short.
        let is_maze = |part: &&str| {
            part.starts_with(MAZE_KEY) || (!part.is_empty() && MAZE_KEY.starts_with(part))
        };
        Ok(Self {
            options: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
            maze: fragment
                .split(['#', '&', '?'])
                .find(is_maze)
                .map(LinkedMaze::unpack)
                .transpose()?,
        })
    }
}

/// The flags for the screen, if flags can say all of it.
fn options_for(view: ViewState) -> Option<Vec<(&'static str, String)>> {
    // An opened file's recipe need not make its maze.
    let is_made_here = view.generation.playback.is_some() || !view.document().complete;
    let recipe = view.maze().recipe.as_ref().filter(|_| is_made_here)?;
    let mut snapshot = view.snapshot();
    if let Some(run) = view.race().map(|race| race.playback.timeline())
        && run.length_is_known
    {
        snapshot.step = snapshot.step.map(|step| step.min(run.length));
    }
    // A flag would start the solver. The default one is chosen without.
    if !snapshot.shows_solvers() {
        if view.solving.lineup.solvers != [SolverSpec::default()] {
            return None;
        }
        snapshot.solvers.clear();
    }
    let Snapshot { ref solvers, step, ref caption, speed, practice, .. } = snapshot;
    let said =
        Snapshot { speed, practice, ..Snapshot::default().overruled(solvers, step, Some(caption)) };
    let has_own_mask = recipe.mask.as_ref().and_then(Mask::file).is_some();
    if has_own_mask || !recipe.drawn_rooms.is_empty() || said != snapshot {
        return None;
    }
    let speed = speed.map(|rate| ("speed", rate.to_string()));
    Some(recipe.options().into_iter().chain(snapshot.options()).chain(speed).collect())
}

impl LinkedMaze {
    fn unpack(fragment: &str) -> Result<Self> {
        let damaged = || invalid!("its maze is cut short or damaged");
        let letters = fragment.strip_prefix(MAZE_KEY).ok_or_else(damaged)?;
        let packed = URL_SAFE_NO_PAD.decode(letters).map_err(|_| damaged())?;
        json::unpack(&packed, LINK_MAZE_BYTES).map(Self)
    }
}

impl FileHandle for LinkedMaze {
    fn name(&self) -> String {
        "Linked maze".to_owned()
    }

    fn read(&self) -> Result<Vec<u8>> {
        Ok(self.0.clone())
    }

    fn write(&self, _: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
        bail!("a link cannot be written to");
    }
}
