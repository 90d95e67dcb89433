//! Times the renderer on a 1920x1080 HUD, and on the same under heavier effects.
//!
//! `cargo run --release -p footlight-snapshot --example hud [FOLDER]` also saves the pictures if given a folder.

use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;

use footlight_draw::*;
use footlight_snapshot::Renderer;
use glam::vec3;

const SIZE: Vec2 = vec2(1920.0, 1080.0);
const GOLD: Color = Color::rgba(240, 190, 80, 255);
const TEAL: Color = Color::rgba(40, 170, 190, 255);

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).map(PathBuf::from);
    let mut perspective = Mat4::IDENTITY;
    perspective.z_axis.w = -1.0 / 1200.0;
    let center = Mat4::from_translation(vec3(960.0, 540.0, 0.0));
    let tilt = center * perspective * Mat4::from_rotation_y(0.6) * Mat4::from_rotation_z(0.1) * center.inverse();
    let scenes = [
        ("hud", panels(false).into()),
        ("shadows", panels(true).into()),
        ("perspective", Placement { transform: tilt.into(), ..panels(false).into() }),
        ("blur-4", blurred(4.0).into()),
        ("blur-40", blurred(40.0).into()),
    ];
    let renderer = Renderer::new();
    for (name, scene) in scenes {
        let sky = Segment::leaf([Primitive::Fill(Rect::from_size(SIZE).into(), Color::rgba(70, 86, 110, 255))]);
        let root = Segment::group(Group { children: [sky.into(), scene].into(), ..Group::default() });
        let list = DrawList { size: SIZE.as_uvec2(), root: Some(root) };
        let time = |_| {
            let start = Instant::now();
            renderer.render(&list).map(|_| start.elapsed())
        };
        let mut times = (0..21).map(time).collect::<Result<Vec<_>, _>>()?;
        times.sort();
        println!("{name:12} median {:.1?}, least {:.1?}", times[times.len() / 2], times[0]);
        if let Some(folder) = &folder {
            renderer.render(&list)?.save(folder.join(name).with_extension("png"))?;
        }
    }
    Ok(())
}

fn blurred(sigma: f32) -> Shared<Segment> {
    let layer = Layer { filters: [Filter::Blur(sigma)].into(), ..Layer::default() };
    Segment::group(Group { children: [panels(false).into()].into(), clip: None, layer: Some(Box::new(layer)) })
}

/// A dozen 400x240 panels, each with a border, two gradients and 50 glyphs.
fn panels(with_shadows: bool) -> Shared<Segment> {
    let rect = Rect::from_size(vec2(400.0, 240.0));
    let caster = Shape::rounded(rect, [16.0; 4]);
    let shape = Shape { rect: rect.translated(vec2(0.0, 8.0)), ..caster };
    let shadow = Shadow { shape, caster, sigma: 8.0, color: Color::BLACK, inset: false };
    let colors = Edges { top: GOLD, left: GOLD, right: TEAL, bottom: TEAL };
    let mut primitives = Vec::from_iter(with_shadows.then(|| Primitive::Shadow(Box::new(shadow))));
    primitives.extend([
        Primitive::Fill(caster, Color::rgba(10, 14, 24, 200)),
        Primitive::Border(Border { rect, radii: [16.0; 4], widths: Edges::all(2.0), colors }),
        bar(Rect::new(vec2(20.0, 20.0), vec2(360.0, 48.0)), Vec2::Y),
        bar(Rect::new(vec2(20.0, 196.0), vec2(360.0, 24.0)), Vec2::X),
    ]);
    let run = word();
    let origin = |index: u8| vec2(20.0 + 72.0 * f32::from(index % 5), 116.0 + 40.0 * f32::from(index / 5));
    primitives.extend((0..10).map(|index| Primitive::Text { origin: origin(index), run: run.clone(), color: GOLD }));
    let panel = Segment::leaf(primitives);
    let place = |index: u8| {
        let offset = vec2(70.0 + 460.0 * f32::from(index % 4), 90.0 + 330.0 * f32::from(index / 4));
        Placement { transform: Transform::Offset(offset), ..panel.clone().into() }
    };
    Segment::group(Group { children: (0..12).map(place).collect(), ..Group::default() })
}

fn bar(rect: Rect, axis: Vec2) -> Primitive {
    let kind = GradientKind::Linear { start: rect.min, end: rect.min + rect.size() * axis };
    let stops = [Stop { offset: 0.0, color: TEAL }, Stop { offset: 1.0, color: GOLD }].into();
    Primitive::Gradient(Box::new(Gradient { shape: Shape::rounded(rect, [8.0; 4]), kind, stops, repeating: false }))
}

/// Five rings, as large as letters.
fn word() -> Shared<GlyphRun> {
    let ring = |index: u32| {
        let from_center = (uvec2(index % 12, index / 12).as_vec2() - vec2(5.5, 7.5)) * vec2(1.0, 0.7);
        (255.0 * (1.4 - (from_center.length() - 4.2).abs())) as u8
    };
    let pixels = Vec::from_iter((0..12 * 16).map(ring));
    let bitmap = Shared::new(Bitmap::new(uvec2(12, 16), PixelFormat::Coverage, pixels).expect("the size matches"));
    let glyphs = [0.0, 12.0, 24.0, 36.0, 48.0].map(|x| Glyph { bitmap: bitmap.clone(), offset: vec2(x, -16.0) });
    Shared::new(GlyphRun::new(glyphs))
}
