//! 3D views: that they agree with the CPU renderer's, and what they cost.

use footlight_draw::*;
use footlight_snapshot::{Picture, Tolerance};
use footlight_stage::*;

use crate::check::*;
use crate::lists::*;

/// Uses every part of a view.
fn yard(area: Rect) -> View {
    let at = |x, y, z| Affine3::from_translation(vec3(x, y, z));
    let (ball, cube) = (Solid::sphere(0.6).build(), Solid::rounded_box(Vec3::ONE, 0.1).build());
    let texels: Vec<u8> = (0..16).flat_map(|index| [index * 16, 255 - index * 12, index % 2 * 200, 255]).collect();
    let texture = Shared::new(Bitmap::new(UVec2::splat(4), PixelFormat::Rgba, texels).unwrap());
    let painted = Shared::new(Mesh::new(Solid::cuboid(Vec3::ONE).into(), Some(texture)).unwrap());
    let bend = |at: Vec3| Influence { joints: [0, 1, 0, 0], weights: [0.5 - at.y / 3.0, 0.5 + at.y / 3.0, 0.0, 0.0] };
    let worm = Solid::capsule(0.3, 1.5).colored(GREEN).skinned(bend).build();
    let floor = Material { shows_grid: true, casts_shadow: false, ..Material::new(Color::hex(0x807870), 0.0, 0.7) };
    let mut instances = vec![
        Instance::new(&Solid::plane(Vec2::splat(200.0)).build(), Affine3::IDENTITY, floor),
        Instance::new(&cube, at(0.5, 0.8, 3.0), Material::new(Color::rgba(150, 220, 255, 90), 0.0, 0.1)),
        Instance::new(
            &cube,
            at(3.0, 0.5, 2.0) * Affine3::from_scale(vec3(-0.5, 1.0, 2.0)),
            Material::new(RED, 0.0, 0.4),
        ),
        Instance::new(&painted, at(-2.0, 0.5, 2.0), Material::default()),
        Instance { first_joint: Some(299), ..Instance::new(&worm, at(0.0, 1.0, 1.0), Material::default()) },
    ];
    instances.extend([0.0, 0.25, 0.5, 0.75, 1.0].map(|share| {
        let material = Material { glow: share / 4.0, ..Material::new(Color::hex(0xe8b060), share, 1.0 - 0.8 * share) };
        Instance::new(&ball, at(share * 6.0 - 3.0, 0.6, -1.0), material)
    }));
    let mut joints = vec![Affine3::IDENTITY; 300];
    joints.push(Affine3::from_rotation_z(1.0));
    let plain = Lighting::default();
    let lighting = Lighting {
        sun: Sun { shadows: Some(Shadows { center: Vec3::ZERO, radius: 6.0 }), ..plain.sun },
        lamp: Some(Lamp { position: vec3(-1.0, 1.0, 0.5), light: vec3(3.0, 1.5, 0.3), halo: 0.05 }),
        sky: Sky { zenith: vec3(0.05, 0.2, 0.6), ..plain.sky },
        shows_sky: true,
        fog: Some(Fog { start: 10.0, end: 50.0 }),
        grid: Some(Grid { spacing: 2.0, width: 0.05, color: Color::WHITE }),
        exposure: 1.1,
        ..plain
    };
    let lines = [vec3(0.0, 3.0, 0.0), vec3(0.0, 1.0, 50.0)].map(|end| Line {
        ends: [Vec3::ZERO, end],
        width: 2.5,
        color: GLASS,
    });
    let camera = Orbit { target: Vec3::Y, ..Orbit::default() }.camera();
    View { rect: area, camera, lighting, instances, joints, lines: lines.into() }
}

fn shown(view: View) -> Placement {
    leaf([Primitive::View(view.into())])
}

fn whole() -> Rect {
    Rect::from_size(list([]).size.as_vec2())
}

/// The mean difference of a channel, out of 255.
fn mean_difference(one: &Picture, other: &Picture) -> f32 {
    let differences = one.rgba().iter().zip(other.rgba()).map(|(one, other)| u32::from(one.abs_diff(*other)));
    differences.sum::<u32>() as f32 / one.rgba().len() as f32
}

#[test]
fn views_agree_with_the_cpus() {
    let mut cutout = yard(rect(20.5, 30.0, 150.0, 110.25));
    (cutout.lighting.shows_sky, cutout.lighting.sun.shadows) = (false, None);
    cutout.instances.remove(0);
    let panel = frosted(round(rect(100.0, 60.0, 120.0, 100.0), 12.0), 5.0, shown(cutout.clone()));
    let lists = [
        ("view", list([shown(yard(whole()))])),
        ("view-panel", list([shown(yard(whole())), panel])),
        ("view-turned", list([stripes(), turned(vec2(90.0, 90.0), 0.3, 1.2, shown(cutout))])),
    ];
    let mut gpu = offscreen();
    for (name, list) in lists {
        let (got, want) = (on_gpu(&mut gpu, &list), on_cpu(&list));
        assert_alike(name, &got, &want, Tolerance::Perceptual);
        assert!(mean_difference(&got, &want) < 0.5, "{name}: {}", mean_difference(&got, &want));
    }
}

#[test]
fn copies_share_a_draw_call_and_only_changes_are_sent() {
    let (mut gpu, mut view) = (offscreen(), yard(whole()));
    view.joints.clear();
    let first = gpu.draw(&list([shown(view.clone())])).unwrap();
    view.instances.extend(vec![view.instances[5].clone(); 20]);
    let crowd = shown(view);
    let second = gpu.draw(&list([crowd.clone()])).unwrap();
    assert_eq!(second.draw_calls, first.draw_calls);
    assert!(first.uploaded_bytes > 40_000 && second.uploaded_bytes < 4000, "{first:?} {second:?}");
    assert!(gpu.draw(&list([crowd, card()])).unwrap().draw_calls < first.draw_calls, "the view is not drawn again");
}

#[test]
fn past_frames_that_the_host_keeps_hold_no_textures() {
    let (mut gpu, view) = (offscreen(), yard(rect(0.0, 0.0, 64.0, 64.0)));
    let frames: Vec<_> = (0..12).map(|_| list([shown(view.clone())])).collect();
    let bytes: Vec<_> = frames.iter().map(|frame| gpu.draw(frame).unwrap().layer_bytes).collect();
    assert_eq!(bytes[11], bytes[3]);
}

#[test]
fn odd_numbers_in_a_view_spoil_nothing_else() {
    let mut gpu = offscreen();
    for odd in [f32::NAN, f32::INFINITY, f32::MIN, 0.0] {
        let mut view = yard(rect(0.0, 0.0, 50.0, 50.0));
        (view.camera.field_of_view, view.lines[0].width, view.joints[300].translation.x) = (odd, odd, odd);
        view.lighting.sun.shadows = Some(Shadows { center: Vec3::ZERO, radius: odd });
        view.instances[4].first_joint = Some(u32::MAX);
        let empty = View { rect: rect(0.0, 0.0, odd, 9.0), ..View::default() };
        let marker = leaf([fill(rect(0.0, 0.0, 8.0, 8.0), GREEN)]);
        assert_eq!(on_gpu(&mut gpu, &list([shown(view), shown(empty), marker])).pixel(4, 4), GREEN);
    }
}
