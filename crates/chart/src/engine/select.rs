//! Chooses the transitions of one step: SCXML's `selectTransitions` and `removeConflictingTransitions`.

use super::{Active, Runtime, microstep};
use crate::definition::{Definition, Kind, MAX_DEPTH, StateId, TransitionId};
use alloc::vec::Vec;

/// A transition on its way to being taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Taken {
    /// `None` for a move that is not in the chart.
    pub transition: Option<TransitionId>,
    pub source: StateId,
    /// The first target, if any.
    pub target: Option<StateId>,
    /// The state within which it exits and enters, if it has a target.
    pub domain: Option<StateId>,
}

impl Taken {
    #[inline]
    pub fn transition(active: Active, transition: TransitionId) -> Self {
        let edge = active.chart.edge(transition);
        let domain = edge.domain.or_else(|| {
            let (first, last) = extent(active, &edge.targets)?;
            Some(active.chart.domain(edge.source, edge.internal, first, last))
        });
        Self { transition: Some(transition), source: edge.source, target: edge.targets.first().copied(), domain }
    }

    pub fn unlisted(chart: &Definition, source: StateId, target: StateId) -> Self {
        Self {
            transition: None,
            source,
            target: Some(target),
            domain: Some(chart.domain(source, false, target, target)),
        }
    }

    pub(super) fn targets<'a>(&'a self, chart: &'a Definition) -> &'a [StateId] {
        self.transition.map_or(self.target.as_slice(), |transition| chart.targets(transition))
    }
}

/// The first and last of the states that `targets` stand for, once histories are looked up.
fn extent(active: Active, targets: &[StateId]) -> Option<(StateId, StateId)> {
    let chart = active.chart;
    let span = |a: (StateId, StateId), b: (StateId, StateId)| (a.0.min(b.0), a.1.max(b.1));
    let of_target = |&target: &StateId| {
        let node = chart.node(target);
        let is_meant = |&state: &StateId| match node.kind {
            Kind::DeepHistory => chart.children(state).is_empty(),
            _ => chart.node(state).parent == node.parent,
        };
        if !node.kind.is_history() {
            return Some((target, target));
        }
        let remembered = active.remembered(node.parent).filter(is_meant).map(|state| (state, state)).reduce(span);
        remembered.or_else(|| extent(active, chart.targets(node.initial?)))
    };
    targets.iter().filter_map(of_target).reduce(span)
}

/// Takes every transition that the runtime's signal enables, as one microstep. Returns the first one's source.
pub(crate) fn step<R: Runtime>(chart: &Definition, runtime: &mut R) -> Option<StateId> {
    let tip = runtime.memory().tip;
    if chart.children(tip).is_empty() {
        let transition = chart.lineage(tip).find_map(|state| first_enabled(chart, runtime, state))?;
        let taken = Taken::transition(runtime.memory().active(chart), transition);
        return runtime.admit(taken).then(|| {
            microstep(chart, runtime, &[taken]);
            taken.source
        });
    }
    let mut selected = core::mem::take(&mut runtime.memory().more().selected);
    select_in_regions(chart, runtime, tip, &mut selected);
    selected.retain(|&taken| runtime.admit(taken));
    microstep(chart, runtime, &selected);
    let source = selected.first().map(|taken| taken.source);
    selected.clear();
    runtime.memory().more().selected = selected;
    source
}

#[inline]
fn first_enabled<R: Runtime>(chart: &Definition, runtime: &mut R, state: StateId) -> Option<TransitionId> {
    chart.node(state).transitions.iter().copied().find(|&transition| runtime.enabled(transition))
}

fn select_in_regions<R: Runtime>(chart: &Definition, runtime: &mut R, tip: StateId, selected: &mut Vec<Taken>) {
    // By depth: whether that ancestor of the current leaf has been asked already. It would answer the same again.
    let mut asked = [false; MAX_DEPTH + 1];
    // Only leaves under a listener can select anything. This is where the last such listener's descendants end.
    let heard_above = chart.lineage(tip).any(|state| runtime.next_listener(state) == Some(state));
    let mut heard_until = if heard_above { chart.node(tip).end } else { tip };
    let mut state = tip;
    while let Some(next) = runtime.memory().active(chart).next_within(tip, state) {
        state = next;
        if state >= heard_until {
            let Some(listener) = runtime.next_listener(state) else { return };
            if listener > state {
                state = listener - 1;
                continue;
            }
            heard_until = chart.node(state).end;
        }
        asked[chart.depth(state)] = false;
        if !chart.children(state).is_empty() {
            continue;
        }
        let unasked = |&ancestor: &StateId| !core::mem::replace(&mut asked[chart.depth(ancestor)], true);
        let found = chart.lineage(state).take_while(unasked).find_map(|state| first_enabled(chart, runtime, state));
        if let Some(transition) = found {
            add_unless_preempted(chart, selected, Taken::transition(runtime.memory().active(chart), transition));
        }
    }
}

/// Two transitions exit a common state exactly when one's domain holds the other's. The domains already selected
/// are disjoint and in document order, so any that conflict are last, and only one of them can belong to an ancestor.
fn add_unless_preempted(chart: &Definition, selected: &mut Vec<Taken>, new: Taken) {
    if let Some(domain) = new.domain {
        let mut conflicts = (selected.iter().enumerate().rev())
            .filter_map(|(index, old)| Some((index, old.source, old.domain?)))
            .take_while(|&(_, _, other)| chart.contains(domain, other) || chart.contains(other, domain));
        if let Some((index, source, _)) = conflicts.next() {
            if source == new.source || !chart.contains(source, new.source) || conflicts.next().is_some() {
                return;
            }
            selected.remove(index);
        }
    }
    selected.push(new);
}
