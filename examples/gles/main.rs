//! Draws a story with OpenGL ES 3 and no window: `cargo run --example gles STORY OUT.png`.
//!
//! `painter.rs` is all that a renderer of your own needs. The rest gets a context, which your engine already has.
#![allow(unsafe_code, reason = "every call to OpenGL is")]

mod painter;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use footlight_core::draw::UVec2;
use footlight_snapshot::triangles::Tessellator;
use footlight_snapshot::{Picture, StoryFile};
use glow::HasContext;
use khronos_egl as egl;
use painter::Painter;

const PLATFORM_SURFACELESS_MESA: egl::Enum = 0x31dd;

fn main() -> Result<()> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let (story, output) = paths.next().zip(paths.next()).context("name a story, and the PNG to write")?;
    let mut story = StoryFile::open(&story)?;
    let mut frame = story.player.start()?;

    // SAFETY: it is the system's EGL, and it stays loaded for as long as `gl` is used.
    let library = unsafe { egl::DynamicInstance::<egl::EGL1_5>::load_required() }.map_err(|why| anyhow!("{why}"))?;
    let gl = open_context(&library, frame.draw_list.size)?;
    let (mut tessellator, mut painter) = (Tessellator::default(), Painter::new(&gl).map_err(anyhow::Error::msg)?);
    loop {
        // SAFETY: the context is current on this thread.
        unsafe {
            gl.clear_color(0.0, 0.0, 0.0, 1.0);
            gl.clear(glow::COLOR_BUFFER_BIT);
        }
        painter.draw(&tessellator.tessellate(&frame.draw_list), frame.draw_list.size).map_err(anyhow::Error::msg)?;
        match story.player.advance() {
            Some(next) => frame = next?,
            None => return Ok(read_back(&gl, frame.draw_list.size).context("the picture is empty")?.save(output)?),
        }
    }
}

fn open_context(library: &egl::DynamicInstance<egl::EGL1_5>, size: UVec2) -> Result<glow::Context> {
    // SAFETY: this platform takes no native display.
    let display =
        unsafe { library.get_platform_display(PLATFORM_SURFACELESS_MESA, egl::DEFAULT_DISPLAY, &[egl::ATTRIB_NONE]) }?;
    library.initialize(display)?;
    let wanted =
        [egl::SURFACE_TYPE, egl::PBUFFER_BIT, egl::RENDERABLE_TYPE, egl::OPENGL_ES3_BIT, egl::ALPHA_SIZE, 8, egl::NONE];
    let config = library.choose_first_config(display, &wanted)?.context("there is no OpenGL ES 3")?;
    let area = [egl::WIDTH, size.x as i32, egl::HEIGHT, size.y as i32, egl::NONE];
    let surface = library.create_pbuffer_surface(display, config, &area)?;
    let context = library.create_context(display, config, None, &[egl::CONTEXT_MAJOR_VERSION, 3, egl::NONE])?;
    library.make_current(display, Some(surface), Some(surface), Some(context))?;
    let find = |name: &str| library.get_proc_address(name).map_or(std::ptr::null(), |function| function as *const _);
    // SAFETY: the functions are those of the current context.
    Ok(unsafe { glow::Context::from_loader_function(find) })
}

fn read_back(gl: &glow::Context, size: UVec2) -> Option<Picture> {
    let mut bytes = vec![0; 4 * size.element_product() as usize];
    let into = glow::PixelPackData::Slice(Some(&mut bytes));
    // SAFETY: `bytes` has room for just these pixels.
    unsafe { gl.read_pixels(0, 0, size.x as i32, size.y as i32, glow::RGBA, glow::UNSIGNED_BYTE, into) };
    Picture::from_rgba(size, bytes.chunks(4 * size.x as usize).rev().flatten().copied().collect())
}
