// Square mazes. Each square covers whole pixels, and its tile is laid from its edges inwards, so
// that a spare pixel goes to the middle and every wall comes out alike.

const NORTH = 0u;
const EAST = 1u;
const SOUTH = 2u;
const WEST = 3u;

struct Square {
    place: vec2<i32>,
    // This pixel within the square, and the square's size in pixels.
    pixel: vec2<i32>,
    span: vec2<i32>,
}

fn draw_squares(position: vec2<f32>) -> vec3<f32> {
    let index = floor((position - maze.offset) / maze.pitch);
    let begin = ceil(maze.offset + index * maze.pitch - 0.5);
    let span = max(vec2<i32>(ceil(maze.offset + (index + 1.0) * maze.pitch - 0.5) - begin), vec2(1));
    let pixel = clamp(vec2<i32>(floor(position) - begin), vec2(0), span - 1);
    let square = Square(maze.first + vec2<i32>(index), pixel, span);
    if DRAWING == CELLS {
        return draw_cell(square);
    }
    if DRAWING == TILES {
        return draw_tile(square);
    }
    return draw_spread(square);
}

// A tile's art, with its floor recoloured. Pixels change by how like the floor they are, so
// walls stay and marks show on light art and on dark.
fn art(square: Square, tile: u32, quarter_turns: u32, floor: vec3<f32>) -> vec3<f32> {
    let last = maze.tile_size - 1;
    let scale = f32(maze.tile_size) / max(trunc(maze.pitch), 1.0);
    let from_start = vec2<i32>((vec2<f32>(square.pixel) + 0.5) * scale);
    let from_end = last - vec2<i32>((vec2<f32>(square.span - square.pixel) - 0.5) * scale);
    let is_near = vec2<i32>(2 * square.pixel < square.span);
    var texel = clamp(from_end + is_near * (from_start - from_end), vec2(0), vec2(last));
    texel = select(texel, vec2(texel.y, last - texel.x), (quarter_turns & 1u) != 0u);
    texel = select(texel, last - texel, (quarter_turns & 2u) != 0u);
    let painted = textureLoad(strip, texel + vec2(0, i32(tile) * maze.tile_size), 0).rgb;
    let likeness = 1.0 - distance(painted, maze.floor) / max(distance(maze.wall, maze.floor), 0.4);
    return painted + (floor - maze.floor) * saturate(likeness);
}

// The default look's tile, which is quicker to work out than to read: as `lines` in
// scripts/paint_looks.py, shrunk as `art` has it.
fn lines(square: Square, connections: u32, floor: vec3<f32>) -> vec3<f32> {
    let to_end = square.span - 1 - square.pixel;
    let is_far = to_end < square.pixel;
    let width = trunc(maze.pitch) / 16.0;
    let ink = saturate(select(width, trunc(width + 0.5), width > 4.0) - vec2<f32>(min(square.pixel, to_end)));
    let sides = vec2(select(8u, 2u, is_far.x), select(1u, 4u, is_far.y));
    let closed = vec2<f32>((vec2(connections) & sides) == vec2(0u));
    return mix(floor, maze.wall, ink.x * ink.y + dot(closed, ink * (1.0 - ink.yx)));
}

// Whether no wall meets the corner that this pixel is nearest to.
fn is_in_clearing(square: Square, cell: Cell) -> bool {
    let is_far = 2 * square.pixel >= square.span;
    let sides = (1u << select(WEST, EAST, is_far.x)) | (1u << select(NORTH, SOUTH, is_far.y));
    let diagonal = cell_at(square.place + 2 * vec2<i32>(is_far) - 1);
    return (cell.connections & sides) == sides && (diagonal.connections | sides) == 15u;
}

fn draw_cell(square: Square) -> vec3<f32> {
    let cell = cell_at(square.place);
    let floor = floor_of(cell);
    if DETAIL == SPECKS {
        return select(maze.background, speck(cell, floor), cell.open);
    }
    if CLEARINGS && is_in_clearing(square, cell) {
        return select(floor, art(square, parameters.room_tile, 0u, floor), DETAIL == ART);
    }
    let is_rock = cell.ground == ROCK;
    if DETAIL == ART && cell.placed && (cell.open || is_rock) {
        return art(square, select(cell.tile, parameters.rock_tile, is_rock), cell.quarter_turns, floor);
    }
    if DETAIL == LINES && cell.placed && cell.open {
        return lines(square, cell.connections, floor);
    }
    // Lines a pixel wide, along each square's top and left.
    let edge = square.pixel == vec2(0);
    if cell.open {
        let walled = all(edge) || (edge.y && !is_connected(cell, NORTH)) || (edge.x && !is_connected(cell, WEST));
        let gridded = cell.placed || maze.pitch >= 5.0;
        return select(floor, wall_of(cell, floor), walled && gridded);
    }
    if DETAIL == PLAIN && any(edge) {
        let before = cell_at(square.place - vec2<i32>(edge));
        if before.open && before.placed && (all(edge) || !is_connected(before, select(EAST, SOUTH, edge.y))) {
            return maze.wall;
        }
    }
    return select(maze.background, maze.wall, is_rock);
}

// A maze that was read as tiles.
fn draw_tile(square: Square) -> vec3<f32> {
    let cell = cell_at(square.place);
    if cell.id < 0 {
        return maze.background;
    }
    let floor = select(maze.floor, floor_of(cell), cell.open);
    if TERRAIN != 0u {
        return draw_terrain(square, floor);
    }
    if DETAIL == ART {
        return art(square, cell.tile, cell.quarter_turns, floor);
    }
    if DETAIL == PLAIN {
        // Walls are greyed, to stand out from a dark background.
        let on_grid_line = maze.pitch >= 8.0 && any(square.pixel == vec2(0));
        let grey = select(0.22, 0.0, cell.open) + select(0.0, 0.18, on_grid_line);
        return mix(select(maze.wall, floor, cell.open), vec3(0.5), grey);
    }
    // Walls and floors often alternate, and a block of four holds both, so no moiré is left.
    var sum = vec3(0.0);
    for (var corner = 0; corner < 4; corner++) {
        let near = cell_at(min(square.place + vec2(corner & 1, corner >> 1u), maze.size - 1));
        sum += select(maze.wall, floor_of(near), near.open);
    }
    return sum / 4.0;
}

// The cells to the north-west and the south-east of a square's middle, where walls are whole squares.
struct Diagonal {
    low: vec2<i32>,
    high: vec2<i32>,
    before: Cell,
    after: Cell,
}

fn diagonal_at(place: vec2<i32>) -> Diagonal {
    // Shifted, so that the division rounds down just outside the maze too.
    let low = (place - 1 + 2 * parameters.period) / parameters.period - 2;
    let high = (place + 2 * parameters.period) / parameters.period - 2;
    return Diagonal(low, high, cell_at(low), cell_at(high));
}

// The same rule as `SquareGrid::is_floor`.
fn is_floor_between(cells: Diagonal) -> bool {
    let across = is_connected(cells.before, EAST) || is_connected(cells.after, WEST);
    let down = is_connected(cells.before, SOUTH) || is_connected(cells.after, NORTH);
    let clearing = cells.before.open && cells.after.open && (cells.before.connections & 6u) == 6u && (cells.after.connections & 9u) == 9u;
    let between = cells.low != cells.high;
    return select((!any(between) && cells.after.open) || (between.x && across) || (between.y && down), clearing, all(between));
}

fn is_drawn(cell: Cell) -> bool {
    return cell.ground != SOLID;
}

fn draw_spread(square: Square) -> vec3<f32> {
    let cells = diagonal_at(square.place);
    let before = cells.before;
    let after = cells.after;
    let others = array(cell_at(vec2(cells.high.x, cells.low.y)), cell_at(vec2(cells.low.x, cells.high.y)));
    if !(is_drawn(before) || is_drawn(after) || is_drawn(others[0]) || is_drawn(others[1])) {
        return maze.background;
    }
    let owner = unpack(select(before.id, after.id, after.open));
    var floor = floor_of(owner);
    if DETAIL == SPECKS {
        return select(maze.background, speck(owner, floor), owner.open);
    }
    let is_in_cell = all(cells.low == cells.high);
    if !(before.placed || after.placed || others[0].placed || others[1].placed) || (is_in_cell && !owner.placed) {
        return select(maze.unplaced, floor, is_in_cell);
    }
    let is_floor = is_floor_between(cells);
    // A passage takes a mark only when both of its cells have one.
    if before.open && distance(floor_of(before), maze.floor) < 0.01 {
        floor = maze.floor;
    }
    if DETAIL == PLAIN {
        return select(maze.wall, floor, is_floor);
    }
    if TERRAIN != 0u {
        return draw_terrain(square, select(maze.floor, floor, is_floor));
    }
    return art(square, select(parameters.wall_tile, parameters.floor_tile, is_floor), 0u, select(maze.floor, floor, is_floor));
}

// The same choice as `terrain::surroundings` and `TerrainTable`.
fn draw_terrain(whole: Square, floor: vec3<f32>) -> vec3<f32> {
    var square = whole;
    if TERRAIN == ON_CORNERS {
        let shifted = square.pixel + square.span / 2;
        square.place += shifted / square.span;
        square.pixel = shifted % square.span;
    }
    var around = array(vec2(0, -1), vec2(1, -1), vec2(1, 0), vec2(1, 1), vec2(0, 1), vec2(-1, 1), vec2(-1, 0), vec2(-1, -1), vec2(0, 0));
    let last = parameters.period * maze.size - select(1, 0, DRAWING == SPREAD);
    var walls = 0u;
    for (var index = 0u; index < 9u; index++) {
        let place = clamp(square.place + around[index], vec2(0), last);
        var is_floor = cell_at(place).open;
        if DRAWING == SPREAD {
            is_floor = is_floor_between(diagonal_at(place));
        }
        walls |= u32(!is_floor) << index;
    }
    return art(square, (parameters.terrain[walls / 16u][walls / 4u % 4u] >> (walls % 4u * 8u)) & 255u, 0u, floor);
}
