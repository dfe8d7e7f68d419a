//! What peers send each other: a mark, a [`Packet`], and a CRC of both.

use super::progress::Progress;
use serde::{Deserialize, Serialize};

const MARK: &[u8] = b"statecade\x01";

/// The first two variants must keep their shape, so that any two versions can tell each other that they differ.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Packet {
    /// A guest asks for one piece of the opening. The padding makes it longer than any answer, so that nobody can use
    /// a host to multiply traffic.
    Hello {
        game: String,
        piece: u32,
        padding: Vec<u8>,
    },
    /// The host has this other game, or none if its match has begun.
    Refusal {
        game: Option<String>,
    },
    /// `pass` is a secret between the host and the address that asked.
    Piece {
        pass: u64,
        index: u32,
        count: u32,
        bytes: Vec<u8>,
    },
    Play {
        pass: u64,
        progress: Progress,
        message: Option<ggrs::Message>,
    },
}

impl Packet {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = postcard::to_extend(self, MARK.to_vec()).expect("every part of a packet has a known length");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// None for anything stray or damaged.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (checked, crc) = bytes.split_last_chunk()?;
        let body = checked.strip_prefix(MARK).filter(|_| crc32fast::hash(checked).to_le_bytes() == *crc)?;
        postcard::from_bytes(body).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn a_packet_that_is_cut_short_or_has_a_wrong_bit_is_ignored() {
        let bytes = Packet::Piece { pass: 7, index: 0, count: 1, bytes: vec![1, 2, 3] }.encode();
        assert!(Packet::decode(&bytes).is_some());
        assert!((0..bytes.len()).all(|length| Packet::decode(&bytes[..length]).is_none()));
        for bit in 0..bytes.len() * 8 {
            let mut damaged = bytes.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert!(Packet::decode(&damaged).is_none());
        }
    }

    #[test]
    fn nonsense_with_a_good_crc_never_decodes_to_more_than_it_holds() {
        let rng = Rng::new(1);
        for _ in 0..20_000 {
            let mut bytes = MARK.to_vec();
            bytes.push(rng.range(0..4) as u8);
            bytes.extend((0..rng.range(0..40)).map(|_| rng.pick(&[0, 1, 2, 127, 128, 255_u8])));
            bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
            assert!(Packet::decode(&bytes).is_none_or(|packet| packet.encode().len() <= bytes.len()));
        }
    }
}
