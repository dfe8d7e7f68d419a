//! Fields whose opposite edges are joined.

use super::contact::meet;
use super::shape::is_finite;
use crate::math::{Rect, Vec2, vec2};

impl Rect {
    /// Where `point` is in this field, if whatever leaves by one edge comes back by the opposite one.
    #[inline]
    pub fn wrap(self, point: Vec2) -> Vec2 {
        if self.contains(point) {
            return point;
        }
        let wrapped = self.min + (point - self.min).rem_euclid(self.size());
        // Rounding can land on the far edge, which is outside.
        let wrapped = Vec2::select(wrapped.cmpge(self.max), self.min, wrapped);
        Vec2::select(point.cmpge(self.min) & point.cmplt(self.max), point, wrapped)
    }

    /// The shortest move from one point to another, if this field wraps around.
    #[inline]
    pub fn short_way(self, from: Vec2, to: Vec2) -> Vec2 {
        to - from - self.laps(from, to) * self.size()
    }

    pub(crate) fn can_wrap(self) -> bool {
        self.size().is_finite() && self.size().min_element() > 0.0
    }

    /// How many times `to` is round the field from `from`.
    #[inline]
    fn laps(self, from: Vec2, to: Vec2) -> Vec2 {
        let laps = (to - from) / self.size();
        let nearest = |laps: f32| if laps.abs() < 0.5 { 0.0 } else { laps.round() };
        vec2(nearest(laps.x), nearest(laps.y))
    }
}

/// The moves, by whole laps of `field`, that make `other` meet `bounds`. The shortest way round comes first.
#[inline]
pub(crate) fn images(field: Rect, bounds: Rect, other: Rect) -> impl Iterator<Item = Vec2> {
    let nearest = field.laps(other.center(), bounds.center());
    // Only boxes that together span the field can meet by a longer way too.
    let large = (bounds.size() + other.size()).cmpge(field.size() * 0.99).any();
    const LAPS: [f32; 3] = [0.0, -1.0, 1.0];
    (0..if large { 9 } else { 1 })
        .map(move |n| (nearest + vec2(LAPS[n % 3], LAPS[n / 3])) * field.size())
        .filter(move |&by| meet(bounds, other.moved(by)))
}

/// Brings each box into `field`, and appends a copy on the far side of each edge that it crosses.
/// `owners` gets the index of each copy's original.
///
/// The boxes grow a little, to cover what rounding may have lost.
pub(super) fn unroll(field: Rect, boxes: &mut Vec<Rect>, owners: &mut Vec<u32>) {
    let (size, reach) = (field.size(), field.min.abs().max(field.max.abs()));
    for index in 0..boxes.len() {
        let rect = boxes[index];
        if !is_finite(rect) {
            continue;
        }
        let margin = (reach + rect.min.abs().max(rect.max.abs())) * (4.0 * f32::EPSILON);
        let min = field.wrap(rect.min - margin);
        let rect = Rect::new(min, (rect.size() + 2.0 * margin).min(size + margin));
        boxes[index] = rect;
        let over = rect.max.cmpge(field.max);
        for (needed, laps) in [(over.x, Vec2::X), (over.y, Vec2::Y), (over.all(), Vec2::ONE)] {
            if needed {
                boxes.push(rect.moved(-laps * size));
                owners.push(index as u32);
            }
        }
    }
}
