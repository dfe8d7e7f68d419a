//! A shape made of pixels.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::mix;
use crate::draw::{Image, Sprite};
use crate::math::{Rect, Vec2, vec2};

/// A picture in which each pixel is solid or not: for exact collisions, and for things that wear away.
///
/// Clones share their pixels until one of them changes, so a mask is cheap to keep in an actor.
///
/// ```
/// use statecade_core::{geometry::Mask, math::*};
///
/// let mut wall = Mask::filled(8, 4);
/// wall.erase_rect(Rect::new(vec2(6.0, 0.0), vec2(5.0, 1.0)));
/// assert_eq!(wall.count(), 30);
/// ```
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Mask(Arc<Pixels>);

#[derive(Clone, PartialEq, Eq)]
struct Pixels {
    width: u32,
    height: u32,
    /// Kept up to date word by word, so that a large mask adds nothing to the cost of a checksum.
    fingerprint: u64,
    /// Row after row, each padded with zeros to whole words. The lowest bit is the leftmost pixel.
    words: Vec<u64>,
}

impl Mask {
    /// The most pixels that a mask can have along either side.
    pub const MAX_SIDE: u32 = 1 << 15;

    /// A mask that is solid wherever `solid(x, y)` says so.
    ///
    /// # Panics
    /// If a side is longer than [`Mask::MAX_SIDE`].
    pub fn from_fn(width: u32, height: u32, mut solid: impl FnMut(u32, u32) -> bool) -> Self {
        check_size(width, height).unwrap_or_else(|error| panic!("{error}"));
        let mut words = Vec::with_capacity((width.div_ceil(64) * height) as usize);
        for y in 0..height {
            for left in (0..width).step_by(64) {
                words.push((left..width.min(left + 64)).fold(0, |word, x| word | u64::from(solid(x, y)) << (x - left)));
            }
        }
        Self::from_words(width, height, words)
    }

    /// A mask that is solid all over.
    pub fn filled(width: u32, height: u32) -> Self {
        Self::from_fn(width, height, |_, _| true)
    }

    fn from_words(width: u32, height: u32, words: Vec<u64>) -> Self {
        let size = mix(u64::from(width) << 32, height.into());
        let fingerprint = words.iter().enumerate().fold(size, |all, (index, &word)| all ^ word_print(index, word));
        Self(Arc::new(Pixels { width, height, fingerprint, words }))
    }

    /// Its width in pixels.
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// Its height in pixels.
    pub fn height(&self) -> u32 {
        self.0.height
    }

    /// Its width and height.
    #[inline]
    pub fn size(&self) -> Vec2 {
        vec2(self.0.width as f32, self.0.height as f32)
    }

    /// Whether this pixel is solid. None outside the mask is.
    pub fn get(&self, x: u32, y: u32) -> bool {
        self.window(x.into(), y.into()) & 1 == 1
    }

    /// How many pixels are solid.
    pub fn count(&self) -> u32 {
        self.0.words.iter().map(|word| word.count_ones()).sum()
    }

    /// Each unbroken horizontal run of solid pixels, from the top left. This is the quick way to draw a mask.
    pub fn runs(&self) -> impl Iterator<Item = Rect> {
        self.runs_near(Rect::new(Vec2::ZERO, self.size()))
    }

    /// Clears the pixels under the solid ones of `brush`, and returns how many were solid.
    ///
    /// `offset` leads from this mask's top-left corner to the brush's, and is rounded to whole pixels.
    pub fn erase(&mut self, offset: Vec2, brush: &Mask) -> u32 {
        let offset = (offset + 0.5).floor();
        let area = Rect::new(offset, brush.size());
        self.clear(area, |x, y| brush.window(x - offset.x as i64, y - offset.y as i64))
    }

    /// Clears every pixel that `area` overlaps, and returns how many were solid.
    ///
    /// `area` is measured from the mask's top-left corner.
    pub fn erase_rect(&mut self, area: Rect) -> u32 {
        let (columns, _) = self.covered(area);
        self.clear(area, |x, _| low_bits(columns.end - x) & !low_bits(columns.start - x))
    }

    /// Clears, in each word that `area` reaches, the bits that `bits_at` gives for the word's first pixel.
    fn clear(&mut self, area: Rect, bits_at: impl Fn(i64, i64) -> u64) -> u32 {
        let mut cleared = 0;
        for (index, x, y) in self.words_under(area) {
            let old = self.0.words[index];
            let gone = old & bits_at(x, y);
            if gone != 0 {
                let pixels = Arc::make_mut(&mut self.0);
                pixels.words[index] ^= gone;
                pixels.fingerprint ^= word_print(index, old) ^ word_print(index, old ^ gone);
                cleared += gone.count_ones();
            }
        }
        cleared
    }

    pub(super) fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }

    /// Whether a solid pixel shares any area with one of `other`, whose corner is at `offset` from ours.
    pub(super) fn overlaps(&self, offset: Vec2, other: &Mask) -> bool {
        // Between whole pixels, each of theirs lies across two of ours on each axis.
        let (low, high) = (offset.floor(), offset.ceil());
        let row = |x: i64, y: i64| {
            let straddled = if low.x == high.x { 0 } else { other.window(x - high.x as i64, y) };
            other.window(x - low.x as i64, y) | straddled
        };
        self.words_under(Rect::new(offset, other.size())).any(|(index, x, y)| {
            let straddled = if low.y == high.y { 0 } else { row(x, y - high.y as i64) };
            self.0.words[index] & (row(x, y - low.y as i64) | straddled) != 0
        })
    }

    /// The runs of solid pixels in and just around `area`. They may be cut short beyond it.
    pub(super) fn runs_near(&self, area: Rect) -> impl Iterator<Item = Rect> {
        let (columns, rows) = self.covered(area.grown(1.0));
        rows.flat_map(move |y| {
            let mut x = columns.start;
            std::iter::from_fn(move || {
                let start = self.seek(x..columns.end, y, 0);
                x = self.seek(start..columns.end, y, !0);
                (start < x).then(|| Rect::new(vec2(start as f32, y as f32), vec2((x - start) as f32, 1.0)))
            })
        })
    }

    /// The first of `columns` whose pixel differs from those of `skipped`, or else their end.
    fn seek(&self, columns: Range<i64>, y: i64, skipped: u64) -> i64 {
        let found = columns.clone().step_by(64).find_map(|x| {
            let differing = self.window(x, y) ^ skipped;
            (differing != 0).then(|| x + i64::from(differing.trailing_zeros()))
        });
        found.map_or(columns.end, |x| x.min(columns.end))
    }

    /// The columns and rows of the pixels that `area` overlaps.
    fn covered(&self, area: Rect) -> (Range<i64>, Range<i64>) {
        if !area.overlaps(Rect::new(Vec2::ZERO, self.size())) {
            return (0..0, 0..0);
        }
        let (min, max) = (area.min.max(Vec2::ZERO), area.max.min(self.size()).ceil());
        (min.x as i64..max.x as i64, min.y as i64..max.y as i64)
    }

    /// The index and first pixel of each word that `area` overlaps.
    fn words_under(&self, area: Rect) -> impl Iterator<Item = (usize, i64, i64)> + use<> {
        let (columns, rows) = self.covered(area);
        let (stride, words) = (self.stride(), columns.start / 64..(columns.end + 63) / 64);
        rows.flat_map(move |y| words.clone().map(move |word| ((y * stride + word) as usize, word * 64, y)))
    }

    fn stride(&self) -> i64 {
        self.0.width.div_ceil(64).into()
    }

    /// The 64 pixels from `(x, y)` rightwards.
    #[inline]
    fn window(&self, x: i64, y: i64) -> u64 {
        if !(0..self.0.height.into()).contains(&y) {
            return 0;
        }
        let stride = self.stride();
        let word = |n: i64| if (0..stride).contains(&n) { self.0.words[(y * stride + n) as usize] } else { 0 };
        ((u128::from(word((x >> 6) + 1)) << 64 | u128::from(word(x >> 6))) >> (x & 63)) as u64
    }
}

/// Solid wherever the picture is at least half opaque.
impl From<&Image> for Mask {
    fn from(image: &Image) -> Self {
        Self::from_fn(image.width(), image.height(), |x, y| image.pixel(x, y).a >= 128)
    }
}

/// Solid wherever the sprite is at least half opaque.
impl From<Sprite> for Mask {
    fn from(sprite: Sprite) -> Self {
        Self::from(&sprite.image())
    }
}

fn low_bits(count: i64) -> u64 {
    ((1u128 << count.clamp(0, 64)) - 1) as u64
}

fn word_print(index: usize, word: u64) -> u64 {
    mix(mix(mix(1, index as u64), word), 1)
}

fn check_size(width: u32, height: u32) -> Result<(), String> {
    if width.max(height) > Mask::MAX_SIDE {
        return Err(format!("a mask of {width} x {height} is too large: a side can be at most {}", Mask::MAX_SIDE));
    }
    Ok(())
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mask({} x {}, {} solid)", self.width(), self.height(), self.count())
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    width: u32,
    height: u32,
    words: Vec<u64>,
}

impl From<Mask> for Stored {
    fn from(mask: Mask) -> Self {
        Self { width: mask.width(), height: mask.height(), words: mask.0.words.clone() }
    }
}

impl TryFrom<Stored> for Mask {
    type Error = String;

    fn try_from(Stored { width, height, words }: Stored) -> Result<Self, String> {
        check_size(width, height)?;
        let stride = width.div_ceil(64) as usize;
        let expected = stride * height as usize;
        if words.len() != expected {
            return Err(format!("a mask of {width} x {height} needs {expected} words, not {}", words.len()));
        }
        let padding = !low_bits(i64::from(width) - 64 * (stride as i64 - 1));
        if words.chunks(stride.max(1)).any(|row| row[stride - 1] & padding != 0) {
            return Err(format!("a mask of {width} x {height} has solid pixels beyond its right edge"));
        }
        Ok(Self::from_words(width, height, words))
    }
}
