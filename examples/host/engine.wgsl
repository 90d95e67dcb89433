struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@group(0) @binding(0) var<uniform> to_clip: mat4x4f;
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var smoothly: sampler;

fn unit_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u));
}

@vertex
fn whole(@builtin(vertex_index) index: u32) -> Corner {
    let uv = unit_corner(index);
    return Corner(vec4f((uv - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0), uv);
}

@vertex
fn placed(@builtin(vertex_index) index: u32) -> Corner {
    return Corner(to_clip * vec4f(unit_corner(index), 0.0, 1.0), unit_corner(index));
}

// A sky, and a chequered floor.
@fragment
fn world(at: Corner) -> @location(0) vec4f {
    let depth = 1.0 / max(at.uv.y - 0.45, 0.001);
    let square = floor(vec2f((at.uv.x - 0.5) * depth * 3.0, depth));
    let ground = mix(vec3f(0.1, 0.2, 0.35), vec3f(0.6, 0.7, 0.8), abs((square.x + square.y) % 2.0));
    let sky = mix(vec3f(0.1, 0.15, 0.35), vec3f(0.9, 0.6, 0.45), at.uv.y * 2.0);
    return vec4f(mix(sky, ground, smoothstep(0.5, 0.65, at.uv.y)), 1.0);
}

@fragment
fn radar(at: Corner) -> @location(0) vec4f {
    return vec4f(0.0, 0.5 + 0.3 * cos(length(at.uv - 0.5) * 50.0), 0.2, 1.0);
}

@fragment
fn crosshair(at: Corner) -> @location(0) vec4f {
    let pixels = abs(at.uv - 0.5) / fwidth(at.uv);
    return vec4f(1.0, 0.2, 0.2, 1.0) * f32(min(pixels.x, pixels.y) < 2.0 && max(pixels.x, pixels.y) < 14.0);
}

@fragment
fn textured(at: Corner) -> @location(0) vec4f {
    return textureSample(picture, smoothly, at.uv);
}
