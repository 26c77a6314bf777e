//! Ways to damage a text, for the property tests of every parser. The app's tests use this file too.

use game2048_rules::record::envelope::{self, Version};
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Config::default()
    }
}

/// At each place, this many bytes are taken out, and these are put in.
#[derive(Clone, Debug)]
pub struct Mutation(Vec<(Index, usize, Vec<u8>)>);

pub fn mutation() -> impl Strategy<Value = Mutation> {
    let byte = prop_oneof![any::<u8>(), 0..4_u8, Just(0xff), b' '..=b'z'];
    vec((any::<Index>(), 0..3_usize, vec(byte, 0..3)), 1..4).prop_map(Mutation)
}

impl Mutation {
    pub fn of(&self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        for (place, removed, added) in &self.0 {
            let start = place.index(bytes.len() + 1);
            bytes.splice(
                start..bytes.len().min(start + removed),
                added.iter().copied(),
            );
        }
        bytes
    }

    /// Damages what an envelope holds and seals it again, so that the damage gets past the checksum.
    pub fn inside(&self, sealed: &str) -> String {
        let version = Version(sealed.split_once('.').unwrap().0.parse().unwrap());
        envelope::seal(version, self.of(&envelope::open(version, sealed).unwrap()))
    }
}
