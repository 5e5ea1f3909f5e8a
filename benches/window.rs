//! The window's targets, as ratios within one run. It needs a display, and Linux for the memory.
//!
//! `cargo bench --profile release --features internals --bench window`

use std::process::Command;
use std::time::{Duration, Instant};

use mazewright::window_internals::{Action, dragging_updates, drive_window, generating_updates};
use mazewright::{Algorithm, Ends, Recipe};

const SEEDS: u64 = 5;
/// The maze of the first screen, at 1280×800.
const FIRST: [u32; 2] = [36, 34];

fn main() {
    // winit allows one window loop a process, so each real window is a child of its own.
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [role, width, height] if role == "frames" => frames(recipe(width, height)),
        [role, width, height] if role == "memory" => memory(recipe(width, height)),
        [role, width, height] if role == "growing" => growing(recipe(width, height)),
        [role, width, height] if role == "panning" => panning(recipe(width, height)),
        [role, width, height] if role == "opening" => opening(recipe(width, height)),
        _ => report(),
    }
}

fn recipe(width: &str, height: &str) -> Recipe {
    Recipe::new(width.parse().expect("a width"), height.parse().expect("a height"))
}

fn report() {
    println!("| Work | Measured | Against | Ratio | Target | |\n|---|---|---|---|---|---|");
    for algorithm in [Algorithm::Wilson, Algorithm::Kruskal] {
        let [small, large] = [100, 1000].map(|side| {
            over_seeds(side, |recipe| generating_updates(recipe.algorithm(algorithm), 12))
        });
        row(
            &format!("Update, 1000 steps of {algorithm}, 1000² against 100²"),
            [large, small],
            "ms",
            3.0,
        );
    }
    let [small, large] =
        [100, 1000].map(|side| over_seeds(side, |recipe| dragging_updates(recipe, 200, 100)));
    row("Update, dragging a path of 200 moves, 1000² against 100²", [large, small], "ms", 3.0);

    let [small, large] = [child("frames", FIRST), child("frames", [1000; 2])];
    row(
        "Median frame, 1000² against 36×34",
        [quantile(&large, 0.5), quantile(&small, 0.5)],
        "ms",
        1.5,
    );
    row(
        "99th percentile against the median, 1000²",
        [quantile(&large, 0.99), quantile(&large, 0.5)],
        "ms",
        4.0,
    );

    if let Some(cube) = vkcube_frame() {
        for (work, times) in [
            ("Median frame, 36×34", small),
            ("Median frame while it grows, 36×34", child("growing", FIRST)),
            ("Median frame while it pans, 36×34", child("panning", FIRST)),
        ] {
            row(&format!("{work} against `vkcube`"), [quantile(&times, 0.5), cube], "ms", 4.0);
        }
    }

    let [empty, full] = [child("memory", [1; 2]), child("memory", [1000; 2])];
    // A megabyte over a million cells is a byte a cell.
    row("Memory a cell above the empty window's, 1000²", [full[0] - empty[0], 200.0], "B", 1.0);
    // What the allocator holds on to moves by tens of megabytes, but a leak would lift the floor.
    let (early, late) = full.split_at(full.len() / 2);
    let floors = [late, early].map(|some| quantile(some, 0.0));
    row("Least memory in the second half of 50 mazes against the first", floors, "MB", 1.05);

    let largest = child("opening", [4096; 2]);
    row("From the start until the window is idle, 4096²", [largest[0], 6.5], "s", 1.0);
    row("Peak memory, 4096²", [largest[1], 2000.0], "MB", 1.0);
}

fn row(work: &str, [measured, against]: [f64; 2], unit: &str, most: f64) {
    let ratio = measured / against;
    let verdict = if ratio <= most { "met" } else { "**missed**" };
    println!(
        "| {work} | {measured:.2} {unit} | {against:.2} {unit} | {ratio:.2} | at most {most} | {verdict} |"
    );
}

/// In milliseconds, if it is installed. Two lengths of run are compared, which leaves out its start.
fn vkcube_frame() -> Option<f64> {
    let run = |frames: &str| {
        let began = Instant::now();
        let output = Command::new("vkcube")
            .args(["--width", "1280", "--height", "800", "--c", frames])
            .output();
        output.ok()?.status.success().then(|| began.elapsed().as_secs_f64())
    };
    let short = run("100")?;
    Some(run("1100")? - short)
}

/// The median, in milliseconds.
fn over_seeds(side: u32, measure: impl Fn(Recipe) -> Vec<Duration>) -> f64 {
    let times =
        (0..SEEDS).flat_map(|seed| measure(Recipe::new(side, side).seed(seed).ends(Ends::Corners)));
    quantile(&times.map(|time| time.as_secs_f64() * 1e3).collect::<Vec<_>>(), 0.5)
}

fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

fn child(role: &str, [width, height]: [u32; 2]) -> Vec<f64> {
    let settings = tempfile::tempdir().expect("a temporary folder");
    let mut command = Command::new(std::env::current_exe().expect("this program's path"));
    command
        .args([role, &width.to_string(), &height.to_string()])
        .env("MAZEWRIGHT_CONFIG", settings.path());
    let output = command.output().expect("this program runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).lines().filter_map(|line| line.parse().ok()).collect()
}

/// Prints every frame's time through instant generation, a drag from its first grab, and a seek.
fn frames(recipe: Recipe) {
    const WARM_UP: usize = 30;
    let round = [
        &[Action::Generate][..],
        &[Action::Drag; 30],
        &[Action::Seek, Action::Finish],
        &[Action::Wait; 30],
    ]
    .concat();
    let actions = [vec![Action::Wait; WARM_UP], round.repeat(SEEDS as usize)].concat();
    drive_window(recipe.ends(Ends::Corners), actions, |action, time| {
        if action >= WARM_UP {
            println!("{}", time.as_secs_f64() * 1e3);
        }
    });
}

/// Prints the resident megabytes at rest, after each of 50 mazes.
fn memory(recipe: Recipe) {
    drive_window(
        recipe.ends(Ends::Corners),
        [Action::Generate, Action::Wait].repeat(50),
        |action, _| {
            if action % 2 == 1 {
                println!("{}", megabytes("VmRSS:"));
            }
        },
    );
}

/// Prints every frame's time while a maze grows at Auto speed.
fn growing(recipe: Recipe) {
    drive_window(recipe, vec![Action::Watch], |_, time| println!("{}", time.as_secs_f64() * 1e3));
}

/// Prints every frame's time while the whole maze has to be drawn again.
fn panning(recipe: Recipe) {
    drive_window(recipe, vec![Action::Pan; 500], |_, time| {
        println!("{}", time.as_secs_f64() * 1e3);
    });
}

/// Prints the seconds until the window is first at rest, and the peak of its resident megabytes.
fn opening(recipe: Recipe) {
    let began = Instant::now();
    drive_window(recipe, vec![Action::Wait], move |_, _| {
        println!("{}\n{}", began.elapsed().as_secs_f64(), megabytes("VmHWM:"));
    });
}

fn megabytes(field: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("Linux");
    let size = status
        .lines()
        .find_map(|line| line.strip_prefix(field)?.trim().strip_suffix(" kB")?.parse::<f64>().ok());
    size.expect("a size in kB") * 1024.0 / 1e6
}
