//! Maps from a segment's coordinates to its parent's.

use glam::{Affine2, Mat3, Mat4, Vec2, Vec4Swizzles, vec4};
use serde::{Deserialize, Serialize};

use crate::Rect;

/// A change of coordinates, in the cheapest form that holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Transform {
    /// A move.
    Offset(Vec2),
    /// Any flat transform.
    Affine(Affine2),
    /// A 3D transform. Depth is kept from one transform to the next, but never decides what is in front.
    Projective(Box<Mat4>),
}

impl Transform {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::Offset(Vec2::ZERO);

    /// The transform that applies `inner` first and then this one.
    #[inline]
    pub fn after(&self, inner: &Self) -> Self {
        match (self, inner) {
            (Self::Offset(outer), Self::Offset(inner)) => Self::Offset(*outer + *inner),
            (Self::Offset(outer), Self::Affine(inner)) => {
                Self::Affine(Affine2 { translation: inner.translation + *outer, ..*inner })
            }
            (Self::Affine(outer), Self::Offset(inner)) => {
                Self::Affine(Affine2 { translation: outer.transform_point2(*inner), ..*outer })
            }
            (Self::Affine(outer), Self::Affine(inner)) => Self::Affine(*outer * *inner),
            _ => Self::Projective(Box::new(self.to_mat4() * inner.to_mat4())),
        }
    }

    /// The same transform as a 3D matrix.
    pub fn to_mat4(&self) -> Mat4 {
        match self {
            Self::Offset(offset) => Mat4::from_translation(offset.extend(0.0)),
            Self::Affine(Affine2 { matrix2, translation }) => Mat4::from_cols(
                matrix2.x_axis.extend(0.0).extend(0.0),
                matrix2.y_axis.extend(0.0).extend(0.0),
                vec4(0.0, 0.0, 1.0, 0.0),
                translation.extend(0.0).extend(1.0),
            ),
            Self::Projective(matrix) => **matrix,
        }
    }

    /// What it does to the plane: `(x, y, 1)` maps to `(x'w, y'w, w)`, and points with `w <= 0` are behind the viewer.
    pub fn homography(&self) -> Mat3 {
        let matrix = self.to_mat4();
        Mat3::from_cols(matrix.x_axis.xyw(), matrix.y_axis.xyw(), matrix.w_axis.xyw())
    }

    /// The point that maps to `point`, if one does.
    pub fn unproject(&self, point: Vec2) -> Option<Vec2> {
        if let Self::Offset(offset) = self {
            return Some(point - *offset);
        }
        let source = self.homography().try_inverse()? * point.extend(1.0);
        (source.z > 0.0).then(|| source.truncate() / source.z)
    }

    /// A rectangle around where `rect` goes. A 3D transform gives [`Rect::EVERYTHING`], since a perspective further up
    /// can put it anywhere.
    #[inline]
    pub fn bounds(&self, rect: Rect) -> Rect {
        match self {
            _ if rect.is_empty() => Rect::NOTHING,
            Self::Projective(_) => Rect::EVERYTHING,
            _ => self.project_rect(rect),
        }
    }

    /// Like [`Transform::bounds`] for a transform that ends in the viewport, and so tight in 3D too.
    pub fn viewport_bounds(&self, rect: Rect) -> Rect {
        if rect.is_empty() || rect.size().max_element() > 1e9 { self.bounds(rect) } else { self.project_rect(rect) }
    }

    /// The rectangle around where the corners of `rect` go, even if it has no area. It is [`Rect::EVERYTHING`] if any
    /// is behind the viewer.
    #[inline]
    pub fn project_rect(&self, rect: Rect) -> Rect {
        match self {
            Self::Offset(offset) => rect.translated(*offset),
            Self::Affine(affine) => around(rect.corners().map(|corner| affine.transform_point2(corner))),
            Self::Projective(_) => in_perspective(self.homography(), rect),
        }
    }
}

fn in_perspective(homography: Mat3, rect: Rect) -> Rect {
    let corners = rect.corners().map(|corner| homography * corner.extend(1.0));
    if corners.iter().any(|corner| corner.z <= 0.0) {
        return Rect::EVERYTHING;
    }
    around(corners.map(|corner| corner.truncate() / corner.z))
}

fn around(points: [Vec2; 4]) -> Rect {
    points.into_iter().fold(Rect::NOTHING, |rect, point| rect.union(Rect { min: point, max: point }))
}

impl From<Mat4> for Transform {
    fn from(matrix: Mat4) -> Self {
        let (x, y, w) = (matrix.x_axis, matrix.y_axis, matrix.w_axis);
        let is_flat = x.zw() == Vec2::ZERO && y.zw() == Vec2::ZERO && w.zw() == Vec2::Y;
        if !is_flat || matrix.z_axis != vec4(0.0, 0.0, 1.0, 0.0) {
            Self::Projective(Box::new(matrix))
        } else if x.xy() == Vec2::X && y.xy() == Vec2::Y {
            Self::Offset(w.xy())
        } else {
            Self::Affine(Affine2::from_cols(x.xy(), y.xy(), w.xy()))
        }
    }
}
