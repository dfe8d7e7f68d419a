//! The part of a chart that each of its users keeps.

use super::chart::Chart;
use super::{Stateful, cache};
use crate::engine::{Memory, Phase, Signal};
use crate::{Active, StateId};
use core::fmt;

/// Where one `T` is in its chart: its active states, timers and history. Keep it in a field, and drive it through
/// [`Stateful`].
///
/// It is 32 bytes. Regions, history, several timers at once and queued events take a little more, allocated the
/// first time that they are needed.
pub struct Machine<T: Stateful> {
    pub(super) chart: &'static Chart<T>,
    pub(super) memory: Memory<T::Event>,
}

impl<T: Stateful> Machine<T> {
    /// A machine that will start at its first event or tick.
    ///
    /// # Panics
    /// If the chart of `T` is invalid, with a message that names the state.
    pub fn new() -> Self {
        Self { chart: cache::chart(), memory: Memory::new() }
    }

    /// Whether a state is active. Before the machine starts, this answers for the states that it will start in.
    #[inline]
    pub fn is(&self, state: T::State) -> bool {
        self.chart.index.get(state).is_some_and(|id| self.active().contains(id))
    }

    /// The innermost active state; with regions, that of the first. A stopped machine answers with its initial one.
    pub fn state(&self) -> T::State {
        let leaf = self.active().leaves().chain(self.active().states().last()).next();
        let leaf = leaf.or_else(|| self.chart.initial.active(self.chart.definition).leaves().next());
        leaf.and_then(|leaf| self.value(leaf)).expect("a chart has an initial state")
    }

    /// Every active state, parents before their children.
    pub fn states(&self) -> impl Iterator<Item = T::State> + '_ {
        self.active().states().filter_map(|state| self.value(state))
    }

    fn value(&self, state: StateId) -> Option<T::State> {
        self.chart.states[state as usize].value
    }

    /// The active states by id and name.
    #[inline]
    pub fn active(&self) -> Active<'_> {
        match self.memory.phase {
            Phase::FRESH => self.chart.initial.active(self.chart.definition),
            _ => self.memory.active(self.chart.definition),
        }
    }

    /// Whether it has reached a final state at the top level. It then ignores events and ticks.
    pub fn is_finished(&self) -> bool {
        self.memory.is_finished(self.chart.definition)
    }

    /// The ticks until a state's next timer is due, if it has one running. Draw hooks can animate by this.
    pub fn ticks_left(&self, state: T::State) -> Option<u32> {
        let state = self.chart.index.get(state)?;
        self.memory.timers().find_map(|(left, signal)| match signal {
            Signal::Timer(timer) if self.chart.definition.source(timer) == state => Some(left as u32),
            _ => None,
        })
    }

    /// Adds a legal move, for this machine alone.
    ///
    /// # Panics
    /// If either state is not in the chart.
    #[track_caller]
    pub fn allow(&mut self, from: T::State, to: T::State) {
        let [from, to] = [from, to].map(|state| {
            let unknown = || panic!("`{state:?}` is not in the chart of {}", self.chart.definition.title());
            self.chart.index.get(state).unwrap_or_else(unknown)
        });
        let allowed = &mut self.memory.more().allowed;
        if let Err(place) = allowed.binary_search(&(from, to)) {
            allowed.insert(place, (from, to));
        }
    }
}

impl<T: Stateful> Default for Machine<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Stateful> Clone for Machine<T> {
    #[inline]
    fn clone(&self) -> Self {
        let mut memory = self.memory.clone();
        // A copy made by a hook is not itself in the middle of that hook.
        if memory.phase.is_busy() {
            memory.phase = Phase::RESTING;
        }
        Self { chart: self.chart, memory }
    }
}

impl<T: Stateful> PartialEq for Machine<T> {
    fn eq(&self, other: &Self) -> bool {
        self.memory == other.memory
    }
}

impl<T: Stateful<Event: Eq>> Eq for Machine<T> {}

impl<T: Stateful> fmt::Debug for Machine<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Machine({}", self.active())?;
        for (left, signal) in self.memory.timers() {
            match signal {
                Signal::Timer(timer) => write!(f, "; {} in {left}", self.chart.definition.describe(timer))?,
                Signal::Event(event) => write!(f, "; {event:?} in {left}")?,
                _ => {}
            }
        }
        f.write_str(")")
    }
}
