//! Up to a second of ticks, as a recording holds them: their count in two bytes, their input, and their checksums.

use crate::input::{Control, Input, tape};

/// Stands for a tick whose checksum is not known.
pub(super) const UNCHECKED: u16 = 0;

/// A second at the highest tick rate.
const MAX_TICKS: usize = 1000;

/// The part of a checksum that is kept. Neither byte is zero, which marks what is not known.
pub(super) fn shorten(checksum: u64) -> u16 {
    u16::from_le_bytes([checksum as u8, (checksum >> 8) as u8].map(|byte| byte.max(1)))
}

#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub first: u64,
    pub inputs: Vec<Input>,
    /// Of the game after each tick. One of a single byte has a high byte of zero.
    pub sums: Vec<u16>,
}

impl Block {
    pub fn end(&self) -> u64 {
        self.first + self.inputs.len() as u64
    }

    pub fn restart(&mut self, first: u64) {
        self.first = first;
        self.inputs.clear();
        self.sums.clear();
    }

    pub fn get(&self, tick: u64) -> Option<(&Input, u16)> {
        let index = usize::try_from(tick.checked_sub(self.first)?).ok()?;
        Some((self.inputs.get(index)?, self.sums[index]))
    }

    /// Checksums get two bytes each, or one where the input is busy, which keeps an hour under 600 kB.
    pub fn write(&self, controls: &mut Vec<Control>, bytes: &mut Vec<u8>) {
        bytes.extend((self.inputs.len() as u16).to_le_bytes());
        tape::write(&self.inputs, controls, bytes);
        let width = match self.sums.iter().all(|&sum| sum == UNCHECKED) {
            true => 0,
            false if bytes.len() * 2 > self.sums.len() => 1,
            false => 2,
        };
        self.sums.iter().for_each(|sum| bytes.extend(&sum.to_le_bytes()[..width]));
    }

    /// Replaces this block with the one in `bytes`.
    pub fn read(&mut self, first: u64, bytes: &[u8], controls: &[Control]) -> Option<()> {
        self.restart(first);
        let (ticks, sums) =
            scan(bytes, controls, |input, ticks| self.inputs.extend(std::iter::repeat_n(input, ticks)))?;
        let each = sums.chunks((sums.len() / ticks).max(1));
        self.sums.extend(each.map(|sum| sum.iter().rev().fold(0, |sum, &byte| sum << 8 | u16::from(byte))));
        self.sums.resize(ticks, UNCHECKED);
        Some(())
    }
}

/// Gives a block's input to `each`, and returns its count of ticks and the bytes of its checksums.
pub(super) fn scan<'a>(
    bytes: &'a [u8],
    controls: &[Control],
    each: impl FnMut(&Input, usize),
) -> Option<(usize, &'a [u8])> {
    let (ticks, mut rest) = bytes.split_first_chunk()?;
    let ticks = Some(u16::from_le_bytes(*ticks).into()).filter(|ticks| (1..=MAX_TICKS).contains(ticks))?;
    tape::read(&mut rest, ticks, controls, each)?;
    [0, ticks, 2 * ticks].contains(&rest.len()).then_some((ticks, rest))
}
