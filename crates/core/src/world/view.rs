use super::{Found, Handle, Place, World};
use crate::Actor;
use std::any::{Any, TypeId};

/// A scene's actors, to read. [`Look`] has the methods.
#[derive(Clone, Copy, Default)]
pub struct View<'a> {
    pub(crate) world: Option<&'a World>,
    /// The rest of the running actor's own table, whose rows are out of the world while it runs.
    pub(crate) lent: Option<&'a dyn Lent>,
}

pub(crate) trait Lent {
    fn row(&self, row: usize) -> Option<&dyn Any>;
}

/// The rows before and after the one that is running, where `after` may have a second such hole.
pub(super) struct Around<'a, T, After>(pub &'a [T], pub After);

impl<T: 'static> Lent for &[T] {
    fn row(&self, row: usize) -> Option<&dyn Any> {
        Some(self.get(row)?)
    }
}

impl<T: 'static, After: Lent> Lent for Around<'_, T, After> {
    fn row(&self, row: usize) -> Option<&dyn Any> {
        match self.0.get(row) {
            Some(actor) => Some(actor),
            None => self.1.row(row.checked_sub(self.0.len() + 1)?),
        }
    }
}

impl<'a> View<'a> {
    pub(crate) fn of(world: &'a World) -> Self {
        Self { world: Some(world), lent: None }
    }

    /// The actor at `place`, even if it has been removed.
    #[inline]
    pub(crate) fn at<T: Actor>(self, place: Place) -> Option<Found<'a, T>> {
        let table = &self.world?.tables[place.table];
        self.found(table.rows()?, table.roster.ids[place.row], place.row)
    }

    #[inline]
    fn found<T: Actor>(self, rows: &'a [T], id: super::Id, row: usize) -> Option<Found<'a, T>> {
        let actor = rows.get(row).or_else(|| self.lent?.row(row)?.downcast_ref())?;
        Some(Found { actor, handle: Handle::new(id) })
    }
}

/// Reads the actors of a scene. A [`Tick`](crate::Tick), a [`Screen`](crate::draw::Screen), a
/// [`Watch`](crate::Watch) and a [`Game`](crate::Game) all can.
///
/// An actor sees every other, its own kind included, but not itself. It stops seeing an actor as soon as that is
/// removed, and starts at the end of the tick that spawned it. What it finds does not borrow the tick, so it can spawn
/// and edit while it looks.
pub trait Look<'a>: Sized {
    /// Where to look for actors of this type.
    #[doc(hidden)]
    fn view(self, kind: TypeId) -> View<'a>;

    /// The actors of type `T`, oldest first.
    fn actors<T: Actor>(self) -> impl DoubleEndedIterator<Item = Found<'a, T>> + Clone + use<'a, Self, T> {
        actors(self.view(TypeId::of::<T>()))
    }

    /// The oldest actor of type `T`.
    fn find<T: Actor>(self) -> Option<Found<'a, T>> {
        self.actors().next()
    }

    /// Whether there is an actor of type `T`.
    fn has<T: Actor>(self) -> bool {
        self.find::<T>().is_some()
    }

    /// The actor that `handle` names, unless it is gone.
    fn get<T: Actor>(self, handle: Handle<T>) -> Option<Found<'a, T>> {
        let view = self.view(TypeId::of::<T>());
        view.at(view.world?.place_of(handle)?)
    }
}

fn actors<'a, T: Actor>(view: View<'a>) -> impl DoubleEndedIterator<Item = Found<'a, T>> + Clone {
    let table = view.world.and_then(World::table::<T>);
    let rows = table.and_then(|table| table.rows()).unwrap_or_default();
    (0..table.map_or(0, |table| table.roster.ids.len())).filter_map(move |row| {
        let roster = &table?.roster;
        roster.is_live(row).then(|| view.found(rows, roster.ids[row], row))?
    })
}
