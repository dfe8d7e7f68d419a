//! Values that many actors use, found by their type.

use dyn_clone::DynClone;
use std::any::{Any, TypeId};

pub(crate) trait AnyData: Any + DynClone {}

impl<T: Any + Clone> AnyData for T {}

dyn_clone::clone_trait_object!(AnyData);

/// The game's values at depth 0, and those of each scene on the stack above them. A scene sees its own depth and below.
#[derive(Clone, Default)]
pub(crate) struct Data {
    /// Sorted by depth.
    pub entries: Vec<Entry>,
}

#[derive(Clone)]
pub(crate) struct Entry {
    pub depth: usize,
    pub kind: TypeId,
    pub value: Box<dyn AnyData>,
}

impl Data {
    pub const GAME: usize = 0;

    pub fn insert(&mut self, depth: usize, value: Box<dyn AnyData>) {
        let kind = (&*value as &dyn Any).type_id();
        self.entries.retain(|entry| (entry.depth, entry.kind) != (depth, kind));
        let index = self.entries.partition_point(|entry| entry.depth <= depth);
        self.entries.insert(index, Entry { depth, kind, value });
    }

    #[inline]
    fn position<T: 'static>(&self, depth: usize) -> Option<usize> {
        self.entries.iter().rposition(|entry| entry.kind == TypeId::of::<T>() && entry.depth <= depth)
    }

    #[inline]
    pub fn find<T: 'static>(&self, depth: usize) -> Option<&T> {
        (&*self.entries[self.position::<T>(depth)?].value as &dyn Any).downcast_ref()
    }

    #[inline]
    #[track_caller]
    pub fn get<T: 'static>(&self, depth: usize) -> &T {
        let Some(value) = self.find(depth) else { missing::<T>() };
        value
    }

    #[inline]
    #[track_caller]
    pub fn get_mut<T: 'static>(&mut self, depth: usize) -> &mut T {
        let entry = self.position::<T>(depth).map(|index| &mut self.entries[index]);
        let Some(value) = entry.and_then(|entry| (&mut *entry.value as &mut dyn Any).downcast_mut()) else {
            missing::<T>()
        };
        value
    }

    /// Drops a scene's values.
    #[inline]
    pub fn clear(&mut self, depth: usize) {
        self.entries.retain(|entry| entry.depth != depth);
    }

    /// Moves down the values of the scenes above one that has left the stack.
    pub fn close_gap(&mut self, depth: usize) {
        self.entries.iter_mut().filter(|entry| entry.depth > depth).for_each(|entry| entry.depth -= 1);
    }
}

#[cold]
#[track_caller]
pub(crate) fn missing<T>() -> ! {
    let name = crate::hooks::short_name(std::any::type_name::<T>());
    panic!("there is no data of type {name}: give it to the game with `Game::with`, or to a scene with `Tick::provide`")
}
