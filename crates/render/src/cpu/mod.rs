//! The renderer that needs no GPU.

mod blend;
mod column;
mod sample;
mod sheet;
#[cfg(test)]
mod tests;

use crate::plan::{Pass, Plan, Quad};
use column::{Column, WIDTH};
use fearless_simd::{Level, dispatch};
use foldhash::HashMap;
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
    /// The quads that reach into each column.
    bins: Vec<Vec<u32>>,
    column: Column,
    image: Image,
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
            bins: Vec::new(),
            column: Column::default(),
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
            let bins = sort_into(&mut self.bins, quads, size[0]);
            let slot = canvas.map(|canvas| 1 + frame.textures.len() + canvas as usize);
            let mut sheet = slot.map(|slot| std::mem::take(&mut self.sheets[slot]));
            let (pixels, backdrop) = match &mut sheet {
                Some(sheet) => (sheet.resize(*size), 0),
                None => (bytemuck::cast_slice_mut(self.image.pixels_mut()), 0xff00_0000),
            };
            let job = column::Job { quads, bins, sheets: &self.sheets, size: size.map(|side| side as usize), backdrop };
            dispatch!(self.level, simd => self.column.paint_all(simd, &job, pixels));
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

fn sort_into<'a>(bins: &'a mut Vec<Vec<u32>>, quads: &[Quad], width: u32) -> &'a [Vec<u32>] {
    let count = (width as usize).div_ceil(WIDTH);
    bins.resize_with(count.max(bins.len()), Vec::new);
    bins.iter_mut().for_each(Vec::clear);
    for (quad, index) in quads.iter().zip(0..) {
        let [left, _, right, _] = quad.bounds.map(usize::from);
        bins[left / WIDTH..right.div_ceil(WIDTH)].iter_mut().for_each(|bin| bin.push(index));
    }
    &bins[..count]
}
