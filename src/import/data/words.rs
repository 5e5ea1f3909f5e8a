//! What other programs call the parts of a maze.

use crate::maze::End;

/// In small letters, and with nothing but letters.
pub(super) fn plain(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphabetic).map(|it| it.to_ascii_lowercase()).collect()
}

/// As in `start`, `startPos` or `is_goal`.
pub(super) fn end(name: &str) -> Option<End> {
    let name = plain(name);
    let name = name.strip_prefix("is").unwrap_or(&name);
    let suffixes = ["point", "position", "pos", "cell", "node", "location"];
    match suffixes.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(name) {
        "start" | "begin" | "entry" | "entrance" | "source" | "spawn" | "player" => {
            Some(End::Start)
        }
        "goal" | "end" | "exit" | "finish" | "target" | "destination" => Some(End::Goal),
        _ => None,
    }
}

pub(super) fn is_wall(name: &str) -> bool {
    let name = plain(name);
    ["wall", "block", "obstacle", "solid", "colli"].iter().any(|word| name.contains(word))
}

pub(super) fn is_floor(name: &str) -> bool {
    ["path", "floor", "empty", "open", "free", "space", "road", "passage"].contains(&&*plain(name))
}

/// The bit of a side, as in `north`, `topWall` or `has_left_wall`.
pub(super) fn side(name: &str) -> Option<u8> {
    match plain(name).replace("wall", "").trim_start_matches("has") {
        "n" | "north" | "top" | "up" => Some(1),
        "e" | "east" | "right" => Some(2),
        "s" | "south" | "bottom" | "down" => Some(4),
        "w" | "west" | "left" => Some(8),
        _ => None,
    }
}
