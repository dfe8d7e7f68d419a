//! Edits and messages that wait for the end of their scene's tick.

use crate::scene::Running;
use crate::world::Handle;
use crate::{Family, Tick};
use std::any::{Any, TypeId, type_name};
use std::collections::VecDeque;

/// More than this waiting at once means that handlers are multiplying each other's messages without end.
const MAX_WAITING: usize = 1 << 24;

pub(crate) trait Parcel: 'static {
    fn deliver(self, scene: &mut Running);
}

/// One queue for each type of parcel, and a list of their order. So a closure is queued without being boxed.
#[derive(Default)]
pub(crate) struct Mail {
    queues: Vec<Queue>,
    order: VecDeque<u32>,
}

struct Queue {
    parcel: TypeId,
    name: &'static str,
    parcels: Box<dyn Any>,
    deliver_first: fn(&mut Running, usize),
}

impl Mail {
    pub fn push<P: Parcel>(&mut self, parcel: P) {
        assert!(self.order.len() < MAX_WAITING, "over {MAX_WAITING} messages and edits wait: {}", type_name::<P>());
        let queue = self.queues.iter().position(|queue| queue.parcel == TypeId::of::<P>()).unwrap_or_else(|| {
            self.queues.push(Queue {
                parcel: TypeId::of::<P>(),
                name: type_name::<P>(),
                parcels: Box::new(VecDeque::<P>::new()),
                deliver_first: |scene, queue| {
                    if let Some(parcel) = scene.shared.mail.parcels::<P>(queue).pop_front() {
                        parcel.deliver(scene);
                    }
                },
            });
            self.queues.len() - 1
        });
        self.parcels(queue).push_back(parcel);
        self.order.push_back(queue as u32);
    }

    fn parcels<P: Parcel>(&mut self, queue: usize) -> &mut VecDeque<P> {
        self.queues[queue].parcels.downcast_mut().expect("a queue holds the type that it was found by")
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    #[inline]
    pub fn discard(&mut self) {
        if !self.is_empty() {
            *self = Self::default();
        }
    }

    pub fn first_name(&self) -> Option<&'static str> {
        Some(self.queues[*self.order.front()? as usize].name)
    }

    /// Delivers what is waiting now, and leaves what that causes for the next round.
    pub fn deliver_round(scene: &mut Running) {
        for _ in 0..scene.shared.mail.order.len() {
            if let Some(queue) = scene.shared.mail.order.pop_front() {
                (scene.shared.mail.queues[queue as usize].deliver_first)(scene, queue as usize);
            }
        }
    }
}

pub(crate) struct Edit<T: ?Sized, F>(pub Handle<T>, pub F);

impl<T: Family + ?Sized, F: FnOnce(&mut T, &mut Tick) + 'static> Parcel for Edit<T, F> {
    fn deliver(self, scene: &mut Running) {
        let (world, mut context) = scene.world();
        if let Some(place) = world.place_of(self.0) {
            world.edit(&mut context, place, self.1);
        }
    }
}

pub(crate) struct Tell<T: ?Sized, M>(pub Handle<T>, pub M);

impl<T: Family + ?Sized, M: 'static> Parcel for Tell<T, M> {
    fn deliver(self, scene: &mut Running) {
        let (world, mut context) = scene.world();
        if let Some(place) = world.place_of(self.0) {
            world.tell_one(&mut context, place, &self.1);
        }
    }
}

pub(crate) struct Post<M> {
    pub message: M,
    /// The serial number of the first actor to be spawned after it, who is too young to hear it.
    pub posted: u64,
}

impl<M: 'static> Parcel for Post<M> {
    fn deliver(self, scene: &mut Running) {
        scene.broadcast(&self.message, self.posted);
    }
}
