//! Reads the texels that a quad shows in one row of a column.

use super::sheet::Sheet;
use crate::plan::Quad;
use fearless_simd::{i32x16, mask32x16, prelude::*, u32x16};

/// Pixels across a column.
pub(super) const WIDTH: usize = 16;
/// Rows in a patch.
pub(super) const DEPTH: usize = 32;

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

/// Visits each row of the patch, in the column that starts at `left`. Texels outside the quad are clear, and those of
/// a plain quad are its tint.
#[inline(always)]
pub(super) fn rows<S: Simd>(
    simd: S,
    quad: &Quad,
    sheet: &Sheet,
    left: usize,
    patch: Patch,
    visitor: &mut impl Visit<S>,
) {
    let lanes: u32x16<S> = mask32x16::from_bitmask(simd, patch.lanes.into()).to_vector().bitcast();
    if quad.picture != 0 && quad.is_life_size() {
        // The texels are side by side.
        let [x, y] = sheet_corner(quad, left, patch.top.into());
        let (texels, width) = (&sheet.texels[..], sheet.width);
        let first = (WIDTH + y as usize * width).wrapping_add_signed(x as isize);
        let line = |row: usize| &texels[first + row * width..][..WIDTH];
        return match quad.across[0] > 0 {
            true => each_row!(patch, visitor, |row| u32x16::from_slice(simd, line(row)) & lanes),
            false => each_row!(patch, visitor, |row| u32x16::from_slice(simd, line(row)).reverse() & lanes),
        };
    }

    let plain = lanes & quad.tint;
    if quad.picture == 0 && quad.is_upright() {
        return each_row!(patch, visitor, |_row| plain);
    }

    // Lanes outside the bounds may wrap around, and are masked off.
    let (x, y) = (left as i32 - i32::from(quad.bounds[0]), i32::from(patch.top - quad.bounds[1]));
    let xs = i32x16::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]) + x;
    let us: u32x16<S> = (xs * quad.across[0] + quad.start[0]).bitcast();
    let (texels, width) = (&sheet.texels[..], sheet.width as u32);
    let origin = WIDTH as u32 + u32::from(quad.area[1]) * width + u32::from(quad.area[0]);
    if quad.is_upright() {
        // An enlarged sprite repeats each row of texels.
        let (mut read, mut line) = (u32::MAX, plain);
        return each_row!(patch, visitor, |row| {
            let v = (quad.start[1] + (y + row as i32) * quad.down[1]) as u32 >> 16;
            if v != read {
                (read, line) = (v, gather(texels, ((us >> 16) + (origin + v * width)) & lanes));
            }
            line
        });
    }

    let vs: u32x16<S> = (xs * quad.across[1] + quad.start[1]).bitcast();
    each_row!(patch, visitor, |row| {
        let y = y + row as i32;
        let u = (us + y.wrapping_mul(quad.down[0]) as u32) >> 16;
        let v = (vs + y.wrapping_mul(quad.down[1]) as u32) >> 16;
        let inside =
            u.cast_signed().simd_lt(i32::from(quad.area[2])) & v.cast_signed().simd_lt(i32::from(quad.area[3]));
        let inside: u32x16<S> = inside.to_vector().bitcast();
        if quad.picture == 0 { plain & inside } else { gather(texels, (v * width + u + origin) & inside & lanes) }
    });
}

/// For a life-size quad, the top left of the texels under the patch that has this top left.
#[inline(always)]
pub(super) fn sheet_corner(quad: &Quad, left: usize, top: usize) -> [i32; 2] {
    let along = left as i32 - i32::from(quad.bounds[0]);
    let along = if quad.across[0] > 0 { along } else { 1 - WIDTH as i32 - along };
    let down = top as i32 - i32::from(quad.bounds[1]);
    [i32::from(quad.area[0]) + (quad.start[0] >> 16) + along, i32::from(quad.area[1]) + (quad.start[1] >> 16) + down]
}

/// The texels at these places. Place 0 is padding, which is clear.
#[inline(always)]
fn gather<S: Simd>(texels: &[u32], places: u32x16<S>) -> u32x16<S> {
    let mut found = [0; WIDTH];
    for (texel, &place) in found.iter_mut().zip(places.as_slice()) {
        *texel = texels[place as usize];
    }
    u32x16::from_slice(places.simd, &found)
}
