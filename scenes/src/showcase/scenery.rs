//! The 3D that `<backdrop>` and `<figure>` show.

use footlight_core::draw::{Color, Primitive, Vec2};
use footlight_core::{CustomElement, CustomElements};

use crate::backdrop::{Backdrop, Figure};

pub const TAGS: [&str; 2] = ["backdrop", "figure"];

pub struct Scenery {
    pub backdrop: Backdrop,
    pub figure: Figure,
    /// Counts the frames, since the camera may move in any of them.
    pub revision: u64,
}

impl CustomElements for Scenery {
    fn measure(&mut self, _: CustomElement) -> Vec2 {
        Vec2::ZERO
    }

    fn paint(&mut self, element: CustomElement, size: Vec2, _: Color, out: &mut Vec<Primitive>) {
        out.push(if element.tag() == TAGS[0] { self.backdrop.primitive(size) } else { self.figure.primitive(size) });
    }

    fn revision(&mut self, _: CustomElement) -> u64 {
        self.revision
    }
}
