//! Transitions that can never fire, even when their state is active.

use crate::definition::{Condition, Definition, Edge, Kind, StateId, TransitionId, Trigger};
use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};

/// For each transition, why it can never fire, if that is so.
pub(super) fn reasons(chart: &Definition) -> Vec<Option<String>> {
    let mut sure = Sure { chart, events: BTreeMap::new(), leaves: vec![None; chart.nodes.len()] };
    for transition in chart.transitions() {
        sure.note(transition);
    }
    let mut reasons = vec![None; chart.edges.len()];
    for transition in chart.transitions() {
        let edge = chart.edge(transition);
        reasons[transition as usize] = impossible(chart, edge).or_else(|| sure.outranks(transition));
    }
    reasons
}

fn impossible(chart: &Definition, edge: &Edge) -> Option<String> {
    let source = chart.name(edge.source);
    match edge.guard {
        Some(Condition::False) => return Some("its condition is false".into()),
        Some(Condition::NotIn(state)) if chart.contains(state, edge.source) => {
            return Some(format!("`{}` is always active with `{source}`", chart.name(state)));
        }
        Some(Condition::In(state)) => {
            let common = chart.common_ancestor(state, edge.source);
            if common != state && common != edge.source && chart.kind(common) != Kind::Parallel {
                return Some(format!("`{}` is never active with `{source}`", chart.name(state)));
            }
        }
        _ => {}
    }
    (edge.trigger == Trigger::Done && !can_complete(chart, edge.source))
        .then(|| format!("`{source}` needs a final child, or one in every region"))
}

fn can_complete(chart: &Definition, state: StateId) -> bool {
    let children = chart.children(state);
    match chart.kind(state) {
        Kind::Parallel => children.iter().all(|&region| can_complete(chart, region)),
        _ => children.iter().any(|&child| chart.kind(child) == Kind::Final),
    }
}

/// The unguarded transitions, which are sure to fire when their turn comes.
struct Sure<'a> {
    chart: &'a Definition,
    /// The first of each state for each event name. Completion goes by the empty name.
    events: BTreeMap<(StateId, &'a str), TransitionId>,
    /// The first to leave each state without an event, and how long that takes.
    leaves: Vec<Option<(Wait, TransitionId)>>,
}

/// `None` for an eventless transition, which comes before any timer.
type Wait = Option<u32>;

impl<'a> Sure<'a> {
    fn note(&mut self, transition: TransitionId) {
        let edge = self.chart.edge(transition);
        if edge.guard.is_some() {
            return;
        }
        for name in names(edge) {
            self.events.entry((edge.source, name)).or_insert(transition);
        }
        let exits_source = edge.domain.is_some_and(|domain| domain != edge.source);
        if let Some(wait) = wait(edge).filter(|_| exits_source) {
            let first = &mut self.leaves[edge.source as usize];
            *first = Some(first.unwrap_or((wait, transition)).min((wait, transition)));
        }
    }

    fn outranks(&self, transition: TransitionId) -> Option<String> {
        let (chart, edge) = (self.chart, self.chart.edge(transition));
        let rival = self.leaves[edge.source as usize].filter(|&first| match wait(edge) {
            Some(wait) => first < (wait, transition),
            None => first.0.is_none(),
        });
        let earlier = |name| self.first_for(edge.source, name).filter(|&first| first < transition);
        let rival = rival.map(|(_, rival)| rival).or_else(|| {
            let rivals: Option<Vec<_>> = names(edge).map(earlier).collect();
            rivals?.first().copied()
        });
        if let Some(rival) = rival {
            return Some(format!("`{}` always comes first", chart.describe(rival)));
        }
        let is_taken_below = |name| earlier(name).is_some() || self.every_child_takes(edge.source, name);
        (matches!(edge.trigger, Trigger::Events(_)) && names(edge).all(is_taken_below))
            .then(|| format!("every state inside `{}` takes the event first", chart.name(edge.source)))
    }

    /// The first sure transition of a state that answers every event which `name` does.
    fn first_for(&self, state: StateId, name: &str) -> Option<TransitionId> {
        let wider = name.match_indices(['.', '(']).map(|(end, _)| &name[..end]);
        let any = (!name.is_empty()).then_some("*");
        wider.chain([name]).chain(any).filter_map(|name| self.events.get(&(state, name))).min().copied()
    }

    fn every_child_takes(&self, state: StateId, name: &str) -> bool {
        let children = self.chart.children(state);
        !children.is_empty()
            && children
                .iter()
                .all(|&child| self.first_for(child, name).is_some() || self.every_child_takes(child, name))
    }
}

fn names(edge: &Edge) -> impl Iterator<Item = &str> {
    let events = if let Trigger::Events(names) = &edge.trigger { &names[..] } else { &[] };
    events.iter().map(String::as_str).chain((edge.trigger == Trigger::Done).then_some(""))
}

fn wait(edge: &Edge) -> Option<Wait> {
    match edge.trigger {
        Trigger::Always => Some(None),
        Trigger::After(Some(ticks)) | Trigger::Every(ticks) => Some(Some(ticks)),
        _ => None,
    }
}
