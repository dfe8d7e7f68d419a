//! Running an actor's code with the actor mutable and the rest of the world readable.

use super::view::{Around, Members, View};
use super::{Found, Handle, Place, World};
use crate::family::Family;
use crate::interactions::Batch;
use crate::tick::Context;
use crate::{Actor, Tick};

/// One table's actors, taken out of the world so that each can change while it reads the others.
pub(super) struct Lending<'a, 'c, T> {
    pub world: &'a World,
    context: &'a mut Context<'c>,
    table: usize,
    pub rows: &'a mut [T],
}

impl<T: Actor> Lending<'_, '_, T> {
    #[inline(always)]
    pub fn each(&mut self, which: impl Iterator<Item = usize>, mut hook: impl FnMut(&mut T, &mut Tick)) {
        which.for_each(|row| self.one(row, &mut hook));
    }

    #[inline(always)]
    pub fn one(&mut self, row: usize, hook: impl FnOnce(&mut T, &mut Tick)) {
        self.one_among(row, |actor, _, tick| hook(actor, tick));
    }

    /// The hook also gets the rest of the table.
    #[inline(always)]
    fn one_among(&mut self, row: usize, hook: impl FnOnce(&mut T, &Around<T, &[T]>, &mut Tick)) {
        if let Some((before, [actor, after @ ..])) = self.rows.split_at_mut_checked(row) {
            let rest = Around(before, &*after);
            let view = View { world: Some(self.world), lent: Some(&rest) };
            hook(actor, &rest, &mut self.context.tick(view, Some(Place { table: self.table, row })));
        }
    }
}

impl World {
    #[inline(always)]
    pub(super) fn lend<T: Actor>(&mut self, context: &mut Context, table: usize, borrower: impl FnOnce(Lending<T>)) {
        self.tables[table].index.forget();
        let mut rows = std::mem::take(&mut self.tables[table].column.of().rows);
        borrower(Lending { world: self, context, table, rows: &mut rows });
        self.tables[table].column.of().rows = rows;
    }

    /// Runs `hook` as the actor at `place`.
    #[inline]
    pub fn visit<T: Actor>(&mut self, context: &mut Context, place: Place, hook: impl FnOnce(&mut T, &mut Tick)) {
        self.lend(context, place.table, |mut lending| lending.one(place.row, hook));
    }

    /// Runs `hook` as the listener of each pair.
    #[inline]
    pub fn visit_pairs<T: Actor, Other: Family + ?Sized>(
        &mut self,
        context: &mut Context,
        Batch { tables, pairs, side, alone }: Batch,
        hook: impl Fn(&mut T, Found<Other>, &mut Tick),
    ) {
        self.lend(context, tables[side], |mut lending| {
            let (mine, theirs) = (&lending.world.tables[tables[side]], &lending.world.tables[tables[1 - side]]);
            let others = Members::<Other>::new(theirs, None);
            let both_sides = alone && tables[0] == tables[1];
            for pair in pairs {
                let rows = if side == 0 { [pair.first(), pair.second()] } else { [pair.second(), pair.first()] };
                if alone && !(mine.roster.is_live(rows[0]) && theirs.roster.is_live(rows[1])) {
                    continue;
                }
                for turn in 0..1 + usize::from(both_sides) {
                    let (row, other) = if turn == 0 { (rows[0], rows[1]) } else { (rows[1], rows[0]) };
                    lending.one_among(row, |actor, rest, tick| {
                        let found =
                            if tables[0] == tables[1] { others.among(rest, other) } else { others.actor(other) };
                        if let Some(found) = found {
                            hook(actor, Found { actor: found, handle: Handle::new(theirs.roster.ids[other]) }, tick);
                        }
                    });
                }
            }
        });
    }

    /// Runs `hook` as the older of each pair of one type, with the newer also mutable.
    #[inline]
    pub fn visit_both<T: Actor>(
        &mut self,
        context: &mut Context,
        batch: Batch,
        hook: impl Fn(&mut T, &mut T, &mut Tick),
    ) {
        self.lend(context, batch.tables[0], |Lending { world, context, table, rows }| {
            let roster = &world.tables[table].roster;
            for pair in batch.pairs {
                if (!batch.alone || (roster.is_live(pair.first()) && roster.is_live(pair.second())))
                    && let Some((rows, [second, after @ ..])) = rows.split_at_mut_checked(pair.second())
                    && let Some((before, [first, between @ ..])) = rows.split_at_mut_checked(pair.first())
                {
                    let view = View { world: Some(world), lent: Some(&Around(before, Around(between, &*after))) };
                    hook(first, second, &mut context.tick(view, Some(Place { table, row: pair.first() })));
                }
            }
        });
    }
}
