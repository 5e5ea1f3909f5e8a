//! The lists and questions that open over the maze, and their keys.

use std::path::PathBuf;

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::files::typed_path;
use super::ui::Ui;
use crate::generate::{Algorithm, Recipe};
use crate::names::Named;
use crate::solve::Solver;

pub(super) enum Dialog {
    Help,
    /// With the one under the cursor.
    Generators(Algorithm),
    Solvers {
        cursor: Solver,
        /// Those that are ticked for a race.
        racing: Vec<Solver>,
    },
    /// With the name typed so far.
    Open(String),
    Save(String),
    Overwrite(PathBuf),
}

impl Dialog {
    pub(super) fn solvers(chosen: &[Solver]) -> Self {
        let racing = if chosen.len() > 1 { chosen.to_vec() } else { Vec::new() };
        Self::Solvers { cursor: chosen[0], racing }
    }
}

impl Ui {
    /// Gives the dialog that is open after this key, if any is.
    pub(super) fn answer(&mut self, dialog: Dialog, key: KeyEvent) -> Option<Dialog> {
        let is_typing = matches!(dialog, Dialog::Open(_) | Dialog::Save(_));
        match (dialog, key.code) {
            (_, KeyCode::Char('q')) if !is_typing => self.has_quit = true,
            (Dialog::Generators(algorithm), KeyCode::Enter) => {
                if self.recipe_with(algorithm).misfit().is_some() {
                    return Some(Dialog::Generators(algorithm));
                }
                self.recipe.algorithm = algorithm;
                self.bench.generate(self.recipe.clone(), None);
            }
            (Dialog::Solvers { cursor, racing }, KeyCode::Enter) => {
                self.bench.solvers = if racing.is_empty() { vec![cursor] } else { racing };
                self.solve();
            }
            (Dialog::Open(name), KeyCode::Enter) if !name.is_empty() => {
                self.bench.open(typed_path(&name), self.read_options.clone());
            }
            (Dialog::Save(name), KeyCode::Enter) => {
                let path = typed_path(&if name.is_empty() { self.default_name() } else { name });
                if path.is_file() {
                    return Some(Dialog::Overwrite(path));
                }
                self.save(path);
            }
            (Dialog::Overwrite(path), KeyCode::Char('y' | 'Y')) => self.save(path),
            (Dialog::Help | Dialog::Overwrite(_), _) | (_, KeyCode::Esc) => {}
            (Dialog::Generators(cursor), key) => {
                return Some(Dialog::Generators(moved(cursor, key)));
            }
            (Dialog::Solvers { cursor, mut racing }, key) => {
                if key == KeyCode::Char(' ') {
                    tick(&mut racing, cursor);
                }
                return Some(Dialog::Solvers { cursor: moved(cursor, key), racing });
            }
            (Dialog::Open(name), _) => return Some(Dialog::Open(edited(name, key))),
            (Dialog::Save(name), _) => return Some(Dialog::Save(edited(name, key))),
        }
        None
    }

    pub(super) fn recipe_with(&self, algorithm: Algorithm) -> Recipe {
        self.recipe.clone().algorithm(algorithm)
    }

    /// What a save is called when no name is typed.
    pub(super) fn default_name(&self) -> String {
        let seed = self.bench.maze.recipe.as_ref().map(|recipe| format!("-{}", recipe.seed));
        format!("maze{}.json", seed.unwrap_or_default())
    }

    fn save(&mut self, path: PathBuf) {
        self.bench.message = if self.bench.has_maze() {
            self.files.save(&self.bench, path).err().map(|error| error.to_string())
        } else {
            Some("not saved: the maze is still being made".to_owned())
        };
    }
}

/// Where a key takes the cursor of a list, which wraps around.
fn moved<T: Named>(cursor: T, key: KeyCode) -> T {
    let count = T::ALL.len();
    let index = T::ALL.iter().position(|&value| value == cursor).unwrap_or(0);
    T::ALL[match key {
        KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k') => (index + count - 1) % count,
        KeyCode::Down | KeyCode::Tab | KeyCode::Char('j') => (index + 1) % count,
        KeyCode::Home | KeyCode::PageUp => 0,
        KeyCode::End | KeyCode::PageDown => count - 1,
        _ => index,
    }]
}

fn tick(racing: &mut Vec<Solver>, solver: Solver) {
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
