//! A storage buffer that uploads only what changed.

use std::ops::Range;

use bytemuck::{Pod, bytes_of, cast_slice};

use super::Uplink;

/// An array on the GPU, with a copy here to compare against.
pub struct Table<T> {
    buffer: wgpu::Buffer,
    label: &'static str,
    copy: Vec<T>,
    /// Where [`Table::push`] writes next.
    cursor: usize,
    /// The most records that the device lets a shader see.
    limit: usize,
    changed: Vec<Range<usize>>,
}

impl<T: Pod> Table<T> {
    /// Enough for millions of quads.
    const MAX_BYTES: u64 = 64 << 20;
    const FIRST_CAPACITY: usize = 256;
    /// Changes this close together go in one write, since a write has a price of its own.
    const GAP: usize = 512 / size_of::<T>();

    pub fn new(device: &wgpu::Device, label: &'static str) -> Self {
        let bytes = device.limits().max_storage_buffer_binding_size.min(Self::MAX_BYTES);
        let buffer = Self::allocate(device, label, Self::FIRST_CAPACITY);
        Self { buffer, label, copy: Vec::new(), cursor: 0, limit: bytes as usize / size_of::<T>(), changed: Vec::new() }
    }

    pub fn buffer(&self) -> &wgpu::Buffer {
        &self.buffer
    }

    /// The most records that it can hold.
    pub fn limit(&self) -> u32 {
        self.limit as u32
    }

    /// The index that the next pushed record gets.
    pub fn cursor(&self) -> u32 {
        self.cursor as u32
    }

    /// Starts pushing from the beginning again.
    pub fn rewind(&mut self) {
        self.cursor = 0;
    }

    /// Adds a record and returns its index, unless the table is full.
    #[inline]
    pub fn push(&mut self, record: T) -> Option<u32> {
        let index = self.cursor;
        if self.copy.get(index).is_none_or(|old| bytes_of(old) != bytes_of(&record)) {
            if index == self.limit {
                return None;
            }
            self.write(index, &[record]);
        }
        self.cursor += 1;
        Some(index as u32)
    }

    /// Overwrites the records from `start` on, which must stay within the limit.
    pub fn write(&mut self, start: usize, records: &[T]) {
        let end = start + records.len();
        if self.copy.len() < end {
            self.copy.resize(end, T::zeroed());
        }
        self.copy[start..end].copy_from_slice(records);
        match self.changed.last_mut() {
            Some(last) if (last.start..=last.end + Self::GAP).contains(&start) => last.end = last.end.max(end),
            _ => self.changed.push(start..end),
        }
    }

    /// Uploads the changes. Returns whether that took a new buffer.
    pub fn flush(&mut self, uplink: &mut Uplink) -> bool {
        let grows = size_of_val(&*self.copy) as u64 > self.buffer.size();
        if grows {
            let larger = Self::allocate(uplink.device, self.label, self.copy.len().next_power_of_two().min(self.limit));
            uplink.submit_now(|encoder| encoder.copy_buffer_to_buffer(&self.buffer, 0, &larger, 0, self.buffer.size()));
            self.buffer = larger;
        }
        for range in self.changed.drain(..) {
            let offset = range.start * size_of::<T>();
            let bytes = cast_slice(&self.copy[range]);
            uplink.queue.write_buffer(&self.buffer, offset as u64, bytes);
            uplink.bytes += bytes.len();
        }
        grows
    }

    fn allocate(device: &wgpu::Device, label: &str, capacity: usize) -> wgpu::Buffer {
        device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size: (capacity * size_of::<T>()) as u64,
            usage: wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_SRC | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }
}
