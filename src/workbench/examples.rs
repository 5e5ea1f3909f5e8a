//! The Examples menu: saved lessons like any other, each paused where it is worth watching from.

use std::sync::LazyLock;

use crate::json;

pub(crate) struct Example {
    pub(crate) title: &'static str,
    pub(super) file: &'static [u8],
    /// What to watch for.
    pub(crate) caption: LazyLock<String>,
}

macro_rules! example {
    ($title:literal, $name:literal) => {{
        const FILE: &[u8] = include_bytes!(concat!("../../assets/examples/", $name, ".json"));
        let caption = || json::read(FILE).map(|(_, snapshot)| snapshot.caption).unwrap_or_default();
        Example { title: $title, file: FILE, caption: LazyLock::new(caption) }
    }};
}

pub(crate) static EXAMPLES: [Example; 13] = [
    example!("Wilson's loop erasure", "wilsons-loop-erasure"),
    example!("Kruskal's merging sets", "kruskals-merging-sets"),
    example!("Prim's on hexagons", "prims-on-hexagons"),
    example!("The backtracker in a circle", "the-backtracker-in-a-circle"),
    example!("BFS against DFS", "bfs-against-dfs"),
    example!("A* against BFS", "astar-against-bfs"),
    example!("Greedy fooled", "greedy-fooled"),
    example!("Slow ground", "slow-ground"),
    example!("Weighted A*", "weighted-astar"),
    example!("A cheaper way turns up", "relaxation"),
    example!("Octile against Manhattan", "octile-against-manhattan"),
    example!("Jump points against A*", "jps-against-astar"),
    example!("No way through", "no-way-through"),
];
