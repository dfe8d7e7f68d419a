//! A look over a file's header and chunks, before the library inflates anything or trusts a length.

use crate::asset::{Cause, picture};

const MAGIC: usize = 0xa5e0;
const FILE_HEADER: usize = 128;
const FRAME_HEADER: usize = 16;
const CHUNK_HEADER: usize = 6;
const OLD_PALETTES: [usize; 2] = [0x0004, 0x0011];
const PALETTE: usize = 0x2019;
const LAYER: usize = 0x2004;
const CEL: usize = 0x2005;
const TAGS: usize = 0x2018;
const TILESET: usize = 0x2023;
const MOST_COLORS_OR_TILES: usize = 1 << 20;
const UNKNOWN: [u8; 2] = [0xff; 2];

pub(super) struct Checked {
    pub size: [u32; 2],
    pub frames: u32,
    /// The file with only the chunks that matter. The library would let an old palette undo a new one's alpha.
    pub bytes: Vec<u8>,
}

pub(super) fn check(bytes: &[u8]) -> Result<Checked, Cause> {
    let number = |at: usize, length: usize| {
        let digits = bytes.get(at..).and_then(|rest| rest.get(..length)).ok_or("it is cut short")?;
        Ok::<_, Cause>(digits.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    };
    if number(4, 2).ok() != Some(MAGIC) {
        return Err("it is not an Aseprite file".into());
    }
    let (frames, size) = (number(6, 2)? as u32, [number(8, 2)? as u32, number(10, 2)? as u32]);
    picture::grid_of(size, frames)?;

    let (mut at, mut chunks) = (FILE_HEADER, Vec::new());
    for _ in 0..frames {
        let count = match number(at + 12, 4)? {
            0 => number(at + 6, 2)?,
            count => count,
        };
        at += FRAME_HEADER;
        for _ in 0..count {
            let length = number(at, 4)?;
            if !(CHUNK_HEADER..=bytes.len() - at).contains(&length) {
                return Err("it is cut short".into());
            }
            let (kind, field) = (number(at + 4, 2)?, |offset, length| number(at + CHUNK_HEADER + offset, length));
            // The library allocates by these counts before it reads what they count.
            let is_sound = match kind {
                PALETTE => field(0, 4)?.max(field(8, 4)?) <= MOST_COLORS_OR_TILES,
                TILESET => field(8, 4)? <= MOST_COLORS_OR_TILES,
                CEL if field(7, 2)? == 0 => field(16, 2)? * field(18, 2)? <= length,
                _ => true,
            };
            if !is_sound {
                return Err("it is damaged".into());
            }
            chunks.push((at + 4, kind));
            at += length;
        }
    }

    let has_new_palette = chunks.iter().any(|&(_, kind)| kind == PALETTE);
    let matters =
        |kind| [LAYER, CEL, TAGS, TILESET, PALETTE].contains(kind) || (OLD_PALETTES.contains(kind) && !has_new_palette);
    let mut bytes = bytes.to_vec();
    for &(at, _) in chunks.iter().filter(|(_, kind)| !matters(kind)) {
        bytes[at..at + 2].copy_from_slice(&UNKNOWN);
    }
    Ok(Checked { size, frames, bytes })
}
