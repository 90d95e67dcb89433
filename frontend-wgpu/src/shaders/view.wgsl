// 3D views. The sums are those of the CPU renderer's `view/light.rs`, which explains them.

struct Setting {
    projection: mat4x4f,
    to_shadow: mat4x4f,
    rays: mat3x3f,
    eye: vec3f,
    pixel_angle: f32,
    sun_direction: vec3f,
    exposure: f32,
    sun_light: vec3f,
    shadow_offset: f32,
    lamp_position: vec3f,
    halo: f32,
    lamp_light: vec3f,
    // 0 without shadows.
    shadow_texel: f32,
    ambient: vec3f,
    fog_start: f32,
    zenith: vec3f,
    // 0 without fog.
    fog_per_metre: f32,
    horizon: vec3f,
    grid_spacing: f32,
    ground: vec3f,
    grid_width: f32,
    grid_color: vec4f,
}

@group(0) @binding(0) var<uniform> setting: Setting;
// Three texels to a joint, one for each row of its matrix.
@group(0) @binding(1) var joints: texture_2d<f32>;
@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;
@group(1) @binding(2) var repeating: sampler;
@group(2) @binding(0) var picture: texture_2d_array<f32>;

override TEXTURED: bool;

const SHEEN = 0.04;
const HAZE = 0.12;
const KNEE = 0.6;

struct Corner {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) color: vec4f,
    @location(4) joints: vec4u,
    @location(5) weights: vec4f,
}

struct Copy {
    @location(6) row_x: vec4f,
    @location(7) row_y: vec4f,
    @location(8) row_z: vec4f,
    @location(9) color: vec4f,
    // Metalness, roughness, glow, and whether it shows the grid.
    @location(10) finish: vec4f,
    // Negative if it is not skinned.
    @location(11) first_joint: i32,
}

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(perspective, centroid) position: vec3f,
    @location(1) @interpolate(perspective, centroid) normal: vec3f,
    @location(2) @interpolate(perspective, centroid) uv: vec2f,
    @location(3) @interpolate(perspective, centroid) color: vec4f,
    @location(4) @interpolate(flat, either) finish: vec4f,
}

struct Flat {
    @builtin(position) clip: vec4f,
    @location(0) value: vec4f,
}

fn joint(index: u32) -> mat3x4f {
    let across = textureDimensions(joints).x / 3;
    let at = vec2u(index % across * 3, index / across);
    return mat3x4f(textureLoad(joints, at, 0), textureLoad(joints, at + vec2u(1, 0), 0), textureLoad(joints, at + vec2u(2, 0), 0));
}

fn to_world(corner: Corner, copy: Copy) -> mat4x3f {
    let rows = mat3x4f(copy.row_x, copy.row_y, copy.row_z);
    if copy.first_joint < 0 {
        return transpose(rows);
    }
    let at = corner.joints + u32(copy.first_joint);
    let share = corner.weights;
    let skin = joint(at.x) * share.x + joint(at.y) * share.y + joint(at.z) * share.z + joint(at.w) * share.w;
    return transpose(mat4x4f(skin[0], skin[1], skin[2], vec4f(0, 0, 0, 1)) * rows);
}

@vertex
fn shadow_vertex(corner: Corner, copy: Copy) -> @builtin(position) vec4f {
    return setting.to_shadow * vec4f(to_world(corner, copy) * vec4f(corner.position, 1), 1);
}

@vertex
fn surface_vertex(corner: Corner, copy: Copy) -> Surface {
    let world = to_world(corner, copy);
    let position = world * vec4f(corner.position, 1);
    let normal = mat3x3f(cross(world[1], world[2]), cross(world[2], world[0]), cross(world[0], world[1])) * corner.normal;
    let color = vec4f(decode(corner.color.rgb) * decode(copy.color.rgb), copy.color.a);
    let unit = normal * inverseSqrt(dot(normal, normal) + 1e-30);
    return Surface(setting.projection * vec4f(position, 1), position, unit, corner.uv, color, copy.finish);
}

@fragment
fn surface_fragment(in: Surface, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    let distance = length(in.position - setting.eye);
    let ray = (in.position - setting.eye) / distance;
    let normal = in.normal * (select(-1.0, 1.0, is_front) / (length(in.normal) + 1e-9));
    var color = in.color.rgb;
    if TEXTURED {
        color *= decode(textureSampleLevel(picture, repeating, in.uv, 0, 0.0).rgb);
    }
    if in.finish.w > 0 {
        color = mix(color, setting.grid_color.rgb, grid_share(in.position, normal, ray, distance));
    }

    let metalness = saturate(in.finish.x);
    let roughness = clamp(in.finish.y, 0.1, 1.0);
    let finish = Finish(color * (1 - metalness), mix(vec3f(SHEEN), color, metalness), roughness);
    let away = 1 - saturate(-dot(ray, normal));
    let glancing = square(square(away)) * away;
    let around = setting.ambient * (0.7 + 0.3 * normal.y);
    let mirrored = mix(sky(reflect(ray, normal)), around, roughness);
    let reflectance = mix(finish.specular, max(finish.specular, vec3f(1 - roughness)), glancing);
    var light = color * in.finish.z + finish.diffuse * around + reflectance * mirrored;
    light += setting.sun_light * sunlit(in.position, normal) * answer(finish, normal, ray, setting.sun_direction);
    let way = setting.lamp_position - in.position;
    let squared = dot(way, way) + 1e-9;
    light += setting.lamp_light / (1 + squared) * answer(finish, normal, ray, way * inverseSqrt(squared));

    let depth = saturate((distance - setting.fog_start) * setting.fog_per_metre);
    light = mix(light, sky(ray), depth * (2 - depth));
    return seen(light, ray, distance) * mix(in.color.a, 1.0, glancing);
}

// One triangle over the whole picture, behind everything.
@vertex
fn sky_vertex(@builtin(vertex_index) index: u32) -> Flat {
    let place = vec2f(f32(index & 1), f32(index >> 1)) * 4 - 1;
    return Flat(vec4f(place, 0, 1), vec4f(setting.rays * vec3f(place, 1), 0));
}

@fragment
fn sky_fragment(in: Flat) -> @location(0) vec4f {
    let ray = normalize(in.value.xyz);
    return seen(sky(ray), ray, 1e30);
}

@vertex
fn line_vertex(@location(0) place: vec2f, @location(1) color: vec4f) -> Flat {
    return Flat(vec4f(place, 1, 1), color);
}

@fragment
fn line_fragment(in: Flat) -> @location(0) vec4f {
    return in.value;
}

struct Finish {
    diffuse: vec3f,
    specular: vec3f,
    roughness: f32,
}

fn answer(finish: Finish, normal: vec3f, ray: vec3f, direction: vec3f) -> vec3f {
    let between = direction - ray;
    let length_squared = dot(between, between) + 1e-9;
    let spread = square(square(finish.roughness));
    let peak = square(dot(normal, between)) / length_squared * (spread - 1) + 1.0001;
    let highlight = spread / (square(peak) * max(length_squared, 0.4) * (finish.roughness + 0.5));
    return (finish.diffuse + finish.specular * highlight) * saturate(dot(normal, direction));
}

fn sunlit(position: vec3f, normal: vec3f) -> f32 {
    let place = setting.to_shadow * vec4f(position + normal * setting.shadow_offset, 1);
    if setting.shadow_texel == 0 || place.z <= 0 || any(abs(place.xy) >= vec2f(1 - 2 * setting.shadow_texel)) {
        return 1.0;
    }
    let uv = place.xy * vec2f(0.5, -0.5) + 0.5;
    let half = vec2f(0.5, -0.5) * setting.shadow_texel;
    return (tap(uv + half.xx, place.z) + tap(uv + half.xy, place.z) + tap(uv + half.yx, place.z) + tap(uv + half.yy, place.z)) / 4;
}

fn tap(uv: vec2f, depth: f32) -> f32 {
    return textureSampleCompareLevel(shadow_map, shadow_sampler, uv, depth);
}

fn sky(ray: vec3f) -> vec3f {
    let lowness = square(1 - abs(ray.y) * (1 + HAZE) / (abs(ray.y) + HAZE));
    let glow = square(square(square(saturate(dot(ray, setting.sun_direction)))));
    let pole = select(setting.ground, setting.zenith, ray.y > 0);
    return mix(pole, setting.horizon + setting.sun_light * (0.12 * glow), lowness);
}

fn seen(light: vec3f, ray: vec3f, distance: f32) -> vec4f {
    let way = setting.lamp_position - setting.eye;
    let missed_by = way - ray * max(min(dot(way, ray), distance), 0.0);
    let exposed = (light + setting.lamp_light * (setting.halo / (1 + 12 * dot(missed_by, missed_by)))) * setting.exposure;
    let excess = max(exposed - KNEE, vec3f());
    return vec4f(encode(min(exposed, vec3f(KNEE)) + (1 - KNEE) * excess / (excess + (1 - KNEE))), 1);
}

fn grid_share(position: vec3f, normal: vec3f, ray: vec3f, distance: f32) -> f32 {
    let cells = position / setting.grid_spacing;
    let gap = abs(cells - round(cells)) * setting.grid_spacing;
    let per_pixel = 1 / (distance * setting.pixel_angle * (1 + abs(ray) / max(abs(dot(ray, normal)), 0.02)));
    let half = setting.grid_width / 2;
    let covered = saturate((half - gap) * per_pixel + 0.5) - saturate((-half - gap) * per_pixel + 0.5);
    let along = select(covered, vec3f(), abs(normal) > vec3f(0.7));
    return max(along.x, max(along.y, along.z)) * setting.grid_color.a;
}

fn decode(color: vec3f) -> vec3f {
    return select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color <= vec3f(0.04045));
}

fn encode(light: vec3f) -> vec3f {
    return select(1.055 * pow(light, vec3f(1 / 2.4)) - 0.055, light * 12.92, light <= vec3f(0.0031308));
}

fn square(value: f32) -> f32 {
    return value * value;
}
