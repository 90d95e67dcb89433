//! The GPU draws what the CPU renderer draws.

use footlight_draw::*;
use footlight_snapshot::Tolerance;

use crate::check::*;
use crate::lists::*;

/// Lays its children out in cells of 100 by 100 pixels.
fn sheet(children: impl IntoIterator<Item = Placement>) -> DrawList {
    let place = |(index, child): (usize, _)| at((index % 4 * 100) as f32, (index / 4 * 100) as f32, group([child]));
    list(children.into_iter().enumerate().map(place))
}

const CELL: Rect = Rect { min: vec2(10.0, 10.0), max: vec2(90.0, 90.0) };

#[test]
fn fills_glyphs_and_images_on_the_pixel_grid_are_exact() {
    let photo = bitmap(uvec2(40, 30), 0);
    let part = Image { source: rect(5.0, 7.0, 20.0, 10.0), ..image(&photo, rect(50.0, 30.0, 20.0, 10.0)) };
    let content = leaf([
        text(vec2(3.0, 5.0), &letter(uvec2(9, 13)), 8, Color::WHITE),
        Primitive::Image(image(&photo, rect(3.0, 30.0, 40.0, 30.0))),
        Primitive::Image(part),
        fill(rect(50.0, 50.0, 31.0, 1.0), RED),
        border(rect(1.0, 1.0, 90.0, 70.0), 0.0, 2.0, GREEN),
    ]);
    let plain = list([content.clone(), at(117.0, 93.0, clipped(rect(7.0, 9.0, 55.0, 44.0), content.clone()))]);
    // A gradient needs a richer shader, which the rest then shares.
    let kind = GradientKind::Conic { center: Vec2::ZERO, angle: 0.0 };
    let mixed = list([leaf([gradient(rect(0.0, 0.0, 9.0, 9.0).into(), kind, &[(0.0, GREEN)], false)]), content]);
    for (name, list) in [("exact-plain", plain), ("exact-mixed", mixed)] {
        assert_alike(name, &on_gpu(&mut offscreen(), &list), &on_cpu(&list), Tolerance::Exact);
    }
}

#[test]
fn fills_and_borders() {
    let colors = Edges { top: RED, right: GREEN, bottom: BLUE, left: GLASS };
    let sides = |radii, [top, right, bottom, left]: [f32; 4]| {
        Primitive::Border(Border { rect: CELL, radii, widths: Edges { top, right, bottom, left }, colors })
    };
    let primitives = [
        fill(round(CELL, 40.0), RED),
        fill(Shape::rounded(CELL, [80.0, 0.0, 80.0, 0.0]), GLASS),
        fill(Shape { rect: CELL, radii: [vec2(40.0, 15.0); 4] }, GREEN),
        fill(rect(10.3, 10.6, 70.5, 60.2), GLASS),
        fill(rect(10.0, 50.2, 80.0, 0.4), Color::WHITE),
        border(CELL, 20.0, 1.0, Color::WHITE),
        sides([0.0; 4], [40.0; 4]),
        sides([0.0; 4], [4.0, 10.0, 20.0, 30.0]),
        sides([30.0, 5.0, 40.0, 20.0], [4.0, 10.0, 20.0, 12.0]),
        sides([25.0; 4], [10.0, 0.0, 0.0, 0.0]),
        sides([25.0; 4], [0.0, 8.0, 0.0, 14.0]),
        sides([40.0; 4], [8.0; 4]),
    ];
    assert_agree("boxes", &sheet(primitives.map(|primitive| leaf([primitive]))));
}

#[test]
fn gradients() {
    let kinds = [
        GradientKind::Linear { start: vec2(20.0, 10.0), end: vec2(80.0, 70.0) },
        GradientKind::Radial { center: vec2(40.0, 50.0), radii: vec2(50.0, 30.0) },
        GradientKind::Conic { center: vec2(50.0, 45.0), angle: 1.0 },
    ];
    let ramps: [(&[_], _); 4] = [
        (&[(0.0, RED), (1.0, Color::TRANSPARENT)], false),
        (&[(0.2, RED), (0.2, BLUE), (0.6, GLASS), (0.6, GREEN), (0.9, BLUE), (0.9, Color::WHITE)], false),
        (&[(0.1, RED), (0.2, GREEN), (0.35, BLUE)], true),
        (&[(-50.0, RED), (0.5, GREEN), (0.6, BLUE), (90.0, RED)], false),
    ];
    let row = |kind| ramps.map(|(stops, repeats)| leaf([gradient(round(CELL, 12.0), kind, stops, repeats)]));
    assert_agree("gradients", &sheet(kinds.into_iter().flat_map(row)));

    // One that fills a screen has a shader of its own, unless it is turned, or shares a call with other shapes.
    let line = GradientKind::Linear { start: vec2(20.0, 10.0), end: vec2(350.0, 260.0) };
    for (index, (stops, repeats)) in ramps.into_iter().enumerate() {
        let backdrop = leaf([gradient(rect(0.0, 0.0, 380.0, 280.0).into(), line, stops, repeats)]);
        assert_agree(&format!("backdrop-{index}"), &list([at(7.0, 9.0, backdrop.clone())]));
        assert_agree(
            &format!("turned-backdrop-{index}"),
            &list([turned(vec2(200.0, 150.0), 0.8, 0.3, backdrop.clone())]),
        );
        let strip = clipped(rect(100.0, 100.0, 60.0, 60.0), backdrop);
        assert_agree(&format!("shared-backdrop-{index}"), &list([leaf([fill(round(CELL, 50.0), RED)]), strip]));
    }
}

#[test]
fn shadows() {
    let small = rect(25.0, 25.0, 50.0, 50.0);
    let rows =
        [(small.into(), false), (Shape::rounded(small, [25.0, 0.0, 12.0, 25.0]), false), (round(CELL, 16.0), true)];
    let row = |(caster, inset)| [0.0, 1.0, 4.0, 9.0].map(|sigma| leaf([shadow(caster, vec2(6.0, 4.0), sigma, inset)]));
    assert_agree("shadows", &sheet(rows.into_iter().flat_map(row)));
}

#[test]
fn images_and_text() {
    let (small, long) = (bitmap(uvec2(6, 5), 0), bitmap(uvec2(3000, 4), 0));
    let whole = image(&small, CELL);
    let images = [
        whole.clone(),
        Image { source: Rect { min: vec2(6.0, 5.0), max: Vec2::ZERO }, ..whole.clone() },
        Image { source: rect(-4.0, -3.0, 16.0, 12.0), ..whole.clone() },
        Image { source: rect(-4.0, -3.0, 16.0, 12.0), repeat: true, ..whole.clone() },
        Image { tint: GLASS, ..whole.clone() },
        image(&letter(uvec2(16, 16)), rect(10.5, 10.25, 70.0, 70.0)),
        Image { source: rect(2900.0, 0.0, 8.0, 4.0), ..image(&long, CELL) },
    ];
    let words = [
        text(vec2(5.0, 10.0), &letter(uvec2(12, 16)), 6, GLASS),
        text(vec2(5.4, 40.5), &letter(uvec2(12, 16)), 6, GREEN),
        text(vec2(5.0, 70.0), &bitmap(uvec2(16, 16), 0), 5, GLASS),
    ];
    let images = images.map(|image| leaf([Primitive::Image(image)]));
    assert_agree("images", &sheet(images.into_iter().chain([leaf(words)])));
}

#[test]
fn transforms_and_opacity() {
    let faded = |opacity, child| Placement { opacity: Some(opacity), ..child };
    let list = list([
        at(60.5, 50.25, card()),
        turned(vec2(190.0, 60.0), 1.0, 0.5, card()),
        turned(vec2(370.0, 40.0), 1.0, -2.0, card()),
        turned(vec2(85.0, 170.0), 1.5, 0.0, card()),
        tilted(vec2(230.0, 170.0), 120.0, 0.9, card()),
        faded(0.3, group([at(340.0, 160.0, card()), faded(0.8, at(340.0, 250.0, card()))])),
        turned(vec2(60.0, 265.0), -0.6, 0.0, card()),
        turned(vec2(150.0, 225.0), 1.0, 0.2, leaf([border(rect(0.0, 0.0, 100.0, 50.0), 0.0, 9.0, GLASS)])),
    ]);
    assert_agree("transforms", &list);
}

#[test]
fn a_faded_opaque_fill_blends() {
    let veil = Placement { opacity: Some(0.5), ..leaf([fill(Rect::from_size(SIZE.as_vec2()), BLUE)]) };
    assert_agree("faded", &list([stripes(), veil]));
}

#[test]
fn a_plane_that_passes_behind_the_viewer() {
    let wall =
        leaf([fill(rect(-300.0, -40.0, 600.0, 80.0), GREEN), fill(round(rect(-60.0, -30.0, 90.0, 60.0), 20.0), RED)]);
    assert_agree("horizon", &list([tilted(vec2(200.0, 150.0), 100.0, 1.0, wall)]));
}

#[test]
fn the_parts_of_a_large_shape_meet_without_seams() {
    let mut gpu = offscreen();
    let pane = || leaf([fill(round(rect(-100.0, -100.0, 200.0, 200.0), 60.0), GLASS)]);
    let center = vec2(200.3, 150.6);
    let slanted = (1..12).map(|step| turned(center, 0.9 + step as f32 * 0.01, step as f32 * 0.37, pane()));
    for placed in slanted.chain([at(center.x, center.y, pane()), at(200.5, 150.5, pane())]) {
        let to_viewport = placed.transform.clone();
        let picture = on_gpu(&mut gpu, &list([placed]));
        let inside = |&(x, y): &(u32, u32)| {
            let point = to_viewport.unproject(uvec2(x, y).as_vec2() + 0.5).unwrap().abs();
            point.max_element() < 97.0 && point.min_element() < 50.0
        };
        for (x, y) in (0..SIZE.x).flat_map(|x| (0..SIZE.y).map(move |y| (x, y))).filter(inside) {
            assert_eq!(picture.pixel(x, y), picture.pixel(200, 150), "at {x},{y} under {to_viewport:?}");
        }
    }
}

#[test]
fn clips() {
    let window = rect(-45.0, -40.0, 90.0, 80.0);
    let behind = || group([at(-200.0, -150.0, stripes()), card()]);
    let list = list([
        at(55.0, 55.0, clipped(round(window, 25.0), behind())),
        at(160.4, 55.7, clipped(window, behind())),
        turned(vec2(300.0, 65.0), 1.0, 0.4, clipped(window, turned(Vec2::ZERO, 1.0, -0.4, behind()))),
        at(55.0, 200.0, clipped(round(window, 40.0), turned(vec2(25.0, 0.0), 1.0, 0.7, clipped(window, behind())))),
        tilted(vec2(160.0, 200.0), 150.0, 0.7, clipped(round(window, 20.0), behind())),
        clipped(round(rect(230.0, 140.0, 160.0, 150.0), 20.0), leaf([fill(Rect::EVERYTHING, GLASS)])),
    ]);
    assert_agree("clips", &list);
}

#[test]
fn filters() {
    let grey = Filter::ColorMatrix([[0.2, 0.7, 0.1, 0.0]; 3]);
    let invert = Filter::ColorMatrix([[-1.0, 0.0, 0.0, 1.0], [0.0, -1.0, 0.0, 1.0], [0.0, 0.0, -1.0, 1.0]]);
    let drop = |sigma| Filter::DropShadow { offset: vec2(9.0, -7.0), sigma, color: GREEN };
    let chains: [&[Filter]; 12] = [
        &[Filter::Blur(0.7)],
        &[Filter::Blur(3.0)],
        &[Filter::Blur(7.0)],
        &[Filter::Blur(20.0)],
        &[drop(0.0)],
        &[drop(6.0)],
        &[Filter::Opacity(0.5)],
        &[grey],
        &[invert],
        &[drop(2.0), grey, Filter::Blur(1.5)],
        &[Filter::Blur(5.0), invert, drop(1.0)],
        &[],
    ];
    assert_agree("filters", &sheet(chains.map(|chain| filtered(chain, turned(vec2(50.0, 50.0), 0.7, 0.0, card())))));
}

#[test]
fn masks_and_nested_layers() {
    let fade = GradientKind::Radial { center: Vec2::ZERO, radii: vec2(60.0, 45.0) };
    let stops = [(0.4, Color::BLACK), (1.0, Color::TRANSPARENT)];
    let mask = leaf([gradient(rect(-45.0, -45.0, 110.0, 90.0).into(), fade, &stops, false)]).segment;
    let masked = |filters: &[Filter], child| {
        layered(Layer { backdrop: None, filters: filters.into(), mask: Some(mask.clone()) }, child)
    };
    let blurred = filtered(&[Filter::Blur(4.0)], card());
    let list = list([
        at(70.0, 60.0, masked(&[], card())),
        turned(vec2(200.0, 60.0), 1.0, 0.6, masked(&[Filter::Blur(2.0)], card())),
        at(330.0, 60.0, filtered(&[Filter::Opacity(0.7)], masked(&[], blurred.clone()))),
        at(70.0, 200.0, clipped(round(rect(-55.0, -30.0, 90.0, 80.0), 30.0), blurred.clone())),
        at(200.0, 335.0, blurred.clone()),
        at(390.0, 200.0, blurred),
    ]);
    assert_agree("masks", &list);
}

#[test]
fn backdrops() {
    let pane = round(rect(-60.0, -45.0, 120.0, 90.0), 20.0);
    let outline = || leaf([border(pane.rect, 20.0, 2.0, Color::WHITE)]);
    let list = list([
        stripes(),
        leaf([fill(rect(0.0, 0.0, 400.0, 1.0), Color::WHITE)]),
        at(200.0, 100.0, card()),
        at(40.0, 30.0, frosted(pane, 12.0, outline())),
        at(240.0, 70.0, frosted(pane, 3.0, outline())),
        turned(vec2(300.0, 130.0), 1.0, 0.4, frosted(pane, 8.0, outline())),
        at(
            80.0,
            220.0,
            filtered(&[Filter::Opacity(0.9)], group([card(), at(50.0, 20.0, frosted(pane, 4.0, outline()))])),
        ),
        at(330.0, 250.0, frosted(pane, 60.0, group([]))),
    ]);
    assert_agree("backdrops", &list);
}

#[test]
fn the_hosts_shaders() {
    let shader = |name: &str| leaf([Primitive::Shader(round(CELL, 20.0), name.into())]);
    let list = sheet([shader("ramp"), shader("unknown"), shader("flat"), clipped(round(CELL, 40.0), shader("ramp"))]);
    let mut cpu = footlight_snapshot::Renderer::new();
    cpu.set_shader("flat", |_, _| Color::rgba(0, 255, 0, 128));
    cpu.set_shader("ramp", |point, size| {
        let share = point / size * 255.0;
        Color::rgba(share.x as u8, share.y as u8, 255, 255)
    });

    let mut gpu = offscreen();
    let source = |color| format!("fn shade(point: vec2f, size: vec2f) -> vec4f {{ return vec4f({color}); }}");
    gpu.renderer().register_shader("flat", &source("1.0")).unwrap();
    gpu.draw(&list).unwrap();
    gpu.renderer().register_shader("flat", &source("0.0, 1.0, 0.0, 0.5")).unwrap();
    gpu.renderer().register_shader("ramp", &source("point / size, 1.0, 1.0")).unwrap();
    let own_binding = format!("@group(3) @binding(0) var<uniform> tint: vec4f; {}", source("tint"));
    for invalid in ["", "fn shade(", &source("missing"), &own_binding] {
        assert_eq!(gpu.renderer().register_shader("ramp", invalid).unwrap_err().name, "ramp");
    }
    assert_alike("shaders", &on_gpu(&mut gpu, &list), &cpu.render(&list).unwrap(), Tolerance::Perceptual);
}
