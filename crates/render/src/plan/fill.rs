//! Cuts polygons into rows. A pixel is inside if its centre is, by the non-zero rule.

use super::quad::{Brush, nearest};
use statecade_core::math::Vec2;

#[derive(Clone, Copy)]
struct Edge {
    top: Vec2,
    slope: f32,
    first_row: i32,
    end_row: i32,
    winding: i32,
}

/// Collects outlines, and fills their union so that no pixel is painted twice.
#[derive(Default)]
pub(super) struct Filler {
    waiting: Vec<Edge>,
    /// The edges that cross the current row, each with its column.
    crossing: Vec<(i32, Edge)>,
}

impl Filler {
    /// Adds a closed outline.
    pub fn add(&mut self, corners: impl Iterator<Item = Vec2> + Clone) {
        for (from, to) in corners.clone().zip(corners.cycle().skip(1)) {
            let (top, bottom, winding) = if from.y < to.y { (from, to, 1) } else { (to, from, -1) };
            let (first_row, end_row) = (nearest(top.y), nearest(bottom.y));
            if first_row < end_row {
                self.waiting.push(Edge {
                    top,
                    slope: (bottom.x - top.x) / (bottom.y - top.y),
                    first_row,
                    end_row,
                    winding,
                });
            }
        }
    }

    pub fn fill(&mut self, brush: &mut Brush) {
        self.waiting.sort_unstable_by_key(|edge| -edge.first_row);
        let first = brush.quads.len();
        let top = self.waiting.last().map_or(i32::MAX, |edge| edge.first_row);
        let bottom = self.waiting.iter().map(|edge| edge.end_row).max().unwrap_or(0);
        for y in top.max(brush.clip.top)..bottom.min(brush.clip.bottom) {
            while let Some(edge) = self.waiting.pop_if(|edge| edge.first_row <= y) {
                self.crossing.push((0, edge));
            }
            self.crossing.retain_mut(|(x, edge)| {
                *x = nearest(edge.top.x + (y as f32 + 0.5 - edge.top.y) * edge.slope);
                y < edge.end_row
            });
            self.crossing.sort_unstable_by_key(|(x, _)| *x);
            let (mut left, mut winding) = (0, 0);
            for (x, edge) in &self.crossing {
                if winding == 0 {
                    left = *x;
                }
                winding += edge.winding;
                if winding == 0 {
                    brush.span(first, y, left, *x);
                }
            }
        }
        self.waiting.clear();
        self.crossing.clear();
    }
}
