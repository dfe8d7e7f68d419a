//! One line of a trace.

use super::Taken;
use crate::definition::{Definition, StateId, TransitionId};
use core::fmt;

/// What happened in a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// A state is about to be left.
    Exit,
    /// A transition is being taken: its exits have run, and its entries have not.
    Transition,
    /// A state has become active, and its entry actions are about to run.
    Enter,
    /// A move was asked for that is not legal.
    Refused,
}

/// An exit, transition, entry or refused move. It displays as `exit Windup` or `Windup -> Strike (after 45)`.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    /// The chart that it happened in.
    pub definition: &'a Definition,
    /// What happened.
    pub kind: StepKind,
    /// The state exited or entered, or the source of a transition or move.
    pub state: StateId,
    /// The first target of a transition or move, if it has one.
    pub target: Option<StateId>,
    /// The transition, unless this is a move that the chart does not list.
    pub transition: Option<TransitionId>,
}

impl<'a> Step<'a> {
    #[inline]
    pub(crate) fn at(definition: &'a Definition, kind: StepKind, state: StateId) -> Self {
        Self { definition, kind, state, target: None, transition: None }
    }

    #[inline]
    pub(crate) fn taking(definition: &'a Definition, taken: Taken) -> Self {
        let Taken { transition, source: state, target, .. } = taken;
        Self { definition, kind: StepKind::Transition, state, target, transition }
    }

    /// The name of the type that owns the chart, without its path.
    pub fn owner(&self) -> &'a str {
        self.definition.title()
    }

    /// The name of [`state`](Self::state).
    pub fn state_name(&self) -> &'a str {
        self.definition.name(self.state)
    }

    /// The name of [`target`](Self::target).
    pub fn target_name(&self) -> Option<&'a str> {
        self.target.map(|target| self.definition.name(target))
    }

    /// The kind, state and target as one number, the same on every platform, for a checksum.
    #[inline]
    pub fn code(&self) -> u64 {
        (self.kind as u64) << 62 | u64::from(self.state) << 31 | u64::from(self.target.unwrap_or(0))
    }
}

impl fmt::Display for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (state, target) = (self.state_name(), self.target_name().unwrap_or_default());
        match (self.kind, self.transition) {
            (StepKind::Exit, _) => write!(f, "exit {state}"),
            (StepKind::Enter, _) => write!(f, "enter {state}"),
            (StepKind::Refused, _) => write!(f, "refused {state} -> {target}"),
            (StepKind::Transition, Some(transition)) => f.write_str(&self.definition.describe(transition)),
            (StepKind::Transition, None) => write!(f, "{state} -> {target}"),
        }
    }
}

impl fmt::Debug for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {self}", self.owner())
    }
}
