//! Costs, diagonals and `bench`

use std::f64::consts::SQRT_2;

use serde_json::{Value, json};

use crate::common::Sandbox;

const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n";

fn cost(report: &Value) -> f64 {
    report["cost"].as_f64().unwrap()
}

#[test]
fn a_moving_ai_map_has_diagonals_unless_the_flags_say_otherwise() {
    let sandbox = Sandbox::new();
    for (flags, wanted) in
        [("", 3.0 + SQRT_2), ("--moves 4", 5.0), ("--cut-corners", 1.0 + 2.0 * SQRT_2)]
    {
        for solver in ["", "--solver dijkstra", "--solver jps"] {
            let ran =
                sandbox.pipe(MAP, &format!("solve - --json --from 0,0 --to 3,2 {flags} {solver}"));
            assert!((cost(&ran.json()) - wanted).abs() < 1e-12, "{flags} {solver}: {ran:?}");
        }
    }
    let ran = sandbox.pipe(MAP, "solve - --json --from 0,0 --to 3,2 --moves 4");
    assert_eq!((&ran.json()["cost"], &ran.json()["solver"]), (&json!(5), &json!("bfs")));
}

#[test]
fn a_matrix_of_costs_is_read_alike_however_it_was_saved() {
    let sandbox = Sandbox::new();
    for text in [
        "1,9,1\n2,0,1\n1,1,3\n",
        "Week 3 costs\r\n\r\n1;9;1;\r\n2;-1;1;\r\n;;;\r\n1;1;3;\r\n",
        "\u{feff}1\t9\t1\n2\t0\t1\n1\t1\t3",
        "1.000e+00 9.000e+00 1.000e+00\n2.000e+00 0.000e+00 1.000e+00\n1.000e+00 1.000e+00 3.000e+00\n",
        ",0,1,2\n0,1,9,1\n1,2,0,1\n2,1,1,3\n",
        "\"1\",\"9\",\"1\"\n\"2\",\"0\",\"1\"\n\"1\",\"1\",\"3\"\n",
        "grid = [[1, 9, 1],\n        [2, 0, 1],\n        [1, 1, 3]]\n",
        "191\n201\n113\n",
    ] {
        let ran = sandbox.pipe(text, "solve - --as costs --json");
        let path = json!([[0, 0], [0, 1], [0, 2], [1, 2], [2, 2]]);
        assert_eq!((&ran.json()["cost"], &ran.json()["path"]), (&json!(7), &path), "{text}");
    }
    for (text, cause) in [
        ("1,2\n12,1\n", "line 2, column 1: \"12\" is no cost"),
        ("1,2\n1,2.5\n", "\"2.5\" is no cost"),
        ("1,2,3\n1,2\n", "line 1, column 1: this row has 3 numbers"),
        (",1,9,1\n2,0,1,1\n1,1,3,1\n", "line 1, column 1: \"\" is no cost"),
        ("0,0\n0,-1\n", "all wall"),
        ("#S#\n#E#\n", "no matrix of numbers"),
    ] {
        sandbox.pipe(text, "solve - --as costs").assert_refused(cause);
    }
}

#[test]
fn costs_and_moves_are_kept_in_json_level_and_tmx() {
    let sandbox = Sandbox::new();
    sandbox.write("costs.csv", "1,9,9\n3,5,1\n");
    for output in ["maze.json", "level.json --format level", "map.tmx"] {
        sandbox.output(&format!("convert costs.csv {output} --as costs --cut-corners"));
    }
    assert!(
        (cost(&sandbox.run("solve maze.json --json").json()) - (1.0 + 5.0 * SQRT_2)).abs() < 1e-12
    );
    let level: Value = serde_json::from_str(&sandbox.read("level.json")).unwrap();
    let costs: Vec<_> =
        level["cells"].as_array().unwrap().iter().map(|cell| &cell["cost"]).collect();
    assert_eq!(
        json!([costs, level["moves"], level["cut_corners"]]),
        json!([[1, 9, 9, 3, 5, 1], 8, true])
    );
    assert_eq!(level["cells"][0]["neighbours"], json!([[1, 0], [0, 1], [1, 1]]));
    let map = sandbox.read("map.tmx");
    let map = roxmltree::Document::parse(&map).unwrap();
    let costs = map.descendants().filter(|node| node.attribute("name") == Some("cost"));
    assert_eq!(
        costs.filter_map(|node| node.attribute("value")).collect::<Vec<_>>(),
        ["9", "3", "5"]
    );
}

#[test]
fn hills_and_moves_change_no_wall_and_are_in_the_recipe() {
    let sandbox = Sandbox::new();
    let make = |flags: &str| -> Value {
        let text = sandbox
            .output(&format!("generate --seed 3 --keys 2 --terrain 60 --format json {flags}"));
        serde_json::from_str(&text).unwrap()
    };
    let (plain, hilly) = (make(""), make("--max-cost 7 --cut-corners"));
    for field in ["passages", "slow", "items", "start", "goal"] {
        assert_eq!(plain[field], hilly[field], "{field}");
    }
    let mut costs: Vec<_> =
        hilly["costs"].to_string().chars().filter(char::is_ascii_digit).collect();
    costs.sort_unstable();
    costs.dedup();
    assert_eq!(String::from_iter(costs), "1234567");
    let report = sandbox.pipe(&hilly.to_string(), "stats - --json").json();
    let again =
        sandbox.output(&format!("generate --format json {}", report["recipe"].as_str().unwrap()));
    assert_eq!(serde_json::from_str::<Value>(&again).unwrap(), hilly);
    for (flags, cause) in [
        ("--max-cost 10", "1 to 9"),
        ("--moves 6", "4 or 8"),
        ("--moves 8 --shape hex", "square cells"),
    ] {
        sandbox.run(&format!("generate --format json {flags}")).assert_refused(cause);
    }
}

#[test]
fn a_maze_with_a_diagonal_path_drawn_in_opens_again() {
    let sandbox = Sandbox::new();
    let recipe =
        "--seed 5 --size 9x7 --loops 100 --rooms 2 --layout maze --terrain 50 --max-cost 9";
    let moves = |file: &str| {
        sandbox.run(&format!("solve {file} --as cells --moves 4 --solver bfs --json")).json()["moves"].clone()
    };
    sandbox.output(&format!("generate {recipe} -o plain.json"));
    for format in ["blocks", "ascii", "box", "tiles", "csv", "png"] {
        sandbox.run(&format!(
            "generate {recipe} --cut-corners --solution --format {format} -o drawn.{format}"
        ));
        assert_eq!(moves(&format!("drawn.{format}")), moves("plain.json"), "{format}");
    }
}

#[test]
fn bench_counts_the_answers_that_match_and_finds_the_map_beside_the_queries() {
    let sandbox = Sandbox::new();
    sandbox.write("room.map", MAP);
    let line = |query: &str| format!("0\tmaps/set/room.map\t4\t3\t{}\n", query.replace(' ', "\t"));
    let queries = ["0 0 3 2 4.41421", "0 0 3 0 3", "0 0 3 2 4.42000"].map(line).concat();
    sandbox.write("room.scen", &format!("version 1\n{queries}"));
    let report = sandbox.run("bench room.scen --solver astar --solver jps --json").json();
    let of = |index: usize| {
        json!([report["solvers"][index]["solver"], report["solvers"][index]["optimal"]])
    };
    assert_eq!(json!([report["queries"], of(0), of(1)]), json!([3, ["astar", 2], ["jps", 2]]));
    assert_eq!(sandbox.run("bench room.scen --moves 4 --json").json()["solvers"][0]["optimal"], 1);
    assert!(sandbox.output("bench room.scen").contains("2 of 3"));
    for (text, cause) in [
        (line("1 1 3 2 2"), "line 1: the start"),
        (line("0 0 3"), "line 1 is no query"),
        (line("0 0 1 0 1").replace("\t4\t", "\t5\t"), "a map of 5x3"),
        (line("0 0 1 0 1").replace("room", "hall"), "hall.map is not beside"),
        ("version 1\n".to_owned(), "no query"),
    ] {
        sandbox.write("bad.scen", &text);
        sandbox.run("bench bad.scen").assert_refused(cause);
    }
}
