//! Comparing the GPU's pictures with the CPU renderer's.

use std::path::Path;

use footlight_draw::DrawList;
use footlight_snapshot::{Picture, Tolerance, compare};
use footlight_wgpu::{Offscreen, Pixels};

pub fn offscreen() -> Offscreen {
    Offscreen::new().unwrap_or_else(|error| panic!("{error}"))
}

pub fn picture(pixels: Pixels) -> Picture {
    Picture::from_rgba(pixels.size, pixels.rgba).unwrap()
}

pub fn on_gpu(gpu: &mut Offscreen, list: &DrawList) -> Picture {
    gpu.draw(list).unwrap();
    picture(gpu.read().unwrap())
}

pub fn on_cpu(list: &DrawList) -> Picture {
    footlight_snapshot::Renderer::new().render(list).unwrap()
}

/// Leaves both pictures in Cargo's folder for tests, to look at.
#[track_caller]
pub fn assert_alike(name: &str, got: &Picture, want: &Picture, tolerance: Tolerance) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    got.save(folder.join(format!("{name}.gpu.png"))).unwrap();
    want.save(folder.join(format!("{name}.cpu.png"))).unwrap();
    if let Err(mismatch) = compare(got, want, tolerance) {
        panic!("{name}: {mismatch}; the pictures are in {}", folder.display());
    }
}

#[track_caller]
pub fn assert_agree(name: &str, list: &DrawList) {
    assert_alike(name, &on_gpu(&mut offscreen(), list), &on_cpu(list), Tolerance::Perceptual);
}
