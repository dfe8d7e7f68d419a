//! Finds what is legal in a chart but surely a mistake. It reports only what it can prove without running guards.

mod reach;
mod shadow;

use super::{Condition, Definition, Flaw, Kind, Place, ROOT, StateId, TransitionId};
use alloc::{format, string::String, vec, vec::Vec};

impl Definition {
    /// A message for each state that cannot be reached, each dead end that is not a final state, and each transition
    /// that can never fire.
    pub fn problems(&self) -> Vec<String> {
        self.flaws().into_iter().map(|flaw| flaw.message).collect()
    }

    pub(crate) fn flaws(&self) -> Vec<Flaw> {
        let mut never = shadow::reasons(self);
        let reached = reach::reachable(self, &never);
        let mut flaws = Vec::new();
        for transition in self.transitions() {
            let (edge, reason) = (self.edge(transition), &mut never[transition as usize]);
            if let Some(Condition::In(state)) = edge.guard
                && !reached[state as usize]
            {
                reason.get_or_insert(format!("`{}` is never active", self.name(state)));
            }
            if let Some(reason) = reason.as_ref().filter(|_| reached[edge.source as usize]) {
                let message = format!("`{}` can never fire: {reason}", self.describe(transition));
                flaws.push(Flaw { place: Place::Transition(transition), message });
            }
        }
        let live = |&id: &TransitionId| never[id as usize].is_none() && reached[self.source(id) as usize];
        let can_leave = self.ways_out(self.transitions().filter(live));
        let has_one_leaf = self.states().filter(|&state| self.children(state).is_empty()).nth(1).is_none();
        for state in self.states() {
            let name = self.name(state);
            let message = match reached[state as usize] {
                false => format!("`{name}` cannot be reached"),
                true if !can_leave[state as usize] && !has_one_leaf && self.is_resting_place(state) => {
                    format!("`{name}` is a dead end: nothing leaves it, and it is not final")
                }
                true => continue,
            };
            flaws.push(Flaw { place: Place::State(state), message });
        }
        flaws
    }

    /// Whether some transition can exit each state, to somewhere other than the same leaf.
    fn ways_out(&self, live: impl Iterator<Item = TransitionId>) -> Vec<bool> {
        let mut can_leave: Vec<_> = self.nodes.iter().map(|node| node.open || node.lasts).collect();
        for edge in live.map(|transition| self.edge(transition)) {
            let Some(&target) = edge.targets.first() else { continue };
            if edge.targets == [edge.source] && self.children(edge.source).is_empty() {
                continue;
            }
            // Leaving a parallel state takes its other regions along.
            let domain = edge.domain.unwrap_or_else(|| self.domain(edge.source, edge.internal, target, target));
            let exited = self.lineage(edge.source).take_while(|&state| state != domain);
            let widest = exited.filter(|&state| self.kind(state) == Kind::Parallel).last();
            can_leave[widest.unwrap_or(edge.source) as usize] = true;
        }
        for state in self.states() {
            can_leave[state as usize] |= can_leave[self.node(state).parent as usize];
        }
        can_leave
    }

    /// A leaf that is not meant to last. A region with no children is no such thing, unless all its fellows are alike.
    fn is_resting_place(&self, state: StateId) -> bool {
        let node = self.node(state);
        match node.kind {
            Kind::State => {
                node.children.is_empty() && (node.parent == ROOT || self.kind(node.parent) != Kind::Parallel)
            }
            Kind::Parallel => node.children.iter().all(|&region| self.children(region).is_empty()),
            _ => false,
        }
    }

    /// One `false` for each state.
    fn marks(&self) -> Vec<bool> {
        vec![false; self.nodes.len()]
    }
}
