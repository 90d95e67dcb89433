//! Footlight's wgpu renderer and desktop shell.
