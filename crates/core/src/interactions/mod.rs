//! What an actor, scene or module declares that it cares about.

mod interest;
mod terms;

pub(crate) use interest::{Batch, Declared, Handler, Interest, Test};
pub use terms::Terms;

use crate::family::{Cast, Family, Includes};
use crate::geometry::Contact;
use crate::world::{Found, Handle, Look, Place};
use crate::{Actor, Tick};
use std::any::{Any, TypeId};
use std::rc::Rc;

/// The handlers of one type. Everything ignores everything until it declares an interest here.
///
/// All of a tick's pairs are found before any handler runs. Then come the [`every`](Self::every) handlers, the
/// [`part`](Self::part) handlers, and the pairs, sorted by:
///
/// 1. their [`order`](Terms::order);
/// 2. for pairs that are [swept](Actor::motion), how early in the tick they met, with the others last;
/// 3. their two types, in the order that types first appeared in the scene;
/// 4. the spawn order of the actor of the earlier type, and then that of the other.
///
/// Both sides of a pair are told, the earlier first, even if the first removes itself. A removed actor then skips its
/// later pairs. Wherever a method asks for the `Other` type, a [family](crate::family) will do.
pub struct Interactions<T> {
    listeners: Vec<Listener<T>>,
    pub(crate) declared: Declared,
}

struct Listener<T> {
    message: TypeId,
    handler: OnMessage<T>,
}

type OnMessage<T> = Box<dyn Fn(&mut T, &dyn Any, &mut Tick)>;

impl<T: 'static> Interactions<T> {
    pub(crate) fn new() -> Self {
        let mut declared = Declared::default();
        declared.join(Cast::<T>::SAME);
        Self { listeners: Vec::new(), declared }
    }

    /// Hears each message of type `M` that is [posted](Tick::post) in its scene or [told](Tick::tell) to it.
    /// A scene and its modules also hear the [result](Tick::pop_with) of a scene that was on top of it.
    pub fn message<M: 'static>(&mut self, handler: impl Fn(&mut T, &M, &mut Tick) + 'static) {
        let handler = move |listener: &mut T, message: &dyn Any, tick: &mut Tick| {
            if let Some(message) = message.downcast_ref() {
                handler(listener, message, tick);
            }
        };
        self.listeners.push(Listener { message: TypeId::of::<M>(), handler: Box::new(handler) });
    }

    pub(crate) fn listens_for(&self, message: &dyn Any) -> bool {
        self.listeners.iter().any(|listener| listener.message == message.type_id())
    }

    pub(crate) fn hear(&self, listener: &mut T, message: &dyn Any, tick: &mut Tick) {
        self.listeners.iter().for_each(|interested| (interested.handler)(listener, message, tick));
    }
}

impl<T: Actor> Interactions<T> {
    /// Runs in every tick in which this actor's shape touches that of an `Other`.
    pub fn touch<Other: Family + ?Sized>(
        &mut self,
        handler: impl Fn(&mut T, Found<Other>, &mut Tick) + 'static,
    ) -> Terms<'_, T, Other> {
        self.add(Handler::Touch(Rc::new(move |world, context, batch| world.visit_pairs(context, batch, &handler))))
    }

    /// Runs in the tick in which this actor starts to touch an `Other`.
    pub fn meet<Other: Family + ?Sized>(
        &mut self,
        handler: impl Fn(&mut T, Found<Other>, &mut Tick) + 'static,
    ) -> Terms<'_, T, Other> {
        self.add(Handler::Meet(Rc::new(move |world, context, batch| world.visit_pairs(context, batch, &handler))))
    }

    /// Runs in the first tick in which this actor no longer touches an `Other`. It gets a handle, since they may have
    /// parted because the other was removed.
    pub fn part<Other: Family + ?Sized>(
        &mut self,
        handler: impl Fn(&mut T, Handle<Other>, &mut Tick) + 'static,
    ) -> Terms<'_, T, Other> {
        self.add(Handler::Part(Rc::new(move |world, context, me, other| {
            world.visit(context, me, |actor, tick| handler(actor, Handle::new(other), tick));
        })))
    }

    /// Like [`touch`](Self::touch), with this actor's way out: moving it by `normal * depth` parts them.
    ///
    /// The contact is worked out as the pair's turn comes. So an actor that has been pushed out of one floor tile is
    /// not pushed again by the next, which it no longer touches.
    pub fn contact<Other: Family + ?Sized>(
        &mut self,
        handler: impl Fn(&mut T, Found<Other>, Contact, &mut Tick) + 'static,
    ) -> Terms<'_, T, Other> {
        self.add(Handler::Contact(Rc::new(move |world, context, batch, contact| {
            world.visit_pairs(context, batch, |actor, other, tick| handler(actor, other, contact, tick));
        })))
    }

    /// Runs once for each touching pair of this type, with both sides mutable and the older first. Use it for a
    /// bounce, where the second of two [`touch`](Self::touch) handlers would see what the first had changed.
    pub fn touch_own_kind(&mut self, handler: impl Fn(&mut T, &mut T, &mut Tick) + 'static) -> Terms<'_, T, T> {
        self.add(Handler::Both(Rc::new(move |world, context, batch| world.visit_both(context, batch, &handler))))
    }

    /// Runs in every tick for each `Other`, wherever it is and whether or not it has a shape.
    pub fn every<Other: Family + ?Sized>(&mut self, handler: impl Fn(&mut T, Found<Other>, &mut Tick) + 'static) {
        self.declared.roll_calls.push(Rc::new(move |world, context, table| {
            for row in 0..world.tables[table].roster.ids.len() {
                world.visit(context, Place { table, row }, |actor, tick| {
                    let (view, me) = (tick.view, tick.me);
                    let alive = |_: &_| view.world.zip(me).is_some_and(|(world, me)| world.is_live(me));
                    tick.actors().take_while(alive).for_each(|other| handler(actor, other, tick));
                });
            }
        }));
    }

    /// Makes this type a member of a [family](crate::family).
    pub fn join<F: Includes<T> + ?Sized>(&mut self) {
        self.declared.join(Cast::<F>::from::<T>());
    }

    fn add<Other: Family + ?Sized>(&mut self, handler: Handler) -> Terms<'_, T, Other> {
        let interest = Interest { other: TypeId::of::<Other>(), test: Test::default(), order: None, handler };
        Terms::new(self.declared.interests.push_mut(interest))
    }
}
