//! A tree of boxes, for when many questions are asked about things that are standing still.

use super::is_finite;
use crate::math::{Rect, Vec2};

/// The most boxes in a node that has no children.
const LEAF: usize = 8;

#[derive(Default)]
pub(crate) struct Tree {
    /// Each node covers a range of these, and its children the two halves of that range.
    boxes: Vec<(Rect, u32)>,
    /// The bounds of each node. The root is node 1, and the children of node `n` are `2n` and `2n + 1`.
    nodes: Vec<Rect>,
}

/// A question that can rule boxes out, and that may rule out more as it learns.
pub(crate) trait Seeker {
    /// The best score that anything inside `bounds` could have, where lower is better. `None` if there is no hope.
    fn promise(&self, bounds: Rect) -> Option<f32>;

    fn consider(&mut self, index: usize);
}

impl Tree {
    pub fn build(&mut self, boxes: impl Iterator<Item = Rect>) {
        self.boxes.clear();
        self.boxes.extend(boxes.zip(0..).filter(|&(rect, _)| is_finite(rect)));
        self.nodes.resize(2 * self.boxes.len().div_ceil(LEAF).next_power_of_two(), Rect::default());
        split(&mut self.boxes, 1, &mut self.nodes);
    }

    /// Offers `seeker` each box that has promise, trying the more promising first.
    pub fn search(&self, seeker: &mut impl Seeker) {
        self.descend(&self.boxes, 1, seeker);
    }

    fn descend(&self, boxes: &[(Rect, u32)], node: usize, seeker: &mut impl Seeker) {
        if boxes.len() <= LEAF {
            for &(rect, index) in boxes {
                if seeker.promise(rect).is_some() {
                    seeker.consider(index as usize);
                }
            }
            return;
        }
        let halves: [_; 2] = boxes.split_at(boxes.len() / 2).into();
        let promises = [seeker.promise(self.nodes[2 * node]), seeker.promise(self.nodes[2 * node + 1])];
        let first = usize::from(promises[1].is_some_and(|second| promises[0].is_none_or(|first| second < first)));
        if promises[first].is_some() {
            self.descend(halves[first], 2 * node + first, seeker);
            let other = 1 - first;
            if promises[other].is_some() && seeker.promise(self.nodes[2 * node + other]).is_some() {
                self.descend(halves[other], 2 * node + other, seeker);
            }
        }
    }
}

fn split(boxes: &mut [(Rect, u32)], node: usize, nodes: &mut [Rect]) {
    let empty = Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
    let grow = |all: Rect, min: Vec2, max: Vec2| Rect { min: all.min.min(min), max: all.max.max(max) };
    let (bounds, corners) = boxes.iter().fold((empty, empty), |(bounds, corners), &(Rect { min, max }, _)| {
        (grow(bounds, min, max), grow(corners, min, min))
    });
    nodes[node] = bounds;
    if boxes.len() > LEAF {
        let (axis, half) = (corners.size().max_position(), boxes.len() / 2);
        boxes.select_nth_unstable_by(half, |a, b| a.0.min[axis].total_cmp(&b.0.min[axis]));
        let (low, high) = boxes.split_at_mut(half);
        split(low, 2 * node, nodes);
        split(high, 2 * node + 1, nodes);
    }
}
