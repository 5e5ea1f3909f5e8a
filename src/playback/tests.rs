use proptest::prelude::*;
use proptest::sample::{Index, subsequence};

use super::*;
use crate::algorithm::LOG_TAIL;
use crate::generate::CheckedRecipe;
use crate::generate::tests::{any_recipe, seeded};
use crate::names::Named;
use crate::solve::tests::any_maze;
use crate::{Algorithm, Maze, Recipe, Solver};

/// All that a view can show of a lane.
fn picture<T>(lane: &Lane<T>) -> impl PartialEq + std::fmt::Debug + use<T> {
    let state = &lane.state;
    let log: Vec<_> =
        state.log().map(|entry| (entry.number, entry.line.code, entry.place)).collect();
    let distances: Vec<_> = (0..state.marks.len() as u32)
        .map(|cell| state.search.as_ref().and_then(|search| search.values(cell)))
        .collect();
    (
        lane.cells().to_vec(),
        state.marks.clone(),
        distances,
        log,
        state.counters(),
        state.loops(1.0).map(|(cells, strength)| (cells.to_vec(), strength)).collect::<Vec<_>>(),
        state.decided_walls().to_vec(),
        (0..state.marks.len() as u32)
            .map(|cell| state.ages.shade(state.ages.level(cell)))
            .collect::<Vec<_>>(),
        lane.front(20),
    )
}

fn assert_seeking_equals_playing<T: Send + 'static>(
    replay: impl Fn() -> Replay<T>,
    targets: impl Fn(u64) -> Vec<u64>,
) -> Playback<T> {
    let mut playback = Playback::new(replay(), PlaybackSlots::default());
    playback.paused = true;
    playback.settle();
    for target in targets(playback.timeline().length) {
        playback.apply(Transport::Seek(target));
        playback.settle();
        assert_eq!(playback.position(), target);
        for (sought, mut played) in playback.lanes().iter().zip(replay().lanes()) {
            (1..=target).for_each(|step| played.run_to(step));
            assert!(picture(sought) == picture(&played), "at step {target}");
        }
    }
    playback
}

fn anywhere(picks: &[Index]) -> impl Fn(u64) -> Vec<u64> {
    |length| picks.iter().map(|pick| pick.index(length as usize + 1) as u64).collect()
}

fn generation(recipe: Recipe) -> Playback<Maze> {
    let mut playback = Playback::new(
        Replay::of_generator(CheckedRecipe::new(recipe).unwrap()),
        PlaybackSlots::default(),
    );
    playback.settle();
    playback
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn seeking_a_generation_equals_playing_it(recipe in any_recipe(), picks: [Index; 4]) {
        assert_seeking_equals_playing(|| Replay::of_generator(CheckedRecipe::new(recipe.clone().loops(20)).unwrap()), anywhere(&picks));
    }

    #[test]
    fn seeking_a_race_equals_playing_it(maze in any_maze(), solvers in subsequence(Solver::ALL, 1..=4), picks: [Index; 4]) {
        prop_assume!(solvers.iter().all(|&solver| maze.solve(solver).is_ok()));
        assert_seeking_equals_playing(|| Replay::of_solvers(Arc::new(maze.clone()), solvers.iter().map(|&solver| solver.into()).collect()).unwrap(), anywhere(&picks));
    }

    #[test]
    fn the_touched_cells_are_enough_to_keep_a_view_right(recipe in any_recipe()) {
        let mut lane = Lane::new(CheckedRecipe::new(recipe.loops(20)).unwrap().machine());
        let look = |lane: &Lane<Maze>| lane.cells().iter().copied().zip(lane.state.marks.clone()).collect::<Vec<_>>();
        let mut shown = look(&lane);
        lane.state.take_touched();
        while !lane.is_done() {
            lane.run_to(lane.state.steps + 3);
            let now = look(&lane);
            match lane.state.take_touched() {
                Touched::All => shown.clone_from(&now),
                Touched::Cells(cells) => cells.into_iter().for_each(|cell| shown[cell as usize] = now[cell as usize]),
            }
            prop_assert_eq!(&shown, &now);
        }
    }
}

#[test]
fn seeking_from_checkpoints_equals_playing_and_keeps_few_of_them() {
    let replay = || {
        Replay::of_generator(
            CheckedRecipe::new(Recipe::new(150, 150).algorithm(Algorithm::AldousBroder)).unwrap(),
        )
    };
    let playback = assert_seeking_equals_playing(replay, |length| {
        vec![length, length / 2, length / 2 - 1, 70_000, length - 1]
    });
    assert!((2..=32).contains(&playback.replay.checkpoints().len()));
    assert_eq!(playback.lanes()[0].state.log().len(), LOG_TAIL);
}

#[test]
fn speed_is_steps_a_second_whatever_the_frame_rate() {
    for frames in [4, 32, 512] {
        let mut playback = generation(Recipe::new(30, 30));
        for _ in 0..2 * frames {
            playback.tick(
                Duration::from_secs(1) / frames,
                Speed::StepsPerSecond(100.0),
                Duration::MAX,
            );
        }
        assert_eq!(playback.position(), 200);
    }
}

#[test]
fn auto_speed_takes_fifteen_seconds_for_any_algorithm() {
    for &algorithm in Algorithm::ALL {
        let mut playback = generation(Recipe::new(40, 25).algorithm(algorithm));
        let mut tenths = 0;
        while !playback.is_finished() {
            playback.tick(Duration::from_millis(100), Speed::Auto, Duration::MAX);
            tenths += 1;
        }
        assert!((150..=151).contains(&tenths), "{algorithm}: {tenths}");
    }
}

#[test]
fn auto_speed_shows_single_steps_at_first_and_then_hurries_through_the_first_walk() {
    for seed in 0..20 {
        let mut playback = generation(Recipe::new(40, 25).seed(seed));
        let mut play = |tenths| {
            (0..tenths).for_each(|_| {
                playback.tick(Duration::from_millis(100), Speed::Auto, Duration::MAX);
            });
            (playback.position(), playback.lanes()[0].state.share_placed())
        };
        assert!(play(12).0 <= 6, "seed {seed}");
        assert!(play(30).1 > 0.0, "seed {seed}: nothing is placed after 4.2 seconds");
    }
}

#[test]
fn auto_speed_spends_its_time_on_the_merging_of_kruskals_large_sets() {
    let mut playback = generation(Recipe::new(320, 320).algorithm(Algorithm::Kruskal));
    let mut shares = Vec::new();
    while !playback.is_finished() {
        playback.tick(Duration::from_millis(100), Speed::Auto, Duration::MAX);
        shares.push(playback.lanes()[0].state.share_placed());
    }
    let merging = shares.iter().filter(|share| (0.78..0.97).contains(*share)).count();
    assert!(merging >= 120 && shares.len() <= 151, "{merging} of {}", shares.len());
}

#[test]
fn a_playback_that_is_never_shown_does_not_cost_the_shown_one_its_result() {
    let slots = PlaybackSlots::default();
    let (release, released) = std::sync::mpsc::channel::<()>();
    let _slow = slots.measuring.start(move |_| Ok(released.recv()));
    let new = || {
        Playback::new(
            Replay::of_generator(CheckedRecipe::new(Recipe::new(5, 5)).unwrap()),
            slots.clone(),
        )
    };
    let mut shown = new();
    shown.poll();
    drop((new(), release));
    shown.settle();
    assert!(shown.results().is_some());
}

#[test]
fn a_finished_run_steps_back_and_plays_again() {
    let mut playback = generation(Recipe::new(30, 30));
    for (transport, from_end) in [
        (Transport::Finish, 0),
        (Transport::StepForward, 0),
        (Transport::StepBack, 1),
        (Transport::StepForward, 0),
    ] {
        playback.apply(transport);
        playback.settle();
        assert_eq!(playback.position() + from_end, playback.timeline().length);
    }
    playback.apply(Transport::PlayOrPause);
    playback.settle();
    assert_eq!((playback.position(), playback.paused), (0, false));
}

#[test]
fn a_huge_maze_is_finished_without_a_replay_and_can_still_be_sought() {
    let recipe =
        Recipe::new(2049, 2048).algorithm(Algorithm::BinaryTree).ends(crate::Ends::Corners);
    let replay = Replay::of_generator(CheckedRecipe::new(recipe).unwrap());
    let mut early = replay.lanes().remove(0);
    early.run_to(5);
    let mut playback = Playback::new(replay, PlaybackSlots::default());
    // First before the silent run has ended, and then after it.
    for _ in 0..2 {
        playback.apply(Transport::Finish);
        assert!(playback.is_finishing());
        playback.settle();
        let (lane, timeline) = (&playback.lanes()[0], playback.timeline());
        assert!(timeline.finished && timeline.step == timeline.length);
        assert!(lane.cells() == playback.results().unwrap()[0].cells);
        assert!(lane.state.counters().is_empty() && lane.state.log().len() == 0);
        assert!(playback.replay.checkpoints().is_empty());

        playback.apply(Transport::Seek(5));
        playback.settle();
        let lane = &playback.lanes()[0];
        assert!(lane.cells() == early.cells() && lane.state.counters() == early.state.counters());
    }
}
