use super::Id;
use crate::cloning::clone_by_field;
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::mem::needs_drop;

/// Matches no handle, as no game lasts long enough to reach its serial number.
const VACANT: Id = Id(u64::MAX);

/// Who is in each row of one type's table. It is apart from the actors so that it can be read, and actors marked as
/// removed, while one of them runs.
#[derive(Debug, Default)]
pub(crate) struct Roster {
    /// By row, so in spawn order.
    pub ids: Vec<Id>,
    /// For each slot, the id of its actor with the row in place of the slot. So a handle is checked with one load.
    row_of_slot: Vec<Id>,
    /// A bit for each row.
    removed: Vec<Cell<u64>>,
    exited: Vec<Cell<u64>>,
    removed_count: Cell<usize>,
    exits_owed: Cell<bool>,
}

clone_by_field!(Roster { ids, row_of_slot, removed, exited, removed_count, exits_owed });

/// The slots of one type's table that no actor has.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Slots {
    free: Vec<u32>,
    made: u32,
}

clone_by_field!(Slots { free, made });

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
        let entry = *self.row_of_slot.get(id.slot())?;
        (entry.serial() == id.serial()).then_some(entry.slot())
    }

    #[inline]
    pub fn is_live(&self, row: usize) -> bool {
        self.removed[row / 64].get() >> (row % 64) & 1 == 0
    }

    #[inline]
    pub fn live_count(&self) -> usize {
        self.ids.len() - self.removed_count.get()
    }

    #[inline]
    pub fn remove(&self, row: usize) {
        if self.is_live(row) {
            self.removed[row / 64].update(|word| word | 1 << (row % 64));
            self.removed_count.update(|count| count + 1);
            self.exits_owed.set(true);
        }
    }

    pub fn remove_all(&self) {
        (0..self.ids.len()).for_each(|row| self.remove(row));
    }

    #[inline]
    pub fn has_removed(&self) -> bool {
        self.removed_count.get() > 0
    }

    #[inline]
    pub fn owes_exits(&self) -> bool {
        self.exits_owed.get()
    }

    /// Calls `exit` just once for each removed row. Those that it removes in turn may have to wait for another call.
    #[inline(always)]
    pub fn take_exits(&self, mut exit: impl FnMut(usize)) {
        self.exits_owed.set(false);
        for (word, (removed, exited)) in self.removed.iter().zip(&self.exited).enumerate() {
            let due = removed.get() & !exited.replace(removed.get());
            // A counted loop, which the compiler can drop for a type that has no exit hook.
            (0..due.count_ones()).fold(due, |due, _| {
                exit(word * 64 + due.trailing_zeros() as usize);
                due & due.wrapping_sub(1)
            });
        }
    }

    pub fn add(&mut self, ids: &[Id]) {
        for (id, row) in ids.iter().zip(self.ids.len() as u32..) {
            if self.row_of_slot.len() <= id.slot() {
                self.row_of_slot.resize(id.slot() + 1, VACANT);
            }
            self.row_of_slot[id.slot()] = Id::new(id.serial(), row);
        }
        self.ids.extend(ids);
        self.fit_bits();
    }

    fn fit_bits(&mut self) {
        self.removed.resize(self.ids.len().div_ceil(64), Cell::new(0));
        self.exited.resize(self.removed.len(), Cell::new(0));
    }

    /// Drops the removed actors from `rows` and from the roster, keeping the order of the rest.
    pub fn close_gaps<T: Clone>(&mut self, rows: &mut Vec<T>, slots: &mut Slots) {
        let (len, first_word) = (rows.len(), self.removed.iter().take_while(|word| word.get() == 0).count());
        let (actors, ids, row_of_slot) = (&mut rows[..], &mut self.ids[..len], &mut self.row_of_slot[..]);
        let mut kept = first_word * 64;
        for (word, removed) in self.removed.iter().enumerate().skip(first_word) {
            let mut gone = removed.get();
            while gone != 0 {
                let slot = ids[word * 64 + gone.trailing_zeros() as usize].slot();
                row_of_slot[slot] = VACANT;
                slots.free.push(slot as u32);
                gone &= gone - 1;
            }
            // Walking the live bits has no branch that depends on which rows went.
            let mut live = !removed.get() & (!0 >> (word * 64 + 64).saturating_sub(len));
            while live != 0 {
                let row = word * 64 + live.trailing_zeros() as usize;
                let id = ids[row];
                (ids[kept], row_of_slot[id.slot()]) = (id, Id::new(id.serial(), kept as u32));
                // For plain data a clone is a copy, which is half the work of a swap.
                if needs_drop::<T>() {
                    actors.swap(kept, row)
                } else {
                    actors[kept] = actors[row].clone()
                }
                kept += 1;
                live &= live - 1;
            }
        }
        rows.truncate(kept);
        self.ids.truncate(kept);
        self.removed.clear();
        self.exited.clear();
        self.fit_bits();
        self.removed_count.set(0);
    }
}
