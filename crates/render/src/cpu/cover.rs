//! The blitter's first half: reading quads from front to back, to find the rows of each that nothing solid hides.
//!
//! Blending only those rows gives exactly the pixels that blending them all would.

use super::Job;
use super::sample::{self, DEPTH, Patch, Visit, WIDTH};
use super::sheet::{Outlines, Sheet};
use crate::plan::{ONE, Quad};
use fearless_simd::{prelude::*, u16x32, u32x16};

/// Finding out what a turned or stretched sprite hides means reading it twice, which pays only in a pile this deep.
const DEEP: usize = 8;

/// A window on this picks the first so many rows of a patch.
static FIRST_ROWS: [[u16; DEPTH]; 2] = [[u16::MAX; DEPTH], [0; DEPTH]];

/// What can be seen in one column.
#[derive(Default)]
pub(super) struct Column {
    /// For each row, a bit for each pixel that nothing solid covers. It has a patch's depth to spare.
    open: Vec<u16>,
    /// Which rows of which quad, from front to back.
    pub visible: Vec<(u32, Patch)>,
}

/// How to tell which pixels a quad covers.
#[derive(Clone, Copy)]
enum Way<'a> {
    /// All in its bounds.
    Bounds,
    /// From its picture's outlines, since it has a texel to a pixel.
    Outlines(&'a Outlines),
    /// By reading its texels, unless that would not pay, in which case it is taken to hide nothing.
    Texels { pays: bool },
}

impl Column {
    /// Whether any of the backdrop shows in its first `height` rows.
    #[inline(always)]
    pub fn has_gaps(&self, height: usize) -> bool {
        self.open[..height].iter().fold(0, |gaps, row| gaps | row) != 0
    }
}

#[inline(always)]
pub(super) fn find_visible<S: Simd>(simd: S, job: &Job, columns: &mut [Column]) {
    for column in &mut *columns {
        column.open.clear();
        column.open.resize(job.size[1] + DEPTH, u16::MAX);
        column.visible.clear();
    }
    let mut deep = None;
    for (index, quad) in job.quads.iter().enumerate().rev() {
        let (index, sheet) = (index as u32, &job.sheets[quad.picture as usize]);
        // Each way gets a loop of its own.
        match &sheet.outlines {
            _ if sheet.all_solid && quad.is_upright() => add(simd, index, quad, sheet, Way::Bounds, columns),
            Some(outlines) if quad.is_life_size() => add(simd, index, quad, sheet, Way::Outlines(outlines), columns),
            // A slanting line hides too little to be worth reading.
            _ => {
                let pays = quad.picture != 0 && *deep.get_or_insert_with(|| is_deep(job));
                add(simd, index, quad, sheet, Way::Texels { pays }, columns);
            }
        }
    }
}

fn is_deep(job: &Job) -> bool {
    let area = |[left, top, right, bottom]: [u16; 4]| u64::from(right - left) * u64::from(bottom - top);
    job.quads.iter().map(|quad| area(quad.bounds)).sum::<u64>() > (DEEP * job.size[0] * job.size[1]) as u64
}

/// Notes the rows of the quad that show, and closes the pixels that it covers.
#[inline(always)]
fn add<S: Simd>(simd: S, index: u32, quad: &Quad, sheet: &Sheet, way: Way, columns: &mut [Column]) {
    let [start, first_row, end, end_row] = quad.bounds.map(usize::from);
    let hides = sheet.any_solid && quad.is_solid();
    let closes = u16x32::splat(simd, if hides { u16::MAX } else { 0 });
    let (mut left, mut lanes) = (start / WIDTH * WIDTH, u16::MAX << (start % WIDTH));
    for column in &mut columns[start / WIDTH..end.div_ceil(WIDTH)] {
        lanes &= u16::MAX >> (left + WIDTH).saturating_sub(end);
        let (mut top, bottom) = match way {
            Way::Texels { .. } if !quad.is_upright() => rows_in_column(quad, left),
            _ => (first_row, end_row),
        };
        while top < bottom {
            let open = column.open[top..].first_chunk_mut::<DEPTH>().expect("there are rows to spare");
            let was_open = u16x32::from_slice(simd, open);
            let within = &FIRST_ROWS.as_flattened()[DEPTH - (bottom - top).min(DEPTH)..][..DEPTH];
            let inside = was_open & u16x32::from_slice(simd, within) & lanes;
            let (ink, solid) = match way {
                Way::Outlines(outlines) => {
                    let [ink, solid] = outlines.under(simd, quad, left, top);
                    (inside & ink, inside & solid)
                }
                _ => (inside, inside),
            };
            let mut patch = Patch { top: top as u16, rows: !(ink.simd_eq(0).to_bitmask() as u32), lanes };
            match way {
                Way::Texels { pays: true } if hides && patch.rows != 0 => {
                    let mut cover = Cover { open, seen: 0 };
                    sample::rows(simd, quad, sheet, left, patch, &mut cover);
                    patch.rows = cover.seen;
                }
                Way::Texels { .. } => {}
                _ => (was_open ^ (solid & closes)).store_slice(open),
            }
            // Whether any row shows is a coin toss, which as a branch would cost more than all the rest.
            let count = column.visible.len() + usize::from(patch.rows != 0);
            column.visible.push((index, patch));
            column.visible.truncate(count);
            top += DEPTH;
        }
        (left, lanes) = (left + WIDTH, u16::MAX);
    }
}

/// The first row and the end of those in which a turned quad may reach into a column. It errs on the wide side.
#[inline(always)]
fn rows_in_column(quad: &Quad, left: usize) -> (usize, usize) {
    let [start, top, _, bottom] = quad.bounds.map(i32::from);
    let (mut first, mut last) = (0f32, (bottom - top) as f32);
    for axis in 0..2 {
        // On a shallower slope, rounding could cost a row.
        if quad.down[axis].abs() > ONE >> 6 {
            let (across, per_row) = (quad.across[axis] as f32, 1.0 / quad.down[axis] as f32);
            let middle = quad.start[axis] as f32 + ((left as i32 - start) as f32 + 7.5) * across;
            let half = f32::from(quad.area[2 + axis]) * (ONE / 2) as f32;
            let (center, reach) = ((half - middle) * per_row, (half + 7.5 * across.abs()) * per_row.abs() + 0.5);
            (first, last) = (first.max(center - reach + 1.0), last.min(center + reach + 1.0));
        }
    }
    (top as usize + first as u16 as usize, top as usize + last as u16 as usize)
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
        self.seen |= u32::from(*open & !(texels.simd_eq(0).to_bitmask() as u16) != 0) << row;
        *open &= !((texels >> 24).simd_eq(255).to_bitmask() as u16);
    }
}
