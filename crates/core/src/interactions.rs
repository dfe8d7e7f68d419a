//! What an actor, scene or module declares that it cares about.

use crate::world::{Found, Place, World};
use crate::{Actor, Tick, tick::Context};
use std::any::{Any, TypeId};

/// The handlers of one type. Everything ignores everything until it declares an interest here.
///
/// All of a tick's pairs are found before any handler runs. Both sides of a pair are told, even if the first removes
/// itself; a removed actor then skips its later pairs.
pub struct Interactions<T> {
    listeners: Vec<Listener<T>>,
    pub(crate) interests: Vec<Interest>,
}

struct Listener<T> {
    message: TypeId,
    handler: Box<dyn Fn(&mut T, &dyn Any, &mut Tick)>,
}

/// One type's interest in touching another.
pub(crate) struct Interest {
    pub other: TypeId,
    /// The handler hears of a pair of one type once, and not once from each side.
    pub once: bool,
    /// Takes the places of the interested actor and of the other one.
    pub handler: Box<dyn Fn(&mut World, &mut Context, Place, Place)>,
}

impl<T: 'static> Interactions<T> {
    pub(crate) fn new() -> Self {
        Self { listeners: Vec::new(), interests: Vec::new() }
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
    pub fn touch<Other: Actor>(&mut self, handler: impl Fn(&mut T, Found<Other>, &mut Tick) + 'static) {
        let handler = move |world: &mut World, context: &mut Context, me, other| {
            world.visit(context, me, |actor, tick| {
                if let Some(other) = tick.view.at(other) {
                    handler(actor, other, tick);
                }
            });
        };
        self.interests.push(Interest { other: TypeId::of::<Other>(), once: false, handler: Box::new(handler) });
    }

    /// Runs once for each touching pair of this type, with both sides mutable and the older first. Use it for a
    /// bounce, where the second of two [`touch`](Self::touch) handlers would see what the first had changed.
    pub fn touch_own_kind(&mut self, handler: impl Fn(&mut T, &mut T, &mut Tick) + 'static) {
        let handler = move |world: &mut World, context: &mut Context, older, newer: Place| {
            world.visit_two(context, older, newer.row, &handler);
        };
        self.interests.push(Interest { other: TypeId::of::<T>(), once: true, handler: Box::new(handler) });
    }
}
