//! Solids, lights, the orbit camera and culling.

use std::f32::consts::PI;

use footlight_draw::{Color, Rect, Vec2, vec2};
use footlight_stage::*;

/// By the divergence theorem, which gives the true volume only if the triangles close it and face outwards.
fn volume(data: &MeshData) -> f32 {
    let corners = data.triangles.iter().map(|it| it.map(|index| data.vertices[index as usize].position));
    corners.map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
}

#[test]
fn solids_are_closed_and_face_outwards() {
    let solids = [
        (Solid::cuboid(vec3(1.0, 2.0, 3.0)), 6.0),
        (Solid::cuboid(Vec3::ONE).scaled(vec3(-1.0, 2.0, 1.0)), 2.0),
        (Solid::rounded_box(Vec3::splat(2.0), 0.5), 1.0 + 3.0 + 0.75 * PI + PI / 6.0),
        (Solid::sphere(1.0), 4.0 / 3.0 * PI),
        (Solid::capsule(1.0, 2.0), 10.0 / 3.0 * PI),
        (Solid::cylinder(1.0, 2.0), 2.0 * PI),
        (Solid::prism(&[Vec2::ZERO, Vec2::X, Vec2::Y], 4.0), 2.0),
        (Solid::cone(1.0, 3.0), PI),
    ];
    for (index, (solid, want)) in solids.into_iter().enumerate() {
        let data = MeshData::from(solid.at(vec3(1.0, 2.0, 3.0)));
        assert!((volume(&data) / want - 1.0).abs() < 0.05, "solid {index} holds {}", volume(&data));
        for [a, b, c] in data.triangles.iter().map(|it| it.map(|index| data.vertices[index as usize])) {
            assert!((b.position - a.position).cross(c.position - a.position).dot(a.normal) > -1e-6, "solid {index}");
        }
    }
}

#[test]
fn a_light_is_a_colour_and_a_strength() {
    let read = |text: &str| serde_json::from_value::<Light>(text.into());
    let amber = Light { color: Color::hex(0xffb84d), strength: 2.5 };
    assert_eq!(read("#ffb84d * 2.5").unwrap(), amber);
    assert_eq!(read(&String::from(amber)).unwrap(), amber);
    assert_eq!(read("#ffffff").unwrap().linear(), Vec3::ONE);
    for text in ["amber", "#fb4", "#ffb84d * -1", "#ffb84d * inf"] {
        assert!(read(text).unwrap_err().to_string().contains("is not a light"));
    }
}

#[test]
fn an_orbit_keeps_its_target_in_the_middle_and_stays_within_its_limits() {
    let mut orbit = Orbit { target: Vec3::Y, ..Orbit::default() };
    for amount in [0.3, -50.0, 1e30, f32::NAN, f32::INFINITY, 2.0] {
        orbit.turn(Vec2::splat(amount));
        orbit.zoom(amount);
        assert!(orbit.distances.contains(&orbit.distance) && orbit.pitches.contains(&orbit.pitch));
        assert!(orbit.camera().projection(Vec2::ONE).project_point3(Vec3::Y).truncate().length() < 1e-4);
    }
    orbit.pan(vec2(0.25, 0.0));
    assert!((orbit.camera().projection(Vec2::ONE).project_point3(Vec3::Y).x - 0.5).abs() < 1e-4);
}

#[test]
fn what_is_out_of_view_is_culled_unless_its_shadow_is_not() {
    let camera = Camera { eye: Vec3::Y, ..Camera::default() };
    let mut view = View { rect: Rect::from_size(Vec2::ONE), camera, ..View::default() };
    let post = |x: f32, z: f32| Bounds { min: vec3(x, 0.0, z), max: vec3(x + 0.1, 4.0, z + 0.1) };
    let seen = |view: &View| {
        [(0.0, -5.0), (0.0, 5.0), (4.0, -5.0), (-4.0, -5.0)].map(|(x, z)| Culler::new(view, 0.0).sees(post(x, z)))
    };
    assert_eq!(seen(&view), [true, false, false, false]);
    view.lighting.sun.direction = vec3(0.8, 0.6, 0.0);
    view.lighting.sun.shadows = Some(Shadows { center: Vec3::ZERO, radius: 10.0 });
    assert_eq!(seen(&view), [true, false, true, false]);
}
