//! The window draws only what has changed, which has to give the same pixels as drawing it all.

use crate::screen::Screen;

/// A window of a new size has nothing of the last frame.
fn assert_is_as_if_drawn_whole(screen: &mut Screen, what: &str) {
    screen.xdotool("mousemove 900 5 sleep 1.5");
    let kept = screen.wait_to_see("the window at rest", |_| true);
    screen.xdotool("windowsize --sync WINDOW 1280 799 sleep 0.5 windowsize --sync WINDOW 1280 800");
    screen.wait_to_see(what, |shot| *shot == kept);
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_steps_and_strokes_leave_no_stale_pixel() {
    for flags in [
        "--size 24x16 --algorithm wilson",
        "--size 24x16 --algorithm kruskal --tiles hedges",
        "--size 24x16 --algorithm division --style round",
        "--size 24x16 --algorithm prim --shape triangle",
        "--size 8 --algorithm kruskal --shape circle",
    ] {
        let args: Vec<_> = flags.split(' ').chain(["--seed", "7", "--paused"]).collect();
        let mut screen = Screen::open(&args);
        screen.wait_for_title("generating");
        screen.keys(&["Right"; 60].join(" "));
        assert_is_as_if_drawn_whole(&mut screen, &format!("the same steps of {flags}"));

        screen.keys("End");
        screen.wait_for_title("moves");
        screen.keys("3 sleep 1 key w sleep 1");
        for x in [500, 600, 700] {
            screen.flick([x, 300], [x + 40, 500]);
            screen.xdotool("sleep 0.5");
        }
        screen.wait_for("an edit", |screen| screen.title().contains('*').then_some(()));
        assert_is_as_if_drawn_whole(&mut screen, &format!("the same strokes in {flags}"));
    }
}
