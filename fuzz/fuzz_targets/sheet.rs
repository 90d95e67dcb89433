//! RCSS.
#![no_main]

use footlight_source::SourceText;
use footlight_style::{Environment, Names, Sheet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(source) = SourceText::decode("a.rcss", bytes) {
        Sheet::parse(&source.whole(), &Environment::default(), &mut Names::starting_with(&[]), &mut Vec::new());
    }
});
