//! The loops over one type's actors, compiled for that type so that its hooks inline.

use super::view::{Around, View};
use super::{Id, Place, Roster, Slots, World};
use crate::actor::hooks_of;
use crate::draw::Screen;
use crate::geometry::Shape;
use crate::hooks::{Hooks, Kind};
use crate::interactions::Interest;
use crate::tick::Context;
use crate::{Actor, Tick, Watch};
use dyn_clone::DynClone;
use std::any::Any;
use std::ops::Range;
use std::rc::Rc;

/// The actors of one type, in spawn order.
#[derive(Clone)]
pub(crate) struct Column<T: Actor> {
    pub rows: Vec<T>,
    hooks: Rc<Hooks<T>>,
}

impl<T: Actor> Column<T> {
    pub fn new(rows: Vec<T>) -> Self {
        Self { rows, hooks: hooks_of() }
    }
}

/// Something to do for a table's actors.
#[derive(Clone, Copy)]
pub(crate) enum Phase<'a> {
    /// For the rows from this one on.
    Enter(usize),
    Update,
    Begin,
    End,
    /// For those that have been removed since the last time.
    Exit,
    /// For the live ones among these rows.
    Hear(&'a dyn Any, usize, usize),
}

pub(crate) trait AnyColumn: Any + DynClone {
    fn kind(&self) -> Kind;
    fn len(&self) -> usize;
    /// A plain function, as it needs the whole world and this column is part of it.
    fn runner(&self) -> fn(&mut World, &mut Context, usize, Phase);
    fn listens_for(&self, message: &dyn Any) -> bool;
    fn interests(&self) -> Rc<dyn Interests>;
    /// A column of the same type with no actors.
    fn emptied(&self) -> Box<dyn AnyColumn>;
    /// Moves in all the actors of `newborn`, which is of the same type.
    fn append(&mut self, newborn: &mut dyn AnyColumn);
    fn close_gaps(&mut self, roster: &mut Roster, slots: &mut Slots);
    fn each_shape(&self, each: &mut dyn FnMut(Shape));
    fn draw(&self, rows: Range<usize>, ids: &[Id], screen: &mut Screen);
    fn watch(&self, watch: &mut Watch);
}

dyn_clone::clone_trait_object!(AnyColumn);

pub(crate) trait Interests {
    fn all(&self) -> &[Interest];
}

impl<T> Interests for Hooks<T> {
    fn all(&self) -> &[Interest] {
        &self.interactions.interests
    }
}

impl dyn AnyColumn {
    #[inline]
    pub fn of<T: Actor>(&mut self) -> &mut Column<T> {
        (self as &mut dyn Any).downcast_mut().expect("a table holds the type that it was found by")
    }
}

impl<T: Actor> AnyColumn for Column<T> {
    fn kind(&self) -> Kind {
        self.hooks.kind
    }

    fn len(&self) -> usize {
        self.rows.len()
    }

    fn runner(&self) -> fn(&mut World, &mut Context, usize, Phase) {
        run::<T>
    }

    fn listens_for(&self, message: &dyn Any) -> bool {
        self.hooks.interactions.listens_for(message)
    }

    fn interests(&self) -> Rc<dyn Interests> {
        self.hooks.clone()
    }

    fn emptied(&self) -> Box<dyn AnyColumn> {
        Box::new(Self { rows: Vec::new(), hooks: self.hooks.clone() })
    }

    fn append(&mut self, newborn: &mut dyn AnyColumn) {
        self.rows.append(&mut newborn.of().rows);
    }

    fn close_gaps(&mut self, roster: &mut Roster, slots: &mut Slots) {
        roster.close_gaps(&mut self.rows, slots);
    }

    fn each_shape(&self, each: &mut dyn FnMut(Shape)) {
        self.rows.iter().for_each(|actor| each(actor.shape()));
    }

    fn draw(&self, rows: Range<usize>, ids: &[Id], screen: &mut Screen) {
        for (actor, id) in self.rows[rows.clone()].iter().zip(&ids[rows]) {
            screen.begin_actor(id.0);
            actor.draw(screen);
            self.hooks.draw_chart(actor, screen);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        self.rows.iter().for_each(|actor| actor.watch(watch));
    }
}

fn run<T: Actor>(world: &mut World, context: &mut Context, table: usize, phase: Phase) {
    let hooks = world.tables[table].column.of::<T>().hooks.clone();
    world.lend(table, |world, rows: &mut [T]| {
        let (all, roster) = (0..rows.len(), &world.tables[table].roster);
        let charted = rows.first().is_some_and(|actor| hooks.chart(actor).is_some());
        let mut rows = Rows { world, context, table, rows };
        match phase {
            Phase::Enter(first) => rows.each(first..all.end, |actor, tick| {
                actor.enter(tick);
                hooks.start_chart(actor, tick);
            }),
            Phase::Update if charted => rows.each(all, |actor, tick| {
                actor.update(tick);
                hooks.advance_chart(actor, tick);
            }),
            Phase::Update => rows.each(all, T::update),
            Phase::Begin => rows.each(all, T::begin),
            Phase::End => rows.each(all, T::end),
            Phase::Exit => rows.each(all.filter(|&row| roster.take_exit(row)), |actor, tick| {
                hooks.stop_chart(actor, tick);
                actor.exit(tick);
            }),
            Phase::Hear(message, from, to) => {
                rows.each((from..to).filter(|&row| roster.is_live(row)), |actor, tick| {
                    hooks.interactions.hear(actor, message, tick);
                })
            }
        }
    });
}

/// One table's actors, taken out of the world so that each can change while it reads the others.
struct Rows<'a, 'c, T> {
    world: &'a World,
    context: &'a mut Context<'c>,
    table: usize,
    rows: &'a mut [T],
}

impl<T: Actor> Rows<'_, '_, T> {
    #[inline(always)]
    fn each(&mut self, which: impl Iterator<Item = usize>, mut hook: impl FnMut(&mut T, &mut Tick)) {
        which.for_each(|row| self.one(row, &mut hook));
    }

    #[inline(always)]
    fn one(&mut self, row: usize, hook: impl FnOnce(&mut T, &mut Tick)) {
        if let Some((before, [actor, after @ ..])) = self.rows.split_at_mut_checked(row) {
            let view = View { world: Some(self.world), lent: Some(&Around(before, &*after)) };
            hook(actor, &mut self.context.tick(view, Some(Place { table: self.table, row })));
        }
    }
}

impl World {
    #[inline(always)]
    fn lend<T: Actor>(&mut self, table: usize, borrower: impl FnOnce(&World, &mut [T])) {
        let mut rows = std::mem::take(&mut self.tables[table].column.of().rows);
        borrower(self, &mut rows);
        self.tables[table].column.of().rows = rows;
    }

    /// Runs `hook` as the actor at `place`.
    #[inline]
    pub fn visit<T: Actor>(&mut self, context: &mut Context, place: Place, hook: impl FnOnce(&mut T, &mut Tick)) {
        let table = place.table;
        self.lend(table, |world, rows| Rows { world, context, table, rows }.one(place.row, hook));
    }

    /// Runs `hook` as the actor at `place`, with a later one of the same table.
    #[inline]
    pub fn visit_two<T: Actor>(
        &mut self,
        context: &mut Context,
        place: Place,
        later_row: usize,
        hook: impl FnOnce(&mut T, &mut T, &mut Tick),
    ) {
        self.lend(place.table, |world, rows| {
            if let Some((rows, [second, after @ ..])) = rows.split_at_mut_checked(later_row)
                && let Some((before, [first, between @ ..])) = rows.split_at_mut_checked(place.row)
            {
                let view = View { world: Some(world), lent: Some(&Around(before, Around(between, &*after))) };
                hook(first, second, &mut context.tick(view, Some(place)));
            }
        });
    }
}
