// Quads of any kind, under any transform.
//
// A quad only has to cover its pixels: each pixel is mapped back into the leaf's coordinates, and decides for itself.
// All that it needs comes from the vertex stage, because reading a table for each pixel is slow on a CPU rasteriser.

// What the tiers from `Shape` up add, each to the one before.
override SHAPES: bool;
override ORNATE: bool;
override CLIPS: bool;

const FAR = 1e30;
const TURN = 6.2831853;

struct Shaped {
    @builtin(position) position: vec4f,
    @location(0) point: vec2f,
    // The kind, the flags, the page and the clip.
    @location(1) @interpolate(flat) tags: vec4u,
    @location(2) @interpolate(flat) color: vec4f,
    // The part of the primitive that is this quad's to draw.
    @location(3) @interpolate(flat) share: vec4f,
    @location(4) @interpolate(flat) inverse_x: vec3f,
    @location(5) @interpolate(flat) inverse_y: vec3f,
    @location(6) @interpolate(flat) inverse_z: vec3f,
    @location(7) @interpolate(flat) outer_rect: vec4f,
    @location(8) @interpolate(flat) outer_radii_x: vec4f,
    @location(9) @interpolate(flat) outer_radii_y: vec4f,
    @location(10) @interpolate(flat) inner_rect: vec4f,
    @location(11) @interpolate(flat) inner_radii_x: vec4f,
    @location(12) @interpolate(flat) inner_radii_y: vec4f,
    @location(13) @interpolate(flat) numbers: vec4f,
    @location(14) @interpolate(flat) words: vec4u,
}

// The whole pixels that `area` touches once transformed, within the scissor.
fn pixel_bounds(area: vec4f, forward: mat3x3f, scissor: vec4f) -> vec4f {
    let rows = transpose(forward);
    let w = rows[2].x * area.xzzx + rows[2].y * area.yyww + rows[2].z;
    let x = (rows[0].x * area.xzzx + rows[0].y * area.yyww + rows[0].z) / w;
    let y = (rows[1].x * area.xzzx + rows[1].y * area.yyww + rows[1].z) / w;
    let low = min(min(vec2(x.x, y.x), vec2(x.y, y.y)), min(vec2(x.z, y.z), vec2(x.w, y.w)));
    let high = max(max(vec2(x.x, y.x), vec2(x.y, y.y)), max(vec2(x.z, y.z), vec2(x.w, y.w)));
    return select(scissor, confine(vec4(floor(low), ceil(high)), scissor), all(w > vec4(0.0)));
}

// A vertex of a quad that covers every pixel which `area` touches.
fn cover(area: vec4f, warp: Warp, scissor: vec4f, vertex: u32) -> vec2f {
    let is_flat = warp.forward[0].z == 0.0 && warp.forward[1].z == 0.0;
    let is_slanted = warp.forward[0].y != 0.0 || warp.forward[1].x != 0.0;
    let slack = 2.0 * (abs(warp.inverse[0].xy) + abs(warp.inverse[1].xy));
    let padded = area + vec4(-slack, slack);
    let reach = pixel_bounds(padded, warp.forward, scissor);
    // A slanted quad wastes fewer pixels than the box around it, but only a box can be cut to the scissor.
    if is_flat && is_slanted && all(reach.xy > scissor.xy) && all(reach.zw < scissor.zw) {
        let corner = warp.forward * vec3(corner_of(padded, vertex), 1.0);
        return round(corner.xy / corner.z);
    }
    // The soft edge of a slanted shape reaches a little past the pixels that it touches.
    let softened = select(area + vec4(-slack, slack) / 4.0, area, is_flat && !is_slanted);
    return corner_of(pixel_bounds(softened, warp.forward, scissor), vertex);
}

@vertex
fn shape_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Shaped {
    let entry = entries[instance];
    let quad = quad_at(entry.quad);
    let placement = placements[entry.placement];
    var warp = warps[placement.warp];
    warp.forward[2] += vec3(placement.offset, 0.0);
    warp.inverse[2] -= vec3(placement.offset, 0.0);

    let is_cut = (vec4(quad.flags) & vec4(1u, 2u, 4u, 8u)) != vec4(0u);
    let everywhere = vec4(-FAR, -FAR, FAR, FAR);
    var outer = Outline(select(quad.area, everywhere, is_cut), vec4(0.0), vec4(0.0));
    var inner = Outline();
    var numbers = vec4(1.0, 1.0, 0.0, 0.0);
    let size = vec2u(quad.area.zw - quad.area.xy + 0.5);
    var words = vec4(u32(quad.texel.x) | (u32(quad.texel.y) << 16u), size.x | (size.y << 16u), 0u, 0u);
    if quad.kind > SPRITE {
        outer = outline_at(quad.detail);
        inner = outline_at(quad.detail + 3u);
        numbers = floats_at(quad.detail + 6u);
        words = heap[quad.detail + 7u];
    }

    let point = cover(quad.area, warp, placement.scissor, vertex);
    return Shaped(
        clip_space(point, views[vertex / 4u]),
        point,
        vec4(quad.kind, quad.flags, quad.page, placement.clip),
        quad.color * placement.opacity,
        select(everywhere, quad.area, is_cut),
        warp.inverse[0], warp.inverse[1], warp.inverse[2],
        outer.rect, outer.radii_x, outer.radii_y,
        inner.rect, inner.radii_x, inner.radii_y,
        numbers,
        words,
    );
}

// Samples a bitmap, bilinearly unless the tier has only aligned ones. A sampler could neither clamp nor wrap at the edge of a part of the atlas.
fn sample_bitmap(in: Shaped, point: vec2f, wraps: bool) -> vec4f {
    if !SHAPES {
        return textureLoad(pages, vec2i(point) + vec2i(halves(in.words.x)), in.tags.z, 0);
    }
    let size = vec2f(halves(in.words.y)).xyxy;
    let before = floor(point - 0.5);
    let weight = point - 0.5 - before;
    let around = vec4(before, before + 1.0);
    let wrapped = select(around, around - size * floor((around + 0.5) / size), wraps);
    let texels = vec4i(clamp(wrapped, vec4(0.0), size - 1.0)) + vec2i(halves(in.words.x)).xyxy;
    let page = in.tags.z;
    let upper = mix(textureLoad(pages, texels.xy, page, 0), textureLoad(pages, texels.zy, page, 0), weight.x);
    let lower = mix(textureLoad(pages, texels.xw, page, 0), textureLoad(pages, texels.zw, page, 0), weight.x);
    return mix(upper, lower, weight.y);
}

// The point of a gradient's ramp that colours `point`.
fn ramp_point(in: Shaped, point: vec2f, repeats: bool) -> vec2f {
    let relative = point - in.numbers.xy;
    var offset = dot(relative, in.numbers.zw);
    if SHAPES && in.tags.x == RADIAL {
        offset = length(relative * in.numbers.zw);
    } else if SHAPES && in.tags.x == CONIC {
        offset = fract(atan2(relative.x, TINY - relative.y) / TURN - in.numbers.z);
    }
    let span = bitcast<vec2f>(in.words.zw);
    let along = (offset - span.x) * span.y;
    return vec2(within_ramp(along, repeats) * f32(halves(in.words.y).x - 1u) + 0.5, 0.5);
}

fn border_color(in: Shaped, pixel: Pixel) -> vec4f {
    let near = pixel.center - in.outer_rect.xy;
    let far = in.outer_rect.zw - pixel.center;
    // A point belongs to the round corner that it is in, or else to the sides that it is the fewest widths from.
    let spokes_x = max(in.outer_radii_x, in.numbers.xzzx) - vec4(near.x, far.x, far.x, near.x);
    let spokes_y = max(in.outer_radii_x, in.numbers.yyww) - vec4(near.y, near.y, far.y, far.y);
    let bends = min(min(spokes_x, spokes_y), min(in.outer_radii_x, min(in.numbers.xzzx, in.numbers.yyww))) > vec4(0.0);
    let nearest = far * (in.numbers.xy + TINY) < near * (in.numbers.zw + TINY);
    let is_far = select(nearest, vec2(any(bends.yz), any(bends.zw)), any(bends));
    let depth = select(near, far, is_far);
    let width = select(in.numbers.xy, in.numbers.zw, is_far);
    let colors = select(in.words.xy, in.words.zw, is_far);
    let mitre_normal = vec2(width.y, -width.x) * select(vec2(1.0), vec2(-1.0), is_far);
    let past_mitre = (depth.x * width.y - depth.y * width.x) / max(extent(pixel, mitre_normal), TINY);
    let share = select(saturate(past_mitre + 0.5), f32(width.x <= 0.0), min(width.x, width.y) <= 0.0);
    // Around a bend, the colours fan out from a hub.
    let radius = dot(in.outer_radii_x, vec4f(bends));
    let hub = max(width, vec2(radius));
    let angles = atan2(hub.xxx - vec3(radius, depth.x, 0.0), hub.yyy - vec3(0.0, depth.y, radius));
    let turned = saturate((angles.z - angles.y) / max(angles.z - angles.x, TINY));
    return mix(premultiplied(colors.x), premultiplied(colors.y), select(share, turned, any(bends)));
}

@fragment
fn shape_fragment(in: Shaped) -> @location(0) vec4f {
    // Quads that share a primitive must agree exactly on where a pixel is.
    let point = floor(in.point) + 0.5;
    let pixel = pixel_at(point, mat3x3(in.inverse_x, in.inverse_y, in.inverse_z));
    let kind = in.tags.x;
    let outer = Outline(in.outer_rect, in.outer_radii_x, in.outer_radii_y);
    let inner = Outline(in.inner_rect, in.inner_radii_x, in.inner_radii_y);
    let from_corner = pixel.center - outer.rect.xy;

    var covered = coverage(outer, pixel);
    var paint = vec4(1.0);
    if SHAPES && (kind == BORDER || kind == SHADOW || kind == INSET_SHADOW) {
        var within = coverage(inner, pixel);
        if kind == BORDER {
            covered = saturate(covered - within);
            if ORNATE {
                paint = border_color(in, pixel);
            }
        } else {
            if ORNATE && in.numbers.x > 0.0 {
                within = blurred_coverage(inner, pixel.center, in.numbers.x);
            }
            covered = select(covered * (1.0 - within), (1.0 - covered) * within, kind == SHADOW);
        }
    } else if kind == SPRITE || (kind >= IMAGE && kind <= CONIC) {
        let repeats = (in.tags.y & REPEAT) != 0u;
        var source = from_corner * in.numbers.xy + in.numbers.zw;
        if kind >= LINEAR {
            source = ramp_point(in, pixel.center, repeats);
        }
        paint = sample_bitmap(in, source, repeats && kind == IMAGE);
    } else if kind == HOST {
        let color = saturate(shade(from_corner, outer.rect.zw - outer.rect.xy));
        paint = vec4(color.rgb * color.a, color.a);
    }
    if CLIPS {
        covered *= clip_coverage(in.tags.w, point);
    }
    let is_mine = pixel.visible && all(pixel.center >= in.share.xy) && all(pixel.center < in.share.zw);
    return select(vec4(0.0), in.color * paint * covered, is_mine);
}
