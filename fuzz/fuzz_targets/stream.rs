//! The draw-list stream. A list that is decoded can be walked, and sent on.
#![no_main]

use footlight_core::draw::stream::{Decoder, Encoder};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut rest, mut decoder, mut encoder, mut relay) = (bytes, Decoder::new(), Encoder::new(), Decoder::new());
    while !rest.is_empty()
        && let Ok(list) = decoder.decode(&mut rest)
    {
        let mut sent = Vec::new();
        encoder.encode(&list, &mut sent).unwrap();
        assert_eq!(relay.decode(&mut &sent[..]).unwrap().flatten().entries.len(), list.flatten().entries.len());
    }
});
