use std::f32::consts::PI;

use footlight_draw::*;
use glam::{Vec3, vec3};

use crate::scene::*;

/// Turns about the upright line through the middle of the viewport, as seen from 40 pixels away.
fn swung(angle: f32) -> Mat4 {
    let mut perspective = Mat4::IDENTITY;
    perspective.z_axis.w = -1.0 / 40.0;
    Mat4::from_translation(vec3(32.0, 32.0, 0.0)) * perspective * Mat4::from_rotation_y(angle)
}

#[test]
fn a_flat_transform_keeps_areas_in_proportion() {
    let matrix = Mat4::from_translation(vec3(32.0, 32.0, 0.0))
        * Mat4::from_rotation_z(0.6)
        * Mat4::from_scale(vec3(-4.0, 2.0, 1.0));
    let shape = Shape::rounded(rect(-5, -5, 10, 10), [3.0; 4]);
    let area = 8.0 * (100.0 - (4.0 - PI) * 9.0);
    let filled = draw(transformed(matrix, fill(shape, RED)));
    assert!((red_area(&filled) - area).abs() < 2.0);
    assert_eq!(draw(transformed(matrix, clipped(shape, fill(rect(-99, -99, 200, 200), RED)))), filled);
}

#[test]
fn clips_intersect_and_end() {
    let disc = Shape::rounded(rect(0, 0, 40, 40), [20.0; 4]);
    let quarter = clipped(disc, clipped(rect(20, 20, 40, 40), fill(rect(0, 0, 64, 64), RED)));
    let picture = draw(stack([quarter, fill(rect(50, 0, 10, 10), RED)]));
    assert!((red_area(&picture) - (PI * 100.0 + 100.0)).abs() < 0.5);
    assert_eq!(reds(&picture, [19, 20], 25), [0, 255]);
}

#[test]
fn colour_follows_perspective_and_what_is_behind_the_viewer_is_cut_off() {
    let (matrix, wall) = (swung(1.0), rect(-300, -10, 600, 20));
    let stops = [(0.0, Color::rgba(50, 0, 0, 255)), (1.0, RED)].map(|(offset, color)| Stop { offset, color }).into();
    let kind = GradientKind::Linear { start: wall.min, end: wall.max.with_y(-10.0) };
    let gradient = Primitive::Gradient(Box::new(Gradient { shape: wall.into(), kind, stops, repeating: false }));
    let picture = draw(transformed(matrix, Segment::leaf([gradient])));
    for x in [-15.0, 0.0, 30.0, 80.0] {
        let on_screen = matrix.project_point3(Vec3::X * x);
        let (got, want) = (picture.pixel(on_screen.x as u32, 32).r, 50.0 + 205.0 * (x + 300.0) / 600.0);
        assert!((f32::from(got) - want).abs() < 4.0, "{got} should be {want}");
    }
    // The wall's vanishing point is at x = 57.7. The part behind the viewer would land beyond it.
    assert_eq!(reds(&picture, [58, 60, 63], 32), [0; 3]);
    assert_eq!(red_area(&draw(transformed(matrix, fill(rect(-300, -10, 200, 20), RED)))), 0.0);
}

#[test]
fn a_shape_in_perspective_covers_its_projection() {
    let (matrix, card) = (swung(0.7), rect(-15, -15, 30, 30));
    let [a, b, c, d] = card.corners().map(|corner| matrix.project_point3(corner.extend(0.0)).truncate());
    let picture = draw(transformed(matrix, fill(card, RED)));
    assert!((red_area(&picture) - (c - a).perp_dot(d - b) / 2.0).abs() < 2.0);
    assert_eq!(draw(filtered(Filter::Opacity(1.0), transformed(matrix, fill(card, RED)))), picture);
}
