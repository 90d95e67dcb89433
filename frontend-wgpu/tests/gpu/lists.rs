//! Short ways to build draw lists.

use footlight_draw::*;

pub const SIZE: UVec2 = uvec2(400, 300);
pub const RED: Color = Color::rgba(230, 60, 50, 255);
pub const GREEN: Color = Color::rgba(60, 200, 90, 255);
pub const BLUE: Color = Color::rgba(50, 90, 240, 255);
pub const GLASS: Color = Color::rgba(250, 220, 80, 128);
pub const SLATE: Color = Color::rgba(70, 80, 100, 255);

pub fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::new(vec2(x, y), vec2(width, height))
}

pub fn round(rect: Rect, radius: f32) -> Shape {
    Shape::rounded(rect, [radius; 4])
}

pub fn fill(shape: impl Into<Shape>, color: Color) -> Primitive {
    Primitive::Fill(shape.into(), color)
}

pub fn border(rect: Rect, radius: f32, width: f32, color: Color) -> Primitive {
    Primitive::Border(Border { rect, radii: [radius; 4], widths: Edges::all(width), colors: Edges::all(color) })
}

pub fn shadow(caster: Shape, offset: Vec2, sigma: f32, inset: bool) -> Primitive {
    let shape = Shape { rect: caster.rect.translated(offset), ..caster };
    Primitive::Shadow(Box::new(Shadow { shape, caster, sigma, color: Color::WHITE, inset }))
}

pub fn gradient(shape: Shape, kind: GradientKind, stops: &[(f32, Color)], repeating: bool) -> Primitive {
    let stops = stops.iter().map(|&(offset, color)| Stop { offset, color }).collect();
    Primitive::Gradient(Box::new(Gradient { shape, kind, stops, repeating }))
}

/// An opaque bitmap in which no two neighbours are alike.
pub fn bitmap(size: UVec2, seed: u8) -> Shared<Bitmap> {
    let texel =
        |x: u32, y: u32| [(x * 255 / size.x) as u8, (y * 255 / size.y) as u8, seed ^ ((x + y) % 2 * 200) as u8, 255];
    let pixels: Vec<u8> = (0..size.y).flat_map(|y| (0..size.x).flat_map(move |x| texel(x, y))).collect();
    Shared::new(Bitmap::new(size, PixelFormat::Rgba, pixels).unwrap())
}

pub fn image(bitmap: &Shared<Bitmap>, rect: Rect) -> Image {
    let source = Rect::from_size(bitmap.size().as_vec2());
    Image { bitmap: bitmap.clone(), rect, source, tint: Color::WHITE, repeat: false }
}

/// A soft ring, which stands in for a letter.
pub fn letter(size: UVec2) -> Shared<Bitmap> {
    let coverage = |x: u32, y: u32| {
        let radius = ((uvec2(x, y).as_vec2() + 0.5) / size.as_vec2() - 0.5).length();
        (400.0 - (radius - 0.33).abs() * 3000.0) as u8
    };
    let pixels: Vec<u8> = (0..size.y).flat_map(|y| (0..size.x).map(move |x| coverage(x, y))).collect();
    Shared::new(Bitmap::new(size, PixelFormat::Coverage, pixels).unwrap())
}

pub fn text(origin: Vec2, letter: &Shared<Bitmap>, count: u32, color: Color) -> Primitive {
    let glyph = |index| Glyph { bitmap: letter.clone(), offset: uvec2(index * (letter.size().x + 1), 0).as_vec2() };
    Primitive::Text { origin, run: Shared::new(GlyphRun::new((0..count).map(glyph).collect::<Vec<_>>())), color }
}

pub fn leaf(primitives: impl IntoIterator<Item = Primitive>) -> Placement {
    Segment::leaf(primitives.into_iter().collect::<Vec<_>>()).into()
}

pub fn group(children: impl IntoIterator<Item = Placement>) -> Placement {
    Segment::group(Group { children: children.into_iter().collect(), ..Group::default() }).into()
}

pub fn clipped(shape: impl Into<Shape>, child: Placement) -> Placement {
    Segment::group(Group { children: [child].into(), clip: Some(Box::new(shape.into())), layer: None }).into()
}

pub fn layered(layer: Layer, child: Placement) -> Placement {
    Segment::group(Group { children: [child].into(), clip: None, layer: Some(Box::new(layer)) }).into()
}

pub fn filtered(filters: &[Filter], child: Placement) -> Placement {
    layered(Layer { filters: filters.into(), ..Layer::default() }, child)
}

pub fn frosted(shape: Shape, sigma: f32, child: Placement) -> Placement {
    let backdrop = Some(Backdrop { shape, filters: [Filter::Blur(sigma)].into() });
    layered(Layer { backdrop, ..Layer::default() }, child)
}

pub fn at(x: f32, y: f32, child: Placement) -> Placement {
    Placement { transform: Transform::Offset(vec2(x, y)), ..child }
}

pub fn turned(center: Vec2, scale: f32, angle: f32, child: Placement) -> Placement {
    let affine = Affine2::from_scale_angle_translation(Vec2::splat(scale), angle, center);
    Placement { transform: Transform::Affine(affine), ..child }
}

pub fn tilted(center: Vec2, distance: f32, angle: f32, child: Placement) -> Placement {
    let mut perspective = Mat4::IDENTITY;
    perspective.z_axis.w = -1.0 / distance;
    let matrix = Mat4::from_translation(center.extend(0.0)) * perspective * Mat4::from_rotation_y(angle);
    Placement { transform: matrix.into(), ..child }
}

pub fn list(children: impl IntoIterator<Item = Placement>) -> DrawList {
    DrawList { size: SIZE, root: Some(group(children).segment) }
}

/// Some of everything, within 60 pixels across and 45 down of the origin.
pub fn card() -> Placement {
    let face = rect(-50.0, -35.0, 100.0, 70.0);
    let line = GradientKind::Linear { start: vec2(-40.0, 0.0), end: vec2(0.0, 0.0) };
    leaf([
        shadow(round(face, 10.0), vec2(2.0, 2.0), 2.0, false),
        fill(round(face, 10.0), BLUE),
        border(face, 10.0, 3.0, GLASS),
        gradient(round(rect(-40.0, -25.0, 40.0, 25.0), 4.0), line, &[(0.0, RED), (1.0, GREEN)], false),
        Primitive::Image(image(&bitmap(uvec2(8, 8), 0), rect(8.0, -25.0, 32.0, 25.0))),
        text(vec2(-40.0, 8.0), &letter(uvec2(12, 16)), 6, Color::WHITE),
    ])
}

/// Wide stripes over the whole viewport, to blur.
pub fn stripes() -> Placement {
    leaf((0..20).map(|index| fill(rect(index as f32 * 20.0, 0.0, 20.0, 300.0), [RED, SLATE, GREEN][index % 3])))
}
