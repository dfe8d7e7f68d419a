//! Treating several types of actor as one.

use crate::Actor;
use std::any::{Any, TypeId};

/// What interactions, queries and handles can name: one type of actor, or a [`family!`](crate::family) of types.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is neither an actor nor a family of actors",
    note = "implement `Actor` for a struct, or write `family!(TraitName);` for a trait"
)]
pub trait Family: 'static {
    /// The type whose rows can be read directly, with no look-up.
    #[doc(hidden)]
    type Exact: Actor;

    #[doc(hidden)]
    fn from_exact(actor: &Self::Exact) -> &Self;
}

#[diagnostic::do_not_recommend]
impl<T: Actor> Family for T {
    type Exact = T;

    #[inline]
    fn from_exact(actor: &T) -> &T {
        actor
    }
}

/// The exact type of a family, which no actor has.
#[doc(hidden)]
#[derive(Clone)]
pub enum Nobody {}

impl Actor for Nobody {}

/// A family that `T` can [join](crate::Interactions::join). [`family!`](crate::family) implements it.
#[diagnostic::on_unimplemented(
    message = "`{T}` cannot join `{Self}`",
    note = "implement the trait for `{T}`, and write `family!(TraitName);` beside the trait"
)]
pub trait Includes<T>: Family {
    #[doc(hidden)]
    fn upcast(actor: &T) -> &Self;

    #[doc(hidden)]
    fn upcast_mut(actor: &mut T) -> &mut Self;
}

/// Makes a trait into a family of actors, so that `dyn Trait` can stand wherever one type of actor can: in
/// interactions, queries and handles. Each member [joins](crate::Interactions::join) it.
///
/// ```
/// use statecade_core::{Actor, Interactions, family};
///
/// trait Enemy {
///     fn hurt(&mut self);
/// }
/// family!(Enemy);
///
/// #[derive(Clone)]
/// struct Bat(u32);
///
/// impl Enemy for Bat {
///     fn hurt(&mut self) { self.0 -= 1 }
/// }
///
/// impl Actor for Bat {
///     fn interactions(on: &mut Interactions<Self>) {
///         on.join::<dyn Enemy>();
///     }
/// }
///
/// #[derive(Clone)]
/// struct Arrow;
///
/// impl Actor for Arrow {
///     fn interactions(on: &mut Interactions<Self>) {
///         on.touch::<dyn Enemy>(|_, enemy, tick| tick.edit(enemy, |enemy, _| enemy.hurt()));
///     }
/// }
/// ```
#[macro_export]
macro_rules! family {
    ($name:path) => {
        impl $crate::Family for dyn $name {
            type Exact = $crate::Nobody;

            fn from_exact(actor: &$crate::Nobody) -> &Self {
                match *actor {}
            }
        }

        impl<T: $name + 'static> $crate::Includes<T> for dyn $name {
            fn upcast(actor: &T) -> &Self {
                actor
            }

            fn upcast_mut(actor: &mut T) -> &mut Self {
                actor
            }
        }
    };
}

/// Sees an actor of one type as an `F`.
pub(crate) struct Cast<F: ?Sized> {
    pub read: fn(&dyn Any) -> Option<&F>,
    pub edit: fn(&mut dyn Any) -> Option<&mut F>,
}

impl<T: 'static> Cast<T> {
    pub const SAME: Self = Self { read: |actor| actor.downcast_ref(), edit: |actor| actor.downcast_mut() };
}

impl<F: ?Sized> Cast<F> {
    pub fn from<T: 'static>() -> Self
    where
        F: Includes<T>,
    {
        Self {
            read: |actor| actor.downcast_ref().map(F::upcast),
            edit: |actor| actor.downcast_mut().map(F::upcast_mut),
        }
    }
}

/// Whether `F` is one type of actor. The compiler works this out.
#[inline]
pub(crate) fn is_exact<F: Family + ?Sized>() -> bool {
    TypeId::of::<F>() == TypeId::of::<F::Exact>()
}
