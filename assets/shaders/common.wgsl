// The maze's shader is this file, squares.wgsl and shapes.wgsl, joined.
// Colours are mixed as sRGB, so that a wall looks as dark on one pixel as spread over two.
// WebGL2 has no countOneBits, and no select of integer vectors by a vector of booleans.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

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

// One of the values below, or 5 for a circle.
const DRAWING = #{DRAWING}u;
const CELLS = 0u;
const TILES = 1u;
const SPREAD = 2u;
const HEX = 3u;
const TRIANGLE = 4u;

// One of the three values below.
const DETAIL = #{DETAIL}u;
const SPECKS = 0u;
const PLAIN = 1u;
const ART = 2u;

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

const ROW = 4096u;
const SLOW = 1u;
const SOLID = 2u;
const ROCK = 3u;

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> maze: Parameters;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var cells: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var overlay: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var strip: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var palette: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var relief: texture_2d<u32>;

// How strongly slow ground is hatched at this pixel.
var<private> hatch: f32;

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
    let curve = s * s * (s * maze.relief[0] + 3.0 * t * maze.relief[1]) + t * t * (3.0 * s * maze.relief[2] + t * maze.relief[3]);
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
        return mix(mix(plain, maze.slow, select(0.0, 0.3, tint.a == 0.0)), maze.slow, hatch);
    }
    return plain;
}

// Two stripes to a square, as `annotations::hatching`. Too small for that, they even out.
fn hatching(position: vec2<f32>) -> f32 {
    let along = (position.x - maze.offset.x + position.y - maze.offset.y) * 2.0 / maze.pitch;
    let pixels_away = abs(fract(along) - 0.5) * maze.pitch * 0.35355;
    let stripe = 0.6 * saturate(max(0.025 * maze.pitch, 0.5) + 0.5 - pixels_away);
    return select(0.3, stripe, maze.pitch >= 6.0);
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

// The sRGB curve to within half a level of 255. `pow` is slow on a software renderer.
fn to_linear(colour: vec3<f32>) -> vec3<f32> {
    let t = (colour + 0.055) / 1.055;
    let curve = t * t * (0.08211 + 1.04560 * sqrt(t) - 0.12771 * t);
    return select(curve, colour / 12.92, colour <= vec3(0.04045));
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    var colour: vec3<f32>;
    if SLOW_GROUND {
        hatch = hatching(in.position.xy);
    }
    if DRAWING < HEX {
        colour = draw_squares(in.position.xy);
    } else {
        colour = draw_shapes((in.position.xy - maze.offset) / maze.pitch);
    }
    return vec4(to_linear(saturate(colour)), 1.0);
}

