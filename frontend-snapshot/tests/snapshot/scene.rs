//! Short ways to build and draw a list.

use footlight_draw::*;
use footlight_snapshot::{Picture, Renderer};

pub const RED: Color = Color::rgba(255, 0, 0, 255);
pub const BLUE: Color = Color::rgba(0, 0, 255, 255);
pub const WHITE: Color = Color::WHITE;
pub const BLACK: Color = Color::BLACK;
/// The width and height of the viewport.
pub const SIDE: u32 = 64;

pub fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect::new(vec2(x as f32, y as f32), vec2(width as f32, height as f32))
}

pub fn fill(shape: impl Into<Shape>, color: Color) -> Shared<Segment> {
    Segment::leaf([Primitive::Fill(shape.into(), color)])
}

pub fn group(children: impl IntoIterator<Item = Shared<Segment>>) -> Group {
    Group { children: children.into_iter().map(Placement::from).collect(), ..Group::default() }
}

pub fn stack(children: impl IntoIterator<Item = Shared<Segment>>) -> Shared<Segment> {
    Segment::group(group(children))
}

pub fn placed(placement: Placement) -> Shared<Segment> {
    Segment::group(Group { children: [placement].into(), ..Group::default() })
}

pub fn transformed(matrix: Mat4, segment: Shared<Segment>) -> Shared<Segment> {
    placed(Placement { transform: matrix.into(), ..segment.into() })
}

pub fn clipped(shape: impl Into<Shape>, segment: Shared<Segment>) -> Shared<Segment> {
    Segment::group(Group { clip: Some(Box::new(shape.into())), ..group([segment]) })
}

pub fn layered(layer: Layer, segment: Shared<Segment>) -> Shared<Segment> {
    Segment::group(Group { layer: Some(Box::new(layer)), ..group([segment]) })
}

pub fn filtered(filter: Filter, segment: Shared<Segment>) -> Shared<Segment> {
    layered(Layer { filters: [filter].into(), ..Layer::default() }, segment)
}

pub fn bitmap(width: u32, format: PixelFormat, bytes: &[u8]) -> Shared<Bitmap> {
    let height = (bytes.len() / format.bytes()) as u32 / width;
    Shared::new(Bitmap::new(uvec2(width, height), format, bytes).unwrap())
}

pub fn list(root: Shared<Segment>) -> DrawList {
    DrawList { size: UVec2::splat(SIDE), root: Some(root) }
}

pub fn draw(root: Shared<Segment>) -> Picture {
    Renderer::new().render(&list(root)).unwrap()
}

/// The red of some pixels of one row.
pub fn reds<const N: usize>(picture: &Picture, columns: [u32; N], y: u32) -> [u8; N] {
    columns.map(|x| picture.pixel(x, y).r)
}

/// The area that is red, in pixels.
pub fn red_area(picture: &Picture) -> f32 {
    picture.rgba().iter().step_by(4).map(|&red| f32::from(red)).sum::<f32>() / 255.0
}

/// Checks every pixel's red against a share from 0 to 1, given the pixel's centre.
#[track_caller]
pub fn assert_red(picture: &Picture, slack: f32, want: impl Fn(Vec2) -> f32) {
    for (x, y) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
        let (got, want) = (f32::from(picture.pixel(x, y).r), 255.0 * want(uvec2(x, y).as_vec2() + 0.5));
        assert!((got - want).abs() <= slack, "{got} at {x},{y} should be {want}");
    }
}

/// The true Gaussian blur of the interval from `start` to `end`.
pub fn blurred(start: f32, end: f32, sigma: f32, at: f32) -> f32 {
    let scale = std::f32::consts::SQRT_2 * sigma;
    (libm::erff((at - start) / scale) - libm::erff((at - end) / scale)) / 2.0
}
