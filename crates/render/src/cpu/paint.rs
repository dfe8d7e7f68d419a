//! The blitter's second half: blending what is visible, from back to front.
//!
//! It paints a column at a time, one vector wide, so that its pixels stay in the fastest cache.

use super::cover::Column;
use super::sample::{self, DEPTH, Visit, WIDTH};
use super::{Job, blend};
use fearless_simd::{prelude::*, u32x16};

/// Columns that are copied to the target together, since memory is quickest to write in long runs.
const GROUP: usize = 4;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Row([u32; WIDTH]);

/// Paints every pixel of `target`, with `scratch` as working space.
#[inline(always)]
pub(super) fn all<S: Simd>(simd: S, job: &Job, columns: &[Column], scratch: &mut Vec<Row>, target: &mut [u32]) {
    let [width, height] = job.size;
    let stride = height + DEPTH;
    scratch.resize(scratch.len().max(GROUP * stride), Row::default());
    for (group, first) in columns.chunks(GROUP).zip((0..width).step_by(GROUP * WIDTH)) {
        for (index, (column, pixels)) in group.iter().zip(scratch.chunks_mut(stride)).enumerate() {
            one(simd, job, column, first + index * WIDTH, pixels);
        }
        for (y, line) in target.chunks_exact_mut(width).enumerate() {
            let (whole, rest) = line[first..width.min(first + GROUP * WIDTH)].as_chunks_mut();
            for (index, pixels) in whole.iter_mut().enumerate() {
                *pixels = scratch[index * stride + y].0;
            }
            if !rest.is_empty() {
                rest.copy_from_slice(&scratch[whole.len() * stride + y].0[..rest.len()]);
            }
        }
    }
}

#[inline(always)]
fn one<S: Simd>(simd: S, job: &Job, column: &Column, left: usize, pixels: &mut [Row]) {
    if column.has_gaps(job.size[1]) {
        pixels.fill(Row([job.backdrop; WIDTH]));
    }
    for &(index, patch) in column.visible.iter().rev() {
        let quad = &job.quads[index as usize];
        let sheet = &job.sheets[quad.picture as usize];
        let pixels = pixels[patch.top.into()..].first_chunk_mut().expect("there are rows to spare");
        // A plain quad's texels come ready tinted.
        let tint = if quad.picture == 0 { u32::MAX } else { quad.tint };
        if sheet.hard && quad.is_solid() {
            sample::rows(simd, quad, sheet, left, patch, &mut Paint::<REPLACE> { pixels, tint });
        } else if quad.tint >> 24 == 0 {
            sample::rows(simd, quad, sheet, left, patch, &mut Paint::<ADD> { pixels, tint });
        } else {
            sample::rows(simd, quad, sheet, left, patch, &mut Paint::<OVER> { pixels, tint });
        }
    }
}

// The first two are what the third comes to, for texels that are solid or clear, and for those with no alpha.
const REPLACE: u8 = 0;
const ADD: u8 = 1;
const OVER: u8 = 2;

struct Paint<'a, const MIX: u8> {
    pixels: &'a mut [Row; DEPTH],
    tint: u32,
}

impl<S: Simd, const MIX: u8> Visit<S> for Paint<'_, MIX> {
    #[inline(always)]
    fn visit(&mut self, row: usize, texels: u32x16<S>) {
        let front = if self.tint == u32::MAX { texels } else { blend::tinted(texels, self.tint) };
        let pixels = &mut self.pixels[row].0;
        let back = u32x16::from_slice(texels.simd, pixels);
        let mixed = match MIX {
            REPLACE => blend::replace(front, back),
            ADD => blend::add(front, back),
            _ => blend::over(front, back),
        };
        mixed.store_slice(pixels);
    }
}
