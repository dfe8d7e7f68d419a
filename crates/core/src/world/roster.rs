use super::Id;
use serde::{Deserialize, Serialize};
use std::cell::Cell;

/// Who is in each row of one type's table. It is apart from the actors so that it can be read, and actors marked as
/// removed, while one of them runs.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    /// By row, so in spawn order.
    pub ids: Vec<Id>,
    row_of_slot: Vec<u32>,
    life: Vec<Cell<Life>>,
    removed: Cell<usize>,
    exited: Cell<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Life {
    Live,
    Removed,
    Exited,
}

/// The slots of one type's table that no actor has.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Slots {
    free: Vec<u32>,
    made: u32,
}

impl Slots {
    #[inline]
    pub fn take(&mut self, type_name: &str) -> u32 {
        self.free.pop().unwrap_or_else(|| {
            assert!(self.made < Id::MAX_SLOTS, "a scene can hold at most {} actors of type {type_name}", Id::MAX_SLOTS);
            self.made += 1;
            self.made - 1
        })
    }

    /// Whether these slots and those of `ids` are each slot exactly once, as in any table that the game made.
    pub fn fit(&self, ids: &[Id]) -> bool {
        let mut all: Vec<usize> =
            self.free.iter().map(|&slot| slot as usize).chain(ids.iter().map(|id| id.slot())).collect();
        all.sort_unstable();
        all.into_iter().eq(0..self.made as usize)
    }
}

impl Roster {
    #[inline]
    pub fn row(&self, id: Id) -> Option<usize> {
        let row = *self.row_of_slot.get(id.slot())? as usize;
        (self.ids.get(row) == Some(&id)).then_some(row)
    }

    #[inline]
    pub fn is_live(&self, row: usize) -> bool {
        self.life[row].get() == Life::Live
    }

    pub fn live_count(&self) -> usize {
        self.ids.len() - self.removed.get()
    }

    #[inline]
    pub fn remove(&self, row: usize) {
        if self.is_live(row) {
            self.life[row].set(Life::Removed);
            self.removed.update(|count| count + 1);
        }
    }

    pub fn remove_all(&self) {
        (0..self.ids.len()).for_each(|row| self.remove(row));
    }

    pub fn has_removed(&self) -> bool {
        self.removed.get() > 0
    }

    pub fn owes_exits(&self) -> bool {
        self.exited.get() < self.removed.get()
    }

    /// True just once for each removed actor.
    #[inline]
    pub fn take_exit(&self, row: usize) -> bool {
        let due = self.life[row].get() == Life::Removed;
        if due {
            self.life[row].set(Life::Exited);
            self.exited.update(|count| count + 1);
        }
        due
    }

    pub fn add(&mut self, ids: impl Iterator<Item = Id>) {
        for id in ids {
            if self.row_of_slot.len() <= id.slot() {
                self.row_of_slot.resize(id.slot() + 1, 0);
            }
            self.row_of_slot[id.slot()] = self.ids.len() as u32;
            self.ids.push(id);
            self.life.push(Cell::new(Life::Live));
        }
    }

    /// Drops the removed actors from `rows` and from the roster, keeping the order of the rest.
    pub fn close_gaps<T>(&mut self, rows: &mut Vec<T>, slots: &mut Slots) {
        let (mut row, mut kept) = (0, 0);
        rows.retain(|_| {
            let (id, live) = (self.ids[row], self.is_live(row));
            if live {
                (self.ids[kept], self.row_of_slot[id.slot()]) = (id, kept as u32);
                kept += 1;
            } else {
                slots.free.push(id.slot() as u32);
            }
            row += 1;
            live
        });
        self.ids.truncate(kept);
        self.life.truncate(kept);
        self.life.fill(Cell::new(Life::Live));
        (self.removed, self.exited) = Default::default();
    }
}
