//! A picture in the form that the blitter reads.

use super::column::WIDTH;
use crate::plan::premultiply;
use statecade_core::draw::Image;

#[derive(Default)]
pub(super) struct Sheet {
    /// Premultiplied, with a column's width of padding at each end, so that a whole vector can always be read.
    pub texels: Vec<u32>,
    pub width: usize,
    /// Whether any texel may be solid, and so hide what is beneath.
    pub hides: bool,
}

impl Sheet {
    pub fn new(image: &Image) -> Self {
        let mut sheet = Self::default();
        let texels = sheet.resize([image.width(), image.height()]);
        texels.iter_mut().zip(image.pixels()).for_each(|(texel, &color)| *texel = premultiply(color));
        Self { hides: image.pixels().iter().any(|color| color.a == 255), ..sheet }
    }

    /// Stands for the picture of plain quads, which is never read.
    pub fn white() -> Self {
        Self { hides: true, ..Self::default() }
    }

    /// Makes room for a picture, and returns its texels.
    pub fn resize(&mut self, [width, height]: [u32; 2]) -> &mut [u32] {
        let count = width as usize * height as usize;
        (self.width, self.hides) = (width as usize, true);
        self.texels.resize(count + 2 * WIDTH, 0);
        &mut self.texels[WIDTH..][..count]
    }
}
