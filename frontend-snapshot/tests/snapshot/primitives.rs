use std::f32::consts::{FRAC_PI_2, PI, TAU};

use footlight_draw::*;
use footlight_snapshot::{Picture, Renderer};

use crate::scene::*;

fn draw_one(primitive: Primitive) -> Picture {
    draw(Segment::leaf([primitive]))
}

fn gradient(kind: GradientKind, stops: &[(f32, Color)], repeating: bool) -> Picture {
    let stops = stops.iter().map(|&(offset, color)| Stop { offset, color }).collect();
    draw_one(Primitive::Gradient(Box::new(Gradient { shape: rect(0, 0, 64, 64).into(), kind, stops, repeating })))
}

fn shadow(shape: Shape, caster: Rect, sigma: f32, inset: bool) -> Picture {
    draw_one(Primitive::Shadow(Box::new(Shadow { shape, caster: caster.into(), sigma, color: RED, inset })))
}

#[test]
fn an_edge_is_sharp_between_pixels_and_shared_within_one() {
    assert_red(&draw(fill(rect(3, 5, 20, 10), RED)), 0.0, |point| rect(3, 5, 20, 10).contains(point).into());
    let between = Rect { min: vec2(1.75, 0.0), max: vec2(3.5, 1.0) };
    assert_eq!(reds(&draw(fill(between, RED)), [0, 1, 2, 3, 4], 0), [0, 64, 255, 128, 0]);
    let hairline = Rect { min: vec2(1.25, 0.0), max: vec2(1.5, 1.0) };
    assert_eq!(reds(&draw(fill(hairline, RED)), [0, 1, 2], 0), [0, 64, 0]);
}

#[test]
fn round_and_elliptical_corners_cover_their_area() {
    let ellipse = Shape { rect: rect(2, 2, 60, 30), radii: [vec2(30.0, 15.0); 4] };
    assert!((red_area(&draw(fill(ellipse, RED))) - PI * 450.0).abs() < 1.0);
    let leaf = draw(fill(Shape::rounded(rect(0, 0, 64, 64), [50.0, 0.0, 50.0, 0.0]), RED));
    assert!((red_area(&leaf) - (4096.0 - 5000.0 + PI * 1250.0)).abs() < 1.0);
    assert_eq!([reds(&leaf, [0, 63], 0), reds(&leaf, [0, 63], 63)], [[0, 255], [255, 0]]);
}

#[test]
fn alpha_and_opacity_multiply_and_blend() {
    let veil = placed(Placement { opacity: Some(0.5), ..fill(rect(0, 0, 9, 9), Color { a: 128, ..RED }).into() });
    assert_eq!(draw(stack([fill(rect(0, 0, 9, 9), BLUE), veil.clone()])).pixel(4, 4), Color::rgba(64, 0, 191, 255));
    let mut renderer = Renderer::new();
    renderer.set_background(Color::TRANSPARENT);
    let picture = renderer.render(&list(veil)).unwrap();
    assert_eq!([picture.pixel(4, 4), picture.pixel(9, 9)], [Color { a: 64, ..RED }, Color::TRANSPARENT]);
}

#[test]
fn a_borders_sides_meet_on_the_diagonal_with_no_seam() {
    let yellow = Color::rgba(255, 255, 0, 255);
    let widths = Edges { top: 8.0, right: 5.0, bottom: 0.0, left: 16.0 };
    let border = |radius, colors| {
        draw_one(Primitive::Border(Border { rect: rect(0, 0, 64, 64), radii: [radius; 4], widths, colors }))
    };
    let colors = Edges { top: RED, right: yellow, bottom: BLUE, left: WHITE };
    let square = border(0.0, colors);
    assert_red(&square, 0.0, |point| (!rect(16, 8, 43, 56).contains(point)).into());
    assert_eq!([(10, 3), (10, 6), (60, 63), (3, 63)].map(|(x, y)| square.pixel(x, y)), [RED, WHITE, yellow, WHITE]);
    assert!((1..255).contains(&square.pixel(10, 5).g));

    let plain = border(20.0, Edges::all(RED));
    assert_red(&border(20.0, colors), 0.0, |point| f32::from(plain.pixel(point.x as u32, point.y as u32).r) / 255.0);
    let inside = (43.0 * 56.0) - (1.0 - PI / 4.0) * (4.0 + 15.0) * (12.0 + 20.0);
    assert!((red_area(&plain) - (4096.0 - (4.0 - PI) * 400.0 - inside)).abs() < 2.0);
}

#[test]
fn each_kind_of_gradient_follows_its_formula() {
    let (ramp, center) = ([(0.0, BLACK), (1.0, RED)], vec2(30.0, 20.0));
    for end in [vec2(40.0, 8.0), vec2(8.0, 40.0), vec2(50.0, 30.0)] {
        let (start, line) = (Vec2::splat(8.0), end - 8.0);
        let offset = |point: Vec2| (point - start).dot(line) / line.length_squared();
        assert_red(&gradient(GradientKind::Linear { start, end }, &ramp, false), 1.0, |at| offset(at).clamp(0.0, 1.0));
    }
    let radii = vec2(20.0, 10.0);
    let radial = gradient(GradientKind::Radial { center, radii }, &ramp, true);
    assert_red(&radial, 1.0, |point| ((point - center) / radii).length().fract());
    let conic = gradient(GradientKind::Conic { center, angle: FRAC_PI_2 }, &ramp, false);
    assert_red(&conic, 1.0, |point| ((point - center).to_angle() / TAU).rem_euclid(1.0));
}

#[test]
fn stops_may_be_hard_or_clear() {
    let kind = GradientKind::Linear { start: Vec2::ZERO, end: vec2(64.0, 0.0) };
    let hard = gradient(kind, &[(-100.0, RED), (0.25, RED), (0.25, BLUE), (100.0, BLUE)], false);
    assert_red(&hard, 0.0, |point| (point.x < 16.0).into());
    let fading = gradient(kind, &[(0.0, RED), (1.0, Color { a: 0, ..BLUE })], false);
    assert_eq!(fading.pixel(32, 0), Color::rgba(126, 0, 0, 255));
}

#[test]
fn a_shadow_is_a_gaussian_on_one_side_of_its_box() {
    let (shape, caster) = (rect(20, 24, 24, 20), rect(18, 18, 24, 20));
    let blur = |point: Vec2| blurred(20.0, 44.0, 4.0, point.x) * blurred(24.0, 44.0, 4.0, point.y);
    assert_red(&shadow(shape.into(), caster, 4.0, false), 1.0, |at| if caster.contains(at) { 0.0 } else { blur(at) });
    assert_red(&shadow(shape.into(), caster, 4.0, true), 1.0, |at| f32::from(caster.contains(at)) * (1.0 - blur(at)));
    assert_red(&shadow(shape.into(), caster, 0.0, false), 0.0, |at| {
        (shape.contains(at) && !caster.contains(at)).into()
    });
}

#[test]
fn a_round_shadow_is_a_gaussian_too() {
    for sigma in [1.0, 3.0, 12.0] {
        let picture = shadow(Shape::rounded(rect(12, 12, 40, 40), [20.0; 4]), Rect::NOTHING, sigma, false);
        // The disc as 200 thin rows.
        let row = |index: u8, point: Vec2| {
            let y = f32::from(index) * 0.2 - 19.9;
            let half = (400.0 - y * y).sqrt();
            blurred(-half, half, sigma, point.x) * blurred(y - 0.1, y + 0.1, sigma, point.y)
        };
        assert_red(&picture, 2.0, |point| (0..200).map(|index| row(index, point - 32.0)).sum());
    }
}

#[test]
fn an_image_is_copied_stretched_flipped_and_repeated() {
    let bitmap = bitmap(2, PixelFormat::Rgba, &[200, 0, 0, 255, 40, 0, 0, 255]);
    let row = |rect, source, tint, repeat| {
        let image = Image { bitmap: bitmap.clone(), rect, source, tint, repeat };
        reds(&draw_one(Primitive::Image(image)), [0, 1, 2, 3], 0)
    };
    assert_eq!(row(rect(1, 0, 2, 1), rect(0, 0, 2, 1), WHITE, false), [0, 200, 40, 0]);
    assert_eq!(row(rect(-1, 0, 2, 1), rect(0, 0, 2, 1), Color { r: 128, ..WHITE }, false), [20, 0, 0, 0]);
    assert_eq!(row(rect(1, 0, 1, 1), rect(1, 0, 1, 1), WHITE, false), [0, 40, 0, 0]);
    assert_eq!(row(rect(0, 0, 4, 1), rect(0, 0, 2, 1), WHITE, false), [200, 160, 80, 40]);
    assert_eq!(row(rect(0, 0, 4, 1), rect(2, 0, -2, 1), WHITE, false), [40, 80, 160, 200]);
    assert_eq!(row(rect(0, 0, 4, 1), rect(-1, 0, 4, 1), WHITE, true), [40, 200, 40, 200]);
}

#[test]
fn glyphs_are_exact_on_whole_pixels_and_filtered_between() {
    let glyphs = [
        Glyph { bitmap: bitmap(2, PixelFormat::Coverage, &[200, 100]), offset: vec2(0.0, -1.0) },
        Glyph { bitmap: bitmap(1, PixelFormat::Rgba, &[0, 80, 0, 255]), offset: vec2(4.0, -1.0) },
    ];
    let run = Shared::new(GlyphRun::new(glyphs));
    let word = |x, color| draw_one(Primitive::Text { origin: vec2(x, 1.0), run: run.clone(), color });
    assert_eq!(reds(&word(1.0, RED), [0, 1, 2, 3], 0), [0, 200, 100, 0]);
    assert_eq!(reds(&word(0.5, RED), [0, 1, 2, 3], 0), [100, 150, 50, 0]);
    assert_eq!(word(1.0, Color { a: 128, ..RED }).pixel(5, 0), Color::rgba(0, 40, 0, 255));
}

#[test]
fn a_shader_gets_the_point_and_size_and_an_unknown_one_draws_nothing() {
    let mut renderer = Renderer::new();
    renderer.set_shader("ruler", |point, size| Color::rgba((point.x * 2.0) as u8, size.x as u8, size.y as u8, 255));
    let shaders = ["ruler", "other"].map(|name| Primitive::Shader(rect(10, 10, 30, 20).into(), name.into()));
    let picture = renderer.render(&list(Segment::leaf(shaders))).unwrap();
    assert_eq!([picture.pixel(13, 10), picture.pixel(9, 10)], [Color::rgba(7, 30, 20, 255), BLACK]);
}
