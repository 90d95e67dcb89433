//! A glTF file's JSON and the numbers in its buffers.
//!
//! The `gltf` crate's own readers panic on a damaged file, so only its parser is used, and every index is checked here.

use std::borrow::Cow;

use gltf::json::accessor::{ComponentType, sparse};
use gltf::json::validation::{Checked, USize64};
use gltf::json::{Accessor, Index, Root, buffer};

use crate::source::Source;

/// The extensions that a file may require.
const EXTENSIONS: [&str; 3] = ["KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform"];
/// The most numbers that are read from one file. Accessors can share bytes, so its length is no bound.
const MAX_NUMBERS: u64 = 1 << 27;

/// The buffer that follows the JSON in a `.glb` file.
type Tail<'a> = Option<Cow<'a, [u8]>>;

pub struct File<'a> {
    pub root: &'a Root,
    buffers: Vec<Cow<'a, [u8]>>,
    numbers: u64,
}

/// The JSON of a `.gltf` or `.glb` file, and its tail.
pub fn parse(bytes: &[u8]) -> Result<(Root, Tail<'_>), String> {
    let (json, tail) = match bytes {
        [b'g', b'l', b'T', b'F', _, _, _, _, 0..12, 0, 0, 0, ..] => return Err("its header is damaged".into()),
        [b'g', b'l', b'T', b'F', ..] => {
            gltf::Glb::from_slice(bytes).map(|it| (it.json, it.bin)).map_err(|why| why.to_string())?
        }
        _ => (bytes.into(), None),
    };
    let root = Root::from_str(&encoding_rs::UTF_8.decode(&json).0).map_err(|why| why.to_string())?;
    match root.extensions_required.iter().find(|name| !EXTENSIONS.contains(&name.as_str())) {
        Some(name) => Err(format!("it needs the extension {name}; export it without that")),
        None => Ok((root, tail)),
    }
}

/// The bytes of a `data:` address, if that is what this is.
pub fn inline(uri: &str) -> Option<Result<Cow<'static, [u8]>, String>> {
    let bytes = data_url::DataUrl::process(uri).ok()?.decode_to_vec();
    Some(bytes.map(|(bytes, _)| bytes.into()).map_err(|why| why.to_string()))
}

pub fn unescaped(uri: &str) -> Cow<'_, str> {
    percent_encoding::percent_decode_str(uri).decode_utf8_lossy()
}

pub fn at<T>(items: &[T], index: Index<T>) -> Result<&T, String> {
    items.get(index.value()).ok_or_else(|| format!("it refers to item {} of a list of {}", index.value(), items.len()))
}

impl<'a> File<'a> {
    pub fn new(root: &'a Root, mut tail: Tail<'a>, source: &Source) -> Result<Self, String> {
        let read = |buffer: &buffer::Buffer| match &buffer.uri {
            Some(uri) => inline(uri).unwrap_or_else(|| source.read(&unescaped(uri))),
            None => tail.take().ok_or_else(|| "a buffer has no data".to_owned()),
        };
        Ok(Self { root, buffers: root.buffers.iter().map(read).collect::<Result<_, _>>()?, numbers: 0 })
    }

    pub fn view(&self, index: Index<buffer::View>) -> Result<&[u8], String> {
        let view = at(&self.root.buffer_views, index)?;
        let buffer =
            self.buffers.get(view.buffer.value()).and_then(|it| it.get(size(view.byte_offset.unwrap_or_default())..));
        buffer.and_then(|it| it.get(..size(view.byte_length))).ok_or_else(|| "a buffer is cut short".into())
    }

    /// An accessor's elements. Any components that they lack are 1.
    pub fn read<const N: usize>(&mut self, index: Index<Accessor>) -> Result<Vec<[f32; N]>, String> {
        let accessor = at(&self.root.accessors, index)?;
        let (Checked::Valid(kind), Checked::Valid(shape)) = (accessor.component_type, accessor.type_) else {
            return Err("an accessor has an unknown type".into());
        };
        self.numbers = self.numbers.saturating_add(accessor.count.0.saturating_mul(N as u64));
        if self.numbers > MAX_NUMBERS {
            return Err(format!("it holds more than {MAX_NUMBERS} numbers"));
        }
        let format = Format { kind: kind.0, components: shape.multiplicity(), is_normalized: accessor.normalized };
        let mut elements = match accessor.buffer_view {
            Some(view) => self.elements(view, accessor.byte_offset.unwrap_or_default(), accessor.count, format)?,
            None => vec![[0.0; N]; size(accessor.count)],
        };
        if let Some(sparse::Sparse { count, indices, values, .. }) = &accessor.sparse {
            let Checked::Valid(kind) = indices.component_type else {
                return Err("an index has an unknown type".into());
            };
            let index = Format { kind: kind.0, components: 1, is_normalized: false };
            let count = USize64(count.0.min(accessor.count.0));
            let places = self.elements(indices.buffer_view, indices.byte_offset, count, index)?;
            for ([place], value) in
                places.into_iter().zip(self.elements(values.buffer_view, values.byte_offset, count, format)?)
            {
                *elements.get_mut(place as usize).ok_or("a sparse index is out of range")? = value;
            }
        }
        Ok(elements)
    }

    fn elements<const N: usize>(
        &self,
        view: Index<buffer::View>,
        offset: USize64,
        count: USize64,
        format: Format,
    ) -> Result<Vec<[f32; N]>, String> {
        let (bytes, length) = (self.view(view)?, format.kind.size() * format.components);
        let stride = at(&self.root.buffer_views, view)?.byte_stride.map_or(length, |stride| stride.0.max(length));
        let element = |index: usize| {
            let bytes = bytes.get(size(offset).saturating_add(index.saturating_mul(stride))..)?.get(..length)?;
            let mut components = bytes.chunks(format.kind.size()).map(|bytes| format.number(bytes));
            Some(std::array::from_fn(|_| components.next().unwrap_or(1.0)))
        };
        (0..size(count)).map(element).collect::<Option<_>>().ok_or_else(|| "an accessor reads past its buffer".into())
    }
}

#[derive(Clone, Copy)]
struct Format {
    kind: ComponentType,
    components: usize,
    is_normalized: bool,
}

impl Format {
    fn number(self, bytes: &[u8]) -> f32 {
        let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u32::from(byte));
        let (value, most) = match self.kind {
            ComponentType::F32 => return f32::from_bits(bits),
            ComponentType::I8 => (f32::from(bits as i8), 127.0),
            ComponentType::I16 => (f32::from(bits as i16), 32767.0),
            ComponentType::U8 => (bits as f32, 255.0),
            ComponentType::U16 | ComponentType::U32 => (bits as f32, 65535.0),
        };
        if self.is_normalized { (value / most).max(-1.0) } else { value }
    }
}

fn size(value: USize64) -> usize {
    value.0.try_into().unwrap_or(usize::MAX)
}
