use base64::Engine;

use super::*;
use crate::edit::Tool;
use crate::maze::{Algorithm, End, Ends, Layout, Mask, Recipe, Shape};
use crate::playback::{Mode, Speed, Transport};
use crate::solve::SolverSpec;
use crate::workbench::tests::lessons::screen;
use crate::workbench::tests::{Driver, finished, launched, stroke};
use crate::workbench::{Parts, Request};

const PAGE: &str = "https://example.org/mazes/";

fn copied(parts: &Parts) -> String {
    Link::address(parts.view(), &format!("{PAGE}?seed=1#old")).unwrap()
}

fn edited() -> Parts {
    let mut parts = finished(Recipe::new(9, 7).loops(100).seed(4));
    parts.run(stroke(Tool::SLOW, [0.5, 0.5], [4.5, 4.5]));
    parts
}

#[test]
fn a_query_means_what_the_flags_mean() {
    let query = "?Algorithm=kruskal&size=30x20&seed=7&solver=bfs&solver=astar%3Aweight%3D2&step=12&paused&mask=heart&caption=--a+%26+b&utm_source=mail&fbclid=1";
    let launch = follow(query).unwrap();
    let recipe = Recipe::new(30, 20).algorithm(Algorithm::Kruskal).seed(7).ends(Ends::Random);
    assert_eq!(
        launch.recipe,
        Recipe { mask: Some(Mask::BuiltIn(Outline::parse("heart").unwrap())), ..recipe }
    );
    assert_eq!(launch.snapshot.solvers, SolverSpec::parse_list("bfs,astar:weight=2").unwrap());
    assert_eq!((launch.snapshot.step, &*launch.snapshot.caption), (Some(12), "--a & b"));
    assert!(launch.paused);
}

#[test]
fn a_copied_link_opens_the_same_screen() {
    let mut fragments = 0;
    for seed in 0..48 {
        let shape = Shape::ALL[seed % 4];
        let mut parts =
            finished(Recipe::new(6, 6).shape(shape).seed(seed as u64).loops(50).terrain(20));
        (parts.options.speed, parts.options.live_path) = (Speed::Auto, seed % 7 > 0);
        parts.run([Request::MoveEnd(End::Goal, 9), Request::SetCaption("#1 & <b>é?".to_owned())]);
        if seed % 3 == 0 {
            parts.run(stroke(Tool::Wall, [0.0, 2.0], [4.0, 2.0]));
        }
        if seed % 5 > 0 {
            let solvers = SolverSpec::parse_list("bfs,astar:weight=1.5").unwrap();
            parts.run([Request::ChooseSolvers(solvers.into()), Request::SetMode(Mode::Solve)]);
        }
        parts.run([Request::Transport(Transport::Seek([12, 999][seed / 24]))]);
        let address = copied(&parts);
        fragments += usize::from(address.starts_with(&format!("{PAGE}#maze=")));
        let other = launched(follow(&address).unwrap());
        assert_eq!(screen(&other), screen(&parts), "{address}");
    }
    assert!((12..36).contains(&fragments), "{fragments}");
}

#[test]
fn a_link_keeps_its_layout_and_one_that_names_none_has_rooms_in_a_maze() {
    let old = follow("?algorithm=wilson&size=14x9&seed=2&rooms=3").unwrap();
    assert_eq!(old.recipe.dungeon.layout, Layout::Maze);
    for &layout in Layout::ALL {
        let parts = finished(Recipe::new(14, 9).seed(2).rooms(3).layout(layout));
        assert_eq!(follow(&copied(&parts)).unwrap().recipe.dungeon.layout, layout);
    }
}

#[test]
fn what_a_course_page_adds_to_a_link_leaves_its_lesson() {
    for parts in [finished(Recipe::new(9, 7).seed(4)), edited()] {
        let address = copied(&parts);
        for added in ["&lang=en", "#top", "&lang=en&embed#top"] {
            let other = launched(follow(&format!("{address}{added}")).unwrap());
            assert_eq!(screen(&other), screen(&parts), "{address}{added}");
        }
    }
    let notes = follow("?seed=4&algoritm=prim").unwrap().notes;
    assert!(notes.iter().any(|note| note.text.ends_with("left out: \"algoritm\"")));
}

#[test]
fn a_link_that_is_cut_anywhere_in_its_maze_is_refused() {
    let address = copied(&edited());
    for length in PAGE.len() + 2..address.len() {
        let error = follow(&address[..length]).err().unwrap();
        assert_eq!(error.to_string(), "its maze is cut short or damaged");
    }
}

#[test]
fn a_bad_link_gives_its_cause_and_the_default_maze() {
    let zeros = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 1 << 25], 1);
    let bomb = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(zeros);
    for (address, cause) in [
        ("?size=0", "at least 1x1"),
        ("?size=9000x9000", "a side"),
        ("?algorithm=krusk", "kruskal"),
        ("?program=touch+x", "left out: \"program\""),
        ("?mouse=touch+x", "left out: \"mouse\""),
        ("?help", "left out: \"help\""),
        ("?seed=1&seed=2", "multiple times"),
        ("?from=99,99", "99,99"),
        ("?mask=Cargo.toml", "heart"),
        ("?tiles=assets/looks/bricks.png", "hedges"),
        ("?mask%3DCargo.toml", "left out"),
        ("?=Cargo.toml", "left out"),
        (&format!("?seed={}", "9".repeat(5000)), "999"),
        (&format!("?caption={}", "a".repeat(1_000_000)), "1000000 characters"),
        (&format!("#maze={bomb}"), "more than 16777216 bytes"),
    ] {
        let parts = &mut launched(Launch { speed: Some(Speed::Instant), ..launch(address) });
        let notes = parts.notices(false).concat();
        assert!(notes.contains(cause) && notes.len() < 400 && !notes.contains("--"), "{notes}");
        assert_eq!((parts.maze().width(), parts.maze().height()), (40, 25));
    }
}

#[test]
fn a_link_keeps_the_mode_the_switches_and_solvers_that_are_only_chosen() {
    let mut parts = finished(Recipe::new(6, 6));
    assert!(!copied(&parts).contains('#'), "flags say all of the first screen");
    parts.options.live_path = false;
    parts.run([Request::SetMode(Mode::Play)]);
    let other = launched(follow(&copied(&parts)).unwrap());
    assert_eq!((other.options.mode, other.options.live_path), (Mode::Play, false));
    assert!(other.view().path_in(0).unwrap().is_empty(), "the answer shows");

    let mut parts = finished(Recipe::new(6, 6));
    parts.run([Request::ChooseSolvers(SolverSpec::parse_list("dfs,astar").unwrap().into())]);
    let other = launched(follow(&copied(&parts)).unwrap());
    assert!(other.solving.lineup == parts.solving.lineup && other.view().race().is_none());
}
