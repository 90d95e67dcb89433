//! The `transform` property.

use cssparser::{Parser, match_ignore_ascii_case};
use glam::{Mat3, Mat4, Quat, Vec2, Vec3, vec2, vec3, vec4};

use super::length::{length, pixels};
use super::list::Entry;
use super::scalar::{amount, angle, number};
use super::{Length, List};
use crate::mix::{Mix, step};
use crate::scope::{Parsed, Scope, eat_comma, invalid};

/// One function of a transform.
#[derive(Clone, Debug, PartialEq)]
pub struct TransformFunction(Function);

#[derive(Clone, Debug, PartialEq)]
enum Function {
    Translate([Length; 2], f32),
    Scale(Vec3),
    Rotate {
        axis: Vec3,
        angle: f32,
    },
    Skew(Vec2),
    /// The inverse of the distance, which is 0 for no perspective.
    Perspective(f32),
    Matrix(Box<Mat4>),
    /// Part of the way between two lists of different functions, which cannot be mixed until the box has a size.
    Between(List<TransformFunction>, List<TransformFunction>, f32),
}

impl List<TransformFunction> {
    /// The whole transform for a box of this size, about its top left corner.
    pub fn matrix(&self, size: Vec2) -> Mat4 {
        self.iter().map(|function| function.matrix(size)).reduce(|outer, inner| outer * inner).unwrap_or(Mat4::IDENTITY)
    }

    fn depth(&self) -> usize {
        match self.first() {
            Some(TransformFunction(Function::Between(from, to, _))) => 1 + from.depth().max(to.depth()),
            _ => 0,
        }
    }
}

impl TransformFunction {
    fn matrix(&self, size: Vec2) -> Mat4 {
        match &self.0 {
            Function::Translate([x, y], z) => Mat4::from_translation(vec3(x.resolve(size.x), y.resolve(size.y), *z)),
            Function::Scale(scale) => Mat4::from_diagonal(scale.extend(1.0)),
            Function::Rotate { axis: Vec3::Z, angle } => Mat4::from_rotation_z(*angle),
            Function::Rotate { axis, angle } => Mat4::from_axis_angle(*axis, *angle),
            Function::Skew(angles) => Mat4 {
                x_axis: vec4(1.0, libm::tanf(angles.y), 0.0, 0.0),
                y_axis: vec4(libm::tanf(angles.x), 1.0, 0.0, 0.0),
                ..Mat4::IDENTITY
            },
            Function::Perspective(nearness) => Mat4 { z_axis: vec4(0.0, 0.0, 1.0, -nearness), ..Mat4::IDENTITY },
            Function::Matrix(matrix) => **matrix,
            Function::Between(from, to, t) => mix_matrices(from.matrix(size), to.matrix(size), *t),
        }
    }

    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let name = input.expect_function()?.clone();
        input.parse_nested_block(|input| arguments(&name, input, scope)).map(Self)
    }
}

fn arguments(name: &str, input: &mut Parser, scope: &Scope) -> Parsed<Function> {
    macro_rules! next {
        ($parse:ident) => {{
            eat_comma(input);
            $parse(input, scope)?
        }};
        ($parse:ident or $default:expr) => {
            if input.is_exhausted() { $default } else { next!($parse) }
        };
    }
    const ZERO: Length = Length::ZERO;
    Ok(match_ignore_ascii_case! { name,
        "translate" => Function::Translate([next!(length), next!(length or ZERO)], 0.0),
        "translatex" => Function::Translate([next!(length), ZERO], 0.0),
        "translatey" => Function::Translate([ZERO, next!(length)], 0.0),
        "translatez" => Function::Translate([ZERO, ZERO], next!(pixels)),
        "translate3d" => Function::Translate([next!(length), next!(length)], next!(pixels)),
        "scale" => {
            let x = next!(amount);
            Function::Scale(vec3(x, next!(amount or x), 1.0))
        },
        "scalex" => Function::Scale(Vec3::ONE.with_x(next!(amount))),
        "scaley" => Function::Scale(Vec3::ONE.with_y(next!(amount))),
        "scalez" => Function::Scale(Vec3::ONE.with_z(next!(amount))),
        "scale3d" => Function::Scale(vec3(next!(amount), next!(amount), next!(amount))),
        "rotate" | "rotatez" => Function::Rotate { axis: Vec3::Z, angle: next!(angle) },
        "rotatex" => Function::Rotate { axis: Vec3::X, angle: next!(angle) },
        "rotatey" => Function::Rotate { axis: Vec3::Y, angle: next!(angle) },
        "rotate3d" => {
            let axis = vec3(next!(number), next!(number), next!(number)).try_normalize();
            Function::Rotate { axis: axis.map_or_else(invalid, Ok)?, angle: next!(angle) }
        },
        "skew" => Function::Skew(vec2(next!(angle), next!(angle or 0.0))),
        "skewx" => Function::Skew(vec2(next!(angle), 0.0)),
        "skewy" => Function::Skew(vec2(0.0, next!(angle))),
        "perspective" => Function::Perspective(next!(pixels).max(1.0).recip()),
        "matrix" | "matrix3d" => Function::Matrix(Box::new(
            match input.parse_comma_separated(|input| number(input, scope))?[..] {
                [a, b, c, d, x, y] => Mat4::from_cols_array_2d(
                    &[[a, b, 0.0, 0.0], [c, d, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [x, y, 0.0, 1.0]],
                ),
                ref all if all.len() == 16 => Mat4::from_cols_slice(all),
                _ => return invalid(),
            },
        )),
        _ => return invalid(),
    })
}

impl Entry for TransformFunction {
    fn neutral(&self) -> Option<Self> {
        Some(Self(match self.0 {
            Function::Translate(..) => Function::Translate([Length::ZERO, Length::ZERO], 0.0),
            Function::Scale(_) => Function::Scale(Vec3::ONE),
            Function::Rotate { axis, .. } => Function::Rotate { axis, angle: 0.0 },
            Function::Skew(_) => Function::Skew(Vec2::ZERO),
            Function::Perspective(_) => Function::Perspective(0.0),
            Function::Matrix(_) => Function::Matrix(Box::new(Mat4::IDENTITY)),
            Function::Between(..) => return None,
        }))
    }

    fn pairs_with(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Function::Rotate { axis: a, .. }, Function::Rotate { axis: b, .. }) => a == b,
            (Function::Between(..), _) => false,
            (a, b) => std::mem::discriminant(a) == std::mem::discriminant(b),
        }
    }

    fn mix_pair(&self, to: &Self, t: f32) -> Self {
        Self(match (&self.0, &to.0) {
            (Function::Translate([x, y], z), Function::Translate([to_x, to_y], to_z)) => {
                Function::Translate([x.mix(to_x, t), y.mix(to_y, t)], z.mix(to_z, t))
            }
            (Function::Scale(from), Function::Scale(to)) => Function::Scale(from.lerp(*to, t)),
            (Function::Rotate { axis, angle }, Function::Rotate { angle: to, .. }) => {
                Function::Rotate { axis: *axis, angle: angle.mix(to, t) }
            }
            (Function::Skew(from), Function::Skew(to)) => Function::Skew(from.mix(to, t)),
            (Function::Perspective(from), Function::Perspective(to)) => Function::Perspective(from.mix(to, t)),
            (Function::Matrix(from), Function::Matrix(to)) => Function::Matrix(Box::new(mix_matrices(**from, **to, t))),
            (from, _) => from.clone(),
        })
    }

    fn mix_unpaired(from: &List<Self>, to: &List<Self>, t: f32) -> List<Self> {
        // Each interruption of a transition nests once more, so a restless pointer must not nest for ever.
        const MAX_DEPTH: usize = 16;
        if from.depth() >= MAX_DEPTH {
            return to.clone();
        }
        List::from_iter([Self(Function::Between(from.clone(), to.clone(), t))])
    }
}

/// Turns the rotation along its arc, and moves all else in a straight line.
fn mix_matrices(from: Mat4, to: Mat4, t: f32) -> Mat4 {
    let (Some(from_turn), Some(to_turn)) = (rotation_of(from), rotation_of(to)) else { return step(&from, &to, t) };
    let turned = |matrix: Mat4, turn: Quat| Mat4 { w_axis: matrix.w_axis, ..Mat4::from_quat(turn) * matrix };
    let upright = turned(from, from_turn.inverse()) * (1.0 - t) + turned(to, to_turn.inverse()) * t;
    turned(upright, from_turn.slerp(to_turn, t))
}

fn rotation_of(matrix: Mat4) -> Option<Quat> {
    let x = matrix.x_axis.truncate().try_normalize()?;
    let y = matrix.y_axis.truncate().reject_from_normalized(x).try_normalize()?;
    Some(Quat::from_mat3(&Mat3::from_cols(x, y, x.cross(y))).normalize())
}
