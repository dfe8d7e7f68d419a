//! The one thing that renderers paint: a box of pixels with a map back to texels.

use bytemuck::{Pod, Zeroable};
use statecade_core::draw::Color;
use statecade_core::draw::list::Area;
use statecade_core::math::{IVec2, Vec2, ivec2};

/// One texel, in the fixed point that quads use.
pub(crate) const ONE: i32 = 1 << 16;

/// A pixel in `bounds` shows the texel at `start + x * across + y * down`, counting from the top left of both
/// `bounds` and `area`. Where that is outside the area, the pixel is left alone.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Quad {
    /// Left, top, right and bottom. Never empty, and always within the pass.
    pub bounds: [u16; 4],
    /// Left, top, width and height. Never empty, and always within the picture.
    pub area: [u16; 4],
    pub start: [i32; 2],
    pub across: [i32; 2],
    pub down: [i32; 2],
    /// Multiplies each premultiplied texel. With no alpha, the quad adds its light.
    pub tint: u32,
    /// 0 for plain white, then the frame's textures, then its canvases.
    pub picture: u32,
}

impl Quad {
    /// Whether its rows are rows of texels, and every pixel in its bounds has one.
    #[inline]
    pub fn is_upright(&self) -> bool {
        self.across[1] == 0 && self.down[0] == 0
    }

    /// Whether it is upright with a texel to a pixel, and mirrored at most from left to right.
    #[inline]
    pub fn is_life_size(&self) -> bool {
        self.across[0].abs() == ONE && self.across[1] == 0 && self.down == [0, ONE]
    }

    /// Whether its solid texels hide what is beneath.
    #[inline]
    pub fn is_solid(&self) -> bool {
        self.tint >> 24 == 255
    }
}

/// Red in the low byte, alpha in the high one, and each colour scaled by alpha.
#[inline]
pub(crate) fn premultiply(color: Color) -> u32 {
    let Color { r, g, b, a } = if color.a == 255 { color } else { color * Color::rgb(color.a, color.a, color.a) };
    u32::from_le_bytes([r, g, b, a])
}

/// Whole pixels, without the right and bottom edges.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

/// The nearest whole number, with halves going up. NaN and far-off values land well away from any screen.
#[inline]
pub(super) fn nearest(x: f32) -> i32 {
    const FAR: f32 = (1 << 28) as f32;
    // Adding this leaves the value, in 1/65536ths, in the low bits: much quicker than `floor` and a cast.
    const ALIGN: f64 = (3u64 << 35) as f64;
    let x = if x > -FAR { x } else { -FAR };
    let x = if x < FAR { x } else { FAR };
    ((f64::from(x) + (ALIGN + 0.5)).to_bits() >> 16) as i32
}

#[inline]
pub(super) fn pixel(point: Vec2) -> IVec2 {
    ivec2(nearest(point.x), nearest(point.y))
}

impl Bounds {
    #[inline]
    pub fn nearest(min: Vec2, max: Vec2) -> Self {
        Self { left: nearest(min.x), top: nearest(min.y), right: nearest(max.x), bottom: nearest(max.y) }
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    #[inline]
    fn packed(self) -> [u16; 4] {
        [self.left as u16, self.top as u16, self.right as u16, self.bottom as u16]
    }
}

/// The texels that a quad shows.
#[derive(Clone, Copy)]
pub(super) struct Texels {
    pub picture: u32,
    pub area: Area,
    pub flip: [bool; 2],
}

impl Texels {
    /// Plain white, this many texels across and down.
    pub fn white(width: u16, height: u16) -> Self {
        Self { picture: 0, area: Area { x: 0, y: 0, width, height }, flip: [false; 2] }
    }
}

/// Adds quads of one tint, cut to a clip.
pub(super) struct Brush<'a> {
    pub quads: &'a mut Vec<Quad>,
    pub clip: Bounds,
    pub tint: u32,
}

impl Brush<'_> {
    #[inline]
    fn push(&mut self, bounds: Bounds, texels: Texels, start: [i32; 2], across: [i32; 2], down: [i32; 2]) {
        let Texels { picture, area: Area { x, y, width, height }, .. } = texels;
        let area = [x, y, width, height];
        self.quads.push(Quad { bounds: bounds.packed(), area, start, across, down, tint: self.tint, picture });
    }

    #[inline]
    pub fn solid(&mut self, bounds: Bounds) {
        let bounds = bounds.and(self.clip);
        if !bounds.is_empty() {
            self.push(bounds, Texels::white(1, 1), [0; 2], [0; 2], [0; 2]);
        }
    }

    /// One row of a shape whose quads start at `first`. A row like the one above just makes that one taller.
    pub fn span(&mut self, first: usize, y: i32, left: i32, right: i32) {
        let bounds = Bounds { left, top: y, right, bottom: y + 1 }.and(self.clip);
        let [left, top, right, bottom] = bounds.packed();
        let like = |quad: &&mut Quad| [quad.bounds[0], quad.bounds[2], quad.bounds[3]] == [left, right, top];
        match self.quads[first..].iter_mut().rev().take(4).find(like) {
            Some(above) if !bounds.is_empty() => above.bounds[3] = bottom,
            _ => self.solid(bounds),
        }
    }

    /// Stretches the texels over `whole`.
    #[inline(always)]
    pub fn upright(&mut self, whole: Bounds, texels: Texels) {
        let shown = whole.and(self.clip);
        if !shown.is_empty() {
            let (u, across) =
                stretch(texels.area.width, whole.right - whole.left, shown.left - whole.left, texels.flip[0]);
            let (v, down) =
                stretch(texels.area.height, whole.bottom - whole.top, shown.top - whole.top, texels.flip[1]);
            self.push(shown, texels, [u, v], [across, 0], [0, down]);
        }
    }

    /// Lays the texels over the parallelogram that has two `sides` from `corner`.
    pub fn turned(&mut self, mut corner: Vec2, mut sides: [Vec2; 2], texels: Texels) {
        let min = corner + sides[0].min(Vec2::ZERO) + sides[1].min(Vec2::ZERO);
        let mut shown = Bounds::nearest(min - 0.5, min + sides[0].abs() + sides[1].abs() + 0.5).and(self.clip);
        if shown.is_empty() {
            return;
        }
        for (side, _) in sides.iter_mut().zip(texels.flip).filter(|(_, flipped)| *flipped) {
            (corner, *side) = (corner + *side, -*side);
        }
        let [[ax, ay], [bx, by]] = sides.map(|side| side.to_array().map(f64::from));
        let lengths = [texels.area.width, texels.area.height].map(|side| f64::from(side) * f64::from(ONE));
        let [per_u, per_v] = lengths.map(|length| length / (ax * by - ay * bx));
        let steps = [[by * per_u, -bx * per_u], [-ay * per_v, ax * per_v]];
        // Thinner than this, the whole picture is under a pixel wide, and the steps would overflow.
        if !steps.as_flattened().iter().all(|step| step.abs() < f64::from(ONE << 12)) {
            return;
        }
        let (x, y) =
            (f64::from(shown.left) + 0.5 - f64::from(corner.x), f64::from(shown.top) + 0.5 - f64::from(corner.y));
        let whole = |value: f64| (value + 0.5f64.copysign(value)) as i64;
        let axes = [0, 1].map(|i| Axis {
            start: whole(x * steps[i][0] + y * steps[i][1]).clamp(-1 << 60, 1 << 60),
            across: whole(steps[i][0]),
            down: whole(steps[i][1]),
            length: lengths[i] as i64,
        });
        let origin = shown;
        if let Axis { start, across: 0, down, length } = axes[1] {
            // It may have come round to upright, which promises a texel for every row.
            let [first, end] = solve(down, -start, length - start);
            shown = shown.and(Bounds { top: origin.top + first, bottom: origin.top + end, ..shown });
        }
        // Bands keep the box tight around a long slanting quad, and its texel coordinates within 32 bits.
        let steepest = axes[0].down.abs().max(axes[1].down.abs()).max(1);
        let band = (i64::from(ONE << 13) / steepest).min(if texels.picture == 0 { 32 } else { 128 }) as i32;
        for top in (shown.top..shown.bottom).step_by(band as usize) {
            let mut bounds = Bounds { top, bottom: shown.bottom.min(top + band), ..shown };
            for axis in &axes {
                let [first, end] = axis.columns(top - origin.top, bounds.bottom - 1 - origin.top);
                bounds = bounds.and(Bounds { left: shown.left + first, right: shown.left + end, ..bounds });
            }
            if !bounds.is_empty() {
                let start = axes.each_ref().map(|axis| axis.at(bounds.left - origin.left, top - origin.top) as i32);
                let [u, v] = &axes;
                self.push(bounds, texels, start, [u.across as i32, v.across as i32], [u.down as i32, v.down as i32]);
            }
        }
    }
}

/// The first texel coordinate and its step, for `texels` spread over `pixels`, of which `skipped` are clipped off.
#[inline]
fn stretch(texels: u16, pixels: i32, skipped: i32, flip: bool) -> (i32, i32) {
    let length = i32::from(texels) * ONE;
    let (start, step) = if pixels == i32::from(texels) {
        (skipped * ONE + ONE / 2, ONE)
    } else {
        (((2 * i64::from(skipped) + 1) * i64::from(length) / (2 * i64::from(pixels))) as i32, length / pixels)
    };
    if flip { (length - 1 - start, -step) } else { (start, step) }
}

/// One texel coordinate of a turned quad.
struct Axis {
    start: i64,
    across: i64,
    down: i64,
    length: i64,
}

impl Axis {
    fn at(&self, x: i32, y: i32) -> i64 {
        self.start + i64::from(x) * self.across + i64::from(y) * self.down
    }

    /// The first column and the end of those in which some row from `top` to `bottom` may be in range.
    fn columns(&self, top: i32, bottom: i32) -> [i32; 2] {
        let (a, b) = (self.at(0, top), self.at(0, bottom));
        solve(self.across, -a.max(b), self.length - a.min(b))
    }
}

/// The first and the end of the pixels `n` for which `low <= n * step < high`.
fn solve(step: i64, low: i64, high: i64) -> [i32; 2] {
    let pixels = match step {
        0 if low <= 0 && high > 0 => [0, i64::MAX],
        0 => [0, 0],
        1.. => [(low - 1).div_euclid(step) + 1, (high - 1).div_euclid(step) + 1],
        _ => [(-high).div_euclid(-step) + 1, (-low).div_euclid(-step) + 1],
    };
    pixels.map(|pixel| pixel.clamp(0, u16::MAX.into()) as i32)
}
