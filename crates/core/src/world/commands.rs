//! What a hook can ask of its scene's actors.

use super::Handle;
use crate::mail::{Edit, Post, Tell};
use crate::math::Rect;
use crate::{Actor, Family, Look, Tick};

/// Actors and messages. All of it takes effect at the end of this scene's tick.
impl Tick<'_> {
    /// Adds an actor to the scene. Its handle can be used at once.
    #[inline]
    pub fn spawn<T: Actor>(&mut self, actor: T) -> Handle<T> {
        let serial = self.shared.next_serial();
        let saved = &self.shared.config.saved;
        Handle::new(self.local.nursery.add(actor, serial, |kind| saved.require_actor::<T>(kind)))
    }

    /// Adds each of the actors, in order.
    pub fn spawn_all<T: Actor>(&mut self, actors: impl IntoIterator<Item = T>) {
        actors.into_iter().for_each(|actor| _ = self.spawn(actor));
    }

    /// Removes an actor, unless it is gone already. From now on queries, pairs, edits and messages skip it.
    #[inline]
    pub fn remove<T: Family + ?Sized>(&mut self, actor: impl Into<Handle<T>>) {
        let handle = actor.into();
        match self.view.world.and_then(|world| Some((world, world.place_of(handle)?))) {
            Some((world, place)) => world.tables[place.table].roster.remove(place.row),
            None => self.edit(handle, |_newborn, tick| tick.remove_self()),
        }
    }

    /// Removes the actor whose hook this is.
    ///
    /// # Panics
    /// In a hook of a scene or a module.
    #[inline]
    #[track_caller]
    pub fn remove_self(&mut self) {
        let Some((world, me)) = self.view.world.zip(self.me) else {
            panic!("`remove_self` is for actors: a scene ends itself with `pop` or `switch`")
        };
        world.tables[me.table].roster.remove(me.row);
    }

    /// Removes every actor of type `T`, even those spawned earlier in this tick.
    pub fn remove_all<T: Family + ?Sized>(&mut self) {
        self.view.tables::<T>().for_each(|(_, table)| table.roster.remove_all());
        for &id in self.local.nursery.newborn::<T>().flatten() {
            self.shared.mail.push(Edit(Handle::<T>::new(id), |_: &mut T, tick: &mut Tick| tick.remove_self()));
        }
    }

    /// How many actors of type `T` there are, counting the running one and those spawned in this tick.
    pub fn count<T: Family + ?Sized>(&self) -> usize {
        let present = self.view.tables::<T>().map(|(_, table)| table.roster.live_count());
        present.chain(self.local.nursery.newborn::<T>().map(<[_]>::len)).sum()
    }

    /// Whether there is an actor of type `T` other than the running one, counting those spawned in this tick.
    pub fn has<T: Family + ?Sized>(&self) -> bool {
        Look::has::<T>(self) || self.local.nursery.newborn::<T>().any(|ids| !ids.is_empty())
    }

    /// Joins the opposite edges of `field`, for this scene's interactions and searches. Actors keep themselves inside
    /// it with [`Rect::wrap`].
    ///
    /// # Panics
    /// If `field` has no area, or is not finite.
    #[track_caller]
    pub fn wrap_around(&mut self, field: Rect) {
        assert!(field.can_wrap(), "a field that wraps needs a finite width and height above 0, not {}", field.size());
        if let Some(world) = self.view.world {
            world.wrap.set(Some(field));
        }
    }

    /// The handle of the actor whose hook this is. For any other `T`, it names nothing.
    pub fn me<T: Family + ?Sized>(&self) -> Handle<T> {
        let id = self.view.world.zip(self.me).map(|(world, me)| world.tables[me.table].roster.ids[me.row]);
        Handle::new(id.unwrap_or_default())
    }

    /// Changes another actor, unless it is gone by then. Edits and messages land in the order that they were made.
    pub fn edit<T: Family + ?Sized>(
        &mut self,
        actor: impl Into<Handle<T>>,
        edit: impl FnOnce(&mut T, &mut Tick) + 'static,
    ) {
        self.shared.mail.push(Edit(actor.into(), edit));
    }

    /// Gives a message to all who [listen](crate::Interactions::message) for its type: the scene, then its modules,
    /// then the actors that were spawned before this call.
    pub fn post<M: 'static>(&mut self, message: M) {
        let posted = self.shared.serial;
        self.shared.mail.push(Post { message, posted });
    }

    /// Gives a message to one actor.
    pub fn tell<T: Family + ?Sized, M: 'static>(&mut self, actor: impl Into<Handle<T>>, message: M) {
        self.shared.mail.push(Tell(actor.into(), message));
    }
}
