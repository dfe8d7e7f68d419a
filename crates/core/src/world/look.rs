//! The ways to find other actors.

use super::query::{self, Touching};
use super::{Actors, Found, Handle, View};
use crate::family::Family;
use crate::geometry::Shape;
use crate::math::Vec2;
use std::any::TypeId;

/// Where a [ray](Look::ray) stopped.
pub struct RayHit<'a, T: ?Sized> {
    /// What it met.
    pub actor: Found<'a, T>,
    /// The point on the ray.
    pub at: Vec2,
    /// The unit vector that points out of the surface there.
    pub normal: Vec2,
}

/// Reads the actors of a scene. A [`Tick`](crate::Tick), a [`Screen`](crate::draw::Screen), a
/// [`Watch`](crate::Watch) and a [`Game`](crate::Game) all can.
///
/// An actor sees every other, its own kind included, but not itself. It stops seeing an actor as soon as that is
/// removed, and starts at the end of the tick that spawned it. What it finds does not borrow the tick, so it can spawn
/// and edit while it looks.
///
/// `T` can be a [family](crate::family), whose actors come type by type. The searches by place use each actor's
/// [shape](crate::Actor::shape) as it now is, and go round a field that [wraps](crate::Tick::wrap_around).
pub trait Look<'a>: Sized {
    /// Where to look for actors of this type.
    #[doc(hidden)]
    fn view(self, kind: TypeId) -> View<'a>;

    /// The actors of type `T`, oldest first.
    fn actors<T: Family + ?Sized>(self) -> Actors<'a, T> {
        Actors::new(self.view(TypeId::of::<T>()))
    }

    /// The oldest actor of type `T`.
    fn find<T: Family + ?Sized>(self) -> Option<Found<'a, T>> {
        self.actors().next()
    }

    /// Whether there is an actor of type `T`.
    fn has<T: Family + ?Sized>(self) -> bool {
        self.find::<T>().is_some()
    }

    /// How many actors of type `T` there are.
    fn count<T: Family + ?Sized>(self) -> usize {
        self.actors::<T>().count()
    }

    /// The actor that `handle` names, unless it is gone.
    fn get<T: Family + ?Sized>(self, handle: Handle<T>) -> Option<Found<'a, T>> {
        let view = self.view(TypeId::of::<T>());
        view.found(view.world?.place_of(handle)?)
    }

    /// The actors of type `T` that touch a [`Shape`], a [`Rect`](crate::math::Rect) or a point, oldest first.
    fn touching<T: Family + ?Sized>(self, area: impl Into<Shape>) -> Touching<'a, T> {
        query::touching(self.view(TypeId::of::<T>()), &area.into())
    }

    /// The actor of type `T` whose shape is nearest to `point`. The oldest wins a tie.
    fn nearest<T: Family + ?Sized>(self, point: Vec2) -> Option<Found<'a, T>> {
        query::nearest(self.view(TypeId::of::<T>()), point)
    }

    /// The first actor of type `T` on the straight line between two points. The oldest wins a tie.
    fn ray<T: Family + ?Sized>(self, from: Vec2, to: Vec2) -> Option<RayHit<'a, T>> {
        query::ray(self.view(TypeId::of::<T>()), from, to)
    }
}
