//! Finds the pairs that someone has an interest in, and tells both sides.

use super::{Place, World};
use crate::geometry::Shape;
use crate::tick::Context;

#[derive(Default)]
pub(crate) struct Pairs {
    shapes: [Vec<Shape>; 2],
    found: Vec<[Place; 2]>,
}

impl World {
    pub(super) fn interact(&mut self, context: &mut Context) {
        let mut pairs = std::mem::take(&mut *self.pairs);
        for (first, second) in (0..self.tables.len()).flat_map(|a| (a..self.tables.len()).map(move |b| (a, b))) {
            if self.cares(first, second) || self.cares(second, first) {
                self.find_pairs([first, second], &mut pairs);
            }
        }
        for [a, b] in pairs.found.drain(..) {
            if self.is_live(a) && self.is_live(b) {
                self.tell(a, b, context);
                self.tell(b, a, context);
            }
        }
        *self.pairs = pairs;
    }

    fn cares(&self, table: usize, other: usize) -> bool {
        self.tables[table].column.interests().all().iter().any(|interest| interest.other == self.tables[other].kind.id)
    }

    fn find_pairs(&self, tables: [usize; 2], Pairs { shapes, found }: &mut Pairs) {
        if tables.iter().any(|&table| self.tables[table].roster.ids.is_empty()) {
            return;
        }
        for (table, shapes) in tables.into_iter().zip(shapes.iter_mut()) {
            self.tables[table].column.each_shape(&mut |shape| shapes.push(shape));
        }
        for (row, shape) in shapes[0].iter().enumerate() {
            let skip = if tables[0] == tables[1] { row + 1 } else { 0 };
            for (other, _) in shapes[1].iter().enumerate().skip(skip).filter(|(_, other)| shape.touches(other)) {
                found.push([Place { table: tables[0], row }, Place { table: tables[1], row: other }]);
            }
        }
        shapes.iter_mut().for_each(Vec::clear);
    }

    fn tell(&mut self, me: Place, other: Place, context: &mut Context) {
        let kind = self.tables[other.table].kind.id;
        for interest in self.tables[me.table].column.interests().all() {
            if interest.other == kind && !(interest.once && me.row > other.row) {
                (interest.handler)(self, context, me, other);
            }
        }
    }
}
