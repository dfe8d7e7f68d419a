//! The room that an actor takes up.

use super::{Mask, mix};
use crate::math::{Rect, Vec2};

/// A box, circle, segment, convex polygon or pixel mask, placed in the world.
///
/// Making one allocates nothing. Boxes, polygons and masks must share some area to touch, so tiles can lie side by
/// side. Circles and segments include their edges. A shape with a coordinate that is NaN or infinite touches nothing.
///
/// ```
/// use statecade_core::{geometry::Shape, math::vec2};
///
/// let wall = Shape::rect(vec2(0.0, 0.0), vec2(10.0, 10.0));
/// assert!(wall.touches(&Shape::circle(vec2(12.0, 5.0), 2.0)));
/// assert!(!wall.touches(&Shape::rect(vec2(10.0, 0.0), vec2(10.0, 10.0))));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape(pub(super) Form);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Form {
    #[default]
    None,
    Rect(Rect),
    Circle(Vec2, f32),
    Segment([Vec2; 2]),
    Polygon(Corners),
    Mask(Vec2, Mask),
}

/// A polygon's corners as they were given, kept inline.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Corners {
    points: [Vec2; Shape::MAX_CORNERS],
    len: usize,
}

impl Corners {
    pub fn as_slice(&self) -> &[Vec2] {
        &self.points[..self.len]
    }
}

/// The bounds of what touches nothing: every comparison with them fails.
pub(crate) const NOWHERE: Rect = Rect { min: Vec2::NAN, max: Vec2::NAN };

#[inline]
pub(crate) fn is_finite(rect: Rect) -> bool {
    rect.min.is_finite() && rect.max.is_finite()
}

impl Shape {
    /// Touches nothing. This is the default.
    pub const NONE: Self = Self(Form::None);

    /// The most corners that a polygon can have.
    pub const MAX_CORNERS: usize = 16;

    /// An upright box. A negative size reaches left or up from the corner. A [`Rect`] also converts with `into`.
    #[inline]
    pub fn rect(top_left: Vec2, size: Vec2) -> Self {
        let Rect { min, max } = Rect::new(top_left, size);
        let reversed = size.cmplt(Vec2::ZERO);
        Self(Form::Rect(Rect { min: Vec2::select(reversed, max, min), max: Vec2::select(reversed, min, max) }))
    }

    /// A disc. With a radius of 0 it is a point.
    #[inline]
    pub fn circle(center: Vec2, radius: f32) -> Self {
        Self(Form::Circle(center, radius.abs()))
    }

    /// A straight line with no thickness.
    #[inline]
    pub fn segment(from: Vec2, to: Vec2) -> Self {
        Self(Form::Segment([from, to]))
    }

    /// The smallest convex polygon around these corners, which can come in any order.
    ///
    /// # Panics
    /// If there are more than [`Shape::MAX_CORNERS`].
    #[inline]
    pub fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        let mut kept = Corners::default();
        for corner in corners {
            assert!(kept.len < Self::MAX_CORNERS, "a polygon has at most 16 corners: use several, or a mask");
            kept.points[kept.len] = corner;
            kept.len += 1;
        }
        if kept.len == 0 { Self::NONE } else { Self(Form::Polygon(kept)) }
    }

    /// The solid pixels of `mask`, each a box of one unit.
    #[inline]
    pub fn mask(top_left: Vec2, mask: &Mask) -> Self {
        Self(Form::Mask(top_left, mask.clone()))
    }

    /// The same shape, moved.
    #[inline]
    pub fn moved(mut self, by: Vec2) -> Self {
        match &mut self.0 {
            Form::None => {}
            Form::Rect(rect) => *rect = rect.moved(by),
            Form::Circle(at, _) | Form::Mask(at, _) => *at += by,
            Form::Segment(ends) => *ends = ends.map(|end| end + by),
            Form::Polygon(corners) => corners.points[..corners.len].iter_mut().for_each(|corner| *corner += by),
        }
        self
    }

    /// The upright box around it, unless it touches nothing.
    #[inline]
    pub fn bounds(&self) -> Option<Rect> {
        let bounds = self.raw_bounds();
        is_finite(bounds).then_some(bounds)
    }

    /// The box around it, which is not finite if it touches nothing.
    #[inline]
    pub(crate) fn raw_bounds(&self) -> Rect {
        match &self.0 {
            Form::None => NOWHERE,
            Form::Rect(rect) => *rect,
            Form::Circle(center, radius) => Rect { min: center - radius, max: center + radius },
            Form::Segment(ends) => around(ends),
            Form::Polygon(corners) => around(corners.as_slice()),
            Form::Mask(at, mask) => Rect::new(*at, mask.size()),
        }
    }

    /// Whether its bounds say all that there is to say about it.
    #[inline]
    pub(crate) fn is_box(&self) -> bool {
        matches!(self.0, Form::None | Form::Rect(_))
    }

    /// A number that changes when the shape does, and is the same on every platform.
    #[inline]
    pub fn fingerprint(&self) -> u64 {
        // Platforms disagree about the bits of a NaN.
        let bits = |value: f32| if value.is_nan() { u64::from(u32::MAX) } else { value.to_bits().into() };
        let add = |hash, point: &Vec2| mix(hash, bits(point.x) << 32 | bits(point.y));
        match &self.0 {
            Form::None => 0,
            Form::Rect(rect) => add(add(1, &rect.min), &rect.max),
            Form::Circle(center, radius) => mix(add(2, center), bits(*radius)),
            Form::Segment(ends) => ends.iter().fold(3, add),
            Form::Polygon(corners) => corners.as_slice().iter().fold(4, add),
            Form::Mask(at, mask) => mix(add(5, at), mask.fingerprint()),
        }
    }
}

impl From<Rect> for Shape {
    #[inline]
    fn from(rect: Rect) -> Self {
        let reversed = rect.max.cmplt(rect.min);
        let (min, max) = (Vec2::select(reversed, rect.max, rect.min), Vec2::select(reversed, rect.min, rect.max));
        Self(Form::Rect(Rect { min, max }))
    }
}

impl From<Vec2> for Shape {
    #[inline]
    fn from(point: Vec2) -> Self {
        Self::circle(point, 0.0)
    }
}

fn around(points: &[Vec2]) -> Rect {
    if !points.iter().all(|point| point.is_finite()) {
        return NOWHERE;
    }
    let first = Rect { min: points[0], max: points[0] };
    points.iter().fold(first, |rect, &point| Rect { min: rect.min.min(point), max: rect.max.max(point) })
}
