//! What the renderer keeps on the device.

pub mod atlas;
pub mod host;
pub mod pipelines;
pub mod records;
pub mod table;
pub mod tables;
pub mod texture;

/// The way to the device during one frame, which counts what is sent along it.
pub struct Uplink<'a> {
    pub device: &'a wgpu::Device,
    pub queue: &'a wgpu::Queue,
    /// The bytes written to buffers and textures so far.
    pub bytes: usize,
}

impl Uplink<'_> {
    /// Runs commands after the writes made so far, and before any that follow.
    fn submit_now(&self, record: impl FnOnce(&mut wgpu::CommandEncoder)) {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        record(&mut encoder);
        self.queue.submit([encoder.finish()]);
    }
}
