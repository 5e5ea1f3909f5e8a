//! `convert`, `book`, `template`, `completions`, and the views where they cannot run.

use crate::common::Sandbox;

#[test]
fn convert_through_a_picture_keeps_the_maze() {
    let sandbox = Sandbox::new();
    sandbox.output("generate --seed 2 -o maze.txt");
    sandbox.output("convert maze.txt maze.png");
    assert_eq!(
        sandbox.output("convert maze.png - --solution"),
        sandbox.output("generate --seed 2 --solution")
    );
}

#[test]
fn a_book_takes_lists_and_repeats_alike() {
    let sandbox = Sandbox::new();
    let book = |flags| {
        sandbox.output(&format!("book --count 4 --seed 1 --difficulty Easy-to-hard -o - {flags}"))
    };
    let listed = book("--shape square,hex --mask heart,star");
    assert!(listed.starts_with("%PDF"));
    assert!(listed == book("--shape square --shape hex --mask heart --mask star"));
    assert!(listed != book("--shape square,hex --mask heart"));
}

#[test]
fn a_template_is_a_strip_that_tiles_takes() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.output("template --tile-size 8 -o strip.png").lines().count(), 6);
    sandbox.output("generate --size 5x3 --tiles strip.png -o maze.png");
    let size = |name| image::image_dimensions(sandbox.path(name)).unwrap();
    assert_eq!([size("strip.png"), size("maze.png")], [(48, 8), (40, 24)]);
    assert!(sandbox.run("template -o strip.jpg").err.contains("will hold a PNG"));
}

#[test]
fn help_and_completions_list_the_names() {
    let sandbox = Sandbox::new();
    for call in ["--help", "generate -h", "completions bash", "completions zsh", "completions fish"]
    {
        let text = sandbox.output(call);
        for name in ["boruvka", "dead-end-fill", "triangle"] {
            assert!(text.contains(name), "{name} in {call}");
        }
        assert!(!text.contains('\x1b'), "{call}");
    }
}

/// Elsewhere there is no way to hide the display.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_and_no_terminal_it_prints_a_solved_maze() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("--seed 4");
    assert_eq!((ran.status, ran.out), (Some(0), sandbox.output("generate --seed 4 --solution")));
    assert_eq!(ran.err.lines().filter(|line| line.contains("window")).count(), 1, "{}", ran.err);
    sandbox.run("window").assert_refused("cannot open the window");
    sandbox.run("tui").assert_refused("cannot open the terminal view");
}
