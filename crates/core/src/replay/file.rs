//! A recording as bytes. Sections are only ever added at the end, so a file can grow as the game runs.

use super::block::{self, Block};
use super::{Belongings, Recording, ReplayError};
use crate::save::envelope::{Envelope, Flaw, from_cbor, put_section, to_cbor};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// The largest recording that is read: some 400 hours of play.
pub const MAX_RECORDING_BYTES: usize = 256 << 20;

pub(super) const RECORDING: Envelope =
    Envelope { signature: *b"\x89SC-REC\n", format: 1, max_bytes: MAX_RECORDING_BYTES };

/// A [`Header`]. It comes first.
const HEADER: u8 = b'H';
/// The name of a key or button, which later blocks know by how many came before it.
const CONTROL: u8 = b'C';
/// A [`Block`].
const TICKS: u8 = b'T';
/// [`Belongings`] that the game is given before its next tick.
const BELONGINGS: u8 = b'B';
/// Nothing. It comes last, unless the run was killed.
const END: u8 = b'E';

/// More than there are keys and buttons.
const MAX_CONTROLS: usize = 1024;

/// How the run began.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Header {
    pub game: String,
    pub version: String,
    pub seed: u64,
    pub ticks_per_second: u32,
    /// In the order of their bits.
    pub actions: Vec<String>,
    pub belongings: Belongings,
    pub first_tick: u64,
    /// The game, if it had started already. This is empty if it could not be saved.
    pub save: Option<ByteBuf>,
}

fn cbor(value: &impl Serialize) -> Vec<u8> {
    to_cbor(value).expect("numbers, text and bytes can always be written")
}

impl Recording {
    pub(super) fn with_header(header: Header) -> Self {
        let mut bytes = RECORDING.begin();
        put_section(&mut bytes, HEADER, &cbor(&header));
        Self {
            bytes,
            open: Block { first: header.first_tick, ..Block::default() },
            header,
            blocks: Vec::new(),
            gifts: Vec::new(),
            controls: Vec::new(),
            cache: Default::default(),
            is_unfinished: false,
        }
    }

    /// Moves the open block to the end of the bytes.
    pub(super) fn seal(&mut self) {
        if self.open.inputs.is_empty() {
            return;
        }
        let (known, mut contents) = (self.controls.len(), Vec::new());
        self.open.write(&mut self.controls, &mut contents);
        for control in &self.controls[known..] {
            put_section(&mut self.bytes, CONTROL, control.to_string().as_bytes());
        }
        self.blocks.push((self.open.first, put_section(&mut self.bytes, TICKS, &contents)));
        self.open.restart(self.open.end());
    }

    /// Notes that the game was given these just before the next tick.
    pub fn push_belongings(&mut self, belongings: &Belongings) {
        self.seal();
        self.gifts.push((self.end(), put_section(&mut self.bytes, BELONGINGS, &cbor(belongings))));
    }

    /// What was [given](Self::push_belongings) last before this tick.
    pub(super) fn belongings_at(&self, tick: u64) -> Result<Option<Belongings>, ReplayError> {
        let latest = self.gifts[..self.gifts.partition_point(|&(at, _)| at <= tick)].last();
        let Some((_, place)) = latest.filter(|&&(at, _)| at == tick) else { return Ok(None) };
        from_cbor(&self.bytes[place.clone()]).map_err(|_| ReplayError::Damaged(place.start))
    }

    /// The start of [`to_bytes`](Self::to_bytes), which later ticks will only add to. It lacks less than a second.
    pub fn settled_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The whole recording, as a file holds it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut whole = self.clone();
        whole.seal();
        put_section(&mut whole.bytes, END, &[]);
        whole.bytes
    }

    /// Reads a recording. One whose end is missing is good as far as it goes, and [says so](Self::is_unfinished).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let mut sections = RECORDING.open(bytes)?;
        let damaged = ReplayError::Damaged(sections.at);
        let header = from_cbor::<Header>(sections.expect(HEADER)?).ok();
        let header = header.filter(|header| header.first_tick <= u64::MAX / 2 && header.actions.len() <= 64);
        let mut recording = Self::with_header(header.ok_or(damaged)?);
        let mut end = Vec::new();
        put_section(&mut end, END, &[]);
        let settled = loop {
            let at = sections.at;
            match sections.read() {
                Ok((END, _)) => break sections.finish().map(|()| at)?,
                Ok((kind, place)) => recording.index(kind, &bytes[place.clone()], place).ok_or(Flaw::Altered(at))?,
                Err(Flaw::CutShort) if !bytes.ends_with(&end) => break at,
                Err(_) => return Err(ReplayError::Damaged(at)),
            }
        };
        recording.is_unfinished = bytes[settled..] != end;
        recording.bytes = bytes[..settled].to_vec();
        Ok(recording)
    }

    fn index(&mut self, kind: u8, contents: &[u8], place: std::ops::Range<usize>) -> Option<()> {
        match kind {
            CONTROL if self.controls.len() < MAX_CONTROLS => {
                self.controls.push(str::from_utf8(contents).ok()?.parse().ok()?);
            }
            TICKS => {
                self.blocks.push((self.open.first, place));
                self.open.first += block::scan(contents, &self.controls, |_, _| {})?.0 as u64;
            }
            BELONGINGS => self.gifts.push((self.open.first, place)),
            _ => return None,
        }
        Some(())
    }
}
