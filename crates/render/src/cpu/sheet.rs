//! A picture in the form that the blitter reads.

use super::sample::{DEPTH, WIDTH, sheet_corner};
use crate::plan::{Quad, premultiply};
use fearless_simd::{prelude::*, u16x32};
use statecade_core::draw::Image;

/// The default suits a canvas, which changes in every frame, so that nothing is known of its texels.
#[derive(Default)]
pub(super) struct Sheet {
    /// Premultiplied rows, with [`WIDTH`] clear texels before and after, so that a vector may overhang any row.
    pub texels: Vec<u32>,
    pub width: usize,
    pub any_solid: bool,
    pub all_solid: bool,
    /// Whether each texel is either solid or clear.
    pub hard: bool,
    pub outlines: Option<Outlines>,
}

/// A bit for each texel, in columns, so that one vector holds a whole patch. A clear column pads each side.
pub(super) struct Outlines {
    /// The texels that are not clear.
    ink: Vec<u16>,
    /// Those that are solid, if they are not the same.
    solid: Option<Vec<u16>>,
    height: usize,
}

impl Sheet {
    pub fn new(image: &Image) -> Self {
        let mut sheet = Self::default();
        let texels = sheet.resize([image.width(), image.height()]);
        texels.iter_mut().zip(image.pixels()).for_each(|(texel, &color)| *texel = premultiply(color));
        let [ink, solid] = [1, 255].map(|least_alpha| bits(image, least_alpha));
        let (any_solid, hard) = (solid.iter().any(|&word| word != 0), ink == solid);
        let all_solid = image.pixels().iter().all(|color| color.a == 255);
        let outlines = Outlines { ink, solid: (!hard).then_some(solid), height: image.height() as usize };
        Self { any_solid, all_solid, hard, outlines: Some(outlines), ..sheet }
    }

    /// Stands for the picture of plain quads, which is never read.
    pub fn white() -> Self {
        Self { any_solid: true, all_solid: true, hard: true, ..Self::default() }
    }

    /// Makes it this size, and returns the rows for filling.
    pub fn resize(&mut self, [width, height]: [u32; 2]) -> &mut [u32] {
        let count = width as usize * height as usize;
        self.width = width as usize;
        self.texels.resize(count + 2 * WIDTH, 0);
        &mut self.texels[WIDTH..][..count]
    }
}

fn bits(image: &Image, least_alpha: u8) -> Vec<u16> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let mut words = vec![0; (width.div_ceil(WIDTH) + 2) * height + DEPTH];
    for (y, row) in image.pixels().chunks(width.max(1)).enumerate() {
        for (column, colors) in row.chunks(WIDTH).enumerate() {
            let word = colors.iter().rev().fold(0, |word, color| word << 1 | u16::from(color.a >= least_alpha));
            words[(column + 1) * height + y] = word;
        }
    }
    words
}

impl Outlines {
    /// The ink and the solid texels of a life-size quad, in the patch that has this top left.
    #[inline(always)]
    pub fn under<S: Simd>(&self, simd: S, quad: &Quad, left: usize, top: usize) -> [u16x32<S>; 2] {
        let corner = sheet_corner(quad, left, top);
        let ink = self.patch(simd, &self.ink, corner, quad.across[0] < 0);
        match &self.solid {
            Some(solid) => [ink, self.patch(simd, solid, corner, quad.across[0] < 0)],
            None => [ink; 2],
        }
    }

    #[inline(always)]
    fn patch<S: Simd>(&self, simd: S, words: &[u16], [x, y]: [i32; 2], mirrored: bool) -> u16x32<S> {
        let x = (x + WIDTH as i32) as usize;
        let (words, shift) = (&words[x / WIDTH * self.height + y as usize..], (x % WIDTH) as u32);
        let right = u16x32::from_slice(simd, &words[self.height..][..DEPTH]);
        let left = u16x32::from_slice(simd, &words[..DEPTH]);
        let bits = (left >> shift) | (right << 1) << (15 - shift);
        if mirrored { bits.reverse_bits() } else { bits }
    }
}
