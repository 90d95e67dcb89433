// How much of a pixel a shape covers.

const TINY = 1e-6;

// A pixel, in a shape's coordinates.
struct Pixel {
    center: vec2f,
    // The steps to the pixels on its right and below it.
    right: vec2f,
    down: vec2f,
    // False where the shape's plane is behind the viewer.
    visible: bool,
}

fn pixel_at(point: vec2f, inverse: mat3x3f) -> Pixel {
    let homogeneous = inverse * vec3(point, 1.0);
    let scale = 1.0 / homogeneous.z;
    let center = homogeneous.xy * scale;
    let right = (inverse[0].xy - center * inverse[0].z) * scale;
    let down = (inverse[1].xy - center * inverse[1].z) * scale;
    return Pixel(center, right, down, homogeneous.z > 0.0);
}

// The pixel's extent when measured along `direction`, in multiples of that vector's length.
fn extent(pixel: Pixel, direction: vec2f) -> f32 {
    return length(vec2(dot(direction, pixel.right), dot(direction, pixel.down)));
}

fn coverage(outline: Outline, pixel: Pixel) -> f32 {
    let size = sqrt(pixel.right * pixel.right + pixel.down * pixel.down);
    // The distances in from the left, top, right and bottom.
    let inside = vec4(pixel.center - outline.rect.xy, outline.rect.zw - pixel.center);
    let edges = saturate(inside / size.xyxy + 0.5);
    let spans = saturate(edges.xy + edges.zw - 1.0);

    // All four corners at once, each scaled so that its ellipse is the unit circle.
    let scale_x = 1.0 / max(outline.radii_x, vec4(TINY));
    let scale_y = 1.0 / max(outline.radii_y, vec4(TINY));
    let x = 1.0 - inside.xzzx * scale_x;
    let y = 1.0 - inside.yyww * scale_y;
    let radius = sqrt(x * x + y * y);
    let normal_x = x * scale_x * vec4(-1.0, 1.0, 1.0, -1.0);
    let normal_y = y * scale_y * vec4(-1.0, -1.0, 1.0, 1.0);
    let across = normal_x * pixel.right.x + normal_y * pixel.right.y;
    let along = normal_x * pixel.down.x + normal_y * pixel.down.y;
    let outside = (radius - 1.0) * radius * inverseSqrt(across * across + along * along);
    let in_corner = min(min(x, y), outline.radii_x) > vec4(0.0);
    let corners = select(vec4(1.0), saturate(0.5 - outside), in_corner);

    return min(spans.x * spans.y, min(min(corners.x, corners.y), min(corners.z, corners.w)));
}

// The share of a pixel that a clip and all those around it let through.
fn clip_coverage(innermost: u32, point: vec2f) -> f32 {
    var covered = 1.0;
    var index = innermost;
    while index != 0u {
        let clip = clips[index];
        let pixel = pixel_at(point, clip.inverse);
        covered *= select(0.0, coverage(clip.outline, pixel), pixel.visible);
        index = clip.parent;
    }
    return covered;
}

// The standard normal distribution's cumulative function, by a logistic curve that is within 0.0002 of it.
fn normal_below(deviations: vec3f) -> vec3f {
    let x = clamp(deviations, vec3(-5.0), vec3(5.0));
    return 1.0 / (1.0 + exp(-x * (1.5976 + 0.070566 * x * x)));
}

const SHADOW_ROWS = 8;

// The coverage of a shape after a Gaussian blur. The shape is cut into rows, since a blurred rectangle has a closed form.
fn blurred_coverage(outline: Outline, center: vec2f, sigma: f32) -> f32 {
    let top = max(outline.rect.y, center.y - 3.0 * sigma);
    let height = max(min(outline.rect.w, center.y + 3.0 * sigma) - top, 0.0) / f32(SHADOW_ROWS);
    let scale_y = 1.0 / max(outline.radii_y, vec4(TINY));
    var above = normal_below(vec3(top - center.y) / sigma).x;
    var covered = 0.0;
    for (var row = 0; row < SHADOW_ROWS; row++) {
        let middle = top + (f32(row) + 0.5) * height;
        let y = saturate(1.0 - vec2(middle - outline.rect.y, outline.rect.w - middle).xxyy * scale_y);
        let indents = outline.radii_x * (1.0 - sqrt(1.0 - y * y));
        let left = outline.rect.x + max(indents.x, indents.w);
        let right = outline.rect.z - max(indents.y, indents.z);
        let below = normal_below((vec3(left, right, middle + 0.5 * height) - center.xxy) / sigma);
        covered += max(below.y - below.x, 0.0) * (below.z - above);
        above = below.z;
    }
    // The rows span three deviations each way, which hold this much of the whole weight.
    return saturate(covered / 0.9973);
}
