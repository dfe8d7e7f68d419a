//! Reading actors, even while one of them is running.

use super::{Found, Handle, Table, World};
use crate::Actor;
use crate::family::{Cast, Family, is_exact};
use crate::geometry::{NOWHERE, Shape};
use crate::math::Rect;
use std::any::Any;

/// A scene's actors, to read. [`Look`](super::Look) has the methods.
#[derive(Clone, Copy, Default)]
pub struct View<'a> {
    pub(crate) world: Option<&'a World>,
    /// The rest of the running actor's own table, whose rows are out of the world while it runs.
    pub(crate) lent: Option<&'a dyn Lent>,
}

impl<'a> View<'a> {
    pub(crate) fn of(world: &'a World) -> Self {
        Self { world: Some(world), lent: None }
    }

    /// The tables of `F`, with their positions.
    #[inline]
    pub(crate) fn tables<F: Family + ?Sized>(self) -> impl Iterator<Item = (usize, &'a Table)> {
        let tables = self.world.map_or(&[][..], |world| &world.tables);
        tables.iter().enumerate().filter(|(_, table)| table.holds::<F>())
    }
}

pub(crate) trait Lent {
    fn row(&self, row: usize) -> Option<&dyn Any>;
    fn shape(&self, row: usize) -> Shape;
    fn bounds(&self, row: usize) -> Rect;
    fn running_row(&self) -> usize;
}

/// The rows before and after the one that is running, where `After` may have a second such hole.
pub(super) struct Around<'a, T, After>(pub &'a [T], pub After);

pub(super) trait Rows<T> {
    fn at(&self, row: usize) -> Option<&T>;
}

impl<T> Rows<T> for &[T] {
    #[inline]
    fn at(&self, row: usize) -> Option<&T> {
        self.get(row)
    }
}

impl<T, After: Rows<T>> Rows<T> for Around<'_, T, After> {
    #[inline]
    fn at(&self, row: usize) -> Option<&T> {
        self.0.get(row).or_else(|| self.1.at(row.checked_sub(self.0.len() + 1)?))
    }
}

impl<T: Actor, After: Rows<T>> Lent for Around<'_, T, After> {
    fn row(&self, row: usize) -> Option<&dyn Any> {
        Some(self.at(row)?)
    }

    fn shape(&self, row: usize) -> Shape {
        self.at(row).map_or(Shape::NONE, T::shape)
    }

    fn bounds(&self, row: usize) -> Rect {
        self.at(row).map_or(NOWHERE, |actor| actor.shape().raw_bounds())
    }

    fn running_row(&self) -> usize {
        self.0.len()
    }
}

/// One table's actors, seen as `F`.
pub(crate) struct Members<'a, F: Family + ?Sized> {
    pub table: &'a Table,
    /// Empty for a family, and while the rows are lent.
    exact: &'a [F::Exact],
    cast: Option<&'a Cast<F>>,
    /// Only if it is this table's rows that are lent.
    lent: Option<&'a dyn Lent>,
}

impl<F: Family + ?Sized> Copy for Members<'_, F> {}

impl<F: Family + ?Sized> Clone for Members<'_, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, F: Family + ?Sized> Members<'a, F> {
    #[inline]
    pub fn new(table: &'a Table, lent: Option<&'a dyn Lent>) -> Self {
        let exact = if is_exact::<F>() { table.rows().unwrap_or_default() } else { &[] };
        let cast = if is_exact::<F>() { None } else { table.declared.cast() };
        let lent = lent.filter(|_| exact.is_empty() && table.column.len() < table.roster.ids.len());
        Self { table, exact, cast, lent }
    }

    /// The actor in this row, even if it has been removed, unless it is the one that is running.
    #[inline]
    pub fn actor(self, row: usize) -> Option<&'a F> {
        match self.exact.get(row) {
            Some(actor) => Some(F::from_exact(actor)),
            None => self.see(self.lent.map_or_else(|| self.table.column.row(row), |lent| lent.row(row))?),
        }
    }

    /// Like [`actor`](Self::actor), for a caller that has the lent rows with their type.
    #[inline]
    pub(super) fn among<T: 'static>(self, rows: &impl Rows<T>, row: usize) -> Option<&F> {
        self.see(rows.at(row)?)
    }

    #[inline]
    fn see(self, actor: &dyn Any) -> Option<&F> {
        match is_exact::<F>() {
            true => actor.downcast_ref().map(F::from_exact),
            false => (self.cast?.read)(actor),
        }
    }

    #[inline]
    pub fn found(self, row: usize) -> Option<Found<'a, F>> {
        let roster = &self.table.roster;
        roster.is_live(row).then(|| Some(Found { actor: self.actor(row)?, handle: Handle::new(roster.ids[row]) }))?
    }

    /// [`Shape::NONE`] for the one that is running.
    #[inline]
    pub fn shape(self, row: usize) -> Shape {
        match (self.exact.get(row), self.lent) {
            (Some(actor), _) => actor.shape(),
            (None, Some(lent)) => lent.shape(row),
            (None, None) => self.table.column.shape(row),
        }
    }

    /// The bounds of [`shape`](Self::shape), without moving a whole shape about.
    #[inline]
    pub fn bounds(self, row: usize) -> Rect {
        match (self.exact.get(row), self.lent) {
            (None, Some(lent)) => lent.bounds(row),
            _ => self.shape(row).raw_bounds(),
        }
    }

    /// If one of this table's actors is running, its row.
    pub fn running_row(self) -> Option<usize> {
        self.lent.map(Lent::running_row)
    }
}
