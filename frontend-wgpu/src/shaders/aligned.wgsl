// Quads whose edges all lie between pixels, and so need no anti-aliasing.

struct Aligned {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) color: vec4f,
    // The texel, the page, and 1 where there is no texture.
    @location(1) source: vec4f,
    // For a gradient, `source.x` is a share of its ramp. These are that ramp's start and length, and 1, or 2 if it repeats.
    @location(2) @interpolate(flat) ramp: vec3f,
}

@vertex
fn aligned_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Aligned {
    let entry = entries[instance];
    let quad = quad_at(entry.quad);
    let placement = placements[entry.placement];
    let area = quad.area + placement.offset.xyxy;
    let point = corner_of(confine(area, placement.scissor), vertex);
    var source = vec4(quad.texel + point - area.xy, f32(quad.page) + 0.5, f32(quad.kind == RECT));
    var ramp = vec3(0.0, 1.0, 0.0);
    if quad.kind == LINEAR {
        let line = floats_at(quad.detail + 6u);
        let words = heap[quad.detail + 7u];
        let span = bitcast<vec2f>(words.zw);
        let first = vec2f(halves(words.x)) + 0.5;
        source = vec4((dot(point - placement.offset - line.xy, line.zw) - span.x) * span.y, first.y, source.zw);
        ramp = vec3(first.x, f32(halves(words.y).x - 1u), select(1.0, 2.0, (quad.flags & REPEAT) != 0u));
    }
    return Aligned(clip_space(point, views[vertex / 4u]), quad.color * placement.opacity, source, ramp);
}

@fragment
fn solid_fragment(in: Aligned) -> @location(0) vec4f {
    return in.color;
}

@fragment
fn sprite_fragment(in: Aligned) -> @location(0) vec4f {
    let along = select(in.source.x, within_ramp(in.source.x, in.ramp.z > 1.5), in.ramp.z > 0.5);
    let texel = textureLoad(pages, vec2i(vec2(in.ramp.x + along * in.ramp.y, in.source.y)), i32(in.source.z), 0);
    return in.color * select(texel, vec4(1.0), in.source.w > 0.5);
}
