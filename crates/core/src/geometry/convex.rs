//! One method for every pair of convex shapes.
//!
//! Each is a convex core of one or more points, thickened by a radius. The moves that would make one shape touch
//! another form a shape of the same kind, their Minkowski difference. So every question about a pair becomes a
//! question about that difference and the origin.

use super::{Contact, Shape};
use crate::math::{Rect, Vec2, vec2};

/// A convex polygon, segment or point, thickened by a radius.
#[derive(Clone)]
pub(super) struct Convex {
    /// Clockwise on the screen, from the leftmost (and then highest) corner.
    corners: [Vec2; Shape::MAX_CORNERS],
    len: usize,
    radius: f32,
}

impl Convex {
    /// The hull of 1 to [`Shape::MAX_CORNERS`] finite points.
    pub fn new(points: &[Vec2], radius: f32) -> Self {
        let first = points.iter().fold(points[0], |a, &b| if (b.x, b.y) < (a.x, a.y) { b } else { a });
        let mut hull = Self { corners: [first; Shape::MAX_CORNERS], len: 1, radius };
        while hull.len < points.len() {
            let from = hull.corners[hull.len - 1];
            let next = points.iter().fold(from, |best, &point| {
                let turn = turn(from, best, point);
                let further = turn == 0.0 && from.distance_squared(point) > from.distance_squared(best);
                if turn < 0.0 || further { point } else { best }
            });
            if hull.corners[..hull.len].contains(&next) {
                break;
            }
            hull.corners[hull.len] = next;
            hull.len += 1;
        }
        hull
    }

    pub fn rect(Rect { min, max }: Rect) -> Self {
        let points = [min, vec2(max.x, min.y), max, vec2(min.x, max.y)];
        if min.cmpge(max).any() {
            return Self::new(&points, 0.0);
        }
        let mut corners = [min; Shape::MAX_CORNERS];
        corners[..4].copy_from_slice(&points);
        Self { corners, len: 4, radius: 0.0 }
    }

    fn corner(&self, mut index: usize) -> Vec2 {
        while index >= self.len {
            index -= self.len;
        }
        self.corners[index]
    }

    fn edge_count(&self) -> usize {
        if self.len == 1 { 0 } else { self.len }
    }
}

/// Positive if `a`, `b`, `c` turn clockwise. Doubles keep the sign right for points that are nearly in line.
fn turn(a: Vec2, b: Vec2, c: Vec2) -> f64 {
    let [ax, ay, bx, by, cx, cy] = [a.x, a.y, b.x, b.y, c.x, c.y].map(f64::from);
    (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
}

#[derive(Clone, Copy, Default)]
struct Edge {
    from: Vec2,
    along: Vec2,
}

impl Edge {
    fn outward(self) -> Vec2 {
        -self.along.perp().normalize_or_zero()
    }

    fn nearest_to_origin(self) -> Vec2 {
        let (reach, length_squared) = (-self.from.dot(self.along), self.along.length_squared());
        if reach <= 0.0 {
            self.from
        } else if reach >= length_squared {
            self.from + self.along
        } else {
            self.along.perp() * (self.along.perp_dot(self.from) / length_squared)
        }
    }
}

/// Every move that would make one convex shape touch another.
pub(super) struct Difference {
    /// Clockwise. A single point is one edge of no length.
    edges: [Edge; 2 * Shape::MAX_CORNERS],
    len: usize,
    radius: f32,
}

impl Difference {
    pub fn new(mover: &Convex, fixed: &Convex) -> Self {
        // The mover is turned half round, which makes its rightmost corner the first.
        let rightmost = |a: usize, b: usize| {
            if mover.corners[b].to_array() > mover.corners[a].to_array() { b } else { a }
        };
        let first = (0..mover.len).fold(0, rightmost);
        let mut edges = [Edge { from: fixed.corner(0) - mover.corner(first), along: Vec2::ZERO }; _];
        let len = fixed.edge_count() + mover.edge_count();
        let (mut i, mut j) = (0, 0);
        for edge in &mut edges[..len] {
            let (corner, opposite) = (fixed.corner(i), mover.corner(first + j));
            let (theirs, ours) = (fixed.corner(i + 1) - corner, opposite - mover.corner(first + j + 1));
            let take_theirs = j == mover.edge_count() || (i < fixed.edge_count() && comes_first(theirs, ours));
            *edge = Edge { from: corner - opposite, along: if take_theirs { theirs } else { ours } };
            *(if take_theirs { &mut i } else { &mut j }) += 1;
        }
        Self { edges, len: len.max(1), radius: mover.radius + fixed.radius }
    }

    fn edges(&self) -> impl Iterator<Item = Edge> + Clone {
        self.edges[..self.len].iter().copied()
    }

    /// The mover's shortest way out. The depth is negative across a gap.
    pub fn contact(&self) -> Contact {
        let side = |edge: Edge| edge.from.perp_dot(edge.along);
        let inside = self.edges().all(|edge| side(edge) >= 0.0) && self.edges().any(|edge| side(edge) > 0.0);
        let nearest = self.edges().map(|edge| (edge.nearest_to_origin(), edge));
        let (point, edge) = nearest.fold((Vec2::INFINITY, Edge::default()), |best, next| {
            if next.0.length_squared() < best.0.length_squared() { next } else { best }
        });
        let distance = point.length();
        if inside || distance == 0.0 {
            Contact { normal: edge.outward().normalize_or(Vec2::NEG_Y), depth: self.radius + distance }
        } else {
            Contact { normal: -point / distance, depth: self.radius - distance }
        }
    }

    /// How far the mover goes along the unit vector `direction` before it meets the other's surface, and the normal
    /// there. With `open`, sliding along that surface does not count.
    pub fn entry(&self, direction: Vec2, open: bool) -> Option<(f32, Vec2)> {
        let aside = |edge: Edge| direction.perp_dot(edge.from);
        if open && !(self.edges().any(|edge| aside(edge) < 0.0) && self.edges().any(|edge| aside(edge) > 0.0)) {
            return None;
        }
        let ends = self.edges().cycle().skip(1).map(|edge| edge.from);
        let faces = self.edges().zip(ends).filter_map(|(edge, end)| {
            let normal = edge.outward();
            let (from, to) = (edge.from + normal * self.radius, end + normal * self.radius);
            let crossed = direction.perp_dot(from) >= 0.0 && direction.perp_dot(to) <= 0.0;
            (crossed && normal.dot(direction) < 0.0).then(|| (normal.dot(from) / normal.dot(direction), normal))
        });
        let corners = self.edges().filter(|&edge| !open && aside(edge).abs() <= self.radius).map(|edge| {
            let distance = direction.dot(edge.from) - (self.radius * self.radius - aside(edge) * aside(edge)).sqrt();
            (distance, if self.radius > 0.0 { (direction * distance - edge.from) / self.radius } else { -direction })
        });
        faces.chain(corners).reduce(|best, next| if next.0 < best.0 { next } else { best }).filter(|hit| hit.0 >= 0.0)
    }
}

/// Whether edge `a` is no later than `b` on a clockwise walk that starts at the leftmost corner.
fn comes_first(a: Vec2, b: Vec2) -> bool {
    let homeward = |edge: Vec2| edge.to_array() < [0.0, 0.0];
    if homeward(a) == homeward(b) { turn(Vec2::ZERO, a, b) >= 0.0 } else { homeward(b) }
}
