//! One picture with every feature in it, which must be the same on every machine.

use footlight_draw::*;
use footlight_snapshot::{Renderer, Tolerance, check_golden};
use glam::vec3;

use crate::scene::*;

const GOLD: Color = Color::rgba(240, 190, 80, 255);

/// Each fills a square of 72 pixels around the origin.
fn tiles() -> [Shared<Segment>; 10] {
    let rect = rect(-36, -36, 72, 72);
    let shape = Shape::rounded(rect, [30.0, 4.0, 16.0, 0.0]);
    let one = |primitive| Segment::leaf([primitive]);
    let gradient = |kind, repeating| {
        let stops = [(0.0, RED), (0.5, GOLD), (0.5, WHITE), (1.0, BLUE)].map(|(offset, color)| Stop { offset, color });
        one(Primitive::Gradient(Box::new(Gradient { shape, kind, stops: stops.into(), repeating })))
    };
    let shadow = |inset| {
        let moved = Shape { rect: rect.translated(vec2(2.0, 4.0)), ..shape };
        Primitive::Shadow(Box::new(Shadow { shape: moved, caster: shape, sigma: 3.0, color: BLACK, inset }))
    };
    let widths = Edges { top: 6.0, right: 14.0, bottom: 1.0, left: 18.0 };
    let colors = Edges { top: RED, right: Color { a: 128, ..WHITE }, bottom: WHITE, left: GOLD };
    let checks = bitmap(4, PixelFormat::Coverage, &[[255, 255, 0, 0], [255, 255, 0, 0], [0; 4], [0; 4]].concat());
    let source = Rect::from_size(Vec2::splat(16.0));
    let image = one(Primitive::Image(Image { bitmap: checks, rect, source, tint: GOLD, repeat: true }));
    let letter =
        bitmap(5, PixelFormat::Coverage, &b"######....####.#....#....#....".map(|c| if c == b'#' { 255 } else { 0 }));
    let glyphs = [0.0, 7.0, 14.0, 21.0].map(|x| Glyph { bitmap: letter.clone(), offset: vec2(x, -6.0) });
    let word = one(Primitive::Text { origin: vec2(-13.0, 3.0), run: Shared::new(GlyphRun::new(glyphs)), color: WHITE });
    let conic = gradient(GradientKind::Conic { center: Vec2::ZERO, angle: 0.5 }, false);
    let drop_shadow = Filter::DropShadow { offset: vec2(2.5, 3.0), sigma: 1.5, color: BLACK };
    let invert = Filter::ColorMatrix([[-1.0, 0.0, 0.0, 1.0], [0.0, -1.0, 0.0, 1.0], [0.0, 0.0, -1.0, 1.0]]);
    let backdrop = Some(Backdrop { shape: shape.inset(Edges::all(12.0)), filters: [Filter::Blur(3.0), invert].into() });
    [
        one(Primitive::Border(Border { rect, radii: [30.0, 4.0, 16.0, 0.0], widths, colors })),
        gradient(GradientKind::Linear { start: rect.min, end: rect.max }, false),
        gradient(GradientKind::Radial { center: Vec2::ZERO, radii: vec2(30.0, 20.0) }, true),
        conic.clone(),
        Segment::leaf([shadow(false), Primitive::Fill(shape, WHITE)]),
        Segment::leaf([Primitive::Shader(shape, "ramps".into()), shadow(true)]),
        clipped(shape, image.clone()),
        filtered(drop_shadow, word),
        stack([image.clone(), layered(Layer { backdrop, ..Layer::default() }, stack([]))]),
        layered(Layer { mask: Some(filtered(Filter::Blur(1.0), image)), ..Layer::default() }, conic),
    ]
}

#[test]
fn the_gallery_matches_its_golden_exactly() {
    let mut perspective = Mat4::IDENTITY;
    perspective.z_axis.w = -1.0 / 100.0;
    let rows = [
        Mat4::IDENTITY,
        Mat4::from_rotation_z(0.3) * Mat4::from_scale(vec3(0.8, 1.0, 1.0)),
        perspective * Mat4::from_rotation_y(0.8) * Mat4::from_rotation_x(0.3),
    ];
    let row = |(matrix, y)| {
        let place = move |x: u8| Mat4::from_translation(vec3(f32::from(x), y, 0.0) * 100.0 + vec3(50.0, 50.0, 0.0));
        tiles().into_iter().zip(0..).map(move |(tile, x)| transformed(place(x) * matrix, tile))
    };
    let root = stack(rows.into_iter().zip([0.0, 1.0, 2.0]).flat_map(row));
    let mut renderer = Renderer::new();
    renderer.set_background(Color::rgba(70, 86, 110, 255));
    renderer.set_shader("ramps", |point, size| {
        let [r, g] = (point / size * 255.0).as_u8vec2().to_array();
        Color::rgba(r, g, 200, 255)
    });
    let picture = renderer.render(&DrawList { size: uvec2(1000, 310), root: Some(root) }).unwrap();
    let golden = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshot/gallery.png");
    check_golden(&picture, golden, Tolerance::Exact).unwrap_or_else(|error| panic!("{error}"));
}
