//! Spawns and messages that wait on a scene's clock. They are values, so they are cloned and saved with the game.

use crate::checksum::Checksum;
use crate::hooks::Kind;
use crate::{Actor, Tick};
use dyn_clone::DynClone;
use serde::{Deserialize, Serialize};
use std::any::{Any, TypeId};
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

/// Names a delayed spawn or message, so that it can be [cancelled](Tick::cancel).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timer {
    due: u64,
    /// Timers that fall due together fire in the order that they were set.
    serial: u64,
}

/// What to do when a timer fires.
pub(crate) trait Payload: Clone + 'static {
    /// The method of `SavedTypes` for it.
    const LISTED_BY: &str;
    fn kind() -> Kind;
    fn fire(self, tick: &mut Tick);
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Spawn<T>(pub T);

impl<T: Actor> Payload for Spawn<T> {
    const LISTED_BY: &str = "actor";

    fn kind() -> Kind {
        Kind::of::<T>()
    }

    fn fire(self, tick: &mut Tick) {
        tick.spawn(self.0);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Message<M>(pub M);

impl<M: Clone + 'static> Payload for Message<M> {
    const LISTED_BY: &str = "message";

    fn kind() -> Kind {
        Kind::of::<M>()
    }

    fn fire(self, tick: &mut Tick) {
        tick.post(self.0);
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Entry<P>(Timer, P);

impl<P> Ord for Entry<P> {
    fn cmp(&self, other: &Self) -> Ordering {
        Reverse(self.0).cmp(&Reverse(other.0))
    }
}

impl<P> PartialOrd for Entry<P> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<P> Eq for Entry<P> {}

impl<P> PartialEq for Entry<P> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

/// The timers of one type of payload, so that none is boxed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Lane<P>(BinaryHeap<Entry<P>>);

pub(crate) trait AnyLane: Any + DynClone {
    fn next(&self) -> Option<Timer>;
    /// A plain function, as the tick that it needs holds this lane.
    fn fire_next(&self) -> fn(&mut Tick);
    fn cancel(&mut self, timer: Timer);
    fn digest(&self) -> u64;
}

dyn_clone::clone_trait_object!(AnyLane);

impl<P: Payload> AnyLane for Lane<P> {
    fn next(&self) -> Option<Timer> {
        Some(self.0.peek()?.0)
    }

    fn fire_next(&self) -> fn(&mut Tick) {
        |tick| {
            if let Some(Entry(_, payload)) = tick.local.timers.lane::<P>().and_then(|lane| lane.0.pop()) {
                payload.fire(tick);
            }
        }
    }

    fn cancel(&mut self, timer: Timer) {
        self.0.retain(|entry| entry.0 != timer);
    }

    /// A sum, since the heap's inner order is its own business.
    fn digest(&self) -> u64 {
        let digest = |timer: Timer| crate::rng::scramble(timer.due ^ timer.serial.rotate_left(32));
        self.0.iter().fold(0, |sum, entry| sum.wrapping_add(digest(entry.0)))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Timers {
    pub lanes: Vec<Box<dyn AnyLane>>,
}

impl Timers {
    fn lane<P: Payload>(&mut self) -> Option<&mut Lane<P>> {
        self.lanes.iter_mut().find_map(|lane| (&mut **lane as &mut dyn Any).downcast_mut())
    }

    /// Calls `on_new_lane` if this is the scene's first payload of its type.
    pub fn set<P: Payload>(&mut self, due: u64, serial: u64, payload: P, on_new_lane: impl FnOnce(TypeId)) -> Timer {
        let timer = Timer { due, serial };
        match self.lane() {
            Some(lane) => lane.0.push(Entry(timer, payload)),
            None => {
                on_new_lane(TypeId::of::<Lane<P>>());
                self.lanes.push(Box::new(Lane(BinaryHeap::from([Entry(timer, payload)]))));
            }
        }
        timer
    }

    pub fn cancel(&mut self, timer: Timer) {
        self.lanes.iter_mut().for_each(|lane| lane.cancel(timer));
    }

    #[inline]
    pub fn fire_due(tick: &mut Tick) {
        loop {
            let waiting = tick.local.timers.lanes.iter().filter_map(|lane| Some((lane.next()?, lane)));
            match waiting.min_by_key(|&(timer, _)| timer) {
                Some((timer, lane)) if timer.due <= tick.now() => lane.fire_next()(tick),
                _ => return,
            }
        }
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        self.lanes.iter().for_each(|lane| sum.add(lane.digest()));
    }
}
