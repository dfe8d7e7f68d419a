//! Describes a chart.

use super::{StateBuilder, Stateful, Target};
use alloc::vec::Vec;

/// Describes the chart of a `T`, in [`Stateful::chart`].
#[must_use]
pub struct Builder<T: Stateful> {
    pub(super) root: StateBuilder<T>,
    pub(super) states: Vec<(T::State, StateBuilder<T>)>,
    pub(super) step_limit: Option<u32>,
}

impl<T: Stateful> Builder<T> {
    pub(super) fn new() -> Self {
        Self { root: StateBuilder::new(), states: Vec::new(), step_limit: None }
    }

    /// Describes a state. It is at the top level unless another lists it as a child or a region, and the first at
    /// the top level is where the chart starts.
    pub fn state(mut self, state: T::State, describe: impl FnOnce(StateBuilder<T>) -> StateBuilder<T>) -> Self {
        self.states.push((state, describe(StateBuilder::new())));
        self
    }

    /// Adds hooks and transitions that apply in every state. A state's own transitions come first.
    pub fn any(mut self, describe: impl FnOnce(StateBuilder<T>) -> StateBuilder<T>) -> Self {
        self.root = describe(self.root);
        self
    }

    /// Starts the chart somewhere other than its first state, at any depth.
    pub fn initial<Form>(self, target: impl Target<T::State, Form>) -> Self {
        self.any(|root| root.initial(target))
    }

    /// Sets how many steps one event or tick may cause before that is a [`Fault`](crate::Fault). The default is
    /// 10,000, and two more for each transition.
    pub fn step_limit(mut self, steps: u32) -> Self {
        self.step_limit = Some(steps);
        self
    }
}
