// Quads whose edges all lie between pixels, and so need no anti-aliasing.

struct Aligned {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) color: vec4f,
    // The texel, the page, and 1 where there is no texture.
    @location(1) source: vec4f,
}

@vertex
fn aligned_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Aligned {
    let entry = entries[instance];
    let quad = quad_at(entry.quad);
    let placement = placements[entry.placement];
    let area = quad.area + placement.offset.xyxy;
    let point = corner_of(confine(area, placement.scissor), vertex);
    let source = vec4(quad.texel + point - area.xy, f32(quad.page) + 0.5, f32(quad.kind == RECT));
    return Aligned(clip_space(point, views[vertex / 4u]), quad.color * placement.opacity, source);
}

@fragment
fn solid_fragment(in: Aligned) -> @location(0) vec4f {
    return in.color;
}

@fragment
fn sprite_fragment(in: Aligned) -> @location(0) vec4f {
    let texel = textureLoad(pages, vec2i(in.source.xy), i32(in.source.z), 0);
    return in.color * select(texel, vec4(1.0), in.source.w > 0.5);
}
