// Rounded walls, tubes and crossings, by a pixel's distance from a line. Lengths are in cells.

// Half of `WallStyle::passage_width`, for each kind of drawing.
const TUBE_RADIUS = select(select(0.3, 0.28, DRAWING == TRIANGLE), 0.35, DRAWING == CELLS);
// From a corner to where its curve begins.
const CURVE = 0.45;

// How much of a pixel a line covers, whose middle is this far away.
fn ink_at(away: f32, half_width: f32) -> f32 {
    return saturate(max(half_width * maze.pitch, 0.5) + 0.5 - away * maze.pitch);
}

// From the line that leaves a cell's middle in a direction.
fn to_spoke(offset: vec2<f32>, direction: vec2<f32>) -> f32 {
    return length(offset - direction * max(dot(offset, direction), 0.0));
}

// The nearer of two distances. Between rounded walls it is less, which fills the corner with a curve.
fn nearer(one: f32, other: f32) -> f32 {
    let both = select(0.0, max(0.16 - abs(one - other), 0.0), STYLE == ROUND);
    return min(one, other) - both * both * 1.6;
}

// What lies between the tubes.
fn ground_of(cell: Cell) -> vec3<f32> {
    return select(maze.unplaced, mix(maze.floor, maze.wall, 0.72), cell.placed);
}

// A tube over `ground`, at this distance from its middle.
fn tube(ground: vec3<f32>, floor: vec3<f32>, away: f32) -> vec3<f32> {
    let inside = mix(ground, floor, saturate(0.5 + (TUBE_RADIUS - away) * maze.pitch));
    return mix(inside, maze.wall, ink_at(abs(away - TUBE_RADIUS), 0.035));
}

fn draw_styled_squares(spot: vec2<f32>) -> vec3<f32> {
    let place = maze.first + vec2<i32>(floor(spot));
    let offset = fract(spot) - 0.5;
    let cell = cell_at(place);
    // Towards the nearest corner: the step there, and the two sides that meet at it.
    let is_far = offset >= vec2(0.0);
    let step = 2 * vec2<i32>(is_far) - 1;
    let sides = vec2(select(WEST, EAST, is_far.x), select(NORTH, SOUTH, is_far.y));
    let beside = cell_at(place + vec2(step.x, 0));
    let above = cell_at(place + vec2(0, step.y));
    let floor = select(maze.background, floor_of(cell), cell.open);
    if STYLE == ROUND {
        let diagonal = cell_at(place + step);
        let walls = vec4(
            is_wall_between(cell, beside, sides.x),
            is_wall_between(cell, above, sides.y),
            is_wall_between(above, diagonal, sides.x),
            is_wall_between(beside, diagonal, sides.y),
        );
        return mix(floor, maze.wall, ink_at(to_rounded_walls(0.5 - abs(offset), walls), 0.06));
    }
    if !cell.open {
        return select(maze.background, maze.wall, cell.ground == ROCK);
    }
    // Only a passage under this cell is open from one side alone.
    let is_open = vec2(is_connected(cell, sides.x), is_connected(cell, sides.y));
    let goes_under = vec2(is_connected(beside, sides.x ^ 2u) && !is_open.x, is_connected(above, sides.y ^ 2u) && !is_open.y);
    var ground = ground_of(cell);
    let away = to_square_tube(offset, cell.connections);
    if any(goes_under) {
        let under = select(floor_of(above), floor_of(beside), goes_under.x);
        ground = tube(ground, under * 0.72, select(abs(offset.x), abs(offset.y), goes_under.x));
    }
    return tube(ground, floor, away);
}

// `side` is that of `one`.
fn is_wall_between(one: Cell, other: Cell, side: u32) -> bool {
    let is_drawn = (one.open && one.placed) || (other.open && other.placed);
    return is_drawn && !is_connected(one, side) && !is_connected(other, side ^ 2u);
}

// `spot` is from a post, whose walls are those towards +y, +x, -y and -x.
fn to_rounded_walls(spot: vec2<f32>, walls: vec4<bool>) -> f32 {
    let has = vec4<f32>(walls);
    if has.x + has.z == 1.0 && has.y + has.w == 1.0 {
        let inside = spot * vec2(has.y - has.w, has.x - has.z) - CURVE;
        return abs(length(min(inside, vec2(0.0))) - max(min(inside.x, inside.y), 0.0) - CURVE);
    }
    let post = select(FAR, length(spot), any(walls));
    return min(post, min(select(FAR, spot.x, walls.x), select(FAR, spot.y, walls.y)));
}

fn to_square_tube(offset: vec2<f32>, connections: u32) -> f32 {
    let has = vec4<f32>((vec4(connections) & vec4(1u, 2u, 4u, 8u)) != vec4(0u));
    if has.x + has.z == 1.0 && has.y + has.w == 1.0 {
        // Less curved than on paper, so that a path with square corners stays within it.
        let inside = offset * vec2(has.y - has.w, has.z - has.x) - 0.4;
        return abs(length(min(inside, vec2(0.0))) - max(min(inside.x, inside.y), 0.0) - 0.4);
    }
    let across = select(FAR, abs(offset.y), select(has.w, has.y, offset.x >= 0.0) > 0.0);
    let down = select(FAR, abs(offset.x), select(has.x, has.z, offset.y >= 0.0) > 0.0);
    return min(length(offset), min(across, down));
}
