//! Points, boxes and angles that give the same bits on every platform.
//!
//! The origin is the top left, y runs downwards, and angles are radians, clockwise from the right.

pub use glam::{IVec2, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};
pub use std::f32::consts::{PI, TAU};

/// The sine of `angle`. Unlike `f32::sin`, it is the same on every platform, so recordings stay true.
pub fn sin(angle: f32) -> f32 {
    libm::sinf(angle)
}

/// The cosine of `angle`, the same on every platform.
pub fn cos(angle: f32) -> f32 {
    libm::cosf(angle)
}

/// The vector of this length that points along `angle`. [`Vec2::to_angle`] goes the other way.
pub fn polar(length: f32, angle: f32) -> Vec2 {
    Vec2::from_angle(angle) * length
}

/// An upright box. It includes its top and left edges, and not its bottom and right ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top-left corner.
    pub min: Vec2,
    /// The bottom-right corner.
    pub max: Vec2,
}

impl Rect {
    /// The box of this size with its top-left corner `at`.
    #[inline]
    pub const fn new(at: Vec2, size: Vec2) -> Self {
        Self { min: at, max: vec2(at.x + size.x, at.y + size.y) }
    }

    /// The box of this size around `center`.
    #[inline]
    pub const fn centered(center: Vec2, size: Vec2) -> Self {
        Self::new(vec2(center.x - size.x / 2.0, center.y - size.y / 2.0), size)
    }

    /// Its width and height.
    #[inline]
    pub const fn size(self) -> Vec2 {
        vec2(self.max.x - self.min.x, self.max.y - self.min.y)
    }

    /// Its middle.
    #[inline]
    pub const fn center(self) -> Vec2 {
        vec2((self.min.x + self.max.x) / 2.0, (self.min.y + self.max.y) / 2.0)
    }

    /// The point in the box, or on its edge, that is nearest to this one.
    #[inline]
    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    /// Whether `point` is inside.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        self.min.cmple(point).all() && point.cmplt(self.max).all()
    }

    /// Whether the two share any area. Boxes that only share an edge do not.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The same box, moved.
    #[inline]
    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// The box with each edge moved outwards, or inwards for a negative `margin`.
    #[inline]
    pub const fn grown(self, margin: f32) -> Self {
        let Self { min, max } = self;
        Self { min: vec2(min.x - margin, min.y - margin), max: vec2(max.x + margin, max.y + margin) }
    }
}
