//! The renderer that needs no GPU.

mod blend;
mod cover;
mod paint;
mod sample;
mod sheet;
#[cfg(test)]
mod tests;

use crate::plan::{Pass, Plan, Quad};
use cover::Column;
use fearless_simd::{Level, dispatch};
use foldhash::HashMap;
use sample::WIDTH;
use sheet::Sheet;
use statecade_core::draw::list::Frame;
use statecade_core::draw::{BLACK, DrawList, Image};

/// Paints draw lists into an [`Image`], with the same pixels on every machine. Keep one, since it caches pictures.
pub struct CpuRenderer {
    level: Level,
    plan: Plan,
    /// What [`Quad::picture`] counts: white, the frame's textures, and its canvases.
    sheets: Vec<Sheet>,
    /// Textures of earlier frames by their id, and the frame of their last use.
    resting: HashMap<u64, (Sheet, u64)>,
    canvases: Vec<Sheet>,
    frames: u64,
    columns: Vec<Column>,
    scratch: Vec<paint::Row>,
    image: Image,
}

/// One pass to paint.
struct Job<'a> {
    quads: &'a [Quad],
    sheets: &'a [Sheet],
    size: [usize; 2],
    backdrop: u32,
}

/// A texture that goes unused for this many frames is forgotten.
const PATIENCE: u64 = 256;

impl CpuRenderer {
    /// A renderer that uses the widest vector instructions that this CPU has.
    pub fn new() -> Self {
        Self::with_level(Level::new())
    }

    fn with_level(level: Level) -> Self {
        Self {
            level,
            plan: Plan::default(),
            sheets: vec![Sheet::white()],
            resting: HashMap::default(),
            canvases: Vec::new(),
            frames: 0,
            columns: Vec::new(),
            scratch: Vec::new(),
            image: Image::default(),
        }
    }

    /// Paints the list over black, at the game's resolution.
    pub fn render(&mut self, list: &DrawList) -> &Image {
        let frame = &list.frame;
        let [width, height] = frame.painted_size();
        if (self.image.width(), self.image.height()) != (width, height) {
            self.image = Image::new(width, height, BLACK);
        }
        self.plan.build(frame);
        self.take_sheets(frame);
        for Pass { canvas, size, quads } in &self.plan.passes {
            let quads = &self.plan.quads[quads.clone()];
            let count = (size[0] as usize).div_ceil(WIDTH);
            self.columns.resize_with(count.max(self.columns.len()), Column::default);
            let columns = &mut self.columns[..count];
            let slot = canvas.map(|canvas| 1 + frame.textures.len() + canvas as usize);
            let mut sheet = slot.map(|slot| std::mem::take(&mut self.sheets[slot]));
            let (pixels, backdrop) = match &mut sheet {
                Some(sheet) => (sheet.resize(*size), 0),
                None => (bytemuck::cast_slice_mut(self.image.pixels_mut()), 0xff00_0000),
            };
            let job = Job { quads, sheets: &self.sheets, size: size.map(|side| side as usize), backdrop };
            dispatch!(self.level, simd => cover::find_visible(simd, &job, columns));
            dispatch!(self.level, simd => paint::all(simd, &job, columns, &mut self.scratch, pixels));
            match slot.zip(sheet) {
                Some((slot, sheet)) => self.sheets[slot] = sheet,
                None if cfg!(target_endian = "big") => pixels_to_le(&mut self.image),
                None => {}
            }
        }
        self.rest_sheets(frame);
        &self.image
    }

    fn take_sheets(&mut self, frame: &Frame) {
        for texture in &frame.textures {
            let known = self.resting.get_mut(&texture.id()).map(|(sheet, _)| std::mem::take(sheet));
            self.sheets.push(known.unwrap_or_else(|| Sheet::new(texture.image())));
        }
        self.canvases.resize_with(frame.canvases.len(), Sheet::default);
        self.sheets.append(&mut self.canvases);
    }

    fn rest_sheets(&mut self, frame: &Frame) {
        self.frames += 1;
        self.canvases.extend(self.sheets.drain(1 + frame.textures.len()..));
        for (texture, sheet) in frame.textures.iter().zip(self.sheets.drain(1..)) {
            self.resting.insert(texture.id(), (sheet, self.frames));
        }
        if self.frames.is_multiple_of(PATIENCE) {
            self.resting.retain(|_, (_, used)| self.frames - *used < PATIENCE);
        }
    }
}

impl Default for CpuRenderer {
    fn default() -> Self {
        Self::new()
    }
}

fn pixels_to_le(image: &mut Image) {
    bytemuck::cast_slice_mut(image.pixels_mut()).iter_mut().for_each(|pixel: &mut u32| *pixel = pixel.to_le());
}
