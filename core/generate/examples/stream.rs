//! Prints a draw-list stream that has every kind of primitive and of change, for a fuzzer to start from.

use std::io::Write;

use footlight_draw::stream::Encoder;
use footlight_draw::view::Mesh;
use footlight_draw::{Group, Primitive, Segment, Shared};
use footlight_generate::lists::{bitmap, group, layer, list, moved, primitives, triangle, view};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let flat = Segment::leaf(primitives());
    let mesh = Shared::new(Mesh::new(triangle(), Some(bitmap(2, 9)))?);
    let solid = Segment::leaf([Primitive::View(view(&mesh).into())]);
    let (mut encoder, mut bytes) = (Encoder::new(), Vec::new());
    for offset in [0.0, 5.0] {
        let children = group([flat.clone().into(), moved(solid.clone(), offset)]);
        encoder.encode(&list(Segment::group(Group { layer: layer(Some(flat.clone())), ..children })), &mut bytes)?;
    }
    Ok(std::io::stdout().write_all(&bytes)?)
}
