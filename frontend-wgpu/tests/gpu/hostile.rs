//! No list causes a panic or a validation error, which wgpu turns into one.

use footlight_draw::*;
use footlight_snapshot::Tolerance;
use footlight_wgpu::GpuError;

use crate::check::*;
use crate::lists::*;

const ODD_NUMBERS: [f32; 10] =
    [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e9, -1e9, 1e-30, 0.0, -7.0];

/// Every use of a number that a list has.
fn uses_of(odd: f32) -> Vec<Placement> {
    let plain = rect(50.0, 50.0, 100.0, 100.0);
    let pair = Vec2::splat(odd);
    let shapes = [
        rect(odd, 50.0, 100.0, 100.0).into(),
        round(rect(50.0, 50.0, odd, odd), 9.0),
        round(Rect { min: -pair, max: pair }, 9.0),
        Shape { rect: plain, radii: [pair; 4] },
        plain.into(),
    ];
    let kinds = [
        GradientKind::Linear { start: pair, end: Vec2::ZERO },
        GradientKind::Radial { center: Vec2::ZERO, radii: pair },
        GradientKind::Conic { center: pair, angle: odd },
    ];
    let filters = [
        Filter::Blur(odd),
        Filter::Opacity(odd),
        Filter::ColorMatrix([[odd; 4]; 3]),
        Filter::DropShadow { offset: pair, sigma: 2.0, color: RED },
        Filter::DropShadow { offset: Vec2::ONE, sigma: odd, color: RED },
    ];
    let photo = bitmap(uvec2(4, 4), 0);
    let mut uses = vec![at(odd, 0.0, card()), Placement { opacity: Some(odd), ..card() }];
    for child in [card(), clipped(round(plain, 9.0), stripes()), frosted(plain.into(), 2.0, card())] {
        uses.extend([turned(Vec2::ONE, odd, 0.5, child.clone()), tilted(Vec2::ONE, odd, 0.5, child)]);
    }
    uses.extend(filters.map(|filter| filtered(&[filter], card())));
    for shape in shapes {
        let gradients = kinds.map(|kind| gradient(shape, kind, &[(0.0, RED), (0.5, BLUE), (odd, GREEN)], odd > 0.0));
        let primitives = [
            fill(shape, GLASS),
            border(shape.rect, odd, odd, RED),
            shadow(shape, Vec2::ONE, odd, false),
            shadow(shape, pair, 2.0, true),
            gradient(shape, kinds[0], &[], true),
            Primitive::Image(image(&photo, shape.rect)),
            Primitive::Image(Image { source: shape.rect, repeat: true, ..image(&photo, plain) }),
            text(pair, &photo, 2, RED),
        ];
        uses.extend(primitives.into_iter().chain(gradients).map(|primitive| leaf([primitive])));
        uses.extend([clipped(shape, card()), frosted(shape, odd, card())]);
    }
    uses
}

#[test]
fn odd_numbers_spoil_nothing_that_is_drawn_after_them() {
    let mut gpu = offscreen();
    let marker = leaf([fill(rect(0.0, 0.0, 8.0, 8.0), GREEN)]);
    for odd in ODD_NUMBERS {
        let list = list(uses_of(odd).into_iter().chain([marker.clone()]));
        assert_eq!(on_gpu(&mut gpu, &list).pixel(4, 4), GREEN, "with {odd}");
    }
    let sane = list([at(100.0, 100.0, card())]);
    assert_alike("after-odd", &on_gpu(&mut gpu, &sane), &on_cpu(&sane), Tolerance::Perceptual);
}

#[test]
fn deep_nesting_is_drawn() {
    let mut gpu = offscreen();
    let square = || leaf([fill(rect(0.0, 0.0, 60.0, 60.0), GREEN)]);
    let clips = (0..500).fold(square(), |child, _| clipped(round(rect(0.0, 0.0, 60.0, 60.0), 20.0), child));
    let picture = on_gpu(&mut gpu, &list([clips]));
    assert_eq!((picture.pixel(30, 2), picture.pixel(2, 2)), (GREEN, Color::BLACK));

    let layers = |depth| (0..depth).fold(square(), |child, _| filtered(&[Filter::Opacity(1.0)], child));
    assert_eq!(on_gpu(&mut gpu, &list([layers(60)])).pixel(30, 30), GREEN);
    assert_eq!(on_gpu(&mut gpu, &list([square(), layers(500)])).pixel(30, 30), GREEN);
}

#[test]
fn an_impossible_size_is_an_error() {
    let mut gpu = offscreen();
    for size in [UVec2::ZERO, uvec2(10, 0), UVec2::MAX] {
        assert!(matches!(gpu.draw(&DrawList { size, ..list([card()]) }), Err(GpuError::Size { .. })));
    }
    assert_eq!(on_gpu(&mut gpu, &DrawList { size: UVec2::ONE, root: None }).rgba(), [0, 0, 0, 255]);
}
