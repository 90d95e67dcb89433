// The tables that quads are drawn from. `gpu/records.rs` defines and explains each record.

const RECT = 0u;
const SPRITE = 1u;
const FILL = 2u;
const BORDER = 3u;
const IMAGE = 4u;
const LINEAR = 5u;
const RADIAL = 6u;
const CONIC = 7u;
const SHADOW = 8u;
const INSET_SHADOW = 9u;
const HOST = 10u;

const REPEAT = 16u;

struct Quad {
    area: vec4f,
    kind: u32,
    flags: u32,
    page: u32,
    color: vec4f,
    texel: vec2f,
    detail: u32,
}

struct Outline {
    rect: vec4f,
    radii_x: vec4f,
    radii_y: vec4f,
}

struct Entry {
    quad: u32,
    placement: u32,
}

struct Placement {
    scissor: vec4f,
    offset: vec2f,
    opacity: f32,
    clip: u32,
    warp: u32,
}

struct Warp {
    forward: mat3x3f,
    inverse: mat3x3f,
}

struct Clip {
    inverse: mat3x3f,
    outline: Outline,
    parent: u32,
}

@group(0) @binding(0) var<storage> heap: array<vec4u>;
@group(0) @binding(1) var<storage> entries: array<Entry>;
@group(0) @binding(2) var<storage> placements: array<Placement>;
@group(0) @binding(3) var<storage> warps: array<Warp>;
@group(0) @binding(4) var<storage> views: array<vec4f>;
@group(0) @binding(5) var<storage> clips: array<Clip>;
@group(1) @binding(0) var pages: texture_2d_array<f32>;

fn halves(word: u32) -> vec2u {
    return vec2(word & 0xffffu, word >> 16u);
}

fn premultiplied(word: u32) -> vec4f {
    let color = unpack4x8unorm(word);
    return vec4(color.rgb * color.a, color.a);
}

fn floats_at(address: u32) -> vec4f {
    return bitcast<vec4f>(heap[address]);
}

fn outline_at(address: u32) -> Outline {
    return Outline(floats_at(address), floats_at(address + 1u), floats_at(address + 2u));
}

fn quad_at(address: u32) -> Quad {
    let word = heap[address + 1u];
    return Quad(
        floats_at(address),
        word.x & 0xffu,
        (word.x >> 8u) & 0xffu,
        word.x >> 16u,
        premultiplied(word.y),
        vec2f(halves(word.z)),
        address + word.w,
    );
}

// The corner of `rect` for a vertex. Each quad has four.
fn corner_of(rect: vec4f, vertex: u32) -> vec2f {
    return select(rect.xy, rect.zw, (vec2(vertex) & vec2(1u, 2u)) != vec2(0u));
}

// The part of `rect` within `limit`, which has no area if they do not meet.
fn confine(rect: vec4f, limit: vec4f) -> vec4f {
    return clamp(rect, limit.xyxy, limit.zwzw);
}

fn within_ramp(share: f32, repeats: bool) -> f32 {
    return select(saturate(share), fract(share), repeats);
}

fn clip_space(point: vec2f, view: vec4f) -> vec4f {
    let unit = (point - view.xy) / (view.zw - view.xy);
    return vec4(unit.x * 2.0 - 1.0, 1.0 - unit.y * 2.0, 0.0, 1.0);
}
