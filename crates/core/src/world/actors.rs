//! Going through the actors of a type or a family.

use super::{Found, Members, View};
use crate::family::Family;
use std::ops::Range;

/// The actors that [`Look::actors`](super::Look::actors) gives. It does not borrow the tick.
pub struct Actors<'a, T: Family + ?Sized> {
    view: View<'a>,
    /// The tables that neither end has reached.
    tables: Range<usize>,
    /// The table that each end is in, with the rows that are left.
    front: Option<(Members<'a, T>, Range<usize>)>,
    back: Option<(Members<'a, T>, Range<usize>)>,
}

impl<'a, T: Family + ?Sized> Actors<'a, T> {
    #[inline]
    pub(super) fn new(view: View<'a>) -> Self {
        Self { view, tables: 0..view.world.map_or(0, |world| world.tables.len()), front: None, back: None }
    }

    #[inline]
    fn open(view: View<'a>, table: usize) -> Option<(Members<'a, T>, Range<usize>)> {
        let table = &view.world?.tables[table];
        table.holds::<T>().then(|| (Members::new(table, view.lent), 0..table.roster.ids.len()))
    }
}

impl<'a, T: Family + ?Sized> Iterator for Actors<'a, T> {
    type Item = Found<'a, T>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some((members, rows)) = &mut self.front
                && let Some(found) = rows.find_map(|row| members.found(row))
            {
                return Some(found);
            }
            self.front = Some(self.tables.find_map(|table| Self::open(self.view, table)).or_else(|| self.back.take())?);
        }
    }
}

impl<T: Family + ?Sized> DoubleEndedIterator for Actors<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        loop {
            if let Some((members, rows)) = &mut self.back
                && let Some(found) = rows.rev().find_map(|row| members.found(row))
            {
                return Some(found);
            }
            let table = self.tables.by_ref().rev().find_map(|table| Self::open(self.view, table));
            self.back = Some(table.or_else(|| self.front.take())?);
        }
    }
}

impl<T: Family + ?Sized> Clone for Actors<'_, T> {
    fn clone(&self) -> Self {
        Self { view: self.view, tables: self.tables.clone(), front: self.front.clone(), back: self.back.clone() }
    }
}
