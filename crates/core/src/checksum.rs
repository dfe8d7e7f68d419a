//! A running hash that is the same on every platform.

use crate::rng::scramble;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Checksum(u64);

impl Checksum {
    #[inline]
    pub fn add(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1);
    }

    pub fn add_text(&mut self, text: &str) {
        for chunk in text.as_bytes().chunks(8) {
            self.add(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    pub fn finish(self) -> u64 {
        scramble(self.0)
    }
}

/// Hashes text as it is formatted, whatever the pieces that it comes in.
impl std::fmt::Write for Checksum {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        text.bytes().for_each(|byte| self.add(byte.into()));
        Ok(())
    }
}
