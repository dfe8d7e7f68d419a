use super::column::{AnyColumn, Column};
use super::{Id, Slots};
use crate::cloning::clone_by_field;
use crate::hooks::Kind;
use crate::{Actor, Family};
use std::any::TypeId;

/// Actors that have been spawned and are not yet in the world. It has one cradle for each of the world's tables, in
/// the same order, and a further one for each type that is new in this tick.
#[derive(Default)]
pub(crate) struct Nursery {
    pub cradles: Vec<Cradle>,
    pub has_newborn: bool,
}

clone_by_field!(Nursery { cradles, has_newborn });

pub(crate) struct Cradle {
    pub kind: Kind,
    pub slots: Slots,
    pub ids: Vec<Id>,
    pub column: Box<dyn AnyColumn>,
}

clone_by_field!(Cradle { kind, slots, ids, column });

impl Cradle {
    pub fn new(column: Box<dyn AnyColumn>, slots: Slots) -> Self {
        Self { kind: column.kind(), slots, ids: Vec::new(), column }
    }
}

impl Nursery {
    #[inline]
    fn position<T: Actor>(&self) -> Option<usize> {
        self.cradles.iter().position(|cradle| cradle.kind.id == TypeId::of::<T>())
    }

    /// Calls `on_new_type` if `actor` is the scene's first of its type.
    #[inline]
    pub fn add<T: Actor>(&mut self, actor: T, serial: u64, on_new_type: impl FnOnce(Kind)) -> Id {
        let index = self.position::<T>().unwrap_or_else(|| {
            let cradle = Cradle::new(Box::new(Column::<T>::new(Vec::new())), Slots::default());
            on_new_type(cradle.kind);
            self.cradles.push(cradle);
            self.cradles.len() - 1
        });
        let cradle = &mut self.cradles[index];
        let id = Id::new(serial, cradle.slots.take(cradle.kind.name));
        cradle.ids.push(id);
        cradle.column.of().rows.push(actor);
        self.has_newborn = true;
        id
    }

    /// Type by type, in spawn order.
    pub fn newborn<F: Family + ?Sized>(&self) -> impl Iterator<Item = &[Id]> {
        let occupied = self.cradles.iter().filter(|cradle| !cradle.ids.is_empty());
        occupied.filter(|cradle| cradle.column.declared().includes(TypeId::of::<F>())).map(|cradle| &cradle.ids[..])
    }
}
