//! Rewrites a Tiled file so that every layer's data is plain base64 of the right length.
//!
//! The `tiled` crate cannot read the XML encoding, needs a C library for Zstandard, inflates with no limit, and takes
//! the length on trust.

use super::MOST_CELLS;
use crate::asset::Cause;
use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::events::{BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer, XmlVersion};
use std::io::Read;

const DEEPEST: usize = 100;

pub(super) fn plain(bytes: &[u8]) -> Result<Vec<u8>, Cause> {
    let text = str::from_utf8(bytes).map_err(|error| format!("it must be saved as UTF-8 ({error})"))?;
    let text = text.trim_start_matches('\u{feff}');
    if !text.trim_start().starts_with('<') {
        return Err("it is not in Tiled's XML format; save maps as .tmx and tilesets as .tsx".into());
    }
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    rewrite(&mut reader).map_err(|cause| {
        let line = 1 + text.bytes().take(reader.buffer_position() as usize).filter(|&byte| byte == b'\n').count();
        format!("line {line}: {cause}").into()
    })
}

/// The tiles of one layer or chunk, as they are read.
#[derive(Default)]
struct Data {
    encoding: String,
    compression: String,
    expected: u64,
    bytes: Vec<u8>,
}

fn rewrite(reader: &mut Reader<&[u8]>) -> Result<Vec<u8>, Cause> {
    let mut writer = Writer::new(Vec::new());
    let mut open: Vec<BytesStart> = Vec::new();
    let mut data: Option<Data> = None;
    let (mut infinite, mut cells, mut after_start) = (false, 0, 0);
    loop {
        let event = reader.read_event()?;
        match (&event, &mut data) {
            (Event::Eof, _) if open.is_empty() => return Ok(writer.into_inner()),
            (Event::Eof, _) => return Err("it is cut short".into()),
            (Event::Start(tag), Some(data)) if tag.name().0 == "tile" => {
                let gid = attribute(tag, "gid")?;
                data.push(if gid.is_empty() { "0" } else { &gid })?;
                continue;
            }
            (Event::End(tag), Some(_)) if tag.name().0 == "tile" => continue,
            (Event::Text(text), Some(data)) => {
                data.decode(text.xml10_content().trim())?;
                continue;
            }
            // XML tools write a carriage return as `&#13;`.
            (Event::GeneralRef(sign), Some(_)) if sign.resolve_char_ref()?.is_some_and(char::is_whitespace) => continue,
            (Event::Text(_), _) if open.last().is_some_and(|tag| tag.name().0 == "tileset") => continue,
            (Event::Start(tag), _) => {
                let layer = open.last().filter(|parent| parent.name().0 == "layer");
                match (tag.name().0, layer, &mut data) {
                    ("map", ..) => infinite = attribute(tag, "infinite")? == "1",
                    ("chunk", _, Some(data)) => data.expected = claim(tag, &mut cells)?,
                    ("data", Some(layer), _) => {
                        let expected = if infinite { 0 } else { claim(layer, &mut cells)? };
                        let (encoding, compression) = (attribute(tag, "encoding")?, attribute(tag, "compression")?);
                        data = Some(Data { encoding, compression, expected, bytes: Vec::new() });
                        open.push(tag.clone());
                        writer.write_event(Event::Start(
                            BytesStart::new("data").with_attributes([("encoding", "base64")]),
                        ))?;
                        continue;
                    }
                    _ => {}
                }
                open.push(tag.clone());
                if open.len() > DEEPEST {
                    return Err(format!("it nests more than {DEEPEST} deep").into());
                }
            }
            (Event::End(tag), _) => {
                open.pop();
                if let Some(data) = &mut data {
                    writer.write_event(Event::Text(BytesText::from_escaped(data.finish()?)))?;
                }
                data.take_if(|_| tag.name().0 == "data");
                // The library takes the end tag of an empty `<tileset>` for the end of the map.
                if writer.get_ref().len() == after_start {
                    writer.get_mut().insert(after_start - 1, b'/');
                    continue;
                }
            }
            _ => {}
        }
        writer.write_event(event.borrow())?;
        if let Event::Start(_) = event {
            after_start = writer.get_ref().len();
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Result<String, Cause> {
    let Some(found) = tag.try_get_attribute(name)? else { return Ok(String::new()) };
    Ok(found.normalized_value(XmlVersion::Implicit1_0)?.into_owned())
}

/// The cells of a layer or a chunk, which count towards the map's limit.
fn claim(tag: &BytesStart, so_far: &mut u64) -> Result<u64, Cause> {
    let side = |name| Ok::<u64, Cause>(attribute(tag, name)?.parse::<u32>().map_err(|_| format!("bad {name}"))?.into());
    count_cells(side("width")? * side("height")?, so_far)
}

pub(super) fn count_cells(cells: u64, so_far: &mut u64) -> Result<u64, Cause> {
    *so_far = so_far.saturating_add(cells);
    if *so_far > MOST_CELLS {
        return Err(format!("its layers span more than the limit of {MOST_CELLS} cells in all").into());
    }
    Ok(cells)
}

impl Data {
    fn push(&mut self, gid: &str) -> Result<(), Cause> {
        let gid: u32 = gid.trim().parse().map_err(|_| format!("`{:.20}` is not a tile's number", gid.trim()))?;
        self.bytes.extend(gid.to_le_bytes());
        Ok(())
    }

    fn decode(&mut self, text: &str) -> Result<(), Cause> {
        match &*self.encoding {
            _ if text.is_empty() => Ok(()),
            "csv" => text.split_terminator(',').try_for_each(|gid| self.push(gid)),
            "base64" => {
                let packed = BASE64_STANDARD.decode(text.split_ascii_whitespace().collect::<String>())?;
                let unpacked: Box<dyn Read> = match &*self.compression {
                    "" => Box::new(&packed[..]),
                    "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
                    "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
                    "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..])?),
                    other => return Err(format!("unknown compression `{other}`").into()),
                };
                unpacked.take(4 * (self.expected + 1)).read_to_end(&mut self.bytes)?;
                Ok(())
            }
            other => Err(format!("unknown encoding `{other}`").into()),
        }
    }

    fn finish(&mut self) -> Result<String, Cause> {
        let (bytes, expected) = (std::mem::take(&mut self.bytes), std::mem::take(&mut self.expected));
        if bytes.len() as u64 != 4 * expected {
            let found = if bytes.len() as u64 > 4 * expected { "more".into() } else { (bytes.len() / 4).to_string() };
            return Err(format!("this layer should have {expected} tiles, and has {found}").into());
        }
        Ok(BASE64_STANDARD.encode(bytes))
    }
}
