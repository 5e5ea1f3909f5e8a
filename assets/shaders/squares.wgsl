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
        return floor;
    }
    if DETAIL == ART && cell.placed && cell.open {
        return art(square, cell.tile, cell.quarter_turns, floor);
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
    return maze.background;
}

// A maze that was read as tiles.
fn draw_tile(square: Square) -> vec3<f32> {
    let cell = cell_at(square.place);
    if cell.id < 0 {
        return maze.background;
    }
    let floor = select(maze.floor, floor_of(cell), cell.open);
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

// Walls as whole squares, by the same rule as `TileMap`.
fn draw_spread(square: Square) -> vec3<f32> {
    let low = (square.place - 1) >> vec2(1u);
    let high = square.place >> vec2(1u);
    let before = cell_at(low);
    let after = cell_at(high);
    let others = array(cell_at(vec2(high.x, low.y)), cell_at(vec2(low.x, high.y)));
    if !(before.open || after.open || others[0].open || others[1].open) {
        return maze.background;
    }
    let owner = unpack(select(before.id, after.id, after.open));
    var floor = floor_of(owner);
    if DETAIL == SPECKS {
        return select(maze.background, speck(owner, floor), owner.open);
    }
    if !(before.placed || after.placed || others[0].placed || others[1].placed) || (all(low == high) && !owner.placed) {
        return select(maze.unplaced, floor, all(low == high));
    }
    let across = is_connected(before, EAST) || is_connected(after, WEST);
    let down = is_connected(before, SOUTH) || is_connected(after, NORTH);
    let clearing = before.open && after.open && (before.connections & 6u) == 6u && (after.connections & 9u) == 9u;
    let between = low != high;
    let is_floor = select(!any(between) || (between.x && across) || (between.y && down), clearing, all(between));
    // A passage takes a mark only when both of its cells have one.
    if before.open && distance(floor_of(before), maze.floor) < 0.01 {
        floor = maze.floor;
    }
    if DETAIL == PLAIN {
        return select(maze.wall, floor, is_floor);
    }
    return art(square, select(maze.wall_tile, maze.floor_tile, is_floor), 0u, select(maze.floor, floor, is_floor));
}

