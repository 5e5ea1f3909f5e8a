use super::*;
use crate::Algorithm;
use crate::algorithm::Place;
use crate::lesson::practice::{Answer, Decision, Topic};

fn exercise(topic: Topic) -> Parts {
    let mut parts = finished(Recipe::new(6, 6));
    parts.options.seed_locked = true;
    parts.run([Request::Load(Load::Exercise(topic))]);
    parts
}

fn score(parts: &Parts) -> String {
    parts.practice.quiz.as_ref().unwrap().score()
}

fn answer(parts: &mut Parts, answer: Answer) {
    parts.run([Request::Practise(Practise::Answer(answer))]);
}

#[test]
fn every_exercise_can_be_played_to_its_end() {
    let more = [Solver::Jps, Solver::Bidirectional].map(|solver| Topic::Search(solver.into()));
    for topic in Topic::usual().chain(more) {
        let (mut parts, mut asked) = (exercise(topic), 0);
        while parts.practice.is_asking() {
            let decision = parts.view().asked();
            asked += u32::from(decision.is_some());
            match decision {
                Some(Decision::Take(cell) | Decision::Visit([_, cell])) => {
                    answer(&mut parts, Answer::Pick(cell));
                }
                Some(Decision::Wall(_)) => answer(&mut parts, Answer::Opens(false)),
                Some(Decision::Erase(_)) | None => {
                    parts.run([Request::Practise(Practise::Confirm)]);
                }
            }
        }
        assert!(asked >= 4, "{topic:?}");
        assert!(parts.view().timeline().unwrap().finished, "{topic:?}");
        if matches!(topic, Topic::Search(_)) {
            assert_eq!(score(&parts), format!("{asked} of {asked} right"));
        }
    }
}

#[test]
fn nothing_on_screen_gives_the_answer_away() {
    let mut parts = exercise(Topic::Search(Solver::AStar.into()));
    (0..5).for_each(|_| answer(&mut parts, Answer::Pick(0)));
    let moves = [Transport::StepForward, Transport::PlayOrPause, Transport::Seek(9)];
    parts.run(moves.map(Request::Transport));
    let view = parts.view();
    assert_eq!((view.timeline().unwrap().step, view.path_in(0)), (5, None));
    let table = view.queue(0, 20).unwrap();
    let mut queued: Vec<_> = view.front(0, 20).into_iter().filter_map(Place::cell).collect();
    queued.sort_unstable();
    assert_eq!(table.rows.iter().map(|row| row.0).collect::<Vec<_>>(), queued);
    assert!(!table.shows_next);

    let parts = exercise(Topic::Generator(Algorithm::Kruskal));
    assert!((0..20).all(|cell| parts.view().picture(0).cell(cell).colour_on([0; 3]).is_none()));
}

#[test]
fn a_saved_practice_opens_at_its_first_question_with_no_score() {
    for (mode, step) in [(Mode::Solve, 7), (Mode::Make, 30)] {
        let (mut parts, file) = (
            finished(Recipe::new(6, 6).algorithm(Algorithm::Kruskal)),
            Arc::new(MemoryFile::default()),
        );
        let start = [Request::SetMode(mode), Request::Transport(Transport::Seek(step))];
        parts.run(start.into_iter().chain([Request::Practise(Practise::Start)]));
        let first = parts.view().asked().unwrap();
        answer(&mut parts, if mode == Mode::Make { Answer::Opens(true) } else { Answer::Pick(0) });
        assert!(score(&parts).ends_with("of 1 right"));
        let link = Link::address(parts.view(), "").unwrap();
        assert!(link.ends_with(&format!("step={step}&practice=true")), "{link}");

        parts.run([Request::Write(file.clone(), Output::Document)]);
        let mut student = finished(Recipe::new(3, 3));
        student.run([Request::Load(Load::File(file))]);
        assert_eq!((student.view().asked(), &*score(&student)), (Some(first), "0 of 0 right"));
    }
}

#[test]
fn finish_gives_the_score_so_far() {
    let mut parts = exercise(Topic::Search(Solver::Bfs.into()));
    let goal = parts.view().maze().ends[1].unwrap();
    answer(&mut parts, Answer::Pick(goal));
    parts.run([Request::Transport(Transport::Finish)]);
    let summary = "Done: 0 of 1 right. You picked a cell that was not on the frontier (1 time).";
    assert_eq!(parts.view().practice_prompt().unwrap(), summary);
    parts.run([Request::Practise(Practise::Again)]);
    assert_eq!((&*score(&parts), parts.view().timeline().unwrap().step), ("0 of 0 right", 0));
}

#[test]
fn what_has_no_practice_is_refused_by_name() {
    let mut parts = finished(Recipe::new(6, 6).algorithm(Algorithm::Prim));
    parts.run([Request::Practise(Practise::Start)]);
    assert!(parts.notices(true)[0].ends_with("and not for Prim's"));
    assert!(parts.practice.topic().is_none());
}
