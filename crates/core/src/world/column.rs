//! The loops over one type's actors, compiled for that type so that its hooks inline.

use super::{Id, Measures, Roster, Slots, World};
use crate::actor::hooks_of;
use crate::checksum::Checksum;
use crate::cloning::clone_by_field;
use crate::draw::Screen;
use crate::geometry::Shape;
use crate::hooks::{Hooks, Kind};
use crate::interactions::Declared;
use crate::math::Vec2;
use crate::tick::Context;
use crate::{Actor, Tick, Watch};
use statecade_chart::Active;
use std::any::Any;
use std::ops::Range;
use std::rc::Rc;

/// The actors of one type, in spawn order.
pub(crate) struct Column<T: Actor> {
    pub rows: Vec<T>,
    hooks: Rc<Hooks<T>>,
}

clone_by_field!(Column<T: Actor> { rows, hooks });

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
    Edit(usize, &'a dyn Fn(&mut dyn Any, &mut Tick)),
    /// For the live ones among these rows.
    Hear(&'a dyn Any, usize, usize),
}

pub(crate) trait AnyColumn: Any {
    fn kind(&self) -> Kind;
    fn len(&self) -> usize;
    /// A plain function, as it needs the whole world and this column is part of it.
    fn runner(&self) -> fn(&mut World, &mut Context, usize, Phase);
    fn listens_for(&self, message: &dyn Any) -> bool;
    fn declared(&self) -> &Declared;
    /// Becomes a copy of `source`, if that is of the same type.
    fn copy_from(&mut self, source: &dyn AnyColumn) -> bool;
    /// A column of the same type with no actors.
    fn emptied(&self) -> Box<dyn AnyColumn>;
    /// Moves in all the actors of `newborn`, which is of the same type.
    fn append(&mut self, newborn: &mut dyn AnyColumn);
    fn close_gaps(&mut self, roster: &mut Roster, slots: &mut Slots);
    /// `None` while the rows are lent.
    fn row(&self, row: usize) -> Option<&dyn Any>;
    fn shape(&self, row: usize) -> Shape;
    fn chart(&self, row: usize) -> Option<Active<'_>>;
    fn measure(&self, measures: &mut Measures);
    fn motion(&self, row: usize) -> Vec2;
    fn has_motion(&self) -> bool;
    fn add_shapes_to(&self, sum: &mut Checksum);
    fn draw(&self, rows: Range<usize>, ids: &[Id], screen: &mut Screen);
    fn watch(&self, watch: &mut Watch);
}

impl Clone for Box<dyn AnyColumn> {
    fn clone(&self) -> Self {
        let mut copy = self.emptied();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        if !self.copy_from(&**source) {
            *self = source.clone();
        }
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

    fn declared(&self) -> &Declared {
        &self.hooks.interactions.declared
    }

    fn copy_from(&mut self, source: &dyn AnyColumn) -> bool {
        (source as &dyn Any).downcast_ref().map(|source| self.clone_from(source)).is_some()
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

    fn row(&self, row: usize) -> Option<&dyn Any> {
        Some(self.rows.get(row)?)
    }

    fn chart(&self, row: usize) -> Option<Active<'_>> {
        self.hooks.active(&self.rows[row])
    }

    fn shape(&self, row: usize) -> Shape {
        self.rows[row].shape()
    }

    fn measure(&self, measures: &mut Measures) {
        measures.fill(self.rows.iter().map(T::shape));
    }

    #[inline]
    fn motion(&self, row: usize) -> Vec2 {
        Some(self.rows[row].motion()).filter(|motion| motion.is_finite()).unwrap_or_default()
    }

    fn has_motion(&self) -> bool {
        self.rows.iter().any(|actor| actor.motion() != Vec2::ZERO)
    }

    fn add_shapes_to(&self, sum: &mut Checksum) {
        self.rows.iter().for_each(|actor| sum.add(actor.shape().fingerprint()));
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
    world.tables[table].index.runs_in_order = matches!(phase, Phase::Update | Phase::Begin | Phase::End);
    world.lend::<T>(context, table, |mut rows| {
        let (all, roster) = (0..rows.rows.len(), &rows.world.tables[table].roster);
        let charted = rows.rows.first().is_some_and(|actor| hooks.chart(actor).is_some());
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
            Phase::Exit if charted => roster.take_exits(|row| {
                rows.one(row, |actor, tick| {
                    hooks.stop_chart(actor, tick);
                    actor.exit(tick);
                });
            }),
            Phase::Exit => roster.take_exits(|row| rows.one(row, T::exit)),
            Phase::Edit(row, edit) => rows.one(row, |actor, tick| edit(actor, tick)),
            Phase::Hear(message, from, to) => {
                rows.each((from..to).filter(|&row| roster.is_live(row)), |actor, tick| {
                    hooks.interactions.hear(actor, message, tick);
                })
            }
        }
    });
    let index = &mut world.tables[table].index;
    index.runs_in_order = false;
    index.forget();
}
