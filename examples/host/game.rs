//! All that involves Footlight.

use anyhow::Result;
use footlight_core::draw::{Color, Rect, Transform, UVec2, uvec2};
use footlight_core::input::{FrameInput, InputEvent};
use footlight_core::{Call, MemoryFiles, Model, Ui};
use footlight_wgpu::{Renderer, Target, wgpu};

use crate::engine::{Engine, Shape, begin_pass};

const SIGN_SIZE: UVec2 = uvec2(400, 240);

#[derive(Default, Model)]
struct Harbour {
    is_open: bool,
}

pub struct Game {
    engine: Engine,
    harbour: Harbour,
    /// Each `Ui` has a renderer of its own, which keeps what it made of the last frame.
    hud: (Ui, Renderer),
    sign: (Ui, Renderer),
    sign_texture: wgpu::TextureView,
    radar_texture: wgpu::TextureView,
}

impl Game {
    pub fn new(engine: Engine) -> Result<Self> {
        let open = |markup: &str, format| -> Result<_> {
            let mut ui = Ui::new(MemoryFiles::default().with_text("ui.rml", markup));
            ui.load("ui.rml")?;
            Ok((ui, Renderer::new(&engine.device, Target::new(format))))
        };
        let (hud, mut sign) =
            (open(include_str!("hud.rml"), engine.format())?, open(include_str!("sign.rml"), Engine::TEXTURE)?);
        sign.0
            .handle::<Call>(&FrameInput { events: vec![InputEvent::Resize(SIGN_SIZE)], ..Default::default() }, &mut ());
        let (sign_texture, radar_texture) = (engine.texture(SIGN_SIZE), engine.texture(UVec2::splat(128)));
        Ok(Self { engine, harbour: Harbour::default(), hud, sign, sign_texture, radar_texture })
    }

    pub fn frame(&mut self, input: &FrameInput) -> Result<()> {
        let Self { engine, hud: (hud, hud_renderer), sign: (sign, sign_renderer), .. } = self;
        let mut models = ("harbour", &mut self.harbour);
        hud.handle::<Call>(input, &mut models);

        // The matrix that takes the sign's pixels to the window's, run backwards, takes the pointer to the sign.
        let placement = Transform::from(engine.sign_to_window(SIGN_SIZE, hud.size()));
        let is_on_sign = |point: &_| !hud.used().pointer && Rect::from_size(SIGN_SIZE.as_vec2()).contains(*point);
        sign.handle::<Call>(&input.mapped(|point| placement.unproject(point).filter(is_on_sign)), &mut models);
        sign_renderer.render(
            &engine.queue,
            &sign.frame(&models).draw_list,
            &self.sign_texture,
            Some(Color::TRANSPARENT),
        );

        let Some(window) = engine.next_picture(hud.size()) else { return Ok(()) };
        let view = window.texture.create_view(&Default::default());
        let mut encoder = engine.device.create_command_encoder(&Default::default());
        engine.draw(&mut begin_pass(&mut encoder, &self.radar_texture), Shape::Radar);
        hud_renderer.set_texture("radar", self.radar_texture.texture())?;
        {
            let mut pass = begin_pass(&mut encoder, &view);
            engine.draw(&mut pass, Shape::World);
            engine.draw(&mut pass, Shape::Sign(&self.sign_texture));
        }
        // Between passes, so that the HUD's blur can read the world.
        hud_renderer.prepare(&engine.queue, &mut encoder, &hud.frame(&models).draw_list, Some(&window.texture));
        {
            let mut pass = begin_pass(&mut encoder, &view);
            hud_renderer.draw(&mut pass);
            engine.draw(&mut pass, Shape::Crosshair);
        }
        engine.queue.submit([encoder.finish()]);
        engine.queue.present(window);
        Ok(())
    }
}
