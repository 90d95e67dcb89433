//! Footlight's triangles in OpenGL ES 3.

use footlight_core::draw::UVec2;
use footlight_snapshot::triangles::{Batch, Tessellator, Triangles, Upload, Vertex};
use glow::HasContext;

const VERTEX_SHADER: &str = "#version 300 es
    uniform vec2 viewport;
    layout(location = 0) in vec2 position;
    layout(location = 1) in vec2 corner_uv;
    layout(location = 2) in vec4 corner_color;
    out vec2 uv;
    out vec4 color;
    void main() {
        uv = corner_uv;
        color = corner_color;
        gl_Position = vec4((position / viewport - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    }";
const FRAGMENT_SHADER: &str = "#version 300 es
    precision highp float;
    uniform sampler2D picture;
    in vec2 uv;
    in vec4 color;
    out vec4 result;
    void main() { result = color * texture(picture, uv); }";

/// It takes the context to be its own. An engine would bind its program and buffers in each frame.
pub struct Painter<'a> {
    gl: &'a glow::Context,
    program: glow::Program,
    textures: Vec<glow::Texture>,
}

impl<'a> Painter<'a> {
    pub fn new(gl: &'a glow::Context) -> Result<Self, String> {
        // SAFETY: the context is current, and the attributes are the fields of `Vertex`.
        unsafe {
            let program = gl.create_program()?;
            for (kind, source) in [(glow::VERTEX_SHADER, VERTEX_SHADER), (glow::FRAGMENT_SHADER, FRAGMENT_SHADER)] {
                let shader = gl.create_shader(kind)?;
                gl.shader_source(shader, source);
                gl.compile_shader(shader);
                gl.attach_shader(program, shader);
            }
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                return Err(gl.get_program_info_log(program));
            }
            gl.use_program(Some(program));
            gl.bind_vertex_array(Some(gl.create_vertex_array()?));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
            gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(gl.create_buffer()?));
            for (index, count, kind) in [(0, 2, glow::FLOAT), (1, 2, glow::FLOAT), (2, 4, glow::UNSIGNED_BYTE)] {
                gl.vertex_attrib_pointer_f32(index, count, kind, true, size_of::<Vertex>() as i32, 8 * index as i32);
                gl.enable_vertex_attrib_array(index);
            }
            gl.enable(glow::BLEND);
            gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
            Ok(Self { gl, program, textures: Vec::new() })
        }
    }

    pub fn draw(&mut self, triangles: &Triangles, viewport: UVec2) -> Result<(), String> {
        triangles.uploads.iter().try_for_each(|upload| self.upload(upload))?;
        let gl = self.gl;
        // SAFETY: the context is current, and each batch lies within the buffers.
        unsafe {
            gl.viewport(0, 0, viewport.x as i32, viewport.y as i32);
            gl.uniform_2_f32(
                gl.get_uniform_location(self.program, "viewport").as_ref(),
                viewport.x as f32,
                viewport.y as f32,
            );
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytemuck::cast_slice(&triangles.vertices), glow::STREAM_DRAW);
            gl.buffer_data_u8_slice(
                glow::ELEMENT_ARRAY_BUFFER,
                bytemuck::cast_slice(&triangles.indices),
                glow::STREAM_DRAW,
            );
            gl.enable(glow::SCISSOR_TEST);
            for Batch { texture, scissor, indices } in &triangles.batches {
                // OpenGL counts from the bottom.
                let (bottom, size) = (viewport.y as i32 - scissor.max.y as i32, scissor.size().as_ivec2());
                gl.scissor(scissor.min.x as i32, bottom, size.x, size.y);
                gl.bind_texture(glow::TEXTURE_2D, Some(self.textures[*texture]));
                gl.draw_elements(glow::TRIANGLES, indices.len() as i32, glow::UNSIGNED_INT, 4 * indices.start as i32);
            }
            gl.disable(glow::SCISSOR_TEST);
        }
        Ok(())
    }

    fn upload(&mut self, Upload { texture, origin, size, rgba }: &Upload) -> Result<(), String> {
        let (gl, side, at, size) = (self.gl, Tessellator::TEXTURE_SIDE as i32, origin.as_ivec2(), size.as_ivec2());
        // SAFETY: the context is current, and `rgba` has all the pixels of its rectangle.
        unsafe {
            if *texture == self.textures.len() {
                self.textures.push(gl.create_texture()?);
                gl.bind_texture(glow::TEXTURE_2D, self.textures.last().copied());
                gl.tex_storage_2d(glow::TEXTURE_2D, 1, glow::RGBA8, side, side);
                gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::LINEAR as i32);
            }
            gl.bind_texture(glow::TEXTURE_2D, Some(self.textures[*texture]));
            let pixels = glow::PixelUnpackData::Slice(Some(rgba));
            gl.tex_sub_image_2d(
                glow::TEXTURE_2D,
                0,
                at.x,
                at.y,
                size.x,
                size.y,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                pixels,
            );
        }
        Ok(())
    }
}
