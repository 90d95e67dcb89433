//! Strategies for [`proptest`]: the ones that Footlight's own property tests use, for yours.
//!
//! ```
//! use footlight_generate::{input, seeded};
//! use proptest::prelude::*;
//!
//! proptest!(seeded(20), |(frames in input::frames([1280, 720].into(), 30))| {
//!     // Step your app through `frames`, and check what must always hold.
//!     prop_assert!(frames.len() <= 30);
//! });
//! ```
#![forbid(unsafe_code)]

pub mod damage;
pub mod documents;
pub mod expressions;
pub mod input;
pub mod lists;

use proptest::test_runner::{Config, RngSeed};

/// The same cases every run, unless `PROPTEST_RNG_SEED` asks for others. Then `PROPTEST_CASES` says how many.
pub fn seeded(cases: u32) -> Config {
    let from_environment = Config { failure_persistence: None, ..Config::default() };
    if from_environment.rng_seed != RngSeed::Random {
        return from_environment;
    }
    Config { cases, rng_seed: RngSeed::Fixed(1), ..from_environment }
}
