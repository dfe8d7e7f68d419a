//! What saves and recordings are made of: a signature, a format version, and sections that each have a CRC.
//!
//! A section is its kind in a byte, its length as a LEB128 number, its contents, and the CRC-32 of those three.

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::ops::Range;

/// The bytes before the first section.
const START: usize = 12;

/// One kind of file.
pub(crate) struct Envelope {
    pub signature: [u8; 8],
    pub format: u32,
    pub max_bytes: usize,
}

/// Why bytes could not be read.
#[derive(Debug, PartialEq)]
pub(crate) enum Flaw {
    OtherKind,
    Newer(u32),
    TooLarge,
    CutShort,
    /// The section that starts at this byte is not as it was written.
    Altered(usize),
}

impl Envelope {
    pub fn begin(&self) -> Vec<u8> {
        [&self.signature[..], &self.format.to_le_bytes()].concat()
    }

    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<Sections<'a>, Flaw> {
        if bytes.iter().zip(&self.signature).any(|(found, expected)| found != expected) {
            return Err(Flaw::OtherKind);
        }
        let format = bytes.get(self.signature.len()..).and_then(<[u8]>::first_chunk).ok_or(Flaw::CutShort)?;
        match u32::from_le_bytes(*format) {
            0 => Err(Flaw::Altered(self.signature.len())),
            format if format > self.format => Err(Flaw::Newer(format)),
            _ if bytes.len() > self.max_bytes => Err(Flaw::TooLarge),
            _ => Ok(Sections { bytes, at: START }),
        }
    }
}

/// Adds a section, and returns where its contents are.
pub(crate) fn put_section(bytes: &mut Vec<u8>, kind: u8, contents: &[u8]) -> Range<usize> {
    let start = bytes.len();
    bytes.push(kind);
    _ = leb128::write::unsigned(bytes, contents.len() as u64);
    bytes.extend_from_slice(contents);
    let end = bytes.len();
    bytes.extend(crc32fast::hash(&bytes[start..]).to_le_bytes());
    end - contents.len()..end
}

pub(crate) struct Sections<'a> {
    bytes: &'a [u8],
    /// Where the next one starts.
    pub at: usize,
}

impl<'a> Sections<'a> {
    /// The next section's kind, and where its contents are.
    pub fn read(&mut self) -> Result<(u8, Range<usize>), Flaw> {
        let (&kind, mut rest) = self.bytes[self.at..].split_first().ok_or(Flaw::CutShort)?;
        let length = leb128::read::unsigned(&mut rest).map_err(|error| match error {
            leb128::read::Error::IoError(_) => Flaw::CutShort,
            leb128::read::Error::Overflow => Flaw::Altered(self.at),
        })?;
        let after = usize::try_from(length).ok().and_then(|length| rest.get(length..)).ok_or(Flaw::CutShort)?;
        let crc = after.first_chunk().ok_or(Flaw::CutShort)?;
        let contents = self.bytes.len() - rest.len()..self.bytes.len() - after.len();
        if crc32fast::hash(&self.bytes[self.at..contents.end]).to_le_bytes() != *crc {
            return Err(Flaw::Altered(self.at));
        }
        self.at = contents.end + crc.len();
        Ok((kind, contents))
    }

    /// The contents of the next section, which must be of this kind.
    pub fn expect(&mut self, kind: u8) -> Result<&'a [u8], Flaw> {
        let at = self.at;
        let (found, contents) = self.read()?;
        if found == kind { Ok(&self.bytes[contents]) } else { Err(Flaw::Altered(at)) }
    }

    pub fn finish(self) -> Result<(), Flaw> {
        if self.at == self.bytes.len() { Ok(()) } else { Err(Flaw::Altered(self.at)) }
    }
}

pub(crate) fn to_cbor(value: &(impl Serialize + ?Sized)) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    match ciborium::into_writer(value, &mut bytes) {
        Ok(()) => Ok(bytes),
        Err(ciborium::ser::Error::Value(cause)) => Err(cause),
        Err(ciborium::ser::Error::Io(cause)) => Err(cause.to_string()),
    }
}

pub(crate) fn from_cbor<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    use ciborium::de::Error;
    ciborium::from_reader(bytes).map_err(|error| match error {
        Error::Io(_) => "a value is cut short".into(),
        Error::Syntax(_) => "a value is not CBOR".into(),
        Error::Semantic(_, cause) => cause.chars().take(300).filter(|c| !c.is_control()).collect(),
        Error::RecursionLimitExceeded => "a value is nested too deeply".into(),
    })
}
