//! Footlight's showcase, written on the public API as an example to copy.
