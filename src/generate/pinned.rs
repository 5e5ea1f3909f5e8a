//! A recipe gives one maze for good. `tests/pinned.txt` holds what these recipes gave when that
//! was promised: a line may be added there, and none may ever change.

use super::tests::mask_of;
use super::{Random, Stream};
use crate::maze::{Algorithm, Ends, Layout, Mask, Outline, Recipe};
use crate::maze::{Maze, Shape};
use crate::names::Named;

const SEEDS: [u64; 3] = [0, 7, u64::MAX];

/// FNV-1a, since the standard library's hashes may change.
fn digest(numbers: impl IntoIterator<Item = u32>) -> u64 {
    let bytes = numbers.into_iter().flat_map(u32::to_le_bytes);
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

fn numbers_of(maze: Maze) -> Vec<u32> {
    let cells = maze.cells.iter().map(|bits| bits.0.into());
    let gaps = maze.gaps.iter().flat_map(|gap| [gap.cell, gap.side.into()]);
    let items =
        maze.items.iter().flat_map(|item| [item.kind as u32, item.id, item.point.x, item.point.y]);
    cells.chain(maze.both_ends().unwrap()).chain(gaps).chain(items).collect()
}

/// Every option on every shape that takes it.
fn recipes() -> Vec<Recipe> {
    let islands = mask_of(&["###..##.", "#.#..##.", "###.....", "......#.", ".##....#"]);
    let masks = Outline::ALL.iter().map(|&outline| Mask::BuiltIn(outline)).chain([islands]);
    let mut recipes = Vec::new();
    for &shape in Shape::ALL {
        let plain = Recipe::new(23, 17).shape(shape);
        let base = || plain.clone();
        let masked = |mask| Recipe { mask: Some(mask), ..base() };
        let ring = || masked(Mask::BuiltIn(Outline::Ring));
        for &algorithm in Algorithm::ALL {
            recipes.extend([base(), ring()].map(|recipe| recipe.algorithm(algorithm)));
        }
        for &ends in Ends::ALL {
            recipes.extend([base(), ring()].map(|recipe| recipe.ends(ends)));
        }
        for percent in [30, 80] {
            recipes.push(base().algorithm(Algorithm::GrowingTree).branching(percent));
            recipes.extend([base().loops(percent), base().terrain(percent)]);
            recipes.push(ring().loops(percent).terrain(percent).ends(Ends::Longest));
        }
        recipes.extend([base(), ring()].map(|recipe| recipe.starts(crate::Starts::Random)));
        recipes.extend(masks.clone().map(masked));
    }
    let dungeon = Recipe::new(23, 17).rooms(5).keys(3).treasure(6);
    recipes.extend([Layout::Rooms, Layout::Caves].map(|layout| dungeon.clone().layout(layout)));
    let dungeon = dungeon.layout(Layout::Maze);
    recipes.extend([
        dungeon.clone(),
        dungeon.clone().loops(40).prune(60).mask("ring".parse().unwrap()),
    ]);
    // Large enough for whatever works in blocks, piles or batches.
    let large = Recipe::new(211, 157).loops(10).terrain(20).ends(Ends::Random);
    recipes.extend(Algorithm::ALL.iter().map(|&algorithm| large.clone().algorithm(algorithm)));
    let heart =
        Recipe { mask: Some(Mask::BuiltIn(Outline::Heart)), reveals: true, ..Recipe::new(30, 27) };
    recipes.extend([heart.clone(), heart.ends(Ends::Across)]);
    // A mask with more pixels than the maze has cells.
    let fine = mask_of(&["##.#####", "#..##..#", "########", "#.#..###", "###.#.##", "##..####"]);
    recipes.push(Recipe { mask: Some(fine), ..Recipe::new(5, 4) });
    #[cfg(feature = "pictures")]
    recipes.push(Recipe {
        mask: crate::import::open_mask("text:Zoë 7".as_ref()).ok(),
        ..Recipe::new(70, 30)
    });
    recipes.retain(|recipe| recipe.check().is_ok());
    recipes
}

fn mazes() -> impl Iterator<Item = String> {
    recipes().into_iter().map(|recipe| {
        let mazes = SEEDS.map(|seed| recipe.clone().seed(seed).generate().unwrap());
        let flags = recipe.flags().replace(" --seed 0", "");
        format!("{flags}: {:016x}", digest(mazes.into_iter().flat_map(numbers_of)))
    })
}

fn levels_and_weaves() -> impl Iterator<Item = String> {
    let plain = Recipe::new(15, 9).seed(7);
    let levels = [1, 5, 10]
        .map(|level| [Shape::Square, Shape::Circle].map(|it| plain.clone().shape(it).level(level)));
    let weaves =
        [Algorithm::Kruskal, Algorithm::Dfs].map(|it| plain.clone().algorithm(it).weave(70));
    levels.into_iter().flatten().chain(weaves).map(|recipe| {
        format!("{}: {:016x}", recipe.flags(), digest(numbers_of(recipe.generate().unwrap())))
    })
}

fn draws() -> impl Iterator<Item = String> {
    use Stream::{Candidates, Ends, Loops, Passages, Terrain};
    [Passages, Loops, Terrain, Ends, Candidates].into_iter().flat_map(|stream| {
        let mut random = Random::new(7, stream);
        let mut items: Vec<u32> = (0..10).collect();
        random.shuffle(&mut items);
        [
            format!("{stream:?} shuffle: {items:?}"),
            format!("{stream:?} word: {:016x}", random.word()),
            format!("{stream:?} below: {:?}", [1, 6, 1000, u32::MAX].map(|end| random.below(end))),
            format!(
                "{stream:?} bits: {:016x}",
                digest((0..99).map(|n| random.bits(1 + n % 7).into()))
            ),
            format!("{stream:?} piles: {:016x}", digest(random.shuffled(999, 0..999))),
        ]
    })
}

#[test]
fn recipes_and_draws_never_change() {
    let pinned = std::fs::read_to_string("tests/pinned.txt").unwrap();
    let now: Vec<_> = draws().chain(levels_and_weaves()).chain(mazes()).collect();
    let unpinned: Vec<_> = now
        .iter()
        .map(String::as_str)
        .filter(|&line| !pinned.lines().any(|pin| pin == line))
        .collect();
    assert!(unpinned.is_empty(), "these are new, or have changed:\n{}\n", unpinned.join("\n"));
    let mut pins =
        pinned.lines().filter(|pin| cfg!(feature = "pictures") || !pin.contains(Mask::WORDS));
    assert!(pins.all(|pin| now.iter().any(|line| line == pin)), "a pin is not checked");
}
