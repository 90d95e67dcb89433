use footlight_draw::*;
use footlight_snapshot::{RenderError, Renderer};
use proptest::array::{uniform3, uniform4, uniform6, uniform16};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::scene::*;

fn tower(levels: usize, wrap: impl Fn(Shared<Segment>) -> Shared<Segment>) -> Result<Color, RenderError> {
    let root = (0..levels).fold(fill(rect(0, 0, 9, 9), RED), |below, _| wrap(below));
    Renderer::new().render(&list(root)).map(|picture| picture.pixel(4, 4))
}

#[test]
fn a_viewport_is_neither_empty_nor_huge() {
    let render = |size| Renderer::new().render(&DrawList { size, root: None }).map(|picture| picture.size());
    for size in [uvec2(0, 5), uvec2(Renderer::MAX_SIDE + 1, 1), UVec2::MAX] {
        assert_eq!(render(size), Err(RenderError::Viewport(size)));
    }
    assert_eq!(render(uvec2(Renderer::MAX_SIDE, 1)), Ok(uvec2(Renderer::MAX_SIDE, 1)));
}

#[test]
fn nesting_is_drawn_up_to_the_limits_and_refused_past_them() {
    let clip = |below| clipped(Shape::rounded(rect(0, 0, 9, 9), [2.0; 4]), below);
    assert_eq!(tower(Renderer::MAX_DEPTH - 1, clip), Ok(RED));
    assert_eq!(tower(Renderer::MAX_DEPTH, clip), Err(RenderError::TooDeep));
    let layer = |below| layered(Layer::default(), below);
    assert_eq!(tower(Renderer::MAX_LAYERS, layer), Ok(RED));
    assert_eq!(tower(Renderer::MAX_LAYERS + 1, layer), Err(RenderError::TooManyLayers));
    assert_eq!(tower(Renderer::MAX_DEPTH - 1, layer), Err(RenderError::TooManyLayers));
    assert_eq!(tower(60, |below| stack([below.clone(), below])), Err(RenderError::TooLarge));
}

#[test]
fn layers_may_not_grow_without_end() {
    let shadow = Filter::DropShadow { offset: Vec2::splat(1e9), sigma: 0.0, color: RED };
    assert_eq!(tower(20, |below| filtered(shadow, below)), Err(RenderError::TooManyLayers));
}

const ODD: [f32; 10] = [0.0, 1.0, f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e-40, 3e9, -32768.0];

fn number() -> BoxedStrategy<f32> {
    prop_oneof![4 => -20f32..70.0, 2 => (-4..60i8).prop_map(f32::from), 1 => prop::sample::select(&ODD[..])].boxed()
}

fn point() -> impl Strategy<Value = Vec2> {
    (number(), number()).prop_map(Vec2::from)
}

fn shape() -> BoxedStrategy<Shape> {
    let rect = prop_oneof![
        (point(), point()).prop_map(|(min, max)| Rect { min, max }),
        (point(), point()).prop_map(|(min, size)| Rect::new(min, size.abs())),
    ];
    (rect, uniform4(point())).prop_map(|(rect, radii)| Shape { rect, radii }).boxed()
}

fn primitive() -> impl Strategy<Value = Primitive> {
    let parts = (0..9, shape(), shape(), uniform4(number()), any::<[u8; 4]>(), any::<bool>());
    parts.prop_map(|(kind, shape, other, numbers, bytes, flag)| {
        let (rect, [a, b, ..], color) = (shape.rect, other.radii, Color::rgba(bytes[0], bytes[1], bytes[2], bytes[3]));
        let [top, right, bottom, left] = numbers;
        let bitmap = if flag { bitmap(1, PixelFormat::Rgba, &bytes) } else { bitmap(2, PixelFormat::Coverage, &bytes) };
        let stops = numbers[..usize::from(bytes[0] % 5)].iter().map(|&offset| Stop { offset, color }).collect();
        let gradient = |kind| Primitive::Gradient(Box::new(Gradient { shape, kind, stops, repeating: flag }));
        let (widths, colors) = (Edges { top, right, bottom, left }, Edges { top: color, ..Edges::all(RED) });
        match kind {
            0 => Primitive::Fill(shape, color),
            1 => Primitive::Border(Border { rect, radii: shape.radii.map(|radius| radius.x), widths, colors }),
            2 => gradient(GradientKind::Linear { start: a, end: b }),
            3 => gradient(GradientKind::Radial { center: a, radii: b }),
            4 => gradient(GradientKind::Conic { center: a, angle: top }),
            5 => Primitive::Shadow(Box::new(Shadow { shape, caster: other, sigma: top, color, inset: flag })),
            6 => Primitive::Image(Image { bitmap, rect, source: other.rect, tint: color, repeat: flag }),
            7 => Primitive::Text { origin: a, run: Shared::new(GlyphRun::new([Glyph { bitmap, offset: b }])), color },
            _ => Primitive::Shader(shape, "white".into()),
        }
    })
}

fn filters() -> impl Strategy<Value = Box<[Filter]>> {
    let filter = prop_oneof![
        number().prop_map(|sigma| Filter::Blur(sigma / 16.0)),
        (point(), number()).prop_map(|(offset, sigma)| Filter::DropShadow { offset, sigma: sigma / 16.0, color: RED }),
        number().prop_map(Filter::Opacity),
        uniform3(uniform4(number())).prop_map(Filter::ColorMatrix),
    ];
    vec(filter, 0..3).prop_map(Box::from)
}

fn segment() -> impl Strategy<Value = Shared<Segment>> {
    vec(primitive(), 0..8).prop_map(Segment::leaf).prop_recursive(3, 12, 3, |inner| {
        let transform = prop_oneof![
            point().prop_map(Transform::Offset),
            uniform6(number()).prop_map(|cells| Transform::Affine(Affine2::from_cols_array(&cells.map(|x| x / 32.0)))),
            uniform16(number()).prop_map(|cells| Transform::Projective(Box::new(Mat4::from_cols_array(&cells)))),
        ];
        let placement = (inner.clone(), transform, option::of(number()))
            .prop_map(|(segment, transform, opacity)| Placement { segment, transform, opacity });
        let backdrop = (shape(), filters()).prop_map(|(shape, filters)| Backdrop { shape, filters });
        let layer = (option::of(backdrop), filters(), option::of(inner))
            .prop_map(|(backdrop, filters, mask)| Box::new(Layer { backdrop, filters, mask }));
        (vec(placement, 0..4), option::weighted(0.3, shape().prop_map(Box::new)), option::weighted(0.3, layer))
            .prop_map(|(children, clip, layer)| Segment::group(Group { children: children.into(), clip, layer }))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_list_gives_an_opaque_picture(root in segment()) {
        let mut renderer = Renderer::new();
        renderer.set_shader("white", |_, _| WHITE);
        let picture = renderer.render(&list(root)).unwrap();
        prop_assert!(picture.rgba().as_chunks().0.iter().all(|&[_, _, _, alpha]| alpha == 255));
    }
}
