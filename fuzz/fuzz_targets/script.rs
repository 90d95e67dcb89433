//! Stories and recordings. A recording that is read can be written, and reads back the same.
#![no_main]

use footlight_core::Recording;
use footlight_core::story::Story;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = Story::parse("a", bytes);
    if let Ok(recording) = Recording::parse("a", bytes) {
        let again = Recording::parse("a", recording.to_string().as_bytes()).unwrap();
        assert_eq!((&again.header, again.lines()), (&recording.header, recording.lines()));
    }
});
