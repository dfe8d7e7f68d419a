//! Assembles a definition, and refuses one that could not run.

use super::{Definition, Edge, Flaw, Kind, MAX_DEPTH, Node, Place, ROOT, StateId, TransitionId, Trigger};
use alloc::{format, string::String, vec, vec::Vec};

/// A definition under construction. States must be added parents first, in document order.
pub(crate) struct Draft(Definition);

impl Draft {
    pub fn new(title: String) -> Self {
        let nodes = vec![node(title, Kind::State, ROOT, 0, false)];
        let (edges, eventless) = (Vec::new(), Vec::new());
        Self(Definition { nodes, edges, region_words: 0, words: 0, eventless, step_limit: 0 })
    }

    pub fn state(&mut self, name: String, kind: Kind, parent: StateId) -> Result<StateId, String> {
        let id = self.0.nodes.len() as StateId;
        let above = &mut self.0.nodes[parent as usize];
        if above.kind == Kind::Final {
            return Err(format!("the final state `{}` cannot hold `{name}`", above.name));
        }
        if !kind.is_history() {
            if usize::from(above.depth) >= MAX_DEPTH {
                return Err(format!("`{name}` is nested deeper than the limit of {MAX_DEPTH} states"));
            }
            above.children.push(id);
        }
        let node = node(name, kind, parent, above.depth + 1, above.in_region || above.kind == Kind::Parallel);
        self.0.nodes.push(node);
        Ok(id)
    }

    /// Notes that a state's code may ask for any state next.
    pub fn open(&mut self, state: StateId) {
        self.0.nodes[state as usize].open = true;
    }

    /// Notes that a state is meant to have no way out.
    pub fn lasts(&mut self, state: StateId) {
        self.0.nodes[state as usize].lasts = true;
    }

    pub fn transition(&mut self, mut edge: Edge) -> TransitionId {
        let id = self.0.edges.len() as TransitionId;
        let source = &mut self.0.nodes[edge.source as usize];
        match edge.trigger {
            Trigger::Initial => source.initial = Some(id),
            _ => source.transitions.push(id),
        }
        edge.targets.sort_unstable();
        edge.targets.dedup();
        self.0.eventless.extend((edge.trigger == Trigger::Always).then_some(edge.source));
        self.0.edges.push(edge);
        id
    }

    pub fn finish(mut self) -> Result<Definition, Flaw> {
        self.measure();
        for state in 0..self.0.nodes.len() as StateId {
            self.complete(state).map_err(|message| Flaw { place: Place::State(state), message })?;
        }
        let mut chart = self.0;
        for id in 0..chart.edges.len() as TransitionId {
            let edge = chart.edge(id);
            check(&chart, edge).map_err(|message| Flaw { place: Place::Transition(id), message })?;
            if let (Some(&first), Some(&last)) = (edge.targets.first(), edge.targets.last())
                && !edge.targets.iter().any(|&target| chart.kind(target).is_history())
            {
                chart.edges[id as usize].domain = Some(chart.domain(edge.source, edge.internal, first, last));
            }
        }
        chart.eventless.sort_unstable();
        // A long chain of eventless transitions is no cycle, so the limit grows with the chart.
        chart.step_limit = 10_000 + 2 * chart.edges.len() as u32;
        Ok(chart)
    }

    /// Finds where each state's descendants end, and lays out a machine's memory.
    fn measure(&mut self) {
        let chart = &mut self.0;
        for id in (0..chart.nodes.len()).rev() {
            let node = &mut chart.nodes[id];
            node.end = node.end.max(id as StateId + 1);
            let (parent, end) = (node.parent as usize, node.end);
            chart.nodes[parent].end = chart.nodes[parent].end.max(end);
        }
        chart.region_words = chart.nodes.iter().rposition(|node| node.in_region).map_or(0, |last| last / 64 + 1);
        chart.words = chart.region_words;
        for id in 0..chart.nodes.len() {
            let Node { kind, parent, .. } = chart.nodes[id];
            let node = &mut chart.nodes[parent as usize];
            if kind.is_history() && node.record.is_none() {
                let start = chart.words;
                chart.words += ((node.end - parent) as usize).div_ceil(64);
                node.record = Some(start..chart.words);
            }
        }
    }

    /// Gives a compound state or a history its default way in, if it was given none.
    fn complete(&mut self, state: StateId) -> Result<(), String> {
        let chart = &self.0;
        let node = chart.node(state);
        let parent = chart.node(node.parent);
        let targets = match (node.kind, node.children.first()) {
            (_, None) if state == ROOT => return Err("the chart has no states".into()),
            (Kind::Final, _) if !node.transitions.is_empty() => {
                return Err(format!("the final state `{}` cannot have transitions", node.name));
            }
            (Kind::History | Kind::DeepHistory, _) if parent.children.is_empty() => {
                return Err(format!("`{}` has no children, so it has no history", parent.name));
            }
            (Kind::History | Kind::DeepHistory, _) => match parent.initial.map(|id| chart.targets(id)) {
                None => parent.children.clone(),
                Some(targets) if targets.iter().any(|&to| is_history_of(chart, to, node.parent)) => {
                    vec![parent.children[0]]
                }
                Some(targets) => targets.to_vec(),
            },
            (Kind::State, Some(&first)) => vec![first],
            _ if node.initial.is_some() => {
                return Err(format!("`{}` has an initial state, but no children to choose between", node.name));
            }
            _ => return Ok(()),
        };
        if node.initial.is_none() {
            self.transition(Edge::new(state, Trigger::Initial, targets));
        }
        Ok(())
    }
}

fn node(name: String, kind: Kind, parent: StateId, depth: u16, in_region: bool) -> Node {
    let (children, transitions) = (Vec::new(), Vec::new());
    Node {
        name,
        kind,
        parent,
        end: 0,
        depth,
        in_region,
        open: false,
        lasts: false,
        children,
        transitions,
        initial: None,
        record: None,
    }
}

fn is_history_of(chart: &Definition, state: StateId, parent: StateId) -> bool {
    chart.kind(state).is_history() && chart.node(state).parent == parent
}

fn check(chart: &Definition, edge: &Edge) -> Result<(), String> {
    let source = chart.name(edge.source);
    if edge.trigger == Trigger::Initial {
        let within = chart.position(edge.source);
        if edge.targets.is_empty() {
            return Err(format!("`{source}` has no state to start in"));
        }
        for &target in &edge.targets {
            let name = chart.name(target);
            if target == within || !chart.contains(within, target) {
                return Err(format!(
                    "`{source}` cannot start in `{name}`, which is not inside `{}`",
                    chart.name(within)
                ));
            }
            let is_sibling = |&state: &StateId| within != edge.source && is_history_of(chart, state, within);
            if is_sibling(&target)
                && chart.node(target).initial.is_some_and(|id| chart.targets(id).iter().any(is_sibling))
            {
                return Err(format!("the history `{source}` leads only to more history, through `{name}`"));
            }
        }
    }
    for pair in edge.targets.windows(2) {
        let (a, b) = (chart.position(pair[0]), chart.position(pair[1]));
        let common = chart.common_ancestor(a, b);
        if common == a || common == b || chart.kind(common) != Kind::Parallel {
            let (a, b) = (chart.name(pair[0]), chart.name(pair[1]));
            return Err(format!("`{source}` cannot go to both `{a}` and `{b}`, as they are not in different regions"));
        }
    }
    Ok(())
}
