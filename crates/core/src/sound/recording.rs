//! A sound file, as it lies on disk.

use statecade_assets::{Bytes, Cause, File, Load};

/// The bytes of a WAV or Ogg Vorbis file. The mixer decodes them.
pub struct Recording(Bytes);

impl Load for Recording {
    fn load(file: &File) -> Result<Self, Cause> {
        let holds = |at: usize, mark: &[u8]| file.bytes().get(at..).is_some_and(|rest| rest.starts_with(mark));
        // An Ogg stream's first page is 28 bytes of framing, and then the codec's own header.
        if (holds(0, b"RIFF") && holds(8, b"WAVE")) || (holds(0, b"OggS") && holds(28, b"\x01vorbis")) {
            Ok(Self(file.bytes().clone()))
        } else {
            Err("it is neither WAV nor Ogg Vorbis; export it as one of those".into())
        }
    }
}

impl AsRef<[u8]> for Recording {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}
