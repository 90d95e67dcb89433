//! Footlight as a guest in an engine that has its own loop, device and passes: `cargo run --example host`.
//!
//! The engine draws its world, Footlight draws a HUD over that, and the engine draws a crosshair on top. The HUD blurs
//! the world and shows a texture of the engine's. A second document is on a sign in the world, and can be clicked there.

mod engine;
mod game;

use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use footlight_core::draw::uvec2;
use footlight_core::input::{FrameInput, InputEvent};
use footlight_wgpu::desktop::{Translator, winit};
use game::Game;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

struct Host {
    running: Option<(Arc<Window>, Game)>,
    translator: Translator,
    /// What has happened since the last frame.
    input: FrameInput,
    last_frame: Instant,
    outcome: Result<()>,
}

fn main() -> Result<()> {
    let (translator, input) = (Translator::new(1.0), FrameInput::default());
    let mut host = Host { running: None, translator, input, last_frame: Instant::now(), outcome: Ok(()) };
    EventLoop::new()?.run_app(&mut host)?;
    host.outcome
}

impl Host {
    fn start(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let attributes = Window::default_attributes().with_title("Host").with_inner_size(PhysicalSize::new(800, 450));
        let window = Arc::new(event_loop.create_window(attributes)?);
        let (size, scale) = (window.inner_size(), window.scale_factor());
        self.translator = Translator::new(scale);
        self.input.events.extend([InputEvent::Resize(uvec2(size.width, size.height)), InputEvent::Scale(scale as f32)]);
        self.running = Some((window.clone(), Game::new(engine::Engine::new(window, event_loop)?)?));
        Ok(())
    }

    fn end_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Host {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let outcome = self.start(event_loop);
        self.end_on_error(event_loop, outcome);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.translator.translate(&event, &mut self.input.events);
        match (event, &mut self.running) {
            (WindowEvent::CloseRequested, _) => event_loop.exit(),
            (WindowEvent::RedrawRequested, Some((window, game))) => {
                self.input.dt = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
                let outcome = game.frame(&std::mem::take(&mut self.input));
                window.request_redraw();
                self.end_on_error(event_loop, outcome);
            }
            _ => {}
        }
    }

    // The surface has to go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.running = None;
    }
}
