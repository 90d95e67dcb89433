//! The renderer in a host's own device and pass.

use footlight_draw::*;
use footlight_snapshot::{Picture, Tolerance};
use footlight_wgpu::wgpu::{self, TextureFormat, TextureUsages};
use footlight_wgpu::{Pixels, Renderer, Target};

use crate::check::*;
use crate::lists::*;

struct Host {
    device: wgpu::Device,
    queue: wgpu::Queue,
}

impl Host {
    fn new() -> Self {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default())).unwrap();
        Self { device, queue }
    }

    fn view(&self, format: TextureFormat, sample_count: u32, usage: TextureUsages) -> wgpu::TextureView {
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: SIZE.x, height: SIZE.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        });
        texture.create_view(&Default::default())
    }

    /// Draws the host's own picture.
    fn paint(&self, view: &wgpu::TextureView, world: &Placement) {
        let mut renderer = Renderer::new(&self.device, Target::new(view.texture().format()));
        renderer.render(&self.queue, &list([world.clone()]), view, Some(Color::BLACK));
    }

    fn draw_in_pass(
        &self,
        renderer: &mut Renderer,
        ui: &DrawList,
        behind: Option<&wgpu::Texture>,
        pass: &wgpu::RenderPassDescriptor,
    ) {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        renderer.prepare(&self.queue, &mut encoder, ui, behind);
        renderer.draw(&mut encoder.begin_render_pass(pass));
        self.queue.submit([encoder.finish()]);
    }

    fn read(&self, view: &wgpu::TextureView) -> Picture {
        picture(Pixels::read(&self.device, &self.queue, view.texture()).unwrap())
    }
}

fn attachment(view: &wgpu::TextureView, load: wgpu::LoadOp<wgpu::Color>) -> wgpu::RenderPassColorAttachment<'_> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

#[test]
fn a_backdrop_blurs_the_hosts_picture_in_every_frame() {
    let host = Host::new();
    let pane = frosted(round(rect(-90.0, -70.0, 180.0, 140.0), 20.0), 6.0, card());
    let ui = group([at(150.0, 150.0, pane), leaf([fill(rect(300.0, 20.0, 50.0, 50.0), BLUE)])]);
    let ui_list = list([ui.clone()]);
    for format in [TextureFormat::Rgba8Unorm, TextureFormat::Rgba8UnormSrgb] {
        for usage in [TextureUsages::COPY_SRC, TextureUsages::COPY_SRC | TextureUsages::TEXTURE_BINDING] {
            let view = host.view(format, 1, usage);
            let color_attachments = &[Some(attachment(&view, wgpu::LoadOp::Load))];
            let pass = wgpu::RenderPassDescriptor { color_attachments, ..Default::default() };
            let mut renderer = Renderer::new(&host.device, Target::new(format));
            for world in [stripes(), at(-20.0, 0.0, stripes())] {
                host.paint(&view, &world);
                host.draw_in_pass(&mut renderer, &ui_list, Some(view.texture()), &pass);
                assert_alike(
                    "host-backdrop",
                    &host.read(&view),
                    &on_cpu(&list([world, ui.clone()])),
                    Tolerance::Perceptual,
                );
            }
            assert_eq!(renderer.stats().uploaded_bytes, 0);
        }
    }
}

#[test]
fn a_linear_target_still_blends_in_srgb() {
    let host = Host::new();
    let view = host.view(TextureFormat::Rgba8UnormSrgb, 1, TextureUsages::COPY_SRC);
    let veil = Color { a: 128, ..Color::BLACK };
    let ui = group([at(100.0, 100.0, card()), leaf([fill(rect(80.0, 80.0, 200.0, 150.0), veil)])]);
    let mut renderer = Renderer::new(&host.device, Target::new(TextureFormat::Rgba8UnormSrgb));

    host.paint(&view, &stripes());
    renderer.render(&host.queue, &list([ui.clone()]), &view, None);
    assert_alike("linear-over-host", &host.read(&view), &on_cpu(&list([stripes(), ui.clone()])), Tolerance::Perceptual);

    renderer.render(&host.queue, &list([ui.clone()]), &view, Some(SLATE));
    let want = on_cpu(&list([leaf([fill(Rect::EVERYTHING, SLATE)]), ui]));
    assert_alike("linear-over-colour", &host.read(&view), &want, Tolerance::Perceptual);
}

#[test]
fn the_hosts_pass_may_have_samples_and_depth() {
    let host = Host::new();
    let (format, depth_format) = (TextureFormat::Rgba8Unorm, TextureFormat::Depth24PlusStencil8);
    let [samples, depth] = [format, depth_format].map(|format| host.view(format, 4, TextureUsages::empty()));
    let resolved = host.view(format, 1, TextureUsages::COPY_SRC);
    let color = attachment(&samples, wgpu::LoadOp::Clear(wgpu::Color::BLACK));
    let pass = wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment { resolve_target: Some(&resolved), ..color })],
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: &depth,
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0.0), store: wgpu::StoreOp::Store }),
            stencil_ops: None,
        }),
        ..Default::default()
    };
    let target = Target { samples: 4, depth_stencil: Some(depth_format), ..Target::new(format) };
    let mut renderer = Renderer::new(&host.device, target);
    let pane = frosted(round(rect(50.0, 50.0, 120.0, 90.0), 9.0), 4.0, group([]));
    let ui = list([leaf([fill(Rect::EVERYTHING, SLATE)]), turned(vec2(150.0, 120.0), 1.5, 0.3, card()), pane]);
    for size in [UVec2::ZERO, UVec2::MAX, SIZE] {
        host.draw_in_pass(&mut renderer, &DrawList { size, ..ui.clone() }, Some(samples.texture()), &pass);
    }
    assert_alike("multisampled", &host.read(&resolved), &on_cpu(&ui), Tolerance::Perceptual);
}
