//! Draw lists: runs of random frames, and the small parts that they are made of.

use footlight_draw::view::*;
use footlight_draw::*;
use glam::{Affine3, Vec3};
use proptest::prelude::*;
use proptest::sample::Index;

/// Opaque red.
pub const RED: Color = Color::rgba(255, 0, 0, 255);

/// A viewport of 100 by 100 pixels.
pub fn list(root: Shared<Segment>) -> DrawList {
    DrawList { size: uvec2(100, 100), root: Some(root) }
}

/// A square of 10 pixels, this far along the diagonal.
pub fn square(at: f32) -> Rect {
    Rect::new(Vec2::splat(at), Vec2::splat(10.0))
}

/// That square in red.
pub fn fill(at: f32) -> Primitive {
    Primitive::Fill(square(at).into(), RED)
}

/// A group with no clip or layer.
pub fn group(children: impl IntoIterator<Item = impl Into<Placement>>) -> Group {
    Group { children: children.into_iter().map(Into::into).collect(), ..Group::default() }
}

/// A segment, moved to the right.
pub fn moved(segment: Shared<Segment>, x: f32) -> Placement {
    Placement { transform: Transform::Offset(vec2(x, 0.0)), ..segment.into() }
}

/// A square of one coverage.
pub fn bitmap(side: u32, value: u8) -> Shared<Bitmap> {
    Shared::new(Bitmap::new(UVec2::splat(side), PixelFormat::Coverage, vec![value; (side * side) as usize]).unwrap())
}

/// A word of two such glyphs.
pub fn text(bitmap: &Shared<Bitmap>) -> Primitive {
    let glyphs = [0.0, 4.0].map(|x| Glyph { bitmap: bitmap.clone(), offset: vec2(x, -2.0) });
    Primitive::Text { origin: vec2(5.0, 20.0), run: Shared::new(GlyphRun::new(glyphs)), color: RED }
}

/// One triangle, with a skin.
pub fn triangle() -> MeshData {
    let vertex = |position| Vertex { position, normal: Vec3::Z, uv: Vec2::ONE, color: RED };
    let vertices = Vec3::AXES.map(vertex).into();
    MeshData { vertices, influences: vec![Influence::of(0); 3], triangles: vec![[0, 1, 2]] }
}

/// A 3D view of a skinned mesh and a line.
pub fn view(mesh: &Shared<Mesh>) -> View {
    View {
        rect: square(0.5),
        instances: vec![Instance {
            first_joint: Some(0),
            ..Instance::new(mesh, Affine3::IDENTITY, Material::default())
        }],
        joints: vec![Affine3::IDENTITY],
        lines: vec![Line { ends: [Vec3::X, Vec3::Y], width: 2.0, color: RED }],
        ..View::default()
    }
}

/// One primitive of each flat kind.
pub fn primitives() -> [Primitive; 7] {
    let (rect, bitmap) = (square(0.5), bitmap(2, 9));
    let shape = Shape::rounded(rect, [1.0, 2.0, 3.0, 4.0]);
    let stops = [(0.0, RED), (1.0, Color::WHITE)].map(|(offset, color)| Stop { offset, color }).into();
    let kind = GradientKind::Conic { center: Vec2::ONE, angle: 0.5 };
    [
        Primitive::Fill(shape, RED),
        Primitive::Border(Border { rect, radii: [2.0; 4], widths: Edges::all(1.0), colors: Edges::all(RED) }),
        Primitive::Gradient(Box::new(Gradient { shape: rect.into(), kind, stops, repeating: true })),
        Primitive::Shadow(Box::new(Shadow { shape, caster: rect.into(), sigma: 2.0, color: RED, inset: false })),
        text(&bitmap),
        Primitive::Image(Image { bitmap, rect, source: square(0.0), tint: RED, repeat: true }),
        Primitive::Shader(rect.into(), "fire".into()),
    ]
}

/// A layer with a backdrop and a filter.
pub fn layer(mask: Option<Shared<Segment>>) -> Option<Box<Layer>> {
    let backdrop = Backdrop { shape: square(0.0).into(), filters: [Filter::Blur(2.0)].into() };
    Some(Box::new(Layer { backdrop: Some(backdrop), filters: [Filter::Opacity(0.5)].into(), mask }))
}

/// Makes a segment, from primitives or from earlier segments.
#[derive(Clone, Debug)]
pub struct Step {
    kind: u8,
    picks: Vec<Index>,
    place: Index,
}

/// Steps for [`frames`]. Unlike lists, they shrink well.
pub fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = (0..7u8, prop::collection::vec(any::<Index>(), 0..4), any::<Index>());
    prop::collection::vec(step.prop_map(|(kind, picks, place)| Step { kind, picks, place }), 1..12)
}

/// A frame for each step. Later ones share parts of earlier ones, edit them, and go back to them.
pub fn frames(steps: &[Step]) -> Vec<DrawList> {
    let mesh = Shared::new(Mesh::new(triangle(), Some(bitmap(2, 7))).unwrap());
    let primitives = [&primitives()[..], &[Primitive::View(view(&mesh).into())]].concat();
    let mut segments = vec![Segment::leaf(primitives.clone())];
    for Step { kind, picks, place } in steps {
        let transforms = [
            Transform::IDENTITY,
            Transform::Affine(Affine2::from_scale(vec2(2.0, 0.5))),
            Mat4::from_rotation_y(0.5).into(),
        ];
        let picked = picks.iter().map(|pick| Placement {
            segment: pick.get(&segments).clone(),
            transform: pick.get(&transforms).clone(),
            opacity: *pick.get(&[None, Some(0.5)]),
        });
        let segment = match (kind, segments[segments.len() - 1].content()) {
            (0, _) => Segment::leaf(Vec::from_iter(picks.iter().map(|pick| pick.get(&primitives).clone()))),
            (1, _) => place.get(&segments).clone(),
            (2, _) => Segment::group(Group { layer: layer(Some(place.get(&segments).clone())), ..group(picked) }),
            (3.., Content::Group(last)) if !last.children.is_empty() => {
                let (mut children, at) = (last.children.to_vec(), place.index(last.children.len()));
                children.splice(at..at + usize::from(kind % 2), picked);
                Segment::group(group(children))
            }
            _ => Segment::group(Group { clip: Some(Box::new(square(2.0).into())), ..group(picked) }),
        };
        segments.push(segment);
    }
    segments.into_iter().map(list).chain([DrawList::default()]).collect()
}
