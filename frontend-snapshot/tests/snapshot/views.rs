//! 3D views, against what geometry says that they show.

use footlight_draw::*;
use footlight_snapshot::{Picture, RenderError, Renderer};
use footlight_stage::*;

use crate::scene::*;

/// Looks along -z and sees 90 degrees, so that a metre at a distance of 1 is half the viewport. Only glow shows.
fn unlit(instances: impl Into<Vec<Instance>>) -> View {
    let sky = Sky { zenith: Vec3::ZERO, horizon: Vec3::ZERO, ground: Vec3::ZERO };
    let sun = Sun { direction: Vec3::Y, light: Vec3::ZERO, shadows: None };
    View {
        rect: rect(0, 0, SIDE as i32, SIDE as i32),
        camera: Camera { field_of_view: 90f32.to_radians(), ..Camera::default() },
        lighting: Lighting { sun, sky, ambient: Vec3::ZERO, ..Lighting::default() },
        instances: instances.into(),
        ..View::default()
    }
}

/// A square of this side that faces the camera from this distance, in its colour at full strength.
fn card(side: f32, distance: f32, color: Color) -> Instance {
    let mesh = Solid::plane(Vec2::splat(side)).turned(Quat::from_rotation_x(90f32.to_radians())).build();
    let material = Material { glow: 1e3, ..Material::new(color, 0.0, 1.0) };
    Instance::new(&mesh, Affine3::from_translation(Vec3::NEG_Z * distance), material)
}

fn leaf(view: View) -> Shared<Segment> {
    Segment::leaf([Primitive::View(view.into())])
}

fn show(view: View) -> Picture {
    draw(leaf(view))
}

#[test]
fn a_turned_square_covers_its_area_with_smooth_edges_and_no_seam() {
    let mut square = card(2.0, 2.0, RED);
    square.transform *= Affine3::from_rotation_z(0.3);
    let picture = draw(stack([fill(rect(0, 0, 64, 64), BLUE), leaf(unlit([square]))]));
    assert!((red_area(&picture) - 32.0 * 32.0).abs() < 3.0, "{}", red_area(&picture));
    assert_eq!(reds(&picture, [28, 29, 30, 31, 32, 33, 34, 35], 32), [255; 8]);
    assert!(picture.rgba().iter().step_by(4).filter(|red| (1..255).contains(*red)).count() > 80);
    assert_eq!(picture.pixel(1, 1), BLUE);
}

#[test]
fn the_nearest_shows_in_any_order_and_glass_blends_only_over_what_is_behind_it() {
    let glass = card(1.0, 2.0, Color::rgba(0, 255, 0, 128));
    let mut cards = vec![card(0.2, 1.0, RED), glass, card(6.0, 3.0, BLUE), card(9.0, 0.01, WHITE)];
    for _ in 0..cards.len() {
        let picture = show(unlit(cards.clone()));
        assert_eq!([32, 37, 50].map(|x| picture.pixel(x, 32)), [RED, Color::rgba(0, 128, 127, 255), BLUE]);
        cards.rotate_left(1);
    }
}

#[test]
fn a_floor_that_reaches_behind_the_camera_ends_at_the_horizon() {
    let floor = Solid::plane(Vec2::splat(2000.0)).at(Vec3::NEG_Y).build();
    let picture = show(unlit([Instance { mesh: floor, ..card(1.0, 0.0, RED) }]));
    assert_red(&picture, 1.0, |point| f32::from(point.y > 32.0));
}

#[test]
fn a_shadow_falls_away_from_the_sun_and_can_be_turned_off() {
    let matt = |card: Instance| Instance { material: Material::default(), ..card };
    let mut view = unlit([matt(card(1.0, 2.0, RED)), matt(card(8.0, 4.0, RED))]);
    let shadows = Some(Shadows { center: Vec3::NEG_Z * 3.0, radius: 5.0 });
    view.lighting.sun = Sun { direction: vec3(-0.8, 0.0, 0.6), light: Vec3::ONE, shadows };
    // The shadow's middle is 2.67 m to the right, on a wall where a metre is 8 pixels.
    let [left, card, right] = reds(&show(view.clone()), [10, 32, 53], 32);
    assert!(left > 190 && card > 190 && right == 0, "{left} {card} {right}");
    view.lighting.sun.shadows = None;
    assert!(show(view).pixel(53, 32).r > 190);
}

#[test]
fn skin_follows_the_weighted_joints() {
    let plain = card(1.0, 2.0, RED);
    let influences = vec![Influence { joints: [0, 1, 0, 0], weights: [0.75, 0.25, 0.0, 0.0] }; 4];
    let mesh = Shared::new(Mesh::new(MeshData { influences, ..plain.mesh.data().clone() }, None).unwrap());
    let joints = vec![Affine3::ZERO, Affine3::IDENTITY, Affine3::from_translation(Vec3::X * 4.0)];
    let skinned = |first| View {
        joints: joints.clone(),
        ..unlit([Instance { mesh: mesh.clone(), first_joint: Some(first), ..plain.clone() }])
    };
    let moved = Instance { transform: plain.transform * Affine3::from_translation(Vec3::X), ..plain.clone() };
    assert_eq!(show(skinned(1)), show(unlit([moved])));
    assert_eq!(show(skinned(2)), show(unlit([plain.clone()])), "too few joints leave it unskinned");
}

#[test]
fn a_texture_starts_at_the_top_left_and_lines_lie_over_it() {
    let plain = card(2.0, 1.0, WHITE);
    let texels = [[255, 0, 0, 255], [0, 0, 255, 255]].map(|texel| [texel; 8]).concat();
    let texture = bitmap(4, PixelFormat::Rgba, texels.as_flattened());
    let mesh = Shared::new(Mesh::new(plain.mesh.data().clone(), Some(texture)).unwrap());
    let line = Line { ends: [vec3(0.0, -9.0, -5.0), vec3(0.0, 9.0, -5.0)], width: 2.0, color: WHITE };
    let picture = show(View { lines: vec![line], ..unlit([Instance { mesh, ..plain }]) });
    assert_eq!([(30, 16), (31, 16), (32, 48), (33, 48)].map(|(x, y)| picture.pixel(x, y)), [RED, WHITE, WHITE, BLUE]);
}

#[test]
fn odd_numbers_cause_no_panic_and_too_many_triangles_are_refused() {
    for odd in [f32::NAN, f32::INFINITY, f32::MIN, 1e-30, 0.0, -7.0] {
        let changes: [fn(&mut View, f32); 6] = [
            |view, odd| view.camera.field_of_view = odd,
            |view, odd| view.camera.eye.x = odd,
            |view, odd| view.instances[0].transform.matrix3.x_axis.x = odd,
            |view, odd| view.lighting.sun.shadows = Some(Shadows { center: Vec3::ZERO, radius: odd }),
            |view, odd| view.lighting.grid = Some(Grid { spacing: odd, width: odd, color: RED }),
            |view, odd| view.lines = vec![Line { ends: [Vec3::NEG_Z, Vec3::splat(odd)], width: odd, color: RED }],
        ];
        for change in changes {
            let mut view = unlit([card(1.0, 2.0, RED)]);
            view.instances[0].material.shows_grid = true;
            view.lighting.sun.direction = Vec3::Z;
            change(&mut view, odd);
            assert_eq!(draw(stack([leaf(view), fill(rect(0, 0, 2, 2), BLUE)])).pixel(0, 0), BLUE);
        }
    }
    let ball = Instance { mesh: Solid::sphere(1.0).build(), ..card(1.0, 2.0, RED) };
    assert_eq!(Renderer::new().render(&list(leaf(unlit(vec![ball; 20_000])))), Err(RenderError::TooLarge));
}
