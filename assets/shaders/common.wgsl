// The maze's shader is srgb.wgsl, this file, styles.wgsl, squares.wgsl and shapes.wgsl, joined.
// Colours are mixed as sRGB, so that a wall looks as dark on one pixel as spread over two.
// WebGL2 has no countOneBits, and no select of integer vectors by a vector of booleans.

struct Parameters {
    background: vec3<f32>,
    unplaced: vec3<f32>,
    // The strip's two main colours.
    floor: vec3<f32>,
    wall: vec3<f32>,
    traversed: vec3<f32>,
    slow: vec3<f32>,
    relief: array<vec3<f32>, 4>,
    // In cells.
    size: vec2<i32>,
    // The square `first` has its top left corner at the pixel `offset`, and `pitch` pixels a side.
    first: vec2<i32>,
    offset: vec2<f32>,
    pitch: f32,
    // In pixels.
    tile_size: i32,
    floor_tile: u32,
    wall_tile: u32,
    room_tile: u32,
    rock_tile: u32,
    // The squares from one cell to the next.
    period: i32,
    // Where this lane's colours begin in `palette`.
    first_colour: u32,
    // A `TerrainTable`, a byte for each entry.
    terrain: array<vec4<u32>, 32>,
}

// The parameters that most pixels need. A software renderer fetches a uniform anew for each few
// pixels, but what the vertex shader hands on only once.
struct Maze {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat) background: vec3<f32>,
    @location(1) @interpolate(flat) unplaced: vec3<f32>,
    @location(2) @interpolate(flat) floor: vec3<f32>,
    @location(3) @interpolate(flat) wall: vec3<f32>,
    @location(4) @interpolate(flat) traversed: vec3<f32>,
    @location(5) @interpolate(flat) size: vec2<i32>,
    @location(6) @interpolate(flat) first: vec2<i32>,
    @location(7) @interpolate(flat) offset: vec2<f32>,
    @location(8) @interpolate(flat) pitch: f32,
    @location(9) @interpolate(flat) tile_size: i32,
    @location(10) @interpolate(flat) first_colour: u32,
}

// One of the values below, or 5 for a circle.
const DRAWING = #{DRAWING}u;
const CELLS = 0u;
const TILES = 1u;
const SPREAD = 2u;
const HEX = 3u;
const TRIANGLE = 4u;

// One of the four values below.
const DETAIL = #{DETAIL}u;
const SPECKS = 0u;
const PLAIN = 1u;
const ART = 2u;
const LINES = 3u;

// A `WallStyle`: 0 for lines, or one of the two values below.
const STYLE = #{STYLE}u;
const ROUND = 1u;
const TUBE = 2u;

// Whether floors are coloured by the relief.
const RELIEF = #{RELIEF}u == 1u;
// Whether corners that no wall meets are left bare.
const CLEARINGS = #{CLEARINGS}u == 1u;
// Whether there can be any.
const SLOW_GROUND = #{SLOW_GROUND}u == 1u;

// Whether tiles are chosen by a terrain set: 0 if not, or else one of the two values below.
const TERRAIN = #{TERRAIN}u;
const ON_SQUARES = 1u;
const ON_CORNERS = 2u;

const ROW = 2048u;
const SLOW = 1u;
const SOLID = 2u;
const ROCK = 3u;

@group(0) @binding(0) var<uniform> parameters: Parameters;
@group(0) @binding(1) var cells: texture_2d<u32>;
@group(0) @binding(2) var overlay: texture_2d<u32>;
@group(0) @binding(3) var strip: texture_2d<f32>;
@group(0) @binding(4) var palette: texture_2d<f32>;
@group(0) @binding(5) var relief: texture_2d<u32>;
@group(0) @binding(6) var costs: texture_2d<u32>;

var<private> maze: Maze;
// The pixels from here to the middle of the nearest stripe of slow ground.
var<private> to_stripe: f32;

struct Cell {
    // -1 off the grid.
    id: i32,
    // Whether it is on the grid and not solid.
    open: bool,
    connections: u32,
    placed: bool,
    traversed: bool,
    tile: u32,
    quarter_turns: u32,
    ground: u32,
}

fn texel_of(id: i32) -> vec2<u32> {
    let index = u32(max(id, 0));
    return vec2(index % ROW, index / ROW);
}

fn unpack(id: i32) -> Cell {
    let bytes = select(vec2(0u, SOLID << 6u), textureLoad(cells, texel_of(id), 0).rg, id >= 0);
    let ground = bytes.y >> 6u;
    return Cell(
        id,
        ground < SOLID,
        bytes.x & 63u,
        (bytes.x & 64u) != 0u,
        (bytes.x & 128u) != 0u,
        bytes.y & 15u,
        (bytes.y >> 4u) & 3u,
        ground,
    );
}

fn cell_at(place: vec2<i32>) -> Cell {
    let on_grid = all(place >= vec2(0)) && all(place < maze.size);
    return unpack(select(-1, place.y * maze.size.x + place.x, on_grid));
}

fn is_connected(cell: Cell, side: u32) -> bool {
    return ((cell.connections >> side) & 1u) != 0u;
}

// The same curve as `palette::relief`. A cell with no way to the middle keeps the plain floor.
fn relief_of(cell: Cell) -> vec3<f32> {
    let shade = textureLoad(relief, texel_of(cell.id), 0).r;
    let t = f32(shade) / 255.0;
    let s = 1.0 - t;
    let curve = s * s * (s * parameters.relief[0] + 3.0 * t * parameters.relief[1]) + t * t * (3.0 * s * parameters.relief[2] + t * parameters.relief[3]);
    return select(curve, maze.floor, shade == 0u);
}

// The colour of a cell's floor, with whatever is marked on it.
fn floor_of(cell: Cell) -> vec3<f32> {
    let index = maze.first_colour + textureLoad(overlay, texel_of(cell.id), 0).r;
    let marked = textureLoad(palette, vec2(index, 0u), 0);
    let tint = select(marked, vec4(maze.traversed, 1.0), cell.traversed && marked.a == 0.0);
    var floor = maze.floor;
    if RELIEF {
        floor = relief_of(cell);
    }
    let plain = mix(select(maze.unplaced, floor, cell.placed), tint.rgb, tint.a);
    if SLOW_GROUND && cell.ground == SLOW {
        let cost = cost_of(cell);
        let bare = mix(plain, parameters.slow, select(0.0, 0.06 * cost, tint.a == 0.0));
        return mix(bare, parameters.slow, hatching(cost));
    }
    return plain;
}

// Of slow ground. Without hills, the texture is one blank row.
fn cost_of(cell: Cell) -> f32 {
    let cost = textureLoad(costs, min(texel_of(cell.id), textureDimensions(costs) - 1u), 0).r;
    return select(f32(cost), 5.0, cost == 0u);
}

// Two stripes to a square, as `annotations::hatching` and `hatching_weight`. Too small for that, they even out.
fn hatching(cost: f32) -> f32 {
    let half_width = max(0.001 * cost * cost * maze.pitch, 0.5);
    let stripe = 0.6 * min(cost / 5.0, 1.0) * saturate(half_width + 0.5 - to_stripe);
    return select(0.06 * cost, stripe, maze.pitch >= 6.0);
}

// A wall's colour. Around cells that are not placed it is only a faint grid.
fn wall_of(cell: Cell, floor: vec3<f32>) -> vec3<f32> {
    return select(mix(floor, maze.background, 0.35), maze.wall, cell.placed);
}

// A cell too small for walls. Drawing them would give moiré, so it is only shaded by how many it has.
fn speck(cell: Cell, floor: vec3<f32>) -> vec3<f32> {
    let pairs = (cell.connections & 21u) + ((cell.connections >> 1u) & 21u);
    let passages = (pairs & 3u) + ((pairs >> 2u) & 3u) + (pairs >> 4u);
    let shade = select(0.0, 0.34 - 0.05 * f32(min(passages, 4u)), cell.placed);
    return mix(floor, maze.wall, select(shade, 0.4 * shade, RELIEF));
}

// A triangle over the whole window, which the pass clips to the maze.
@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Maze {
    return Maze(
        vec4(f32(corner & 1u) * 4.0 - 1.0, f32(corner & 2u) * 2.0 - 1.0, 0.0, 1.0),
        parameters.background,
        parameters.unplaced,
        parameters.floor,
        parameters.wall,
        parameters.traversed,
        parameters.size,
        parameters.first,
        parameters.offset,
        parameters.pitch,
        parameters.tile_size,
        parameters.first_colour,
    );
}

@fragment
fn fragment(in: Maze) -> @location(0) vec4<f32> {
    maze = in;
    var colour: vec3<f32>;
    if SLOW_GROUND {
        let along = (in.position.x - maze.offset.x + in.position.y - maze.offset.y) * 2.0 / maze.pitch;
        to_stripe = abs(fract(along) - 0.5) * maze.pitch * 0.35355;
    }
    if DRAWING == CELLS && STYLE != 0u {
        colour = draw_styled_squares((in.position.xy - maze.offset) / maze.pitch);
    } else if DRAWING < HEX {
        colour = draw_squares(in.position.xy);
    } else {
        colour = draw_shapes((in.position.xy - maze.offset) / maze.pitch);
    }
    return vec4(to_linear(saturate(colour)), 1.0);
}

