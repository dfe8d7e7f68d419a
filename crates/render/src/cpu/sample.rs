//! Reads the texels that a quad shows in one row of a column.

use super::column::WIDTH;
use super::sheet::Sheet;
use crate::plan::{ONE, Quad};
use fearless_simd::{i32x16, mask32x16, prelude::*, u32x16};

/// Some of 32 rows of one column.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub top: u16,
    /// A bit for each row, from `top` down.
    pub rows: u32,
    /// A bit for each pixel of a row that is within the quad's bounds.
    pub lanes: u16,
}

/// Something to do with each row of a patch. A trait, since closures would not inherit the vector instructions.
pub(super) trait Visit<S: Simd> {
    fn visit(&mut self, row: usize, texels: u32x16<S>);
}

macro_rules! each_row {
    ($patch:expr, $visitor:expr, |$row:ident| $texels:expr) => {{
        let mut rows = $patch.rows;
        while rows != 0 {
            let $row = rows.trailing_zeros() as usize;
            rows &= rows - 1;
            $visitor.visit($row, $texels);
        }
    }};
}

/// Visits each row of the patch, in the column that starts at `left`. Texels outside the quad are clear.
#[inline(always)]
pub(super) fn rows<S: Simd>(
    simd: S,
    quad: &Quad,
    sheet: &Sheet,
    left: usize,
    patch: Patch,
    visitor: &mut impl Visit<S>,
) {
    let lanes = mask32x16::from_bitmask(simd, patch.lanes.into());
    let clear = u32x16::splat(simd, 0);
    let (x, y) = (left as i32 - i32::from(quad.bounds[0]), i32::from(patch.top - quad.bounds[1]));
    let origin = WIDTH + usize::from(quad.area[1]) * sheet.width + usize::from(quad.area[0]);

    if quad.picture != 0 && quad.across[0].abs() == ONE && quad.is_upright() {
        // The texels are side by side.
        let line = |row: usize| ((quad.start[1] + (y + row as i32) * quad.down[1]) >> 16) as usize * sheet.width;
        let u = (quad.start[0] >> 16) as isize;
        if quad.across[0] > 0 {
            let first = origin.wrapping_add_signed(u + x as isize);
            each_row!(patch, visitor, |row| {
                lanes.select(u32x16::from_slice(simd, &sheet.texels[first + line(row)..][..WIDTH]), clear)
            });
        } else {
            let first = origin.wrapping_add_signed(u - x as isize + 1 - WIDTH as isize);
            each_row!(patch, visitor, |row| {
                lanes.select(u32x16::from_slice(simd, &sheet.texels[first + line(row)..][..WIDTH]).reverse(), clear)
            });
        }
        return;
    }

    let white = lanes.select(u32x16::splat(simd, u32::MAX), clear);
    if quad.across == [0; 2] && quad.picture == 0 {
        return each_row!(patch, visitor, |_row| white);
    }

    // Lanes outside the bounds may wrap around, and are masked off.
    let xs = i32x16::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]) + x;
    let (us, vs) = (xs * quad.across[0] + quad.start[0], xs * quad.across[1] + quad.start[1]);
    each_row!(patch, visitor, |row| {
        let y = y + row as i32;
        let u = (us + y.wrapping_mul(quad.down[0])).bitcast::<u32x16<S>>() >> 16;
        let v = (vs + y.wrapping_mul(quad.down[1])).bitcast::<u32x16<S>>() >> 16;
        let inside = lanes & u.simd_lt(u32::from(quad.area[2])) & v.simd_lt(u32::from(quad.area[3]));
        if quad.picture == 0 || inside.all_false() {
            inside.select(white, clear)
        } else {
            // Index 0 is padding, which is clear.
            let places = inside.select(v * sheet.width as u32 + u + origin as u32, clear);
            let mut texels = [0; WIDTH];
            let last = sheet.texels.len().saturating_sub(1);
            assert!(last < sheet.texels.len());
            for (texel, &place) in texels.iter_mut().zip(places.as_slice()) {
                *texel = sheet.texels[(place as usize).min(last)];
            }
            u32x16::from_slice(simd, &texels)
        }
    });
}
