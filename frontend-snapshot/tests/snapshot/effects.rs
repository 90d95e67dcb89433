use footlight_draw::*;
use glam::vec3;

use crate::scene::*;

fn glass(shape: impl Into<Shape>, filter: Filter) -> Shared<Segment> {
    let backdrop = Some(Backdrop { shape: shape.into(), filters: [filter].into() });
    layered(Layer { backdrop, ..Layer::default() }, stack([]))
}

const RED_TO_BLUE: Filter = Filter::ColorMatrix([[0.0; 4], [0.0; 4], [1.0, 0.0, 0.0, 0.0]]);

#[test]
fn a_blur_is_near_a_gaussian_and_reads_past_the_viewport() {
    for sigma in [1.5, 2.0, 4.0, 11.0, 40.0] {
        let picture = draw(filtered(Filter::Blur(sigma), fill(rect(-30, 20, 70, 200), RED)));
        assert_red(&picture, 4.5, |at| blurred(-30.0, 40.0, sigma, at.x) * blurred(20.0, 220.0, sigma, at.y));
    }
}

#[test]
fn a_blur_is_in_viewport_pixels_whatever_the_scale() {
    let blur = |rect| filtered(Filter::Blur(4.0), fill(rect, RED));
    let shrunk = transformed(Mat4::from_scale(vec3(0.25, 0.25, 1.0)), blur(rect(80, 80, 80, 80)));
    assert_eq!(draw(shrunk), draw(blur(rect(20, 20, 20, 20))));
}

#[test]
fn a_clip_outside_a_layer_cuts_the_blur_and_its_own_does_not() {
    let (blur, half) = (Filter::Blur(3.0), rect(0, 0, 32, 64));
    let whole = fill(rect(0, 0, 64, 64), RED);
    assert_eq!(reds(&draw(clipped(half, filtered(blur, whole.clone()))), [31, 32], 32), [255, 0]);
    let layer = Some(Box::new(Layer { filters: [blur].into(), ..Layer::default() }));
    let own = Segment::group(Group { clip: Some(Box::new(half.into())), layer, ..group([whole]) });
    assert_eq!(draw(own), draw(filtered(blur, fill(half, RED))));
}

#[test]
fn a_drop_shadow_lies_behind() {
    let shadow = |offset, sigma| {
        draw(filtered(Filter::DropShadow { offset, sigma, color: RED }, fill(rect(10, 10, 20, 20), BLUE)))
    };
    assert_eq!(reds(&shadow(vec2(4.5, 0.0), 0.0), [29, 30, 33, 34, 35], 20), [0, 255, 255, 128, 0]);
    let uncovered = |point| f32::from(!rect(10, 10, 20, 20).contains(point));
    let want = |at: Vec2| uncovered(at) * blurred(20.0, 40.0, 3.0, at.x) * blurred(5.0, 25.0, 3.0, at.y);
    assert_red(&shadow(vec2(10.0, -5.0), 3.0), 4.5, want);
}

#[test]
fn a_layer_fades_as_a_whole() {
    let both = stack([fill(rect(0, 0, 9, 9), RED), fill(rect(0, 0, 9, 9), BLUE)]);
    assert_eq!(draw(filtered(Filter::Opacity(0.5), both)).pixel(4, 4), Color::rgba(0, 0, 128, 255));
}

#[test]
fn a_color_matrix_is_clamped_to_alpha() {
    let matrix = Filter::ColorMatrix([[-1.0, 0.0, 0.0, 0.5], [9.0, 0.0, 0.0, 0.0], [0.25, 0.0, 0.0, 0.25]]);
    let picture = draw(filtered(matrix, fill(rect(0, 0, 9, 9), Color { a: 128, ..RED })));
    assert_eq!(picture.pixel(4, 4), Color::rgba(0, 128, 64, 255));
}

#[test]
fn a_mask_multiplies_by_its_alpha_after_the_filters() {
    let mask = Some(stack([fill(rect(0, 0, 10, 64), BLACK), fill(rect(10, 0, 10, 64), Color { a: 51, ..BLUE })]));
    let layer = Layer { mask, filters: [Filter::Blur(2.0)].into(), backdrop: None };
    assert_eq!(reds(&draw(layered(layer, fill(rect(0, 0, 64, 64), RED))), [9, 10, 19, 20], 32), [255, 51, 51, 0]);
}

#[test]
fn a_backdrop_blur_reads_beyond_its_shape_and_repeats_the_viewports_edge() {
    let pane = rect(0, 0, 36, 20);
    let picture = draw(stack([fill(rect(0, 0, 40, 64), RED), glass(pane, Filter::Blur(5.0))]));
    assert_red(
        &picture,
        3.0,
        |at| if pane.contains(at) { blurred(-99.0, 40.0, 5.0, at.x) } else { (at.x < 40.0).into() },
    );
}

#[test]
fn a_backdrop_is_cut_to_its_shape_and_sees_only_the_enclosing_layer() {
    let (wall, disc) = (fill(rect(0, 0, 64, 64), RED), Shape::rounded(rect(0, 0, 64, 64), [32.0; 4]));
    let picture = draw(stack([wall.clone(), glass(disc, RED_TO_BLUE)]));
    assert_eq!([picture.pixel(2, 2), picture.pixel(32, 2)], [RED, BLUE]);
    let inner = filtered(Filter::Opacity(1.0), stack([fill(rect(0, 0, 32, 64), WHITE), glass(disc, RED_TO_BLUE)]));
    let picture = draw(stack([wall, inner]));
    assert_eq!([picture.pixel(31, 32), picture.pixel(32, 32)], [BLUE, RED]);
}
