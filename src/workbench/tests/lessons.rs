//! Snapshots, and runs that follow the maze.

use super::*;
use crate::algorithm::Heuristic;
use crate::export::ExportOptions;
use crate::format::Format;
use crate::generate::{Random, Stream};
use crate::names::Named;
use crate::solve::{Measure, SolverSpec};
use crate::{Algorithm, Ends};

/// All that the canvas and the panels are drawn from.
pub(crate) fn screen(parts: &Parts) -> String {
    let view = parts.view();
    let lane = |lane| {
        let cells: Vec<_> =
            view.maze().open_cells().map(|cell| view.picture(lane).cell(cell)).collect();
        let is_running = view.race().is_some() || !view.is_finished();
        let log = view
            .run_state(lane)
            .filter(|_| is_running)
            .map(|state| state.log().collect::<Vec<_>>());
        format!("{cells:?} {:?} {:?} {log:?}", view.picture(lane).head, view.path_in(lane))
    };
    format!(
        "{:?} {:?} {:?}",
        view.maze(),
        view.snapshot(),
        (0..view.lanes()).map(lane).collect::<Vec<_>>()
    )
}

#[test]
fn a_saved_snapshot_opens_as_the_same_screen() {
    let mut random = Random::new(1, Stream::Passages);
    let mut below = |count: usize| random.below(count as u32) as usize;
    for seed in 0..250 {
        let recipe =
            Recipe::new(2 + below(7) as u32, 2 + below(6) as u32).shape(Shape::ALL[below(4)]);
        let recipe = recipe
            .algorithm(Algorithm::ALL[below(4)])
            .seed(seed)
            .loops(40)
            .terrain([0, 30][below(2)]);
        let mut parts = finished(recipe.ends(Ends::Random));
        parts.options.speed = [Speed::Auto, Speed::StepsPerSecond(5.0)][below(2)];
        (parts.options.heat_map, parts.options.live_path) = (below(3) == 0, below(4) > 0);
        parts.options.measure = [Measure::Moves, Measure::Cost][below(2)];
        let solver = |_| {
            let tuned = SolverSpec {
                solver: Solver::AStar,
                heuristic: Heuristic::ALL[below(3)],
                weight: below(300) as f64 / 70.0,
            };
            if below(2) == 0 { tuned } else { Solver::ALL[below(8)].into() }
        };
        let solvers: Vec<_> = (0..seed % 5).map(solver).collect();
        parts.run([Request::MoveEnd(End::Goal, below(8) as u32)]);
        if !solvers.is_empty() {
            parts.run([Request::ChooseSolvers(solvers.into()), Request::SetMode(Mode::Solve)]);
        }
        parts.run([Request::Transport(Transport::Seek([0, 3, 11, 999_999][below(4)]))]);
        if below(2) == 0 {
            parts.run([Request::SetMode(Mode::ALL[below(4)])]);
        }
        if below(6) == 0 {
            parts.run([Request::StopSolving]);
        }
        parts.run([Request::SetCaption(
            ["", "Why \"A*\" <wins>\u{1b}", "é\\n"][below(3)].to_owned(),
        )]);
        let file = Arc::new(MemoryFile::default());
        parts.run([Request::Write(file.clone(), Output::Document)]);
        assert!(!parts.view().document().is_unsaved());

        let text = String::from_utf8(file.read().unwrap()).unwrap();
        let mut other = finished(Recipe::new(3, 3));
        other.run([Request::Load(Load::File(file))]);
        assert_eq!(screen(&other), screen(&parts), "{text}");
        assert_eq!(other.solving.lineup, parts.solving.lineup, "{text}");
    }
}

/// The `snapshot` field of the file that Save writes.
fn saved(parts: &mut Parts) -> serde_json::Value {
    parts.run([Request::Write(Arc::new(MemoryFile::default()), Output::Document)]);
    let file = parts.editor.document.file.as_ref().unwrap();
    serde_json::from_slice::<serde_json::Value>(&file.read().unwrap()).unwrap()["snapshot"].take()
}

fn choose(solvers: &str) -> Request {
    Request::ChooseSolvers(SolverSpec::parse_list(solvers).unwrap().into())
}

#[test]
fn a_lesson_keeps_its_solvers_and_its_step_under_a_wall_an_end_and_a_weight() {
    let mut parts = finished_race("bfs,astar");
    parts.run([Request::Transport(Transport::Seek(12)), Request::SetMode(Mode::Edit)]);
    parts.run(stroke(Tool::Wall, [-1.0, 3.0], [7.0, 3.0]));
    let snapshot = saved(&mut parts);
    assert_eq!(snapshot["solvers"], serde_json::json!(["bfs", "astar"]));
    assert_eq!((snapshot["step"].as_u64(), snapshot["mode"].as_str()), (Some(12), Some("edit")));

    // On its way the goal is so near that the run ends before step 12.
    parts.run([Request::MoveEnd(End::Goal, 1)]);
    assert!(parts.view().timeline().unwrap().finished);
    parts.run([Request::MoveEnd(End::Goal, 62), choose("bfs,astar:weight=1.5")]);
    assert_eq!(parts.view().race().unwrap().solvers[1].title(), "A* (weight 1.5)");
    assert_eq!([0, 1].map(|lane| parts.view().run_state(lane).unwrap().steps), [12, 12]);
    parts.run([Request::Transport(Transport::StepForward), Request::Undo]);
    assert_eq!(saved(&mut parts)["step"], 13);
}

#[test]
fn undo_brings_a_replaced_lesson_back_at_its_step() {
    let mut parts = finished_race("dfs,astar");
    parts.run([Request::Transport(Transport::Seek(12)), Request::SetCaption("Why?".to_owned())]);
    let lesson = screen(&parts);
    parts.run([NEW_MAZE, Request::SetMode(Mode::Make), choose("bfs"), Request::Undo]);
    assert_eq!(screen(&parts), lesson);
    parts.run([Request::Redo]);
    assert!(parts.view().race().is_none());
}

#[test]
fn a_run_that_is_playing_goes_on_from_its_step_with_another_weight() {
    let mut parts = finished_race("astar");
    parts.run([Request::Transport(Transport::Seek(12))]);
    parts.options.speed = Speed::StepsPerSecond(1.0);
    parts.queue(Request::Transport(Transport::PlayOrPause));
    parts.queue(choose("astar:weight=0.5"));
    wait_until(|| {
        parts.workbench().tick(FrameTime::default(), Duration::MAX);
        only_time_is_left(parts.view())
    });
    let run = parts.view().timeline().unwrap();
    assert_eq!((run.step, run.is_playing()), (12, true));
}

#[test]
fn chosen_solvers_are_saved_without_a_run_and_an_old_file_still_shows_its_run() {
    let mut parts = finished_race("dfs,astar");
    parts.run([Request::SetMode(Mode::Play)]);
    let snapshot = saved(&mut parts);
    assert_eq!(snapshot["solvers"], serde_json::json!(["dfs", "astar"]));
    assert_eq!((snapshot["idle"].as_bool(), snapshot["mode"].as_str()), (Some(true), Some("play")));

    let mut file: serde_json::Value =
        serde_json::from_slice(include_bytes!("../../../tests/fixtures/v2-lesson.json")).unwrap();
    file["snapshot"] = serde_json::json!({ "solvers": ["greedy"] });
    let file = MemoryFile { bytes: Mutex::new(file.to_string().into()), ..MemoryFile::default() };
    parts.run([Request::Load(Load::File(Arc::new(file)))]);
    assert!(parts.options.mode == Mode::Solve && parts.view().race().unwrap().result(0).is_some());
}

fn finished_race(solvers: &str) -> Parts {
    let mut parts = finished(Recipe::new(9, 7).loops(100).terrain(30).seed(4).ends(Ends::Corners));
    parts.run([
        Request::ChooseSolvers(SolverSpec::parse_list(solvers).unwrap().into()),
        Request::Solve,
    ]);
    parts
}

#[test]
fn a_finished_race_follows_an_end_and_a_wall_without_leaving_the_screen() {
    let mut parts = finished_race("bfs,dijkstra");
    let wall = stroke(Tool::Wall, [-1.0, 3.0], [7.0, 3.0]);
    let weighted =
        Request::ChooseSolvers(SolverSpec::parse_list("bfs,astar:weight=4").unwrap().into());
    for request in [Request::MoveEnd(End::Goal, 40), Request::SetMode(Mode::Edit)]
        .into_iter()
        .chain(wall)
        .chain([Request::Undo, weighted])
    {
        parts.queue(request);
        while parts.frame() {
            assert!(parts.view().race().unwrap().playback.is_finished());
        }
        let (view, race) = (parts.view(), parts.view().race().unwrap());
        assert_eq!(view.snapshot().solvers, parts.solving.lineup.solvers);
        for (lane, solver) in race.solvers.iter().enumerate() {
            assert_eq!(
                race.result(lane),
                solver.solve(view.maze(), &crate::job::Progress::default()).ok().as_ref()
            );
        }
    }
    parts.run([NEW_MAZE]);
    assert!(parts.view().race().is_none());
}

#[test]
fn on_slow_ground_a_race_is_judged_by_cost() {
    let mut parts = finished(Recipe::new(3, 3));
    let slow_ground = EXAMPLES.iter().position(|example| example.title == "Slow ground").unwrap();
    let solvers = SolverSpec::parse_list("bfs,dijkstra,astar").unwrap();
    parts.run([
        Request::Load(Load::Example(slow_ground)),
        Request::ChooseSolvers(solvers.into()),
        Request::Transport(Transport::Finish),
    ]);
    let race = parts.view().race().unwrap();
    // Straight through is 12 moves, 7 of them into mud. Round the top is 22.
    assert_eq!(
        [0, 1, 2].map(|lane| race.judgement(lane).unwrap()),
        ["not the cheapest: costs 18 more", "optimal", "optimal"]
    );
    assert_eq!(race.outcome().unwrap(), "Optimal (cost 22): Dijkstra, A*. Fewest expanded: A*");
}

#[test]
fn an_export_shows_the_run_on_screen() {
    let (mut parts, file) = (finished_race("astar:weight=2"), Arc::new(MemoryFile::default()));
    let options = ExportOptions { format: Format::Svg, ..ExportOptions::default() };
    parts.run([
        Request::Transport(Transport::Seek(7)),
        Request::Write(file.clone(), Output::Export(Box::new(options), DrawnPath::OnScreen)),
    ]);
    assert!(String::from_utf8(file.read().unwrap()).unwrap().contains(">A* (weight 2): step 7<"));
}

#[test]
fn a_changed_caption_is_unsaved_work() {
    let mut parts = finished(Recipe::new(3, 3));
    parts.run([Request::SetCaption("Week 3".to_owned()), NEW_MAZE, Request::Undo]);
    assert!(parts.view().document().is_unsaved());
    assert_eq!(parts.view().document().caption, "Week 3");
}

#[test]
fn a_typed_caption_is_one_step_to_undo_and_none_if_it_is_taken_back() {
    let mut parts = finished(Recipe::new(3, 3));
    let typing = |last: &str| {
        ["W", "We"]
            .map(|text| Request::TypeCaption(text.to_owned()))
            .into_iter()
            .chain([Request::SetCaption(last.to_owned())])
    };
    parts.run(typing(""));
    assert!(!parts.view().document().is_unsaved() && !parts.editor.can_undo());
    parts.run(typing("Week 3").chain(typing("Week 4")));
    for (request, caption) in
        [(Request::Undo, "Week 3"), (Request::Undo, ""), (Request::Redo, "Week 3")]
    {
        parts.run([request]);
        let document = parts.view().document();
        assert_eq!((&*document.caption, document.is_unsaved()), (caption, !caption.is_empty()));
    }
    assert!(parts.generation.playback.is_some(), "the maze is still the generated one");
}
