// Steps that fill a rectangle from one texture. `gpu/records.rs` explains the record.

struct Effect {
    place: vec4f,
    source: vec4f,
    limits: vec4f,
    weights: mat4x4f,
    blur: vec4f,
}

@group(0) @binding(6) var<storage> effects: array<Effect>;
@group(0) @binding(7) var bilinear: sampler;
@group(1) @binding(0) var picture: texture_2d_array<f32>;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) source: vec2f,
    @location(1) @interpolate(flat) limits: vec4f,
    @location(2) @interpolate(flat) red: vec4f,
    @location(3) @interpolate(flat) green: vec4f,
    @location(4) @interpolate(flat) blue: vec4f,
    @location(5) @interpolate(flat) alpha: vec4f,
    @location(6) @interpolate(flat) blur: vec4f,
}

@vertex
fn effect_vertex(@builtin(vertex_index) vertex: u32) -> Fragment {
    let effect = effects[vertex / 4u];
    let is_far = (vec2(vertex) & vec2(1u, 2u)) != vec2(0u);
    let unit = select(effect.place.xy, effect.place.zw, is_far);
    return Fragment(
        vec4(unit.x * 2.0 - 1.0, 1.0 - unit.y * 2.0, 0.0, 1.0),
        select(effect.source.xy, effect.source.zw, is_far),
        effect.limits,
        effect.weights[0], effect.weights[1], effect.weights[2], effect.weights[3],
        effect.blur,
    );
}

fn read(in: Fragment, offset: vec2f) -> vec4f {
    return textureSampleLevel(picture, bilinear, clamp(in.source + offset, in.limits.xy, in.limits.zw), 0, 0.0);
}

@fragment
fn copy(in: Fragment) -> @location(0) vec4f {
    return read(in, vec2(0.0));
}

@fragment
fn recolor(in: Fragment) -> @location(0) vec4f {
    let color = read(in, vec2(0.0)) * mat4x4(in.red, in.green, in.blue, in.alpha);
    let alpha = saturate(color.a);
    return vec4(clamp(color.rgb, vec3(0.0), vec3(alpha)), alpha);
}

@fragment
fn blur(in: Fragment) -> @location(0) vec4f {
    let falloff = -0.5 / (in.blur.z * in.blur.z);
    var sum = read(in, vec2(0.0));
    var total = 1.0;
    // One bilinear sample, at the right place between two texels, weighs both.
    for (var near = 1.0; near <= in.blur.w; near += 2.0) {
        let distances = vec2(near, near + 1.0);
        let weights = exp(distances * distances * falloff);
        let weight = weights.x + weights.y;
        let offset = in.blur.xy * (near + weights.y / weight);
        sum += (read(in, offset) + read(in, -offset)) * weight;
        total += 2.0 * weight;
    }
    return sum / total;
}

// The host's picture counts as opaque, since games leave anything in its alpha.
@fragment
fn import_srgb(in: Fragment) -> @location(0) vec4f {
    return vec4(read(in, vec2(0.0)).rgb, 1.0);
}

@fragment
fn import_linear(in: Fragment) -> @location(0) vec4f {
    let light = saturate(read(in, vec2(0.0)).rgb);
    return vec4(select(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, light * 12.92, light <= vec3(0.0031308)), 1.0);
}

@fragment
fn export_linear(in: Fragment) -> @location(0) vec4f {
    let color = read(in, vec2(0.0));
    let srgb = color.rgb / max(color.a, 1e-6);
    let light = select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb <= vec3(0.04045));
    return vec4(light * color.a, color.a);
}
