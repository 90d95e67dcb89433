//! The drawings on glyphs, made at the size that they show so that they stay sharp.

use footlight_action::{Face, Symbol};
use footlight_draw::{Bitmap, Color, Image, PixelFormat, Primitive, Rect, Shared, UVec2, Vec2, vec2};
use footlight_input::{Direction, MouseButton};

use crate::{CustomElement, CustomElements};

pub const TAG: &str = "glyphsymbol";
/// A larger symbol is stretched from one of this many pixels.
const LARGEST: f32 = 256.0;

const NAMES: [(&str, Symbol); 18] = [
    ("arrow-up", Symbol::Arrow(Direction::Up)),
    ("arrow-right", Symbol::Arrow(Direction::Right)),
    ("arrow-down", Symbol::Arrow(Direction::Down)),
    ("arrow-left", Symbol::Arrow(Direction::Left)),
    ("dpad-up", Symbol::DPad(Direction::Up)),
    ("dpad-right", Symbol::DPad(Direction::Right)),
    ("dpad-down", Symbol::DPad(Direction::Down)),
    ("dpad-left", Symbol::DPad(Direction::Left)),
    ("mouse", Symbol::Mouse(None)),
    ("mouse-left", Symbol::Mouse(Some(MouseButton::Left))),
    ("mouse-middle", Symbol::Mouse(Some(MouseButton::Middle))),
    ("mouse-right", Symbol::Mouse(Some(MouseButton::Right))),
    ("triangle", Symbol::Shape(Face::Triangle)),
    ("circle", Symbol::Shape(Face::Circle)),
    ("cross", Symbol::Shape(Face::Cross)),
    ("square", Symbol::Shape(Face::Square)),
    ("menu", Symbol::Menu),
    ("view", Symbol::View),
];

pub fn name(symbol: Symbol) -> Option<&'static str> {
    NAMES.iter().find(|known| known.1 == symbol).map(|known| known.0)
}

/// The game's custom elements, and the symbols too.
pub struct WithSymbols<'a>(pub &'a mut dyn CustomElements);

impl CustomElements for WithSymbols<'_> {
    fn measure(&mut self, element: CustomElement) -> Vec2 {
        if element.tag() == TAG { Vec2::splat(16.0 * element.dp_ratio()) } else { self.0.measure(element) }
    }

    fn paint(&mut self, element: CustomElement, size: Vec2, color: Color, out: &mut Vec<Primitive>) {
        if element.tag() != TAG {
            return self.0.paint(element, size, color, out);
        }
        let symbol = NAMES.iter().find(|known| Some(known.0) == element.attribute("name"));
        let side = size.min_element();
        out.extend(symbol.and_then(|symbol| rasterize(symbol.1, side.min(LARGEST) as u32)).map(|bitmap| {
            let rect = Rect::new(((size - side) / 2.0).floor(), Vec2::splat(side));
            let source = Rect::from_size(bitmap.size().as_vec2());
            Primitive::Image(Image { bitmap: Shared::new(bitmap), rect, source, tint: color, repeat: false })
        }));
    }

    fn revision(&mut self, element: CustomElement) -> u64 {
        if element.tag() == TAG { 0 } else { self.0.revision(element) }
    }
}

fn rasterize(symbol: Symbol, side: u32) -> Option<Bitmap> {
    let half = side as f32 / 2.0;
    let coverage = |index: u32| {
        let point = (vec2((index % side) as f32, (index / side) as f32) + 0.5) / half - 1.0;
        ((0.5 - distance(symbol, point) * half).clamp(0.0, 1.0) * 255.0).round() as u8
    };
    Bitmap::new(UVec2::splat(side), PixelFormat::Coverage, (0..side * side).map(coverage).collect::<Vec<_>>())
}

/// How far `point` is outside the ink of a symbol that spans -1 to 1.
fn distance(symbol: Symbol, point: Vec2) -> f32 {
    const PEN: f32 = 0.15;
    const FINE_PEN: f32 = 0.07;
    let path =
        |corners: &[Vec2]| corners.windows(2).map(|ends| from_line(point, ends[0], ends[1])).fold(f32::MAX, f32::min);
    let block = |center: Vec2, half: Vec2, radius: f32| {
        let beyond = (point - center).abs() - half + radius;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
    };
    match symbol {
        Symbol::Arrow(way) => {
            let (tip, wing) = (way.vector() * 0.7, way.vector().perp() * 0.55);
            path(&[-tip, tip]).min(path(&[tip * 0.2 + wing, tip, tip * 0.2 - wing])) - PEN
        }
        Symbol::DPad(way) => {
            let cross = block(Vec2::ZERO, vec2(0.85, 0.31), 0.1).min(block(Vec2::ZERO, vec2(0.31, 0.85), 0.1));
            (cross.abs() - FINE_PEN).min(block(way.vector() * 0.55, Vec2::splat(0.3), 0.05))
        }
        Symbol::Mouse(button) => {
            let body = block(Vec2::ZERO, vec2(0.58, 0.84), 0.54);
            let seams = path(&[vec2(-0.58, 0.0), vec2(0.58, 0.0)]).min(path(&[vec2(0.0, -0.84), Vec2::ZERO]));
            let pressed = match button {
                Some(MouseButton::Left) => body.max(point.x).max(point.y),
                Some(MouseButton::Right) => body.max(-point.x).max(point.y),
                Some(_) => block(vec2(0.0, -0.38), vec2(0.2, 0.3), 0.15),
                None => f32::MAX,
            };
            (body.abs().min(seams) - FINE_PEN).min(pressed)
        }
        Symbol::Shape(Face::Triangle) => {
            path(&[vec2(0.0, -0.8), vec2(0.8, 0.55), vec2(-0.8, 0.55), vec2(0.0, -0.8)]) - PEN
        }
        Symbol::Shape(Face::Circle) => (point.length() - 0.76).abs() - PEN,
        Symbol::Shape(Face::Cross) => from_line(point.abs(), Vec2::ZERO, Vec2::splat(0.68)) - PEN,
        Symbol::Shape(Face::Square) => block(Vec2::ZERO, Vec2::splat(0.68), 0.0).abs() - PEN,
        Symbol::Menu => {
            [-0.6, 0.0, 0.6].map(|y| path(&[vec2(-0.7, y), vec2(0.7, y)])).into_iter().fold(f32::MAX, f32::min) - 0.12
        }
        Symbol::View => {
            let [back, front] = [-0.22, 0.22].map(|shift| block(Vec2::splat(shift), vec2(0.6, 0.48), 0.05));
            front.abs().min(back.abs().max(-front)) - 0.1
        }
    }
}

fn from_line(point: Vec2, start: Vec2, end: Vec2) -> f32 {
    let along = ((point - start).dot(end - start) / start.distance_squared(end)).clamp(0.0, 1.0);
    point.distance(start.lerp(end, along))
}
