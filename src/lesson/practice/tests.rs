//! Seeded exercises are played rightly and wrongly, and each verdict is held to a search, a walk or
//! a forest that is kept here.

use std::collections::HashMap;
use std::sync::Arc;

use super::*;
use crate::generate::{CheckedRecipe, Random, Stream};
use crate::job::Progress;
use crate::playback::Replay;
use crate::{Algorithm, Point, Solver};

fn exercise(topic: Topic, seed: u64) -> (Maze, u64) {
    let (maze, snapshot) = topic.exercise(seed, &Progress::default()).unwrap();
    (maze, snapshot.step.unwrap())
}

fn search(solver: Solver, seed: u64) -> (Maze, Lane<crate::Solution>, Quiz) {
    let topic = Topic::Search(solver.into());
    let maze = exercise(topic, seed).0;
    let replay = Replay::of_solvers(Arc::new(maze.clone()), vec![solver.into()]).unwrap();
    let lane = replay.lanes().swap_remove(0);
    let quiz = Quiz::new(topic, &lane);
    (maze, lane, quiz)
}

fn generation(algorithm: Algorithm, seed: u64) -> (Maze, Lane<Maze>, Quiz) {
    let topic = Topic::Generator(algorithm);
    let (maze, step) = exercise(topic, seed);
    let checked = CheckedRecipe::new(maze.recipe.clone().unwrap()).unwrap();
    let mut lane = Replay::of_generator(checked).lanes().swap_remove(0);
    lane.run_to(step);
    let quiz = Quiz::new(topic, &lane);
    (maze, lane, quiz)
}

/// Answers, and goes to the next question.
fn play<T>(
    quiz: &mut Quiz,
    answers: &[Answer],
    maze: &Maze,
    lane: &mut Lane<T>,
) -> (Option<Mistake>, String) {
    lane.run_to(quiz.next_stop().unwrap());
    let settled: Vec<_> = answers.iter().map(|&answer| quiz.answer(answer, maze, lane)).collect();
    assert_eq!(settled.iter().position(|&it| it), Some(answers.len() - 1));
    let verdict = quiz.verdict.as_ref().unwrap();
    (verdict.mistake, verdict.reason.clone())
}

#[test]
fn each_reason_agrees_with_a_textbook_search() {
    let mut met = BTreeSet::new();
    for (solver, seed) in [Solver::Bfs, Solver::Dijkstra, Solver::AStar, Solver::Greedy]
        .into_iter()
        .flat_map(|solver| (0..8).map(move |seed| (solver, seed)))
    {
        let (maze, mut lane, mut quiz) = search(solver, seed);
        let (start, goal) = (maze.start().unwrap(), maze.goal().unwrap());
        let h = |it: Point| it.x.abs_diff(goal.x) + it.y.abs_diff(goal.y);
        let (mut queue, mut g) = (vec![start], HashMap::from([(start, 0)]));
        let (mut random, mut right, mut asked) = (Random::new(seed, Stream::Passages), 0, 0);
        loop {
            let rank = |it: Point| match solver {
                Solver::AStar => ("f", g[&it] + h(it), h(it)),
                Solver::Greedy => ("h", h(it), 0),
                _ => ("g", g[&it], 0),
            };
            let next = *queue.iter().min_by_key(|&&it| rank(it)).unwrap();
            let anywhere = maze.grid.point(random.below(20));
            let pick = [next, anywhere, queue[queue.len() - 1]][random.below(3) as usize];
            let answer = Answer::Pick(maze.grid.cell(pick).unwrap());
            let (mistake, reason) = play(&mut quiz, &[answer], &maze, &mut lane);
            let (name, least, _) = rank(next);
            let (expected, words) = match () {
                () if pick == next => (None, format!("Right: {next} ")),
                () if !queue.contains(&pick) && g.contains_key(&pick) => {
                    (Some(Mistake::OffTheFrontier), format!("expanded already. {next} is next"))
                }
                () if !queue.contains(&pick) => {
                    (Some(Mistake::OffTheFrontier), format!("queued it. {next} is next"))
                }
                () if rank(pick).1 > least => {
                    let own = rank(pick).1;
                    (
                        Some(Mistake::WorseKey),
                        format!("{pick} has {name}={own}, and {next} has {name}={least}"),
                    )
                }
                () if rank(pick).2 > rank(next).2 => (
                    Some(Mistake::Tie),
                    format!(
                        "f={least}, and the least h goes first: {} against {}",
                        h(next),
                        h(pick)
                    ),
                ),
                () => (Some(Mistake::Tie), format!("{name}={least}, and {next} was queued first")),
            };
            assert_eq!(mistake, expected, "{solver} {seed}: {reason}");
            assert!(reason.contains(&words), "{reason:?} lacks {words:?}");
            met.insert(mistake);
            (right, asked) = (right + u32::from(pick == next), asked + 1);
            if next == goal {
                break;
            }
            queue.retain(|&it| it != next);
            for neighbour in maze.neighbours(next) {
                let minds_cost = matches!(solver, Solver::Dijkstra | Solver::AStar);
                let new = g[&next] + if minds_cost { maze.cost(neighbour).unwrap() } else { 1 };
                if g.get(&neighbour).is_none_or(|&old| minds_cost && new < old) {
                    queue.retain(|&it| it != neighbour);
                    queue.push(neighbour);
                    g.insert(neighbour, new);
                }
            }
        }
        assert!(quiz.is_over() && asked >= 10);
        assert_eq!(quiz.score(), format!("{right} of {asked} right"));
    }
    assert_eq!(met.len(), 4);
}

#[test]
fn dfs_is_asked_about_each_push_and_pop() {
    let mut met = BTreeSet::new();
    for seed in 0..12 {
        let (maze, mut lane, mut quiz) = search(Solver::Dfs, seed);
        let mut stack = vec![maze.start().unwrap()];
        let (mut seen, mut random) = (stack.clone(), Random::new(seed, Stream::Passages));
        while let Some(&top) = stack.last().filter(|&&top| Some(top) != maze.goal()) {
            let near: Vec<_> = maze.neighbours(top).collect();
            let (unseen, below) =
                (near.iter().find(|it| !seen.contains(it)), stack.iter().nth_back(1));
            let next = *unseen.or(below).unwrap();
            let pick = [near[0], near[near.len() - 1], maze.grid.point(random.below(20))]
                [random.below(3) as usize];
            let expected = match () {
                () if pick == next => None,
                () if Some(&pick) == below => Some(Mistake::BackedUpEarly),
                () if !near.contains(&pick) => Some(Mistake::NoNeighbour),
                () if seen.contains(&pick) => Some(Mistake::Seen),
                () => Some(Mistake::NeighbourOrder),
            };
            let answer = Answer::Pick(maze.grid.cell(pick).unwrap());
            let (mistake, reason) = play(&mut quiz, &[answer], &maze, &mut lane);
            assert_eq!((mistake, reason.contains("so DFS backs up")), (expected, unseen.is_none()));
            met.insert(mistake);
            match unseen {
                Some(&cell) => [&mut stack, &mut seen].map(|list| list.push(cell))[0],
                None => drop(stack.pop()),
            }
        }
        assert!(quiz.is_over());
    }
    assert_eq!(met.len(), 5);
}

#[test]
fn wilsons_erases_what_a_kept_walk_loses() {
    for seed in 0..4 {
        let (maze, mut lane, mut quiz) = generation(Algorithm::Wilson, seed);
        let mut lengths = Vec::new();
        while let Some(step) = quiz.next_stop() {
            lane.run_to(step);
            let Some(Decision::Erase([_, to])) = quiz.asked_at(step) else { panic!("not a walk") };
            let mut walk = Vec::new();
            for entry in lane.state.log().filter(|entry| !entry.line.verb.starts_with("places")) {
                let cell = entry.place.cell().unwrap();
                let is_start = entry.line.verb.starts_with("starts");
                walk.truncate(if is_start {
                    0
                } else {
                    walk.iter().take_while(|&&it| it != cell).count()
                });
                walk.push(cell);
            }
            let mut picks: Vec<_> = walk.into_iter().skip_while(|&it| it != to).skip(1).collect();
            lengths.push(picks.len());
            let expected = match lengths.len() % 3 {
                0 => {
                    picks.push(to);
                    Some(Mistake::ErasedTooMany)
                }
                1 => picks.pop().map(|_| Mistake::ErasedTooFew),
                _ => None,
            };
            let answers: Vec<_> =
                picks.into_iter().map(Answer::Pick).chain([Answer::Done]).collect();
            assert_eq!(play(&mut quiz, &answers, &maze, &mut lane).0, expected);
        }
        assert_eq!(lengths.len(), 10);
        assert!(lengths.iter().filter(|&&length| length >= 3).count() >= 3, "{lengths:?}");
    }
}

#[test]
fn a_wall_opens_if_the_finished_maze_has_it_open() {
    for seed in 0..4 {
        let (maze, mut lane, mut quiz) = generation(Algorithm::Kruskal, seed);
        while let Some(Decision::Wall([one, other])) =
            quiz.next_stop().and_then(|it| quiz.asked_at(it))
        {
            let (mistake, reason) = play(&mut quiz, &[Answer::Opens(true)], &maze, &mut lane);
            let moves = maze.distance_field(one)[other as usize];
            assert_eq!(mistake, (moves > 1).then_some(Mistake::ClosedALoop));
            assert_eq!(reason.contains(&format!("by {moves} moves")), moves > 1, "{reason}");
        }
        let summary = "Done: 5 of 10 right. You opened a wall within one set (5 times).";
        assert_eq!(quiz.prompt(&maze, 0).unwrap(), summary);
    }
}
