//! The keys of the lists and questions that open over the maze.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::popup::Popup;
use super::ui::Ui;
use crate::algorithm::Heuristic;
use crate::error::{Result, invalid};
use crate::export::ExportOptions;
use crate::format::{Capability, Format};
use crate::import::StripSource;
use crate::lesson::practice::Topic;
use crate::maze::{Algorithm, Recipe};
use crate::names::Named;
use crate::solve::{Solver, SolverSpec};
use crate::workbench::{DrawnPath, Lineup, Load, Output, Request, is_plan};

impl Ui {
    /// Gives the dialog that is open after this key, if any is.
    pub(super) fn answer(&mut self, dialog: Popup, key: KeyEvent) -> Option<Popup> {
        let is_typing = matches!(dialog, Popup::Open(_) | Popup::Save(_));
        match (dialog, key.code) {
            (_, KeyCode::Char('q')) if !is_typing => self.has_quit = true,
            (Popup::Generators(algorithm), KeyCode::Enter) => {
                if self.recipe_with(algorithm).misfit().is_some() {
                    return Some(Popup::Generators(algorithm));
                }
                self.load(Load::Recipe(self.recipe_with(algorithm)));
            }
            (Popup::Solvers { cursor, racing }, KeyCode::Enter) => {
                // A program stays, since this view has no way to type it again.
                let programs = self.parts.solving.lineup.programs.clone();
                let mut solvers = if racing.is_empty() { vec![cursor] } else { racing };
                solvers.truncate(Solver::MOST_IN_A_RACE - programs.len());
                self.send(Request::ChooseSolvers(Lineup { programs, solvers }));
                self.solve();
            }
            (Popup::Practice(cursor), KeyCode::Enter) => self.start_practice(cursor),
            (Popup::Open(name), KeyCode::Enter) if !name.is_empty() => {
                self.open(typed_path(&name));
            }
            (Popup::Save(name), KeyCode::Enter) => {
                let path = typed_path(&if name.is_empty() { self.default_name() } else { name });
                if path.is_file() && !self.is_own_and_changed(&path) {
                    return Some(Popup::Overwrite(path));
                }
                self.save(path);
            }
            (Popup::Overwrite(path), KeyCode::Char('y' | 'Y')) => self.save(path),
            (Popup::Conflict(_), key) => {
                self.send(Request::Overwrite(matches!(key, KeyCode::Char('y' | 'Y'))));
            }
            (Popup::Recovery(cursor), key) => return self.answer_offer(cursor, key),
            (Popup::Help | Popup::Overwrite(_), _) | (_, KeyCode::Esc) => {}
            (Popup::Generators(cursor), key) => {
                return Some(Popup::Generators(moved(cursor, key)));
            }
            (Popup::Practice(cursor), key) => {
                return Some(Popup::Practice(moved_among(cursor, Topic::usual().count() + 1, key)));
            }
            (Popup::Solvers { cursor, mut racing }, key) => {
                if key == KeyCode::Char(' ') {
                    tick(&mut racing, cursor);
                }
                return Some(Popup::Solvers { cursor: tuned(cursor, key), racing });
            }
            (Popup::Open(name), _) => return Some(Popup::Open(edited(name, key))),
            (Popup::Save(name), _) => return Some(Popup::Save(edited(name, key))),
        }
        None
    }

    fn answer_offer(&mut self, mut cursor: usize, key: KeyCode) -> Option<Popup> {
        let offers = &mut self.recovery.offers;
        match key {
            KeyCode::Up | KeyCode::Char('k') => cursor = cursor.saturating_sub(1),
            KeyCode::Down | KeyCode::Char('j') => cursor = (cursor + 1).min(offers.len() - 1),
            KeyCode::Char(letter @ ('d' | 'u')) => offers[cursor].set_discarded(letter == 'd'),
            KeyCode::Enter => {
                let request = self.recovery.restore(cursor);
                self.send(request);
                return None;
            }
            KeyCode::Char('l') => {
                self.recovery.close_offers();
                return None;
            }
            KeyCode::Esc => return None,
            _ => {}
        }
        Some(Popup::Recovery(cursor))
    }

    fn open(&mut self, path: PathBuf) {
        if is_plan(&path) {
            let name = path.display();
            let error = invalid!("{name} is a book's plan, which only the window edits");
            return self.parts.notices.error(&error);
        }
        self.load(Load::File(Arc::new(path)));
    }

    /// Whether this is the open maze's file, changed on disk. Saving then asks about that itself.
    fn is_own_and_changed(&self, path: &PathBuf) -> bool {
        let is_save = matches!(Format::of_path(path), Ok(Format::Json));
        let own = self.view().document().file.as_ref().filter(|_| is_save);
        own.is_some_and(|own| own.is(path) && own.has_changed())
    }

    pub(super) fn recipe_with(&self, algorithm: Algorithm) -> Recipe {
        self.parts.loading.draft.clone().algorithm(algorithm)
    }

    /// What a save is called when no name is typed.
    pub(super) fn default_name(&self) -> String {
        let seed = self.view().maze().recipe.as_ref().map(|recipe| format!("-{}", recipe.seed));
        format!("maze{}.json", seed.unwrap_or_default())
    }

    fn save(&mut self, path: PathBuf) {
        match self.output_for(&path) {
            Ok(output) => self.send(Request::Write(Arc::new(path), output)),
            Err(error) => self.parts.notices.error(&error),
        }
    }

    /// The maze with the path on screen, in the format that the extension names.
    fn output_for(&self, path: &Path) -> Result<Output> {
        let mut options = ExportOptions { format: Format::of_path(path)?, ..Default::default() };
        if options.format == Format::Json {
            return Ok(Output::Document);
        }
        options.animation.solver = self.view().race().map(|race| race.solvers[0].clone());
        options.strip = self.tiles.as_ref().map(StripSource::load).transpose()?;
        let shows_path = options.format.has(Capability::Solution);
        let path = if shows_path { DrawnPath::OnScreen } else { DrawnPath::None };
        Ok(Output::Export(Box::new(options), path))
    }
}

/// The file that a user has typed, which no shell has expanded.
fn typed_path(text: &str) -> PathBuf {
    match (text.strip_prefix("~/"), dirs::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        // Standard input is the keyboard here.
        _ if text == "-" => PathBuf::from("./-"),
        _ => PathBuf::from(text),
    }
}

/// Where a key takes the cursor of a list, which wraps around.
fn moved<T: Named>(cursor: T, key: KeyCode) -> T {
    let index = T::ALL.iter().position(|&value| value == cursor).unwrap_or(0);
    T::ALL[moved_among(index, T::ALL.len(), key)]
}

fn moved_among(index: usize, count: usize, key: KeyCode) -> usize {
    match key {
        KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k') => (index + count - 1) % count,
        KeyCode::Down | KeyCode::Tab | KeyCode::Char('j') => (index + 1) % count,
        KeyCode::Home | KeyCode::PageUp => 0,
        KeyCode::End | KeyCode::PageDown => count - 1,
        _ => index,
    }
}

/// Up and down choose a solver. Left and right change its weight, and `h` its heuristic.
fn tuned(cursor: SolverSpec, key: KeyCode) -> SolverSpec {
    const WEIGHTS: [f64; 8] = [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 5.0, 10.0];
    let SolverSpec { solver, mut heuristic, mut weight } = cursor;
    match key {
        _ if moved(solver, key) != solver => return moved(solver, key).into(),
        _ if !cursor.key().has_estimate() => {}
        KeyCode::Left => {
            weight = WEIGHTS.into_iter().rfind(|&other| other < weight).unwrap_or(weight);
        }
        KeyCode::Right => {
            weight = WEIGHTS.into_iter().find(|&other| other > weight).unwrap_or(weight);
        }
        KeyCode::Char('h') => heuristic = moved::<Heuristic>(heuristic, KeyCode::Down),
        _ => {}
    }
    SolverSpec { solver, heuristic, weight }
}

fn tick(racing: &mut Vec<SolverSpec>, solver: SolverSpec) {
    if racing.contains(&solver) {
        racing.retain(|&other| other != solver);
    } else if racing.len() < Solver::MOST_IN_A_RACE {
        racing.push(solver);
    }
}

fn edited(mut name: String, key: KeyEvent) -> String {
    match (key.code, key.modifiers == KeyModifiers::CONTROL) {
        (KeyCode::Char('u'), true) => name.clear(),
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => drop(name.pop()),
        (KeyCode::Char(typed), false) if !typed.is_control() => name.push(typed),
        _ => {}
    }
    name
}
