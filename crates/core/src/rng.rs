//! Seeded random numbers.

use crate::math::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::ops::{Range, RangeInclusive};

/// A seeded generator that gives the same numbers on every platform and in every release.
///
/// It draws through a shared reference, so it can be used in the middle of another call on the tick.
// SplitMix64. A library's generator may change between versions, which would break every recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rng(Cell<u64>);

impl Rng {
    /// The generator with this seed.
    pub fn new(seed: u64) -> Self {
        Self(Cell::new(seed))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&self) -> u64 {
        self.0.set(self.0.get().wrapping_add(0x9E37_79B9_7F4A_7C15));
        scramble(self.0.get())
    }

    /// A number in a range of integers or of `f32`: `0..10`, `1..=6` or `-1.0..1.0`.
    ///
    /// # Panics
    /// If a range of integers is empty.
    #[inline]
    #[track_caller]
    pub fn range<T>(&self, range: impl RandomRange<T>) -> T {
        range.draw(self)
    }

    /// True with this probability, from 0 to 1.
    pub fn chance(&self, probability: f32) -> bool {
        self.fraction() < probability
    }

    /// One of the items.
    ///
    /// # Panics
    /// If there are none.
    #[track_caller]
    pub fn pick<T: Clone>(&self, items: &[T]) -> T {
        items[self.range(0..items.len())].clone()
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0..=last));
        }
    }

    /// Any direction, in radians.
    pub fn angle(&self) -> f32 {
        self.fraction() * std::f32::consts::TAU
    }

    /// A point inside `area`.
    pub fn point_in(&self, area: Rect) -> Vec2 {
        vec2(self.range(area.min.x..area.max.x), self.range(area.min.y..area.max.y))
    }

    pub(crate) fn state(&self) -> u64 {
        self.0.get()
    }

    fn fraction(&self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    #[track_caller]
    fn between(&self, first: i128, last: i128) -> i128 {
        assert!(first <= last, "cannot pick a random number from an empty range");
        first + ((u128::from(self.bits()) * (last - first + 1) as u128) >> 64) as i128
    }
}

/// Makes every bit of the result depend on every bit of `z`.
#[inline]
pub(crate) fn scramble(z: u64) -> u64 {
    let z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

/// A range that [`Rng::range`] can draw from.
pub trait RandomRange<T> {
    /// A number in the range.
    fn draw(self, rng: &Rng) -> T;
}

impl RandomRange<f32> for Range<f32> {
    fn draw(self, rng: &Rng) -> f32 {
        let drawn = self.start + rng.fraction() * (self.end - self.start);
        // Rounding can reach the end, which the range leaves out.
        if drawn == self.end { self.start } else { drawn }
    }
}

impl RandomRange<f32> for RangeInclusive<f32> {
    fn draw(self, rng: &Rng) -> f32 {
        self.start() + rng.fraction() * (self.end() - self.start())
    }
}

macro_rules! integer_ranges {
    ($($int:ty)*) => {$(
        impl RandomRange<$int> for Range<$int> {
            #[track_caller]
            fn draw(self, rng: &Rng) -> $int {
                rng.between(self.start as i128, self.end as i128 - 1) as $int
            }
        }

        impl RandomRange<$int> for RangeInclusive<$int> {
            #[track_caller]
            fn draw(self, rng: &Rng) -> $int {
                rng.between(*self.start() as i128, *self.end() as i128) as $int
            }
        }
    )*};
}

integer_ranges!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
