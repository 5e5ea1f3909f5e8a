// Hexagons, triangles and circles, with the measures of src/maze/grid/geometry.rs.
// A pixel finds its cell, and then its distance from the nearest wall.

const TAU = 6.2831853;
const ROOT_3 = 1.7320508;
const HEX_SIDE = 1.0 / ROOT_3;
const HEX_ROW = 1.5 * HEX_SIDE;
const TRIANGLE_PITCH = 0.75;
const TRIANGLE_ROW = TRIANGLE_PITCH * ROOT_3;
const FAR = 9.0;

struct Found {
    cell: Cell,
    // From the nearest wall, or with tubes from the middle of the nearest passage.
    away: f32,
}

fn draw_shapes(spot: vec2<f32>) -> vec3<f32> {
    var found: Found;
    if DRAWING == HEX {
        found = find_hexagon(spot);
    } else if DRAWING == TRIANGLE {
        found = find_triangle(spot);
    } else {
        found = find_in_circle(spot);
    }
    let floor = select(maze.background, floor_of(found.cell), found.cell.open);
    if STYLE == TUBE {
        return select(maze.background, tube(ground_of(found.cell), floor, found.away), found.cell.open);
    }
    let ink = ink_at(found.away, select(0.055, 0.07, STYLE == ROUND && found.cell.placed));
    let walled = mix(floor, select(maze.wall, wall_of(found.cell, floor), found.cell.open), ink);
    return mix(select(floor, speck(found.cell, floor), found.cell.open), walled, smoothstep(2.0, 3.5, maze.pitch));
}

// The distance to one side if it is a wall, and otherwise to the posts at its ends.
// `along` runs from the side's middle, and `across` from its line.
fn to_side(along: f32, across: f32, half_length: f32, is_wall: bool) -> f32 {
    if CLEARINGS && !is_wall {
        return FAR;
    }
    let past_end = abs(along) - half_length;
    return length(vec2(select(past_end, max(past_end, 0.0), is_wall), across));
}

// The same for a side of a polygon, at `offset` from its centre. A pixel outside the maze draws
// the outer half of its neighbour's wall.
fn to_polygon_side(cell: Cell, side: u32, neighbour: vec2<i32>, back: u32, offset: vec2<f32>, normal: vec2<f32>, apothem: f32, half_length: f32) -> f32 {
    var is_wall = !is_connected(cell, side);
    if STYLE == TUBE {
        return select(to_spoke(offset, normal), length(offset), is_wall);
    }
    if !cell.open {
        let beyond = cell_at(neighbour);
        if !(beyond.open && beyond.placed) {
            return FAR;
        }
        is_wall = !is_connected(beyond, back);
    }
    let along = offset.x * normal.y - offset.y * normal.x;
    let across = apothem - dot(offset, normal);
    // The end of a wall between two neighbours reaches into this hexagon.
    if CLEARINGS && DRAWING == HEX && !is_wall && !is_connected(cell_at(neighbour), (back + select(1u, 5u, along < 0.0)) % 6u) {
        return length(vec2(abs(along) - half_length, across));
    }
    return to_side(along, across, half_length, is_wall);
}

fn hexagon_centre(place: vec2<i32>) -> vec2<f32> {
    return vec2(f32(place.x) + 0.5 + 0.5 * f32(place.y & 1), f32(place.y) * HEX_ROW + HEX_SIDE);
}

fn find_hexagon(spot: vec2<f32>) -> Found {
    let row = i32(floor((spot.y - HEX_SIDE) / HEX_ROW));
    let upper = vec2(i32(floor(spot.x - 0.5 * f32(row & 1))), row);
    let lower = vec2(i32(floor(spot.x - 0.5 * f32(~row & 1))), row + 1);
    let place = select(lower, upper, distance(spot, hexagon_centre(upper)) < distance(spot, hexagon_centre(lower)));
    let cell = cell_at(place);
    let offset = spot - hexagon_centre(place);
    // The nearest side is the one in whose sixth of the cell the pixel lies; its neighbours may be the walls.
    let sixth = u32(atan2(offset.x, -offset.y) / TAU * 6.0 + 6.0);
    var nearest = FAR;
    for (var turn = 5u; turn < 8u; turn++) {
        let side = (sixth + turn) % 6u;
        let angle = (f32(side) + 0.5) * TAU / 6.0;
        let normal = vec2(sin(angle), -cos(angle));
        let rows = i32(round(normal.y));
        let columns = select(i32(floor(normal.x)) + (place.y & 1), i32(round(normal.x)), rows == 0);
        nearest = nearer(nearest, to_polygon_side(cell, side, place + vec2(columns, rows), (side + 3u) % 6u, offset, normal, 0.5, HEX_SIDE / 2.0));
    }
    return Found(cell, nearest);
}

fn find_triangle(spot: vec2<f32>) -> Found {
    let lattice = spot / vec2(TRIANGLE_PITCH, TRIANGLE_ROW);
    let corner = vec2<i32>(floor(lattice));
    // Each column holds the halves of two triangles, parted by a slant.
    let within = fract(lattice);
    let is_right = within.x > select(within.y, 1.0 - within.y, ((corner.x + corner.y) & 1) == 0);
    let place = corner - vec2(i32(!is_right), 0);
    let points_up = ((place.x + place.y) & 1) == 0;
    let flip = select(-1.0, 1.0, points_up);
    let offset = spot - vec2(f32(place.x + 1) * TRIANGLE_PITCH, (f32(place.y) + 0.5 + flip / 6.0) * TRIANGLE_ROW);
    let cell = cell_at(place);
    let base = select(NORTH, SOUTH, points_up);
    let apothem = TRIANGLE_ROW / 3.0;
    let slant = vec2(ROOT_3 / 2.0, -0.5 * flip);
    let east = to_polygon_side(cell, EAST, place + vec2(1, 0), WEST, offset, slant, apothem, TRIANGLE_PITCH);
    let west = to_polygon_side(cell, WEST, place - vec2(1, 0), EAST, offset, vec2(-slant.x, slant.y), apothem, TRIANGLE_PITCH);
    let flat = to_polygon_side(cell, base, place + vec2(0, i32(flip)), base ^ 2u, offset, vec2(0.0, flip), apothem, TRIANGLE_PITCH);
    let nearest = nearer(flat, nearer(east, west));
    if CLEARINGS && cell.open && STYLE != TUBE {
        return Found(cell, min(nearest, to_triangle_post(lattice)));
    }
    return Found(cell, nearest);
}

// Six triangles meet at a corner, and a wall between any two of them reaches into all.
fn to_triangle_post(lattice: vec2<f32>) -> f32 {
    let corner = vec2<i32>(round(lattice));
    if ((corner.x + corner.y) & 1) == 0 {
        return FAR;
    }
    let above = cell_at(corner - 1);
    let below = cell_at(corner - vec2(1, 0));
    let is_clear = is_connected(above, EAST) && is_connected(above, WEST)
        && is_connected(below, EAST) && is_connected(below, WEST)
        && is_connected(cell_at(corner - vec2(2, 0)), NORTH) && is_connected(cell_at(corner), NORTH);
    return select(length((lattice - round(lattice)) * vec2(TRIANGLE_PITCH, TRIANGLE_ROW)), FAR, is_clear);
}

// A ring's count of cells and its first cell, by the rule in src/maze/grid/circle.rs.
fn ring_of(ring: i32) -> vec2<i32> {
    var count = 6;
    var begins = 1;
    var first = 1;
    loop {
        let doubles_at = (21 * count + 87) / 88;
        if doubles_at > ring {
            break;
        }
        first += (doubles_at - begins) * count;
        begins = doubles_at;
        count *= 2;
    }
    return select(vec2(count, first + (ring - begins) * count), vec2(1, 0), ring == 0);
}

fn find_in_circle(spot: vec2<f32>) -> Found {
    let rings = maze.size.y;
    let offset = spot - f32(rings);
    let radius = length(offset);
    let turn = fract(atan2(offset.x, -offset.y) / TAU + 1.0);
    let ring = min(i32(radius), rings - 1);
    let here = ring_of(ring);
    let along = turn * f32(here.x);
    let cell = unpack(here.y + min(i32(along), here.x - 1));
    let width = TAU * radius / f32(here.x);
    let depth = radius - f32(ring);

    let fan = select(select(1, 6, ring == 0), ring_of(ring + 1).x / here.x, ring + 1 < rings);
    let outward = fract(along) * f32(fan);
    let arc = width / f32(fan);
    if STYLE == TUBE && radius < f32(rings) {
        let sideways = (fract(along) - 0.5) * width;
        return Found(cell, select(to_ring_tube(cell, vec2(sideways, depth - 0.5), width, fan), to_hub_tube(cell, offset), ring == 0));
    }
    var nearest = to_side((fract(outward) - 0.5) * arc, 1.0 - depth, arc / 2.0, !is_connected(cell, u32(outward)));
    if radius >= f32(rings) {
        return Found(unpack(-1), select(FAR, nearest, cell.placed));
    }
    if ring > 0 {
        let sideways = (fract(along) - 0.5) * width;
        nearest = nearer(nearest, to_side(sideways, depth, width / 2.0, !is_connected(cell, 3u)));
        nearest = nearer(nearest, to_side(depth - 0.5, width / 2.0 - abs(sideways), 0.5, !is_connected(cell, select(4u, 2u, sideways > 0.0))));
    }
    return Found(cell, nearest);
}

// `offset` is clockwise and outwards from the cell's middle. A passage to the next ring runs along
// this one first, to the middle of the outer cell.
fn to_ring_tube(cell: Cell, offset: vec2<f32>, width: f32, fan: i32) -> f32 {
    var reach = vec2(select(0.0, -width, is_connected(cell, 4u)), select(0.0, width, is_connected(cell, 2u)));
    var nearest = select(FAR, to_spoke(offset, vec2(0.0, -1.0)), is_connected(cell, 3u));
    for (var side = 0; side < fan; side++) {
        if is_connected(cell, u32(side)) {
            let foot = ((f32(side) + 0.5) / f32(fan) - 0.5) * width;
            reach = vec2(min(reach.x, foot), max(reach.y, foot));
            nearest = min(nearest, to_spoke(offset - vec2(foot, 0.0), vec2(0.0, 1.0)));
        }
    }
    return min(nearest, distance(offset, vec2(clamp(offset.x, reach.x, reach.y), 0.0)));
}

fn to_hub_tube(cell: Cell, offset: vec2<f32>) -> f32 {
    var nearest = length(offset);
    for (var side = 0u; side < 6u; side++) {
        let angle = (f32(side) + 0.5) * TAU / 6.0;
        nearest = min(nearest, select(FAR, to_spoke(offset, vec2(sin(angle), -cos(angle))), is_connected(cell, side)));
    }
    return nearest;
}
