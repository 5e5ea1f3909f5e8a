//! Thousands of random requests of every kind, in mid-run too and several to a frame.

use std::collections::{BTreeMap, HashSet};
use std::mem::discriminant;
use std::path::PathBuf;

use super::books::titled;
use super::*;
use crate::book::plan;
use crate::export::ExportOptions;
use crate::format::Format;
use crate::generate::{Random, Stream};
use crate::json;
use crate::lesson::practice::{Answer, Topic};
use crate::lesson::{Exercises, Worksheet, usual_recipe};
use crate::maze::{GridKind, Mask, Outline};
use crate::names::Named;
use crate::solve::tests::{assert_is_best, assert_walkable};
use crate::{Algorithm, Ends};

const ACTIONS: u32 = 6000;

pub(crate) struct RandomUser {
    random: Random,
    /// For mazes, for the other outputs, and a mask.
    files: [Arc<MemoryFile>; 3],
    /// For the plan, which is read by its path.
    folder: tempfile::TempDir,
}

impl RandomUser {
    fn new(seed: u64) -> Self {
        let named = |name| MemoryFile { name, ..MemoryFile::default() };
        let mask = MemoryFile { bytes: Mutex::new(b"###\n#.#\n###\n".to_vec()), ..named("mask") };
        Self {
            random: Random::new(seed, Stream::Passages),
            files: [named("maze"), named("output"), mask].map(Arc::new),
            folder: tempfile::tempdir().unwrap(),
        }
    }

    fn plan(&self) -> PathBuf {
        self.folder.path().join("book.toml")
    }

    /// Each new title is unlike any other, so that it stands for its book.
    fn book_edit(&mut self) -> BookEdit {
        let book = titled(&self.random.word().to_string());
        match self.random.below(10) {
            0..3 => BookEdit::Set { book: Box::new(book), continues: self.pick(&[true, false]) },
            3 => BookEdit::change(|old, _| {
                *old = book;
                Ok(())
            }),
            4 => BookEdit::Cancel,
            5 => BookEdit::New,
            6..9 => BookEdit::Undo,
            _ => BookEdit::Redo,
        }
    }

    fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.random.below(all.len() as u32) as usize].clone()
    }

    fn position(&mut self) -> [f64; 2] {
        [(); 2].map(|()| f64::from(self.random.below(200)) / 10.0 - 2.0)
    }

    /// Some of these are refused, as a user's would be.
    fn recipe(&mut self) -> Recipe {
        let shape = if self.random.below(2) == 0 { Shape::Square } else { self.pick(Shape::ALL) };
        let recipe = Recipe::new(self.random.below(18), self.random.below(12))
            .algorithm(self.pick(Algorithm::ALL))
            .shape(shape)
            .seed(self.random.word())
            .loops(self.pick(&[0, 50]))
            .terrain(self.pick(&[0, 30]))
            .ends(self.pick(Ends::ALL));
        let mask = (self.random.below(4) == 0).then(|| Mask::BuiltIn(self.pick(Outline::ALL)));
        Recipe { mask, ..recipe }
    }

    fn load(&mut self) -> Load {
        let file = self.files[0].clone();
        match self.random.below(10) {
            0 => Load::New(self.pick(&[None, Some((7, 5))])),
            1 => Load::Mask(self.files[2].clone(), ""),
            2 => Load::Blank(self.pick(GridKind::ALL)),
            3 | 4 => Load::Example(self.random.below(EXAMPLES.len() as u32) as usize),
            5 => Load::File(file),
            6 => Load::Recovered { file, id: self.random.word(), name: "found".to_owned() },
            7 if self.random.below(4) == 0 => {
                Load::Exercise(self.pick(&Topic::usual().collect::<Vec<_>>()[..3]))
            }
            _ => Load::Recipe(self.recipe()),
        }
    }

    fn write(&mut self) -> Request {
        let output = match self.random.below(12) {
            0 => Output::Template(self.pick(&[2, 3, 6])),
            1 => Output::Book(Box::new(titled("Book"))),
            2 => Output::Worksheet(Box::new(Worksheet::new(
                Solver::Bfs.into(),
                Exercises::New(usual_recipe(Solver::Bfs.into()), 1),
            ))),
            3..6 => {
                let format = self.pick(&[Format::Blocks, Format::Svg, Format::Level, Format::Tmx]);
                let path = self.pick(&[
                    DrawnPath::None,
                    DrawnPath::FoundBy(Some(Solver::Dfs.into())),
                    DrawnPath::OnScreen,
                ]);
                Output::Export(Box::new(ExportOptions { format, ..ExportOptions::default() }), path)
            }
            _ => return Request::Write(self.files[0].clone(), Output::Document),
        };
        Request::Write(self.files[1].clone(), output)
    }

    fn practise(&mut self) -> Practise {
        use Practise::{Again, Confirm, Leave, Pick, Point, Start};
        let answers = [Answer::Pick(self.random.below(40)), Answer::Done, Answer::Opens(true)];
        let answer = Practise::Answer(self.pick(&answers));
        self.pick(&[Start, Start, Again, Leave, Point([1.0, 0.0]), Pick, Confirm, answer, answer])
    }

    fn request(&mut self) -> Request {
        use Transport::{Finish, PlayOrPause, Seek, StepBack, StepForward};
        match self.random.below(39) {
            0..5 => Request::Load(self.load()),
            5 | 6 => self.write(),
            7..10 => {
                Request::SetMode(self.pick(&[Mode::Make, Mode::Solve, Mode::Edit, Mode::Play]))
            }
            10 | 11 => Request::Transport(Seek(self.random.below(300).into())),
            12 | 13 => Request::Transport(self.pick(&[PlayOrPause, StepBack, StepForward, Finish])),
            14 => Request::ChooseSolvers(
                (0..=self.random.below(4))
                    .map(|_| self.pick(Solver::ALL).into())
                    .collect::<Vec<_>>()
                    .into(),
            ),
            15 | 16 => Request::Solve,
            17 if self.random.below(3) == 0 => Request::SetMovement(
                self.pick(&[crate::Movement::Four, crate::Movement::CuttingCorners]),
            ),
            17 | 18 => Request::MoveEnd(self.pick(&End::BOTH), self.random.below(150)),
            19 | 20 => Request::Press(self.pick(&Tool::ALL), self.position()),
            21..24 => Request::Drag(self.position()),
            24 => Request::Release,
            25..28 => self.pick(&[Request::Undo, Request::Undo, Request::Redo]),
            28 => Request::Walk(Move::Heading(self.position().map(|along| along - 8.0))),
            29 => Request::Walk(Move::Towards(self.position())),
            30 => Request::Write(Arc::new(self.plan()), Output::Plan),
            31 => {
                let id = self.random.word();
                Request::OpenBook { path: self.plan(), recovered: self.pick(&[None, Some(id)]) }
            }
            32 => Request::Overwrite(self.pick(&[true, false])),
            33..37 => Request::Practise(self.practise()),
            _ => self.pick(&[
                Request::Hint,
                Request::TypeCaption("A".to_owned()),
                Request::SetCaption("A caption".to_owned()),
                Request::WalkAgain,
                Request::StopSolving,
                Request::Cancel,
            ]),
        }
    }
}

/// `meddle` gets a random number before each request, to do what only its view can.
pub(crate) fn stress<D: Driver>(driver: &mut D, mut meddle: impl FnMut(&mut D, u32)) {
    let (mut user, mut kinds) = (RandomUser::new(7), HashSet::new());
    for _ in 0..ACTIONS {
        meddle(driver, user.random.below(1000));
        if user.random.below(15) == 0 {
            driver.with(|workbench| {
                workbench.options.speed =
                    user.pick(&[Speed::Instant, Speed::StepsPerSecond(1500.0)]);
                workbench.options.heat_map ^= user.pick(&[true, false]);
            });
        }
        // The other actions fall among work that is under way.
        let is_watched = user.random.below(3) == 0;
        let before = is_watched.then(|| at_rest(driver));
        let changes_the_open_one = if user.random.below(8) == 0 {
            let edit = user.book_edit();
            let changes = !matches!(edit, BookEdit::New | BookEdit::Cancel);
            driver.with(|workbench| workbench.book.apply(edit));
            changes
        } else {
            let request = user.request();
            kinds.insert(discriminant(&request));
            let changes = edits_the_maze(&request);
            driver.queue(request);
            changes
        };
        if let Some(before) = before {
            assert_nothing_is_lost(&before, &at_rest(driver), changes_the_open_one, &user);
        }
        for _ in 0..user.random.below(3) {
            let before = unsaved_and_out_of_reach(driver);
            driver.frame();
            driver.with(|workbench| {
                let view = workbench.view();
                assert!(before.iter().all(|&id| view.holds(id)), "unsaved work is lost");
            });
        }
        if user.random.below(6) == 0 {
            driver.settle();
            driver.assert_in_step();
            assert_path_is_shortest(driver);
            assert!(!driver.notices(true).concat().contains("stopped early"), "a job has panicked");
        }
    }
    assert_eq!(kinds.len(), 23, "every kind of request is sent");
}

fn edits_the_maze(request: &Request) -> bool {
    use Request::{
        Drag, MoveEnd, Press, Redo, Release, SetCaption, SetMovement, TypeCaption, Undo,
    };
    matches!(
        request,
        Press(..)
            | Drag(_)
            | Release
            | SetMovement(_)
            | MoveEnd(..)
            | SetCaption(_)
            | TypeCaption(_)
            | Undo
            | Redo
    )
}

/// What a document holds: a maze and its caption, or the title that stands for a book.
#[derive(Debug, PartialEq)]
pub(crate) enum Work {
    Maze(Box<Maze>, String),
    Book(String),
}

impl Work {
    pub(crate) fn in_file(file: &dyn FileHandle) -> Option<Self> {
        if let Some(path) = file.path().filter(|path| is_plan(path)) {
            return Some(Self::Book(plan::read(path, &Progress::default()).ok()?.0.layout.title));
        }
        let (maze, snapshot) = json::read(&file.read().ok()?).ok()?;
        Some(Self::Maze(Box::new(maze), snapshot.caption))
    }

    /// By document id.
    pub(crate) fn unsaved(view: ViewState) -> BTreeMap<u64, Self> {
        let mazes = view.editor.unsaved_documents().map(|each| {
            (each.id, Self::Maze(Box::new(Maze::clone(&each.maze)), each.caption.clone()))
        });
        let books = view.book.unsaved_documents();
        mazes
            .chain(books.map(|each| (each.id, Self::Book(each.book.layout.title.clone()))))
            .collect()
    }
}

/// The unsaved work, and the ids of the open maze and book, once no request or job is left.
fn at_rest(driver: &mut impl Driver) -> (BTreeMap<u64, Work>, [u64; 2]) {
    wait_until(|| {
        let is_at_rest = driver.with(|workbench| {
            let Workbench { requests, loading, saving, book, .. } = workbench;
            requests.is_empty()
                && loading.progress().or(saving.progress()).or(book.progress()).is_none()
        });
        if !is_at_rest {
            driver.frame();
        }
        is_at_rest
    });
    driver.with(|workbench| {
        let open = [workbench.editor.document.id, workbench.book.document.id];
        (Work::unsaved(workbench.view()), open)
    })
}

/// Each piece of unsaved work is still there, or is in a file, or was changed on screen by the user.
fn assert_nothing_is_lost(
    (before, was_open): &(BTreeMap<u64, Work>, [u64; 2]),
    (after, is_open): &(BTreeMap<u64, Work>, [u64; 2]),
    changes_the_open_one: bool,
    user: &RandomUser,
) {
    for (id, work) in before.iter().filter(|(id, work)| after.get(id) != Some(work)) {
        let is_changed = changes_the_open_one && was_open.contains(id) && is_open.contains(id);
        let is_in = |file: &dyn FileHandle| Work::in_file(file).as_ref() == Some(work);
        assert!(is_changed || is_in(&*user.files[0]) || is_in(&user.plan()), "{work:?} is lost");
    }
}

/// The unsaved documents that nothing under way can save or undo.
fn unsaved_and_out_of_reach(driver: &mut impl Driver) -> Vec<u64> {
    driver.with(|workbench| {
        let view = workbench.view();
        let can_clean = |request: &Request| {
            edits_the_maze(request) || matches!(request, Request::Write(..) | Request::Overwrite(_))
        };
        let mazes = view.editor.unsaved_documents().map(|document| document.id);
        let ids = mazes.chain(view.book.unsaved_documents().map(|document| document.id));
        let is_in_reach = view.saving.progress().is_some() || view.requests.0.iter().any(can_clean);
        ids.filter(|_| !is_in_reach).collect()
    })
}

fn assert_path_is_shortest(driver: &mut impl Driver) {
    driver.with(|workbench| {
        let (maze, path) = (workbench.view().maze(), workbench.view().shortest_path().unwrap());
        if maze.has_diagonals() {
            return assert_is_best(maze, &path.cells, workbench.options.measure);
        }
        assert_eq!(path.moves(), fewest_moves(maze));
        if !path.cells.is_empty() {
            assert_walkable(maze, &path.cells);
        }
    });
}

#[test]
fn random_requests_never_panic_or_lose_work() {
    stress(&mut finished(Recipe::new(10, 10)), |_, _| {});
}

/// No time passes, since that moves runs. A load straight after another is left out, since it replaces that.
#[test]
fn a_burst_of_requests_ends_as_the_same_requests_sent_one_by_one() {
    let settle = |parts: &mut Parts| {
        wait_until(|| {
            parts.workbench().tick(FrameTime::default(), Duration::MAX);
            only_time_is_left(parts.view())
        });
    };
    for seed in 0..60 {
        let [burst, slow] = [false, true].map(|waits| {
            let (mut parts, mut user) = (finished(Recipe::new(10, 10)), RandomUser::new(seed));
            parts.options.seed_locked = true;
            let mut after_load = false;
            for request in std::iter::repeat_with(|| user.request()).take(60) {
                let is_load = matches!(request, Request::Load(_));
                if matches!(request, Request::Cancel | Request::Transport(_))
                    || (is_load && after_load)
                {
                    continue;
                }
                after_load = is_load;
                parts.queue(request);
                if waits {
                    settle(&mut parts);
                }
            }
            settle(&mut parts);
            let saved = String::from_utf8(user.files[0].read().unwrap()).unwrap();
            (parts.options.mode, parts.view().lanes(), saved, parts.maze())
        });
        assert_eq!(burst, slow, "seed {seed}");
    }
}
