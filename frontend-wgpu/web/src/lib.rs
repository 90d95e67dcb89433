//! Runs an app in a browser's canvas, with WebGPU.
//!
//! `page/footlight.js` turns the page's events into the JSON of input events, and carries out the requests that come
//! back. On other targets than wasm32 this crate is empty.
#![cfg(target_arch = "wasm32")]

use std::time::Duration;

use footlight_app::{FileRequest, Request, Sound};
use footlight_draw::Color;
use footlight_input::FrameInput;
use footlight_play::App;
use footlight_wgpu::{Renderer, Target};
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_sys::HtmlCanvasElement;

/// An app and its canvas. Return one from an exported `async fn start(canvas)`.
#[wasm_bindgen]
pub struct Page {
    app: Box<dyn App>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
}

impl Page {
    /// Gets ready to show `app` in `canvas`.
    ///
    /// # Errors
    ///
    /// If the browser has no WebGPU.
    pub async fn open(app: impl App + 'static, canvas: HtmlCanvasElement) -> Result<Self, JsError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas))?;
        let adapter = instance.request_adapter(&Default::default()).await?;
        let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = adapter.request_device(&wanted).await?;
        let config =
            surface.get_default_config(&adapter, 0, 0).ok_or_else(|| JsError::new("cannot draw to the canvas"))?;
        let renderer = Renderer::new(&device, Target::new(config.format));
        Ok(Self { app: Box::new(app), surface, config, device, queue, renderer })
    }
}

#[wasm_bindgen]
impl Page {
    /// Steps and draws. `events` is a JSON list of input events, and the result is one of requests.
    ///
    /// # Errors
    ///
    /// If `events` is no list.
    pub fn step(&mut self, seconds: f64, events: &str) -> Result<String, JsError> {
        let dt = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        // A keyboard may have keys that have no name here.
        let known = serde_json::from_str::<Vec<Value>>(events)?.into_iter().flat_map(serde_json::from_value);
        let frame = self.app.step(&FrameInput { dt, events: known.collect() });
        let size = frame.draw_list.size.map(|side| side.clamp(1, self.device.limits().max_texture_dimension_2d));
        let is_resized = (self.config.width, self.config.height) != size.into();
        if is_resized {
            (self.config.width, self.config.height) = size.into();
            self.surface.configure(&self.device, &self.config);
        }
        if (frame.changed || is_resized)
            && let wgpu::CurrentSurfaceTexture::Success(picture) = self.surface.get_current_texture()
        {
            let view = picture.texture.create_view(&Default::default());
            self.renderer.render(&self.queue, &frame.draw_list, &view, Some(Color::BLACK));
            self.queue.present(picture);
        }
        let warnings = frame.diagnostics.iter().map(|fault| json!(["warn", fault.to_string()]));
        Ok(Value::from_iter(frame.requests.iter().filter_map(call).chain(warnings)).to_string())
    }
}

/// The name and arguments of the function in `footlight.js` that carries out a request, if one does.
fn call(request: &Request) -> Option<Value> {
    Some(match request {
        Request::Cursor(name) => json!(["cursor", name]),
        Request::WriteClipboard(text) => json!(["copy", text]),
        Request::ReadClipboard => json!(["paste"]),
        Request::Fullscreen(is_on) => json!(["fullscreen", is_on]),
        Request::File(name, FileRequest::Load) => json!(["load", name]),
        Request::File(name, FileRequest::Save(text)) => json!(["save", name, text]),
        Request::File(name, FileRequest::SetAside) => json!(["setAside", name]),
        Request::Sound(Sound::Play(bus, clip)) => json!(["play", bus, clip.rate, *clip.samples, false]),
        Request::Sound(Sound::Loop(bus, clip)) => json!(["play", bus, clip.rate, *clip.samples, true]),
        Request::Sound(Sound::StopLoop(bus)) => json!(["stopLoop", bus]),
        Request::Sound(Sound::Volume(bus, volume)) => json!(["volume", bus, volume]),
        Request::Sound(Sound::MasterVolume(volume)) => json!(["volume", null, volume]),
        _ => return None,
    })
}
