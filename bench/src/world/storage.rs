//! W7 and W8: stepping, replacing and rewinding many objects.

use super::objects::{Object, advance, count, with_kind};
use super::stores::{Bevy, Plain, Rewind, Store};
use super::{Tally, WARM_UP};
use crate::harness::{Bench, Rng, Sample, time};
use statecade_core::input::Input;
use statecade_core::{Actor, Game, Handle, Look, Scene, Tick};
use std::hint::black_box;
use std::time::Duration;

/// Each row runs this many ticks in its turn, so that it is timed with its own data in the cache.
const STINT: usize = 10;

const BY_HAND: &str = "Vec of structs";

#[derive(Clone)]
struct Thing<const KIND: usize>(Object);

impl<const KIND: usize> Actor for Thing<KIND> {
    fn update(&mut self, _: &mut Tick) {
        advance(&mut self.0.pos, &self.0.vel);
    }
}

#[derive(Clone, Copy)]
enum AnyThing {
    A(Handle<Thing<0>>),
    B(Handle<Thing<1>>),
    C(Handle<Thing<2>>),
    D(Handle<Thing<3>>),
}

impl AnyThing {
    #[inline]
    fn spawn(kind: usize, object: Object, tick: &mut Tick) -> Self {
        match kind {
            0 => Self::A(tick.spawn(Thing(object))),
            1 => Self::B(tick.spawn(Thing(object))),
            2 => Self::C(tick.spawn(Thing(object))),
            _ => Self::D(tick.spawn(Thing(object))),
        }
    }

    #[inline]
    fn remove(self, tick: &mut Tick) {
        match self {
            Self::A(handle) => tick.remove(handle),
            Self::B(handle) => tick.remove(handle),
            Self::C(handle) => tick.remove(handle),
            Self::D(handle) => tick.remove(handle),
        }
    }
}

/// One tick's replacements: whom to remove, how many of each type to spawn, and the handles that result.
#[derive(Clone)]
struct Orders<H> {
    doomed: Vec<H>,
    per_kind: [u32; 4],
    first_number: u32,
    born: Vec<H>,
}

impl<H> Default for Orders<H> {
    fn default() -> Self {
        Self { doomed: Vec::new(), per_kind: [0; 4], first_number: 0, born: Vec::new() }
    }
}

impl<H> Orders<H> {
    /// Each type, with its new objects.
    fn births(&self) -> impl Iterator<Item = (usize, impl ExactSizeIterator<Item = Object> + use<H>)> + use<H> {
        let mut next = self.first_number;
        self.per_kind.into_iter().enumerate().filter(|&(_, count)| count > 0).map(move |(kind, count)| {
            next += count;
            (kind, (next - count..next).map(Object::numbered))
        })
    }
}

#[derive(Clone)]
struct Field;

impl Scene for Field {
    fn update(&mut self, tick: &mut Tick) {
        let mut orders = std::mem::take(tick.data_mut::<Orders<AnyThing>>());
        orders.doomed.iter().for_each(|thing| thing.remove(tick));
        for (kind, objects) in orders.births() {
            orders.born.extend(objects.map(|mut object| {
                // It will first update in the next tick, and the peers step theirs in this one.
                advance(&mut object.pos, &object.vel);
                AnyThing::spawn(kind, object, tick)
            }));
        }
        *tick.data_mut() = orders;
    }
}

fn populated(count: u32) -> (Game, Vec<AnyThing>) {
    let mut game = Game::new(Field).with(Orders::<AnyThing>::default());
    let spawn =
        |tick: &mut Tick| (0..count).map(|n| AnyThing::spawn(n as usize % 4, Object::numbered(n), tick)).collect();
    let handles = game.arrange(spawn);
    (game, handles)
}

fn tally(game: &Game) -> Tally {
    let mut tally = Tally::default();
    for kind in 0..4 {
        with_kind!(kind, K => game.actors::<Thing<K>>().for_each(|thing| count(&mut tally, &thing.0.pos, &thing.0.data)));
    }
    tally
}

/// Picks whom to replace, untimed.
struct Churn<H> {
    handles: Vec<H>,
    places: Vec<usize>,
    each_tick: usize,
    rng: Rng,
    orders: Orders<H>,
}

impl<H: Copy> Churn<H> {
    fn new(handles: Vec<H>, each_tick: usize, seed: u64) -> Self {
        let orders = Orders { first_number: handles.len() as u32, ..Orders::default() };
        Self { places: (0..handles.len()).collect(), handles, each_tick, rng: Rng(seed), orders }
    }

    fn stint(&mut self, mut tick: impl FnMut(&mut Orders<H>)) -> Duration {
        let Self { handles, places, each_tick, rng, orders } = self;
        let one_tick = |_| {
            (0..*each_tick).for_each(|n| places.swap(n, n + rng.below((handles.len() - n) as u32) as usize));
            let victims = &mut places[..*each_tick];
            orders.doomed.splice(.., victims.iter().map(|&place| handles[place]));
            victims.sort_by_key(|place| place % 4);
            orders.per_kind = [0, 1, 2, 3].map(|kind| victims.iter().filter(|&place| place % 4 == kind).count() as u32);
            let elapsed = time(|| tick(orders));
            victims.iter().zip(orders.born.drain(..)).for_each(|(&place, handle)| handles[place] = handle);
            orders.first_number += *each_tick as u32;
            elapsed
        };
        (0..STINT).map(one_tick).sum()
    }
}

const MANY: u32 = 100_000;

fn churning<S: Store>(each_tick: usize, batch: bool, seed: u64) -> impl FnMut() -> Sample {
    let (mut store, handles) = S::populated(MANY);
    let mut churn = Churn::new(handles, each_tick, seed);
    move || {
        let elapsed = churn.stint(|orders| {
            orders.doomed.iter().for_each(|&handle| store.despawn(handle));
            for (kind, objects) in orders.births() {
                match batch {
                    true => store.spawn_batch(kind, objects, &mut orders.born),
                    false => orders.born.extend(objects.map(|object| store.spawn(kind, object))),
                }
            }
            black_box(&mut store).step();
        });
        (elapsed, store.tally().to_string())
    }
}

pub fn step_and_churn(bench: &Bench) {
    let seed = bench.seed_or(1);
    for (name, each_tick, batch) in [("iterate", 0, false), ("churn", 10_000, false), ("churn batched", 10_000, true)] {
        let ((mut game, handles), input) = (populated(MANY), Input::default());
        let mut churn = Churn::new(handles, each_tick, seed);
        let ours = move || {
            let elapsed = churn.stint(|orders| {
                std::mem::swap(orders, game.data_mut());
                game.step(&input);
                std::mem::swap(orders, game.data_mut());
            });
            (elapsed, tally(&game).to_string())
        };
        let case = bench.case(format!("w7 {name}"), STINT).rounds(300 / STINT, WARM_UP / STINT).ours(ours);
        let case = case
            .reference(BY_HAND, churning::<Plain>(each_tick, batch, seed))
            .peer("hecs", churning::<hecs::World>(each_tick, batch, seed))
            .peer("bevy_ecs", churning::<Bevy>(each_tick, batch, seed));
        if each_tick == 0 { case.target_against(BY_HAND, 1.0 / 1.15) } else { case.target_against("hecs", 1.5) }.run();
    }
}

/// A world that can be rewound, as W8 drives it.
trait Rewinder {
    fn step(&mut self);
    fn save(&mut self, slot: usize);
    fn restore(&mut self, slot: usize);
    /// Removes every third of the first objects, through handles from before any snapshot.
    fn thin(&mut self);
    fn tally(&mut self) -> Tally;
}

const FEW: u32 = 10_000;

struct Ours {
    game: Game,
    handles: Vec<AnyThing>,
    ring: Vec<Game>,
}

impl Ours {
    fn new(ring: usize) -> Self {
        let (game, handles) = populated(FEW);
        Self { ring: (0..ring).map(|_| game.clone()).collect(), game, handles }
    }
}

impl Rewinder for Ours {
    fn step(&mut self) {
        self.game.step(&Input::default());
    }

    fn save(&mut self, slot: usize) {
        black_box(&mut self.ring[slot]).clone_from(&self.game);
    }

    fn restore(&mut self, slot: usize) {
        black_box(&mut self.game).clone_from(&self.ring[slot]);
    }

    fn thin(&mut self) {
        self.game.arrange(|tick| self.handles.iter().step_by(3).for_each(|thing| thing.remove(tick)));
    }

    fn tally(&mut self) -> Tally {
        tally(&self.game)
    }
}

struct Theirs<S: Rewind> {
    store: S,
    handles: Vec<S::Handle>,
    ring: Vec<S::Snapshot>,
}

impl<S: Rewind> Theirs<S> {
    fn new(ring: usize) -> Self {
        let (store, handles) = S::populated(FEW);
        let mut ring: Vec<_> = (0..ring).map(|_| S::Snapshot::default()).collect();
        ring.iter_mut().for_each(|snapshot| store.save(snapshot));
        Self { store, handles, ring }
    }
}

impl<S: Rewind> Rewinder for Theirs<S> {
    fn step(&mut self) {
        self.store.step();
    }

    fn save(&mut self, slot: usize) {
        self.store.save(black_box(&mut self.ring[slot]));
    }

    fn restore(&mut self, slot: usize) {
        black_box(&mut self.store).restore(&self.ring[slot]);
    }

    fn thin(&mut self) {
        self.handles.iter().step_by(3).for_each(|&handle| self.store.despawn(handle));
    }

    fn tally(&mut self) -> Tally {
        self.store.tally()
    }
}

/// Which halves of W8 are timed.
#[derive(Clone, Copy, PartialEq)]
enum Timed {
    Save,
    Restore,
    Both,
}

const SNAPSHOT_TICKS: usize = WARM_UP + 600;

/// One round is the whole workload, of which all but the first ticks of each half are timed.
fn rewinding<R: Rewinder>(make: fn(usize) -> R, ring: usize, timed: Timed) -> impl FnMut() -> Sample {
    move || {
        let mut world = make(ring);
        let half = |world: &mut R, slot: fn(usize) -> usize, work: fn(&mut R, usize)| -> Duration {
            let times = (0..SNAPSHOT_TICKS).map(|tick| {
                world.step();
                time(|| work(world, slot(tick) % ring))
            });
            times.enumerate().filter(|&(tick, _)| tick >= WARM_UP).map(|(_, time)| time).sum()
        };
        let saving = half(&mut world, |tick| tick, R::save);
        if timed == Timed::Save {
            return (saving, world.tally().to_string());
        }
        let restoring = half(&mut world, |tick| SNAPSHOT_TICKS - 1 - tick, R::restore);
        world.thin();
        (if timed == Timed::Both { saving + restoring } else { restoring }, world.tally().to_string())
    }
}

pub fn snapshots(bench: &Bench) {
    for ring in [8, 600] {
        for (name, timed) in [("save", Timed::Save), ("restore", Timed::Restore), ("round trip", Timed::Both)] {
            let case = bench
                .case(format!("w8 {name} ring {ring}"), SNAPSHOT_TICKS - WARM_UP)
                .rounds(3, 0)
                .ours(rewinding(Ours::new, ring, timed))
                .reference(BY_HAND, rewinding(Theirs::<Plain>::new, ring, timed))
                .peer("hecs columns", rewinding(Theirs::<hecs::World>::new, ring, timed));
            if ring == 8 && timed == Timed::Both { case.target(5.0) } else { case }.run();
        }
    }
}
