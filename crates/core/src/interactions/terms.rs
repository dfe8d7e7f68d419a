//! The finer points of one interest.

use super::Interest;
use super::interest::Outline;
use crate::Actor;
use crate::family::Family;
use crate::geometry::Shape;
use crate::world::{Measures, Members, Table};
use std::marker::PhantomData;
use std::rc::Rc;

/// Adjusts the interest that was just declared, as in `on.touch::<Boss>(strike).mine(Hero::sword)`.
pub struct Terms<'a, T, Other: ?Sized> {
    interest: &'a mut Interest,
    sides: PhantomData<fn(&T, &Other)>,
}

impl<'a, T: Actor, Other: Family + ?Sized> Terms<'a, T, Other> {
    pub(super) fn new(interest: &'a mut Interest) -> Self {
        Self { interest, sides: PhantomData }
    }

    /// Uses this shape for this actor, in place of [`Actor::shape`]. It is off while it is [`Shape::NONE`].
    pub fn mine(self, shape: impl Fn(&T) -> Shape + 'static) -> Self {
        self.interest.test.shapes[0] = Some(Rc::new(Named(shape, PhantomData)));
        self
    }

    /// Uses this shape for the other actor, in place of [`Actor::shape`].
    pub fn theirs(self, shape: impl Fn(&Other) -> Shape + 'static) -> Self {
        self.interest.test.shapes[1] = Some(Rc::new(Named(shape, PhantomData)));
        self
    }

    /// Counts the two as touching while the gap between their shapes is at most `distance`.
    ///
    /// # Panics
    /// If `distance` is negative or not finite. For any distance, use [`every`](super::Interactions::every).
    #[track_caller]
    pub fn within(self, distance: f32) -> Self {
        assert!((0.0..f32::INFINITY).contains(&distance), "`within` needs a finite distance from 0 up, not {distance}");
        self.interest.test.within = Some(distance);
        self
    }

    /// Handles the pairs of these two types before those with a higher number. The default is 0.
    ///
    /// The number belongs to the pair of types, so only one side need give it. If several do, the lowest counts.
    pub fn order(self, order: i32) -> Self {
        self.interest.order = Some(order);
        self
    }
}

struct Named<F: ?Sized, S>(S, PhantomData<fn(&F)>);

impl<F: Family + ?Sized, S: Fn(&F) -> Shape> Named<F, S> {
    #[inline]
    fn shape(&self, members: Members<F>, row: usize) -> Shape {
        members.actor(row).map_or(Shape::NONE, &self.0)
    }
}

impl<F: Family + ?Sized, S: Fn(&F) -> Shape> Outline for Named<F, S> {
    fn measure(&self, table: &Table, measures: &mut Measures) {
        let members = Members::new(table, None);
        measures.fill((0..table.roster.ids.len()).map(|row| self.shape(members, row)));
    }

    fn of(&self, table: &Table, row: usize) -> Shape {
        self.shape(Members::new(table, None), row)
    }
}
