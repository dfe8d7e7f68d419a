//! What one shape can learn about another: whether they touch, how deeply, how far apart they are, where they would meet.

use std::ops::ControlFlow::{self, Break, Continue};

use super::convex::{Convex, Difference};
use super::shape::{Form, Shape};
use crate::math::{Rect, Vec2};

/// How two shapes overlap. Moving the first by `normal * depth` parts them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// The unit vector along which the first shape has the shortest way out of the second.
    pub normal: Vec2,
    /// The length of that way.
    pub depth: f32,
}

/// Where a moving shape or a ray first meets something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// How much of the move was made, from 0 to 1. It is 0 if they touched from the start.
    pub fraction: f32,
    /// The unit vector that points out of the surface that was met.
    pub normal: Vec2,
}

/// Whether two boxes overlap or share an edge.
#[inline]
pub(crate) fn meet(a: Rect, b: Rect) -> bool {
    (a.min.x <= b.max.x) & (a.min.y <= b.max.y) & (b.min.x <= a.max.x) & (b.min.y <= a.max.y)
}

/// The distance between two boxes.
#[inline]
pub(crate) fn gap(a: Rect, b: Rect) -> f32 {
    (a.min - b.max).max(b.min - a.max).max(Vec2::ZERO).length()
}

/// The box that `bounds` covers while it moves.
#[inline]
pub(crate) fn path(bounds: Rect, motion: Vec2) -> Rect {
    Rect { min: bounds.min + motion.min(Vec2::ZERO), max: bounds.max + motion.max(Vec2::ZERO) }
}

impl Shape {
    /// Whether the two touch.
    #[inline]
    pub fn touches(&self, other: &Shape) -> bool {
        let (Some(ours), Some(theirs)) = (self.bounds(), other.bounds()) else { return false };
        meet(ours, theirs) && self.touches_nearby(other)
    }

    /// [`Shape::touches`], for two shapes whose bounds are known to be finite and to meet.
    #[inline]
    pub(crate) fn touches_nearby(&self, other: &Shape) -> bool {
        match (&self.0, &other.0) {
            (Form::Rect(a), Form::Rect(b)) => a.overlaps(*b),
            (Form::Circle(a, r), Form::Circle(b, s)) => a.distance_squared(*b) <= (r + s) * (r + s),
            (Form::Rect(rect), Form::Circle(center, radius)) | (Form::Circle(center, radius), Form::Rect(rect)) => {
                center.distance_squared(center.max(rect.min).min(rect.max)) <= radius * radius
            }
            _ => self.touches_by_pieces(other),
        }
    }

    fn touches_by_pieces(&self, other: &Shape) -> bool {
        match (&self.0, &other.0) {
            (Form::Mask(at, mask), Form::Mask(other_at, other)) => mask.overlaps(other_at - at, other),
            (Form::Mask(at, mask), _) => {
                mask.runs_near(other.raw_bounds().moved(-at)).any(|run| other.touches(&run.moved(*at).into()))
            }
            (_, Form::Mask(..)) => other.touches_by_pieces(self),
            _ => {
                let open = self.is_open() && other.is_open();
                let stop_if = |depth| if depth > 0.0 || (depth == 0.0 && !open) { Break(()) } else { Continue(()) };
                self.differences(other, Vec2::ZERO, 0.0, |pair| stop_if(pair.contact().depth)).is_break()
            }
        }
    }

    /// The shortest way for this shape to get out of `other`, if they touch.
    ///
    /// Where either is a mask, it is the shortest of the ways straight up, down, left and right, in whole pixels.
    #[inline]
    pub fn contact(&self, other: &Shape) -> Option<Contact> {
        if !self.touches(other) {
            return None;
        }
        let Contact { normal, depth } = match (&self.0, &other.0) {
            (Form::Circle(a, r), Form::Circle(b, s)) => {
                let distance = a.distance(*b);
                Contact {
                    normal: if distance > 0.0 { (a - b) / distance } else { Vec2::NEG_Y },
                    depth: r + s - distance,
                }
            }
            (Form::Mask(..), _) | (_, Form::Mask(..)) => self.step_out_of(other),
            _ => self.deepest(other, 0.0)?,
        };
        Some(Contact { normal, depth: depth.max(0.0) })
    }

    fn step_out_of(&self, other: &Shape) -> Contact {
        let (ours, theirs) = (self.raw_bounds(), other.raw_bounds());
        let (back, forth) = (ours.max - theirs.min, theirs.max - ours.min);
        let ways = [(Vec2::NEG_Y, back.y), (Vec2::NEG_X, back.x), (Vec2::X, forth.x), (Vec2::Y, forth.y)];
        let (normal, clear) = ways.into_iter().fold(ways[0], |best, way| if way.1 < best.1 { way } else { best });
        // Past the other's bounds it is surely out. The limit keeps a vast shape from taking for ever.
        let limit = (clear.ceil() as u32).min(super::Mask::MAX_SIDE);
        (1..=limit)
            .flat_map(|depth| ways.map(|(normal, _)| Contact { normal, depth: depth as f32 }))
            .find(|way| !self.clone().moved(way.normal * way.depth).touches(other))
            .unwrap_or(Contact { normal, depth: clear.floor() + 1.0 })
    }

    /// The width of the gap between the two: 0 if they touch, and infinite if either touches nothing.
    #[inline]
    pub fn distance(&self, other: &Shape) -> f32 {
        self.distance_up_to(other, f32::INFINITY)
    }

    /// [`Shape::distance`], which may give any larger answer once it is beyond `limit`.
    #[inline]
    pub(crate) fn distance_up_to(&self, other: &Shape, limit: f32) -> f32 {
        let (Some(ours), Some(theirs)) = (self.bounds(), other.bounds()) else { return f32::INFINITY };
        let distance = match (&self.0, &other.0) {
            (Form::Rect(_), Form::Rect(_)) => gap(ours, theirs),
            (Form::Circle(a, r), Form::Circle(b, s)) => a.distance(*b) - (r + s),
            (Form::Rect(rect), Form::Circle(center, radius)) | (Form::Circle(center, radius), Form::Rect(rect)) => {
                gap(*rect, Rect { min: *center, max: *center }) - radius
            }
            _ => self.deepest(other, limit).map_or(f32::INFINITY, |contact| -contact.depth),
        };
        distance.max(0.0)
    }

    /// Where this shape would first touch `other`, if it moved by `motion`. Sweeping a point casts a ray.
    ///
    /// Moving away from something that it only rests against is not a hit.
    pub fn sweep(&self, motion: Vec2, other: &Shape) -> Option<Hit> {
        if !motion.is_finite() || !meet(path(self.bounds()?, motion), other.bounds()?) {
            return None;
        }
        if let Some(Contact { normal, depth }) = self.contact(other) {
            const RESTING: f32 = 1.0 / 256.0;
            return (depth > RESTING || normal.dot(motion) <= 0.0).then_some(Hit { fraction: 0.0, normal });
        }
        let (direction, length) = (motion.try_normalize()?, motion.length());
        let open = self.is_open() && other.is_open();
        let mut first = None;
        let mut nearest = if open { length } else { length.next_up() };
        let _ = self.differences(other, motion, 0.0, |pair| {
            if let Some((distance, normal)) = pair.entry(direction, open).filter(|hit| hit.0 < nearest) {
                (nearest, first) = (distance, Some(Hit { fraction: distance / length, normal }));
            }
            Continue(())
        });
        first
    }

    /// Whether its edge is outside it.
    #[inline]
    fn is_open(&self) -> bool {
        !matches!(self.0, Form::Circle(..) | Form::Segment(_))
    }

    /// The deepest contact, or the narrowest gap, between pieces that are within `reach` of each other.
    fn deepest(&self, other: &Shape, reach: f32) -> Option<Contact> {
        let mut deepest = None::<Contact>;
        let _ = self.differences(other, Vec2::ZERO, reach, |pair| {
            let contact = pair.contact();
            if deepest.is_none_or(|best| contact.depth > best.depth) {
                deepest = Some(contact);
            }
            if contact.depth >= 0.0 { Break(()) } else { Continue(()) }
        });
        deepest
    }

    /// Visits each pair of convex pieces that may come within `reach` of each other while this shape moves.
    fn differences(
        &self,
        other: &Shape,
        motion: Vec2,
        reach: f32,
        mut visit: impl FnMut(&Difference) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.pieces(path(other.raw_bounds(), -motion).grown(reach), |ours, bounds| {
            other.pieces(path(bounds, motion).grown(reach), |theirs, _| visit(&Difference::new(ours, theirs)))
        })
    }

    /// Visits the convex pieces that may meet `area`, with their bounds. Only a mask has more than one.
    fn pieces(&self, area: Rect, mut visit: impl FnMut(&Convex, Rect) -> ControlFlow<()>) -> ControlFlow<()> {
        let whole = match &self.0 {
            Form::None => return Continue(()),
            Form::Rect(rect) => Convex::rect(*rect),
            Form::Circle(center, radius) => Convex::new(&[*center], *radius),
            Form::Segment(ends) => Convex::new(ends, 0.0),
            Form::Polygon(corners) => Convex::new(corners.as_slice(), 0.0),
            Form::Mask(at, mask) => {
                let mut runs = mask.runs_near(area.moved(-at)).map(|run| run.moved(*at));
                return runs.try_for_each(|run| visit(&Convex::rect(run), run));
            }
        };
        visit(&whole, self.raw_bounds())
    }
}
