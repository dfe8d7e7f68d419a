//! Integer arithmetic on sixteen premultiplied pixels at once. Every product is rounded to the nearest.

use fearless_simd::{prelude::*, u8x64, u16x32, u32x16};

/// Multiplies red and blue by the two halves of `even`, and green and alpha by those of `odd`, out of 255.
#[inline(always)]
fn scale<S: Simd>(pixels: u32x16<S>, even: u32x16<S>, odd: u32x16<S>) -> u32x16<S> {
    let pixels: u16x32<S> = pixels.bitcast();
    let low = (pixels & 255) * even.bitcast::<u16x32<S>>() + 128;
    let high = (pixels >> 8) * odd.bitcast::<u16x32<S>>() + 128;
    (((low + (low >> 8)) >> 8) | ((high + (high >> 8)) & 0xff00)).bitcast()
}

#[inline(always)]
pub(super) fn tinted<S: Simd>(pixels: u32x16<S>, tint: u32) -> u32x16<S> {
    let simd = pixels.simd;
    scale(pixels, u32x16::splat(simd, tint & 0x00ff_00ff), u32x16::splat(simd, tint >> 8 & 0x00ff_00ff))
}

#[inline(always)]
pub(super) fn over<S: Simd>(front: u32x16<S>, back: u32x16<S>) -> u32x16<S> {
    let keep = (front >> 24) ^ 255;
    let keep = keep | (keep << 16);
    add(front, scale(back, keep, keep))
}

#[inline(always)]
pub(super) fn add<S: Simd>(front: u32x16<S>, back: u32x16<S>) -> u32x16<S> {
    front.bitcast::<u8x64<S>>().saturating_add(back.bitcast::<u8x64<S>>()).bitcast()
}

/// Each of `front` must be solid or clear.
#[inline(always)]
pub(super) fn replace<S: Simd>(front: u32x16<S>, back: u32x16<S>) -> u32x16<S> {
    // Written as a choice between the two, this compiles to a masked store, which is very slow on AMD.
    front | (back & !(front.cast_signed() >> 31).cast_unsigned())
}
