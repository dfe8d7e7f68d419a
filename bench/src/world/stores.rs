//! The peers of W7 and W8.

use super::Tally;
use super::objects::{Data, Object, Pos, Vel, advance, count, with_kind};
use bevy_ecs::query::QueryState;

pub trait Store: Default {
    type Handle: Copy;
    fn spawn(&mut self, kind: usize, object: Object) -> Self::Handle;
    fn spawn_batch(
        &mut self,
        kind: usize,
        objects: impl ExactSizeIterator<Item = Object>,
        out: &mut Vec<Self::Handle>,
    ) {
        out.extend(objects.map(|object| self.spawn(kind, object)));
    }
    fn despawn(&mut self, handle: Self::Handle);
    fn step(&mut self);
    fn tally(&mut self) -> Tally;

    fn populated(n: u32) -> (Self, Vec<Self::Handle>) {
        let mut store = Self::default();
        let handles = (0..n).map(|i| store.spawn(i as usize % 4, Object::numbered(i))).collect();
        (store, handles)
    }
}

pub trait Rewind: Store {
    type Snapshot: Default;
    /// Reuses `into`'s allocations.
    fn save(&self, into: &mut Self::Snapshot);
    fn restore(&mut self, from: &Self::Snapshot);
}

#[derive(Clone, Copy, Default)]
struct Slot {
    row: u32,
    generation: u32,
}

#[derive(Default)]
struct Arena {
    table: Vec<Object>,
    slot_of_row: Vec<u32>,
    slots: Vec<Slot>,
    free: Vec<u32>,
}

/// The limit: a dense `Vec` of structs for each type, behind generational handles, in no particular order.
#[derive(Default)]
pub struct Plain([Arena; 4]);

impl Store for Plain {
    /// Kind, slot, generation.
    type Handle = (u8, u32, u32);

    fn spawn(&mut self, kind: usize, object: Object) -> Self::Handle {
        let arena = &mut self.0[kind];
        let index = arena.free.pop().unwrap_or_else(|| {
            arena.slots.push(Slot::default());
            arena.slots.len() as u32 - 1
        });
        let slot = &mut arena.slots[index as usize];
        slot.row = arena.slot_of_row.len() as u32;
        arena.slot_of_row.push(index);
        arena.table.push(object);
        (kind as u8, index, slot.generation)
    }
    fn despawn(&mut self, (kind, index, generation): Self::Handle) {
        let arena = &mut self.0[kind as usize];
        let slot = &mut arena.slots[index as usize];
        assert_eq!(slot.generation, generation);
        slot.generation += 1;
        let row = slot.row;
        arena.table.swap_remove(row as usize);
        arena.slot_of_row.swap_remove(row as usize);
        if let Some(&moved) = arena.slot_of_row.get(row as usize) {
            arena.slots[moved as usize].row = row;
        }
        arena.free.push(index);
    }
    fn step(&mut self) {
        self.0.iter_mut().for_each(|arena| arena.table.iter_mut().for_each(|o| advance(&mut o.pos, &o.vel)));
    }
    fn tally(&mut self) -> Tally {
        let mut tally = Tally::default();
        self.0.iter().flat_map(|arena| &arena.table).for_each(|o| count(&mut tally, &o.pos, &o.data));
        tally
    }
}

impl Rewind for Plain {
    type Snapshot = Self;

    fn save(&self, into: &mut Self) {
        for (to, from) in into.0.iter_mut().zip(&self.0) {
            to.table.clone_from(&from.table);
            to.slot_of_row.clone_from(&from.slot_of_row);
            to.slots.clone_from(&from.slots);
            to.free.clone_from(&from.free);
        }
    }
    fn restore(&mut self, from: &Self) {
        from.save(self);
    }
}

impl Store for hecs::World {
    type Handle = hecs::Entity;

    fn spawn(&mut self, kind: usize, o: Object) -> Self::Handle {
        with_kind!(kind, K => hecs::World::spawn(self, (o.pos, o.vel, Data::<K>(o.data))))
    }
    fn spawn_batch(
        &mut self,
        kind: usize,
        objects: impl ExactSizeIterator<Item = Object>,
        out: &mut Vec<Self::Handle>,
    ) {
        with_kind!(kind, K => out.extend(hecs::World::spawn_batch(self, objects.map(|o| (o.pos, o.vel, Data::<K>(o.data))))));
    }
    fn despawn(&mut self, handle: Self::Handle) {
        hecs::World::despawn(self, handle).unwrap();
    }
    fn step(&mut self) {
        for mut batch in self.query_mut::<(&mut Pos, &Vel)>().into_iter_batched(u32::MAX) {
            batch.by_ref().for_each(|(pos, vel)| advance(pos, vel));
        }
    }
    fn tally(&mut self) -> Tally {
        let mut tally = Tally::default();
        for kind in 0..4 {
            with_kind!(kind, K => for (pos, data) in self.query_mut::<(&Pos, &Data<K>)>() {
                count(&mut tally, pos, &data.0);
            });
        }
        tally
    }
}

#[derive(Default)]
struct Columns(Vec<Pos>, Vec<Vel>, Vec<[u32; 4]>);

#[derive(Default)]
pub struct HecsSnapshot {
    kinds: [(Vec<hecs::Entity>, Columns); 4],
    free: Vec<hecs::Entity>,
}

fn refill<T>(vec: &mut Vec<T>, items: impl Iterator<Item = T>) {
    vec.clear();
    vec.extend(items);
}

fn write_column<T: hecs::Component>(batch: &hecs::ColumnBatchBuilder, items: impl Iterator<Item = T>) {
    let mut writer = batch.writer::<T>().unwrap();
    items.for_each(|item| assert!(writer.push(item).is_ok()));
}

impl Rewind for hecs::World {
    type Snapshot = HecsSnapshot;

    fn save(&self, into: &mut HecsSnapshot) {
        for (kind, (entities, columns)) in into.kinds.iter_mut().enumerate() {
            with_kind!(kind, K => {
                let archetype = self.archetypes().find(|a| a.has::<Data<K>>()).unwrap();
                refill(entities, self.query::<hecs::Entity>().with::<&Data<K>>().iter());
                refill(&mut columns.0, archetype.get::<&Pos>().unwrap().iter().copied());
                refill(&mut columns.1, archetype.get::<&Vel>().unwrap().iter().copied());
                refill(&mut columns.2, archetype.get::<&Data<K>>().unwrap().iter().map(|d| d.0));
            });
        }
        refill(&mut into.free, self.freelist());
    }
    fn restore(&mut self, from: &HecsSnapshot) {
        self.clear();
        // Occupy every id first. Otherwise hecs searches its free list once per entity,
        // and restoring is quadratic.
        let live: usize = from.kinds.iter().map(|(entities, _)| entities.len()).sum();
        self.reserve_entities((live + from.free.len()) as u32);
        self.flush();
        for (kind, (entities, columns)) in from.kinds.iter().enumerate() {
            with_kind!(kind, K => {
                let mut types = hecs::ColumnBatchType::new();
                types.add::<Pos>().add::<Vel>().add::<Data<K>>();
                let batch = types.into_batch(entities.len() as u32);
                write_column(&batch, columns.0.iter().copied());
                write_column(&batch, columns.1.iter().copied());
                write_column(&batch, columns.2.iter().map(|&d| Data::<K>(d)));
                self.spawn_column_batch_at(entities, batch.build().unwrap());
            });
        }
        for &entity in &from.free {
            self.spawn_at(entity, ());
        }
        from.free.iter().for_each(|&entity| Store::despawn(self, entity));
        self.set_freelist(&from.free);
    }
}

pub struct Bevy {
    world: bevy_ecs::world::World,
    movers: QueryState<(&'static mut Pos, &'static Vel)>,
}

impl Default for Bevy {
    fn default() -> Self {
        let mut world = bevy_ecs::world::World::new();
        Self { movers: world.query(), world }
    }
}

impl Store for Bevy {
    type Handle = bevy_ecs::entity::Entity;

    fn spawn(&mut self, kind: usize, o: Object) -> Self::Handle {
        with_kind!(kind, K => self.world.spawn((o.pos, o.vel, Data::<K>(o.data))).id())
    }
    fn spawn_batch(
        &mut self,
        kind: usize,
        objects: impl ExactSizeIterator<Item = Object>,
        out: &mut Vec<Self::Handle>,
    ) {
        with_kind!(kind, K => out.extend(self.world.spawn_batch(objects.map(|o| (o.pos, o.vel, Data::<K>(o.data))))));
    }
    fn despawn(&mut self, handle: Self::Handle) {
        assert!(self.world.despawn(handle));
    }
    fn step(&mut self) {
        for (mut pos, vel) in self.movers.contiguous_iter_mut(&mut self.world).unwrap() {
            let pos = pos.bypass_change_detection();
            pos.iter_mut().zip(vel).for_each(|(pos, vel)| advance(pos, vel));
        }
        self.world.clear_trackers();
    }
    fn tally(&mut self) -> Tally {
        let mut tally = Tally::default();
        for kind in 0..4 {
            with_kind!(kind, K => for (pos, data) in self.world.query::<(&Pos, &Data<K>)>().iter(&self.world) {
                count(&mut tally, pos, &data.0);
            });
        }
        tally
    }
}
