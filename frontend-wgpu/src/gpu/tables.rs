//! All the tables that shaders read, and the bind group that shows them.

use wgpu::ShaderStages;

use super::Uplink;
use super::records::{Clip, Effect, Entry, Placement, Warp, Word};
use super::table::Table;

/// The heap lasts from frame to frame. The other tables are pushed afresh for each new list.
pub struct Tables {
    pub heap: Table<Word>,
    pub entries: Table<Entry>,
    pub placements: Table<Placement>,
    pub warps: Table<Warp>,
    /// The rectangle of the viewport that each pass of quads shows.
    pub views: Table<[f32; 4]>,
    pub clips: Table<Clip>,
    pub effects: Table<Effect>,
    sampler: wgpu::Sampler,
    layout: wgpu::BindGroupLayout,
    bind_group: Option<wgpu::BindGroup>,
}

const TABLES: usize = 7;
const CLIPS_BINDING: u32 = 5;

impl Tables {
    pub fn new(device: &wgpu::Device) -> Self {
        let entry = |binding, visibility, ty| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
        let storage = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Storage { read_only: true },
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let stage = |binding| if binding == CLIPS_BINDING { ShaderStages::FRAGMENT } else { ShaderStages::VERTEX };
        let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let tables = (0..TABLES as u32).map(|binding| entry(binding, stage(binding), storage));
        let entries: Vec<_> = tables.chain([entry(TABLES as u32, ShaderStages::FRAGMENT, sampler)]).collect();
        Self {
            heap: Table::new(device, "footlight heap"),
            entries: Table::new(device, "footlight entries"),
            placements: Table::new(device, "footlight placements"),
            warps: Table::new(device, "footlight warps"),
            views: Table::new(device, "footlight views"),
            clips: Table::new(device, "footlight clips"),
            effects: Table::new(device, "footlight effects"),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            layout: device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: Some("footlight tables"),
                entries: &entries,
            }),
            bind_group: None,
        }
    }

    pub fn layout(&self) -> &wgpu::BindGroupLayout {
        &self.layout
    }

    /// Sets the first bind group, which exists from the first flush on.
    pub fn bind(&self, pass: &mut wgpu::RenderPass) {
        if let Some(bind_group) = &self.bind_group {
            pass.set_bind_group(0, bind_group, &[]);
        }
    }

    /// Starts a new list, with the records at index 0 that stand for no warp and no clip.
    pub fn rewind(&mut self) {
        self.entries.rewind();
        self.placements.rewind();
        self.warps.rewind();
        self.views.rewind();
        self.clips.rewind();
        self.effects.rewind();
        self.warps.push(Warp::identity());
        self.clips.push(Clip::default());
    }

    /// Uploads every change.
    pub fn flush(&mut self, uplink: &mut Uplink) {
        let tables: [_; TABLES] = [
            (self.heap.flush(uplink), self.heap.buffer()),
            (self.entries.flush(uplink), self.entries.buffer()),
            (self.placements.flush(uplink), self.placements.buffer()),
            (self.warps.flush(uplink), self.warps.buffer()),
            (self.views.flush(uplink), self.views.buffer()),
            (self.clips.flush(uplink), self.clips.buffer()),
            (self.effects.flush(uplink), self.effects.buffer()),
        ];
        if self.bind_group.is_some() && !tables.iter().any(|&(is_new, _)| is_new) {
            return;
        }
        let buffers = tables.iter().map(|(_, buffer)| buffer.as_entire_binding());
        let resources = buffers.chain([wgpu::BindingResource::Sampler(&self.sampler)]);
        let entries: Vec<_> =
            (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
        self.bind_group = Some(uplink.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("footlight tables"),
            layout: &self.layout,
            entries: &entries,
        }));
    }
}
