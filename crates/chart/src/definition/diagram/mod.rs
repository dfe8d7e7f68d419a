//! Draws a chart, as text for Mermaid or Graphviz. Nodes go by their ids, so that names appear only as escaped labels.

mod dot;
mod mermaid;

use super::{Definition, Kind, ROOT, StateId, TransitionId};
use alloc::{format, string::String, vec::Vec};

impl Definition {
    /// A Mermaid state diagram, which GitHub and most documentation sites draw.
    pub fn mermaid(&self) -> String {
        format!("{}", mermaid::Mermaid(self))
    }

    /// A graph in Graphviz's DOT language.
    pub fn dot(&self) -> String {
        format!("{}", dot::Dot(self))
    }

    /// The children of a state and its histories, in document order.
    fn members(&self, state: StateId) -> impl Iterator<Item = StateId> {
        let within = move |&member: &StateId| member < self.node(state).end;
        core::iter::successors(Some(state + 1).filter(within), move |&member| {
            Some(self.node(member).end).filter(within)
        })
    }

    /// What a state is called in a diagram.
    fn caption(&self, state: StateId) -> &str {
        match self.kind(state) {
            _ if state == ROOT => "any state",
            Kind::History => "H",
            Kind::DeepHistory => "H*",
            _ => self.name(state),
        }
    }

    /// Where a state starts. A history has an arrow only if it leads somewhere other than its parent's start.
    fn starts(&self, state: StateId) -> &[StateId] {
        let targets = |state| self.node(state).initial.map(|initial| self.targets(initial));
        let parent = self.node(state).parent;
        let is_plain =
            self.kind(state).is_history() && targets(state) == targets(parent).or(Some(self.children(parent)));
        targets(state).filter(|_| !is_plain).unwrap_or_default()
    }

    /// Each arrow of a transition, as its target and label. One that stays is drawn as a loop, and says so.
    fn arrows(&self, transition: TransitionId) -> Vec<(StateId, String)> {
        let label = self.label(transition);
        match self.targets(transition) {
            [] => Vec::from([(self.source(transition), format!("{label} (stays)").trim_start().into())]),
            targets => targets.iter().map(|&target| (target, label.clone())).collect(),
        }
    }
}

/// Indents by depth, up to a point, so that a deep chart's text stays in proportion to its size.
fn indent(depth: usize) -> &'static str {
    &"                                "[..(4 * depth).min(32)]
}
