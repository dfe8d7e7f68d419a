//! The blitter. It paints a column at a time, one vector wide, so that its pixels stay in the fastest cache.
//!
//! A column's quads are first read front to back, to find the rows of each that nothing solid hides. Only those
//! rows are then blended, back to front, which gives exactly the pixels that blending them all would.

use super::blend;
use super::sample::{self, Patch, Visit};
use super::sheet::Sheet;
use crate::plan::Quad;
use fearless_simd::{prelude::*, u16x32, u32x16};

/// Pixels across a column.
pub(super) const WIDTH: usize = 16;
/// Rows in a patch.
const DEPTH: usize = 32;

/// One pass to paint.
pub(super) struct Job<'a> {
    pub quads: &'a [Quad],
    /// The quads that reach into each column, back to front.
    pub bins: &'a [Vec<u32>],
    pub sheets: &'a [Sheet],
    pub size: [usize; 2],
    pub backdrop: u32,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row([u32; WIDTH]);

/// Working space, with a patch's depth to spare at the bottom.
#[derive(Default)]
pub(super) struct Column {
    pixels: Vec<Row>,
    /// For each row, a bit for each pixel that nothing solid covers yet.
    open: Vec<u16>,
    /// What can be seen of which quad, front to back.
    visible: Vec<(u32, Patch)>,
}

impl Column {
    #[inline(always)]
    pub fn paint_all<S: Simd>(&mut self, simd: S, job: &Job, target: &mut [u32]) {
        let [width, height] = job.size;
        self.pixels.resize(height + DEPTH, Row::default());
        self.open.resize(height + DEPTH, 0);
        for (bin, left) in job.bins.iter().zip((0..width).step_by(WIDTH)) {
            self.find_visible(simd, job, bin, left);
            self.blend_visible(simd, job, left);
            for (line, row) in target.chunks_exact_mut(width).zip(&self.pixels) {
                match line[left..].first_chunk_mut() {
                    Some(whole) => *whole = row.0,
                    None => line[left..].copy_from_slice(&row.0[..width - left]),
                }
            }
        }
    }

    #[inline(always)]
    fn find_visible<S: Simd>(&mut self, simd: S, job: &Job, bin: &[u32], left: usize) {
        self.open.fill(u16::MAX);
        self.visible.clear();
        for &index in bin.iter().rev() {
            let quad = &job.quads[index as usize];
            let [start, mut top, end, bottom] = quad.bounds.map(usize::from);
            let lanes = ((1u32 << (end - left).min(WIDTH)) - (1 << start.saturating_sub(left))) as u16;
            while top < bottom {
                let open = self.open[top..].first_chunk_mut::<DEPTH>().expect("there are rows to spare");
                let wanted = u32::MAX >> (DEPTH - (bottom - top).min(DEPTH));
                let rows = wanted & (u16x32::from_slice(simd, open) & lanes).simd_ne(0).to_bitmask() as u32;
                let mut patch = Patch { top: top as u16, rows, lanes };
                top += DEPTH;
                if rows == 0 {
                    continue;
                }
                let sheet = &job.sheets[quad.picture as usize];
                if sheet.hides && quad.tint >> 24 == 255 {
                    let mut cover = Cover { open, seen: 0 };
                    sample::rows(simd, quad, sheet, left, patch, &mut cover);
                    patch.rows = cover.seen;
                }
                if patch.rows != 0 {
                    self.visible.push((index, patch));
                }
            }
        }
    }

    #[inline(always)]
    fn blend_visible<S: Simd>(&mut self, simd: S, job: &Job, left: usize) {
        self.pixels.fill(Row([job.backdrop; WIDTH]));
        for &(index, patch) in self.visible.iter().rev() {
            let quad = &job.quads[index as usize];
            let pixels = self.pixels[patch.top.into()..].first_chunk_mut().expect("there are rows to spare");
            let mut paint = Paint { pixels, tint: quad.tint };
            sample::rows(simd, quad, &job.sheets[quad.picture as usize], left, patch, &mut paint);
        }
    }
}

/// Notes which rows show through, and closes the pixels that they cover.
struct Cover<'a> {
    open: &'a mut [u16; DEPTH],
    seen: u32,
}

impl<S: Simd> Visit<S> for Cover<'_> {
    #[inline(always)]
    fn visit(&mut self, row: usize, texels: u32x16<S>) {
        let open = &mut self.open[row];
        self.seen |= u32::from(*open & texels.simd_ne(0).to_bitmask() as u16 != 0) << row;
        *open &= texels.simd_lt(0xff00_0000).to_bitmask() as u16;
    }
}

struct Paint<'a> {
    pixels: &'a mut [Row; DEPTH],
    tint: u32,
}

impl<S: Simd> Visit<S> for Paint<'_> {
    #[inline(always)]
    fn visit(&mut self, row: usize, texels: u32x16<S>) {
        let texels = if self.tint == u32::MAX { texels } else { blend::tinted(texels, self.tint) };
        let pixels = &mut self.pixels[row].0;
        blend::over(texels, u32x16::from_slice(texels.simd, pixels)).store_slice(pixels);
    }
}
