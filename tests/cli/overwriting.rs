//! Files that a command must not replace unless it is forced to.

use crate::common::Sandbox;

fn bytes(sandbox: &Sandbox, name: &str) -> Vec<u8> {
    std::fs::read(sandbox.path(name)).unwrap()
}

fn paint(sandbox: &Sandbox, name: &str) {
    let mut strip = image::open(sandbox.path(name)).unwrap().into_rgba8();
    strip.put_pixel(40, 9, image::Rgba([200, 0, 0, 255]));
    strip.save(sandbox.path(name)).unwrap();
}

#[test]
fn a_command_replaces_its_own_input_or_a_painted_strip_only_with_force() {
    for (call, victim) in [
        ("template -o strip.png", "strip.png"),
        ("template -o in.json", "in.json"),
        ("generate --tiles strip.png -o strip.png", "strip.png"),
        ("generate --tiles strip.png -o ./sub/../strip.png", "strip.png"),
        ("generate --mask mask-2 -o mask-2", "mask-2"),
        ("generate --mask mask-2 --count 2 -o mask-{n}", "mask-2"),
        ("book --count 1 --mask heart,mask-2 -o mask-2", "mask-2"),
        ("convert in.json in.json --format level", "in.json"),
        ("convert in.txt in.txt --format csv", "in.txt"),
        ("convert in.json strip.png --tiles strip.png", "strip.png"),
        ("solve in.txt -o in.txt", "in.txt"),
    ] {
        let sandbox = Sandbox::new();
        std::fs::create_dir(sandbox.path("sub")).unwrap();
        for setup in ["template -o strip.png", "generate -o in.json", "generate -o in.txt"] {
            sandbox.output(setup);
        }
        paint(&sandbox, "strip.png");
        sandbox.write("mask-2", "###\n#.#\n###\n");
        let before = bytes(&sandbox, victim);
        sandbox.run(call).assert_refused("--force");
        assert!(bytes(&sandbox, victim) == before, "{call}");
        sandbox.output(&format!("{call} --force"));
        assert!(bytes(&sandbox, victim) != before, "{call}");
    }
}

#[test]
fn a_plan_is_not_replaced_by_another_or_by_its_book() {
    let sandbox = Sandbox::new();
    let call = "book --count 2 --seed 1 --save-plan book.toml";
    sandbox.output(call);
    sandbox.output(call);
    let edited = sandbox.read("book.toml") + "# Mine";
    sandbox.write("book.toml", &edited);
    sandbox.run(call).assert_refused("--force");
    assert_eq!(sandbox.read("book.toml"), edited);
    sandbox.run("book --count 2 -o both.pdf --save-plan ./both.pdf").assert_refused("both be");
}

/// Refused for this `cause` with no file changed, and done with `--force`.
#[track_caller]
fn assert_protected(sandbox: &Sandbox, call: &str, victim: &str, cause: &str) {
    let all = || sandbox.files().into_iter().map(|name| (bytes(sandbox, &name), name));
    let (before, old) = (all().collect::<Vec<_>>(), bytes(sandbox, victim));
    let ran = sandbox.run(call);
    ran.assert_refused(&format!("{victim} {cause}"));
    assert!(ran.err.contains("--force") && all().eq(before), "{call}");
    sandbox.output(&format!("{call} --force"));
    assert!(bytes(sandbox, victim) != old, "{call}");
}

const FOREIGN: &str = "was not written by this Mazewright, or has been edited";

#[test]
fn a_command_runs_again_over_its_own_output() {
    let sandbox = Sandbox::new();
    let twice = |call: &str| (0..2).for_each(|_| drop(sandbox.output(call)));
    for format in "blocks ascii box tiles csv edges json level png svg pdf gif tmx".split(' ') {
        for size in [4, 5] {
            twice(&format!("generate --size {size} --count 2 -o made-{{n}}.{format}"));
            sandbox.output(&format!("generate --size {size} -o in.json"));
            // A saved maze is replaced only by the same one.
            let name =
                if format == "json" { format!("{size}.json") } else { format!("a.{format}") };
            twice(&format!("convert in.json converted-{name}"));
            twice(&format!("solve in.json -o solved-{name}"));
        }
    }
    for call in [
        "generate --caption Look --solver bfs --step 3 -o lesson.json",
        "convert lesson.json lesson.json --caption Again",
        "convert lesson.json copy.json",
        "convert lesson.json slide.pdf",
        "generate --rooms 2 --keys 1 --corridor 2 --solution -o dungeon.txt",
        "generate --tiles hedges -o tiled.png",
        "book --count 2 -o book.pdf --save-plan book.toml",
        "book book.toml -o book.pdf --save-plan copy.toml",
        "worksheet -o sheet.pdf",
    ] {
        twice(call);
    }
}

#[test]
fn a_file_of_another_kind_needs_force() {
    let lesson = "generate --seed 1 --caption Look -o old.json";
    for (setup, call, victim, cause) in [
        (
            "book --count 2 --save-plan book.toml",
            "book --preset ages-4-6 -o book.toml",
            "book.toml",
            "is a plan",
        ),
        ("book --count 2 -o a.pdf", "generate -o a.pdf", "a.pdf", "holds a book"),
        ("book --count 2 -o a.pdf", "worksheet -o a.pdf", "a.pdf", "holds a book"),
        (
            "worksheet -o a.pdf",
            "book --count 2 -o a.pdf --save-plan p",
            "a.pdf",
            "holds a worksheet",
        ),
        (
            "book --count 2 --save-plan p",
            "book --count 3 --save-plan p -o a.pdf",
            "p",
            "is not the plan",
        ),
        ("template -o a.png", "generate -o a.png", "a.png", FOREIGN),
        ("generate --seed 2 -o b.json", "convert a.json b.json", "b.json", "holds another saved"),
        ("generate --seed 2 -o b.json", "solve a.json -o b.json", "b.json", "holds another saved"),
        ("convert a.txt b.json", "generate -o b.json", "b.json", "holds a maze that was drawn"),
        (lesson, "generate -o old.json", "old.json", "holds a lesson"),
        (lesson, "convert a.json old.json", "old.json", "holds a lesson"),
        (lesson, "convert a.json old.json --step 2", "old.json", "holds a lesson"),
        (
            "generate --format tiles -o b.txt",
            "convert a.json b.txt",
            "b.txt",
            "holds a maze as tiles",
        ),
    ] {
        let sandbox = Sandbox::new();
        for setup in ["generate --seed 1 -o a.json", "convert a.json a.txt", setup] {
            sandbox.output(setup);
        }
        assert_protected(&sandbox, call, victim, cause);
    }
}

#[test]
fn an_edited_file_needs_force_and_stops_a_batch_before_it_begins() {
    for (format, from, to, cause) in [
        ("tmx", "name=\"maze\"", "name=\"cave\"", FOREIGN),
        ("tmx", "</map>", "<objectgroup id=\"9\" name=\"enemies\"/></map>", FOREIGN),
        ("svg", "</svg>", "<text>Emma</text></svg>", FOREIGN),
        ("level", "\"cost\":1", "\"cost\":7", FOREIGN),
        ("txt", "\n", "\nMy first maze\n", FOREIGN),
        ("txt", "  ██  ", "      ", "has a loop"),
        ("json", ",0],\n", ",2],\n", "holds a maze that has been edited"),
        ("csv", "0,0,0", "0,1,0", "has a loop"),
        (
            "json",
            "\"passages\"",
            "\"slow\": [\"80\",\"00\",\"00\",\"00\",\"00\"], \"passages\"",
            "holds a maze that has been edited",
        ),
    ] {
        let sandbox = Sandbox::new();
        let call = |seed| format!("generate --size 5 --seed {seed} --count 3 -o {{n}}.{format}");
        let victim = format!("3.{format}");
        sandbox.output(&call(1));
        sandbox.write(&victim, &sandbox.read(&victim).replacen(from, to, 1));
        assert_protected(&sandbox, &call(7), &victim, cause);
    }
    let sandbox = Sandbox::new();
    sandbox.output("generate -o a.png");
    paint(&sandbox, "a.png");
    assert_protected(&sandbox, "generate -o a.png", "a.png", FOREIGN);
}

#[test]
fn converting_in_place_does_not_drop_what_stands_around_the_maze() {
    let sandbox = Sandbox::new();
    sandbox.write("titled.csv", &format!("Level one\n{}", sandbox.output("generate --format csv")));
    assert_protected(&sandbox, "convert titled.csv titled.csv", "titled.csv", FOREIGN);
}

#[test]
fn an_unpainted_template_and_a_file_in_its_own_format_are_replaced_freely() {
    let sandbox = Sandbox::new();
    for flags in ["--count 2", "--count 5 --tile-size 9", "--count 6", "--count 16", ""] {
        sandbox.output(&format!("template -o strip.png {flags}"));
    }
    for format in ["json", "blocks", "ascii", "box", "tiles", "csv", "png"] {
        sandbox.output(&format!("generate --seed 1 --format {format} -o maze"));
        sandbox.output(&format!("convert maze maze --format {format} --from 1,1"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_input_is_known_through_a_link_and_through_standard_input() {
    let sandbox = Sandbox::new();
    sandbox.output("generate -o in.json");
    std::os::unix::fs::symlink("in.json", sandbox.path("link.json")).unwrap();
    sandbox.run("convert in.json link.json --format level").assert_refused("--force");
    let input = std::fs::File::open(sandbox.path("in.json")).unwrap();
    crate::common::Ran::of(sandbox.command("convert - in.json --format level").stdin(input))
        .assert_refused("--force");
}

/// Not even root can write to `/proc`. The walk that makes this maze would take hours.
#[cfg(target_os = "linux")]
#[test]
fn an_unwritable_folder_is_found_before_the_work() {
    for call in [
        "generate --algorithm aldous-broder --size 16384 -o /proc/a.txt",
        "solve none.txt -o /proc/a.txt",
    ] {
        Sandbox::new().run(call).assert_refused("cannot write /proc/a.txt");
    }
}

#[test]
fn a_flag_that_gives_the_default_value_still_counts_as_given() {
    let sandbox = Sandbox::new();
    sandbox.output("generate --size 4 --wall-colour black --floor-colour white -o a.gif");
    let frames =
        image::codecs::gif::GifDecoder::new(std::io::Cursor::new(bytes(&sandbox, "a.gif")));
    let last = image::AnimationDecoder::into_frames(frames.unwrap())
        .last()
        .unwrap()
        .unwrap()
        .into_buffer();
    assert_eq!(last.get_pixel(0, 0).0, [0, 0, 0, 255]);
    assert!(last.pixels().any(|pixel| pixel.0 == [255; 4]));
    assert!(last.pixels().all(|pixel| pixel.0 != [0xF7, 0xF5, 0xF0, 255]), "the gif's own floor");
    let warnings = sandbox.run("generate --duration 10 --branching 50").err;
    assert!(
        warnings.contains("--duration does nothing")
            && warnings.contains("--branching does nothing")
    );
}

#[test]
fn a_new_file_can_have_the_name_of_a_built_in_mask() {
    let sandbox = Sandbox::new();
    sandbox.output("generate --mask heart -o heart");
    assert_eq!(sandbox.files(), ["heart"]);
}
