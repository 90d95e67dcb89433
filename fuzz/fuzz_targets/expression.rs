//! The expressions of bindings, in each place that one can be.
#![no_main]

use footlight_core::model::Lexicon;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let outer = Lexicon::new("m");
    let lexicon = outer.enter_loop(text, 0).map_or(outer, |entered| entered.1);
    _ = (lexicon.expression(text), lexicon.statements(text), lexicon.path(text));
});
