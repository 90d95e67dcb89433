//! Footlight's CPU renderer and golden-image comparison.
