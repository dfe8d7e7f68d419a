//! All that one running chart remembers.

use super::{Active, Taken, timers::Agenda};
use crate::definition::{Definition, Kind, ROOT, StateId, TransitionId};
use alloc::{boxed::Box, collections::VecDeque, vec::Vec};

/// Something that a machine has yet to handle.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Signal<E> {
    Event(E),
    Done(StateId),
    Timer(TransitionId),
    Go(StateId),
    Stop,
}

/// Where a machine is in its life. Values below [`Phase::RESTING`] mean the same, and also index its shortcuts, so
/// that one comparison admits an event to them.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Phase(pub u32);

impl Phase {
    pub const RESTING: Self = Self(1 << 30);
    pub const FRESH: Self = Self(Self::RESTING.0 + 1);
    pub const STOPPED: Self = Self(Self::RESTING.0 + 2);
    /// Running hooks, after which the machine must settle.
    pub const BUSY: Self = Self::RESTING.busy();

    /// Running hooks, and in this phase afterwards.
    #[inline(always)]
    pub const fn busy(self) -> Self {
        Self(self.0 | 1 << 31)
    }

    #[inline(always)]
    pub fn afterwards(self) -> Self {
        Self(self.0 & !(1 << 31))
    }

    #[inline(always)]
    pub fn is_busy(self) -> bool {
        self != self.afterwards()
    }
}

/// What most charts need is inline. The rest is allocated once, by the first feature to need it.
#[derive(Clone)]
pub(crate) struct Memory<E> {
    /// The innermost active state outside any region. Its ancestors are active too.
    pub tip: StateId,
    pub phase: Phase,
    /// The only timer, while there is no other, and the time that it has left.
    pub(super) alarm: TransitionId,
    pub left: u32,
    pub more: Option<Box<More<E>>>,
}

#[derive(Clone)]
pub(crate) struct More<E> {
    /// A bit for each active state within a region, then the history records.
    pub words: Vec<u64>,
    pub queue: VecDeque<Signal<E>>,
    pub agenda: Agenda<E>,
    /// Transitions that a state is holding off, with the event if their action reads it.
    pub waiting: Vec<(Taken, Option<E>)>,
    /// Legal moves added at run time.
    pub allowed: Vec<(StateId, StateId)>,
    /// Kept only for its capacity.
    pub(super) selected: Vec<Taken>,
}

pub(super) const NO_ALARM: TransitionId = TransitionId::MAX;

impl<E> Memory<E> {
    pub fn new() -> Self {
        Self { tip: ROOT, phase: Phase::FRESH, alarm: NO_ALARM, left: u32::MAX, more: None }
    }

    pub fn more(&mut self) -> &mut More<E> {
        self.more.get_or_insert_with(|| {
            Box::new(More {
                words: Vec::new(),
                queue: VecDeque::new(),
                agenda: Agenda::new(),
                waiting: Vec::new(),
                allowed: Vec::new(),
                selected: Vec::new(),
            })
        })
    }

    #[inline]
    pub fn active<'a>(&'a self, chart: &'a Definition) -> Active<'a> {
        Active { chart, tip: self.tip, words: self.more.as_ref().map_or(&[], |more| &more.words) }
    }

    fn words(&mut self, chart: &Definition) -> &mut [u64] {
        let words = &mut self.more().words;
        words.resize(chart.words, 0);
        words
    }

    #[inline]
    pub fn activate(&mut self, chart: &Definition, state: StateId) {
        if chart.node(state).in_region {
            self.words(chart)[state as usize / 64] |= 1 << (state % 64);
        } else {
            self.tip = state;
        }
    }

    #[inline]
    pub fn deactivate(&mut self, chart: &Definition, state: StateId) {
        let node = chart.node(state);
        if node.in_region {
            self.words(chart)[state as usize / 64] &= !(1 << (state % 64));
        } else {
            self.tip = node.parent;
        }
    }

    /// Replaces the history record of `parent`, if it keeps one, with its active descendants.
    pub fn record(&mut self, chart: &Definition, parent: StateId) {
        let Some(record) = chart.node(parent).record.clone() else { return };
        self.words(chart)[record].fill(0);
        let mut state = parent;
        while let Some(next) = self.active(chart).next_within(parent, state) {
            state = next;
            self.remember(chart, parent, state);
        }
    }

    /// Adds a descendant to the history record of `parent`.
    pub fn remember(&mut self, chart: &Definition, parent: StateId, state: StateId) {
        if let Some(record) = &chart.node(parent).record {
            let bit = (state - parent) as usize;
            self.words(chart)[record.start + bit / 64] |= 1 << (bit % 64);
        }
    }

    /// Whether a top-level final state has been reached.
    #[inline]
    pub fn is_finished(&self, chart: &Definition) -> bool {
        let tip = chart.node(self.tip);
        tip.kind == Kind::Final && tip.parent == ROOT
    }

    /// Queues a signal, to be handled before anything from outside.
    pub fn raise(&mut self, signal: Signal<E>) {
        self.more().queue.push_back(signal);
        self.unsettle();
    }

    #[inline]
    pub fn next_raised(&mut self) -> Option<Signal<E>> {
        self.more.as_mut()?.queue.pop_front()
    }

    /// Sends the machine the long way round, where it looks at its queue and all of its timers.
    #[inline]
    pub fn unsettle(&mut self) {
        if self.phase.is_busy() {
            self.phase = Phase::BUSY;
        } else if self.phase < Phase::RESTING {
            self.phase = Phase::RESTING;
        }
    }

    pub fn waiting(&self) -> &[(Taken, Option<E>)] {
        self.more.as_ref().map_or(&[], |more| &more.waiting)
    }

    pub fn allowed(&self) -> &[(StateId, StateId)] {
        self.more.as_ref().map_or(&[], |more| &more.allowed)
    }

    pub fn raised(&self) -> impl Iterator<Item = &Signal<E>> {
        self.more.iter().flat_map(|more| &more.queue)
    }

    /// Forgets everything that was still to happen.
    pub fn drop_pending(&mut self) {
        self.cancel(|_| true);
        if let Some(more) = &mut self.more {
            more.queue.clear();
            more.waiting.clear();
        }
    }
}

impl<E: Clone + PartialEq> PartialEq for Memory<E> {
    fn eq(&self, other: &Self) -> bool {
        let life = |memory: &Self| (memory.phase == Phase::FRESH, memory.phase == Phase::STOPPED, memory.tip);
        fn set_words<E>(memory: &Memory<E>) -> impl Iterator<Item = (usize, &u64)> {
            memory.more.iter().flat_map(|more| more.words.iter().enumerate().filter(|(_, word)| **word != 0))
        }
        life(self) == life(other)
            && set_words(self).eq(set_words(other))
            && self.timers().eq(other.timers())
            && self.raised().eq(other.raised())
            && self.waiting() == other.waiting()
            && self.allowed() == other.allowed()
    }
}
