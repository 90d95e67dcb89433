//! The buffers and bind groups that each view fills afresh.

use bytemuck::{bytes_of, cast_slice};
use footlight_draw::{View, uvec2};
use wgpu::{BindingResource, BufferUsages, TextureFormat, TextureUsages};

use super::attachments::create;
use super::pipelines::Pipelines;
use super::records::{Setting, rows};
use crate::gpu::Uplink;
use crate::gpu::texture::extent;

/// The joints in a row of their texture. Each takes three texels.
const JOINTS_ACROSS: usize = 256;

/// They are written between one view's submission and the next, so one set serves all views.
pub struct Inputs {
    setting: wgpu::Buffer,
    joints: wgpu::Texture,
    vertices: wgpu::Buffer,
    comparing: wgpu::Sampler,
    repeating: wgpu::Sampler,
}

impl Inputs {
    pub fn new(device: &wgpu::Device) -> Self {
        let linear = wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        };
        let (compare, repeat) = (Some(wgpu::CompareFunction::GreaterEqual), wgpu::AddressMode::Repeat);
        Self {
            setting: buffer(device, size_of::<Setting>(), BufferUsages::UNIFORM),
            joints: joint_texture(device, 1),
            vertices: buffer(device, 4096, BufferUsages::VERTEX),
            comparing: device.create_sampler(&wgpu::SamplerDescriptor { compare, ..linear.clone() }),
            repeating: device.create_sampler(&wgpu::SamplerDescriptor {
                address_mode_u: repeat,
                address_mode_v: repeat,
                ..linear
            }),
        }
    }

    /// Uploads a view's setting and joints, and gives their bind group.
    pub fn setting(&mut self, view: &View, pipelines: &Pipelines, uplink: &mut Uplink) -> wgpu::BindGroup {
        uplink.queue.write_buffer(&self.setting, 0, bytes_of(&Setting::new(view)));
        uplink.bytes += size_of::<Setting>();
        let most_rows = uplink.device.limits().max_texture_dimension_2d as usize;
        let height = view.joints.len().div_ceil(JOINTS_ACROSS).min(most_rows);
        if height > self.joints.height() as usize {
            self.joints = joint_texture(uplink.device, height.next_power_of_two().min(most_rows));
        }
        if height > 0 {
            let mut texels: Vec<_> = view.joints.iter().map(rows).collect();
            texels.resize(height * JOINTS_ACROSS, Default::default());
            let (bytes, width) = (cast_slice(&texels), self.joints.width());
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(width * 16), ..Default::default() };
            uplink.queue.write_texture(self.joints.as_image_copy(), bytes, layout, extent(uvec2(width, height as u32)));
            uplink.bytes += bytes.len();
        }
        let joints = self.joints.create_view(&Default::default());
        bind(
            uplink.device,
            &pipelines.setting,
            [self.setting.as_entire_binding(), BindingResource::TextureView(&joints)],
        )
    }

    /// The bind group of a shadow map.
    pub fn shadows(&self, map: &wgpu::TextureView, pipelines: &Pipelines, device: &wgpu::Device) -> wgpu::BindGroup {
        let [comparing, repeating] = [&self.comparing, &self.repeating].map(BindingResource::Sampler);
        bind(device, &pipelines.shadows, [BindingResource::TextureView(map), comparing, repeating])
    }

    /// Uploads vertex data to the start of a buffer. `None` if no buffer can hold so much.
    pub fn vertices(&mut self, bytes: &[u8], uplink: &mut Uplink) -> Option<wgpu::Buffer> {
        let size = bytes.len().next_power_of_two();
        if size as u64 > uplink.device.limits().max_buffer_size {
            return None;
        }
        if size as u64 > self.vertices.size() {
            self.vertices = buffer(uplink.device, size, BufferUsages::VERTEX);
        }
        uplink.queue.write_buffer(&self.vertices, 0, bytes);
        uplink.bytes += bytes.len();
        Some(self.vertices.clone())
    }
}

fn buffer(device: &wgpu::Device, size: usize, usage: BufferUsages) -> wgpu::Buffer {
    let (size, usage) = (size as u64, usage | BufferUsages::COPY_DST);
    device.create_buffer(&wgpu::BufferDescriptor { label: super::LABEL, size, usage, mapped_at_creation: false })
}

fn joint_texture(device: &wgpu::Device, rows: usize) -> wgpu::Texture {
    let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
    create(device, uvec2(3 * JOINTS_ACROSS as u32, rows as u32), TextureFormat::Rgba32Float, 1, usage)
}

fn bind<const N: usize>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: [BindingResource; N],
) -> wgpu::BindGroup {
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: super::LABEL, layout, entries: &entries })
}
